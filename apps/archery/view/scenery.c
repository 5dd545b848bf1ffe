#include "archery/view/scenery.h"

#include <math.h>

enum { RIDGE_POINTS = 80, CLOUDS = 5, STREAKS = 9, MOST_TUFTS = 72, TUFT_POINTS = 7 };
enum { SKY_BANDS = 56, FLAG_POINTS = 9 };

static const daylight daylights[] = {
    {0x6fc0eeff,
     0xf6fdecff,
     0xfffbe6ff,
     {0xaed6eaff, 0xb0d4bfff, 0x9bc79bff},
     0x58a04eff,
     0x24573bff,
     {0.7f, 0.68f}},
    {0x5db4f0ff,
     0xe4f6fcff,
     0xffffffff,
     {0xb4d9efff, 0xb3dec8ff, 0xa5d596ff},
     0x5ca846ff,
     0x235c37ff,
     {0.14f, 0.74f}},
    {0x9aa6e6ff,
     0xffe6d6ff,
     0xfff6e8ff,
     {0xdcc8e0ff, 0xc4bddeff, 0xa9b8cfff},
     0x4d9470ff,
     0x214a4dff,
     {0.08f, 0.6f}},
    {0xf29d7cff,
     0xffefc2ff,
     0xfffbe0ff,
     {0xf3c9a4ff, 0xe5b995ff, 0xcfb488ff},
     0x7c9a3eff,
     0x38502eff,
     {0.74f, 0.5f}},
};

const daylight *scenery_daylight(int index) {
    return &daylights[(size_t)index % (sizeof daylights / sizeof daylights[0])];
}

static float ground_pixel(const brush *b) { return brush_pixel(b, vec(0, 0)).y; }

/* Far things grow less than near ones as the camera closes in. */
static float backdrop_scale(const brush *b) { return 0.48f + 0.3f * b->scale; }

static float fraction_of(float value) { return value - floorf(value); }

/* A place in the sky, by shares of its width and height. Across, it wraps round out of sight. */
static ta_vec2 sky_place(const brush *b, float across, float up, float margin) {
    return vec(lerp(b->window.min.x - margin, b->window.max.x + margin, fraction_of(across)),
               lerp(ground_pixel(b), b->window.min.y, up));
}

/* Where there is no graphics processor, a gradient over the whole sky takes a quarter of the frame.
 * Bands of a few pixels look the same. */
static void draw_sky(const brush *b) {
    float height = larger(ground_pixel(b) - b->window.min.y, 1);
    float step = larger(ceilf(height / SKY_BANDS), 6);
    rect band = b->window;
    for (int i = 0; i < SKY_BANDS && band.min.y < b->window.max.y; i++) {
        band.max.y = band.min.y + step + 1;
        float share = smaller(step * (float)i / height, 1);
        draw_rect(b->surface, band, color_mixed(b->light->zenith, b->light->horizon, share));
        band.min.y += step;
    }
}

static void draw_sun(const brush *b) {
    ta_vec2 center = sky_place(b, b->light->sun_place.x, b->light->sun_place.y, 0);
    float radius = 38 * backdrop_scale(b);
    b->surface->fill_circle(b->surface, center, radius * 1.55f, color_faded(b->light->sun, 0.25f));
    b->surface->fill_circle(b->surface, center, radius, b->light->sun);
}

/* One outline over a row of domes, so that the overlaps do not show through. */
static void draw_cloud(const brush *b, ta_vec2 base, float size) {
    static const struct {
        float x, radius, from, to;
    } domes[] = {{-1.35f, 0.6f, 180, 75},
                 {-0.35f, 1.02f, 145, 40},
                 {0.75f, 0.74f, 116, 28},
                 {1.6f, 0.4f, 118, 0}};
    enum { DOMES = 4, STEPS = 7 };
    ta_vec2 points[DOMES * STEPS];
    for (int i = 0; i < DOMES * STEPS; i++) {
        int dome = i / STEPS;
        ta_vec2 rim = ta_polar(domes[dome].radius, lerp(domes[dome].from, domes[dome].to,
                                                        (float)(i % STEPS) / (STEPS - 1)));
        points[i] = vec_along(base, vec(domes[dome].x + rim.x, -rim.y), size);
    }
    draw_polygon(b->surface, points, DOMES * STEPS, color_faded(WHITE, 0.55f));
}

