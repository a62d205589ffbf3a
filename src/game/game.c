#include "game/game.h"

#include <stdarg.h>
#include <stdlib.h>

#include "fireball/scenarios.h"
#include "util/text.h"

static void begin_fireballs(Game *game)
{
    Source source = {.name = phrase_of("%s", SCENARIOS->name)};
    Error error;
    memory_require(fireball_parse(span_of(SCENARIOS->input), &source.problem, &error) &&
                   fireball_history_load(&game->fireballs.history, source, 0, &error));
}

Game *game_create(const View *const *views, uint64_t seed)
{
    Game *game = xcalloc(1, sizeof *game);
    game->random.state = seed;
    game->play.visit.window = random_next(&(Random){clock_seed()}) >> 24;
    game->display.views = views;
    game->settings = (Settings){.animation = true,
                                .color = true,
                                .mouse = true,
                                .unicode = true,
                                .picture = true,
                                .speed = 3};
    begin_fireballs(game);
    return game;
}

static bool stop_all(Game *game)
{
    bool stopped = false;
    for (JobKind kind = 0; kind < JOB_SOLVER; kind++)
        stopped |= game_stop(game, kind);
    return stopped;
}

void game_destroy(Game *game)
{
    for (JobKind kind = 0; kind < JOB_COUNT; kind++)
        game_stop(game, kind);
    library_free(&game->library);
    history_free(&game->play.history);
    records_free(&game->play.records);
    records_free(&game->play.visit.erasures);
    solver_free(&game->play.solver);
    fireball_history_free(&game->fireballs.history);
    buffer_free(&game->unkept);
    free(game->display.state);
    free(game);
}

Date game_day(const Game *game)
{
    return game_puzzle(game)->origin.kind == ORIGIN_DAY ? game_puzzle(game)->origin.date : 0;
}

const Level *game_level(const Game *game)
{
    return library_level(&game->library, game_puzzle(game));
}

const Level *game_level_in_hand(const Game *game)
{
    return context_is(game_context(game), CONTEXT_LEVELS) ? library_chosen(&game->library)
                                                          : game_level(game);
}

bool game_is_past_the_lessons(const Game *game)
{
    const Chapter *lessons = levels_numbered()->chapters;
    const Level *twin = collection_with_start(levels_numbered(), &game_puzzle(game)->start);
    return (!twin || twin->chapter != lessons) &&
           progress_score(&game->play.records, &lessons->levels[lessons->count - 1].start).won > 0;
}

void game_say(Game *game, Tone tone, const char *format, ...)
{
    char text[2 * sizeof game->message.text];
    va_list arguments;
    va_start(arguments, format);
    text_format(text, sizeof text, format, arguments);
    va_end(arguments);
    game->message.tone = tone;
    text_copy_sentence(game->message.text, sizeof game->message.text, span_of(text));
    if (game->front.listener)
        game->front.listener(game->message.text);
}

void game_tell(Game *game, Tone tone, Phrase sentence)
{
    game_say(game, tone, "%s", sentence.string);
}

void game_add(Game *game, Tone tone, const char *sentence)
{
    Message before = game->message;
    if (!*sentence)
        return;
    game_say(game, tone == TONE_PLAIN ? before.tone : tone, "%s", sentence);
    if (!*before.text)
        return;
    Buffer both = {0};
    buffer_format(&both, "%s %s", before.text, game->message.text);
    text_copy_sentence(game->message.text, sizeof game->message.text, buffer_span(&both));
    buffer_free(&both);
}

void game_narrate(Game *game, Phrase sentence)
{
    game_tell(game, TONE_PLAIN, sentence);
    game->message = (Message){0};
}

bool game_has_message(const Game *game)
{
    return game->message.text[0] != '\0';
}

bool game_report(Game *game, bool ok, const Error *error)
{
    if (!ok)
        game_say(game, TONE_BAD, "%s", error->text);
    return ok;
}

void game_focus(Game *game, Panel panel)
{
    game->display.focus = panel;
    game->display.overlay = NULL;
    if (panel != PANEL_BOX)
        game->display.peeking = false;
}

void game_show_box(Game *game)
{
    game_focus(game, PANEL_BOX);
    game->editor.open = false;
}

const View *game_view_in(const Game *game, Panel panel)
{
    const View *found = NULL;
    for (const View *const *view = game->display.views; *view; view++) {
        if ((*view)->panel == panel && (!(*view)->is_shown || (*view)->is_shown(game)))
            found = *view;
    }
    return panel == PANEL_OVERLAY ? game->display.overlay : found;
}

const View *game_front_view(const Game *game)
{
    return game_view_in(game, game->display.overlay ? PANEL_OVERLAY : game->display.focus);
}

void game_open_overlay(Game *game, Context context)
{
    const View *const *view = game->display.views;
    while ((*view)->panel != PANEL_OVERLAY || !context_is((*view)->context, context))
        view++;
    free(game->display.state);
    game->display.state = xcalloc(1, (*view)->state_size);
    game->display.overlay = *view;
    if ((*view)->open)
        (*view)->open(game);
}

Context game_context(const Game *game)
{
    return game->question.if_yes ? CONTEXT_QUESTION : game_front_view(game)->context;
}

Context game_panel_context(const Game *game)
{
    return game_view_in(game, game->display.focus)->context;
}

/* Plain play always turns, since scripts read its pictures. */
bool game_is_still(const Game *game)
{
    return game->settings.still && !game->front.plain;
}

int game_shown_turn(const Game *game)
{
    return game_is_still(game) ? 0 : game_position(game)->turn;
}

bool game_is_zoomed(const Game *game)
{
    return game->display.zoomed ||
           (game->display.fireballs_alone && game->display.focus == PANEL_FIREBALLS);
}

Signs game_signs(const Game *game)
{
    return game->settings.unicode || game->front.signs < SIGNS_TEXT ? game->front.signs
                                                                    : SIGNS_TEXT;
}

bool game_offers(const Game *game, const Action *action)
{
    return !action->needs_stot || box_has_stot(game_position(game));
}

int game_grid_size(const Game *game)
{
    return game->fireballs.history.moment.grid.size;
}

Square game_cursor(const Game *game)
{
    int last = game_grid_size(game) - 1;
    return (Square){(uint16_t)min_int(game->fireballs.cursor.row, last),
                    (uint16_t)min_int(game->fireballs.cursor.column, last)};
}

bool game_hurry(Game *game, JobKind kind, int milliseconds, Error *error)
{
    bool ok = true;
    for (int64_t end = clock_ms() + milliseconds;
         ok && game->jobs[kind].advance && clock_ms() < end;)
        ok = game->jobs[kind].advance(game, error);
    if (!ok)
        game_stop(game, kind);
    return ok;
}

bool game_stop(Game *game, JobKind kind)
{
    Job job = game->jobs[kind];
    game->jobs[kind] = (Job){0};
    if (job.cancel)
        job.cancel(game, job.state);
    return job.advance != NULL;
}

bool game_interrupt(Game *game)
{
    bool stopped = stop_all(game);
    if (stopped)
        game_say(game, TONE_PLAIN, _("Stopped."));
    return stopped;
}
