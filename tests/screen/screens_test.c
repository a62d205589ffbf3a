/*
 * Plays each tests/screens/NAME.screen, and compares whole screens. With --renew, which is what
 * `make renew` gives it, it writes what it sees into the files instead. A file's lines are done in
 * order, in an empty home:
 *
 *     # a comment
 *     size 100 30         columns and rows: of the game being played, and of later ones
 *     env LC_ALL=C
 *     language ko_KR      a locale to play in; the file is skipped in a build without translations
 *     file PATH: TEXT     adds a line to a file, such as config/shmoble/config
 *     play ARGUMENTS      starts the game; the arguments are in a shell's words
 *     keys + Tab C-u ab   presses each key that is named, and types any other word
 *     command level 3     types the rest of the line at the prompt, and presses Enter
 *     colour 33 - TEXT    TEXT's first sign has these colours, in front and behind; - is the
 *                         terminal's own, and they are swapped if it is in reverse video
 *     === screen          the screen once the game is at rest, without trailing blanks
 *     === end             (in a new file, leave nothing between the two, and renew)
 */
#include <glob.h>
#include <unistd.h>

#include "support/check.h"
#include "support/term.h"
#include "util/buffer.h"
#include "util/file.h"
#include "util/paths.h"
#include "util/phrase.h"
#include "util/reader.h"
#include "util/text.h"

/* One playing of a file. It is static, so that what a failure jumps over can still be freed. */
static struct {
    const char *path;
    Buffer file;
    Span rest;      /* what is left to do */
    Buffer renewed; /* what has been done, with the screens as they were seen */
    Buffer exports; /* the env lines, as shell commands */
    int rows, columns;
    bool is_playing;
    int screens, mismatches;
} script;

static bool renewing;

static int line_number(Span line)
{
    int number = 1;
    for (const char *next = script.file.bytes; next < line.at; next++)
        number += *next == '\n';
    return number;
}

static void demand(bool condition, Span where, const char *problem)
{
    if (!condition)
        fail_msg("%s:%d: %s", script.path, line_number(where), problem);
}

static Phrase phrase_from(Span text)
{
    demand(text.length < sizeof(Phrase), text, "the line is too long");
    return phrase_of_span(text);
}

static int take_size(Span *line)
{
    enum { LARGEST = 1000 };
    Span word = text_take_word(line);
    uint64_t number = 0;
    demand(span_to_number(word, &number) && number > 0 && number <= LARGEST, word,
           "a size is columns, then rows");
    return (int)number;
}

static void do_size(Span line)
{
    script.columns = take_size(&line);
    script.rows = take_size(&line);
    if (script.is_playing)
        term_resize(script.rows, script.columns);
}

/* The runner's own environment is left alone, as the files after this one need it. */
static void do_env(Span line)
{
    buffer_format(&script.exports, "export %s; ", phrase_from(line).string);
}

/* The locale need not be installed: gettext goes by its name, so glibc's C.UTF-8 can stand in. */
static void do_language(Span line)
{
#ifndef ENABLE_NLS
    skip();
#endif
    Phrase locale = phrase_of("%s.UTF-8", phrase_from(line).string);
    demand(symlink("/usr/lib/locale/C.utf8", locale.string) == 0, line, "cannot make the locale");
    buffer_format(&script.exports, "export LOCPATH=\"$PWD\" LC_ALL=%s; ", locale.string);
}

static void do_file(Span line)
{
    Span name = text_take_word(&line);
    demand(name.length > 1 && name.at[name.length - 1] == ':', name, "a colon must end the path");
    Phrase path = phrase_from((Span){name.at, name.length - 1});
    Buffer text = {0};
    buffer_format(&text, "%s%s\n", sandbox_read(path.string), phrase_from(line).string);
    sandbox_write(path.string, buffer_string(&text));
    buffer_free(&text);
}

