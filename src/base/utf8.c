#include "base/utf8.h"

#include <locale.h>
#include <wctype.h>

static wint_t lower_case(wint_t character, locale_t unicode)
{
    return unicode ? towlower_l(character, unicode) : towlower(character);
}

bool utf8_equal_in_any_case(const char *a, const char *b)
{
    locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    const char *a_end = a + strlen(a);
    const char *b_end = b + strlen(b);
    bool equal = true;
    while (equal && a < a_end && b < b_end)
        equal =
            lower_case(utf8_next(&a, a_end), unicode) == lower_case(utf8_next(&b, b_end), unicode);
    if (unicode)
        freelocale(unicode);
    return equal && a == a_end && b == b_end;
}
