/* The two flight models, as options and scenes name them. */
#ifndef CLI_MODELS_H
#define CLI_MODELS_H

#include <truearc/truearc.h>

/* In the order of ta_model, and ending with null. */
static inline const char *const *model_names(void) {
    static const char *const NAMES[] = {"arcade", "ballistic", NULL};
    return NAMES;
}

/* Downward. */
static inline float default_gravity(ta_model model) { return model == TA_ARCADE ? 780 : 200; }

#endif
