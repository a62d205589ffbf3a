/*
 * Reading takes no lock. A fold replaces the file before it removes a journal, and a reader takes
 * the journals before the file. So if a journal goes while it is being looked for, the reader finds
 * its contents in the file.
 */
#include "saves/store.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "util/paths.h"
#include "util/phrase.h"
#include "util/reader.h"

#define MOST_BYTES ((size_t)512 << 20)

/* One reading of all the files of a save. */
typedef struct {
    Store *store;
    bool sets_aside;
    bool has_company; /* another game has a journal open */
    Buffer abandoned; /* the names of the journals that no game has open, a line each */
    Buffer file;      /* the text of the last file that was read */
    bool is_quiet;    /* or else `news` has something to tell */
    Error news;
} Reading;

/* Renames a damaged file, and adds the new name to the `error` that says what is wrong with it. */
static bool set_aside(Store *store, const Path *path, Error *error)
{
    Path aside;
    struct stat status;
    for (int number = 1; number == 1 || lstat(aside.string, &status) == 0; number++) {
        if (!path_of_state(phrase_of("%s.damaged.%d", store->format->name, number).string, &aside,
                           error))
            return false;
    }
    store->journal.has_gap = true;
    if (!journal_add(&store->journal, store->format, store->records, error))
        return false;
    if (rename(path->string, aside.string) != 0)
        return error_errno(error, _("cannot set aside the damaged %s"), path->string);
    error_at(error, _("A damaged file was set aside as %s"), aside.string);
    return true;
}

/* Damage is an input error, and anything else a system error. */
static bool merge_file(Reading *reading, const Path *path, SavedFile file, Error *error)
{
    buffer_free(&reading->file);
    bool is_read = reader_file(path->string, MOST_BYTES, &reading->file, error);
    file.text = buffer_span(&reading->file);
    if ((!is_read && error->kind == ERROR_SYSTEM) ||
        !save_read(reading->store->format, &file, reading->store->records, error))
        return false;
    return is_read && (file.lost == 0 ||
                       error_input(error,
                                   BY_COUNT(file.lost, "%d record is lost, and the rest are kept",
                                            "%d records are lost, and the rest are kept"),
                                   file.lost));
}

static bool is_missing(const Path *path, struct stat *status)
{
    return stat(path->string, status) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

static void read_file(Reading *reading, const char *name, bool is_journal)
{
    Store *store = reading->store;
    Path path;
    Error error;
    struct stat status = {0};
    if (!path_of_state(name, &path, &error) || is_missing(&path, &status))
        return;
    bool is_in_use = is_journal && !file_is_abandoned(path.string);
    reading->has_company |= is_in_use;
    SavedFile file = {.is_journal = is_journal, .modified = file_modified(&status)};
    if (merge_file(reading, &path, file, &error)) {
        if (is_journal && !is_in_use)
            buffer_format(&reading->abandoned, "%s\n", name);
        return;
    }
    buffer_free(&reading->file);
    bool is_damaged = error.kind != ERROR_SYSTEM;
    if (is_missing(&path, &status) || (is_damaged && is_in_use))
        return;
    if (reading->sets_aside && !(is_damaged && set_aside(store, &path, &error))) {
        store->is_off_limits = true;
        store->trouble = error;
    }
    reading->is_quiet = error_join(reading->is_quiet, &reading->news, false, &error);
}

static uint64_t stamp_of(const Store *store)
{
    Path path;
    Error no_home;
    return path_of_state(store->format->name, &path, &no_home) ? file_stamp(path.string) : 0;
}

bool store_has_news(const Store *store)
{
    return stamp_of(store) != store->stamp;
}

/* Merges the journals, and then the file unless it has been read as it is. */
static void read_all(Reading *reading)
{
    Store *store = reading->store;
    Path path;
    Error no_home;
    Phrase prefix = phrase_of("%s" JOURNAL_INFIX, store->format->name);
    DIR *folder = path_of_state("", &path, &no_home) ? opendir(path.string) : NULL;
    for (struct dirent *entry; folder && (entry = readdir(folder));) {
        if (span_starts_with(span_of(entry->d_name), prefix.string) &&
            !(store->journal.is_open &&
              !strcmp(entry->d_name, path_base(store->journal.path.string))))
            read_file(reading, entry->d_name, true);
    }
    if (folder)
        closedir(folder);
    buffer_free(&reading->file);
    uint64_t stamp = stamp_of(store);
    if (reading->sets_aside || stamp == 0 || stamp != store->stamp)
        read_file(reading, store->format->name, false);
    store->stamp = stamp;
}

static bool end_reading(Reading *reading, Error *error)
{
    buffer_free(&reading->abandoned);
    buffer_free(&reading->file);
    if (!reading->is_quiet)
        *error = reading->news;
    return reading->is_quiet;
}

bool store_read(Store *store, Error *error)
{
    Reading reading = {store, .is_quiet = true};
    read_all(&reading);
    return end_reading(&reading, error);
}

bool store_load(Store *store, Error *error)
{
    Reading reading = {store, .sets_aside = true, .is_quiet = true};
    read_all(&reading);
    records_forget_changes(store->records, false);
    return end_reading(&reading, error);
}

bool store_keep(Store *store)
{
    bool is_due = store->records->changed_count > 0 || store->journal.has_gap;
    if (is_due && store->is_off_limits) {
        store->journal.has_gap = true;
        records_forget_changes(store->records, false);
    } else if (is_due) {
        journal_add(&store->journal, store->format, store->records, &store->trouble);
    }
    return !store->journal.has_gap;
}

/*
 * An erasure is kept only while another game may still hold what it erases. A file that would come
 * out the same is left alone.
 */
static bool replace_file(const Reading *reading, Error *error)
{
    Store *store = reading->store;
    Path path;
    Buffer text = {0};
    save_write_all(store->format, store->records, reading->has_company, &text);
    bool ok =
        span_equals(buffer_span(&text), buffer_span(&reading->file)) ||
        store->records->count == 0 ||
        (path_of_state(store->format->name, &path, error) && path_make_folders(&path, error) &&
         file_write(path.string, buffer_span(&text), error));
    buffer_free(&text);
    for (Span names = buffer_span(&reading->abandoned); ok && names.length > 0;) {
        if (path_of_state(phrase_of_span(span_take_line(&names)).string, &path, error))
            unlink(path.string);
    }
    store->journal.has_gap &= !ok;
    journal_close(&store->journal, ok);
    return ok;
}

bool store_fold(Store *store, Error *error)
{
    enum { PATIENCE_MS = 100 };
    Path path;
    int lock = -1;
    Reading reading = {store, .sets_aside = true, .is_quiet = true};
    if (!store->is_off_limits && path_of_state("lock", &path, error) &&
        file_lock(path.string, PATIENCE_MS, &lock)) {
        read_all(&reading);
        if (!store->is_off_limits && !replace_file(&reading, &store->trouble) &&
            !store->journal.has_gap)
            reading.is_quiet = error_join(reading.is_quiet, &reading.news, false, &store->trouble);
    }
    if (lock >= 0)
        close(lock);
    return end_reading(&reading, error);
}
