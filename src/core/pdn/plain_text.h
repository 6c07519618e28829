/* The text of a tag's value or a comment, made fit for one line. */
#ifndef CORE_PDN_PLAIN_TEXT_H
#define CORE_PDN_PLAIN_TEXT_H

#include "core/pdn/span.h"

/* As UTF-8 with a space for each control character, to be freed. NULL with errno set. */
char *draughts_pdn_plain_text(PdnSpan bytes);

#endif
