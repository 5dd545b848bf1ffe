#include "math/float_mode.h"
#include "base/compiler.h"
#include <math.h>
#include <truearc/base.h>

ta_status ta_self_test(void) {
    /* Volatile, so that the sums are done at run time, as the engine's are. */
    volatile float above_one = 1 + 0x1p-13f;
    volatile float below_one = 1 - 0x1p-13f;
    volatile double wide_above_one = 1 + 0x1p-30;
    volatile double wide_below_one = 1 - 0x1p-30;
    volatile float large = 0x1p25f;
    volatile float five = 5;
    volatile float not_a_number = NAN;

    float absorber = large;
    float quotient = five / 3;
    bool unfused = above_one * below_one - 1 == 0 && wide_above_one * wide_below_one - 1 == 0;
    bool in_order = (above_one + absorber) - absorber == 0;
    bool divides = quotient == 0x1.aaaaaap0f;
    bool keeps_nan = isnan(not_a_number);
    return unfused && in_order && divides && keeps_nan && rounds_to_nearest() ? TA_OK
                                                                              : TA_ERROR_FLOAT_MODE;
}
