#include "game/settings.h"

bool command_set(Game *game, Span arguments, Error *error)
{
    Settings *settings = &game->settings;
    bool *const switches[] = {&settings->animation, &settings->color, &settings->coach};
    Span name = span_take_word(&arguments);
    int which = 0;
    int value = 0;
    if (span_is(name, "colour"))
        name = span_of("color");
    if (!command_choose(name, SETTING_WORDS, &which, error) ||
        !command_choose(arguments, "off on toggle", &value, error))
        return false;
    *switches[which] = value == 2 ? !*switches[which] : value == 1;
    game_say(game, TONE_PLAIN, "Now %.*s is %s.%s", (int)name.length, name.at,
             *switches[which] ? "on" : "off",
             switches[which] == &settings->coach && settings->coach ? " It counts as help." : "");
    return true;
}
