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

/* More than the longest game of every level can come to. */
#define MOST_BYTES ((size_t)512 << 20)

typedef struct {
    Phrase name;
    bool is_journal, is_abandoned;
    int64_t changed_ns, rank;
} Part;

typedef struct {
    Part *all;
    size_t count, capacity;
    size_t abandoned;
    uint64_t stamp;
} Parts;

static bool add_part(Parts *parts, const char *name, bool is_journal)
{
    Path path;
    Error homeless;
    struct stat status = {0};
    if (!path_of_state(name, &path, &homeless) ||
        (stat(path.string, &status) != 0 && (errno == ENOENT || errno == ENOTDIR)))
        return true;
    Part *all = array_reserve(parts->all, &parts->capacity, parts->count + 1, sizeof *all);
    if (!all)
        return false;
    parts->all = all;
    Part part = {phrase_of("%s", name), is_journal, is_journal && file_is_abandoned(path.string),
                 .changed_ns = (int64_t)((uint64_t)status.st_mtim.tv_sec * 1000000000 +
                                         (uint64_t)status.st_mtim.tv_nsec)};
    /* A fold leaves no abandoned journal, so one is newer than the file, whatever the clock did. */
    bool outranks = part.is_abandoned && parts->count > 0 && !all[0].is_journal &&
                    all[0].changed_ns > part.changed_ns;
    part.rank = outranks ? all[0].changed_ns : part.changed_ns;
    all[parts->count++] = part;
    parts->abandoned += part.is_abandoned;
    parts->stamp += span_hash(span_of(name),
                              (uint64_t)part.changed_ns + (uint64_t)status.st_size + status.st_ino);
    return true;
}

static int by_age(const void *first, const void *second)
{
    const Part *a = first;
    const Part *b = second;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    if (a->is_journal != b->is_journal)
        return a->is_journal - b->is_journal;
    return (a->changed_ns > b->changed_ns) - (a->changed_ns < b->changed_ns);
}

/* The caller frees `all`. */
static bool find_parts(const SaveFormat *format, const Journal *own, Parts *parts)
{
    Path path;
    Error homeless;
    Phrase prefix = phrase_of("%s" JOURNAL_INFIX, format->name);
    const char *own_name = own && own->is_open ? path_base(own->path.string) : "";
    *parts = (Parts){0};
    bool ok = add_part(parts, format->name, false);
    DIR *folder = path_of_state("", &path, &homeless) ? opendir(path.string) : NULL;
    for (struct dirent *entry; ok && folder && (entry = readdir(folder));) {
        if (span_starts_with(span_of(entry->d_name), prefix.string) &&
            strcmp(entry->d_name, own_name) != 0)
            ok = add_part(parts, entry->d_name, true);
    }
    if (folder)
        closedir(folder);
    if (parts->count > 1)
        qsort(parts->all, parts->count, sizeof *parts->all, by_age);
    return ok;
}

uint64_t store_stamp(const SaveFormat *format, const Journal *own)
{
    Parts parts;
    find_parts(format, own, &parts);
    free(parts.all);
    return parts.stamp;
}

static SaveResult read_part(const SaveFormat *format, const Part *part, void *state, Error *error)
{
    Path path;
    Buffer text = {0};
    bool ok = path_of_state(part->name.string, &path, error) &&
              reader_file(path.string, MOST_BYTES, &text, error);
    /* A newer version may allow a longer file, so what was read is asked for its version anyway. */
    Error found;
    if ((ok || error->kind != ERROR_SYSTEM) &&
        !save_parse(format, buffer_span(&text), part->is_journal, state, &found)) {
        *error = ok || found.kind == ERROR_SYSTEM ? found : *error;
        ok = false;
    }
    buffer_free(&text);
    return ok ? SAVE_READ : error->kind != ERROR_SYSTEM ? SAVE_DAMAGED : SAVE_OFF_LIMITS;
}

/* One reading of a save. */
typedef struct {
    const SaveFormat *format;
    const Journal *own;
    bool is_folding;
    Parts parts;
    Phrase culprit; /* the last file that was tried */
} Reading;

static SaveResult read_parts(Reading *reading, void *state, Error *error)
{
    SaveResult found = SAVE_READ;
    free(reading->parts.all);
    if (!find_parts(reading->format, reading->own, &reading->parts)) {
        error_memory(error);
        return SAVE_OFF_LIMITS;
    }
    for (size_t i = 0; found == SAVE_READ && i < reading->parts.count; i++) {
        const Part *part = &reading->parts.all[i];
        reading->culprit = part->name;
        if (!(reading->is_folding && reading->format->adds_up && part->is_journal &&
              !part->is_abandoned))
            found = read_part(reading->format, part, state, error);
    }
    if (found != SAVE_READ)
        reading->format->clear(state);
    return found;
}

