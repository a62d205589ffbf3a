/*
 * Reading takes no lock. A fold replaces the file before it removes a journal, and a reader takes
 * the journals before the file. So if a journal goes while it is being looked for, the reader finds
 * its contents in the file.
 */
#include "saves/store.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "util/paths.h"
#include "util/phrase.h"
#include "util/reader.h"

#ifdef HAVE_STRUCT_STAT_ST_MTIMESPEC
#define st_mtim st_mtimespec
#endif

/* The limit on a saved file. It is more than the longest games of all the levels would take. */
#define MOST_BYTES ((size_t)512 << 20)

/* One reading of all the files of a save. */
typedef struct {
    const SaveFormat *format;
    void *state;
    const char *passed_over; /* the name of a journal to skip, or "" */
    bool sets_aside;
    Buffer abandoned; /* the names of the journals that no game has open, a line each */
    Buffer file;      /* the text of the save's main file */
    SaveResult result;
    Error trouble; /* what went wrong, unless `result` is SAVE_READ */
} Reading;

/* Renames a damaged file, and adds the new name to the `error` that says what is wrong with it. */
static bool set_aside(const SaveFormat *format, const Path *path, Error *error)
{
    Path aside;
    struct stat status;
    for (int number = 1; number == 1 || lstat(aside.string, &status) == 0; number++) {
        if (!path_of_state(phrase_of("%s.damaged.%d", format->name, number).string, &aside, error))
            return false;
    }
    if (rename(path->string, aside.string) != 0)
        return error_errno(error, _("cannot set aside the damaged %s"), path->string);
    error_at(error, _("A damaged file was set aside as %s"), aside.string);
    return true;
}

/* Leaves the file's text in `reading`. A bad file adds nothing to the state. */
static bool merge_file(Reading *reading, const Path *path, SavedFile file, Error *error)
{
    const SaveFormat *format = reading->format;
    buffer_free(&reading->file);
    bool is_read = reader_file(path->string, MOST_BYTES, &reading->file, error);
    if (!is_read && error->kind == ERROR_SYSTEM)
        return false;
    void *state = calloc(1, format->state_size);
    if (!state)
        return error_memory(error);
    /* Parse even a file that is too long: it may be from a newer version, and not damaged. */
    Error found;
    file.text = buffer_span(&reading->file);
    bool is_parsed = save_parse(format, file, state, &found);
    if (!is_parsed && (is_read || found.kind == ERROR_SYSTEM))
        *error = found;
    bool ok = is_read && is_parsed && (format->merge(reading->state, state) || error_memory(error));
    format->clear(state);
    free(state);
    return ok;
}

