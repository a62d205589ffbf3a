/*
 * A game has a journal for each of the three saves. After every key, a writer for each adds the
 * lines for what has changed, and nothing if nothing has.
 *
 * A writer can also write afresh: all that the game knows, loaded or played, each thing with the
 * time that it had. That is done when a journal has failed or grown long, and when the game ends.
 * So whatever has become of the files meanwhile, the fold at the end puts it all back.
 */
#include "saves/autosave.h"

#include <stdlib.h>

#include "saves/panels_changes.h"
#include "saves/panels_format.h"
#include "saves/progress_format.h"
#include "saves/prompt_history.h"
#include "saves/shelf.h"
#include "saves/store.h"

typedef enum { PROGRESS, PANELS, ENTERED, SAVE_COUNT } Save;

static const SaveFormat *const FORMATS[SAVE_COUNT] = {&PROGRESS_FORMAT, &PANELS_FORMAT,
                                                      &PROMPT_HISTORY_FORMAT};

typedef struct Autosave {
    bool forbidden; /* a file is in the way that must not be touched */
    bool failing;   /* the player has been told of a failure, and it still stands */
    Error trouble;  /* the cause of `forbidden` or `failing` */
    uint64_t wins;  /* the game's count of wins at the last autosave_keep */
    Journal journals[SAVE_COUNT];

    uint64_t records_written, history_written; /* the revisions that were last written */
    bool has_history; /* the journal holds the box's history whole, except for `changes` */
    Buffer changes;
    PanelsMemo panels;
    PromptHistory entered;
    Timestamp entered_written; /* the time of the last prompt line that was written */
} Autosave;

static bool is_on(const Game *game)
{
    return game->autosave && !game->autosave->forbidden;
}

/* False means that `error` has something to tell. */
static bool load(Autosave *autosave, Save save, void *state, Error *error)
{
    SaveResult found = store_load(FORMATS[save], state, error);
    if (found != SAVE_OFF_LIMITS)
        return found == SAVE_READ;
    autosave->forbidden = autosave->failing = true;
    autosave->trouble = *error;
    return error_at(error, _("This game will not be saved"));
}

/* Logs a change to the history. If the log grows too long, the history is written whole instead. */
static void watch(void *context, const History *history, char step)
{
    Autosave *autosave = context;
    autosave->changes.failed |= autosave->changes.length > (size_t)2 * HISTORY_MAX_STEPS;
    if (autosave->has_history && !autosave->changes.failed)
        progress_write_change(history, step, &autosave->changes);
}

static bool load_progress(Game *game, Error *error)
{
    Autosave *autosave = game->autosave;
    Play *play = &game->play;
    Progress progress = {0};
    bool quiet = load(autosave, PROGRESS, &progress, error);
    play->records = progress.records;
    play->history = progress.history;
    play->history.watcher = watch;
    play->history.watchers_context = autosave;
    autosave->history_written = play->history.revision;
    records_find_pars(&play->records);
    autosave->records_written = play->records.revision;
    bool has_collections = false;
    for (size_t i = 0; i < play->history.puzzle_count; i++)
        has_collections |= play->history.puzzles[i].level.collection > PATH_ID;
    Error second;
    return error_join(quiet, error, !has_collections || shelf_read(game, &second), &second);
}

static bool load_panels(Game *game, Error *error)
{
    Panels panels = {0};
    Error second;
    bool quiet = load(game->autosave, PANELS, &panels, error);
    quiet = error_join(quiet, error, panels_restore(&panels, game, &second), &second);
    game->autosave->panels = panels_memo_of(game, &panels);
    return quiet;
}

bool autosave_load(Game *game, Error *error)
{
    game->autosave = calloc(1, sizeof *game->autosave);
    if (!game->autosave)
        return error_memory(error);
    Error second;
    bool quiet = load_progress(game, error);
    return error_join(quiet, error, load_panels(game, &second), &second);
}

bool autosave_load_lines(Game *game, Buffer *lines, Error *error)
{
    if (!is_on(game))
        return true;
    Autosave *autosave = game->autosave;
    bool quiet = load(autosave, ENTERED, &autosave->entered, error);
    autosave->entered_written = autosave->entered.latest;
    prompt_history_list(&autosave->entered, lines);
    return quiet;
}

void autosave_add_line(Game *game, Span line)
{
    if (is_on(game))
        prompt_history_add(&game->autosave->entered, line);
}

void autosave_catch_up(Game *game)
{
    if (!is_on(game))
        return;
    Progress others = {0};
    Error left_for_the_close;
    records_note_game(&game->play.records, &game->play.history);
    store_read(&PROGRESS_FORMAT, &game->autosave->journals[PROGRESS], &others, &left_for_the_close);
    records_merge(&game->play.records, &others.records);
    records_find_pars(&game->play.records);
    PROGRESS_FORMAT.clear(&others);
}

