/* Is the draft any good, and is there a better start in its box? Both are jobs. */
#include <stdlib.h>

#include "box/faults.h"
#include "generate/breeder.h"
#include "views/box/assess.h"
#include "views/editor/editor.h"
#include "views/editor/words.h"

static void end_rating(Game *game UNUSED, void *state)
{
    rater_free(state);
    free(state);
}

static bool advance_rating(Game *game, Error *error)
{
    Rater *rater = game->jobs[JOB_RATING].state;
    if (!rater_work(rater, error))
        return false;
    if (rater->is_done) {
        draft_of(game)->rating = rater->rating;
        draft_of(game)->is_rated = true;
        game_stop(game, JOB_RATING);
    }
    return true;
}

/* A small draft is rated at once, so that its words do not flicker. */
static bool begin_rating(Game *game, Error *error)
{
    enum { MOST_POSITIONS = 500 * 1000, UNNOTICED_MS = 10 };
    Rater *rater = xcalloc(1, sizeof *rater);
    *rater = rater_begin(draft_position(draft_of(game)), MOST_POSITIONS, true);
    game_stop(game, JOB_RATING);
    game->jobs[JOB_RATING] = (Job){advance_rating, end_rating, .state = rater};
    return game_hurry(game, JOB_RATING, UNNOTICED_MS, error);
}

/* Plain play rates a draft only when it is asked to, since it waits for every job. */
static bool follow_draft(Game *game, Error *error)
{
    Draft *draft = draft_of(game);
    if (box_equal(&draft->rated, draft_position(draft)))
        return true;
    game_stop(game, JOB_RATING);
    draft->rated = *draft_position(draft);
    draft->is_rated = false;
    return game->front.plain || fault_first(&draft->rated) != FAULT_COUNT ||
           begin_rating(game, error);
}

bool editor_assess(Game *game, Error *error)
{
    Draft *draft = draft_of(game);
    draft->par = DISTANCE_UNKNOWN;
    game_stop(game, JOB_SOLVER);
    if (!follow_draft(game, error))
        return false;
    if (fault_first(draft_position(draft)) != FAULT_COUNT)
        return true;
    Position start = box_centred(*draft_position(draft));
    return assess_start(game, &start, &draft->par, error);
}

static bool command_rate(Game *game, Span arguments UNUSED, Error *error)
{
    Buffer lines = {0};
    if (!editor_start(game, &(Position){0}, error) ||
        (game->front.plain &&
         (!begin_rating(game, error) || !game_hurry(game, JOB_RATING, INT32_MAX, error))))
        return false;
    words_rating(draft_of(game), "; ", &lines);
    game_say(game, TONE_PLAIN, "%s.", buffer_string(&lines));
    buffer_free(&lines);
    return true;
}

static void end_search(Game *game UNUSED, void *state)
{
    breeder_free(state);
    free(state);
}

static bool advance_search(Game *game, Error *error)
{
    Breeder *breeder = game->jobs[JOB_BETTER_START].state;
    const Merit *best = &breeder->best;
    Draft *draft = draft_of(game);
    if (!breeder_work(breeder, error))
        return false;
    if (!breeder->is_done)
        return true;
    if (!best->start.box.cells && breeder->is_cramped) {
        game_say(game, TONE_PLAIN,
                 _("This box has too many positions to search. Try it with fewer pieces."));
    } else if (!best->start.box.cells || box_equal(&best->start, draft_position(draft))) {
        game_say(game, TONE_PLAIN, _("No better start was found for these pieces in this box."));
    } else {
        command_say(game, CONTEXT_EDITOR,
                    _("This start is better, with par %d. {undo} brings yours back."), best->par);
        draft_change(draft, best->start);
    }
    game_stop(game, JOB_BETTER_START);
    return true;
}

static bool command_improve(Game *game, Span arguments UNUSED, Error *error)
{
    if (!editor_start(game, &(Position){0}, error))
        return false;
    Breeder *breeder = xcalloc(1, sizeof *breeder);
    *breeder = breeder_begin_from(draft_position(draft_of(game)), true, random_next(&game->random));
    game->jobs[JOB_BETTER_START] =
        (Job){advance_search, end_search, .progress = phrase_of(_("Looking for a better start")),
              .state = breeder};
    return true;
}

/* clang-format off */
const Command RATING_COMMANDS[] = {
    {"rate", "", N_("tell the draft's luck, wins and idle pieces"), command_rate,
     .check = editor_check_open},
    {"improve", "", N_("look for a better start in the same box"), command_improve,
     .check = editor_check_open, .keys = {{CONTEXT_EDITOR, .keys = "I 3"}}},
    {0},
};
/* clang-format on */
