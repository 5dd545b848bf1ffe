#include "archery/view/props.h"

static const color ring_colors[BOARD_RINGS] = {GOLD, RED, BLUE, INK, CREAM};

color props_color(thing_kind kind, int index) {
    static const color balloons[] = {RED, GOLD, 0x8f63e0ffu, PINK, 0xff8a2bffu, 0x2f6fe0ffu};
    switch (kind) {
    case THING_GROUND:
    case THING_HILL: return GREEN;
    case THING_WALL:
    case THING_POST: return TIMBER;
    case THING_BUMPER: return PINK;
    case THING_APPLE: return RED;
    case THING_SHIELD: return index == 0 ? GREEN : RED;
    case THING_BALLOON: return balloons[index % 6];
    default: return GOLD;
    }
}

static color darker(color ink, float share) { return color_mixed(ink, INK, share); }

static void draw_hill(const brush *b, const thing_def *def) {
    ta_vec2 outline[HILL_POINTS], pixels[HILL_POINTS];
    thing_hill_outline(def, outline);
    for (int i = 0; i < HILL_POINTS; i++) pixels[i] = brush_pixel(b, vec_add(def->at, outline[i]));
    ta_vec2 top = pixels[HILL_POINTS / 2];
    paint turf = {color_mixed(b->light->grass, GOLD, 0.3f), b->light->grass, top,
                  vec(top.x, pixels[0].y)};
    b->surface->fill(b->surface, pixels, HILL_POINTS, &turf);

    for (int i = 0; i < 22; i++) {
        float across = 1.7f * brush_scatter(i + 300) - 0.85f;
        float up = (0.08f + 0.8f * brush_scatter(i + 500)) * (1 - across * across);
        ta_vec2 at = vec_add(def->at, vec(across * def->half.x, up * def->half.y));
        ta_vec2 blades[] = {vec_add(at, vec(-4, 6)), at, vec_add(at, vec(4, 7))};
        if (i % 3 == 0)
            brush_disc(b, at, 3, CREAM);
        else
            brush_curve(b, blades, 3, 1.5f, darker(b->light->grass, 0.25f));
    }
}

static void draw_wall(const brush *b, ta_vec2 at, ta_vec2 half) {
    brush_box(b, at, half, BARK);
    bool upright = half.y >= half.x;
    float length = upright ? half.y : half.x, rim = larger(1.2f, 0.5f / b->scale);
    int blocks = (int)larger(length / 22, 1);
    float block = length / (float)blocks;
    for (int i = 0; i < blocks; i++) {
        float offset = (float)(2 * i + 1) * block - length;
        brush_box(b, vec_add(at, upright ? vec(0, offset) : vec(offset, 0)),
                  upright ? vec(half.x - 1.5f * rim, block - rim)
                          : vec(block - rim, half.y - 1.5f * rim),
                  color_mixed(TIMBER, STRAW, 0.45f * brush_scatter(i + (int)length)));
    }
}

static void draw_bumper(const brush *b, const thing_def *def, ta_vec2 at, float glow) {
    ta_vec2 from = vec_sub(at, def->half), to = vec_add(at, def->half);
    const color inks[] = {darker(PINK, 0.35f), color_mixed(PINK, WHITE, glow), 0xffc4e1ffu};
    const float radii[] = {def->radius, def->radius - 2.5f, def->radius * 0.25f};
    for (int i = 0; i < 3; i++) {
        if (def->half.x == 0 && def->half.y == 0)
            brush_disc(b, at, radii[i], inks[i]);
        else
            brush_line(b, from, to, 2 * radii[i], inks[i]);
    }
}

/* The rings' long axis is the collider, so an arrow's mark lies in the ring that it scored. */
static void draw_board(const brush *b, const thing_def *def, ta_vec2 at, float glow) {
    const float width = 0.42f;
    brush_line(b, vec(at.x + 14, at.y + 20), vec(at.x + 48, 0), 5, BARK);
    brush_line(b, vec(at.x + 8, at.y), vec(at.x - 14, 0), 5, TIMBER);
    brush_line(b, vec(at.x - 8, 22), vec(at.x + 39, 26), 3.5f, BARK);
    brush_oval(b, vec(at.x + 8, at.y - 2), def->half, width, darker(STRAW, 0.25f));
    brush_oval(b, vec(at.x + 4, at.y - 1), def->half, width, STRAW);
    for (int ring = BOARD_RINGS; ring > 0; ring--)
        brush_oval(b, at, vec_scale(def->half, (float)ring / BOARD_RINGS), width,
                   color_mixed(ring_colors[ring - 1], WHITE, glow / 2));
}

static void draw_disc(const brush *b, ta_vec2 at, float radius, float glow) {
    static const color inks[] = {INK, CREAM, RED, CREAM, RED};
    static const float shares[] = {1, 0.92f, 0.72f, 0.48f, 0.26f};
    for (int i = 0; i < 5; i++)
        brush_disc(b, at, radius * shares[i], color_mixed(inks[i], GOLD, glow));
}