static void write_progress(Game *game, bool afresh, Buffer *lines)
{
    Autosave *autosave = game->autosave;
    Play *play = &game->play;
    records_date_history(&play->records, &play->history);
    progress_write_records(&play->records, afresh ? 0 : autosave->records_written, lines);
    if (afresh || autosave->history_written != play->history.revision) {
        progress_write_history(&play->history,
                               autosave->has_history && !afresh ? &autosave->changes : NULL, lines);
        autosave->has_history = true;
    }
    buffer_free(&autosave->changes);
    autosave->history_written = play->history.revision;
    autosave->records_written = play->records.revision;
}

static void write_panels(Game *game, bool afresh, Buffer *lines)
{
    panels_write_changes(game, &game->autosave->panels, afresh, lines);
}

static void write_lines(Game *game, bool afresh, Buffer *lines)
{
    Autosave *autosave = game->autosave;
    prompt_history_write(&autosave->entered, afresh ? 0 : autosave->entered_written, lines);
    autosave->entered_written = autosave->entered.latest;
}

static void (*const WRITERS[SAVE_COUNT])(Game *, bool, Buffer *) = {write_progress, write_panels,
                                                                    write_lines};

static void add_to_journal(Game *game, Save save, Buffer *lines)
{
    Autosave *autosave = game->autosave;
    Journal *journal = &autosave->journals[save];
    bool afresh = journal_needs_renewal(journal);
    if (autosave->forbidden) {
        journal->has_gap = true;
        return;
    }
    if (afresh) {
        buffer_clear(lines);
        WRITERS[save](game, true, lines);
    }
    journal_add(journal, FORMATS[save], lines, afresh, &autosave->trouble);
}

/* Returns whether all is saved. A failed journal is tried again only when something has changed. */
static bool keep_all(Game *game)
{
    Autosave *autosave = game->autosave;
    Buffer lines[SAVE_COUNT] = {{0}};
    bool has_news = autosave->changes.failed;
    bool is_whole = true;
    autosave->journals[PROGRESS].has_gap |= autosave->changes.failed;
    for (Save save = 0; save < SAVE_COUNT; save++) {
        WRITERS[save](game, false, &lines[save]);
        has_news |= lines[save].length > 0;
    }
    for (Save save = 0; save < SAVE_COUNT; save++) {
        const Journal *journal = &autosave->journals[save];
        if (lines[save].length > 0 || (has_news && journal_needs_renewal(journal)))
            add_to_journal(game, save, &lines[save]);
        is_whole &= !journal->has_gap;
        buffer_free(&lines[save]);
    }
    return is_whole;
}

bool autosave_keep(Game *game, Error *error)
{
    Autosave *autosave = game->autosave;
    if (!autosave)
        return true;
    bool has_won = autosave->wins != game->play.wins;
    bool was_told = autosave->failing;
    autosave->wins = game->play.wins;
    autosave->failing = !keep_all(game) || autosave->forbidden;
    if (!autosave->failing || (was_told && !(has_won && autosave->journals[PROGRESS].has_gap)))
        return true;
    *error = autosave->trouble;
    return error_at(error,
                    was_told ? _("This win is not saved") : _("The game could not be saved"));
}

/* Writes the whole game into new journals. False if some of this game's play is left unsaved. */
static bool offer_all(Game *game)
{
    Autosave *autosave = game->autosave;
    bool is_whole = true;
    for (Save save = 0; save < SAVE_COUNT; save++) {
        Journal *journal = &autosave->journals[save];
        bool lacks_play = journal->has_gap;
        Buffer lines = {0};
        WRITERS[save](game, true, &lines);
        if (!autosave->forbidden && (lines.length > 0 || lines.failed) &&
            journal_add(journal, FORMATS[save], &lines, true, &autosave->trouble))
            lacks_play = false;
        is_whole &= !lacks_play;
        buffer_free(&lines);
    }
    return is_whole;
}

bool autosave_close(Game *game, Error *error)
{
    Autosave *autosave = game->autosave;
    if (!autosave)
        return true;
    keep_all(game);
    bool quiet = offer_all(game);
    if (!quiet) {
        *error = autosave->trouble;
        error_at(error, _("The game was not saved"));
    }
    bool may_fold = quiet && !autosave->forbidden;
    autosave_stop(game);
    for (Save save = 0; may_fold && save < SAVE_COUNT; save++) {
        Error second;
        quiet = error_join(quiet, error, store_fold(FORMATS[save], &second), &second);
    }
    return quiet;
}

void autosave_stop(Game *game)
{
    Autosave *autosave = game->autosave;
    if (!autosave)
        return;
    for (Save save = 0; save < SAVE_COUNT; save++)
        journal_close(&autosave->journals[save]);
    buffer_free(&autosave->changes);
    PROMPT_HISTORY_FORMAT.clear(&autosave->entered);
    panels_memo_free(&autosave->panels);
    free(autosave);
    game->autosave = NULL;
    game->play.history.watcher = NULL;
}
