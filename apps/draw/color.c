#include "draw/color.h"

#include "draw/geometry.h"

const theme light_theme = {
    .background = 0xffffffff,
    .ink = 0x1b2430ff,
    .muted_ink = 0x566170ff,
    .grid = 0xeceef1ff,
    .axis = 0x8a94a1ff,
    .solid = 0xdcdfe4ff,
    .launch = 0xffc91fff,
    .series = {0x332288ff, 0x2f6fe4ff, 0x1f9fb8ff, 0x0b6b55ff, 0x6f9a1dff, 0xc77c02ff, 0xb93a0eff,
               0xe0609aff, 0x7d1a4dff},
};

const theme dark_theme = {
    .background = 0x151b24ff,
    .ink = 0xe8ecf1ff,
    .muted_ink = 0xa3aebcff,
    .grid = 0x212a36ff,
    .axis = 0x687586ff,
    .solid = 0x2e3948ff,
    .launch = 0xffd43bff,
    .series = {0x8f7df5ff, 0x5aa9ffff, 0xa5ecf5ff, 0x2fb596ff, 0xb9e07aff, 0xf0a73aff, 0xe8623dff,
               0xffb3cfff, 0xd0569aff},
};

color theme_distinct(const theme *colors, int index) {
    static const int order[THEME_SERIES] = {1, 6, 3, 5, 8, 2, 7, 4, 0};
    return colors->series[order[(unsigned)index % THEME_SERIES]];
}

color color_mixed(color from, color to, float share) {
    color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float low = (float)((from >> shift) & 0xff), high = (float)((to >> shift) & 0xff);
        float rounded = lerp(low, high, clamp(share, 0, 1)) + 0.5f;
        mixed |= (color)rounded << shift;
    }
    return mixed;
}

color color_faded(color ink, float opacity) { return color_mixed(ink & ~0xffu, ink, opacity); }
