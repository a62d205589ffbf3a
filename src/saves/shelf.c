#include "saves/shelf.h"

#include <ctype.h>
#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "saves/own_file.h"
#include "util/paths.h"
#include "util/reader.h"

/* A copy's name is the hash of its text, a blank, and the title if the text gives none. */
#define COPIES "opened-levels/"
enum { HASH_DIGITS = 16 };

bool shelf_path(const char *name, Path *path, Error *error)
{
    return path_of_data(phrase_of("levels/%s", name).string, path, error);
}

/* "friday" for "in/friday.txt". */
static Phrase stem_of(const char *path)
{
    const char *base = path_base(path);
    const char *dot = strrchr(base, '.');
    return phrase_of_span((Span){base, dot && dot > base ? (size_t)(dot - base) : strlen(base)});
}

static Collection *read_file(const char *path, const char *title, Error *error)
{
    Buffer text = {0};
    Collection *collection = NULL;
    if (reader_file(path, READER_MAX_BYTES, &text, error)) {
        collection = collection_read(buffer_span(&text), title, false, error);
        error_at(collection ? &collection->parts.fault : error, "%s", path);
    }
    buffer_free(&text);
    return collection;
}

Collection *shelf_read_file(const char *path, Error *error)
{
    return read_file(path, stem_of(path).string, error);
}

/* Reads a file if it has changed. False means that it has, and is bad. */
static bool read_volume(Library *library, VolumeKind kind, const char *path, Error *error)
{
    uint64_t stamp = file_stamp(path);
    const Volume *known = library_volume(library, path);
    if (stamp == 0 || (known && known->stamp == stamp))
        return true;
    Phrase stem = stem_of(path);
    bool has_hash = kind == VOLUME_OPENED && strlen(stem.string) > HASH_DIGITS;
    Collection *collection = read_file(path, stem.string + (has_hash ? HASH_DIGITS + 1 : 0), error);
    library_put(library, kind, path, collection, stamp);
    /* The player's own file is empty once its last level has been removed. */
    return collection ? !collection_has_fault(collection, error)
                      : kind == VOLUME_MINE && error->kind == ERROR_CUT_SHORT;
}

static bool read_folder(Library *library, const Path *folder, VolumeKind kind, Error *error)
{
    bool quiet = true;
    DIR *listing = opendir(folder->string);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        const char *name = entry->d_name;
        Buffer path = {0};
        Error second;
        buffer_format(&path, "%s%s", folder->string, name);
        /* Windows notes where a file came from in another, such as x.txt:Zone.Identifier. */
        if (name[0] != '.' && name[strlen(name) - 1] != '~' && !strstr(name, "Zone.Identifier"))
            quiet &= read_volume(library, strcmp(name, LIBRARY_MINE) != 0 ? kind : VOLUME_MINE,
                                 buffer_string(&path), quiet ? error : &second);
        buffer_free(&path);
    }
    if (listing)
        closedir(listing);
    return quiet;
}

static bool read_folders(Library *library, Error *error)
{
    Path folder;
    Error told_when_opened;
    for (size_t i = library->count; i-- > 0;) {
        Volume *volume = &library->volumes[i];
        if (volume->stamp != 0 && file_stamp(volume->path) == 0)
            library_drop(library, volume);
    }
    if (path_of_state(COPIES, &folder, &told_when_opened))
        read_folder(library, &folder, VOLUME_OPENED, &told_when_opened);
    return !shelf_path("", &folder, error) || read_folder(library, &folder, VOLUME_KEPT, error);
}

/* Earlier releases had one copy, whose first line is its title. */
static void read_old_copy(Game *game)
{
    Path path;
    Error none_then;
    Buffer text = {0};
    if (path_of_state("opened", &path, &none_then) && file_stamp(path.string) &&
        reader_file(path.string, READER_MAX_BYTES + sizeof(Phrase), &text, &none_then)) {
        Span rest = buffer_span(&text);
        Phrase title = phrase_of_span(span_take_line(&rest));
        Collection *collection = collection_read(rest, title.string, false, &none_then);
        if (collection && library_volume_of(&game->library, shelf_open(game, collection))->stamp)
            unlink(path.string);
    }
    buffer_free(&text);
}

bool shelf_read(Game *game, Error *error)
{
    if (!game->autosave)
        return true;
    bool quiet = read_folders(&game->library, error);
    read_old_copy(game);
    return quiet;
}

static int count_shared(const Collection *old, const Collection *collection)
{
    int shared = 0;
    for (int i = 0; i < old->count; i++)
        shared += (i < collection->count &&
                   box_equal(&old->levels[i].start, &collection->levels[i].start)) ||
                  collection_with_start(collection, &old->levels[i].start);
    return shared;
}

/* One that was only opened is replaced unasked, so it must have nothing that the new one lacks. */
Volume *shelf_earlier_version(const Library *library, const Collection *collection, VolumeKind kind)
{
    for (size_t i = 0; i < library->count; i++) {
        const Collection *old = library->volumes[i].collection;
        if (library->volumes[i].kind != kind || !old)
            continue;
        int shared = count_shared(old, collection);
        bool is_namesake = !strcmp(old->title.string, collection->title.string);
        if (kind == VOLUME_OPENED ? is_namesake && shared == old->count
                                  : shared == old->count || (is_namesake && shared > 0))
            return &library->volumes[i];
    }
    return NULL;
}

