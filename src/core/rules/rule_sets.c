#include "core/rules/grid.h"

#include "base/error.h"
#include "core/rules/rule_table.h"

#include <stdio.h>
#include <strings.h>

const DraughtsRules *const DRAUGHTS_RULE_SETS = RULE_TABLE;

const DraughtsRules *draughts_rules(DraughtsVariant variant)
{
    return (unsigned)variant < DRAUGHTS_VARIANTS ? &DRAUGHTS_RULE_SETS[variant] : NULL;
}

static bool is_called(const DraughtsRules *rules, const char *name)
{
    return strcasecmp(name, rules->name) == 0 ||
           (rules->alias && strcasecmp(name, rules->alias) == 0);
}

bool draughts_variant_parse(const char *name, DraughtsVariant *variant, CheckersError *error)
{
    char names[CHECKERS_ERROR_SIZE];
    size_t length = 0;
    for (DraughtsVariant each = 0; each < DRAUGHTS_VARIANTS; each++) {
        if (name && is_called(&DRAUGHTS_RULE_SETS[each], name)) {
            *variant = each;
            return true;
        }
        length += (size_t)snprintf(names + length, sizeof names - length, "%s%s", each ? ", " : "",
                                   DRAUGHTS_RULE_SETS[each].name);
    }
    return checkers_fail(error, "there is no rule set \"%.40s\"; the names are %s",
                         name ? name : "", names);
}

const char *draughts_side_name(DraughtsVariant variant, CheckersSide side)
{
    return side == CHECKERS_RED ? DRAUGHTS_RULE_SETS[variant].dark_name : "White";
}
