#include "platform/x11/typeface.h"

#include "platform/posix/log.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CACHED_LETTERS = 256 };

typedef struct {
    uint32_t character;
    uint16_t glyph, advance; /* in font units */
} Letter;

typedef struct {
    char path[PATH_MAX];
    FT_Face face;
    Letter letters[CACHED_LETTERS];
} FontFile;

struct Typeface {
    FT_Library library;
    FontFile fonts[WEIGHTS];
};

static bool open_font_file(Typeface *typeface, Weight weight, const char *folder)
{
    static const char *const files[WEIGHTS] = {"Inter-Regular.otf", "Inter-SemiBold.otf"};
    FontFile *file = &typeface->fonts[weight];
    snprintf(file->path, sizeof file->path, "%s/%s", folder, files[weight]);
    if (access(file->path, R_OK) != 0)
        return log_failure("cannot open the font %s: %s", file->path, strerror(errno));
    if (FT_New_Face(typeface->library, file->path, 0, &file->face) != 0 ||
        !FT_IS_SCALABLE(file->face))
        return log_failure("the font %s is damaged; install it again", file->path);
    return true;
}

Typeface *typeface_open(const char *folder)
{
    Typeface *typeface = calloc(1, sizeof *typeface);
    if (!typeface || FT_Init_FreeType(&typeface->library) != 0)
        log_note("cannot start FreeType");
    else if (open_font_file(typeface, WEIGHT_REGULAR, folder) &&
             open_font_file(typeface, WEIGHT_BOLD, folder))
        return typeface;
    typeface_close(typeface);
    return NULL;
}

void typeface_close(Typeface *typeface)
{
    if (typeface && typeface->library)
        FT_Done_FreeType(typeface->library);
    free(typeface);
}

const char *typeface_path(const Typeface *typeface, Weight weight)
{
    return typeface->fonts[weight].path;
}

static const Letter *look_up(FontFile *file, uint32_t character)
{
    Letter *letter = &file->letters[character % CACHED_LETTERS];
    if (letter->character != character) {
        FT_UInt glyph = FT_Get_Char_Index(file->face, character);
        FT_Fixed advance = 0;
        FT_Get_Advance(file->face, glyph, FT_LOAD_NO_SCALE, &advance);
        *letter = (Letter){character, (uint16_t)glyph, (uint16_t)advance};
    }
    return letter;
}

unsigned typeface_glyph(Typeface *typeface, Weight weight, uint32_t character)
{
    return look_up(&typeface->fonts[weight], character)->glyph;
}

/* In hundredths of an em. FreeType cannot read this font's kerning, and without any "Two" reads
 * as two words; so small letters are moved under the capitals that overhang. */
static int kerning(uint32_t character, char following)
{
    int overhang = character == 'T' || character == 'Y'   ? 7
                   : character == 'V' || character == 'W' ? 4
                                                          : 0;
    return overhang && following && strchr("acegmnopqrsuvwyz", following) ? overhang : 0;
}

static int advance_of(void *owner, FontKey font, uint32_t character, char following)
{
    FontFile *file = &((Typeface *)owner)->fonts[font.weight];
    int em = file->face->units_per_EM;
    int advance = look_up(file, character)->advance - em * kerning(character, following) / 100;
    return (advance * font.size + em / 2) / em;
}

TextMetrics typeface_metrics(Typeface *typeface)
{
    return (TextMetrics){typeface, advance_of};
}
