#include "settings/scan.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool scan_word(const char **at, const char *words)
{
    const char *start = *at + strspn(*at, " \t");
    for (; *words; words += strspn(words, "|")) {
        size_t length = strcspn(words, "|");
        if (strncasecmp(start, words, length) == 0) {
            *at = start + length;
            return true;
        }
        words += length;
    }
    return false;
}

bool scan_dash(const char **at)
{
    return scan_word(at, "-|–|—|−|..|to|until|till|through|thru|bis|à|alle|às|a |до");
}

bool scan_comma(const char **at)
{
    bool has_mark = scan_word(at, ",|;|&|+");
    return scan_word(at, "and|und|et |y |e |и ") || has_mark;
}

size_t scan_digits(const char **at, int *value)
{
    size_t digits = strspn(*at, "0123456789");
    *value = digits && digits <= 4 ? (int)strtol(*at, NULL, 10) : -1;
    *at += digits;
    return digits;
}

int scan_name(const char **at, const char *const *names, int count, size_t least)
{
    const char *start = *at + strspn(*at, " \t");
    size_t length = 0;
    while (isalpha((unsigned char)start[length]))
        length++;
    for (int i = 0; i < count && length >= least; i++) {
        if (strncasecmp(start, names[i], length) == 0) {
            *at = start + length;
            *at += **at == '.' && (*at)[1] != '.';
            return i;
        }
    }
    return -1;
}
