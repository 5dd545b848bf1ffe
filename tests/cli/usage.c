/* Help, exit statuses, and options as people type them. */
#include "cli/shell.h"

#include <string.h>

TEST(every_command_has_help) {
    static const char *const COMMANDS[] = {"shot", "lab", "aim", "run", "volley"};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *help = shell_ok("truearc %s --help", COMMANDS[i]);
        assert_contains(help, "--format");
        assert_contains(help, "--plot");
        shell_ok("truearc help %s | grep -q 'Usage: truearc %s'", COMMANDS[i], COMMANDS[i]);
        shell_ok("truearc --help | grep -q '^  %s '", COMMANDS[i]);
    }
    shell_ok("truearc --version | grep -q 'truearc " TA_VERSION "'");
}

TEST(bad_usage_exits_2_and_bad_values_exit_1) {
    static const struct {
        int status;
        const char *arguments, *words;
    } FAULTS[] = {
        {2, "", "Usage"},
        {2, "shoot", "\"shoot\" is not a command"},
        {2, "shot --speed 5", "needs --angle"},
        {2, "shot --angle 5 --speed", "\"--speed\" needs a value"},
        {2, "shot --sped 5", "\"--sped\" is not an option"},
        {2, "shot -x", "\"-x\" is not an option"},
        {2, "shot --path=yes", "takes no value"},
        {2, "shot --speed 5 --angle 5 extra", "\"extra\""},
        {2, "shot --speed fast --angle 5", "--speed \"fast\""},
        {2, "shot --speed '' --angle 5", "--speed \"\""},
        {2, "shot --speed nan --angle 5", "finite"},
        {2, "shot --speed 1e999 --angle 5", "finite"},
        {2, "shot --speed 0x10 --angle 5", "--speed"},
        {2, "shot --speed 5 --angle 45°", "no unit"},
        {2, "shot --speed 1,150 --angle 5", "thousands or decimals"},
        {2, "shot --speed 5 --angle 5 --drag 0", "--drag is an option of --model ballistic"},
        {2, "shot --speed 5 --angle 5 --air-velocity 1", "--air-velocity"},
        {2, "shot --speed 5 --angle 5 --wind 1 --model ballistic", "--wind"},
        {2, "shot --speed 5 --angle 5 --model ballistic --retention 1", "--retention"},
        {2, "lab --format xml", "table, csv or json"},
        {2, "lab --preset moon", "vacuum, air or high-gravity"},
        {2, "lab --plot picture.jpg", ".png, .svg or .pdf"},
        {2, "run", "needs a scene"},
        {2, "run a.json b.json", "\"b.json\""},
        {2, "run a.json --threads 1.5", "whole number"},
        {2, "run a.json --backend mmx", "--backend"},
        {1, "shot --speed -5 --angle 5", "--speed \"-5\": must be from 0"},
        {1, "shot --speed 5 --angle 5 --height -1", "--height"},
        {1, "shot --speed 5 --angle 5 --retention 1e-60", "--retention"},
        {1, "shot --speed 5 --angle 5 --tick-hz 0", "--tick-hz"},
        {1, "shot --speed 5 --angle 5 --tick-hz 1e5 --seconds 1e3", "limit"},
        {1, "lab --bounciness 1.5", "--bounciness \"1.5\": must be from 0 to 1"},
        {1, "lab --seconds 1e9", "--seconds"},
        {1, "run a.json --threads 0", "--threads"},
        {1, "run a.json --frame-hz 0", "--frame-hz"},
        {1, "run a.json --backend wasm", "not available"},
        {1, "run a.json", "cannot read a.json: No such file"},
        {1, "run .", "cannot read .: Is a directory"},
        {1, "run -", "stdin is empty"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++)
        assert_refused(FAULTS[i].status, FAULTS[i].words, "truearc %s", FAULTS[i].arguments);
}

TEST(other_spellings_give_the_same_result) {
    static const char *const SPELLINGS[] = {
        "truearc shot --speed 1e3 --angle +30 --wind -0.5 --format json",
        "truearc SHOT --speed=1000. --angle ' 30 ' --wind -.5 --format JSON --model Arcade",
        "truearc shot --speed 1000,0 --angle 390 --wind −0,500 --format json",
        "LC_ALL=de_DE.UTF-8 truearc shot --speed 1000 --angle 30 --wind -0,5 --format json",
    };
    shell_ok("truearc shot --speed 1000 --angle 30 --wind -0.5 --format json >plain");
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) shell_ok("%s | cmp plain", SPELLINGS[i]);
}

TEST(messages_show_control_characters_and_do_not_send_them) {
    assert_refused(2, "\"\\u001b[2J\\xff\"", "truearc lab --format '\033[2J\xff'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_help),
        cmocka_unit_test(bad_usage_exits_2_and_bad_values_exit_1),
        cmocka_unit_test(other_spellings_give_the_same_result),
        cmocka_unit_test(messages_show_control_characters_and_do_not_send_them),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
