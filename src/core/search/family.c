#include "core/search/family.h"

#include "base/cpu_dispatch.h"

#define FAMILY(name, plain) ((plain) ? name##_plain : TUNED_BEST(name))()

const SearchFamily *draughts_family(DraughtsVariant variant, bool plain)
{
    DraughtsBoard board = draughts_rules(variant)->board;
    if (variant == DRAUGHTS_ENGLISH)
        return FAMILY(draughts_english_family, plain);
    if (board == DRAUGHTS_BOARD_50)
        return FAMILY(draughts_international_family, plain);
    if (board == DRAUGHTS_BOARD_64)
        return FAMILY(draughts_orthogonal_family, plain);
    return FAMILY(draughts_diagonal_family, plain);
}

typedef struct {
    const DraughtsPosition *position;
    const SearchFamily *family;
    const KernelMove *wanted;
    DraughtsMove found;
} PathSearch;

/* Takes the first path, which draughts_legal_moves lists; or where every path is a move, the last.
 */
static void consider_path(void *context, const DraughtsMove *path)
{
    PathSearch *search = context;
    if (search->found.length && !draughts_rules(search->position->variant)->whole_paths)
        return;
    KernelMove move = search->family->move_of(search->position, path);
    if (kernel_move_equal(&move, search->wanted))
        search->found = *path;
}

DraughtsMove draughts_move_with_path(const DraughtsPosition *position, const KernelMove *move)
{
    PathSearch search = {position, draughts_family(position->variant, false), move, {0}};
    draughts_each_path(position, consider_path, &search);
    return search.found;
}
