/* The root helper's requests, on a pretended machine. A whole request gets a whole reply, and only
 * a file of the table's own kinds can appear, on the stick. */
#include "apps/helper/serve.h"
#include "apps/helper/stick_files.h"
#include "fuzz/fuzz.h"
#include "platform/posix/helper_protocol.h"

#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <sys/socket.h>
#include <sys/stat.h>

static char machine[] = "/tmp/fuzz-helper-XXXXXX";

static int remove_one(const char *path, const struct stat *facts, int kind, struct FTW *where)
{
    (void)facts;
    (void)kind;
    (void)where;
    return remove(path);
}

static void remove_machine(void)
{
    nftw(machine, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

static void make_file(const char *path)
{
    FILE *file = fopen(path, "we");
    assert(file);
    fputs("100", file);
    fclose(file);
}

static void make_machine(void)
{
    static const char *const folders[] = {"run",
                                          "run/checkers-kiosk-helper",
                                          "etc",
                                          "dev",
                                          "dev/sda",
                                          "sys",
                                          "sys/usb1",
                                          "sys/block",
                                          "sys/class",
                                          "sys/class/backlight",
                                          "sys/class/backlight/panel"};
    bool made = mkdtemp(machine);
    assert(made && chdir(machine) == 0);
    atexit(remove_machine);
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++)
        mkdir(folders[i], 0700);
    made = symlink("../usb1", "sys/block/sda") == 0;
    assert(made);
    make_file("sys/usb1/size");
    make_file("sys/class/backlight/panel/max_brightness");
    make_file("dev/sda.vfat");
    make_file("dev/sda/a.png");
}

/* Removes what was written, and returns how many files that was. */
static int clear_stick(void)
{
    int count = 0;
    DIR *stick = opendir("dev/sda");
    assert(stick);
    for (const struct dirent *entry = readdir(stick); entry; entry = readdir(stick)) {
        if (entry->d_type == DT_DIR || strcmp(entry->d_name, "a.png") == 0)
            continue;
        assert(stick_may_write(entry->d_name));
        count += unlinkat(dirfd(stick), entry->d_name, 0) == 0;
    }
    closedir(stick);
    return count;
}

/* libFuzzer names its corpus and its findings from the folder in which it was started. */
static bool serve_on_machine(int socket, int *files_written)
{
    static bool is_made;
    int before = open(".", O_PATH | O_CLOEXEC);
    if (!is_made)
        make_machine();
    is_made = true;
    bool has_moved = chdir(machine) == 0;
    assert(has_moved);
    bool is_served = serve(socket, ROLE_ALL);
    *files_written = clear_stick();
    has_moved = fchdir(before) == 0;
    assert(has_moved);
    close(before);
    return is_served;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { FITS_IN_A_SOCKET = 8192 };
    HelperRequest request = {0};
    int ends[2];
    if (size > FITS_IN_A_SOCKET || socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return 0;
    memcpy(&request, data, size < sizeof request ? size : sizeof request);
    helper_send(ends[0], data, size);
    shutdown(ends[0], SHUT_WR);
    int files_written = 0;
    bool is_served = serve_on_machine(ends[1], &files_written);
    assert(is_served || size < sizeof request || size - sizeof request < request.size);
    shutdown(ends[1], SHUT_WR);
    HelperReply reply = {.result = RESULT_FAILED};
    char bytes[FITS_IN_A_SOCKET];
    bool is_whole = helper_receive(ends[0], &reply, sizeof reply) && reply.size <= sizeof bytes &&
                    helper_receive(ends[0], bytes, reply.size) && recv(ends[0], bytes, 1, 0) == 0;
    assert(is_whole == is_served && reply.result < JOB_RESULTS);
    assert(files_written == (request.kind == HELPER_WRITE_FILE && reply.result == RESULT_DONE));
    close(ends[0]);
    close(ends[1]);
    return 0;
}