static void draw_clouds(const brush *b) {
    float width = larger(rect_width(b->window), 700);
    for (int i = 0; i < CLOUDS; i++) {
        float size = lerp(22, 42, brush_scatter(i + 40)) * backdrop_scale(b);
        float across = (float)i / CLOUDS + 0.1f + b->drift * size * 0.004f / width;
        float margin = 90 + (width - rect_width(b->window)) / 2;
        draw_cloud(b, sky_place(b, across, 0.5f + 0.36f * fraction_of(0.3f + i * 0.618f), margin),
                   size);
    }
}

static void draw_streaks(const brush *b) {
    if (b->wind == 0 || b->calm) return;
    float length = b->wind * 0.35f * backdrop_scale(b);
    for (int i = 0; i < STREAKS; i++) {
        float across = brush_scatter(i) + b->drift * lerp(1, 1.6f, brush_scatter(i + 9)) / 1500;
        ta_vec2 at = sky_place(b, across, 0.1f + 0.08f * i, 60);
        float shimmer = 0.35f + 0.3f * brush_wave(b->seconds * 0.3f + brush_scatter(i + 20));
        draw_line(b->surface, at, vec(at.x - length, at.y),
                  solid_pen(color_faded(WHITE, shimmer), 1.5f));
    }
}

static float ridge_height(int layer, float x) {
    static const float heights[] = {175, 105, 52}, swells[] = {48, 30, 17};
    float turns = x / (820 - 130.0f * layer) + 0.37f * layer;
    return heights[layer] + swells[layer] * (brush_wave(turns) + 0.45f * brush_wave(turns * 2.3f));
}

static void draw_pine(const brush *b, ta_vec2 foot, float height, color ink) {
    static const ta_vec2 outline[] = {{-0.3f, 0.1f},   {-0.12f, -0.42f}, {-0.21f, -0.42f}, {0, -1},
                                      {0.21f, -0.42f}, {0.12f, -0.42f},  {0.3f, 0.1f}};
    ta_vec2 points[7];
    for (int i = 0; i < 7; i++) points[i] = vec_along(foot, outline[i], height);
    draw_polygon(b->surface, points, 7, ink);
}

static void draw_ridge(const brush *b, int layer) {
    float scale = backdrop_scale(b), ground = ground_pixel(b), middle = rect_center(b->window).x;
    float slide = rect_center(brush_seen(b)).x * (0.08f + 0.12f * layer);
    float reach = rect_width(b->window) / 2 / scale;
    color ink = b->light->hills[layer];

    enum { PINE_SPACING = 34 };
    int first = (int)floorf((slide - reach) / PINE_SPACING) - 1;
    for (int i = first; layer > 0 && i * PINE_SPACING < slide + reach + PINE_SPACING; i++) {
        if (brush_wave(i * 0.07f + layer * 0.4f) < 0.2f + brush_scatter(i)) continue;
        float x = (float)i * PINE_SPACING;
        draw_pine(b, vec(middle + (x - slide) * scale, ground - ridge_height(layer, x) * scale),
                  lerp(16, 26, brush_scatter(i + 7)) * (0.6f + 0.5f * layer) * scale,
                  color_mixed(ink, b->light->soil, 0.12f));
    }

    ta_vec2 points[RIDGE_POINTS + 2];
    for (int i = 0; i < RIDGE_POINTS; i++) {
        float x = lerp(-reach, reach, (float)i / (RIDGE_POINTS - 1));
        points[i] = vec(middle + x * scale, ground - ridge_height(layer, x + slide) * scale);
    }
    points[RIDGE_POINTS] = vec(b->window.max.x, ground + 1);
    points[RIDGE_POINTS + 1] = vec(b->window.min.x, ground + 1);
    draw_polygon(b->surface, points, RIDGE_POINTS + 2, ink);
}

void scenery_backdrop(const brush *b, bool close_up) {
    draw_sky(b);
    if (close_up) return;
    draw_sun(b);
    draw_clouds(b);
    for (int layer = 0; layer < 3; layer++) draw_ridge(b, layer);
    draw_streaks(b);
}