static void do_play(Span line)
{
    Buffer command = {0};
    buffer_format(&command, "%sexec \"$SHMOBLE\" %s", buffer_string(&script.exports),
                  phrase_from(line).string);
    term_run_sized(script.rows, script.columns, buffer_string(&command));
    buffer_free(&command);
    script.is_playing = true;
    term_rest();
}

static Phrase bytes_of_key(Span word)
{
    static const char *const NAMED[][2] = {
        {"Up", UP_KEY},          {"Down", DOWN_KEY},       {"Left", LEFT_KEY},
        {"Right", RIGHT_KEY},    {"S-Up", "\033[1;2A"},    {"S-Down", "\033[1;2B"},
        {"S-Left", "\033[1;2D"}, {"S-Right", "\033[1;2C"}, {"PageUp", "\033[5~"},
        {"PageDown", "\033[6~"}, {"Enter", "\r"},          {"Tab", "\t"},
        {"S-Tab", "\033[Z"},     {"Space", " "},           {"Backspace", "\177"},
        {"Esc", ESC_KEY}};
    enum { CONTROL_BITS = 0x1f };
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        if (span_is(word, NAMED[i][0]))
            return phrase_of("%s", NAMED[i][1]);
    }
    if (word.length == 3 && !strncmp(word.at, "C-", 2))
        return phrase_of("%c", word.at[2] & CONTROL_BITS);
    return phrase_from(word);
}

static void do_keys(Span line)
{
    while (line.length > 0) {
        term_keys(bytes_of_key(text_take_word(&line)).string);
        term_catch_up(); /* or Esc and the next key could be read as one sequence */
    }
}

static void do_command(Span line)
{
    term_keys(":");
    term_keys(phrase_from(line).string);
    term_keys("\r");
}

static Phrase name_of_colour(const VTermColor *colour)
{
    return VTERM_COLOR_IS_DEFAULT_FG(colour) || VTERM_COLOR_IS_DEFAULT_BG(colour)
               ? phrase_of("-")
               : phrase_of("%d", colour->indexed.idx);
}

static void do_colour(Span line)
{
    Span front = text_take_word(&line);
    Span back = text_take_word(&line);
    term_rest();
    VTermScreenCell cell = term_cell(term_find(phrase_from(line).string));
    Phrase seen[] = {name_of_colour(cell.attrs.reverse ? &cell.bg : &cell.fg),
                     name_of_colour(cell.attrs.reverse ? &cell.fg : &cell.bg)};
    demand(span_is(front, seen[0].string) && span_is(back, seen[1].string), line,
           phrase_of("the colours are %s %s", seen[0].string, seen[1].string).string);
}

static void add_screen(Buffer *text)
{
    for (Span rows = span_of(term_text()); rows.length > 0;) {
        Span row = span_take_line(&rows);
        while (row.length > 0 && row.at[row.length - 1] == ' ')
            row.length--;
        buffer_format(text, "%.*s\n", (int)row.length, row.at);
    }
}

static void print_row(char mark, Span row)
{
    fprintf(stderr, "%c%.*s\n", mark, (int)row.length, row.at);
}

/* Rows never move as the lines of a text do, so each is compared with its own. */
static void print_difference(Span expected, Span seen)
{
    fprintf(stderr, "%s:%d: expected (-) and seen (+); `make renew` accepts the change\n",
            script.path, line_number(expected));
    while (expected.length > 0 || seen.length > 0) {
        Span old = span_take_line(&expected);
        Span new = span_take_line(&seen);
        if (!span_equals(old, new))
            print_row('-', old);
        print_row(span_equals(old, new) ? ' ' : '+', new);
    }
}

