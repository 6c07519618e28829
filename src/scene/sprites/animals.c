#include "scene/sprites/animals.h"

static const Shape CHICK[] = {
    /* tuft, wings, head, cheeks, the eggshell and its shadow */
    {BODY, 0xFFD93B, 0,
     "M-6 -58 C-28 -62 -34 -80 -24 -82 Q-14 -83 -7 -71 C-12 -98 16 -98 10 -70 "
     "C20 -84 38 -76 26 -66 Q18 -60 8 -58 Z"},
    {BODY | BOTH, 0xFFC92E, 2,
     "M56 10 Q70 8 82 -2 C94 -6 94 12 85 18 C90 24 84 32 76 32 Q72 42 58 44 Z"},
    {BODY, 0xFFE566, 0, "O0 0 68 66"},
    {MARK | BOTH | SHEER, BLUSH, 0, "O45 12 12 8"},
    {MARK | BOTH, 0xF2BC3A, 3, "M0 53 L18 39 L35 52 L51 36 L62 39 L56 54 L0 70"},
    {BODY | BOTH, 0xFFFCF4, 3, "M0 58 L18 44 L35 57 L51 41 L68 44 C64 74 38 91 0 91"},
    {0}};

static const Shape MOUSE[] = {
    /* ears, head, muzzle, cheeks, whiskers, nose */
    {BODY | BOTH, 0xB4AEC4, 0, "O53 -41 39 40"},
    {MARK | BOTH, PINK, 0, "O54 -39 27 28"},
    {BODY | BOTH, 0xCBC6D8, 0, "M0 -38 C36 -38 58 -8 62 24 C66 56 28 84 0 84"},
    {MARK | BOTH, 0xF3F0F7, 0, "M0 28 C16 28 30 42 30 58 C30 76 14 85 0 85"},
    {MARK | BOTH, 0xF2B3C4, 0, "O43 35 10 7"},
    {LOOSE | BOTH | LINE, 0x968FAB, 3, "M46 48 Q68 42 88 46 M44 57 Q64 57 82 68"},
    {MARK, 0xF0708A, 0, "O0 41 10 8"},
    {0}};

static const Shape RABBIT[] = {
    /* the upright ear, the folded ear, head, cheeks, nose */
    {BODY, 0xFBF6F2, 0, "M-36 0 C-60 -36 -60 -90 -38 -92 C-14 -94 -4 -40 -8 0 Z"},
    {MARK, PINK, 0, "M-25 -12 C-44 -38 -46 -78 -36 -78 C-24 -78 -16 -42 -25 -12 Z"},
    {BODY, 0xFBF6F2, 0, "M8 0 C4 -40 14 -86 36 -86 C58 -84 56 -36 36 0 Z"},
    {MARK, PINK, 0, "M24 -12 C16 -42 24 -72 34 -72 C44 -70 42 -38 24 -12 Z"},
    {MARK | SHEER, 0x8F7480, 0, "M28 -82 Q34 -54 56 -42 L56 -80 Z"},
    {BODY, 0xFFFDFB, 0, "M28 -84 C48 -94 76 -74 78 -52 Q78 -45 70 -46 C52 -48 36 -64 28 -84 Z"},
    {BODY | BOTH, 0xFFFDFB, 0, "M0 -20 C34 -20 54 4 61 36 C69 72 40 91 0 91"},
    {MARK | BOTH | SHEER, BLUSH, 0, "O41 54 12 8"},
    {MARK | BOTH, 0xF0708A, 4, "M0 44 Q6 44 7 46 Q4 51 0 53"},
    {0}};

static const Shape FROG[] = {
    /* eye bumps, head, chin, eyes, cheeks, nostrils */
    {BODY | BOTH, 0x99DE5C, 0, "O43 -40 35 37"},
    {BODY | BOTH, 0x8FD654, 0, "M0 -38 C56 -38 92 -10 92 24 C92 58 52 74 0 74"},
    {MARK | BOTH, 0xE4F5B0, 0, "M0 33 C26 33 40 22 46 14 C60 26 74 34 94 30 L90 80 L0 80"},
    {MARK | BOTH, WHITE, 0, "O43 -37 22 23"},
    {MARK | BOTH, 0xF7A690, 0, "O67 8 12 8"},
    {MARK | BOTH, 0x3C7A2A, 0, "O9 2 3 4"},
    {0}};