static bool is_missing(const Path *path, struct stat *status)
{
    return stat(path->string, status) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

static void read_file(Reading *reading, const char *name, bool is_journal)
{
    Path path;
    Error error;
    struct stat status = {0};
    if (!path_of_state(name, &path, &error) || is_missing(&path, &status))
        return;
    bool is_abandoned = is_journal && file_is_abandoned(path.string);
    SavedFile file = {.is_journal = is_journal,
                      .modified = (Timestamp)status.st_mtim.tv_sec * 1000 * 1000 * 1000 +
                                  (Timestamp)status.st_mtim.tv_nsec};
    if (merge_file(reading, &path, file, &error)) {
        if (is_abandoned)
            buffer_format(&reading->abandoned, "%s\n", name);
    } else if (!is_missing(&path, &status)) {
        bool is_aside = reading->sets_aside && error.kind != ERROR_SYSTEM &&
                        set_aside(reading->format, &path, &error);
        error_join(reading->result == SAVE_READ, &reading->trouble, false, &error);
        if (reading->result != SAVE_OFF_LIMITS)
            reading->result = is_aside ? SAVE_DAMAGED : SAVE_OFF_LIMITS;
        buffer_free(&reading->file);
    }
}

/* Merges the journals and then the main file. The caller frees the reading's two buffers. */
static void read_all(Reading *reading)
{
    Path path;
    Error no_home;
    Phrase prefix = phrase_of("%s" JOURNAL_INFIX, reading->format->name);
    DIR *folder = path_of_state("", &path, &no_home) ? opendir(path.string) : NULL;
    for (struct dirent *entry; folder && (entry = readdir(folder));) {
        if (span_starts_with(span_of(entry->d_name), prefix.string) &&
            strcmp(entry->d_name, reading->passed_over) != 0)
            read_file(reading, entry->d_name, true);
    }
    if (folder)
        closedir(folder);
    buffer_free(&reading->file);
    read_file(reading, reading->format->name, false);
}

static SaveResult end_reading(Reading *reading, Error *error)
{
    buffer_free(&reading->abandoned);
    buffer_free(&reading->file);
    if (reading->result != SAVE_READ)
        *error = reading->trouble;
    return reading->result;
}

SaveResult store_load(const SaveFormat *format, void *state, Error *error)
{
    Reading reading = {format, state, "", .sets_aside = true};
    read_all(&reading);
    return end_reading(&reading, error);
}

bool store_read(const SaveFormat *format, const Journal *own, void *state, Error *error)
{
    Reading reading = {format, state,
                       .passed_over = own && own->is_open ? path_base(own->path.string) : ""};
    read_all(&reading);
    return end_reading(&reading, error) == SAVE_READ;
}

/*
 * Keeps other games from folding until `*descriptor` is closed. False if one of them is folding.
 * The lock has a file of its own, since on NFS it holds only on one that is open for writing.
 */
static bool lock_saves(int *descriptor)
{
    enum { TRIES = 20, PAUSE_MS = 5 };
    Path path;
    Error no_home;
    *descriptor = path_of_state("lock", &path, &no_home)
                      ? open(path.string, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666)
                      : -1;
    if (*descriptor >= 0)
        file_give_to_owner(*descriptor, path.string);
    for (int tries = 0; tries < TRIES; tries++) {
        /* Any other failure means a file system without locks, where a fold is still worth it. */
        if (flock(*descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return true;
        poll(NULL, 0, PAUSE_MS);
    }
    return false;
}

/* A file that would come out the same is left alone. */
static bool replace_file(const Reading *reading, Error *error)
{
    Path path;
    Buffer text = {0};
    save_write_first_line(reading->format, &text);
    reading->format->write(reading->state, &text);
    buffer_add(&text, span_of("end\n"));
    bool ok = (!text.failed || error_memory(error)) &&
              (span_equals(buffer_span(&text), buffer_span(&reading->file)) ||
               (path_of_state(reading->format->name, &path, error) &&
                file_write(path.string, buffer_span(&text), error)));
    buffer_free(&text);
    for (Span names = buffer_span(&reading->abandoned); ok && names.length > 0;) {
        if (path_of_state(phrase_of_span(span_take_line(&names)).string, &path, error))
            unlink(path.string);
    }
    return ok;
}

static bool fold(const SaveFormat *format, Error *error)
{
    Reading reading = {format, calloc(1, format->state_size), "", .sets_aside = true};
    if (!reading.state)
        return error_memory(error);
    read_all(&reading);
    if (reading.result != SAVE_OFF_LIMITS && reading.abandoned.length > 0 &&
        !replace_file(&reading, &reading.trouble))
        reading.result = SAVE_OFF_LIMITS;
    format->clear(reading.state);
    free(reading.state);
    return end_reading(&reading, error) == SAVE_OFF_LIMITS
               ? error_at(error, _("The game could not be saved"))
               : reading.result == SAVE_READ;
}

bool store_fold(const SaveFormat *format, Error *error)
{
    int lock;
    bool quiet = !lock_saves(&lock) || fold(format, error);
    if (lock >= 0)
        close(lock);
    return quiet;
}
