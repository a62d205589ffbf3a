#include "saves/shelf.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "util/paths.h"
#include "util/reader.h"

#define COPY "opened"

bool shelf_path(const char *name, Path *path, Error *error)
{
    char inner[PATH_SIZE];
    snprintf(inner, sizeof inner, "levels/%s", name);
    return path_of_data(inner, path, error);
}

/* "friday" for "in/friday.txt". */
static Phrase stem_of(const char *path)
{
    const char *base = path_base(path);
    const char *dot = strrchr(base, '.');
    return phrase_of_span((Span){base, dot && dot > base ? (size_t)(dot - base) : strlen(base)});
}

Collection *shelf_read_file(const char *path, Error *error)
{
    Buffer text = {0};
    Collection *collection = NULL;
    if (reader_file(path, READER_MAX_BYTES, &text, error)) {
        collection = collection_read(buffer_span(&text), stem_of(path).string, false, error);
        error_at(collection ? &collection->fault : error, "%s", path);
    }
    buffer_free(&text);
    return collection;
}

/* 0 for what is no ordinary file. A file that is replaced has a new number, however soon that is.
 */
static uint64_t stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return 0;
    const uint64_t facts[] = {(uint64_t)status.st_ino, (uint64_t)status.st_size,
                              (uint64_t)status.st_ctime};
    return span_hash((Span){(const char *)facts, sizeof facts}, 0) | 1;
}

/* Reads a file of the folder if it has changed, or with `must`. */
static bool read_volume(Library *library, const char *name, bool must, Error *error)
{
    Path path;
    if (!shelf_path(name, &path, error))
        return false;
    uint64_t stamp = stamp_of(path.string);
    Volume *known = library_volume(library, name);
    if (known && stamp == 0)
        library_drop(library, known);
    if (stamp == 0 || (known && known->stamp == stamp && !must))
        return true;
    Collection *collection = shelf_read_file(path.string, error);
    bool is_good = collection && collection->bad_count == 0;
    if (collection && !is_good)
        *error = collection->fault;
    if (!library_put(library, name, collection, stamp))
        return error_memory(error);
    /* The player's own file is empty once its last level has been removed. */
    return is_good ||
           (!collection && error->kind == ERROR_CUT_SHORT && !strcmp(name, LIBRARY_MINE));
}

static bool read_folder(Library *library, Error *error)
{
    Path path;
    Error other;
    bool quiet = true;
    for (size_t i = library->count; i-- > 0;) {
        const char *name = library->volumes[i].name;
        if (name && shelf_path(name, &path, &other) && stamp_of(path.string) == 0)
            library_drop(library, &library->volumes[i]);
    }
    DIR *folder = shelf_path("", &path, &other) ? opendir(path.string) : NULL;
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        const char *name = entry->d_name;
        if (name[0] != '.' && name[strlen(name) - 1] != '~')
            quiet &= read_volume(library, name, false, quiet ? error : &other);
    }
    if (folder)
        closedir(folder);
    return quiet;
}

/* The one of the folder that has the same text, or NULL. */
static const Collection *kept_twin(const Library *library, const Collection *collection)
{
    for (const Volume *volume = library->volumes; volume < library->volumes + library->count;
         volume++) {
        if (volume->name && volume->collection &&
            span_equals(buffer_span(&volume->collection->text), buffer_span(&collection->text)))
            return volume->collection;
    }
    return NULL;
}

/* The copy's first line is the title, which a file without one takes from its name. */
static void read_copy(Library *library)
{
    Path path;
    Error none_then;
    Buffer text = {0};
    if (path_of_state(COPY, &path, &none_then) &&
        reader_file(path.string, READER_MAX_BYTES + sizeof(Phrase), &text, &none_then)) {
        Span rest = buffer_span(&text);
        Phrase title = phrase_of_span(span_take_line(&rest));
        Collection *collection = collection_read(rest, title.string, false, &none_then);
        if (collection && !kept_twin(library, collection))
            library_put(library, NULL, collection, 0);
        else
            collection_free(collection);
    }
    buffer_free(&text);
}

bool shelf_read(Game *game, Error *error)
{
    if (!game->autosave)
        return true;
    bool quiet = read_folder(&game->library, error);
    if (!library_volume(&game->library, NULL))
        read_copy(&game->library);
    return quiet;
}

/* Without the copy the collection still plays, and its level resumes as a start of one's own. */
static void write_copy(const Collection *collection)
{
    Path path;
    Error none_then;
    Buffer text = {0};
    buffer_format(&text, "%s\n", collection->title.string);
    buffer_add(&text, buffer_span(&collection->text));
    if (!text.failed && path_of_state(COPY, &path, &none_then) &&
        path_make_folders(&path, &none_then))
        file_write(path.string, buffer_span(&text), &none_then);
    buffer_free(&text);
}

const Collection *shelf_open(Game *game, Collection *collection)
{
    Error told_by_the_list;
    if (game->autosave)
        read_folder(&game->library, &told_by_the_list);
    const Collection *kept = kept_twin(&game->library, collection);
    if (kept) {
        collection_free(collection);
        return kept;
    }
    if (game->autosave)
        write_copy(collection);
    return library_put(&game->library, NULL, collection, 0) ? collection : NULL;
}

/* A file's name of the title's letters and digits, with hyphens for the rest. */
static Phrase name_for(const char *title, int attempt)
{
    Phrase name = {{0}};
    for (bool has_gap = false; *title; title++) {
        uint8_t byte = (uint8_t)*title;
        bool is_kept = byte >= 0x80 || isalnum(byte);
        if (is_kept)
            phrase_add(&name, has_gap && *name.string ? "-%c" : "%c",
                       byte < 0x80 ? tolower(byte) : byte);
        has_gap = !is_kept;
    }
    return phrase_of(attempt > 1 ? "%s-%d.txt" : "%s.txt", *name.string ? name.string : "levels",
                     attempt);
}

static bool write_volume(Game *game, const char *name, Span text, Error *error)
{
    Path path;
    Error told_by_the_list;
    if (!shelf_path(name, &path, error) || !path_make_folders(&path, error) ||
        !file_write(path.string, text, error))
        return false;
    read_volume(&game->library, name, true, &told_by_the_list);
    return true;
}

bool shelf_keep(Game *game, Path *path, Error *error)
{
    const Collection *opened = library_volume(&game->library, NULL)->collection;
    Phrase name;
    struct stat status;
    int attempt = 0;
    do {
        name = name_for(opened->title.string, ++attempt);
        if (!shelf_path(name.string, path, error))
            return false;
    } while (lstat(path->string, &status) == 0 || !strcmp(name.string, LIBRARY_MINE));
    if (!write_volume(game, name.string, buffer_span(&opened->text), error))
        return false;
    library_drop(&game->library, library_volume(&game->library, NULL));
    Path copy;
    if (path_of_state(COPY, &copy, &(Error){0}))
        unlink(copy.string);
    return true;
}

bool shelf_read_mine(Game *game, Buffer *text, Error *error)
{
    Path path;
    Error told_by_the_list;
    if (!shelf_path(LIBRARY_MINE, &path, error))
        return false;
    read_volume(&game->library, LIBRARY_MINE, true, &told_by_the_list);
    return (access(path.string, F_OK) != 0 && errno == ENOENT) ||
           reader_file(path.string, READER_MAX_BYTES, text, error);
}

bool shelf_write_mine(Game *game, Span text, Error *error)
{
    return write_volume(game, LIBRARY_MINE, text, error);
}