static void draw_grass(const brush *b, rect seen) {
    /* Tufts keep their places as the camera pulls back; every other one drops out. */
    int stride = 1, count = 0;
    while (rect_width(seen) > 16.0f * (float)(stride * (MOST_TUFTS - 2))) stride *= 2;
    ta_vec2 points[MOST_TUFTS * TUFT_POINTS];
    float size = larger(b->scale, 0.55f);
    int first = (int)floorf(seen.min.x / 16 / (float)stride) * stride;
    for (int i = first; i < first + MOST_TUFTS * stride && i * 16.0f < seen.max.x; i += stride) {
        ta_vec2 root = brush_pixel(b, vec((i + brush_scatter(i)) * 16, 0));
        root.y += 1;
        float height = lerp(6, 14, brush_scatter(i + 99)) * size;
        float gust = brush_wave(b->seconds * 0.8f - (float)i * copysignf(0.03f, b->wind));
        float lean = b->wind / 150 * (1 + 0.3f * gust) + 0.05f * gust;
        for (int blade = -1; blade <= 1; blade++) {
            float tall = blade == 0 ? height : height * 0.65f;
            points[count++] = vec(root.x + (blade * 2.6f - 1.3f) * size, root.y);
            points[count++] = vec(root.x + blade * 4.5f * size + lean * tall, root.y - tall);
        }
        points[count++] = vec(root.x + 3.9f * size, root.y);
    }
    draw_polygon(b->surface, points, count, b->light->grass);
}

static void draw_marks(const brush *b, rect seen) {
    int numbered = 100;
    while ((float)numbered * b->scale < 42) numbered *= 2;
    int step = numbered > 200 ? numbered / 4 : 50;
    if (b->scale > 0.75f) step = b->scale > 1.3f ? 10 : 25;
    int first = seen.min.x > 0 ? (int)seen.min.x / step * step : 0;
    for (int x = first; (float)x < seen.max.x; x += step) {
        ta_vec2 at = brush_pixel(b, vec((float)x, 0));
        float length = x % 50 == 0 ? 7 : 4;
        if (x % 100 == 0) length = 10;
        draw_rect(b->surface, rect_of(at.x - 0.6f, at.y + 2, at.x + 0.6f, at.y + 2 + length),
                  color_faded(CREAM, x % 50 == 0 ? 0.9f : 0.45f));
        if (x % numbered == 0)
            brush_number(b, vec(at.x, at.y + 21), (float)x,
                         (font){.ink = CREAM, .size = 11, .align = ALIGN_CENTER, .bold = true});
    }
}

void scenery_ground(const brush *b) {
    rect seen = brush_seen(b), turf = b->window;
    turf.min.y = ground_pixel(b);
    if (turf.min.y > turf.max.y + 14 * b->scale) return;
    draw_rect(b->surface, turf, b->light->soil);
    turf.max.y = turf.min.y + 44;
    draw_gradient(b->surface, turf, b->light->grass, b->light->soil);
    draw_grass(b, seen);
    draw_marks(b, seen);
}

void scenery_flag(const brush *b, ta_vec2 foot, float height) {
    /* It is an instrument, so it keeps a size that can be read. */
    float size = larger(1, 0.42f / b->scale), strength = smaller(fabsf(b->wind) / 140, 1);
    float side = b->wind < 0 ? -1 : 1;
    ta_vec2 top = vec(foot.x, foot.y + height * size), hoist = vec(top.x, top.y - 13 * size);
    ta_vec2 points[2 * FLAG_POINTS], spine = hoist;
    for (int i = 0; i < FLAG_POINTS; i++) {
        float share = (float)i / (FLAG_POINTS - 1), width = 10 * size * (1 - share);
        float ripple = brush_wave(share * 1.3f - b->seconds * (0.5f + 1.6f * strength));
        points[i] = vec(spine.x, spine.y + width);
        points[2 * FLAG_POINTS - 1 - i] = vec(spine.x, spine.y - width);
        ta_vec2 step = ta_polar(6.2f * size, lerp(-68, -2, sqrtf(strength)) +
                                                 ripple * (4 + 20 * strength) * sqrtf(share));
        spine = vec(spine.x + step.x * side, spine.y + step.y);
    }
    brush_polygon(b, points, 2 * FLAG_POINTS, RED);
    brush_line(b, foot, top, 2.5f * size, CREAM);
    brush_disc(b, top, 3 * size, GOLD);
}
