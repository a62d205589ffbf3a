/* What `set` changes. */
#include <stddef.h>

#include "commands/command.h"
#include "commands/keep.h"
#include "util/text.h"

typedef struct Setting {
    const char *name;
    const char *also; /* another spelling; may be NULL */
    const Choice *choices;
    bool (*set)(Game *game, const struct Setting *setting, Span value, Error *error);
    /* For an on/off setting: its offset in Settings, and the message for each value. */
    size_t offset;
    const char *off, *on;
} Setting;

enum { OFF, ON, TOGGLE, FASTER, SLOWER };

static const Choice SWITCHINGS[] = {{"off", OFF}, {"on", ON}, {"toggle", TOGGLE}, {0}};
static const Choice PACES[] = {{"faster", FASTER}, {"slower", SLOWER}, {0}};

static bool set_switch(Game *game, const Setting *setting, Span value, Error *error)
{
    bool *on = (bool *)((char *)&game->settings + setting->offset);
    int choice;
    if (!command_choose(value, setting->choices, &choice, error))
        return false;
    *on = choice == TOGGLE ? !*on : choice == ON;
    game_say(game, TONE_PLAIN, "%s", _(*on ? setting->on : setting->off));
    return true;
}

static bool set_speed(Game *game, const Setting *setting, Span value, Error *error)
{
    int *speed = &game->settings.speed;
    int pace;
    uint64_t number;
    if (command_choose(value, setting->choices, &pace, error))
        *speed = clamp_int(pace == FASTER ? *speed * 2 : *speed / 2, 1, SETTINGS_MAX_SPEED);
    else if (error_unless_number(value, C_("of a run", "the speed"), 1, SETTINGS_MAX_SPEED, &number,
                                 error))
        *speed = (int)number;
    else
        return false;
    game_say(game, TONE_PLAIN,
             BY_COUNT(*speed, "Fireballs run at %d step a second.",
                      "Fireballs run at %d steps a second."),
             *speed);
    return true;
}

static const Choice VIEWINGS[] = {{"turning", OFF}, {"still", ON}, {"toggle", TOGGLE}, {0}};

static bool set_view(Game *game, const Setting *setting, Span value, Error *error)
{
    if (!set_switch(game, setting, value, error))
        return false;
    game->settings.knows_views = true;
    if (game_is_still(game))
        command_say(game, CONTEXT_STILL,
                    _("The box stays still. {tilt up...} choose which side is the floor."));
    return true;
}

#define SWITCH(member) SWITCHINGS, set_switch, offsetof(Settings, member)

static const Setting SETTINGS[] = {
    {"animation", NULL, SWITCH(animation), N_("Animation is off."), N_("Animation is on.")},
    {"color", "colour", SWITCH(color), N_("Color is off."), N_("Color is on.")},
    {"coach", NULL, SWITCH(coach), N_("Coach is off."), N_("Coach is on. It counts as help.")},
    {"mouse", NULL, SWITCH(mouse), N_("Mouse is off."), N_("Mouse is on.")},
    {"picture", NULL, SWITCH(picture), N_("Picture is off."), N_("Picture is on.")},
    {"unicode", NULL, SWITCH(unicode), N_("Unicode is off."), N_("Unicode is on.")},
    {"view", NULL, VIEWINGS, set_view, offsetof(Settings, still), N_("The box turns."),
     N_("On the screen, the box stays still.")},
    {"speed", NULL, PACES, .set = set_speed},
    {0},
};

static const Setting *setting_named(Span name)
{
    for (const Setting *setting = SETTINGS; setting->name; setting++) {
        if (span_is_like(name, setting->name) ||
            (setting->also && span_is_like(name, setting->also)))
            return setting;
    }
    return NULL;
}

static Phrase setting_names(void)
{
    Phrase names = {{0}};
    for (const Setting *setting = SETTINGS; setting->name; setting++)
        phrase_add(&names, setting == SETTINGS ? "%s" : " %s", setting->name);
    return names;
}

/* "coach on": the name, and the value as `set` takes it. */
static Phrase as_set(const Game *game, const Setting *setting)
{
    if (setting->set == set_speed)
        return phrase_of("%s %d", setting->name, game->settings.speed);
    bool is_on = *(const bool *)((const char *)&game->settings + setting->offset);
    return phrase_of("%s %s", setting->name, setting->choices[is_on].word);
}

static void list_settings(Game *game)
{
    Phrase list = {{0}};
    for (const Setting *setting = SETTINGS; setting->name; setting++)
        phrase_add(&list, setting == SETTINGS ? "%s" : ", %s", as_set(game, setting).string);
    game_tell(game, TONE_PLAIN, list);
}

static bool command_set(Game *game, Span arguments, Error *error)
{
    Span name = text_take_word(&arguments);
    const Setting *setting = setting_named(name);
    if (name.length == 0)
        list_settings(game);
    else if (!setting)
        return command_refuse_word(name, setting_names().string, error);
    else if (!setting->set(game, setting, arguments, error))
        return false;
    else
        keep_offer(game, phrase_of("set %s", as_set(game, setting).string).string,
                   setting->set == set_view);
    return true;
}

static void complete_set(const Game *game UNUSED, Span before, Buffer *words)
{
    const Setting *setting = setting_named(text_take_word(&before));
    if (setting)
        command_offer(setting->choices, words);
    else
        buffer_add(words, span_of(setting_names().string));
}

/* clang-format off */
const Command SETTING_COMMANDS[] = {
    {"set", "[NAME VALUE]", N_("change a setting, or list them all"), command_set,
     COMMAND_IN_CONFIG, .complete = complete_set,
     .keys = {{CONTEXT_BOX, "c", {"set coach toggle"},
               .help = N_("switch the coach, which counts the moves to go")},
              {CONTEXT_BOX, "t", {"set view toggle"},
               .help = N_("switch between a box that turns and a still one")},
              {CONTEXT_FIREBALLS, "+ - = _", {"set speed faster", "set speed slower"},
               .help = N_("run faster or slower")}}},
    {0},
};
/* clang-format on */
