#include "measure.h"

#include <fnmatch.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static int records;

int records_made(void) { return records; }

bool wants_workload(const bench_options *options, const char *name) {
    for (int i = 0; i < options->workload_count; i++)
        if (fnmatch(options->workloads[i], name, 0) == 0) return true;
    return options->workload_count == 0;
}

bool wants_contender(const bench_options *options, const char *name) {
    if (!options->contenders) return true;
    for (const char *item = options->contenders; *item; item += strspn(item, ",")) {
        size_t length = strcspn(item, ",");
        if (length == strlen(name) && strncmp(item, name, length) == 0) return true;
        item += length;
    }
    return false;
}

static int ascending(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

void race(const bench_options *options, const char *workload, const runner *runners, int count) {
    double times[MAX_RUNNERS][MAX_ROUNDS], first = 0;
    for (int round = 0; round < options->rounds; round++)
        for (int i = 0; i < count; i++)
            if (wants_contender(options, runners[i].name))
                times[i][round] = runners[i].run(runners[i].context);

    for (int i = 0; i < count; i++) {
        if (!wants_contender(options, runners[i].name)) continue;
        qsort(times[i], options->rounds, sizeof(double), ascending);
        double median = times[i][options->rounds / 2];
        printf("%-26s %-18s %12.2f ns", workload, runners[i].name, median);
        if (first > 0) printf(" %9.2fx", median / first);
        if (first == 0) first = median;
        putchar('\n');
        records++;
        if (options->times)
            fprintf(options->times, "%s,%s,%.3f\n", workload, runners[i].name, median);
    }
    fflush(stdout);
}

void record_fact(const bench_options *options, const char *fact, const char *contender,
                 double value) {
    printf("%-26s %-18s %12.2f\n", fact, contender, value);
    records++;
    if (options->facts) fprintf(options->facts, "%s,%s,%.6g\n", fact, contender, value);
}

static double clock_ns(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

double thread_ns(void) { return clock_ns(CLOCK_THREAD_CPUTIME_ID); }
double wall_ns(void) { return clock_ns(CLOCK_MONOTONIC); }

void fail(const char *format, ...) {
    va_list values;
    va_start(values, format);
    fputs("truearc-bench: ", stderr);
    vfprintf(stderr, format, values); // NOLINT(clang-analyzer-valist.Uninitialized): it is
    fputc('\n', stderr);
    va_end(values);
    exit(1);
}

void require(ta_status status) {
    if (status != TA_OK) fail("%s", ta_status_message(status));
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory) fail("out of memory");
    return memory;
}
