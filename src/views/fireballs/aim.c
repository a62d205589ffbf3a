/* A fireball, new or picked up, is aimed from the cursor's square, and putting it in is an edit. */
#include <stdlib.h>

#include "util/text.h"
#include "views/fireballs/change.h"
#include "views/fireballs/panel.h"
#include "views/fireballs/square_words.h"
#include "views/fireballs/steps.h"

static bool give_up(Game *game, Error *error UNUSED)
{
    game_close(game, &AIM_VIEW);
    return true;
}

/* A new fireball begins as the one that was placed last. */
static bool command_place(Game *game, Span arguments UNUSED, Error *error)
{
    static const Fireball FIRST = {.mass = 20, .speed = 1, .direction = 2};
    Aim *aim = game_state(game, &AIM_VIEW);
    Square cursor = fireballs_cursor(game);
    if (fireballs_aimed(game))
        return fireballs_change(game, change_of_aim(game), cursor, error);
    if (!fireballs_check_whole_step(game, error))
        return false;
    fireballs_take_over(game);
    Crowd here = grid_crowd(&fireballs_of(game)->history.moment.grid, cursor);
    aim->picked = change_can_pick_from(here) ? here.balls[here.count - 1] : (Fireball){0};
    aim->ball = aim->picked.mass > 0 ? aim->picked : aim->ball.mass > 0 ? aim->ball : FIRST;
    aim->ball.at = cursor;
    game_open(game, &AIM_VIEW);
    return true;
}

enum { LEFTWARD, RIGHTWARD, FASTER, SLOWER, HEAVIER, LIGHTER };

static const Choice CHANGES[] = {{"left", LEFTWARD},
                                 {"right", RIGHTWARD},
                                 {"faster", FASTER},
                                 {"slower", SLOWER},
                                 {"heavier", HEAVIER},
                                 {"lighter", LIGHTER},
                                 {0}};

/* The nearest round mass that is heavier, or lighter; or the same, if there is none. */
static int64_t next_mass(int64_t mass, int by)
{
    static const int MASSES[] = {1, 2, 3, 4, 5, 10, 15, 20, 30, 50, 100, 200, 500, 1000};
    for (size_t i = 0; i < COUNT_OF(MASSES); i++) {
        int round = MASSES[by > 0 ? i : COUNT_OF(MASSES) - 1 - i];
        if ((round - mass) * by > 0)
            return round;
    }
    return mass;
}

/* Takes the nearest of the eight directions, and the speed that gets that far. */
static void aim_at(Fireball *ball, Square from, Square target)
{
    int down = target.row - from.row;
    int right = target.column - from.column;
    int distance = max_int(abs(down), abs(right));
    for (int way = 0; way < FIREBALL_DIRECTIONS && distance > 0; way++) {
        if (direction_down(way) == (2 * down > distance) - (2 * down < -distance) &&
            direction_right(way) == (2 * right > distance) - (2 * right < -distance))
            *ball = (Fireball){ball->mass, distance, from, (uint8_t)way};
    }
}

static bool command_aim(Game *game, Span arguments, Error *error)
{
    Fireball *ball = &GAME_STATE(game, &AIM_VIEW, Aim)->ball;
    Square target;
    int change;
    if (!fireballs_aimed(game))
        return command_refuse(
            words_name_keys(game, CONTEXT_FIREBALLS,
                            _("{place} begins a fireball, which can then be aimed.")),
            error);
    if (text_is_digit(text_peek(arguments))) {
        if (!fireball_parse_square(arguments, fireballs_size(game), &target, error))
            return false;
        aim_at(ball, fireballs_cursor(game), target);
        return true;
    }
    if (!command_choose(arguments, CHANGES, &change, error))
        return false;
    int turn = (change == RIGHTWARD) - (change == LEFTWARD) + FIREBALL_DIRECTIONS;
    ball->direction = (uint8_t)((ball->direction + turn) % FIREBALL_DIRECTIONS);
    ball->speed =
        clamp_int(ball->speed + (change == FASTER) - (change == SLOWER), 1, FIREBALL_MAX_SPEED);
    ball->mass = next_mass(ball->mass, (change == HEAVIER) - (change == LIGHTER));
    return true;
}

static void describe(const Game *game, Buffer *text)
{
    buffer_format(text, "%s:\n", words_square_heading(game).string);
    words_aimed(game, text);
}

static Phrase advice(const Game *game)
{
    return words_name_keys(
        game, CONTEXT_AIM,
        _("Aim it with the keys below, or by a click. {place} puts it in. {close} does not."));
}

/* clang-format off */
static const Command COMMANDS[] = {
    {"place", "", N_("begin a fireball at the cursor, or put it in"), command_place,
     COMMAND_NEEDS_STEP,
     .keys = {{CONTEXT_FIREBALLS, "Enter",
               .help = N_("place a fireball, or pick one up, and aim it")},
              {CONTEXT_AIM, "Enter Space", .help = N_("put it in")},
              {CONTEXT_AIM, "Esc", {"close"}, .help = N_("leave it out")}}},
    {"aim", "CHANGE|R C", N_("change the fireball being aimed, or aim it at R C"), command_aim,
     .choices = CHANGES,
     .keys = {{CONTEXT_AIM, "Left Right h l", {"aim left", "aim right"}, .help = N_("turn it")},
              {CONTEXT_AIM, "Down Up j k", {"aim slower", "aim faster"},
               .help = N_("make it slower or faster")},
              {CONTEXT_AIM, "- + _ =", {"aim lighter", "aim heavier"},
               .help = N_("make it lighter or heavier")}}},
    {0},
};

static const KeyItem KEY_LINE[] = {
    {"place", .label = N_("put in")},
    {"aim left", .label = NC_("key", "turn")},
    {"aim slower", .label = N_("speed")},
    {"aim lighter", .label = N_("mass")},
    {"mirror", .label = N_("mirror")},
    {"close", .label = NC_("key", "leave")},
    {0},
};

const View AIM_VIEW = {
    PANEL_FIREBALLS, .state_size = sizeof(Aim), .context = CONTEXT_AIM,
    NC_("set of keys", "aim"), .commands = {COMMANDS}, KEY_LINE, fireballs_panel_draw,
    fireballs_panel_click, .advice = advice, .describe = describe, .report = describe,
    .undo = give_up, .redo = give_up, .restart = give_up,
};
/* clang-format on */
