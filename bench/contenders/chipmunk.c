/* Chipmunk2D's spatial indexes and shapes, used directly. That skips the space's locking and
 * filters, and the point query that cpShapeSegmentQuery() makes before each cast. */
#include "ray_loop.h"

#include "measure.h"

#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_structs.h>
#include <stdlib.h>

/* One per tuning: the cell size of a spatial hash, or 0 for a bounding-box tree. */
static const double CELL_SIZES[] = {0, 16, 32, 64, 128, 512};

/* Boxes have an index of their own, so that it is not rebuilt when the circles move. */
typedef struct indexes {
    cpSpatialIndex *circles, *boxes;
    cpShape **shapes; /* The circles, then the boxes. */
    int circle_count, box_count;
} indexes;

static cpBB bounds_of(void *shape) { return ((cpShape *)shape)->bb; }

static cpVect velocity_of(void *shape) { return ((cpShape *)shape)->surfaceV; }

static cpSpatialIndex *new_index(double cell_size, int buckets) {
    if (cell_size > 0) return cpSpaceHashNew(cell_size, buckets, bounds_of, NULL);
    return cpBBTreeNew(bounds_of, NULL);
}

static void insert_circle(indexes *index, int which, circle c) {
    cpShape *shape = index->shapes[which] = cpCircleShapeNew(NULL, c.radius, cpvzero);
    shape->surfaceV = cpv(c.vx, c.vy);
    cpShapeUpdate(shape, cpTransformTranslate(cpv(c.x, c.y)));
    cpSpatialIndexInsert(index->circles, shape, which);
}

static int tunings(const workload *work) {
    (void)work;
    return sizeof CELL_SIZES / sizeof *CELL_SIZES;
}

static void *open_index(const bench_scene *scene, int tuning) {
    const int many_buckets = 1 << 18;
    double cell_size = CELL_SIZES[tuning];
    bool moving = scene->work.motion != MOTION_STILL;
    indexes *index = allocate(1, sizeof *index);
    index->circle_count = scene->work.circles;
    index->box_count = scene->box_count;
    index->shapes = allocate(index->circle_count + index->box_count, sizeof(cpShape *));
    /* More buckets make casts faster and rebuilding slower. */
    index->circles = new_index(cell_size, moving ? 10 * index->circle_count : many_buckets);
    index->boxes = new_index(cell_size, many_buckets);
    if (cell_size == 0 && moving) cpBBTreeSetVelocityFunc(index->circles, velocity_of);

    for (int i = 0; i < index->circle_count; i++) insert_circle(index, i, scene->circles[i]);
    for (int i = 0; i < index->box_count; i++) {
        box b = scene->boxes[i];
        cpShape *shape = cpBoxShapeNew2(NULL, cpBBNew(b.left, b.bottom, b.right, b.top), 0);
        cpShapeUpdate(shape, cpTransformIdentity);
        cpSpatialIndexInsert(index->boxes, shape, i);
        index->shapes[index->circle_count + i] = shape;
    }
    if (cell_size == 0) cpBBTreeOptimize(index->circles), cpBBTreeOptimize(index->boxes);
    return index;
}

static void move_circles(void *context, const circle *circles) {
    indexes *index = context;
    for (int i = 0; i < index->circle_count; i++) {
        index->shapes[i]->surfaceV = cpv(circles[i].vx, circles[i].vy);
        cpShapeUpdate(index->shapes[i], cpTransformTranslate(cpv(circles[i].x, circles[i].y)));
    }
    cpSpatialIndexReindex(index->circles);
}

static void replace_circle(void *context, int which, circle replacement) {
    indexes *index = context;
    cpSpatialIndexRemove(index->circles, index->shapes[which], which);
    cpShapeFree(index->shapes[which]);
    insert_circle(index, which, replacement);
}

typedef struct ray_query {
    cpVect from, to;
    cpSegmentQueryInfo nearest;
} ray_query;

static cpFloat cast_at_shape(void *context, void *candidate, void *unused) {
    (void)unused;
    ray_query *ray = context;
    const cpShape *shape = candidate;
    cpSegmentQueryInfo info = {.alpha = 1};
    shape->klass->segmentQuery(shape, ray->from, ray->to, 0, &info);
    if (info.shape && info.alpha <= ray->nearest.alpha) ray->nearest = info;
    return ray->nearest.alpha;
}

static void cast_through(cpSpatialIndex *index, ray_query *ray) {
    cpSpatialIndexSegmentQuery(index, ray, ray->from, ray->to, ray->nearest.alpha, cast_at_shape,
                               NULL);
}

static bool cast(void *context, float x, float y, float dx, float dy, ray_hit *hit) {
    const indexes *index = context;
    ray_query path = {cpv(x, y), cpv(x + dx, y + dy), {.alpha = 1}};
    if (index->circle_count > 0) cast_through(index->circles, &path);
    if (index->box_count > 0) cast_through(index->boxes, &path);
    *hit = (ray_hit){path.nearest.alpha, path.nearest.normal.x, path.nearest.normal.y};
    return path.nearest.shape != NULL;
}

static void close_index(void *context) {
    indexes *index = context;
    cpSpatialIndexFree(index->circles);
    cpSpatialIndexFree(index->boxes);
    for (int i = 0; i < index->circle_count + index->box_count; i++) cpShapeFree(index->shapes[i]);
    free(index->shapes);
    free(index);
}

const ray_caster chipmunk_caster = {tunings,        open_index, move_circles,
                                    replace_circle, cast,       close_index};
