#include "ui/words/opponents.h"

static const struct {
    const char *id, *name;
    Face face;
} OPPONENTS[] = {
    [CHECKERS_EASY] = {"play-easy", TRANSLATABLE("Easy"), FACE_CHICK},
    [CHECKERS_MEDIUM] = {"play-medium", TRANSLATABLE("Medium"), FACE_DOG},
    [CHECKERS_HARD] = {"play-hard", TRANSLATABLE("Hard"), FACE_WOLF},
    [CHECKERS_MASTER] = {"play-master", TRANSLATABLE("Master"), FACE_LION},
    [CHECKERS_MOUSE] = {"play-mouse", TRANSLATABLE("Mouse"), FACE_MOUSE},
    [CHECKERS_RABBIT] = {"play-rabbit", TRANSLATABLE("Rabbit"), FACE_RABBIT},
    [CHECKERS_FROG] = {"play-frog", TRANSLATABLE("Frog"), FACE_FROG},
    [CHECKERS_CAT] = {"play-cat", TRANSLATABLE("Cat"), FACE_CAT},
    [CHECKERS_FOX] = {"play-fox", TRANSLATABLE("Fox"), FACE_FOX},
    [CHECKERS_BEAR] = {"play-bear", TRANSLATABLE("Bear"), FACE_BEAR},
    [CHECKERS_TIGER] = {"play-tiger", TRANSLATABLE("Tiger"), FACE_TIGER},
    [CHECKERS_OWL] = {"play-owl", TRANSLATABLE("Owl"), FACE_OWL},
    [CHECKERS_ADAPTIVE] = {"play-adaptive", TRANSLATABLE("Chameleon"), FACE_CHAMELEON},
};
_Static_assert(sizeof OPPONENTS / sizeof *OPPONENTS == CHECKERS_LEVELS, "each level has a row");

const char *opponent_name(const Language *language, CheckersLevel level)
{
    return translate(language, OPPONENTS[level].name);
}

Face opponent_face(CheckersLevel level)
{
    return OPPONENTS[level].face;
}

const char *opponent_id(CheckersLevel level)
{
    return OPPONENTS[level].id;
}