static const Collection *find_twin(const Library *library, Span text)
{
    for (size_t i = 0; i < library->count; i++) {
        const Collection *collection = library->volumes[i].collection;
        if (collection && span_equals(buffer_span(&collection->text), text))
            return collection;
    }
    return NULL;
}

/* If the copy cannot be written, the collection still plays. */
static const Collection *add_copy(Game *game, Collection *collection)
{
    Phrase name = phrase_of(COPIES "%0*" PRIx64 " %s.txt", HASH_DIGITS,
                            span_hash(buffer_span(&collection->text), 0),
                            collection->has_title ? "" : collection->title.string);
    Path path;
    Error error;
    bool is_written = path_of_state(name.string, &path, &error) && game->autosave &&
                      path_make_folders(&path, &error) &&
                      file_write(path.string, buffer_span(&collection->text), &error);
    Volume *old = shelf_earlier_version(&game->library, collection, VOLUME_OPENED);
    if (old && is_written && unlink(old->path) == 0)
        library_drop(&game->library, old);
    library_put(&game->library, VOLUME_OPENED, is_written ? path.string : name.string, collection,
                is_written ? file_stamp(path.string) : 0);
    return collection;
}

const Collection *shelf_open(Game *game, Collection *collection)
{
    if (game->autosave)
        read_folders(&game->library, &(Error){0});
    const Collection *twin = find_twin(&game->library, buffer_span(&collection->text));
    if (twin)
        collection_free(collection);
    return twin ? twin : add_copy(game, collection);
}

/* The name has the title's letters and digits, with hyphens for the rest. */
bool shelf_free_path(const char *title, Path *path, Error *error)
{
    Phrase stem = {{0}};
    for (bool has_gap = false; *title; title++) {
        uint8_t byte = (uint8_t)*title;
        bool is_kept = byte >= 0x80 || isalnum(byte);
        if (is_kept)
            phrase_add(&stem, has_gap && *stem.string ? "-%c" : "%c",
                       byte < 0x80 ? tolower(byte) : byte);
        has_gap = !is_kept;
    }
    struct stat status;
    for (int attempt = 1;; attempt++) {
        Phrase name = phrase_of(attempt > 1 ? "%s-%d.txt" : "%s.txt",
                                *stem.string ? stem.string : "levels", attempt);
        if (!shelf_path(name.string, path, error))
            return false;
        if (lstat(path->string, &status) != 0 && strcmp(name.string, LIBRARY_MINE) != 0)
            return true;
    }
}

static bool make_text(const OwnFile *file, const Change *change, bool undoes, Buffer *text,
                      Error *error)
{
    const Placed *out = undoes ? &change->rewrite.after : &change->rewrite.before;
    const Placed *in = undoes ? &change->rewrite.before : &change->rewrite.after;
    bool ok;
    if (change->is_whole_file) {
        buffer_add(text, buffer_span(&in->lines));
        ok = span_equals(buffer_span(&file->text), buffer_span(&out->lines)) ||
             error_input(error, _("it has been changed outside this game"));
    } else if (own_file_check_encoding(file, error)) {
        ok = rewrite_apply(buffer_span(&file->text), out, in, text, error);
    } else {
        return false;
    }
    return ok || error_at(error, _("%s is left as it is"), path_shortened(file->path).string);
}

static bool apply(Game *game, const Change *change, bool undoes, bool backs_up, Error *error)
{
    OwnFile file;
    Buffer text = {0};
    bool ok = own_file_open(&file, change->path, READER_MAX_BYTES, error) &&
              make_text(&file, change, undoes, &text, error) &&
              (!backs_up || own_file_back_up(&file, error)) &&
              own_file_write(&file, buffer_span(&text), error);
    own_file_close(&file);
    buffer_free(&text);
    Volume *known = library_volume(&game->library, change->path);
    if (ok && known)
        library_drop(&game->library, known);
    read_folders(&game->library, &(Error){0});
    return ok;
}

bool shelf_change(Game *game, const char *path, Change change, Error *error)
{
    Library *library = &game->library;
    bool is_first = !change.goes_with_last;
    for (size_t i = 0; i < library->change_count; i++)
        is_first &= strcmp(library->changes[i].path, path) != 0;
    change.path = xstrdup(path);
    if (!apply(game, &change, false, is_first, error)) {
        free(change.path);
        rewrite_free(&change.rewrite);
        return false;
    }
    library_keep_changes(library, library->changes_made);
    library->changes = array_reserve(library->changes, &library->change_capacity,
                                     library->change_count + 1, sizeof change);
    library->changes[library->change_count++] = change;
    library->changes_made = library->change_count;
    return true;
}

bool shelf_undo(Game *game, Error *error)
{
    Library *library = &game->library;
    do {
        if (!apply(game, &library->changes[library->changes_made - 1], true, false, error))
            return false;
    } while (library->changes[--library->changes_made].goes_with_last);
    return true;
}

bool shelf_redo(Game *game, Error *error)
{
    Library *library = &game->library;
    do {
        if (!apply(game, &library->changes[library->changes_made], false, false, error))
            return false;
    } while (++library->changes_made < library->change_count &&
             library->changes[library->changes_made].goes_with_last);
    return true;
}
