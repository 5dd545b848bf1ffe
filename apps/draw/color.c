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
    .launch_rim = 0x8c6d10ff,
    .series = {0x3b1799ff, 0x5261ddff, 0x059fd0ff, 0x096449ff, 0x789d69ff, 0xdf7100ff, 0xaf0e03ff,
               0xa25e8cff, 0x6d0055ff},
};

const theme dark_theme = {
    .background = 0x151b24ff,
    .ink = 0xe8ecf1ff,
    .muted_ink = 0xa3aebcff,
    .grid = 0x212a36ff,
    .axis = 0x687586ff,
    .solid = 0x2e3948ff,
    .launch = 0xffd43bff,
    .launch_rim = 0x151b24ff,
    .series = {0x5b62e1ff, 0x3ab9ffff, 0x7dfbfbff, 0x0ba674ff, 0xc6f566ff, 0xe0b02cff, 0xcb3a06ff,
               0xff70b9ff, 0xa64f97ff},
};

color theme_distinct(const theme *colors, int index) {
    static const int order[THEME_SERIES] = {1, 5, 3, 7, 2, 6, 4, 8, 0};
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
