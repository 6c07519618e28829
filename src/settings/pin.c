#include "settings/pin.h"

#include <crypt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* bcrypt, since libcrypt's own choice, yescrypt, takes more memory than the whole game. */
static const char METHOD[] = "$2b$";
static const char ALPHABET[] = "./ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
enum { QUICK_COST = 4, SLOW_COST = 8, COST_AT = 4, SALT_AT = 7, HASH_LENGTH = 60 };

_Static_assert((int)HASH_LENGTH < PIN_SIZE, "the setting holds a hash");

static bool hash_with(const char *digits, const char *salt, SettingText *hash)
{
    struct crypt_data *work = calloc(1, sizeof *work);
    const char *result = work ? crypt_rn(digits, salt, work, sizeof *work) : NULL;
    if (result)
        snprintf(hash->text, sizeof hash->text, "%.*s", HASH_LENGTH, result);
    free(work);
    return result != NULL;
}

bool pin_hash(SettingText *pin, PinHashCost cost)
{
    char salt[CRYPT_GENSALT_OUTPUT_SIZE];
    if (!strspn(pin->text, "0123456789"))
        return true;
    return crypt_gensalt_rn(METHOD, cost == PIN_HASH_SLOW ? SLOW_COST : QUICK_COST, NULL, 0, salt,
                            sizeof salt) &&
           hash_with(pin->text, salt, pin);
}

bool pin_is_hash(const char *text)
{
    return strlen(text) == HASH_LENGTH && strncmp(text, METHOD, COST_AT) == 0 &&
           text[COST_AT] == '0' && text[COST_AT + 1] >= '0' + QUICK_COST &&
           text[COST_AT + 1] <= '0' + SLOW_COST && text[SALT_AT - 1] == '$' &&
           strspn(text + SALT_AT, ALPHABET) == HASH_LENGTH - SALT_AT;
}

bool pin_equal(const char *a, const char *b)
{
    if (!*a || !*b || pin_is_hash(a) == pin_is_hash(b))
        return strcmp(a, b) == 0;
    const char *hash = pin_is_hash(a) ? a : b;
    SettingText tried;
    return hash_with(hash == a ? b : a, hash, &tried) && strcmp(tried.text, hash) == 0;
}

bool pin_is_trivial(const char *digits)
{
    int step = (digits[1] - digits[0] + 10) % 10;
    for (; digits[1]; digits++)
        if ((digits[1] - digits[0] + 10) % 10 != step)
            return false;
    return step == 0 || step == 1 || step == 9;
}
