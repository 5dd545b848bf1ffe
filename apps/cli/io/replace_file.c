#include "cli/io/replace_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int write_all(int file, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0) return errno;
        bytes += written;
        size -= (size_t)written;
    }
    return 0;
}

static int close_after(int file, int error) { return close(file) != 0 && !error ? errno : error; }

/* A pipe or a device has no contents to lose, and must not be renamed over. */
static int write_in_place(const char *path, const char *bytes, size_t size) {
    int file = open(path, O_WRONLY);
    return file < 0 ? errno : close_after(file, write_all(file, bytes, size));
}

static int write_and_rename(const char *path, mode_t mode, const char *bytes, size_t size) {
    const char *slash = strrchr(path, '/');
    int folder_length = slash ? (int)(slash + 1 - path) : 0;
    char draft[PATH_MAX];
    if (snprintf(draft, sizeof draft, "%.*s.truearc-XXXXXX", folder_length, path) >= PATH_MAX)
        return ENAMETOOLONG;
    int file = mkstemp(draft);
    if (file < 0) return errno;
    fchmod(file, mode); /* some file systems have no permissions */
    int error = write_all(file, bytes, size);
    if (!error && fsync(file) != 0) error = errno;
    error = close_after(file, error);
    if (!error && rename(draft, path) != 0) error = errno;
    if (error) unlink(draft);
    return error;
}

static mode_t new_file_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

int replace_file(const char *path, const char *bytes, size_t size) {
    mode_t mode = new_file_mode();
    char real_path[PATH_MAX];
    struct stat old;
    if (stat(path, &old) == 0) {
        if (!S_ISREG(old.st_mode)) return write_in_place(path, bytes, size);
        if (access(path, W_OK) != 0 || !realpath(path, real_path)) return errno;
        path = real_path;
        mode = old.st_mode & 0777;
    }
    /* An interrupt waits until the draft has been renamed or removed. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int error = write_and_rename(path, mode, bytes, size);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return error;
}