static const Shape CAT[] = {
    /* ears, head, blaze, stripes, cheeks, whiskers, nose */
    {BODY | BOTH, 0x8FA8C8, 8, "M16 -42 Q40 -68 66 -74 Q76 -44 68 -10 Z"},
    {MARK | BOTH, PINK, 4, "M34 -42 Q46 -55 60 -60 Q65 -44 62 -22 Z"},
    {BODY | BOTH, 0x9FB7D6, 0, "M0 -50 C46 -50 78 -20 78 20 C78 58 44 76 0 76"},
    {MARK | BOTH, 0xFFFBF5, 0, "M0 -6 C7 -6 8 22 30 29 C52 36 52 66 30 80 L0 80"},
    {MARK | BOTH | LINE, 0x6A84AB, 7, "M0 -48 L0 -28 M17 -46 L15 -32"},
    {MARK | BOTH, 0xF2B3C4, 0, "O54 25 11 7"},
    {LOOSE | BOTH | LINE, 0x7490B8, 3, "M50 40 Q72 32 93 34 M50 49 Q70 48 89 56"},
    {MARK | BOTH, 0xF0708A, 4, "M0 25 Q6 25 8 27 Q4 33 0 35"},
    {0}};

static const Shape DOG[] = {
    /* collar, head, patch, blaze, ears, nose, tag */
    {BODY | BOTH, 0xEE5544, 2, "M0 40 L46 42 Q52 56 44 64 Q28 79 0 79"},
    {BODY | BOTH, 0xE9B377, 0, "M0 -80 C40 -80 58 -54 61 -14 C68 38 46 67 0 67"},
    {MARK, 0xC98748, 0, "O32 -19 22 25"},
    {MARK | BOTH, CREAM, 0, "M0 -82 L9 -82 C6 -40 8 -10 26 4 C46 20 46 42 36 56 Q21 67 0 67"},
    {BODY | BOTH, 0x99603A, 0,
     "M34 -74 C60 -88 88 -56 92 -10 C95 26 70 34 62 12 C54 -10 56 -52 34 -74 Z"},
    {MARK | BOTH, INK, 0, "M0 4 C22 4 20 20 0 27"},
    {MARK | SHEER, WHITE, 0, "O-4 10 6 3"},
    {BODY, 0xFFDD55, 0, "O0 81 10 10"},
    {0}};

static const Shape FOX[] = {
    /* ears, head, cheeks, nose */
    {BODY | BOTH, 0xF0702A, 5, "M14 -36 Q38 -76 72 -88 Q84 -48 68 -6 Z"},
    {MARK | BOTH, CREAM, 3, "M34 -36 Q46 -58 63 -66 Q69 -44 62 -20 Z"},
    {MARK, 0x6E3524, 0, "M46 -82 Q62 -76 82 -58 L80 -96 Z M-46 -82 Q-62 -76 -82 -58 L-80 -96 Z"},
    {BODY | BOTH, 0xFF8433, 3,
     "M0 -46 C46 -46 66 -22 74 4 Q80 20 91 28 C76 56 44 66 26 78 Q14 87 0 87"},
    {MARK | BOTH, CREAM, 0, "M0 46 C12 44 14 26 38 22 Q66 18 96 28 L70 92 L0 92"},
    {MARK | BOTH, INK, 0, "M0 37 C17 37 15 50 0 54"},
    {MARK | SHEER, WHITE, 0, "O-3 42 4 2"},
    {0}};

