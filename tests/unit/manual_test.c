/* Holds the lists in shmoble.6 to the program: the keys and the commands word for word. */
#include <ctype.h>

#include "commands/table.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "util/reader.h"

static Buffer read_source(const char *name)
{
    Buffer text = {0};
    Error error;
    require(reader_file(phrase_of("%s/%s", getenv("SOURCE"), name).string, READER_MAX_BYTES, &text,
                        &error));
    return text;
}

/* Of a section of shmoble.6, each item and the line after it, without escapes. */
static Buffer items_of(const char *heading)
{
    static const char *const ESCAPES[][2] = {
        {"\\&", ""}, {"\\-", "-"}, {"\\(ha", "^"}, {"\\e", "\\"}};
    Buffer manual = read_source("man/shmoble.6");
    Buffer items = {0};
    const char *next = strstr(buffer_string(&manual), heading);
    require(next);
    for (const char *end = strstr(next + 1, "\n.Sh ");
         (next = strstr(next, ".It ")) && next < end;) {
        for (int lines = 0; lines < 2;) {
            size_t i = 0;
            while (i < COUNT_OF(ESCAPES) &&
                   strncmp(next, ESCAPES[i][0], strlen(ESCAPES[i][0])) != 0)
                i++;
            lines += *next == '\n';
            buffer_add(&items, i < COUNT_OF(ESCAPES) ? span_of(ESCAPES[i][1]) : (Span){next, 1});
            next += i < COUNT_OF(ESCAPES) ? strlen(ESCAPES[i][0]) : 1;
        }
    }
    buffer_free(&manual);
    return items;
}

/* Checks that the next item is this one, and returns what follows it. */
static const char *take_item(const char *items, const char *head, const char *help)
{
    Phrase item = phrase_of(".It Ic %s\n%c%s.\n", head, toupper(help[0]), help + 1);
    assert_string_equal(phrase_of("%.*s", (int)strlen(item.string), items).string, item.string);
    return items + strlen(item.string);
}

static const char *take_keys(const char *items, const Bindings *bindings, Context context)
{
    for (size_t i = 0; context && i < bindings->action_count; i++) {
        if (context_is(bindings->actions[i].context, context))
            items = take_item(items, bindings->actions[i].keys, bindings->actions[i].help);
    }
    return items;
}

TEST(the_manual_lists_exactly_the_keys)
{
    Game *game = game_from(EXAMPLE);
    Buffer items = items_of("\n.Sh KEYS\n");
    const char *rest = take_keys(buffer_string(&items), &game->bindings, CONTEXT_EVERYWHERE);
    for (const View *const *view = game->display.views; *view; view++)
        rest = take_keys(rest, &game->bindings, (*view)->context);
    rest = take_keys(rest, &game->bindings, CONTEXT_QUESTION);
    game_destroy(game);
    assert_string_equal(rest, "");
    buffer_free(&items);
}

TEST(the_manual_lists_exactly_the_commands)
{
    Buffer items = items_of("\n.Sh COMMANDS\n");
    const char *rest = buffer_string(&items);
    Game *game = game_from(EXAMPLE);
    const Command *command;
    for (size_t i = 0; (command = table_command(game, i)); i++) {
        Phrase head =
            phrase_of("%s%s%s", command->name, *command->usage ? " Ar " : "", command->usage);
        rest = take_item(rest, head.string, command->help);
    }
    game_destroy(game);
    assert_string_equal(rest, "");
    buffer_free(&items);
}

TEST(the_screen_in_the_readme_is_the_one_that_is_tested)
{
    Buffer readme = read_source("README");
    Buffer tested = read_source("tests/screens/readme.screen");
    int count = 0;
    for (char *screen = tested.bytes; (screen = strstr(screen, "=== screen\n")); count++) {
        char *end = strstr(screen, "=== end");
        require(end);
        *end = '\0';
        assert_contains(buffer_string(&readme), screen + strlen("=== screen"));
        screen = end + 1;
    }
    assert_int_equal(count, 1);
    buffer_free(&readme);
    buffer_free(&tested);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manual_lists_exactly_the_keys),
        cmocka_unit_test(the_manual_lists_exactly_the_commands),
        cmocka_unit_test(the_screen_in_the_readme_is_the_one_that_is_tested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
