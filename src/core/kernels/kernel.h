/* The kernel that the including file is compiled over. To have another than the English one, a
 * file first defines KERNEL_VARIANT, and KERNEL_BOARD as its number of squares: 32, 50 or 64. */
#ifndef CORE_KERNELS_KERNEL_H
#define CORE_KERNELS_KERNEL_H

#ifdef KERNEL_BOARD
#include "core/kernels/general.h"
#else
#include "core/kernels/english.h"
#endif

#endif