/* Another game may fold or renew a journal between its being listed and read. */
static SaveResult read_steadily(Reading *reading, void *state, Error *error)
{
    enum { TRIES = 5 };
    SaveResult found = read_parts(reading, state, error);
    for (int i = 0; i < TRIES && found == SAVE_OFF_LIMITS &&
                    store_stamp(reading->format, reading->own) != reading->parts.stamp;
         i++)
        found = read_parts(reading, state, error);
    return found;
}

SaveResult store_read(const SaveFormat *format, const Journal *own, void *state, Error *error)
{
    Reading reading = {format, .own = own};
    SaveResult found = read_steadily(&reading, state, error);
    free(reading.parts.all);
    return found;
}

/* Adds the file's new name to the `error` that says what is wrong with it. */
static bool set_aside(const Reading *reading, Error *error)
{
    Path path;
    Path aside;
    struct stat status;
    for (int number = 1; number == 1 || lstat(aside.string, &status) == 0; number++) {
        if (!path_of_state(phrase_of("%s.damaged.%d", reading->format->name, number).string, &aside,
                           error))
            return false;
    }
    if (!path_of_state(reading->culprit.string, &path, error))
        return false;
    if (rename(path.string, aside.string) != 0)
        return error_errno(error, "cannot set aside the damaged %s", path.string);
    error_at(error, "A damaged file was set aside as %s", aside.string);
    return true;
}

static SaveResult read_and_mend(Reading *reading, void *state, Error *error)
{
    bool was_sound = true;
    Error cause;
    SaveResult found;
    while ((found = read_steadily(reading, state, &cause)) == SAVE_DAMAGED &&
           set_aside(reading, &cause))
        was_sound = error_join(was_sound, error, false, &cause);
    if (found == SAVE_READ)
        return was_sound ? SAVE_READ : SAVE_DAMAGED;
    *error = cause;
    return SAVE_OFF_LIMITS;
}

SaveResult store_load(const SaveFormat *format, void *state, Error *error)
{
    Reading reading = {.format = format};
    SaveResult found = read_and_mend(&reading, state, error);
    free(reading.parts.all);
    return found;
}

/* Keeps other games from folding until the descriptor is closed. Returns it, or -1. */
static int lock_folder(void)
{
    enum { TRIES = 20, PAUSE_MS = 5 };
    Path folder;
    Error homeless;
    int descriptor = path_of_state("", &folder, &homeless)
                         ? open(folder.string, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
                         : -1;
    /* Any other failure means a file system without locks, where folding is still worth doing. */
    for (int tries = 0;
         descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         tries++) {
        if (tries == TRIES) {
            close(descriptor);
            return -1;
        }
        poll(NULL, 0, PAUSE_MS);
    }
    return descriptor;
}

static bool replace_file(const Reading *reading, const void *state, Error *error)
{
    Path path;
    Buffer text = {0};
    save_write_first_line(reading->format, &text);
    reading->format->write(state, &text);
    buffer_add(&text, span_of("end\n"));
    bool ok = (!text.failed || error_memory(error)) &&
              path_of_state(reading->format->name, &path, error) &&
              file_write(path.string, buffer_span(&text), error);
    buffer_free(&text);
    for (size_t i = 0; ok && i < reading->parts.count; i++) {
        if (reading->parts.all[i].is_abandoned &&
            path_of_state(reading->parts.all[i].name.string, &path, error))
            unlink(path.string);
    }
    return ok;
}

static bool fold(Reading *reading, Error *error)
{
    void *state = calloc(1, reading->format->state_size);
    if (!state)
        return error_memory(error);
    SaveResult found = read_and_mend(reading, state, error);
    bool ok = found != SAVE_OFF_LIMITS && replace_file(reading, state, error);
    reading->format->clear(state);
    free(state);
    return ok ? found == SAVE_READ : error_at(error, "The game could not be saved");
}

bool store_fold(const SaveFormat *format, Error *error)
{
    Reading reading = {format, .is_folding = true};
    int lock = find_parts(format, NULL, &reading.parts) && reading.parts.abandoned > 0
                   ? lock_folder()
                   : -1;
    bool quiet = lock < 0 || fold(&reading, error);
    if (lock >= 0)
        close(lock);
    free(reading.parts.all);
    return quiet;
}
