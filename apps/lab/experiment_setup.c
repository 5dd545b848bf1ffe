#include "lab/experiment_setup.h"

/* Less counts as none, since the engine drops the tiniest changes of velocity. On Earth this drag
 * would mean a terminal speed of 100 km/s. */
static const float least_drag = 1e-9f, least_gravity = 1e-4f;

const parameter setup_parameters[SETUP_VALUES] = {
    [SETUP_ANGLE] = {"angle", -90, 90},
    [SETUP_SPEED] = {"speed", 0, 300},
    [SETUP_HEIGHT] = {"height", 0, 100},
    [SETUP_GRAVITY] = {"gravity", 0, 30},
    [SETUP_AIR] = {"air", 0, 1},
    [SETUP_DENSITY] = {"density", 0, 100},
    [SETUP_WIND] = {"wind", -50, 50},
    [SETUP_MASS] = {"mass", 0.00001f, 10000},
    [SETUP_DIAMETER] = {"diameter", 0.001f, 10},
    [SETUP_DRAG_COEFFICIENT] = {"cd", 0, 3},
    [SETUP_SECOND] = {"second", 0, 1},
    [SETUP_SECOND_MASS] = {"mass2", 0.00001f, 10000},
    [SETUP_SECOND_DIAMETER] = {"diameter2", 0.001f, 10},
    [SETUP_SECOND_DRAG_COEFFICIENT] = {"cd2", 0, 3},
    [SETUP_TARGET] = {"target", 0, 1},
    [SETUP_TARGET_X] = {"target-x", -100000, 100000},
    [SETUP_TARGET_Y] = {"target-y", 0, 100000},
    [SETUP_TARGET_RADIUS] = {"target-radius", 0.01f, 1000},
};

/* Typical values. A real drag coefficient also varies with speed, spin and surface. */
const everyday_object everyday_objects[] = {
    {"Baseball", 0.145f, 0.074f, 0.35f},
    {"Table tennis ball", 0.0027f, 0.04f, 0.5f},
    {"Tennis ball", 0.058f, 0.067f, 0.55f},
    {"Golf ball", 0.0459f, 0.0427f, 0.25f},
    {"Soccer ball", 0.43f, 0.22f, 0.25f},
    {"Basketball", 0.62f, 0.24f, 0.5f},
    {"Bowling ball", 7, 0.217f, 0.47f},
    {"Cannonball", 5.4f, 0.112f, 0.47f},
    {"Shuttlecock", 0.005f, 0.065f, 0.55f},
    {"Feather", 0.0005f, 0.04f, 1.2f},
    {"Raindrop", 0.0000335f, 0.004f, 0.55f},
    {"Skydiver", 80, 0.75f, 1},
    {0},
};

/* The giant planets have no ground: theirs are for the level where the pressure is one bar. */
const place places[] = {
    {"Earth", 9.81f, 1.225f},
    {"Moon", 1.62f, 0},
    {"Mercury", 3.7f, 0},
    {"Venus", 8.87f, 65},
    {"Mars", 3.71f, 0.02f},
    {"Jupiter", 24.79f, 0.16f},
    {"Saturn", 10.44f, 0.19f},
    {"Uranus", 8.87f, 0.42f},
    {"Neptune", 11.15f, 0.45f},
    {"Deep space", 0, 0},
    {0},
};

experiment_setup setup_defaults(void) {
    const everyday_object *first = &everyday_objects[0], *second = &everyday_objects[2];
    return (experiment_setup){{
        [SETUP_ANGLE] = 45,
        [SETUP_SPEED] = 25,
        [SETUP_HEIGHT] = 2,
        [SETUP_GRAVITY] = places[0].gravity,
        [SETUP_AIR] = 1,
        [SETUP_DENSITY] = places[0].density,
        [SETUP_MASS] = first->mass,
        [SETUP_DIAMETER] = first->diameter,
        [SETUP_DRAG_COEFFICIENT] = first->drag_coefficient,
        [SETUP_SECOND_MASS] = second->mass,
        [SETUP_SECOND_DIAMETER] = second->diameter,
        [SETUP_SECOND_DRAG_COEFFICIENT] = second->drag_coefficient,
        [SETUP_TARGET] = 1,
        [SETUP_TARGET_X] = 58,
        [SETUP_TARGET_RADIUS] = 1.5f,
    }};
}

int setup_object_count(const experiment_setup *setup) {
    return setup->values[SETUP_SECOND] != 0 ? 2 : 1;
}

static everyday_object object_of(const experiment_setup *setup, int object) {
    const float *values = &setup->values[object == 0 ? SETUP_MASS : SETUP_SECOND_MASS];
    return (everyday_object){"Custom", values[0], values[1], values[2]};
}

const char *setup_object_name(const experiment_setup *setup, int object) {
    everyday_object chosen = object_of(setup, object);
    for (const everyday_object *known = everyday_objects; known->name; known++) {
        if (known->mass == chosen.mass && known->diameter == chosen.diameter &&
            known->drag_coefficient == chosen.drag_coefficient) {
            return known->name;
        }
    }
    return chosen.name;
}

launch_conditions setup_conditions(const experiment_setup *setup, int object) {
    const float *values = setup->values;
    everyday_object thrown = object_of(setup, object);
    float area = 0.785398163f * thrown.diameter * thrown.diameter;
    float density = values[SETUP_AIR] != 0 ? values[SETUP_DENSITY] : 0;
    float drag = density * thrown.drag_coefficient * area / (2 * thrown.mass);
    return (launch_conditions){
        .height = values[SETUP_HEIGHT],
        .velocity = ta_polar(values[SETUP_SPEED], values[SETUP_ANGLE]),
        .gravity = values[SETUP_GRAVITY] < least_gravity ? 0 : values[SETUP_GRAVITY],
        .wind = values[SETUP_WIND],
        .drag = drag < least_drag ? 0 : drag,
        .mass = thrown.mass,
    };
}

const char *setup_problem(const experiment_setup *setup) {
    for (int i = 0; i < SETUP_VALUES; i++) {
        if (!parameter_allows(&setup_parameters[i], setup->values[i])) {
            return "A value is outside its limits.";
        }
    }
    for (int object = 0; object < setup_object_count(setup); object++) {
        if (setup_conditions(setup, object).drag > TA_MAX_DRAG) {
            return "An object so light for its size would float in this air, not fly. Give it more "
                   "mass or a smaller diameter first.";
        }
    }
    return NULL;
}
