/* A whole Hub dialogue. It keeps to the first three levels, since Master may rightly be asked for
 * a day of thought or 16 GiB. */
#include "apps/cli/commands.h"
#include "fuzz/fuzz.h"

#include <strings.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (size_t at = 0; at + strlen("master") <= size; at++)
        if (strncasecmp((const char *)data + at, "master", strlen("master")) == 0)
            return 0;
    int input =
        file_of("set-param name=level value=easy\nset-param name=seed value=1\n", data, size);
    dup2(input, STDIN_FILENO);
    close(input);
    int status = command_hub((char *[]){NULL});
    assert(status == EXIT_SUCCESS);
    return 0;
}
