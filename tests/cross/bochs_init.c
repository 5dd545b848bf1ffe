/* The first process of the emulated machine: runs /program, reports its status, and shuts down. */
#define _DEFAULT_SOURCE
#include <stdio.h>
#include <sys/reboot.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

int main(int argc, char **argv) {
    (void)argc;
    if (fork() == 0) return execv("/program", argv);
    int status = -1;
    wait(&status);
    printf("exit status %d\n", WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
    tcdrain(STDOUT_FILENO);
    return reboot(RB_AUTOBOOT);
}
