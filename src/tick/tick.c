/* The world's tick: share the blocks among tasks, gather their events, and move the colliders on.
 */
#include "math/float_mode.h"
#include "tick/block.h"

/* Fewer shots than this are not worth waking a thread for. */
enum { SHOTS_PER_TASK = 8192 };

typedef struct tick_job {
    ta_world *world;
    int tasks;
} tick_job;

static void run_task(void *context, int index) {
    const tick_job *job = context;
    ta_world *world = job->world;
    const shot_pool *pool = &world->state.shots;
    tick_work work;
    scene_start(&work.view, world);
    work.out = &world->outputs[index];
    work.sifted.overreaching = 0;
    work.out->out_of_memory = false;
    work.blocks = pool->blocks.items;
    work.colliders = world->state.colliders.slots.items;
    work.rules = NULL;
    work.awake.count = 0;
    work.sifted.tick = world->state.tick;
    work.sifted.cells = &world->index.cells;
    int end = (int)((int64_t)pool->blocks.count * (index + 1) / job->tasks);
    for (int number = (int)((int64_t)pool->blocks.count * index / job->tasks); number < end;
         number++) {
        const block *coming = pool->blocks.items[number + 1 < end ? number + 1 : number].shots;
        if (pool->blocks.items[number].count > 0) ta_tick_block(&work, number, coming);
    }
    ta_settle_woken(&work, &(int32_t){NO_SLOT});
    work.out->overreaching = work.sifted.overreaching;
}

static int count_tasks(const ta_world *world) {
    int tasks = world->tasks.run ? world->state.shots.count / SHOTS_PER_TASK : 1;
    return tasks < 1 ? 1 : tasks > MOST_TASKS ? MOST_TASKS : tasks;
}

/* Appends the other tasks' events to the first's. If memory runs out they stay where they are. */
static bool gather_events(ta_world *world) {
    event_list *all = &world->outputs[0].events;
    int64_t total = 0;
    for (int i = 0; i < world->ungathered_tasks; i++) total += world->outputs[i].events.count;
    if (!array_reserve(&world->allocator, all, total)) return false;
    for (int i = 1; i < world->ungathered_tasks && total > all->count; i++) {
        event_list *more = &world->outputs[i].events;
        ta_copy_items(all->items + all->count, more->items, more->count, sizeof *more->items);
        all->count += more->count;
        more->count = 0;
    }
    world->ungathered_tasks = 0;
    return true;
}

static void recount_shots(world_state *state) {
    state->shots.count = 0;
    for (int number = 0; number < state->shots.blocks.count; number++) {
        state->shots.count += state->shots.blocks.items[number].count;
        note_room(state, number);
    }
}

/* Never a null pointer, on which a caller's `items + count` would be undefined. */
static ta_events no_events(ta_status status) {
    static const ta_event NONE;
    return (ta_events){status, 0, &NONE};
}

ta_events ta_tick(ta_world *world) {
    if (!world) return no_events(TA_ERROR_NULL);
    if (!rounds_to_nearest()) return no_events(TA_ERROR_FLOAT_MODE);
    event_list *events = &world->outputs[0].events;
    if (world->ungathered_tasks == 0)
        events->count = 0;
    else if (!gather_events(world))
        return no_events(TA_ERROR_NO_MEMORY);

    tick_job job = {world, count_tasks(world)};
    if (job.tasks > 1)
        world->tasks.run(world->tasks.context, run_task, &job, job.tasks);
    else
        run_task(&job, 0);

    ta_status status = TA_OK;
    int overreaching = 0;
    for (int i = 0; i < job.tasks; i++) {
        overreaching += world->outputs[i].overreaching;
        if (world->outputs[i].out_of_memory) status = TA_ERROR_NO_MEMORY;
    }
    recount_shots(&world->state);
    world->state.tick++;
    ta_index_advance(world, overreaching);
    world->ungathered_tasks = job.tasks;
    if (!gather_events(world)) return no_events(TA_ERROR_NO_MEMORY);
    return events->count ? (ta_events){status, events->count, events->items} : no_events(status);
}
