/* The rival to beat: a tuned, special-purpose loop, built for this very processor.
 *
 * It knows one model, one shape and the size of its field, and treats moving circles as frozen
 * within a tick. Circles are padded in the grid, so that a short step needs only the cell of its
 * midpoint. The arrays are static because the compiler then knows that they do not overlap. */
#include "contender.h"

#include <math.h>
#include <string.h>

#define MISS 2.0f
enum {
    MAX_SHOTS = 1000000,
    MAX_CIRCLES = 10000,
    MAX_CELLS = 2048 * 2048,
    MAX_ENTRIES = 1 << 20,
    BLOCK = 512
};

typedef struct entry {
    float x, y, radius2;
} entry;

typedef struct hit {
    int shot;
    float fraction, x, y, vx, vy;
} hit;

static const bench_scene *flown;
static workload work;
static circle circles[MAX_CIRCLES];
static launch launches[LAUNCHES];
static _Alignas(64) float px[MAX_SHOTS], py[MAX_SHOTS], vx[MAX_SHOTS], vy[MAX_SHOTS];
hit tuned_grid_hits[MAX_SHOTS]; /* External, so that the compiler must write it. */

static entry entries[MAX_ENTRIES];
static int cell_start[MAX_CELLS + 1], side;
static uint8_t occupied[MAX_CELLS];
static float cells_per_px;

static inline int clamp(int i, int count) {
    i = i < 0 ? 0 : i;
    return i >= count ? count - 1 : i;
}

static inline int cell_of(float v) { return clamp((int)(v * cells_per_px), side); }

static inline bool outside(float x, float y, float field) {
    return (x < 0) | (x > field) | (y < 0) | (y > field);
}

static void build_grid(void) {
    static short spans[MAX_CIRCLES][4];
    int cells = side * side, total = 0;
    memset(cell_start, 0, (cells + 1) * sizeof *cell_start);
    for (int i = 0; i < work.circles; i++) {
        circle c = circles[i];
        float reach = c.radius + work.grid_pad;
        short *s = spans[i];
        s[0] = cell_of(c.x - reach), s[1] = cell_of(c.x + reach);
        s[2] = cell_of(c.y - reach), s[3] = cell_of(c.y + reach);
        for (int y = s[2]; y <= s[3]; y++)
            for (int x = s[0]; x <= s[1]; x++) cell_start[y * side + x]++;
    }
    for (int i = 0; i < cells; i++) {
        occupied[i] = cell_start[i] != 0;
        cell_start[i] = total += cell_start[i];
    }
    cell_start[cells] = total;
    for (int i = 0; i < work.circles; i++) {
        entry e = {circles[i].x, circles[i].y, circles[i].radius * circles[i].radius};
        for (int y = spans[i][2]; y <= spans[i][3]; y++)
            for (int x = spans[i][0]; x <= spans[i][1]; x++)
                entries[--cell_start[y * side + x]] = e;
    }
}

/* Sweeps the entries of cells `first` to `last`. */
static inline float sweep(int first, int last, float x, float y, float dx, float dy, float best) {
    float a = dx * dx + dy * dy;
    const entry *end = entries + cell_start[last + 1];
    for (const entry *e = entries + cell_start[first]; e < end; e++) {
        float ox = x - e->x, oy = y - e->y;
        float b = ox * dx + oy * dy, c = ox * ox + oy * oy - e->radius2, disc = b * b - a * c;
        bool reaches = (a + 2 * b + c <= 0) | (-b <= a);
        if (__builtin_expect((disc >= 0) & (b <= 0) & (c >= 0) & reaches, 0)) {
            float fraction = (-b - sqrtf(disc)) / a;
            best = fraction < best ? fraction : best;
        }
    }
    return best;
}

