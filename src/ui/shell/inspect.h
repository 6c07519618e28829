/* A frame as one line of JSON, for --inspect. */
#ifndef UI_SHELL_INSPECT_H
#define UI_SHELL_INSPECT_H

#include "ui/widgets/frame.h"

/* To be freed; NULL if memory is out. */
char *inspect_frame(const Frame *frame);

#endif
