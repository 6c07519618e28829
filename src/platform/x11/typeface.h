/* The shipped fonts' glyphs and widths, read with FreeType alone. Layout and painting both take
 * their widths from here, because Xft's are useless for a turned font. */
#ifndef PLATFORM_X11_TYPEFACE_H
#define PLATFORM_X11_TYPEFACE_H

#include "scene/canvas.h"

typedef struct Typeface Typeface;

/* NULL, with the file and the cause logged, if a font in `folder` is missing or unreadable. */
Typeface *typeface_open(const char *folder);
void typeface_close(Typeface *typeface);

const char *typeface_path(const Typeface *typeface, Weight weight);

/* 0, the font's own sign for a missing letter, if it has no such character. */
unsigned typeface_glyph(Typeface *typeface, Weight weight, uint32_t character);

TextMetrics typeface_metrics(Typeface *typeface);

#endif
