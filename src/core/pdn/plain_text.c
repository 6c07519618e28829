#include "core/pdn/plain_text.h"

#include "base/decode.h"

char *draughts_pdn_plain_text(PdnSpan bytes)
{
    size_t length = 0;
    char *text = checkers_decode(bytes.at, (size_t)(bytes.end - bytes.at), &length);
    for (size_t i = 0; text && i < length; i++)
        if ((unsigned char)text[i] < ' ' || text[i] == '\x7F')
            text[i] = ' ';
    return text;
}
