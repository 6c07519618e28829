/* Usage: show_tour SETTINGS AIDS
 * Paints each screen of the tour full screen. For each it prints its name, the rectangles of the
 * texts that nothing covers, and its --inspect line, then waits for a line on standard input. */
#include "support/easel.h"
#include "support/tour.h"
#include "ui/shell/inspect.h"

static void print_visible_texts(const Scene *scene)
{
    const Node *end = scene->nodes + scene->node_count;
    for (const Node *node = scene->nodes; node < end; node++) {
        bool visible = node->kind == NODE_TEXT;
        for (const Node *later = node + 1; visible && later < end; later++)
            visible =
                later->kind == NODE_TEXT || rect_is_empty(rect_overlap(later->rect, node->rect));
        if (visible && scene_text(scene, node->text)[0])
            printf("%d,%d,%d,%d ", node->rect.x, node->rect.y, node->rect.width, node->rect.height);
    }
    putchar('\n');
}

static void show(Rig *rig, const char *name, void *easel)
{
    easel_paint(easel, rig);
    char *line = inspect_frame(rig_frame(rig));
    puts(name);
    print_visible_texts(&rig_frame(rig)->scene);
    puts(line);
    free(line);
    fflush(stdout);
    if (getchar() == EOF)
        exit(EXIT_FAILURE);
}

int main(int count, char **words)
{
    Easel easel;
    if (count != 4 || !easel_open(&easel))
        return EXIT_FAILURE;
    tour_take(&(Tour){words[1], easel.width, easel.height, (int)strtol(words[2], NULL, 10), false,
                      show, &easel, 0, (TextSize)strtol(words[3], NULL, 10)});
    return EXIT_SUCCESS;
}