static void do_screen(Span line)
{
    demand(span_is(line, "screen"), line, "only '=== screen' opens a screen");
    Span expected = {script.rest.at, 0};
    for (Span rest = script.rest; !span_is(span_take_line(&rest), "=== end"); script.rest = rest)
        demand(rest.length > 0, line, "the screen has no '=== end'");
    expected.length = (size_t)(script.rest.at - expected.at);
    span_take_line(&script.rest);
    term_rest();
    size_t from = script.renewed.length;
    add_screen(&script.renewed);
    Span seen = span_after(buffer_span(&script.renewed), from);
    script.screens++;
    if (!span_equals(expected, seen) && !renewing)
        print_difference(expected, seen);
    script.mismatches += !span_equals(expected, seen);
    buffer_add(&script.renewed, span_of("=== end\n"));
}

static void do_line(Span line)
{
    static const struct {
        const char *keyword;
        void (*perform)(Span rest);
        bool needs_game;
    } STEPS[] = {
        {"size", do_size, false}, {"env", do_env, false},      {"language", do_language, false},
        {"file", do_file, false}, {"play", do_play, false},    {"command", do_command, true},
        {"keys", do_keys, true},  {"colour", do_colour, true}, {"===", do_screen, true}};
    Span keyword = text_take_word(&line);
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        if (span_is(keyword, STEPS[i].keyword)) {
            demand(script.is_playing || !STEPS[i].needs_game, keyword, "'play' must come first");
            STEPS[i].perform(line);
            return;
        }
    }
    demand(false, keyword, "there is no such step");
}

static void play_file(void **state)
{
    Error error;
    script.path = *state;
    script.rows = TERM_ROWS;
    script.columns = TERM_COLUMNS;
    if (!reader_file(script.path, READER_MAX_BYTES, &script.file, &error))
        fail_msg("%s", error.text);
    for (script.rest = buffer_span(&script.file); script.rest.length > 0;) {
        Span line = span_take_line(&script.rest);
        buffer_format(&script.renewed, "%.*s\n", (int)line.length, line.at);
        if (line.length > 0 && line.at[0] != '#')
            do_line(line);
    }
    demand(script.screens > 0, script.rest, "there is no screen to compare");
    if (!renewing)
        assert_int_equal(script.mismatches, 0);
    else if (script.mismatches > 0 &&
             !file_write(script.path, buffer_span(&script.renewed), &error))
        fail_msg("%s", error.text);
}

static int forget_file(void **state)
{
    buffer_free(&script.file);
    buffer_free(&script.renewed);
    buffer_free(&script.exports);
    memset(&script, 0, sizeof script);
    return term_teardown(state);
}

/* A tree of links may lack a new file or hold a deleted one, so this looks where the links lead. */
static bool find_files(glob_t *found)
{
    Path path;
    const char *source = getenv("SOURCE");
    snprintf(path.string, sizeof path.string, "%s/tests/tests.am", source ? source : ".");
    char *real = realpath(path.string, NULL);
    if (!real)
        return false;
    Buffer pattern = {0};
    for (const char *next = real; next < path_base(real); next++)
        buffer_format(&pattern, strchr("*?[\\", *next) ? "\\%c" : "%c", *next);
    buffer_add(&pattern, span_of("screens/*.screen"));
    bool ok = glob(buffer_string(&pattern), 0, NULL, found) == 0;
    buffer_free(&pattern);
    free(real);
    return ok;
}

int main(int count, char **arguments)
{
    renewing = count > 1 && !strcmp(arguments[1], "--renew");
    glob_t found;
    if (!find_files(&found)) {
        fputs("There are no files $SOURCE/tests/screens/*.screen.\n", stderr);
        return 1;
    }
    struct CMUnitTest *tests = calloc(found.gl_pathc, sizeof *tests);
    require(tests);
    for (size_t i = 0; i < found.gl_pathc; i++)
        tests[i] = (struct CMUnitTest){path_base(found.gl_pathv[i]), play_file, sandbox_enter,
                                       forget_file, found.gl_pathv[i]};
    int failures = _cmocka_run_group_tests("screens", tests, found.gl_pathc, NULL, NULL);
    free(tests);
    globfree(&found);
    return failures > 0;
}
