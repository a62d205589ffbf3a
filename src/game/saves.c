#include "game/saves.h"

#include <unistd.h>

#include "game/progress.h"

/* The caller holds the lock. False means that the file is in the way, and `error` says why. */
static bool clear_the_way(Store store, StoreResult found, Error *error)
{
    return found == STORE_DAMAGED ? store_set_aside(store, error) : found != STORE_OFF_LIMITS;
}

/* Deals with what reading at the start has found. */
static bool accept(Game *game, Store store, StoreResult found, Error *error)
{
    if (found == STORE_READ || found == STORE_MISSING)
        return true;
    if (clear_the_way(store, found, error))
        return false;
    game->saves.off = true;
    return error_at(error, "This game will not be saved");
}

bool saves_load(Game *game, Error *error)
{
    ProgressReader reader = {&game->records, &game->history, &game->solver};
    StoreResult found = store_read(PROGRESS_STORE, progress_take, &reader, error);
    if (found != STORE_READ) {
        records_free(&game->records);
        history_free(&game->history);
    }
    game->saves.history_revision = game->history.revision;
    return accept(game, PROGRESS_STORE, found, error);
}

/* Another game may have saved since this one last did, so the records are merged first. */
static bool write_progress(Game *game, bool *set_aside, Error *error)
{
    Records saved = {0};
    StoreResult found =
        store_read(PROGRESS_STORE, progress_take, &(ProgressReader){.records = &saved}, error);
    if (found == STORE_READ)
        records_merge(&game->records, &saved);
    records_free(&saved);
    if (!clear_the_way(PROGRESS_STORE, found, error))
        return false;
    *set_aside |= found == STORE_DAMAGED;
    Buffer lines = {0};
    progress_write(&game->records, &game->history, &lines);
    bool ok = store_write(PROGRESS_STORE, &lines, error);
    buffer_free(&lines);
    for (size_t i = 0; ok && i < game->records.count; i++)
        game->records.all[i].changed = false;
    if (ok)
        game->saves.history_revision = game->history.revision;
    return ok;
}

bool saves_keep(Game *game, Error *error)
{
    Saves *saves = &game->saves;
    if (saves->off || saves->history_revision == game->history.revision)
        return true;
    bool set_aside = false;
    int lock = store_lock(error);
    bool ok = lock >= 0 && write_progress(game, &set_aside, error);
    if (lock >= 0)
        close(lock);
    bool told_before = saves->failing;
    saves->failing = !ok;
    if (ok)
        return !set_aside;
    return told_before || error_at(error, "The game could not be saved");
}
