/* A plugin for qemu-user. It keeps each thread's count of instructions in the file that COUNTS
 * names, where another program can read them at any time. */
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { THREADS = 64 };

/* QEMU's packages lack qemu-plugin.h. */
typedef struct Block Block;
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*callback)(uint64_t, Block *));
void qemu_plugin_register_vcpu_tb_exec_cb(Block *block, void (*callback)(unsigned, void *),
                                          int flags, void *data);
size_t qemu_plugin_tb_n_insns(const Block *block);

const int qemu_plugin_version = 2;

static uint64_t *counts;

static void on_run(unsigned thread, void *instructions)
{
    counts[thread % THREADS] += (uintptr_t)instructions;
}

static void on_translation(uint64_t id, Block *block)
{
    (void)id;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): QEMU hands it back as it is */
    qemu_plugin_register_vcpu_tb_exec_cb(block, on_run, 0, (void *)qemu_plugin_tb_n_insns(block));
}

int qemu_plugin_install(uint64_t id, const void *info, int count, char **arguments)
{
    (void)info, (void)count, (void)arguments;
    const char *path = getenv("COUNTS");
    int file = path ? open(path, O_RDWR | O_CREAT | O_TRUNC, 0600) : -1;
    if (file < 0 || ftruncate(file, THREADS * sizeof *counts) != 0)
        return 1;
    counts = mmap(NULL, THREADS * sizeof *counts, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    return counts == MAP_FAILED;
}
