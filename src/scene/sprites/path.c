#include "scene/sprites/path.h"

#include "scene/sprites/shading.h"

#include <assert.h>
#include <stdlib.h>

enum { MAX_STEPS = 16 }; /* for one curve; it keeps an outline's size bounded at any scale */

typedef struct {
    float x, y;
} Vector;

typedef struct {
    const char *text;
    Placement placement;
    Outline *outline;
    Vector start, at;
} Tracer;

static float read_length(Tracer *tracer)
{
    char *end;
    long number = strtol(tracer->text, &end, 10);
    assert(end != tracer->text);
    tracer->text = end;
    return (float)number * tracer->placement.scale;
}

static Vector read_point(Tracer *tracer)
{
    float x = tracer->placement.x + read_length(tracer);
    return (Vector){x, tracer->placement.y + read_length(tracer)};
}

static Vector between(Vector a, Vector b, float part)
{
    return (Vector){a.x * (1 - part) + b.x * part, a.y * (1 - part) + b.y * part};
}

static void add_edge(Outline *outline, Edge edge)
{
    assert(outline->count < PATH_MAX_EDGES);
    outline->edges[outline->count++] = edge;
}

static void line_to(Tracer *tracer, Vector to)
{
    add_edge(tracer->outline, (Edge){{tracer->at.x, tracer->at.y}, {to.x, to.y}});
    tracer->at = to;
}

/* How far the middle one of three control points pulls a curve from being straight. */
static float bend(Vector a, Vector b, Vector c)
{
    return length_of(a.x - 2 * b.x + c.x, a.y - 2 * b.y + c.y);
}

/* A cubic Bezier curve, in the steps that Wang's formula gives for a fifth of a pixel. */
static void curve_to(Tracer *tracer, Vector b, Vector c, Vector d)
{
    Vector a = tracer->at;
    int steps =
        (int)min_float(1 + sqrtf(3.75F * max_float(bend(a, b, c), bend(b, c, d))), MAX_STEPS);
    for (int step = 1; step <= steps; step++) {
        float part = (float)step / (float)steps;
        Vector middle = between(b, c, part);
        line_to(tracer, between(between(between(a, b, part), middle, part),
                                between(middle, between(c, d, part), part), part));
    }
}

/* A curve that leaves for `corner` and arrives from it, with handles that go `pull` of the way. */
static void round_corner(Tracer *tracer, Vector corner, Vector to, float pull)
{
    curve_to(tracer, between(tracer->at, corner, pull), between(to, corner, pull), to);
}

static void trace_ellipse(Tracer *tracer, Vector centre)
{
    static const float CIRCULAR = 0.5523F;
    float across = read_length(tracer);
    float down = read_length(tracer);
    float left = centre.x - across;
    float right = centre.x + across;
    float top = centre.y - down;
    float bottom = centre.y + down;
    tracer->at = (Vector){centre.x, top};
    round_corner(tracer, (Vector){right, top}, (Vector){right, centre.y}, CIRCULAR);
    round_corner(tracer, (Vector){right, bottom}, (Vector){centre.x, bottom}, CIRCULAR);
    round_corner(tracer, (Vector){left, bottom}, (Vector){left, centre.y}, CIRCULAR);
    round_corner(tracer, (Vector){left, top}, (Vector){centre.x, top}, CIRCULAR);
}

static void trace_command(Tracer *tracer, char command)
{
    Vector first = command == 'Z' ? tracer->start : read_point(tracer);
    if (command == 'M') {
        tracer->start = tracer->at = first;
    } else if (command == 'O') {
        trace_ellipse(tracer, first);
    } else if (command == 'Q') {
        round_corner(tracer, first, read_point(tracer), 2.0F / 3);
    } else if (command == 'C') {
        Vector second = read_point(tracer);
        curve_to(tracer, first, second, read_point(tracer));
    } else {
        assert(command == 'L' || command == 'Z');
        line_to(tracer, first);
    }
}

void path_flatten(const char *path, Placement placement, bool mirrored, Outline *outline)
{
    Tracer tracer = {.text = path, .placement = placement, .outline = outline};
    outline->count = 0;
    while (*tracer.text) {
        char command = *tracer.text++;
        if (command != ' ')
            trace_command(&tracer, command);
    }
    for (int i = 0, half = outline->count; mirrored && i < half; i++) {
        Edge edge = outline->edges[i];
        edge.from[0] = 2 * placement.x - edge.from[0];
        edge.to[0] = 2 * placement.x - edge.to[0];
        add_edge(outline, edge);
    }
}
