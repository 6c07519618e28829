/* How malloc gets its memory. */
#ifndef PLATFORM_POSIX_HEAP_H
#define PLATFORM_POSIX_HEAP_H

#include <stddef.h>

/* A block with a mapping of its own takes memory only where it is used, and none once freed. */
void heap_keep_large_blocks_mapped(void);

/* Like malloc, for a block that is at once written whole. Megabytes come in huge pages, since
 * faulting in small ones takes as long as the writing. */
void *heap_allocate_to_fill(size_t bytes);

#endif
