/* The native benchmarks' command line. docs/performance.md describes the method. */
#include "accuracy.h"
#include "benchmarks.h"

#include <errno.h>
#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char USAGE[] =
    "Usage: truearc-bench [OPTION]... [WORKLOAD]...\n"
    "Times Truearc beside its peers. A WORKLOAD is a name or a pattern, such as 'volley*';\n"
    "with none, all run. The last column is each time over the first contender's.\n\n"
    "  --contenders A,B  run only these, such as truearc,tuned-grid\n"
    "  --backend NAME    Truearc's back end: auto, scalar, sse2, avx2, avx512, neon\n"
    "  --seed N          lay the scenes out from this seed (default 1)\n"
    "  --rounds N        take the median of this many rounds (default 5)\n"
    "  --times FILE      append the times to this CSV file\n"
    "  --facts FILE      append the other figures to this CSV file\n"
    "  --scene NAME      print a volley, or 'accuracy', as JSON, and time nothing\n";

static long parse_number(const char *option, const char *text, long least, long most) {
    char *end;
    long value = strtol(text, &end, 10);
    if (end == text || *end || value < least || value > most)
        fail("--%s takes a whole number from %ld to %ld, not '%s'", option, least, most, text);
    return value;
}

static ta_backend parse_backend(const char *name) {
    for (ta_backend backend = 0; backend < TA_BACKEND_COUNT; backend++)
        if (strcmp(name, ta_backend_name(backend)) == 0 && ta_backend_available(backend))
            return backend;
    fail("this processor has no back end named '%s'", name);
}

static FILE *open_csv(const char *path) {
    FILE *file = fopen(path, "a");
    if (!file) fail("cannot write %s: %s", path, strerror(errno));
    return file;
}

static void close_csv(FILE *file) {
    if (file && fclose(file) != 0) fail("cannot write the results: %s", strerror(errno));
}

static bench_options parse_options(int argc, char **argv, const char **scene_name) {
    static const struct option KNOWN[] = {{"contenders", required_argument, NULL, 'c'},
                                          {"backend", required_argument, NULL, 'b'},
                                          {"seed", required_argument, NULL, 's'},
                                          {"rounds", required_argument, NULL, 'r'},
                                          {"times", required_argument, NULL, 't'},
                                          {"facts", required_argument, NULL, 'f'},
                                          {"scene", required_argument, NULL, 'j'},
                                          {"help", no_argument, NULL, 'h'},
                                          {0}};
    bench_options parsed = {.seed = 1, .rounds = 5};
    for (int letter; (letter = getopt_long(argc, argv, "", KNOWN, NULL)) != -1;) {
        switch (letter) {
        case 'c': parsed.contenders = optarg; break;
        case 'b': parsed.backend = parse_backend(optarg); break;
        case 's': parsed.seed = parse_number("seed", optarg, 0, INT_MAX); break;
        case 'r': parsed.rounds = (int)parse_number("rounds", optarg, 1, MAX_ROUNDS); break;
        case 't': parsed.times = open_csv(optarg); break;
        case 'f': parsed.facts = open_csv(optarg); break;
        case 'j': *scene_name = optarg; break;
        case 'h': fputs(USAGE, stdout); exit(0);
        default: fputs(USAGE, stderr); exit(2);
        }
    }
    parsed.workloads = argv + optind;
    parsed.workload_count = argc - optind;
    return parsed;
}

static void record_build(const bench_options *options) {
    if (!options->facts) return;
    ta_world_def def = chosen_world(options);
    ta_world *world;
    require(ta_world_create(&def, &world));
    fprintf(options->facts, "backend,truearc,%s\ncompiler,truearc,%s\nseed,truearc,%ld\n",
            ta_backend_name(ta_world_backend(world)), COMPILER, options->seed);
    ta_world_destroy(world);
}

int main(int argc, char **argv) {
    const char *scene_name = NULL;
    bench_options options = parse_options(argc, argv, &scene_name);
    if (scene_name && strcmp(scene_name, "accuracy") == 0) {
        write_accuracy_json(options.seed, stdout);
        return 0;
    }
    if (scene_name) {
        bench_scene scene = scene_create(workload_named(scene_name), options.seed);
        scene_write_json(&scene, stdout);
        scene_destroy(&scene);
        return 0;
    }
    record_build(&options);
    bench_flights(&options);
    bench_preview(&options);
    bench_aim(&options);
    bench_rollback(&options);
    bench_operations(&options);
    bench_accuracy(&options);
    if (records_made() == 0) fail("no workload has those names and contenders");
    close_csv(options.times);
    close_csv(options.facts);
    return 0;
}
