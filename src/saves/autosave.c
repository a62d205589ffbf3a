/* There are two saves, so that trouble with the panels' cannot keep a win from being saved. */
#include "saves/autosave.h"

#include <stdlib.h>

#include "saves/old_formats.h"
#include "saves/store.h"

enum { PROGRESS, PANELS, SAVE_COUNT };

static const SaveFormat PROGRESS_FORMAT = {"progress", progress_is_valid, old_read_progress, NULL};

typedef struct Autosave {
    Store stores[SAVE_COUNT];
    SaveFormat panels_format;
    Records panels;
    bool was_told[SAVE_COUNT]; /* of a failure that still stands */
    uint64_t wins;             /* the game's count of wins at the last autosave_keep */
} Autosave;

bool autosave_read_progress(Records *records, Error *error)
{
    return store_read(&(Store){&PROGRESS_FORMAT, records, .stamp = 0}, error);
}

static bool is_a_small_thing(const Field *field)
{
    return !strcmp(field->id, "panels");
}

SaveFormat autosave_panels_format(const Game *game)
{
    return (SaveFormat){"panels", is_a_small_thing, old_read_panels, game->display.views};
}

bool autosave_restore_views(Game *game, Records *panels, Error *error)
{
    bool quiet = true;
    Error second;
    for (const View *const *view = game->display.views; *view; view++) {
        if ((*view)->saving.restore)
            quiet =
                error_join(quiet, error, (*view)->saving.restore(game, panels, &second), &second);
    }
    return quiet;
}

bool autosave_load(Game *game, Error *error)
{
    Autosave *autosave = game->autosave = xcalloc(1, sizeof *autosave);
    Records *records[SAVE_COUNT] = {&game->play.records, &autosave->panels};
    const SaveFormat *formats[SAVE_COUNT] = {&PROGRESS_FORMAT, &autosave->panels_format};
    autosave->panels_format = autosave_panels_format(game);
    Error second;
    bool quiet = true;
    for (int save = 0; save < SAVE_COUNT; save++) {
        Store *store = &autosave->stores[save];
        *store = (Store){formats[save], records[save], .stamp = 0};
        bool is_read = store_load(store, &second);
        autosave->was_told[save] = store->is_off_limits;
        if (store->is_off_limits)
            error_at(&second, save == PROGRESS ? _("This game will not be saved")
                                               : _("The side panels and drafts will not be saved"));
        quiet = error_join(quiet, error, is_read, &second);
    }
    quiet =
        error_join(quiet, error, autosave_restore_views(game, &autosave->panels, &second), &second);
    records_forget_changes(&autosave->panels, false); /* erasures can wait for the fold */
    return quiet;
}

void autosave_catch_up(Game *game)
{
    Error left_for_the_close;
    if (game->autosave)
        store_read(&game->autosave->stores[PROGRESS], &left_for_the_close);
}

/* A move must be stamped after all that an ended game has left, even one with a wrong clock. */
void autosave_note(Game *game)
{
    Play *play = &game->play;
    if (game->autosave && play->visit.revision != play->history.revision &&
        store_has_news(&game->autosave->stores[PROGRESS]))
        autosave_catch_up(game);
    visit_note(&play->visit, &play->records, &play->history);
    for (const View *const *view = game->display.views; game->autosave && *view; view++) {
        if ((*view)->saving.note)
            (*view)->saving.note(game, &game->autosave->panels);
    }
}

/* A save that has failed is tried again only when something has changed. */
bool autosave_keep(Game *game, Error *error)
{
    Autosave *autosave = game->autosave;
    if (!autosave || game->play.records.changed_count + autosave->panels.changed_count == 0)
        return true;
    bool quiet = true;
    for (int save = 0; save < SAVE_COUNT; save++) {
        bool was_told = autosave->was_told[save];
        bool is_saved = store_keep(&autosave->stores[save]);
        autosave->was_told[save] = !is_saved || autosave->stores[save].is_off_limits;
        bool has_won = save == PROGRESS && autosave->wins != game->play.wins;
        autosave->wins = game->play.wins;
        if (quiet && !is_saved && (!was_told || has_won)) {
            *error = autosave->stores[save].trouble;
            quiet = error_at(error, was_told ? _("This win is not saved")
                                             : _("The game could not be saved"));
        }
    }
    return quiet;
}

bool autosave_close(Game *game, Error *error)
{
    Autosave *autosave = game->autosave;
    bool quiet = true;
    autosave_note(game);
    for (int save = 0; autosave && save < SAVE_COUNT; save++) {
        Store *store = &autosave->stores[save];
        Error second;
        store_keep(store);
        quiet = error_join(quiet, error, store_fold(store, &second), &second);
        if (store->journal.has_gap && (save == PROGRESS || quiet)) {
            error_at(&store->trouble, save == PROGRESS
                                          ? _("The game was not saved")
                                          : _("The side panels and drafts were not saved"));
            quiet = error_join(quiet, error, false, &store->trouble);
        }
    }
    autosave_stop(game);
    return quiet;
}

void autosave_stop(Game *game)
{
    if (!game->autosave)
        return;
    for (int save = 0; save < SAVE_COUNT; save++)
        journal_close(&game->autosave->stores[save].journal, false);
    records_free(&game->autosave->panels);
    free(game->autosave);
    game->autosave = NULL;
}
