#include "ui/shell/inspect.h"

#include "checkers/notation.h"

#include <stdio.h>
#include <stdlib.h>

static void write_string(FILE *out, const char *before, const char *text)
{
    fputs(before, out);
    if (!text) {
        fputs("null", out);
        return;
    }
    fputc('"', out);
    for (; *text; text++) {
        if ((unsigned char)*text < ' ')
            fprintf(out, "\\u%04x", *text);
        else if (*text == '"' || *text == '\\')
            fprintf(out, "\\%c", *text);
        else
            fputc(*text, out);
    }
    fputc('"', out);
}

static void write_rect(FILE *out, Rect rect)
{
    fprintf(out, "[%d, %d, %d, %d]", rect.x, rect.y, rect.width, rect.height);
}

static void write_squares(FILE *out, const char *name, CheckersSquares set)
{
    fprintf(out, ", \"%s\": [", name);
    CHECKERS_FOR_EACH_SQUARE (square, set)
        fprintf(out, "%s%d", square == checkers_first(set) ? "" : ", ", square);
    fputc(']', out);
}

static void write_board(FILE *out, const BoardReport *board)
{
    static const char *const results[] = {[CHECKERS_IN_PLAY] = NULL,
                                          [CHECKERS_RED_WINS] = "red",
                                          [CHECKERS_WHITE_WINS] = "white",
                                          [CHECKERS_DRAW] = "draw"};
    CheckersFen fen = checkers_fen(&board->position);
    write_string(out, ", \"fen\": ", board->shown ? fen.text : NULL);
    if (board->picked)
        fprintf(out, ", \"picked\": %d", board->picked);
    else
        fputs(", \"picked\": null", out);
    write_squares(out, "marks", board->marks);
    write_squares(out, "must_capture", board->must_capture);
    fputs(", \"arrows\": [", out);
    for (int i = 0; i < board->arrow_count; i++)
        fprintf(out, "%s[%d, %d]", i ? ", " : "", board->arrows[i].from, board->arrows[i].to);
    fputc(']', out);
    fprintf(out, ", \"busy\": %s", board->busy ? "true" : "false");
    write_string(out, ", \"result\": ", results[board->outcome]);
    fputs(", \"squares\": {", out);
    for (int i = 0; board->shown && i < CHECKERS_SQUARES; i++) {
        fprintf(out, "%s\"%d\": ", i ? ", " : "", i + 1);
        write_rect(out, board->squares[i]);
    }
    fputc('}', out);
}

static void write_items(FILE *out, const Scene *scene)
{
    fputs(", \"items\": [", out);
    for (int i = 0; i < scene->item_count; i++) {
        const Item *item = &scene->items[i];
        write_string(out, i ? ", {\"id\": " : "{\"id\": ", item->id);
        write_string(out, ", \"text\": ", scene_text(scene, item->text));
        fputs(", \"rect\": ", out);
        write_rect(out, item->rect);
        fprintf(out, ", \"rotation\": %d, \"touchable\": %s}", item->turns * 90,
                item->action.kind ? "true" : "false");
    }
    fputc(']', out);
}

char *inspect_frame(const Frame *frame)
{
    char *line = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&line, &length);
    if (!out)
        return NULL;
    write_string(out, "{\"screen\": ", frame->screen);
    write_string(out, ", \"dialog\": ", frame->dialog);
    write_board(out, &frame->board);
    fputs(", \"focus\": ", out);
    if (rect_is_empty(frame->focus))
        fputs("null", out);
    else
        write_rect(out, frame->focus);
    write_items(out, &frame->scene);
    fputc('}', out);
    if (fclose(out) == 0)
        return line;
    free(line);
    return NULL;
}
