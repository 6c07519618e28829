/* Usage: ask-helper SOCKET [KIND NAME NUMBER]
 * Makes one request of the helper, and exits with its result. A write takes its bytes from standard
 * input, and the reply's go to standard output. With no request it connects and stays silent. */
#include "platform/posix/helper_client.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

static int stay_silent(const char *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    int helper = socket(AF_UNIX, SOCK_STREAM, 0);
    if (helper < 0 || connect(helper, (struct sockaddr *)&address, sizeof address) != 0)
        return RESULT_UNAVAILABLE;
    return read(helper, &(char){0}, 1) == 0 ? RESULT_DONE : RESULT_FAILED;
}

int main(int count, char **words)
{
    static char bytes[LARGEST_STICK_FILE];
    if (count < 5)
        return count == 2 ? stay_silent(words[1]) : JOB_RESULTS;
    HelperRequest request = {.kind = (uint32_t)strtoul(words[2], NULL, 10),
                             .number = strtoll(words[4], NULL, 10)};
    snprintf(request.name, sizeof request.name, "%s", words[3]);
    if (request.kind == HELPER_WRITE_FILE || request.kind == HELPER_WIFI)
        request.size = fread(bytes, 1, sizeof bytes, stdin);
    void *data = NULL;
    size_t size = 0;
    JobResult result = helper_pass_on(words[1], &request, bytes, &data, &size);
    if (data)
        fwrite(data, 1, size, stdout);
    free(data);
    return (int)result;
}
