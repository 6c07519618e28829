#include "platform/posix/heap.h"

#include <malloc.h>
#include <stdlib.h>
#include <sys/mman.h>

/* Once a large block has been freed, glibc would serve the next from its heap and keep it there,
 * and malloc_trim does not shorten a thread's heap. Naming the threshold stops it from moving. */
void heap_keep_large_blocks_mapped(void)
{
#ifdef __GLIBC__
    enum { LARGE_BLOCK = 48 << 10 };
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    mallopt(M_TOP_PAD, 0); /* or they would be cut from the heap's spare end */
#endif
}

void *heap_allocate_to_fill(size_t bytes)
{
    enum { HUGE_PAGE = 2 << 20 };
    if (bytes < HUGE_PAGE)
        return malloc(bytes);
    bytes += -bytes % HUGE_PAGE;
    void *block = aligned_alloc(HUGE_PAGE, bytes);
    if (block)
        madvise(block, bytes, MADV_HUGEPAGE);
    return block;
}