static const Shape WOLF[] = {
    /* ears, ruff, mask, cheeks, nose */
    {BODY | BOTH, 0x76818F, 6, "M16 -48 Q32 -76 54 -89 Q72 -60 64 -20 Z"},
    {MARK | BOTH, 0xE3E6EA, 3, "M34 -46 Q42 -62 51 -70 Q58 -54 56 -32 Z"},
    {BODY | BOTH, 0x909BAA, 4,
     "M0 -56 C36 -56 60 -42 68 -18 Q76 0 89 8 Q84 14 76 15 Q79 30 87 39 Q78 45 66 44 "
     "Q67 56 64 67 Q52 68 42 64 Q24 84 0 89"},
    {MARK | BOTH, 0xCFD6DF, 0, "M0 20 L40 14 Q60 22 84 16 L96 40 L70 80 L0 98"},
    {MARK | BOTH, 0xF4F6F8, 0,
     "M0 30 C18 26 8 -26 33 -26 C54 -26 54 4 62 18 C58 40 42 44 36 58 Q24 81 0 81"},
    {MARK | BOTH, 0x76818F, 0, "M0 -58 L17 -58 Q10 -36 0 -20"},
    {MARK | BOTH, INK, 0, "M0 23 C22 23 19 39 0 45"},
    {MARK | SHEER, WHITE, 0, "O-4 29 6 3"},
    {0}};

static const Shape BEAR[] = {
    /* ears, head, muzzle, cheeks, nose */
    {BODY | BOTH, 0xA96E45, 0, "O56 -52 27 27"},
    {MARK | BOTH, 0xEBC59A, 0, "O56 -51 15 15"},
    {BODY | BOTH, 0xB87B4E, 0, "M0 -64 C48 -64 74 -34 81 12 C88 58 50 82 0 82"},
    {MARK | BOTH, 0xF6DDB8, 0, "M0 6 C22 6 37 24 37 44 C37 62 20 71 0 71"},
    {MARK | BOTH, 0xE08E78, 0, "O56 24 12 8"},
    {MARK | BOTH, INK, 0, "M0 17 C22 17 19 32 0 38"},
    {MARK | SHEER, WHITE, 0, "O-4 23 6 3"},
    {0}};

static const Shape TIGER[] = {
    /* ears, head, ruff and muzzle, stripes, freckles, nose */
    {BODY | BOTH, 0xF28A22, 0, "M28 -56 C40 -88 82 -84 80 -54 Q78 -38 64 -28 Z"},
    {MARK | BOTH, CREAM, 0, "O58 -54 12 13"},
    {BODY | BOTH, 0xFF9D2E, 3,
     "M0 -64 C46 -64 72 -38 78 -2 Q82 20 90 33 Q86 38 79 39 Q80 48 78 56 Q70 59 62 58 "
     "C46 76 24 81 0 81"},
    {MARK | BOTH, CREAM, 0, "M0 17 C18 17 30 24 35 34 C42 48 70 40 94 24 L90 86 L0 86"},
    {MARK | BOTH, 0x4A2A22, 2,
     "M0 -56 Q14 -57 28 -52 Q14 -47 0 -47 M0 -38 Q10 -39 19 -35 Q10 -30 0 -30"},
    {MARK | LINE, 0x4A2A22, 6, "M0 -66 L0 -22"},
    {MARK | BOTH, 0x4A2A22, 2,
     "M76 -28 Q62 -26 52 -16 Q66 -18 80 -14 Z M82 -2 Q66 -2 54 6 Q70 6 86 12 Z M84 18 "
     "Q68 18 56 26 Q70 25 86 27 Z"},
    {MARK | BOTH, 0xB98A66, 0, "O30 52 2 2 O38 56 2 2 O30 60 2 2"},
    {MARK | BOTH, 0xD9566B, 4, "M0 20 Q9 20 12 23 Q7 31 0 34"},
    {0}};

