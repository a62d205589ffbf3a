/* Playing a shortest win of the draft in its place. The draft and the game stay as they are. */
#include "box/faults.h"
#include "box/signs.h"
#include "views/editor/editor.h"
#include "words/box.h"

enum { MOVE_MS = 600, PAUSE_MS = 300 };

static void end_showing(Game *game, void *state UNUSED)
{
    buffer_free(&editor_of(game)->showing.moves);
}

static bool advance_showing(Game *game, Error *error UNUSED)
{
    Showing *showing = &editor_of(game)->showing;
    if (showing->played < showing->moves.length) {
        showing->played++;
        game->pending.just_moved = true;
        return true;
    }
    game_say(game, TONE_PLAIN, _("A shortest win: %s"), buffer_string(&showing->moves));
    game_stop(game, JOB_REPLAY);
    return true;
}

bool editor_showing_frame(const Game *game, int64_t elapsed_ms, BoxFrame *frame)
{
    const Showing *showing = &editor_of(game)->showing;
    Position before = *draft_position(draft_of(game));
    for (size_t i = 0; i + 1 < showing->played; i++)
        box_move(&before, move_signed(showing->moves.bytes[i]));
    Move move = move_signed(showing->moves.bytes[showing->played - 1]);
    double time = (double)elapsed_ms / MOVE_MS;
    if (game->settings.still && move_is_turn(move)) /* only the fall is seen */
        time += MOTION_FALL_BEGINS + 1.0 / MOVE_MS;
    Position after = before;
    box_move(&after, move);
    bool is_moving = time < motion_end(&before, move);
    Scene scene = is_moving ? scene_during(&before, move, time) : scene_of(&after);
    *frame = box_frame_of(&scene);
    frame->is_moving = is_moving;
    for (int i = 0; i < frame->count; i++)
        frame->figures[i].shade = 0; /* or they would swap colours as they change places */
    if (game->settings.still)
        box_frame_hold_still(frame);
    return is_moving;
}

static bool command_watch(Game *game, Span arguments UNUSED, Error *error)
{
    Showing *showing = &editor_of(game)->showing;
    Position start;
    int par;
    if (!editor_start(game, &start, error) ||
        !solver_solve(&game->play.solver, &start, &par, &showing->moves, error))
        return false;
    if (showing->moves.length == 0)
        return par == DISTANCE_UNKNOWN ? command_refuse(words_unsolved(game), error)
                                       : error_input(error, _("There is no win to show."));
    if (box_equal(&start, &game_puzzle(game)->start))
        history_mark_helped(&game->play.history);
    showing->played = game->front.plain ? showing->moves.length : 0;
    game->jobs[JOB_REPLAY] = (Job){advance_showing, end_showing, MOVE_MS + PAUSE_MS,
                                   .progress = phrase_of("%s", _("Playing the solution"))};
    game_focus(game, PANEL_BOX);
    return advance_showing(game, error);
}

/* clang-format off */
const Command WATCH_COMMANDS[] = {
    {"watch", "", N_("show a shortest win of the draft"), command_watch, .check = editor_check_open,
     .keys = {{CONTEXT_EDITOR, .keys = "w"}}},
    {0},
};
/* clang-format on */
