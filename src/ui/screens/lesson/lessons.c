#include "ui/screens/lesson/lessons.h"

#include "draughts/notation.h"
#include "i18n/language.h"

#include <string.h>

#define START "B:W21-32:B1-12"

const LessonText LESSONS[LESSON_COUNT] = {
    {TRANSLATABLE("Moving"),
     {{.fen = START, .ask = TRANSLATABLE("Touch a red piece in front, then a marked square.")}},
     TRANSLATABLE("Men step diagonally forward, one square at a time.")},
    {TRANSLATABLE("Capturing"),
     {{.fen = "B:W19,29,30:B3,10,15", .ask = TRANSLATABLE("Jump over the white piece.")}},
     TRANSLATABLE("The piece that you jump is taken off the board.")},
    {TRANSLATABLE("You must capture"),
     {{.fen = "B:W18,28,30:B1,4,14",
       .ask = TRANSLATABLE("Try to move a piece in your back row. Then capture.")}},
     TRANSLATABLE("If you can capture, you must.")},
    {TRANSLATABLE("Jumping on"),
     {{.fen = "B:W14,23,29:B4,9",
       .ask = TRANSLATABLE("Jump, then jump again with the same piece.")}},
     TRANSLATABLE("A jump goes on for as long as it can.")},
    {TRANSLATABLE("Your choice"),
     {{.fen = "B:W14,16,22,32:B9,12",
       .ask = TRANSLATABLE("Two pieces can capture. Choose either.")}},
     TRANSLATABLE("You may choose any capture, even the shorter one.")},
    {TRANSLATABLE("Crowning"),
     {{.fen = "B:W13,26,27:B4,22", .ask = TRANSLATABLE("Jump to the far row.")}},
     TRANSLATABLE("On the far row a man becomes a king. That ends the move, even with another jump "
                  "in sight.")},
    {TRANSLATABLE("Kings"),
     {{.fen = "B:W29:BK19", .ask = TRANSLATABLE("Move the king backward."), .good = "19-15 19-16"},
      {.fen = "B:W15,29:BK19", .ask = TRANSLATABLE("Now capture backward.")}},
     TRANSLATABLE("Kings move and capture both ways, but only one square at a time.")},
    {TRANSLATABLE("Blocking"),
     {{.fen = "B:W29:B21,22", .ask = TRANSLATABLE("Leave White without a move."), .good = "21-25"}},
     TRANSLATABLE("A player with no piece or no move has lost.")},
    {TRANSLATABLE("The draw"),
     {{.fen = "B:WK32:BK1",
       .ask = TRANSLATABLE("Neither king can catch the other. Make any move.")}},
     NULL},

    {TRANSLATABLE("Keep the back row"),
     {{.fen = "B:W10,22,27-30:B1-4,9,12",
       .ask = TRANSLATABLE("Make a move that leaves your back row as it is."),
       .good = "9-13 9-14 12-16"}},
     TRANSLATABLE("While your back row stands, White cannot get a king.")},
    {TRANSLATABLE("Advance together"),
     {{.fen = "B:W17,21,23-32:B1-10,12,15",
       .ask = TRANSLATABLE("Bring a man up behind your leading one."),
       .good = "8-11 7-11"}},
     TRANSLATABLE("A man with a friend behind it cannot be jumped that way.")},
    {TRANSLATABLE("Hold the centre"),
     {{.fen = START,
       .ask = TRANSLATABLE("Move a man to one of the middle squares."),
       .good = "11-15 9-14 10-15 10-14"}},
     TRANSLATABLE("In the centre a man has two ways to go. At the edge it has one.")},
    {TRANSLATABLE("Race for a king"),
     {{"B:W21,28,29:B3,4,23", TRANSLATABLE("Nothing guards the way. Run with your leading man."),
       "23-26 23-27", "21-17"},
      {.ask = TRANSLATABLE("Now crown it."), .good = "26-30 26-31 27-31 27-32"}},
     TRANSLATABLE("Run when no piece can catch you. A king can attack men from behind.")},
    {TRANSLATABLE("Two for one"),
     {{"B:W21,22,28,32:B5,9,13,14", TRANSLATABLE("Offer a piece that White must take."), "14-17",
       "21x14"},
      {.ask = TRANSLATABLE("Now take two.")}},
     TRANSLATABLE("A capture cannot be refused, so a gift can be a trap.")},
    {TRANSLATABLE("Count first"),
     {{.fen = "B:W14,15,21,32:B3,4,10",
       .ask = TRANSLATABLE("Capture so that White cannot take back."),
       .good = "10x19"}},
     TRANSLATABLE("Before you take, count what will be taken back.")},
    {TRANSLATABLE("Trade when ahead"),
     {{"B:W22,29:B6,10,15", TRANSLATABLE("You have a piece more. Offer one for one."), "15-18",
       "22x15"},
      {.ask = TRANSLATABLE("Now take back.")}},
     TRANSLATABLE("The fewer pieces are left, the more your extra one counts.")},
};

void lesson_good_moves(const LessonStep *step, const DraughtsPosition *position,
                       DraughtsMoveList *good)
{
    int legal = draughts_legal_moves(position, good);
    good->count = 0;
    for (int i = 0; i < legal; i++) {
        DraughtsMoveText move = draughts_move_text(position->variant, &good->moves[i]);
        const char *listed = step->good ? strstr(step->good, move.text) : NULL;
        bool whole = listed && (listed == step->good || listed[-1] == ' ') &&
                     strchr(" ", listed[strlen(move.text)]);
        if (!step->good || whole)
            good->moves[good->count++] = good->moves[i];
    }
}
