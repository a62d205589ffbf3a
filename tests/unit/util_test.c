#include <locale.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/check.h"
#include "support/sandbox.h"
#include "util/paths.h"
#include "util/phrase.h"
#include "util/random.h"
#include "util/reader.h"
#include "util/text.h"

/* The lines that a reader finds in `bytes`, each followed by a slash; then any error. */
static const char *lines_in(const char *bytes, size_t length)
{
    static char found[ERROR_TEXT_SIZE];
    int ends[2];
    require(pipe(ends) == 0 && write(ends[1], bytes, length) == (ssize_t)length);
    close(ends[1]);
    Reader reader = reader_open(ends[0]);
    Buffer lines = {0};
    Error error = {0};
    for (Span line; reader_line(&reader, &line, &error) == READ_LINE;)
        buffer_format(&lines, "%s/", text_excerpt(line).string);
    snprintf(found, sizeof found, "%s%s", buffer_string(&lines), error.text);
    buffer_free(&lines);
    reader_close(&reader);
    close(ends[0]);
    return found;
}

#define LINES_IN(literal) lines_in(literal, sizeof(literal) - 1)

TEST(every_line_end_and_encoding_gives_the_same_lines)
{
    assert_string_equal(LINES_IN("x\n\ny"), "x//y/");
    assert_string_equal(LINES_IN("\xef\xbb\xbfx\r\n\r\ny\r\n"), "x//y/");
    assert_string_equal(LINES_IN("x\r\ry\r"), "x//y/");
    assert_string_equal(LINES_IN("\xff\xfex\0\n\0\n\0y\0"), "x//y/");
    assert_string_equal(LINES_IN("\xfe\xff\0x\0\n\0\n\0y"), "x//y/");
    assert_string_equal(LINES_IN("\xfe\xff\xd8\x3d\xdd\x25"), "🔥/");
}

TEST(a_reader_neither_hides_nor_guesses_odd_bytes)
{
    assert_string_equal(LINES_IN("one\0two\n"), "one\\x00two/");
    assert_contains(LINES_IN("\xff\xfe\0\0x\0\0\0"), "encoding is neither");
    assert_contains(LINES_IN("\0x\0\n\0\n\0y"), "UTF-16 with a byte-order mark");
    assert_contains(LINES_IN("x\0\n\0"), "UTF-16 with a byte-order mark");
    assert_contains(LINES_IN("\xff\xfex\0y"), "a broken character");
}

TEST(safe_text_cannot_act_on_a_terminal)
{
    assert_string_equal(text_excerpt(span_of("\033[2J\a\xc2\x9b\xff 한")).string,
                        "\\x1b[2J\\x07\\xc2\\x9b\\xff 한");
    char cut[9];
    text_copy_safely(cut, sizeof cut, span_of("한글한글"));
    assert_string_equal(cut, "한...");
}

TEST(characters_of_every_length_are_decoded)
{
    static const uint32_t CHARACTERS[] = {'a', 0xe9, 0xd55c, 0x1f525, TEXT_INVALID};
    Span text = span_of("aé한🔥\xed\xa0\x80"); /* which ends in a surrogate */
    for (size_t i = 0; i < COUNT_OF(CHARACTERS); i++)
        assert_int_equal(text_take(&text), CHARACTERS[i]);
}

TEST(numbers_do_not_wrap)
{
    uint64_t number;
    assert_true(span_to_number(span_of("18446744073709551615"), &number) && number == UINT64_MAX);
    assert_false(span_to_number(span_of("18446744073709551616"), &number));
    assert_false(span_to_number(span_of(""), &number));
    assert_false(span_to_number(span_of("-1"), &number));
}

TEST(the_random_generator_is_splitmix64)
{
    Random random = {0};
    assert_int_equal(random_next(&random), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(random_next(&random), UINT64_C(0x6e789e6aa1b965f4));
}

TEST(a_phrase_is_cut_between_characters_and_padded_by_columns)
{
    for (int blanks = 0; blanks < 4; blanks++) {
        Phrase phrase = phrase_of("%*s", blanks, "");
        for (int i = 0; i < 200; i++)
            phrase_add(&phrase, "🔥한");
        assert_contains(phrase.string, "...");
        assert_true(strlen(phrase.string) > sizeof phrase.string - 1 - TEXT_MAX_BYTES);
        for (Span rest = span_of(phrase.string); rest.length > 0;)
            assert_int_not_equal(text_take(&rest), TEXT_INVALID);
    }
    require(setlocale(LC_CTYPE, "C.UTF-8"));
    assert_string_equal(phrase_padded("한é", 5).string, "한é  ");
}

TEST(a_program_is_found_as_a_shell_would_find_it)
{
    static const char *const NAMES[] = {"game", "links/game", "./real/shmoble"};
    sandbox_write("real/shmoble", "");
    sandbox_write("decoy/game", "");
    require(chmod("real/shmoble", 0700) == 0 && mkdir("links", 0700) == 0 &&
            symlink("../real/shmoble", "links/game") == 0);
    setenv("PATH", "/nowhere::decoy:links", 1);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Path path;
        path_note_program(NAMES[i]);
        require(path_beside_program("helper", &path));
        assert_contains(path.string, "/real/helper");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_end_and_encoding_gives_the_same_lines),
        cmocka_unit_test(a_reader_neither_hides_nor_guesses_odd_bytes),
        cmocka_unit_test(safe_text_cannot_act_on_a_terminal),
        cmocka_unit_test(characters_of_every_length_are_decoded),
        cmocka_unit_test(numbers_do_not_wrap),
        cmocka_unit_test(the_random_generator_is_splitmix64),
        cmocka_unit_test(a_phrase_is_cut_between_characters_and_padded_by_columns),
        SANDBOXED(a_program_is_found_as_a_shell_would_find_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
