#include "game/game.h"

#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>

#include "util/memory.h"
#include "util/text.h"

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
    for (int i = 0; views[i]; i++) {
        assert(i + 1 < GAME_MAX_VIEWS);
        game->display.states[i] = xcalloc(1, views[i]->state_size);
        if (views[i]->is_permanent)
            game->display.open[game->display.open_count++] = views[i];
        if (views[i]->start)
            views[i]->start(game);
    }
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
    buffer_free(&game->unkept);
    for (int i = 0; game->display.views[i]; i++) {
        if (game->display.views[i]->stop)
            game->display.views[i]->stop(game);
        free(game->display.states[i]);
    }
    free(game);
}

Date game_day(const Game *game)
{
    const Puzzle *puzzle = game_puzzle(game);
    Position bred;
    if (puzzle->origin.kind != ORIGIN_DAY)
        return 0;
    /* An earlier release may have left a game of the puzzle that the day had before it was bred. */
    bool is_replaced = progress_day_start(&game->play.records, puzzle->origin.date, &bred) &&
                       !box_equal(&bred, &puzzle->start);
    return is_replaced ? 0 : puzzle->origin.date;
}

const Level *game_level(const Game *game)
{
    return library_level(&game->library, game_puzzle(game));
}

const Level *game_level_in_hand(const Game *game)
{
    const View *view = game_front_view(game);
    return view->level ? view->level(game) : game_level(game);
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
    game_close(game, game_overlay(game));
}

void game_show_box(Game *game)
{
    game_focus(game, PANEL_BOX);
    game_close(game, game_view_in(game, PANEL_BOX));
}

void *game_state(const Game *game, const View *view)
{
    int i = 0;
    while (game->display.views[i] != view)
        i++;
    return game->display.states[i];
}

void game_open(Game *game, const View *view)
{
    game_close(game, view);
    game_focus(game, view->panel < PANELS_WITH_FOCUS ? view->panel : game->display.focus);
    game->display.open[game->display.open_count++] = view;
}

bool game_is_open(const Game *game, const View *view)
{
    for (int i = 0; i < game->display.open_count; i++) {
        if (game->display.open[i] == view)
            return true;
    }
    return false;
}

void game_close(Game *game, const View *view)
{
    Display *display = &game->display;
    int kept = 0;
    for (int i = 0; i < display->open_count; i++) {
        if (display->open[i] != view || display->open[i]->is_permanent)
            display->open[kept++] = display->open[i];
    }
    display->open_count = kept;
}

const View *game_view_in(const Game *game, Panel panel)
{
    for (int i = game->display.open_count; i-- > 0;) {
        const View *view = game->display.open[i];
        if (view->panel == panel && (!view->is_shown || view->is_shown(game)))
            return view;
    }
    return NULL;
}

const View *game_front_view(const Game *game)
{
    return game_view_in(game, game_overlay(game) ? PANEL_OVERLAY : game->display.focus);
}

const View *game_cover(const Game *game)
{
    const View *cover = game_view_in(game, PANEL_COVER);
    return cover && cover->draw ? cover : NULL;
}

Phrase game_advice(const Game *game)
{
    const View *view = game_front_view(game);
    return view->advice && !game->question.if_yes ? view->advice(game) : (Phrase){{0}};
}

Context game_context(const Game *game)
{
    Context context = game->question.if_yes ? CONTEXT_QUESTION : game_front_view(game)->context;
    return context ? context : CONTEXT_EVERYWHERE;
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

Signs game_signs(const Game *game)
{
    return game->settings.unicode || game->front.signs < SIGNS_TEXT ? game->front.signs
                                                                    : SIGNS_TEXT;
}

bool game_offers(const Game *game, const Action *action)
{
    return !action->needs_stot || box_has_stot(game_position(game));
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