/* For steps longer than the padding covers. */
static inline float sweep_all_cells(float x, float y, float dx, float dy) {
    int x0 = cell_of(dx < 0 ? x + dx : x), x1 = cell_of(dx < 0 ? x : x + dx);
    int y1 = cell_of(dy < 0 ? y : y + dy);
    float best = MISS;
    for (int row = cell_of(dy < 0 ? y + dy : y); row <= y1; row++)
        best = sweep(row * side + x0, row * side + x1, x, y, dx, dy, best);
    return best;
}

static inline void relaunch(int shot, int tick) {
    launch l = next_launch(launches, shot, tick);
    px[shot] = l.x, py[shot] = l.y, vx[shot] = l.vx, vy[shot] = l.vy;
}

static int step(int tick) {
    const float keep = (float)pow(RETENTION, DT), scale = cells_per_px;
    const float longest = 2 * work.grid_pad, field = work.field;
    const int columns = side, shots = work.shots;
    int hit_count = 0;
    for (int first = 0; first < shots; first += BLOCK) {
        int count = shots - first < BLOCK ? shots - first : BLOCK;
        int cell[BLOCK], unusual[BLOCK], near[BLOCK], near_count = 0;
        float old_x[BLOCK], old_y[BLOCK];
        for (int j = 0; j < count; j++) {
            int i = first + j;
            float u = (vx[i] + WIND * DT) * keep, v = (vy[i] - GRAVITY * DT) * keep;
            float x = px[i], y = py[i], dx = u * DT, dy = v * DT;
            old_x[j] = x, old_y[j] = y, vx[i] = u, vy[i] = v, px[i] = x + dx, py[i] = y + dy;
            cell[j] = clamp((int)((y + dy / 2) * scale), columns) * columns +
                      clamp((int)((x + dx / 2) * scale), columns);
            unusual[j] =
                (fabsf(dx) > longest) | (fabsf(dy) > longest) | outside(x + dx, y + dy, field);
        }
        for (int j = 0; j < count; j++) {
            near[near_count] = j;
            near_count += occupied[cell[j]] | unusual[j];
        }
        for (int k = 0; k < near_count; k++) {
            // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): flags are only 0 or 1
            int j = near[k], i = first + j;
            float x = old_x[j], y = old_y[j], dx = vx[i] * DT, dy = vy[i] * DT;
            float f = unusual[j] ? sweep_all_cells(x, y, dx, dy)
                                 : sweep(cell[j], cell[j], x, y, dx, dy, MISS);
            if (f <= 1) {
                tuned_grid_hits[hit_count++] = (hit){i, f, x + f * dx, y + f * dy, vx[i], vy[i]};
                relaunch(i, tick);
            } else if (unusual[j] && outside(px[i], py[i], field)) {
                relaunch(i, tick);
            }
        }
    }
    return hit_count;
}

static void *open_flight(const bench_scene *scene, const void *setup) {
    (void)setup;
    flown = scene;
    work = scene->work;
    memcpy(circles, scene->circles, work.circles * sizeof *circles);
    memcpy(launches, scene->launches, sizeof launches);
    side = (int)ceilf(work.field / work.grid_cell), cells_per_px = 1 / work.grid_cell;
    build_grid();
    for (int i = 0; i < work.shots; i++) relaunch(i, -1);
    return NULL;
}

static int tick_flight(void *flight, int tick) {
    (void)flight;
    for (int i = 0; i < work.churn; i++) {
        circle replacement;
        int index = replaced_circle(flown, tick, i, &replacement);
        circles[index] = replacement;
    }
    if (work.motion != MOTION_STILL)
        for (int i = 0; i < work.circles; i++) move_circle(&circles[i], work.field);
    if (work.motion != MOTION_STILL || work.churn > 0) build_grid();
    return step(tick);
}

static void close_flight(void *flight) { (void)flight; }

bool tuned_grid_can_fly(const workload *wanted) {
    return wanted->response == RESPONSE_STOP && wanted->layout != LAYOUT_TILES &&
           wanted->kinds == 1 && !wanted->ballistic;
}

const contender tuned_grid = {open_flight, tick_flight, close_flight};
