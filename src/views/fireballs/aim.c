#include "views/fireballs/aim.h"

#include <stdlib.h>

#include "util/text.h"
#include "views/fireballs/edits.h"
#include "views/fireballs/steps.h"

bool aim_give_up(Game *game, Error *error UNUSED)
{
    game->fireballs.is_aiming = false;
    return true;
}

/* The draft begins as the one that was placed last. */
static bool command_place(Game *game, Span arguments UNUSED, Error *error)
{
    static const Fireball FIRST = {.mass = 20, .speed = 1, .direction = 2};
    Fireballs *fireballs = &game->fireballs;
    fireballs->draft = fireballs->draft.mass > 0 ? fireballs->draft : FIRST;
    fireballs->draft.at = game_cursor(game);
    if (game->front.plain)
        return error_input(error, _("That is for the screen. Here, add puts a fireball in."));
    if (fireballs->is_aiming)
        return fireballs_edit(game, true, fireballs->draft, error);
    if (!fireballs_check_whole_step(game, error))
        return false;
    fireballs_take_over(game);
    fireballs->is_aiming = true;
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

static int64_t next_mass(int64_t mass, int by)
{
    static const int MASSES[] = {1, 2, 3, 4, 5, 10, 15, 20, 30, 50, 100, 200, 500, 1000};
    int place = 0;
    while (MASSES[place] < mass)
        place++;
    return MASSES[clamp_int(place + by, 0, COUNT_OF(MASSES) - 1)];
}

/* Takes the nearest of the eight directions, and the speed that gets that far. */
static void aim_at(Fireball *draft, Square from, Square target)
{
    int down = target.row - from.row;
    int right = target.column - from.column;
    int distance = max_int(abs(down), abs(right));
    for (int way = 0; way < FIREBALL_DIRECTIONS && distance > 0; way++) {
        if (direction_down(way) == (2 * down > distance) - (2 * down < -distance) &&
            direction_right(way) == (2 * right > distance) - (2 * right < -distance))
            *draft = (Fireball){draft->mass, distance, from, (uint8_t)way};
    }
}

static bool command_aim(Game *game, Span arguments, Error *error)
{
    Fireball *draft = &game->fireballs.draft;
    Square target;
    int change;
    if (!game->fireballs.is_aiming)
        return command_refuse(
            words_name_keys(game, CONTEXT_FIREBALLS,
                            _("{place} begins a fireball, which can then be aimed.")),
            error);
    if (text_is_digit(text_peek(arguments))) {
        if (!fireball_parse_square(arguments, game_grid_size(game), &target, error))
            return false;
        aim_at(draft, game_cursor(game), target);
        return true;
    }
    if (!command_choose(arguments, CHANGES, &change, error))
        return false;
    int turn = (change == RIGHTWARD) - (change == LEFTWARD) + FIREBALL_DIRECTIONS;
    draft->direction = (uint8_t)((draft->direction + turn) % FIREBALL_DIRECTIONS);
    draft->speed =
        clamp_int(draft->speed + (change == FASTER) - (change == SLOWER), 1, FIREBALL_MAX_SPEED);
    draft->mass = next_mass(draft->mass, (change == HEAVIER) - (change == LIGHTER));
    return true;
}

/* clang-format off */
const Command AIM_COMMANDS[] = {
    {"place", "", N_("begin a fireball at the cursor, or put it in"), command_place,
     COMMAND_NEEDS_STEP,
     .keys = {{CONTEXT_FIREBALLS, "Enter",
               .help = N_("place a fireball at the cursor, and aim it")},
              {CONTEXT_AIM, "Enter Space", .help = N_("put it in")},
              {CONTEXT_AIM, "Esc", {"close"}, .help = N_("leave it out")}}},
    {"aim", "CHANGE|R C", N_("turn it, change its speed or mass, or aim at R C"), command_aim,
     .choices = CHANGES,
     .keys = {{CONTEXT_AIM, "Left Right h l", {"aim left", "aim right"}, .help = N_("turn it")},
              {CONTEXT_AIM, "Down Up j k", {"aim slower", "aim faster"},
               .help = N_("make it slower or faster")},
              {CONTEXT_AIM, "- + _ =", {"aim lighter", "aim heavier"},
               .help = N_("make it lighter or heavier")}}},
    {0},
};
/* clang-format on */
