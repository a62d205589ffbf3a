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
    if (!collection || collection_has_fault(collection, &error))
        fail_msg("%s in:\n%s", error.text, text);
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
                if (collection_last_number(collection) != 3 || collection->count != 2)
                    fail_msg("not refused:\n%s", text.string);
                assert_contains(collection->parts.fault.text, phrase_of("line %d: ", line).string);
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

TEST(a_name_of_the_long_pieces_signs_is_no_row_and_a_row_of_them_is_no_name)
{
    assert_holds("8\n" BUS_STOP_PICTURE "\n88\n" AFTER_YOU "\n\n#8\n*88\n",
                 "8=" BUS_STOP " 88=" AFTER_YOU " #8=*88");
    assert_holds("Level 88\n88\n#.\n#*\n\n== mine ==\n==\n#.\n*o\n", "Level 88=88/#./#* == mine ==="
                                                                     "==/#./*o");
    assert_holds("Bus stop\n========\n" BUS_STOP_PICTURE "\n#8\n#8\n*o\n",
                 "Bus stop=" BUS_STOP " 2=#8/#8/*o");
}

TEST(words_beside_a_puzzle_name_it)
{
    assert_holds("Easy: " EXAMPLE "\nLevel: Hard " AFTER_YOU "\n3. " BUS_STOP
                 "\nOh no... - " EXAMPLE "\n" BUS_STOP " (tricky)\nTiny: o.*\n",
                 "Easy=" EXAMPLE " Hard=" AFTER_YOU " 3.=" BUS_STOP " Oh no...=" EXAMPLE
                 " (tricky)=" BUS_STOP " Tiny=o.*");
}

TEST(rules_and_prose_refuse_no_file)
{
    static const char *const RULES[] = {
        "***",   "* * *", "*****", "**********", "###",   "##########",
        "-----", "=====", "~~~~",  "..........", "Enjoy!"};
    for (size_t i = 0; i < 4 * COUNT_OF(RULES); i++) {
        const char *above = i & 1 ? "\n" : "";
        const char *below = i & 2 ? "\n" : "";
        assert_holds(phrase_of("Oh no...\n" BUS_STOP_PICTURE "%s%s\n%sSo...\n" BUS_STOP_PICTURE
                               "\nxoxo\n\n...\n",
                               above, RULES[i / 4], below)
                         .string,
                     "Oh no...=" BUS_STOP " So...=" BUS_STOP);
    }
    assert_holds(BUS_STOP_PICTURE "*****\n" BUS_STOP_PICTURE "######\n" BUS_STOP_PICTURE,
                 "1=" BUS_STOP " 2=" BUS_STOP " 3=" BUS_STOP);
    assert_holds("***\n...\n.o.\n", "1=***/.../.o.");
}

TEST(names_are_read_as_sokobans_files_have_them)
{
    assert_holds("; One\n" BUS_STOP_PICTURE "\n; Two\n\n" BUS_STOP_PICTURE,
                 "One=" BUS_STOP " Two=" BUS_STOP);
    assert_holds(BUS_STOP_PICTURE "Title: One\nAuthor: Ann\n\n; 2\n" BUS_STOP_PICTURE
                                  "Author: Ann\nTitle: Two\n\n" BUS_STOP_PICTURE "; Three\n",
                 "One=" BUS_STOP " Two=" BUS_STOP " Three=" BUS_STOP);
    assert_holds("Title: A\nLevel: One\n" BUS_STOP_PICTURE "Title: B\n\nLevel: Two\n" BUS_STOP,
                 "One=" BUS_STOP " Two=" BUS_STOP);
}

