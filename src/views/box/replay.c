#include "views/box/replay.h"

#include <stdlib.h>

#include "box/signs.h"
#include "views/box/hint_words.h"
#include "views/box/moves.h"
#include "words/box.h"

enum { PAUSE_MS = 900, PAUSE_WITHOUT_MOTION_MS = 600 };

typedef struct {
    Buffer moves;
    size_t played;
    bool is_help;
    size_t remark_at; /* the remark is made after so many moves, and again at the end */
    Phrase remark;
    Phrase ending; /* is said in place of the news of the win, if it is not empty */
} Replay;

/* The moves that have not been played are left to redo. */
static void end_replay(Game *game, void *state)
{
    Replay *replay = state;
    History *history = &game->play.history;
    uint32_t moves = history->present.moves;
    if (replay->played < replay->moves.length) {
        if (replay->is_help)
            history_mark_helped(history);
        history_play(history, span_after(buffer_span(&replay->moves), replay->played));
        history_go_to_move(history, moves);
        game->play.best_revision = replay->is_help ? 0 : history->revision;
    }
    buffer_free(&replay->moves);
    free(replay);
}

static int pause_ms(const Game *game)
{
    return game->settings.animation ? PAUSE_MS : PAUSE_WITHOUT_MOTION_MS;
}

/* Makes the remark if it is due, and leaves time to read it. */
static void pace(Game *game, const Replay *replay)
{
    enum { TO_READ_MS = 2500 };
    bool remarks = *replay->remark.string && replay->played == replay->remark_at;
    if (remarks)
        game_tell(game, TONE_PLAIN, replay->remark);
    game->jobs[JOB_REPLAY].pause_ms = remarks ? TO_READ_MS : pause_ms(game);
    if (!replay->is_help)
        game->play.best_revision = game->play.history.revision;
}

static bool advance_replay(Game *game, Error *error)
{
    Replay *replay = game->jobs[JOB_REPLAY].state;
    if (replay->is_help)
        history_mark_helped(&game->play.history);
    if (!command_moves(game, (Span){&replay->moves.bytes[replay->played++], 1}, error))
        return false;
    pace(game, replay);
    if (replay->played < replay->moves.length)
        return true;
    if (*replay->ending.string) {
        command_follow_up(game, false);
        game_tell(game, TONE_PLAIN, replay->ending);
    }
    game_stop(game, JOB_REPLAY);
    return true;
}

static void begin(Game *game, Replay replay, Span moves, const char *progress)
{
    buffer_add(&replay.moves, moves);
    Replay *state = xcalloc(1, sizeof *state);
    *state = replay;
    game_show_box(game);
    game->jobs[JOB_REPLAY] =
        (Job){advance_replay, end_replay, .progress = phrase_of("%s", progress), .state = state};
    pace(game, state);
}

static void go_to_start(Game *game)
{
    if (!history_is_fresh(&game->play.history))
        history_restart(&game->play.history);
}

bool replay_solution(Game *game, Span moves, Error *error)
{
    begin(game, (Replay){.is_help = true}, moves, _("Playing the solution"));
    return advance_replay(game, error);
}

void replay_comparison(Game *game, Span moves, uint32_t shared)
{
    Replay replay = {.is_help = true, .remark_at = shared};
    if (shared < moves.length)
        replay.remark = words_parting(game, shared, moves.at[shared]);
    replay.ending = words_comparison(game, replay.remark);
    go_to_start(game);
    begin(game, replay, moves, _("Playing the solution"));
}

bool replay_export(Game *game, ExportKind kind, Exported *exported, Error *error)
{
    const Position *start = &game_puzzle(game)->start;
    Buffer *text = &exported->text;
    bool is_best = game->play.best_revision == game->play.history.revision;
    Span best = is_best ? progress_best(&game->play.records, start) : span_of("");
    if (kind != EXPORT_TEXT && box_is_lost(game_position(game)))
        return error_input(error,
                           _("A smole has fallen out, so there is no picture. Undo that first."));
    if (best.length > 0)
        exported->caption = words_caption(game, best.length);
    if (best.length > 0 && kind == EXPORT_TEXT)
        buffer_format(text, "%s\n", exported->caption.string);
    buffer_format(text, "%s\n", box_state(start).string);
    if (best.length > 0)
        buffer_add(text, best);
    else
        history_moves(&game->play.history, SIZE_MAX, text);
    buffer_add_byte(text, '\n');
    return true;
}

static bool command_best(Game *game, Span arguments UNUSED, Error *error)
{
    Span best = progress_best(&game->play.records, &game_puzzle(game)->start);
    if (best.length == 0)
        return error_input(
            error, _("There is no best line yet. A puzzle keeps its shortest win without help."));
    Replay replay = {.ending = words_best_played(game, best.length)};
    go_to_start(game);
    begin(game, replay, best, _("Playing your best win"));
    return true;
}

/* clang-format off */
const Command REPLAY_COMMANDS[] = {
    {"best", "", N_("play your best win again, for export to write"), command_best,
     .check = box_check_shown,
     .keys = {{CONTEXT_BOX, "B 4", .help = N_("play your best win again")}}},
    {0},
};
/* clang-format on */