static const Shape OWL[] = {
    /* body with its tufts, breast, wings, feet, facial disc, eyes, feathers */
    {BODY | BOTH, 0xA283D6, 3,
     "M0 -70 Q26 -70 42 -65 Q58 -70 70 -86 Q80 -64 68 -46 C80 -28 78 -6 76 18 C74 62 44 85 0 85"},
    {MARK | BOTH, 0xE6D9F7, 0, "M0 33 C26 33 42 46 42 64 Q42 80 30 88 L0 88"},
    {BODY | BOTH, 0x8666C2, 2, "M74 6 C96 26 92 58 72 76 C52 58 52 24 74 6 Z"},
    {BODY | BOTH | LINE, 0xFFA53D, 9, "M13 88 Q20 74 28 87 M20 82 L20 89"},
    {MARK | BOTH, CREAM, 0, "M0 -36 C18 -62 68 -54 68 -14 C68 20 30 32 0 20"},
    {MARK | BOTH, 0xFFC23D, 0, "O33 -14 26 26"},
    {MARK | BOTH, WHITE, 0, "O33 -14 21 21"},
    {MARK | BOTH | LINE, 0xB79FE3, 4,
     "M0 55 Q7 55 9 49 C12 57 23 57 26 49 M0 63 C3 71 14 71 17 63"},
    {0}};

static const Shape LION[] = {
    /* mane, ears, head, muzzle, cheeks, nose, crown */
    {BODY | BOTH, 0xC9642A, 0,
     "M0 -62 C16 -78 42 -72 48 -54 C70 -58 84 -38 78 -20 C96 -10 96 16 84 26 C94 46 80 66 62 66 "
     "C58 86 34 94 20 84 Q12 93 0 93"},
    {BODY | BOTH, 0xF7B94A, 0, "O46 -30 16 16"},
    {MARK | BOTH, 0xC9642A, 0, "O46 -30 8 8"},
    {BODY | BOTH, 0xFFCB61, 0, "M0 -42 C36 -42 56 -18 58 14 C60 50 32 74 0 74"},
    {MARK | BOTH, CREAM, 0, "M0 22 C20 22 32 32 32 46 C32 64 16 75 0 75"},
    {MARK | BOTH | SHEER, BLUSH, 0, "O41 25 9 7"},
    {MARK | BOTH, 0x6B3322, 4, "M0 22 Q9 22 12 25 Q7 33 0 36"},
    {MARK | BOTH, 0x7A3412, 9, "M0 -86 L14 -66 L30 -79 L24 -48 Q12 -45 0 -45"},
    {BODY | BOTH, 0xFFE45C, 3, "M0 -86 L14 -66 L30 -79 L24 -48 Q12 -45 0 -45"},
    {BODY | BOTH, 0xFFE45C, 0, "O31 -81 5 5"},
    {BODY, 0xFFE45C, 0, "O0 -88 5 5"},
    {MARK, 0xE8433F, 0, "O0 -58 5 6"},
    {0}};

