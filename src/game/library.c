#include "game/library.h"

#include <stdlib.h>
#include <string.h>

#include "util/paths.h"

void library_drop(Library *library, Volume *volume)
{
    collection_free(volume->collection);
    free(volume->path);
    library->count--;
    memmove(volume, volume + 1,
            (size_t)(library->volumes + library->count - volume) * sizeof *volume);
}

void library_keep_changes(Library *library, size_t count)
{
    while (library->change_count > count) {
        Change *change = &library->changes[--library->change_count];
        free(change->path);
        rewrite_free(&change->rewrite);
    }
}

void library_free(Library *library)
{
    while (library->count > 0)
        library_drop(library, &library->volumes[library->count - 1]);
    library_keep_changes(library, 0);
    collection_free(library->recent);
    free(library->changes);
    free(library->volumes);
    *library = (Library){0};
}

const Collection *library_collection(const Library *library, int index)
{
    if (index-- == 0)
        return levels_numbered();
    for (size_t i = 0; i < library->count && index >= 0; i++) {
        if (library->volumes[i].collection && index-- == 0)
            return library->volumes[i].collection;
    }
    return index == 0 ? library->recent : NULL;
}

static int library_index_of(const Library *library, const Collection *collection)
{
    int index = 0;
    while (library_collection(library, index) != collection)
        index++;
    return index;
}

const Collection *library_find(const Library *library, uint64_t id)
{
    const Collection *collection;
    for (int i = 0; (collection = library_collection(library, i)) && collection->id != id; i++)
        continue;
    return collection;
}

LevelId library_id_of(const Level *level)
{
    return (LevelId){level_collection(level)->id, level->number};
}

const Level *library_level(const Library *library, const Puzzle *puzzle)
{
    if (puzzle->origin.kind != ORIGIN_LEVEL)
        return NULL;
    LevelId id = puzzle->origin.level;
    const Position *start = &puzzle->start;
    const Collection *collection = library_find(library, id.collection);
    const Level *level = collection ? collection_numbered(collection, id.number) : NULL;
    if (level && box_equal(&level->start, start))
        return level;
    level = collection ? collection_with_start(collection, start) : NULL;
    for (size_t i = 0; !level && i < library->count; i++) {
        if (library->volumes[i].collection)
            level = collection_with_start(library->volumes[i].collection, start);
    }
    return level;
}

bool library_has(const Library *library, const Puzzle *puzzle)
{
    bool has = library_level(library, puzzle) != NULL;
    const Collection *collection;
    for (int i = 0; !has && (collection = library_collection(library, i)); i++)
        has = collection != library->recent && collection_with_start(collection, &puzzle->start);
    return has;
}

const Level *library_chosen(const Library *library)
{
    const Collection *collection = library_find(library, library->chosen.collection);
    if (!collection)
        return library_collection(library, 0)->levels;
    const Level *level = collection_numbered(collection, library->chosen.number);
    return level ? level
                 : &collection->levels[clamp_int(library->chosen.number, 1, collection->count) - 1];
}

const Chapter *library_chapter_beside(const Library *library, const Chapter *chapter, int by)
{
    const Collection *collection = chapter->collection;
    int index = library_index_of(library, collection);
    int place = (int)(chapter - collection->chapters) + by;
    while (collection && place < 0) {
        collection = library_collection(library, --index);
        place += collection ? collection->chapter_count : 0;
    }
    for (; collection && place >= collection->chapter_count;
         collection = library_collection(library, ++index))
        place -= collection->chapter_count;
    return collection ? &collection->chapters[place] : NULL;
}

int library_chapter_number(const Library *library, const Chapter *chapter)
{
    int number = (int)(chapter - chapter->collection->chapters) + 1;
    for (int i = 0; library_collection(library, i) != chapter->collection; i++)
        number += library_collection(library, i)->chapter_count;
    return number;
}

int library_chapter_count(const Library *library)
{
    int count = 0;
    for (int i = 0; library_collection(library, i); i++)
        count += library_collection(library, i)->chapter_count;
    return count;
}

Volume *library_volume(const Library *library, const char *path)
{
    for (size_t i = 0; i < library->count; i++) {
        if (!strcmp(library->volumes[i].path, path))
            return &library->volumes[i];
    }
    return NULL;
}

const Volume *library_volume_of(const Library *library, const Collection *collection)
{
    for (size_t i = 0; collection && i < library->count; i++) {
        if (library->volumes[i].collection == collection)
            return &library->volumes[i];
    }
    return NULL;
}

bool library_is(const Library *library, const Collection *collection, VolumeKind kind)
{
    const Volume *volume = library_volume_of(library, collection);
    return volume && volume->kind == kind;
}

static bool comes_after(const Volume *a, const Volume *b)
{
    return a->kind != b->kind ? a->kind > b->kind : strcmp(a->path, b->path) > 0;
}

/* Saves hold a collection's id, so the way in which it is made from the file's name must stay. */
void library_put(Library *library, VolumeKind kind, const char *path, Collection *collection,
                 uint64_t stamp)
{
    Volume volume = {kind, xstrdup(path), collection, stamp};
    if (collection)
        collection->id = FIRST_FILE_ID + span_hash(span_of(path_base(path)), 0) % UINT32_MAX;
    if (library_volume(library, volume.path))
        library_drop(library, library_volume(library, volume.path));
    library->volumes =
        array_reserve(library->volumes, &library->capacity, library->count + 1, sizeof volume);
    size_t place = library->count++;
    for (; place > 0 && comes_after(&library->volumes[place - 1], &volume); place--)
        library->volumes[place] = library->volumes[place - 1];
    library->volumes[place] = volume;
}

const Collection *library_mine(const Library *library)
{
    return library->count > 0 && library->volumes->kind == VOLUME_MINE
               ? library->volumes->collection
               : NULL;
}
