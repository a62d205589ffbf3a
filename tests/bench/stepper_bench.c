/* Steps the panel through a file's K steps and all the way back, to be measured. */
#include <stdio.h>

#include "views/box/puzzles.h"
#include "views/fireballs/state.h"
#include "views/input.h"
#include "views/views.h"

static bool obey(Game *game, const char *line)
{
    bool ok = input_line(game, span_of(line), false);
    while (ok && game->jobs[JOB_SEEK].advance)
        ok = input_advance(game, JOB_SEEK);
    if (!ok)
        fprintf(stderr, "%s\n", game->message.text);
    return ok;
}

int main(int argc, char **argv)
{
    Game *game = argc == 2 ? game_create(VIEWS, 1) : NULL;
    if (!game)
        return 1;
    puzzle_open_level(game, level_numbered(1));
    bool ok = obey(game, phrase_of("fireballs %s", argv[1]).string);
    while (ok && fireballs_of(game)->history.moment.step <
                     fireball_history_episode(&fireballs_of(game)->history)->source->problem.steps)
        ok = obey(game, "step");
    while (ok && fireballs_of(game)->history.moment.step > 0)
        ok = obey(game, "undo");
    game_destroy(game);
    return !ok;
}
