#include "archery/view/fx.h"

#include "archery/view/props.h"

static void add(fx *self, particle made) { self->particles[self->made++ % FX_PARTICLES] = made; }

static void burst(fx *self, particle_kind kind, ta_vec2 at, color ink, int count, float speed) {
    for (int i = 0; i < count; i++) {
        float luck = brush_scatter(self->made);
        ta_vec2 velocity = ta_polar(speed * lerp(0.4f, 1, luck), 360 * (i + luck) / (float)count);
        velocity.y += speed * 0.4f;
        add(self, (particle){kind, at, velocity, 0, lerp(0.45f, 0.6f + speed / 900, luck),
                             lerp(3, 7, brush_scatter(self->made + 1)), ink});
    }
}

static void ring(fx *self, ta_vec2 at, float radius) {
    add(self, (particle){FX_RING, at, {0, 0}, 0, 0.35f, radius, WHITE});
}

static void split_apple(fx *self, ta_vec2 at, float radius) {
    add(self, (particle){FX_APPLE_HALF, at, {-70, 220}, 0, 1.1f, radius, RED});
    add(self, (particle){FX_APPLE_HALF, at, {110, 260}, 0, 1.1f, radius, RED});
}

void fx_cue(fx *self, const field *place, const cue *what) {
    if (what->kind == CUE_ROUND) *self = (fx){0};
    if (what->kind == CUE_POINTS)
        add(self, (particle){FX_POINTS, what->at, {0, 0}, 0, 1.3f, (float)what->value, INK});
    if (what->thing == NO_THING) return;

    const thing_def *def = &place->things[what->thing].def;
    color ink = props_color(def->kind, what->thing);
    self->glows[what->thing] = what->kind == CUE_THUD ? 0 : 1;
    switch (what->kind) {
    case CUE_THUD: burst(self, FX_SHRED, what->at, ink, 6, 130); break;
    case CUE_BOUNCE: ring(self, what->at, 30); break;
    case CUE_HIT:
        self->shake = 1;
        ring(self, what->at, 70);
        burst(self, FX_SHRED, what->at, STRAW, 8, 200);
        burst(self, FX_SPARK, what->at, GOLD, 10, 330);
        break;
    case CUE_POP:
        ring(self, what->at, 60);
        burst(self, FX_SHRED, what->at, ink, 14, 280);
        if (def->kind == THING_APPLE) split_apple(self, what->at, def->radius);
        break;
    case CUE_STAR:
        ring(self, what->at, 55);
        burst(self, FX_SPARK, what->at, GOLD, 10, 240);
        break;
    default: break;
    }
}

void fx_advance(fx *self, float seconds) {
    self->shake = larger(self->shake - 4 * seconds, 0);
    for (int i = 0; i < FIELD_MOST_THINGS; i++)
        self->glows[i] = larger(self->glows[i] - 3 * seconds, 0);
    for (int i = 0; i < FX_PARTICLES; i++) {
        particle *bit = &self->particles[i];
        if (bit->age >= bit->life) continue;
        bit->age += seconds;
        if (bit->kind == FX_RING || bit->kind == FX_POINTS) continue;
        bit->velocity.y -= 600 * seconds;
        bit->position = vec_along(bit->position, bit->velocity, seconds);
    }
}

static void draw_points(const particle *bit, const brush *b, float progress, float opacity) {
    label text = label_format("+%.0f", bit->size);
    ta_vec2 at = brush_pixel(b, bit->position);
    at.y -= 26 + (b->calm ? 0 : 30 * progress * (2 - progress));
    draw_text(b->surface, at, text.text,
              (font){color_faded(bit->ink, opacity), b->scale < 0.6f ? 16 : 24, ALIGN_CENTER, true,
                     .halo = color_faded(WHITE, opacity)});
}

static void draw_apple_half(const particle *bit, const brush *b, float opacity) {
    enum { POINTS = 9 };
    float turned = (bit->velocity.x < 0 ? 90 : -90) - bit->age * bit->velocity.x * 3;
    ta_vec2 rind[POINTS];
    for (int i = 0; i < POINTS; i++)
        rind[i] = vec_add(bit->position, ta_polar(bit->size, turned + 180.0f * i / (POINTS - 1)));
    brush_polygon(b, rind, POINTS, color_faded(bit->ink, opacity));
    brush_oval(b, bit->position, ta_polar(bit->size, turned), 0.35f, color_faded(CREAM, opacity));
}

void fx_draw(const fx *self, const brush *b) {
    for (int i = 0; i < FX_PARTICLES; i++) {
        const particle *bit = &self->particles[i];
        if (bit->age >= bit->life || (b->calm && bit->kind != FX_POINTS)) continue;
        float progress = bit->age / bit->life, opacity = smaller(3 * (1 - progress), 1);
        float size = bit->size * larger(1, 0.6f / b->scale), spin = 40.0f * i + 500 * bit->age;
        color ink = color_faded(bit->ink, opacity);
        ta_vec2 at = bit->position;
        switch (bit->kind) {
        case FX_SHRED: brush_line(b, at, vec_add(at, ta_polar(size, spin)), size / 2, ink); break;
        case FX_SPARK: brush_star(b, at, size * 1.2f, spin, ink); break;
        case FX_RING:
            draw_ring(b->surface, brush_pixel(b, at), size * b->scale * progress * (2 - progress),
                      solid_pen(ink, 4 * (1 - progress)));
            break;
        case FX_APPLE_HALF: draw_apple_half(bit, b, opacity); break;
        case FX_POINTS: draw_points(bit, b, progress, opacity); break;
        }
    }
}
