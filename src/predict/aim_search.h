/* Searches along one number, for a zero or a minimum. Each step is a call of the function, and its
 * caller keeps whatever else it wants to know about the best one. */
#ifndef TA_PREDICT_AIM_SEARCH_H
#define TA_PREDICT_AIM_SEARCH_H

typedef double search_fn(void *context, double at);

typedef struct reading {
    double at, value;
} reading;

/* Narrows two readings, one above zero and one not, until they are `width` apart or a value is
 * within `small` of zero. Returns that reading, or else the one that is not above zero. */
reading ta_find_zero(search_fn *function, void *context, reading a, reading b, double width,
                     double small);

/* The lowest reading between two ends, placed to within `share` of the distance between them. */
reading ta_find_minimum(search_fn *function, void *context, double from, double to, double share);

#endif
