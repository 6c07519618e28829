#include "platform/x11/text_painter.h"

#include "base/utf8.h"

#include <string.h>

enum { GLYPHS_AT_ONCE = 128 };

void text_painter_begin(TextPainter *painter, Display *display, Typeface *typeface)
{
    *painter = (TextPainter){.display = display, .typeface = typeface};
    /* With an empty configuration, fontconfig never reads or scans the system's fonts. */
    FcConfig *empty = FcConfigCreate();
    FcConfigSetCurrent(empty);
    FcConfigDestroy(empty);
}

static void close_font(const TextPainter *painter, OpenFont *open)
{
    if (open->font)
        XftFontClose(painter->display, open->font);
    *open = (OpenFont){0};
}

void text_painter_clear(TextPainter *painter)
{
    for (int i = 0; i < TEXT_PAINTER_FONTS; i++)
        close_font(painter, &painter->fonts[i]);
}

static XftFont *open_font(const TextPainter *painter, FontKey key)
{
    /* FreeType's y points up, so these are clockwise on screen. */
    static const FcMatrix turned[] = {{1, 0, 0, 1}, {0, 1, -1, 0}, {-1, 0, 0, -1}, {0, -1, 1, 0}};
    /* We ask for glyphs by number. Given no character set, Xft loads every glyph to make one. */
    FcCharSet *none = FcCharSetCreate();
    FcPattern *pattern = FcPatternBuild(
        NULL, FC_FILE, FcTypeString, typeface_path(painter->typeface, key.weight), FC_INDEX,
        FcTypeInteger, 0, FC_PIXEL_SIZE, FcTypeDouble, (double)key.size, FC_MATRIX, FcTypeMatrix,
        &turned[key.turns], FC_ANTIALIAS, FcTypeBool, FcTrue, FC_HINTING, FcTypeBool, FcFalse,
        FC_RGBA, FcTypeInteger, FC_RGBA_NONE, FC_CHARSET, FcTypeCharSet, none, (char *)NULL);
    FcCharSetDestroy(none);
    XftFont *font = pattern ? XftFontOpenPattern(painter->display, pattern) : NULL;
    if (pattern && !font)
        FcPatternDestroy(pattern);
    return font;
}

static XftFont *font_for(TextPainter *painter, FontKey key)
{
    OpenFont *oldest = &painter->fonts[0];
    for (int i = 0; i < TEXT_PAINTER_FONTS; i++) {
        OpenFont *open = &painter->fonts[i];
        if (open->font && memcmp(&open->key, &key, sizeof key) == 0) {
            open->last_used = ++painter->uses;
            return open->font;
        }
        if (open->last_used < oldest->last_used)
            oldest = open;
    }
    close_font(painter, oldest);
    *oldest = (OpenFont){key, open_font(painter, key), ++painter->uses};
    return oldest->font;
}

void text_painter_paint(TextPainter *painter, const Node *node, const char *text, Picture ink,
                        Picture target)
{
    XftFont *font = font_for(painter, node->font);
    TextMetrics metrics = typeface_metrics(painter->typeface);
    Seat line = {{node->baseline.x, node->baseline.y, 0, 0}, node->font.turns};
    const char *end = text + strlen(text);
    int along = 0;
    while (font && text < end) {
        XftGlyphSpec glyphs[GLYPHS_AT_ONCE];
        int count = 0;
        while (text < end && count < GLYPHS_AT_ONCE) {
            uint32_t character = utf8_next(&text, end);
            Point at = seat_point_to_window(line, (Point){along, 0});
            glyphs[count++] =
                (XftGlyphSpec){typeface_glyph(painter->typeface, node->font.weight, character),
                               (short)at.x, (short)at.y};
            along += metrics.advance(metrics.owner, node->font, character, *text);
        }
        XftGlyphSpecRender(painter->display, PictOpOver, ink, font, target, 0, 0, glyphs, count);
    }
}
