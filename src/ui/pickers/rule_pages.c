#include "ui/pickers/rule_pages.h"

#include "ui/pickers/picture_page.h"
#include "ui/widgets/diagram.h"
#include "ui/words/variants.h"
#include "ui/words/words.h"

enum { ON_FIRST_PAGE = 4, GENERAL_DRAWS = 2 };
_Static_assert(GENERAL_DRAWS + DRAUGHTS_MAX_ENDINGS <= MOST_PICTURES, "the draws fit one page");

static void draw_example(const View *view, Rect square, int index)
{
    DraughtsVariant variant = view->choices->variant;
    const Example *example = variant_example(variant, index);
    DraughtsPosition position = example_position(example, variant);
    DraughtsMove move = example_move(example, variant);
    DraughtsMove barred = example_barred(example, variant);
    BoardPlace place = draw_diagram(view, square, EXAMPLE_SIDE, &position);
    if (barred.length)
        draw_barred_arrow(view, &place, draughts_move_from(&barred), draughts_move_to(&barred));
    draw_move_arrows(view, &place, &move);
    if (move.length && draughts_move_crowning_hop(&position, &move))
        draw_token(view, board_square_centre(&place, draughts_move_to(&move)), place.square,
                   PIECE_WHITE | PIECE_KING);
}

static void add_examples(PicturePage *page, const View *view, int first, int end)
{
    for (int i = first; i < end; i++)
        page->captions[page->count++] =
            phrase_with("{}", tr(view, variant_example(view->choices->variant, i)->rule));
}

void rules_page_draw(const View *view, const Button *turn, const Rect *own)
{
    DraughtsVariant variant = view->choices->variant;
    Phrase title = phrase_with(tr(view, "Rules: {}"), variant_name(view->language, variant));
    PicturePage page = {"rules", title.text, turn, .draw_picture = draw_example};
    add_examples(&page, view, 0, min_int(variant_example_count(variant), ON_FIRST_PAGE));
    picture_page_draw(view, &page, own);
}

static void draw_later_example(const View *view, Rect square, int index)
{
    if (ON_FIRST_PAGE + index < variant_example_count(view->choices->variant))
        draw_example(view, square, ON_FIRST_PAGE + index);
    else
        draw_tie(view, square, PIECE_KING, PIECE_WHITE | PIECE_KING);
}

void more_rules_page_draw(const View *view, const Button *turn, const Rect *own)
{
    DraughtsVariant variant = view->choices->variant;
    Phrase title = phrase_with(tr(view, "Rules: {}"), variant_name(view->language, variant));
    PicturePage page = {"more-rules", title.text, turn, .draw_picture = draw_later_example};
    add_examples(&page, view, ON_FIRST_PAGE, variant_example_count(variant));
    page.captions[page.count++] = words_draw_rule(view->language, view->draw_after);
    picture_page_draw(view, &page, own);
}

/* Its kind is DRAUGHTS_NO_DRAW after the last. */
static DraughtsEnding draw_rule(const View *view, int index)
{
    const DraughtsRules *rules = draughts_rules(view->choices->variant);
    if (index == 0)
        return (DraughtsEnding){.kind = DRAUGHTS_REPETITION, .plies = rules->repetitions};
    if (index == 1)
        return (DraughtsEnding){.kind = DRAUGHTS_NO_PROGRESS, .plies = rules->quiet_plies};
    index -= GENERAL_DRAWS;
    return index < DRAUGHTS_MAX_ENDINGS ? rules->endings[index] : (DraughtsEnding){0};
}

/* An ending is shown by the stronger side's pieces, over the other side's one. */
static void draw_draw_rule(const View *view, Rect square, int index)
{
    static const struct {
        int pieces, kings;
    } STRONGER[] = {[DRAUGHTS_SAME_MATERIAL] = {1, 1},       [DRAUGHTS_TWO_PIECES] = {2, 1},
                    [DRAUGHTS_THREE_PIECES] = {3, 1},        [DRAUGHTS_THREE_KINGS] = {3, 3},
                    [DRAUGHTS_THREE_KINGS_OR_MORE] = {3, 3}, [DRAUGHTS_DIAGONAL_DEFENDED] = {3, 1},
                    [DRAUGHTS_DIAGONAL_TAKEN] = {3, 3},      [DRAUGHTS_ONE_PIECE_EACH] = {1, 0}};
    DraughtsDrawKind kind = draw_rule(view, index).kind;
    Point middle = rect_centre(square);
    int size = square.width * 2 / 5;
    int pieces = STRONGER[kind].pieces;
    if (!pieces) {
        draw_icon(view, middle, square.width * 3 / 5,
                  kind == DRAUGHTS_REPETITION ? ICON_AGAIN : ICON_HOURGLASS, view->palette->accent);
        return;
    }
    for (int i = pieces - 1; i >= 0; i--)
        draw_token(view, (Point){middle.x + (2 * i + 1 - pieces) * size / 3, middle.y - size / 2},
                   size, PIECE_WHITE | (i < STRONGER[kind].kings ? PIECE_KING : 0));
    draw_token(view, (Point){middle.x, middle.y + size / 2}, size,
               STRONGER[kind].kings ? PIECE_KING : 0);
}

void draws_page_draw(const View *view, const Rect *own)
{
    PicturePage page = {"draws", tr(view, "It is a draw after:"), .draw_picture = draw_draw_rule};
    for (; draw_rule(view, page.count).kind; page.count++)
        page.captions[page.count] = words_draw(view->language, draw_rule(view, page.count));
    picture_page_draw(view, &page, own);
}
