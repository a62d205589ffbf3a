/* Contacts, and the needs that the solver finds. */
#include "box/signs.h"
#include "levels/levels.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/plain_search.h"
#include "words/contacts.h"

/* The sentences for all that the last of some moves makes. */
static Phrase made_by(const char *start, const char *moves, char last)
{
    Position first = position_from(start);
    Position before = first;
    require(box_play(&before, span_of(moves), &(Error){0}));
    Position after = before;
    require(box_move(&after, move_signed(last)) == OUTCOME_DONE);
    Phrase words = {{0}};
    for (Contacts rest = contacts_made(&before, &after); rest; rest &= rest - 1)
        phrase_add(&words, "%s", words_contact(&first, contacts_first(rest)).string);
    return words;
}

TEST(a_piece_is_stopped_only_if_it_has_moved)
{
    assert_string_equal(made_by("*####/.####/.o.@.", "", '+').string,
                        "The shmoble lands on the stot.");
    assert_string_equal(made_by("*####/.####/..o@.", "", '+').string, "");
    assert_string_equal(made_by("*####/.####/.o.@.", "", '>').string, "");
    assert_string_equal(made_by("*#####/.#####/.oxx..", "", '+').string,
                        "The shmoble lands on a smole.A smole lands on another smole.");
}

TEST(a_long_piece_with_one_end_in_the_air_is_propped_or_hooked)
{
    assert_string_equal(made_by("@..*/==.#/##o#", "", '|').string,
                        "The log is propped on another piece by one end.");
    assert_string_equal(made_by("#..*/88.#", "", '|').string,
                        "The long shmoble hangs from a ledge by one end.");
}

static int check_needs(const Position *start, Random *random)
{
    Solver solver = {0};
    Error error;
    int found = 0;
    require(solver_explore_fully(&solver, start, &error));
    while (solver_has_to_study(&solver))
        require(solver_study(&solver, &error));
    for (int i = 0; i < 3 && solver.graph.count < 3000; i++) {
        size_t number = i > 0 ? random_next(random) % solver.graph.count : 0;
        Position from = graph_position(&solver.graph, number);
        Contacts expected = 0;
        for (int bit = 0; bit < PIECE_COUNT * CONTACT_WAYS &&
                          graph_distance(&solver.graph, number) != DISTANCE_NO_WIN;
             bit++)
            expected |= (Contacts)!plain_can_avoid(&from, (Contacts)1 << bit) << bit;
        assert_int_equal(solver_needs(&solver, &from), expected);
        found += contacts_count(expected);
    }
    solver_free(&solver);
    return found;
}

TEST(a_need_is_a_contact_without_which_plain_search_finds_no_win)
{
    Random random = {31};
    int found = 0;
    for (int number = 41; number <= levels_numbered()->count; number++)
        found += check_needs(&level_numbered(number)->start, &random);
    for (int round = 0; round < 60; round++) {
        Position start = random_puzzle(&random, 3);
        found += check_needs(&start, &random);
    }
    assert_true(found > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_is_stopped_only_if_it_has_moved),
        cmocka_unit_test(a_long_piece_with_one_end_in_the_air_is_propped_or_hooked),
        cmocka_unit_test(a_need_is_a_contact_without_which_plain_search_finds_no_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
