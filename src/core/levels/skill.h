#ifndef CORE_LEVELS_SKILL_H
#define CORE_LEVELS_SKILL_H

#include "checkers/skill.h"

/* The person's rating on the ladder's scale, as far as it is known. */
int checkers_skill_rating(const CheckersSkill *skill);

#endif