TEST(a_name_that_is_in_doubt_or_would_be_lost_is_a_fault_with_its_line)
{
    static const char *const CASES[][2] = {
        {"Title: One\n" BUS_STOP "\n\nTitle: Two\n" BUS_STOP, "line 4: this Title could name"},
        {BUS_STOP "\nTitle: One\n" BUS_STOP, "line 2: this Title could name"},
        {"Level: One\nLevel: Two\n" BUS_STOP, "line 1: no puzzle follows the name 'One'"},
        {BUS_STOP "\n" EXAMPLE " " EXAMPLE, "line 2: '.........@"},
        {"\nLevel: \xb9\xf6\n" BUS_STOP, "line 2: the text's encoding is neither"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        Collection *collection = collection_read(span_of(CASES[i][0]), "", false, &error);
        require(collection && collection_has_fault(collection, &error));
        assert_contains(error.text, CASES[i][1]);
        collection_free(collection);
    }
    assert_holds("Gr\xfc\xdf Gott!\n\n" BUS_STOP, "1=" BUS_STOP);
}

/* Lines that a file may have between its levels, and the ways in which a level may be written. */
static void write_odd_file(Random *random, Buffer *text)
{
    static const char *const OTHERS[] = {"Hi Bob, a remark.\n\n",
                                         "Mood: grim\n",
                                         "```\n",
                                         "*****\n\n",
                                         "Chapter: Part\n",
                                         "; a note\n",
                                         "Chapter: B\nTheme: T\n",
                                         "Idea: Stop.\n",
                                         "xoxo\n\n",
                                         "*0/o.\n\n",
                                         "Author: Ann\r\n",
                                         "88\n\n"};
    static const char *const LEVELS[] = {"Level: L%d\nDate: today\n" BUS_STOP_PICTURE,
                                         "Name %d\n" BUS_STOP_PICTURE "\n",
                                         BUS_STOP_PICTURE "Title: T%d\n\n",
                                         "Easy %d: " EXAMPLE "\n",
                                         "; S%d\r\n\r\n" AFTER_YOU "\r\n",
                                         AFTER_YOU "\n",
                                         BUS_STOP_PICTURE "\n",
                                         "Lesson: Look %d.\n'" BUS_STOP "'\n"};
    buffer_add(text, span_of("Level: First\n" BUS_STOP "\n"));
    for (int i = random_between(random, 2, 14); i > 0; i--) {
        if (random_between(random, 0, 1))
            buffer_add(text, span_of(OTHERS[random_between(random, 0, COUNT_OF(OTHERS) - 1)]));
        else
            buffer_format(text, LEVELS[random_between(random, 0, COUNT_OF(LEVELS) - 1)], i);
    }
    buffer_cut(text, text->length - (size_t)random_between(random, 0, 1));
}

/* A line for all that is known of each level but one, and for each remark and bad puzzle. */
static Buffer contents_of(const Collection *collection, const Level *left_out)
{
    Buffer text = {0};
    for (const Level *level = collection->levels; level; level = level_after(level)) {
        if (level != left_out)
            buffer_format(&text, "%s|%s|%s|%s|%s|%s\n", level->name ? level->name : "",
                          chapter_name(level->chapter), level->lesson ? level->lesson : "",
                          level->idea ? level->idea : "", buffer_string(&level->part->other_tags),
                          box_state(&level->start).string);
    }
    for (size_t i = 0; i < collection->parts.count; i++) {
        const FilePart *part = &collection->parts.all[i];
        for (Span rest = part->text; part->kind != PART_LEVEL && rest.length > 0;)
            buffer_add(&text, span_take_line(&rest));
    }
    return text;
}

static Collection *rewritten(const Collection *collection, const Placed *out, const Placed *in)
{
    Buffer text = {0};
    Error error;
    if (!rewrite_apply(buffer_span(&collection->text), out, in, &text, &error))
        fail_msg("%s in:\n%s", error.text, buffer_string(&collection->text));
    Collection *result = collection_read(buffer_span(&text), "untitled", false, &error);
    buffer_free(&text);
    return result;
}

static void assert_same_but(const Collection *a, const Level *of_a, const Collection *b,
                            const Level *of_b)
{
    Buffer texts[] = {contents_of(a, of_a), contents_of(b, of_b)};
    if (strcmp(buffer_string(&texts[0]), buffer_string(&texts[1])) != 0)
        fail_msg("%s\n-- became --\n%s", buffer_string(&a->text), buffer_string(&b->text));
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}

/* Returns the changed collection, having checked the change and its undoing. */
static Collection *change_at_random(Random *random, const Collection *old)
{
    const Level *level = &old->levels[random_between(random, 0, old->count - 1)];
    Phrase name = phrase_of("Oh no... %d", random_between(random, 0, 1000000));
    FilePart fresh = {PART_LEVEL, .name = span_of(name.string), .start = random_puzzle(random, 3)};
    int change = random_between(random, 0, 4);
    Rewrite rewrite;
    if (change == 0 || (change == 1 && old->count > 1)) {
        rewrite = rewrite_replacing(level, change == 0 ? &fresh : NULL);
    } else if (change < 3 || !rewrite_moving(level, change == 3, &rewrite)) {
        rewrite = rewrite_adding(&fresh);
        level = NULL;
    }
    Collection *changed = rewritten(old, &rewrite.before, &rewrite.after);
    const Level *put_in = rewrite_find(changed, &rewrite.after);
    assert_int_equal(put_in != NULL, rewrite.after.lines.length > 0);
    assert_same_but(old, level, changed, put_in);
    Collection *undone = rewritten(changed, &rewrite.after, &rewrite.before);
    assert_same_but(old, NULL, undone, NULL);
    collection_free(undone);
    rewrite_free(&rewrite);
    return changed;
}

TEST(whatever_is_read_survives_every_change_and_its_undoing)
{
    Random random = {4};
    for (int round = 0; round < 1500; round++) {
        Buffer text = {0};
        write_odd_file(&random, &text);
        Collection *collection =
            collection_read(buffer_span(&text), "untitled", false, &(Error){0});
        require(collection);
        for (int i = 0; i < 4; i++) {
            Collection *changed = change_at_random(&random, collection);
            collection_free(collection);
            collection = changed;
        }
        collection_free(collection);
        buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_about_what_follows_it),
        cmocka_unit_test(what_mail_and_chat_add_is_passed_over),
        cmocka_unit_test(a_slip_in_any_place_is_refused_with_its_line_and_the_rest_is_kept),
        cmocka_unit_test(names_are_safe_to_show),
        cmocka_unit_test(the_limit_is_ten_thousand_levels),
        cmocka_unit_test(a_name_of_the_long_pieces_signs_is_no_row_and_a_row_of_them_is_no_name),
        cmocka_unit_test(words_beside_a_puzzle_name_it),
        cmocka_unit_test(rules_and_prose_refuse_no_file),
        cmocka_unit_test(names_are_read_as_sokobans_files_have_them),
        cmocka_unit_test(a_name_that_is_in_doubt_or_would_be_lost_is_a_fault_with_its_line),
        cmocka_unit_test(whatever_is_read_survives_every_change_and_its_undoing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