static const Shape CHAMELEON[] = {
    /* branch, leaf, crest */
    {BODY | LINE, 0xB98252, 10, "M-2 70 Q40 62 87 63"},
    {BODY, 0x8FD654, 0, "M62 69 C78 66 90 76 90 91 C74 93 63 84 62 69 Z"},
    {BODY, 0xFF9D2E, 0, "O-83 -5 8 8 O-76 -23 8 8 O-63 -38 9 9 O-46 -49 9 9 O-27 -54 9 9"},
    /* back and tail, stripes, legs, the head's shadow */
    {BODY, 0x2FCBA8, 0,
     "M-90 32 C-90 -24 -56 -56 -4 -52 L50 18 Q36 40 8 40 C-20 40 -32 22 -50 22 "
     "C-64 22 -71 32 -71 46 C-71 64 -61 77 -47 77 C-36 77 -29 70 -29 61 C-29 53 -34 48 -41 48 "
     "Q-49 48 -49 55 C-39 55 -39 67 -48 67 C-54 67 -60 62 -60 54 C-60 44 -52 36 -40 36 "
     "C-26 36 -16 47 -16 61 C-16 78 -29 91 -48 91 C-74 91 -90 66 -90 32 Z"},
    {MARK, 0xFFDD55, 3, "M-38 -46 Q-31 -49 -24 -50 Q-28 -18 -18 14 Q-42 -10 -38 -46 Z"},
    {MARK, 0xFF8496, 3, "M-63 -29 Q-58 -35 -52 -38 Q-52 -12 -40 10 Q-62 -4 -63 -29 Z"},
    {MARK, 0x8E86F5, 3, "M-81 -2 Q-79 -9 -75 -14 Q-72 2 -62 13 Q-76 10 -81 -2 Z"},
    {MARK | LINE, 0x4FB4F5, 5, "M-87 34 L-74 35 M-83 61 L-71 56 M-66 82 L-60 76"},
    {BODY | LINE, 0x4FDCA4, 11, "M-6 26 Q-4 40 8 44 L9 58 M32 24 Q36 38 47 41 L48 55"},
    {BODY | LINE, 0x4FDCA4, 7, "M2 69 Q3 58 9 58 Q16 58 17 67 M41 65 Q42 55 48 55 Q55 55 56 64"},
    {MARK | SHEER, 0x14665C, 0, "M-14 -50 C-22 -10 -10 32 30 36 Q44 37 48 30 L20 0 Z"},
    /* head, spots, cheek, eye, nostril */
    {BODY, 0x6BE59A, 0,
     "M-10 -18 C-14 -42 -22 -64 -14 -80 Q-9 -88 2 -84 C18 -78 30 -68 46 -64 "
     "C74 -56 92 -30 92 -6 C92 20 64 32 36 30 C10 28 -6 10 -10 -18 Z"},
    {MARK, 0xFFDD55, 0, "O-3 -68 5 5 O11 -64 3 3 O0 -53 3 3"},
    {MARK, 0xFFA9A0, 0, "O15 4 10 7"},
    {MARK, 0x2FBF9A, 0, "O38 -28 28 28"},
    {MARK, WHITE, 0, "O38 -28 21 21"},
    {MARK, 0x1F9478, 0, "O80 -19 2 3"},
    {0}};

const Animal ANIMALS[FACE_COUNT] = {
    [FACE_CHICK] = {0xB0690C, EYES_BEADS, {28, -10, 1}, MOUTH_BEAK, {0, 12, 1}, CHICK},
    [FACE_MOUSE] = {0x5B5470, EYES_BEADS, {25, 14, 0.95F}, MOUTH_MUZZLE, {0, 49, 0.85F}, MOUSE},
    [FACE_RABBIT] = {0x8F7480, EYES_BEADS, {26, 30, 0.95F}, MOUTH_MUZZLE, {0, 55, 0.9F}, RABBIT},
    [FACE_FROG] = {0x2F6B24, EYES_LARGE, {43, -37, 1.2F}, MOUTH_WIDE, {0, 24, 1.35F}, FROG},
    [FACE_CAT] = {0x42567A, EYES_BEADS, {33, 5, 1.05F}, MOUTH_MUZZLE, {0, 37, 1}, CAT},
    [FACE_DOG] = {0x66391E, EYES_BEADS, {30, -18, 1.05F}, MOUTH_MUZZLE, {0, 26, 1.15F}, DOG},
    [FACE_FOX] = {0x8C3410, EYES_BEADS, {32, 3, 1.05F}, MOUTH_MUZZLE, {0, 53, 0.92F}, FOX},
    [FACE_WOLF] = {0x434C59, EYES_BEADS, {32, -2, 1.05F}, MOUTH_MUZZLE, {0, 44, 1.1F}, WOLF},
    [FACE_BEAR] = {0x5E3720, EYES_BEADS, {34, -6, 1.08F}, MOUTH_MUZZLE, {0, 37, 1}, BEAR},
    [FACE_TIGER] = {0x8A400E, EYES_BEADS, {32, -2, 1.08F}, MOUTH_MUZZLE, {0, 36, 1.15F}, TIGER},
    [FACE_OWL] = {0x4C357D, EYES_LARGE, {33, -14, 1.3F}, MOUTH_BEAK, {0, 16, 0.85F}, OWL},
    [FACE_LION] = {0x7A3412, EYES_BEADS, {26, 3, 0.95F}, MOUTH_MUZZLE, {0, 38, 1}, LION},
    [FACE_CHAMELEON] =
        {0x14665C, EYES_PROFILE, {38, -28, 1.25F}, MOUTH_WIDE, {58, 6, 0.75F}, CHAMELEON},
};
