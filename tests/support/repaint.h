/* The painter's work without pixels. */
#ifndef SUPPORT_REPAINT_H
#define SUPPORT_REPAINT_H

#include "scene/scene.h"

/* Makes `painted` the scene, and fails unless repainting just the damage gives the whole picture.
 */
void repaint_checked(Scene *painted, const Scene *scene);

#endif