static void draw_shield(const brush *b, ta_vec2 at, float radius, color ink, float glow) {
    brush_disc(b, at, radius, BARK);
    brush_disc(b, at, radius * 0.91f, color_mixed(ink, WHITE, glow));
    brush_disc(b, at, radius * 0.62f, CREAM);
    brush_star(b, at, radius * 0.55f, 0, ink);
    for (int i = 0; i < 8; i++)
        brush_disc(b, vec_add(at, ta_polar(radius * 0.77f, 22.5f + 45.0f * i)), 2.2f, GOLD);
}

static void draw_apple(const brush *b, ta_vec2 at, float radius) {
    ta_vec2 top = vec(at.x, at.y + radius * 0.7f);
    brush_disc(b, at, radius, darker(RED, 0.2f));
    brush_disc(b, vec(at.x - 1, at.y + 1), radius - 1.6f, RED);
    brush_oval(b, vec_along(at, vec(-0.45f, 0.3f), radius), vec(1.5f, 3.5f), 0.5f, 0xffffff99u);
    brush_line(b, top, vec_add(top, vec(1.5f, 8)), 1.8f, BARK);
    brush_oval(b, vec_add(top, vec(7, 7)), vec(5, 2), 0.45f, GREEN);
}

static void draw_balloon(const brush *b, ta_vec2 at, float radius, int index) {
    color ink = props_color(THING_BALLOON, index);
    ta_vec2 knot = vec(at.x, at.y - radius), string[7];
    for (int i = 0; i < 7; i++) {
        float share = (float)i / 6;
        float swing = 4 * brush_wave(share - b->seconds * 0.6f + 0.3f * index);
        string[i] = vec(knot.x + share * (swing + share * b->wind / 5), knot.y - 44 * share);
    }
    brush_curve(b, string, 7, 1, color_faded(INK, 0.45f));
    brush_polygon(b,
                  (ta_vec2[]){{at.x, knot.y + 3}, {at.x - 5, knot.y - 6}, {at.x + 5, knot.y - 6}},
                  3, darker(ink, 0.2f));
    brush_disc(b, at, radius, darker(ink, 0.15f));
    brush_disc(b, vec(at.x - 1.5f, at.y + 1.8f), radius - 2.6f, ink);
    brush_oval(b, vec_along(at, vec(-0.42f, 0.42f), radius), vec(4.5f, 5.5f), 0.5f, 0xffffffaau);
}

static void draw_star(const brush *b, ta_vec2 at, float radius, int index) {
    float degrees = 8 * brush_wave(b->seconds * 0.4f + 0.3f * index);
    brush_disc(b, at, radius, color_faded(WHITE, 0.5f));
    brush_star(b, at, radius * 0.92f, degrees, AMBER);
    brush_star(b, at, radius * 0.74f, degrees, GOLD);
}

void props_route(const brush *b, const thing_def *def) {
    if (def->sway.seconds == 0 || def->kind == THING_BALLOON) return;
    ta_vec2 route[SWAY_POINTS + 1];
    thing_route(def, route);
    route[SWAY_POINTS] = route[0];
    brush_curve(b, route, SWAY_POINTS + 1, 4, color_faded(INK, 0.16f));
}

void props_draw(const brush *b, const thing_def *def, int index, ta_vec2 at, float glow) {
    switch (def->kind) {
    case THING_GROUND: break;
    case THING_HILL: draw_hill(b, def); break;
    case THING_WALL:
    case THING_POST: draw_wall(b, at, def->half); break;
    case THING_BUMPER: draw_bumper(b, def, at, glow); break;
    case THING_BOARD: draw_board(b, def, at, glow); break;
    case THING_DISC: draw_disc(b, at, def->radius, glow); break;
    case THING_SHIELD: draw_shield(b, at, def->radius, props_color(def->kind, index), glow); break;
    case THING_APPLE: draw_apple(b, at, def->radius); break;
    case THING_BALLOON: draw_balloon(b, at, def->radius, index); break;
    case THING_STAR: draw_star(b, at, def->radius, index); break;
    }
}

void props_ghost(const brush *b, const thing_def *def, ta_vec2 at, color ink) {
    enum { END_POINTS = 13 };
    ta_vec2 half = def->half, points[2 * END_POINTS];
    int count = 2 * END_POINTS;
    if (def->kind == THING_WALL) {
        const ta_vec2 corners[] = {half, {-half.x, half.y}, {-half.x, -half.y}, {half.x, -half.y}};
        for (count = 0; count < 4; count++) points[count] = corners[count];
    } else {
        for (int i = 0; i < END_POINTS; i++) {
            float degrees = ta_angle_of(half) - 90 + 180.0f * i / (END_POINTS - 1);
            points[i] = vec_add(half, ta_polar(def->radius, degrees));
            points[END_POINTS + i] = vec_scale(points[i], -1);
        }
    }
    for (int i = 0; i < count; i++) points[i] = brush_pixel(b, vec_add(at, points[i]));
    b->surface->stroke(b->surface, points, count, true, &(pen){ink, 1.5f, 4});
}
