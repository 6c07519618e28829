/* Sprites as pictures on the X server, shaded and sent when first needed. */
#ifndef PLATFORM_X11_SPRITE_CACHE_H
#define PLATFORM_X11_SPRITE_CACHE_H

#include "scene/sprite.h"

#include <X11/extensions/Xrender.h>

enum { SPRITE_CACHE_SIZE = 160 };

typedef struct {
    Sprite sprite;
    Picture picture;
    int shown_size; /* what its transform is set for */
    uint64_t last_used;
} CachedSprite;

/* Start with `{.display = display}`. */
typedef struct {
    Display *display;
    uint64_t uses;
    CachedSprite entries[SPRITE_CACHE_SIZE];
} SpriteCache;

/* The picture, scaled to `shown_size`; None if memory is out. */
Picture sprite_cache_get(SpriteCache *cache, const Sprite *sprite, int shown_size);
void sprite_cache_clear(SpriteCache *cache);

#endif
