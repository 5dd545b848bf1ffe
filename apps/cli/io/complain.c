#include "cli/io/complain.h"

#include "cli/io/progress.h"
#include "cli/io/text.h"

#include <stdarg.h>

void complain(const char *format, ...) {
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    progress_erase();
    fputs("truearc: ", stderr);
    put_visible(stderr, message);
    fputc('\n', stderr);
}
