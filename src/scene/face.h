/* The computer opponents' faces: the `variant` and the `stroke` of a SPRITE_FACE. */
#ifndef SCENE_FACE_H
#define SCENE_FACE_H

typedef enum {
    FACE_CHICK,
    FACE_MOUSE,
    FACE_RABBIT,
    FACE_FROG,
    FACE_CAT,
    FACE_DOG,
    FACE_FOX,
    FACE_WOLF,
    FACE_BEAR,
    FACE_TIGER,
    FACE_OWL,
    FACE_LION,
    FACE_CHAMELEON,
    FACE_COUNT
} Face;

typedef enum { MOOD_CALM, MOOD_THINKING, MOOD_HAPPY, MOOD_SURPRISED, MOOD_COUNT } Mood;

#endif
