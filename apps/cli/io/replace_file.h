/* Writes a file whole or not at all, so that a failure never spoils the one that was there. */
#ifndef CLI_IO_REPLACE_FILE_H
#define CLI_IO_REPLACE_FILE_H

#include <stddef.h>

/* Keeps an old file's permissions, and a symbolic link to it. Returns 0 or an errno value. */
int replace_file(const char *path, const char *bytes, size_t size);

#endif
