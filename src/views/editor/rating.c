/* Finding out how good the draft is, as a job. */
#include <stdlib.h>

#include "box/faults.h"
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
    words_rating(draft_of(game), &lines);
    Span rest = buffer_span(&lines);
    game_tell(game, TONE_PLAIN, phrase_of_span(span_take_line(&rest)));
    while (rest.length > 0)
        game_add(game, TONE_PLAIN, phrase_of_span(span_take_line(&rest)).string);
    buffer_free(&lines);
    return true;
}

/* clang-format off */
const Command RATING_COMMANDS[] = {
    {"rate", "", N_("tell the draft's luck, needs and idle parts"), command_rate,
     .check = editor_check_open},
    {0},
};
/* clang-format on */
