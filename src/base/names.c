#include <truearc/truearc.h>

#define NAME_AT(names, index) \
    ((unsigned)(index) < sizeof(names) / sizeof *(names) ? (names)[index] : "unknown")

const char *ta_status_message(ta_status status) {
#define MESSAGE(name, message) message,
    // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): long messages are split across lines
    static const char *const messages[] = {TA_STATUSES(MESSAGE)};
    return NAME_AT(messages, status);
}

const char *ta_event_name(ta_event_type type) {
    static const char *const names[] = {"hit",           "enter",   "exit",        "expired",
                                        "out_of_bounds", "crushed", "contact_cap", "dislodged"};
    return NAME_AT(names, type);
}

const char *ta_backend_name(ta_backend backend) {
    static const char *const names[] = {"auto", "reference", "scalar", "sse2",
                                        "avx2", "avx512",    "neon",   "wasm"};
    return NAME_AT(names, backend);
}
