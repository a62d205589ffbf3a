/* Reading a collection's file, and rewriting it. */
#include "box/signs.h"
#include "levels/rewrite.h"
#include "support/check.h"
#include "support/fixtures.h"

#define BUS_STOP "##*###/xo..../###.#@"
#define BUS_STOP_PICTURE "##*###\nxo....\n###.#@\n"
#define AFTER_YOU "##*##/#.x.#/#.###/...#./o...@"

static Collection *read_good(const char *text)
{
    Error error = {0};
    Collection *collection = collection_read(span_of(text), "untitled", false, &error);
    if (!collection || collection->bad_count > 0)
        fail_msg("%s in:\n%s", collection ? collection->fault.text : error.text, text);
    require(collection);
    return collection;
}

/* "name=state name=state". */
static void assert_holds(const char *text, const char *expected)
{
    Collection *collection = read_good(text);
    Buffer seen = {0};
    for (const Level *level = collection->levels; level; level = level_after(level))
        buffer_format(&seen, "%s%s=%s", seen.length > 0 ? " " : "", level_name(level).string,
                      box_state(&level->start).string);
    assert_string_equal(buffer_string(&seen), expected);
    buffer_free(&seen);
    collection_free(collection);
}

TEST(every_key_is_about_what_follows_it)
{
    Collection *collection =
        read_good("TITLE: Five\nauthor : Ann\nMood: grim\nChapter: One\nLevel: Bus {undo}\n"
                  "Lesson: Look.\nIdea: Stop.\nNumber: 41\n" BUS_STOP_PICTURE
                  "Chapter: Two\n" AFTER_YOU "\n" EXAMPLE);
    assert_string_equal(collection->title.string, "Five");
    assert_string_equal(collection->author, "Ann");
    assert_int_equal(collection->chapter_count, 2);
    assert_int_equal(collection->chapters[1].count, 2);
    assert_string_equal(collection->levels[0].lesson, "Look.");
    assert_string_equal(collection->levels[0].idea, "Stop.");
    assert_int_equal(collection->levels[0].number, 1);
    assert_null(collection->levels[1].lesson);
    assert_string_equal(level_name(&collection->levels[2]).string, "3");
    collection_free(collection);
}

TEST(what_mail_and_chat_add_is_passed_over)
{
    assert_holds("Hi Bob,\r\n\r\nhere are two. See http://example.org/a.b/c, or ask "
                 "x@o.example.\r\n\r\n```text\r\n"
                 "    Bus stop\r\n    ##*###\r\n    xo....\r\n    ###.#@\r\n```\r\nNo. "
                 "2\r\n```\r\n'" AFTER_YOU "'\r\n```\r\n"
                 "\r\n-- \r\nEnjoy...\r\n* Ann\r\n",
                 "Bus stop=" BUS_STOP " No. 2=" AFTER_YOU);
    assert_holds("Box\n" BUS_STOP_PICTURE "\n# 2\n  *\nxo....\n   . @\n\nshmoble '" AFTER_YOU
                 "'\n\"" EXAMPLE "\"\n",
                 "Box=" BUS_STOP " # 2=" BUS_STOP " 3=" AFTER_YOU " 4=" EXAMPLE);
}

TEST(a_slip_in_any_place_is_refused_with_its_line_and_the_rest_is_kept)
{
    static const char *const PUZZLES[] = {BUS_STOP_PICTURE, "*#\no.\nx@\n", AFTER_YOU "\n",
                                          EXAMPLE "\n"};
    for (size_t i = 0; i < COUNT_OF(PUZZLES); i++) {
        for (size_t at = 0; PUZZLES[i][at]; at++) {
            for (const char *slip = "0q?"; *slip && PUZZLES[i][at] != '\n'; slip++) {
                Phrase text = phrase_of(BUS_STOP "\n\n%s\n" EXAMPLE, PUZZLES[i]);
                size_t place = strlen(BUS_STOP "\n\n") + at;
                int line = 1;
                text.string[place] = *slip;
                for (size_t j = 0; j < place; j++)
                    line += text.string[j] == '\n';
                Collection *collection =
                    collection_read(span_of(text.string), "", false, &(Error){0});
                require(collection);
                if (collection->bad_count != 1 || collection->count != 2)
                    fail_msg("not refused:\n%s", text.string);
                assert_contains(collection->fault.text, phrase_of("line %d: ", line).string);
                assert_int_equal(collection->levels[1].number, 3);
                collection_free(collection);
            }
        }
    }
}

