/** @file
 * Aiming, and explaining a miss. Both fly the real tick from the world as it is now, and change
 * nothing. "Up" is against gravity, or +y where there is none. docs/aiming.md has the details.
 */
#ifndef TRUEARC_AIM_H
#define TRUEARC_AIM_H

#include <truearc/shot.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TA_MAX_AIM_TICKS (1 << 22) /**< Most ticks in an aimed flight. */

/** What to hit. */
typedef struct ta_target {
    ta_vec2 position; /**< Where it is now; with a `collider`, relative to that one's position. */
    ta_vec2 velocity; /**< Steady. Unused with a `collider`. */
    float radius;     /**< A shot that is stopped touching this circle has hit. */
    /** Optional. The target moves with this collider, and meeting it is a hit, not a block. */
    ta_collider_id collider;
} ta_target;

/** An aiming problem. Start from ta_aim_defaults(). */
typedef struct ta_aim_def {
    /** The shot. Its velocity is what it inherits from the shooter; the aim is added to that. */
    ta_shot_def shot;
    ta_target target;
    float max_seconds; /**< The longest flight, cut to the shot's lifetime. Default 30. */
    float max_speed;   /**< The fastest launch that a search for a speed tries. Default 100000. */
} ta_aim_def;

/** How an aim came out. */
typedef enum ta_aim_outcome {
    TA_AIM_OK,         /**< At least one solution is clear. */
    TA_AIM_BLOCKED,    /**< There are solutions, and something is in the way of each. */
    TA_AIM_UNREACHABLE /**< There is none, even in an empty world. */
} ta_aim_outcome;

/** One way to launch. */
typedef struct ta_aim_solution {
    float angle;      /**< In (-180, 180], relative to the shooter. */
    float speed;      /**< Relative to the shooter. */
    ta_vec2 velocity; /**< Launch with this: inherited velocity plus `ta_polar(speed, angle)`. */
    float seconds;    /**< When the shot's centre reaches the target's. */
    float distance;   /**< How near it passes: for a solution, 0.05 at most if floats allow. */
    bool blocked;     /**< It is stopped or turned aside before then. */
    ta_event blocker; /**< If blocked, the event that does it. */
} ta_aim_solution;

#define TA_MAX_AIM_SOLUTIONS 8 /**< Most solutions in a result. */

/** The answer to an aiming problem. */
typedef struct ta_aim_result {
    ta_aim_outcome outcome;
    int count;                                       /**< Of solutions, blocked ones included. */
    ta_aim_solution solutions[TA_MAX_AIM_SOLUTIONS]; /**< Earliest first. */
    int best;                /**< The index of the earliest clear solution, or -1. */
    ta_aim_solution closest; /**< If unreachable, the launch that comes nearest. */
    float closest_distance;  /**< If unreachable, how near that comes. */
    float range;             /**< From ta_aim_farthest(): the level distance flown. */
} ta_aim_result;

/** A shot from the origin at a still target there. */
TA_API ta_aim_def ta_aim_defaults(void);
/** Finds every angle at which a given speed hits the target. */
TA_API ta_status ta_aim_angles(const ta_world *world, const ta_aim_def *def, float speed,
                               ta_aim_result *result);
/** Finds every speed at which a given angle hits the target. */
TA_API ta_status ta_aim_speeds(const ta_world *world, const ta_aim_def *def, float angle,
                               ta_aim_result *result);
/** Finds the least speed that reaches the target, and its angle. */
TA_API ta_status ta_aim_least_speed(const ta_world *world, const ta_aim_def *def,
                                    ta_aim_result *result);
/** Finds the angle at which a given speed comes down farthest at the target's height, on the
 * target's side of the shooter (towards +x if it is straight above or below). */
TA_API ta_status ta_aim_farthest(const ta_world *world, const ta_aim_def *def, float speed,
                                 ta_aim_result *result);

/** The main thing that was wrong with a shot. */
typedef enum ta_verdict {
    TA_VERDICT_HIT,
    TA_VERDICT_SHORT,  /**< It came down or was stopped before it drew level. */
    TA_VERDICT_LONG,   /**< It passed over, falling steeply, and came down beyond. */
    TA_VERDICT_HIGH,   /**< It passed over, not falling steeply. */
    TA_VERDICT_LOW,    /**< It passed under, not falling steeply. */
    TA_VERDICT_BLOCKED /**< It would have hit, had nothing been in the way. */
} ta_verdict;

/** Why a shot misses, and what would fix it. */
typedef struct ta_miss_report {
    ta_verdict verdict;
    /** How far: along the level for short and long, upright for high and low; otherwise 0. */
    float amount;
    ta_vec2 measured_at;          /**< The point of the flight that `amount` is measured to. */
    ta_vec2 measured_from;        /**< The target's centre at that time. */
    float closest_distance;       /**< From the shot's centre to the target's. */
    float closest_seconds;        /**< When it is that close. */
    ta_vec2 closest_position;     /**< The shot's centre then. */
    ta_vec2 wind_shift;           /**< How far the wind had moved the shot by `measured_at`. */
    bool blocked;                 /**< Something stopped it or turned it aside on its way there. */
    ta_event blocker;             /**< If blocked, the event that did it. */
    bool angle_fixes;             /**< Some change of angle alone would have hit. */
    float angle_change;           /**< The smallest such change, in degrees. */
    float angle_change_to_center; /**< A safer one: to the centre, or the middle of what shows. */
    bool speed_fixes;   /**< Some change of speed alone, up to `max_speed`, would have hit. */
    float speed_change; /**< The smallest such change. */
    float speed_change_to_center; /**< A safer one: to the centre, or the middle of what shows. */
} ta_miss_report;

/** Reports on the shot launched now with a given speed and angle. A preview is the shot, so call
 * this at the launch and show it when the shot lands. */
TA_API ta_status ta_report_miss(const ta_world *world, const ta_aim_def *def, float speed,
                                float angle, ta_miss_report *report);

#ifdef __cplusplus
}
#endif

#endif
