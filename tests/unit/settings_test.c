/* Listing the settings, and keeping them in the config file. */
#include <sys/stat.h>

#include "commands/config.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/sandbox.h"

#define CONFIG "config/shmoble/config"

static void write_config(const char *text, size_t length)
{
    Error error;
    mkdir("config", 0700);
    mkdir("config/shmoble", 0700);
    require(file_write(CONFIG, (Span){text, length}, &error));
}

static Game *configured(void)
{
    Error error;
    Game *game = game_from(EXAMPLE);
    require(config_load(game, &error));
    return game;
}

TEST(set_alone_lists_the_settings_with_their_values)
{
    Game *game = game_after("set speed 12");
    assert_true(type(game, "set"));
    assert_string_equal(said(game), "animation on, color on, coach off, mouse on, picture on, "
                                    "unicode on, view turning, speed 12");
    game_destroy(game);
}

TEST(keep_adds_what_was_typed_and_leaves_the_rest_of_the_file)
{
    static const char OWN[] = "# mine\r\nset  color off   # no line end";
    write_config(OWN, strlen(OWN));
    Game *game = configured();
    assert_false(type(game, "keep"));
    press(game, "c");
    assert_null(strstr(said(game), "keep"));
    assert_true(type(game, "set mouse toggle"));
    assert_contains(said(game), ":keep");
    assert_true(type(game, "bind editor F2 put #") && type(game, "bind # undo") &&
                type(game, "unbind q") && type(game, "keep"));
    assert_string_equal(
        sandbox_read(CONFIG),
        phrase_of("%s\nset mouse off\nbind editor F2 \"put #\"\nbind # undo\nunbind q\n", OWN)
            .string);
    assert_false(type(game, "keep"));
    game_destroy(game);
    game = configured();
    assert_false(game->settings.mouse || game->settings.color || game->settings.coach);
    assert_string_equal(bindings_line(&game->bindings, CONTEXT_EDITOR, "F2"), "put #");
    assert_string_equal(bindings_line(&game->bindings, CONTEXT_BOX, "#"), "undo");
    assert_null(bindings_line(&game->bindings, CONTEXT_BOX, "q"));
    game_destroy(game);
}

TEST(keep_makes_the_file_if_there_is_none)
{
    Game *game = game_after("set coach on");
    assert_true(type(game, "keep"));
    assert_string_equal(sandbox_read(CONFIG), "set coach on\n");
    game_destroy(game);
}

TEST(keep_writes_utf_16_back_as_utf_8_and_leaves_other_encodings_alone)
{
    write_config("\xff\xfe#\0\x5c\xd5\n\0", 8);
    Game *game = game_after("set coach on");
    assert_true(type(game, "keep"));
    assert_string_equal(sandbox_read(CONFIG), "#한\nset coach on\n");
    sandbox_write(CONFIG, "# \xb9\xf6\n");
    assert_true(type(game, "set coach off"));
    assert_false(type(game, "keep"));
    assert_contains(said(game), "is left as it is: the text's encoding");
    assert_string_equal(sandbox_read(CONFIG), "# \xb9\xf6\n");
    game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(set_alone_lists_the_settings_with_their_values),
        SANDBOXED(keep_adds_what_was_typed_and_leaves_the_rest_of_the_file),
        SANDBOXED(keep_makes_the_file_if_there_is_none),
        SANDBOXED(keep_writes_utf_16_back_as_utf_8_and_leaves_other_encodings_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
