#include "platform/x11/sprite_cache.h"

#include "platform/posix/heap.h"

#include <X11/Xutil.h>
#include <stdlib.h>

enum { BOARD_SLOTS = 3, BYTES_WORTH_A_FLUSH = 64 << 10 };

static XImage image_of(uint32_t *pixels, Rect bounds, bool mask)
{
    if (mask) /* each pixel shrinks to its alpha, in place */
        for (int i = 0; i < bounds.width * bounds.height; i++)
            ((uint8_t *)pixels)[i] = (uint8_t)(pixels[i] >> 24);
    int depth = mask ? 8 : 32;
    int order = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? LSBFirst : MSBFirst;
    XImage image = {.width = bounds.width,
                    .height = bounds.height,
                    .format = ZPixmap,
                    .data = (char *)pixels,
                    .byte_order = order,
                    .bitmap_unit = depth,
                    .bitmap_bit_order = order,
                    .bitmap_pad = depth,
                    .depth = depth,
                    .bytes_per_line = bounds.width * depth / 8,
                    .bits_per_pixel = depth};
    XInitImage(&image);
    return image;
}

static int repeat_of(const Sprite *sprite)
{
    if (sprite->shape == SPRITE_CLOTH)
        return RepeatNormal;
    return sprite->shape == SPRITE_CORNER ? RepeatPad : RepeatNone;
}

static Picture upload(Display *display, const Sprite *sprite)
{
    Rect bounds = sprite_bounds(sprite);
    unsigned width = (unsigned)bounds.width;
    unsigned height = (unsigned)bounds.height;
    size_t bytes = (size_t)width * height * sizeof(uint32_t);
    if (bytes >= BYTES_WORTH_A_FLUSH)
        XFlush(display); /* so that the server paints what is queued while we shade */
    uint32_t *pixels = heap_allocate_to_fill(bytes);
    if (!pixels)
        return None;
    sprite_shade(sprite, pixels);
    bool mask = sprite_is_mask(sprite);
    XImage image = image_of(pixels, bounds, mask);
    Pixmap pixmap =
        XCreatePixmap(display, DefaultRootWindow(display), width, height, (unsigned)image.depth);
    GC context = XCreateGC(display, pixmap, 0, NULL);
    XPutImage(display, pixmap, context, &image, 0, 0, 0, 0, width, height);
    XFreeGC(display, context);
    free(pixels);
    Picture picture = XRenderCreatePicture(
        display, pixmap,
        XRenderFindStandardFormat(display, mask ? PictStandardA8 : PictStandardARGB32), CPRepeat,
        &(XRenderPictureAttributes){.repeat = repeat_of(sprite)});
    XFreePixmap(display, pixmap); /* the picture keeps it */
    return picture;
}

static void evict(const SpriteCache *cache, CachedSprite *entry)
{
    if (entry->picture)
        XRenderFreePicture(cache->display, entry->picture);
    *entry = (CachedSprite){0};
}

/* Boards are megabytes each, so they have a few places of their own and compete only for those. */
static CachedSprite *entry_for(SpriteCache *cache, const Sprite *sprite)
{
    bool board = sprite->shape == SPRITE_BOARD;
    int first = board ? 0 : BOARD_SLOTS;
    CachedSprite *oldest = &cache->entries[first];
    for (int i = first; i < (board ? BOARD_SLOTS : SPRITE_CACHE_SIZE); i++) {
        CachedSprite *entry = &cache->entries[i];
        if (entry->picture && sprite_equal(&entry->sprite, sprite))
            return entry;
        if (entry->last_used < oldest->last_used)
            oldest = entry;
    }
    evict(cache, oldest);
    *oldest =
        (CachedSprite){*sprite, upload(cache->display, sprite), sprite_bounds(sprite).width, 0};
    return oldest;
}

Picture sprite_cache_get(SpriteCache *cache, const Sprite *sprite, int shown_size)
{
    CachedSprite *entry = entry_for(cache, sprite);
    entry->last_used = ++cache->uses;
    if (entry->picture && entry->shown_size != shown_size) {
        int width = sprite_bounds(sprite).width;
        XFixed scale = XDoubleToFixed((double)width / shown_size);
        XTransform transform = {{{scale, 0, 0}, {0, scale, 0}, {0, 0, XDoubleToFixed(1)}}};
        XRenderSetPictureTransform(cache->display, entry->picture, &transform);
        XRenderSetPictureFilter(cache->display, entry->picture,
                                shown_size == width ? FilterNearest : FilterBilinear, NULL, 0);
        entry->shown_size = shown_size;
    }
    return entry->picture;
}

void sprite_cache_clear(SpriteCache *cache)
{
    for (int i = 0; i < SPRITE_CACHE_SIZE; i++)
        evict(cache, &cache->entries[i]);
}