TEST(names_are_safe_to_show)
{
    Collection *collection = read_good("Title: \033[2J%s\nLevel: a\tb \xef\xb7\x90q\n" BUS_STOP);
    assert_string_equal(collection->title.string, "\\x1b[2J%s");
    assert_string_equal(collection->levels->name, "a\\x09b \\xef\\xb7\\x90q");
    collection_free(collection);
}

TEST(the_limit_is_ten_thousand_levels)
{
    Buffer text = {0};
    Error error;
    for (int i = 0; i < COLLECTION_MAX_LEVELS; i++)
        buffer_add(&text, span_of(BUS_STOP "\n"));
    collection_free(read_good(buffer_string(&text)));
    buffer_add(&text, span_of(BUS_STOP "\n"));
    assert_null(collection_read(buffer_span(&text), "", false, &error));
    assert_contains(error.text, "limit of 10000");
    buffer_free(&text);
}

static void change_at_random(Random *random, const Collection *collection, Phrase *names,
                             Buffer *text)
{
    int place = random_between(random, 0, collection->count - 1);
    const Level *level = &collection->levels[place];
    Position start = random_puzzle(random, 3);
    Phrase fresh = phrase_of("new %d", random_between(random, 0, 1000000));
    int change = random_between(random, 0, 3);
    if (change == 0 && level_after(level)) {
        rewrite_swapping(level, text);
        fresh = names[place];
        names[place] = names[place + 1];
        names[place + 1] = fresh;
    } else if (change == 1 && collection->count > 1) {
        rewrite_removing(level, text);
        memmove(&names[place], &names[place + 1],
                (size_t)(collection->count - place) * sizeof *names);
    } else if (change == 2) {
        rewrite_changing(level, fresh.string, place % 2 ? &start : &level->start, text);
        names[place] = fresh;
    } else {
        rewrite_adding(buffer_span(&collection->text), fresh.string, &start, text);
        names[collection->count] = fresh;
    }
}

TEST(rewriting_changes_only_what_it_names_and_keeps_unknown_lines)
{
    enum { CHANGES = 12 };
    Random random = {4};
    for (int round = 0; round < 100; round++) {
        Phrase names[4 + CHANGES + 1] = {{"A"}, {"Bee"}, {"C"}, {"Dee"}};
        Collection *collection =
            read_good("Title: T\nLevel: A\nMood: grim\nIdea: Stop.\n" BUS_STOP_PICTURE
                      "Level: Bee\nDate: today\n" AFTER_YOU
                      "\nChapter: Two\n\nsome words\n\nLevel: C\n" EXAMPLE "\nDee\n" BUS_STOP);
        for (int i = 0; i < CHANGES; i++) {
            Buffer text = {0};
            change_at_random(&random, collection, names, &text);
            collection_free(collection);
            collection = read_good(buffer_string(&text));
            for (int place = 0; place < collection->count; place++)
                assert_string_equal(level_name(&collection->levels[place]).string,
                                    names[place].string);
            assert_string_equal(names[collection->count].string, "");
            assert_contains(buffer_string(&text), "Mood: grim\n");
            assert_contains(buffer_string(&text), "Date: today\n");
            assert_contains(buffer_string(&text), "some words\n");
            buffer_free(&text);
        }
        collection_free(collection);
    }
}

TEST(a_name_of_the_long_pieces_signs_is_no_row_and_a_row_of_them_is_no_name)
{
    assert_holds("8\n" BUS_STOP_PICTURE "\n88\n" AFTER_YOU "\n\n#8\n*88\n",
                 "8=" BUS_STOP " 88=" AFTER_YOU " #8=*88");
    assert_holds("Level 88\n88\n#.\n#*\n\n== mine ==\n==\n#.\n*o\n", "Level 88=88/#./#* == mine ==="
                                                                     "==/#./*o");
    assert_holds("Bus stop\n========\n" BUS_STOP_PICTURE "\n#8\n#8\n*o\n",
                 "Bus stop=" BUS_STOP " 2=#8/#8/*o");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_about_what_follows_it),
        cmocka_unit_test(what_mail_and_chat_add_is_passed_over),
        cmocka_unit_test(a_slip_in_any_place_is_refused_with_its_line_and_the_rest_is_kept),
        cmocka_unit_test(names_are_safe_to_show),
        cmocka_unit_test(the_limit_is_ten_thousand_levels),
        cmocka_unit_test(rewriting_changes_only_what_it_names_and_keeps_unknown_lines),
        cmocka_unit_test(a_name_of_the_long_pieces_signs_is_no_row_and_a_row_of_them_is_no_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
