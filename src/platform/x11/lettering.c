#include "platform/x11/lettering.h"

#include "base/utf8.h"

#include <string.h>

enum { GLYPHS_AT_ONCE = 128 };

void lettering_begin(Lettering *lettering, Display *display, Typeface *typeface)
{
    *lettering = (Lettering){.display = display, .typeface = typeface};
    /* With an empty configuration, fontconfig never reads or scans the system's fonts. */
    FcConfig *empty = FcConfigCreate();
    FcConfigSetCurrent(empty);
    FcConfigDestroy(empty);
}

static void close_font(Lettering *lettering, OpenFont *open)
{
    if (open->font)
        XftFontClose(lettering->display, open->font);
    *open = (OpenFont){0};
}

void lettering_clear(Lettering *lettering)
{
    for (int i = 0; i < LETTERING_FONTS; i++)
        close_font(lettering, &lettering->fonts[i]);
}

static XftFont *open_font(Lettering *lettering, FontKey key)
{
    /* FreeType's y points up, so these are clockwise on screen. */
    static const FcMatrix turned[] = {{1, 0, 0, 1}, {0, 1, -1, 0}, {-1, 0, 0, -1}, {0, -1, 1, 0}};
    /* We ask for glyphs by number. Given no character set, Xft loads every glyph to make one. */
    FcCharSet *none = FcCharSetCreate();
    FcPattern *pattern = FcPatternBuild(
        NULL, FC_FILE, FcTypeString, typeface_path(lettering->typeface, key.weight), FC_INDEX,
        FcTypeInteger, 0, FC_PIXEL_SIZE, FcTypeDouble, (double)key.size, FC_MATRIX, FcTypeMatrix,
        &turned[key.turns], FC_ANTIALIAS, FcTypeBool, FcTrue, FC_HINTING, FcTypeBool, FcFalse,
        FC_RGBA, FcTypeInteger, FC_RGBA_NONE, FC_CHARSET, FcTypeCharSet, none, (char *)NULL);
    FcCharSetDestroy(none);
    XftFont *font = pattern ? XftFontOpenPattern(lettering->display, pattern) : NULL;
    if (pattern && !font)
        FcPatternDestroy(pattern);
    return font;
}

static XftFont *font_for(Lettering *lettering, FontKey key)
{
    OpenFont *oldest = &lettering->fonts[0];
    for (int i = 0; i < LETTERING_FONTS; i++) {
        OpenFont *open = &lettering->fonts[i];
        if (open->font && memcmp(&open->key, &key, sizeof key) == 0) {
            open->last_used = ++lettering->uses;
            return open->font;
        }
        if (open->last_used < oldest->last_used)
            oldest = open;
    }
    close_font(lettering, oldest);
    *oldest = (OpenFont){key, open_font(lettering, key), ++lettering->uses};
    return oldest->font;
}

void lettering_paint(Lettering *lettering, const Node *node, const char *text, Picture ink,
                     Picture target)
{
    XftFont *font = font_for(lettering, node->font);
    TextMetrics metrics = typeface_metrics(lettering->typeface);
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
                (XftGlyphSpec){typeface_glyph(lettering->typeface, node->font.weight, character),
                               (short)at.x, (short)at.y};
            along += metrics.advance(metrics.owner, node->font, character, *text);
        }
        XftGlyphSpecRender(lettering->display, PictOpOver, ink, font, target, 0, 0, glyphs, count);
    }
}
