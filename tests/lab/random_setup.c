#include "random_setup.h"

#include "support/random.h"

static float random_value(random_source *random, const parameter *limits) {
    switch (random_int(random, 0, 9)) {
    case 0: return limits->least;
    case 1: return limits->most;
    case 2: return larger(limits->least, 0);
    case 3:
    case 4: return random_magnitude(random, larger(limits->least, 1e-4f), limits->most);
    case 5: return random_magnitude(random, larger(limits->least, 1e-9f), limits->most);
    default: return random_float(random, limits->least, limits->most);
    }
}

experiment_setup random_setup(int seed) {
    random_source random = random_seeded((uint64_t)seed);
    int objects = 0;
    while (everyday_objects[objects].name) objects++;
    experiment_setup setup;
    do {
        for (int i = 0; i < SETUP_VALUES; i++) {
            setup.values[i] = random_value(&random, &setup_parameters[i]);
        }
        if (random_chance(&random, 0.6)) {
            const everyday_object *object = &everyday_objects[random_int(&random, 0, objects - 1)];
            setup.values[SETUP_MASS] = object->mass;
            setup.values[SETUP_DIAMETER] = object->diameter;
            setup.values[SETUP_DRAG_COEFFICIENT] = object->drag_coefficient;
        }
    } while (setup_problem(&setup));
    return setup;
}
