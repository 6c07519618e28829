/* What a review says of a move, or at the end of the whole game. */
#ifndef UI_SCREENS_REVIEW_REMARKS_H
#define UI_SCREENS_REVIEW_REMARKS_H

#include "i18n/language.h"
#include "ui/screens/review/findings.h"

typedef enum { SIGN_NONE, SIGN_RIGHT, SIGN_WRONG } Sign;

typedef struct {
    Sign sign;
    Phrase words;
} Remark;

/* The second may be empty. */
typedef struct {
    Remark first, second;
} Remarks;

Remarks remarks_on(const Findings *findings, int index, const Language *language);

#endif
