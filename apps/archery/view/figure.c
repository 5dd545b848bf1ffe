#include "archery/view/figure.h"

#define SKIN 0xf0b98effu

enum { BOW_POINTS = 13, ARM_LENGTH = 26, LIMB_LENGTH = 36 };

void figure_arrow(const brush *b, ta_vec2 tip, ta_vec2 heading, color feathers, bool buried) {
    float size = larger(1, 0.36f / b->scale);
    ta_vec2 back = vec_scale(heading, -size), side = vec_left(back);
    ta_vec2 tail = vec_along(tip, back, buried ? ARROW_LENGTH - 7 : ARROW_LENGTH);
    ta_vec2 front = vec_along(tail, back, -15), middle = vec_along(tail, back, -10);
    ta_vec2 vanes[] = {front,
                       vec_along(middle, side, 4),
                       vec_along(vec_along(tail, back, 2), side, 4.5f),
                       vec_along(tail, back, -2),
                       vec_along(vec_along(tail, back, 2), side, -4.5f),
                       vec_along(middle, side, -4)};
    brush_polygon(b, vanes, 6, feathers);
    ta_vec2 neck = vec_along(tip, back, 9);
    brush_line(b, tail, buried ? tip : neck, 2 * size, BARK);
    if (buried) {
        brush_disc(b, tip, 2.6f, WHITE);
        brush_disc(b, tip, 1.7f, INK);
    } else {
        brush_polygon(
            b, (ta_vec2[]){tip, vec_along(neck, side, 3.4f), vec_along(neck, side, -3.4f)}, 3, INK);
    }
}

/* A point of the figure, which is described as facing +x with its feet at the origin. */
static ta_vec2 part(const pose *how, float x, float y) {
    return vec(how->stance.x + x * (float)how->stance.facing, y);
}

static void draw_body(const brush *b, const pose *how) {
    color shade = color_mixed(how->tunic, INK, 0.4f);
    for (int i = 0; i < how->quiver; i++) {
        ta_vec2 end = part(how, -25 + 3.4f * i, 72 + 1.5f * i);
        brush_line(b, part(how, -13, 52), end, 1.4f, BARK);
        brush_line(b, vec_lerp(end, part(how, -13, 52), 0.22f), end, 3.2f, WHITE);
    }
    brush_line(b, part(how, -10, 38), part(how, -17, 60), 9, BARK);
    brush_curve(b, (ta_vec2[]){part(how, -4, 32), part(how, -8, 17), part(how, -13, 4)}, 3, 7, INK);
    brush_curve(b, (ta_vec2[]){part(how, 3, 32), part(how, 9, 18), part(how, 10, 4)}, 3, 7, INK);
    brush_line(b, part(how, -14, 3), part(how, -8, 3), 6.5f, BARK);
    brush_line(b, part(how, 9, 3), part(how, 16, 3), 6.5f, BARK);
    ta_vec2 tunic[] = {part(how, -6, 66),  part(how, 6, 66),  part(how, 9, 58),
                       part(how, 8, 42),   part(how, 13, 26), part(how, 0, 29),
                       part(how, -13, 26), part(how, -8, 42), part(how, -10, 58)};
    brush_polygon(b, tunic, 9, how->tunic);
    brush_line(b, part(how, -7, 41), part(how, 7, 41), 3.6f, shade);
    brush_disc(b, part(how, 2, 41), 2.2f, GOLD);
}

static void draw_head(const brush *b, const pose *how, float y) {
    float flutter = b->wind * (float)how->stance.facing / 40 + brush_wave(b->seconds * 0.9f);
    brush_disc(b, part(how, -3, y), 10, BARK);
    brush_disc(b, part(how, 1, y), 9.5f, SKIN);
    brush_disc(b, part(how, 10, y - 1), 2.2f, SKIN);
    brush_disc(b, part(how, 5.5f, y + 1), 1.4f, INK);
    ta_vec2 root = part(how, -4, y + 11), tip = part(how, -17 + flutter, y + 25);
    brush_oval(b, vec_lerp(root, tip, 0.5f), vec_scale(vec_sub(tip, root), 0.5f), 0.28f, GOLD);
    ta_vec2 hat[] = {part(how, 17, y + 5), part(how, 3, y + 15), part(how, -5, y + 18),
                     part(how, -11, y + 11), part(how, -15, y + 3)};
    brush_polygon(b, hat, 5, how->tunic);
    brush_line(b, hat[0], hat[4], 2.4f, color_mixed(how->tunic, INK, 0.4f));
}

static void draw_bow(const brush *b, const pose *how) {
    ta_vec2 ahead = ta_direction(bow_world_angle(how->aim, how->stance.facing));
    ta_vec2 shoulder = part(how, 0, BOW_HEIGHT), grip = vec_along(shoulder, ahead, ARM_LENGTH);
    float draw = lerp(0.2f, 1, aim_percent(how->aim) / 100);
    float twang = b->calm ? 0 : larger(1 - how->since_release * 3, 0);
    float bend = how->nocked ? draw : 0.25f * twang * brush_wave(how->since_release * 11);

    ta_vec2 limbs[BOW_POINTS];
    for (int i = 0; i < BOW_POINTS; i++) {
        float along = 2.0f * i / (BOW_POINTS - 1) - 1, square = along * along;
        float sweep = (13 + 12 * bend) * square - 5 * square * square * square;
        limbs[i] = vec_along(vec_along(grip, ahead, -sweep), vec_left(ahead),
                             along * LIMB_LENGTH * (1 - 0.14f * bend * square));
    }
    ta_vec2 nock = vec_along(grip, ahead, -8 - 29 * bend);
    ta_vec2 hand = how->nocked ? nock : vec_along(grip, ahead, -12 - 29 * draw);
    ta_vec2 elbow = vec_add(vec_lerp(shoulder, hand, 0.5f),
                            vec((float)how->stance.facing * (-4 - 14 * draw), 10 * draw - 11));

    brush_line(b, shoulder, grip, 5.5f, color_mixed(how->tunic, INK, 0.25f));
    brush_curve(b, (ta_vec2[]){limbs[0], nock, limbs[BOW_POINTS - 1]}, 3, 0.9f, INK);
    brush_curve(b, limbs, BOW_POINTS, 2.6f, BARK);
    brush_curve(b, limbs + 2, BOW_POINTS - 4, 4, BARK);
    brush_curve(b, limbs + 2, BOW_POINTS - 4, 1.6f, TIMBER);
    brush_disc(b, grip, 3.4f, SKIN);
    brush_curve(b, (ta_vec2[]){part(how, -3, BOW_HEIGHT - 2), elbow, hand}, 3, 5.5f,
                color_mixed(how->tunic, WHITE, 0.18f));
    if (how->nocked) figure_arrow(b, vec_along(nock, ahead, ARROW_LENGTH), ahead, WHITE, false);
    brush_disc(b, hand, 3.2f, SKIN);
}

void figure_archer(const brush *b, const pose *how) {
    if (!how->armed) {
        draw_head(b, how, 92);
        return;
    }
    draw_body(b, how);
    draw_head(b, how, 76);
    draw_bow(b, how);
}
