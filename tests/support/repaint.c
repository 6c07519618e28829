#include "support/repaint.h"

#include "scene/damage.h"
#include "support/unit.h"

/* The first node from `at` on that has a pixel outside the damage. */
static int next_undamaged(const Scene *scene, int at, const Damage *damage)
{
    for (; at < scene->node_count; at++) {
        Rect rect = scene->nodes[at].rect;
        int i = 0;
        while (i < damage->count && !rect_equal(rect_overlap(damage->rects[i], rect), rect))
            i++;
        if (i == damage->count)
            break;
    }
    return at;
}

/* Every pixel that is not repainted stays right if the same nodes reach it, in the same order. */
static void check_undamaged(const Scene *before, const Scene *after, const Damage *damage)
{
    int earlier = next_undamaged(before, 0, damage);
    int later = next_undamaged(after, 0, damage);
    while (earlier < before->node_count && later < after->node_count) {
        const Node *was = &before->nodes[earlier];
        const Node *is = &after->nodes[later];
        if (memcmp(was, is, offsetof(Node, text)) != 0 ||
            ((was->text || is->text) &&
             strcmp(scene_text(before, was->text), scene_text(after, is->text)) != 0))
            break;
        earlier = next_undamaged(before, earlier + 1, damage);
        later = next_undamaged(after, later + 1, damage);
    }
    if (earlier < before->node_count || later < after->node_count)
        fail_msg("node %d became node %d and was not repainted", earlier, later);
}

static bool is_same_picture(const Scene *a, const Scene *b)
{
    return a->node_count == b->node_count && a->text_used == b->text_used &&
           memcmp(a->nodes, b->nodes, (size_t)a->node_count * sizeof *a->nodes) == 0 &&
           memcmp(a->texts, b->texts, (size_t)a->text_used) == 0;
}

void repaint_checked(Scene *painted, const Scene *scene)
{
    if (is_same_picture(painted, scene)) /* then it is right, whatever is repainted */
        return;
    Damage damage = {0};
    damage_add_changes(&damage, painted, scene);
    check_undamaged(painted, scene, &damage);
    scene_copy(painted, scene);
}
