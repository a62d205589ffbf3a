/* The parts of the judge that run no program. */
#include "fireball/contest.h"
#include "judge/explain/event_words.h"
#include "judge/ladder.h"
#include "judge/process/complaint.h"
#include "judge/process/java.h"
#include "support/check.h"
#include "support/fixtures.h"

static Events events_in(const char *text)
{
    char *lines = strdup(text);
    require(lines);
    for (char *slash; (slash = strchr(lines, '/'));)
        *slash = '\n';
    Problem problem = problem_from(lines);
    assert_null(contest_objection(&problem));
    Events events = events_of(&problem);
    grid_free(&problem.grid);
    free(lines);
    return events;
}

static EventSet new_in(Events events, Events seen)
{
    return (events.happen & ~seen.happen) | (events.tested & ~seen.tested);
}

TEST(the_first_new_event_of_each_rung_is_the_one_that_it_is_for)
{
    Events seen = {0};
    for (const Stage *stage = LADDER; stage->rungs[0].input; stage++) {
        for (const Rung *rung = stage->rungs; rung->input; rung++) {
            Events events = events_in(rung->input);
            EventSet fresh = new_in(events, seen);
            if ((fresh & -fresh) != EVENT_BIT(rung->adds))
                fail_msg("%s adds: %s", rung->input,
                         fresh ? event_when((Event)__builtin_ctzll(fresh)) : "nothing");
            seen = (Events){seen.happen | events.happen, seen.tested | events.tested};
        }
    }
}

TEST(a_joined_stage_tries_all_that_its_rungs_are_for)
{
    for (const Stage *stage = LADDER; stage->rungs[0].input; stage++) {
        if (stage->joining == JOIN_NONE)
            continue;
        Buffer input = {0};
        ladder_join(stage, &input);
        Events joined = events_in(buffer_string(&input));
        for (const Rung *rung = stage->rungs; rung->input; rung++) {
            if (new_in(events_in(rung->input), joined) & EVENT_BIT(rung->adds))
                fail_msg("%s is lost in\n%s", rung->input, buffer_string(&input));
        }
        buffer_free(&input);
    }
}

TEST(an_event_is_tested_only_if_the_answer_rests_on_it)
{
    Events alone = events_in("7 1 1/1 3 10 2 0");
    Events met = events_in("7 2 1/1 3 10 2 0/5 3 15 1 4");
    assert_true(alone.happen & met.tested & EVENT_BIT(EVENT_WRAP_TOP));
    assert_false((alone.tested | (met.happen & EVENT_BIT(EVENT_WRAP_LEFT))) != 0);
    for (Event event = 0; event < EVENT_COUNT; event++)
        assert_true(*event_when(event));
}

TEST(javas_classes_are_found_past_comments_and_strings)
{
    static const char *const CASES[][3] = {
        {"public class Main { public static void main(String[] a) {} }", "Main", "Main"},
        {"// public class Old\npackage a.b;\nclass Ball { char c = '{'; String s = \"\\\"{\"; }\n"
         "/* class No { */ public final class 상어_1 { static class In {} static void "
         "main(String... a) {} }",
         "상어_1", "a.b.상어_1"},
        {"public class Ball {} class Solution{static public void main(String[] a){}}", "Ball",
         "Solution"},
        {"class Ball {}", "", ""}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        JavaNames names = java_names(span_of(CASES[i][0]));
        assert_string_equal(names.public_class.string, CASES[i][1]);
        assert_string_equal(names.main_class.string, CASES[i][2]);
    }
}

TEST(a_crash_is_told_by_the_line_that_names_it)
{
    static const char *const CASES[][2] = {
        {"noise\n====\n==1==ERROR: AddressSanitizer: heap-buffer-overflow\n    #0 0x1 in main "
         "a.cpp:9\n"
         "SUMMARY: AddressSanitizer: a.cpp:9 in main\nShadow bytes\n1\n2\n3\n4\n5\n6\n7\n8\n",
         "==1==ERROR: AddressSanitizer: heap-buffer-overflow\nSUMMARY: AddressSanitizer: a.cpp:9 "
         "in main\n"},
        {"Exception in thread \"main\" java.lang.Oops\n\tat java.base/List.get(List.java:1)\n"
         "\tat Main.move(Main.java:7)\n\tat Main.main(Main.java:3)\n",
         "Exception in thread \"main\" java.lang.Oops\nat Main.move(Main.java:7)\n"},
        {"Traceback:\n  File \"a.py\", line 9\n    f()\n  File \"a.py\", line 2\n    "
         "x[5]\nIndexError: no\n",
         "  File \"a.py\", line 2\n    x[5]\nIndexError: no\n"},
        {"/a.js:3\n  b[0].c;\n      ^\n\nTypeError: Cannot read c\n    at Array.map "
         "(<anonymous>)\n    at move (/a.js:3:7)\n"
         "    at Module._compile (node:internal/loader:1:1)\n1\n2\n3\n4\n5\n6\n\nNode.js v18\n",
         "TypeError: Cannot read c\nat move (/a.js:3:7)\n"},
        {"ouch\n", "ouch\n"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer gist = {0};
        complaint_gist(span_of(CASES[i][0]), &gist);
        assert_string_equal(buffer_string(&gist), CASES[i][1]);
        buffer_free(&gist);
    }
}

TEST(outputs_are_told_apart)
{
    static const struct {
        const char *output;
        Verdict verdict;
    } CASES[] = {{"7 \r\n\n", VERDICT_RIGHT},
                 {"17\n", VERDICT_WRONG},
                 {"-7\n", VERDICT_WRONG},
                 {"78\n", VERDICT_WRONG},
                 {"7.5\n", VERDICT_WRONG},
                 {"7\n[1, 2]\n", VERDICT_EXTRA_OUTPUT},
                 {"[1, 2]\n7\n", VERDICT_EXTRA_OUTPUT},
                 {"답: 7\n", VERDICT_EXTRA_OUTPUT},
                 {"\xef\xbb\xbf"
                  "7\n",
                  VERDICT_UNSEEN},
                 {"\033[1m7\033[0m\n", VERDICT_UNSEEN},
                 {"\n 7\n", VERDICT_UNSEEN}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(compare_output(span_of("7\n"), span_of(CASES[i].output)),
                         CASES[i].verdict);
    assert_int_equal(compare_output(span_of(" .\n..\n"), span_of(".\n..\n")), VERDICT_WRONG);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_new_event_of_each_rung_is_the_one_that_it_is_for),
        cmocka_unit_test(a_joined_stage_tries_all_that_its_rungs_are_for),
        cmocka_unit_test(an_event_is_tested_only_if_the_answer_rests_on_it),
        cmocka_unit_test(javas_classes_are_found_past_comments_and_strings),
        cmocka_unit_test(a_crash_is_told_by_the_line_that_names_it),
        cmocka_unit_test(outputs_are_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
