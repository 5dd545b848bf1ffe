/* Pictures of the things on a field. The solid part of each is exactly its collider. */
#ifndef ARCHERY_PROPS_H
#define ARCHERY_PROPS_H

#include "archery/core/thing.h"
#include "archery/view/brush.h"

/* The colour of a thing, for it and for the bits that fly off it. */
color props_color(thing_kind kind, int index);
/* A faint line along which a moving thing runs. */
void props_route(const brush *b, const thing_def *def);
/* `glow`, from 0 to 1, lights a thing that has just been struck. */
void props_draw(const brush *b, const thing_def *def, int index, ta_vec2 at, float glow);
/* A dashed outline: where a moving thing will be, or was. */
void props_ghost(const brush *b, const thing_def *def, ta_vec2 at, color ink);

#endif
