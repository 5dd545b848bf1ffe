/* What every page may ask of the module. */
#include "web/export.h"

#include <truearc/truearc.h>

WEB_EXPORT(const char *, status_message)(ta_status status) { return ta_status_message(status); }
