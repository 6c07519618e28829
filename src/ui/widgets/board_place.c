#include "ui/widgets/board_place.h"

enum { LAST_LINE = CHECKERS_ROWS - 1, SIDE_TO_FRAME = 30 };

BoardPlace board_place_in(Rect room, CheckersSide near)
{
    int side = min_int(room.width, room.height);
    int frame = max_int(side / SIDE_TO_FRAME, 1);
    int square = max_int((side - 2 * frame) / CHECKERS_ROWS, 1);
    side = CHECKERS_ROWS * square + 2 * frame;
    return (BoardPlace){rect_around(rect_centre(room), side, side), frame, square, near};
}

/* The core's rows and columns are the view from White's seat. */
static int as_seen(const BoardPlace *place, int line)
{
    return place->near == CHECKERS_WHITE ? line : LAST_LINE - line;
}

Rect board_square_rect(const BoardPlace *place, int square)
{
    return (Rect){
        place->outer.x + place->frame + as_seen(place, checkers_column(square)) * place->square,
        place->outer.y + place->frame + as_seen(place, checkers_row(square)) * place->square,
        place->square, place->square};
}

Point board_square_centre(const BoardPlace *place, int square)
{
    return rect_centre(board_square_rect(place, square));
}

int board_square_at(const BoardPlace *place, Point point)
{
    Rect field = rect_inset(place->outer, place->frame, place->frame);
    if (!rect_contains(field, point))
        return 0;
    return checkers_square_at(as_seen(place, (point.y - field.y) / place->square),
                              as_seen(place, (point.x - field.x) / place->square));
}

int board_square_near(const BoardPlace *place, Point point, CheckersSquares set, float reach)
{
    int nearest = 0;
    float least = reach * (float)place->square;
    CHECKERS_FOR_EACH_SQUARE (square, set) {
        float distance = point_distance(point, board_square_centre(place, square));
        if (distance <= least) {
            least = distance;
            nearest = square;
        }
    }
    return nearest;
}
