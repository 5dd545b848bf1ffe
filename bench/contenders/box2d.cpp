// Box2D's dynamic tree and shapes, used directly. That skips the world's bodies, fixtures and
// virtual callbacks, and lets the compiler inline the tree's traversal for this processor.
#include <algorithm>
#include <box2d/box2d.h>
#include <numeric>
#include <vector>

extern "C" {
#include "ray_loop.h"
}

namespace {

// A moving circle's box reaches this far ahead, so that the tree seldom changes. One per tuning.
constexpr float LOOKAHEAD_SECONDS[] = {0.1f, 0.25f, 0.5f, 1};
// Rebuilding gives the best tree, but takes cubic time: minutes for ten times as many.
constexpr int MOST_TO_REBUILD = 1000;

class Index {
  public:
    Index(const bench_scene &scene, int tuning)
        : lookahead(LOOKAHEAD_SECONDS[tuning]), circles(scene.work.circles),
          proxies(scene.work.circles), boxes(scene.box_count) {
        for (int i = 0; i < scene.box_count; i++) {
            box b = scene.boxes[i];
            b2AABB bounds = {{b.left, b.bottom}, {b.right, b.top}};
            b2Vec2 half = bounds.GetExtents();
            boxes[i].SetAsBox(half.x, half.y, bounds.GetCenter(), 0);
            tree.CreateProxy(bounds, &boxes[i]);
        }
        // Inserting from left to right makes casts up to twice as fast as a random order does.
        std::vector<int> order(circles.size());
        std::iota(order.begin(), order.end(), 0);
        std::sort(order.begin(), order.end(),
                  [&](int a, int b) { return scene.circles[a].x < scene.circles[b].x; });
        for (int i : order) insert(i, scene.circles[i]);
        if (scene.work.circles + scene.box_count <= MOST_TO_REBUILD) tree.RebuildBottomUp();
    }

    void move(const circle *moved) {
        for (size_t i = 0; i < circles.size(); i++) {
            circles[i].m_p.Set(moved[i].x, moved[i].y);
            if (!tree.GetFatAABB(proxies[i]).Contains(bounds_after(moved[i], 0)))
                replace(static_cast<int>(i), moved[i]);
        }
    }

    void replace(int which, circle replacement) {
        tree.DestroyProxy(proxies[which]);
        insert(which, replacement);
    }

    bool cast(b2Vec2 from, b2Vec2 step, ray_hit *hit) {
        b2RayCastInput ray = {from, from + step, 1};
        if (ray.p1 == ray.p2) return false;
        nearest = hit;
        found = false;
        tree.RayCast(this, ray);
        return found;
    }

    // The tree calls this for each candidate, and clips the ray to the fraction returned.
    float RayCastCallback(const b2RayCastInput &ray, int32 proxy) {
        b2RayCastOutput output;
        const auto *shape = static_cast<const b2Shape *>(tree.GetUserData(proxy));
        if (!shape->RayCast(&output, ray, identity, 0)) return ray.maxFraction;
        *nearest = {output.fraction, output.normal.x, output.normal.y};
        found = true;
        return output.fraction;
    }

  private:
    static b2AABB bounds_after(circle c, float seconds) {
        b2Vec2 center(c.x + c.vx * seconds, c.y + c.vy * seconds), reach(c.radius, c.radius);
        return {center - reach, center + reach};
    }

    void insert(int which, circle c) {
        circles[which].m_p.Set(c.x, c.y);
        circles[which].m_radius = c.radius;
        b2AABB swept;
        swept.Combine(bounds_after(c, 0), bounds_after(c, lookahead));
        proxies[which] = tree.CreateProxy(swept, &circles[which]);
    }

    const b2Transform identity{{0, 0}, b2Rot(0)};
    float lookahead;
    b2DynamicTree tree;
    std::vector<b2CircleShape> circles;
    std::vector<int32> proxies;
    std::vector<b2PolygonShape> boxes;
    ray_hit *nearest = nullptr;
    bool found = false;
};

int tunings(const workload *work) {
    return work->motion == MOTION_STILL ? 1 : std::size(LOOKAHEAD_SECONDS);
}

void *open_index(const bench_scene *scene, int tuning) { return new Index(*scene, tuning); }
void move_circles(void *index, const circle *circles) {
    static_cast<Index *>(index)->move(circles);
}
void close_index(void *index) { delete static_cast<Index *>(index); }

void replace_circle(void *index, int which, circle replacement) {
    static_cast<Index *>(index)->replace(which, replacement);
}

bool cast(void *index, float x, float y, float dx, float dy, ray_hit *hit) {
    return static_cast<Index *>(index)->cast({x, y}, {dx, dy}, hit);
}

} // namespace

const ray_caster box2d_caster = {tunings,        open_index, move_circles,
                                 replace_circle, cast,       close_index};
