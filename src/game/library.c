#include "game/library.h"

#include <stdlib.h>
#include <string.h>

enum { OURS = 2 }; /* the path and the numbered levels, which come before the player's */

void library_drop(Library *library, Volume *volume)
{
    collection_free(volume->collection);
    free(volume->name);
    library->count--;
    memmove(volume, volume + 1,
            (size_t)(library->volumes + library->count - volume) * sizeof *volume);
}

void library_free(Library *library)
{
    while (library->count > 0)
        library_drop(library, &library->volumes[library->count - 1]);
    for (size_t i = 0; i < library->revisions.count; i++)
        buffer_free(&library->revisions.texts[i]);
    free(library->revisions.texts);
    free(library->volumes);
    *library = (Library){0};
}

const Collection *library_collection(const Library *library, int index)
{
    if (index >= 0 && index < OURS)
        return index == 0 ? levels_path() : levels_numbered();
    index -= OURS;
    for (size_t i = 0; i < library->count && index >= 0; i++) {
        if (library->volumes[i].collection && index-- == 0)
            return library->volumes[i].collection;
    }
    return NULL;
}

static int library_index_of(const Library *library, const Collection *collection)
{
    int index = 0;
    while (library_collection(library, index) != collection)
        index++;
    return index;
}

static const Collection *library_find(const Library *library, uint64_t id)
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

const Level *library_level(const Library *library, LevelId id, const Position *start)
{
    const Collection *collection = library_find(library, id.collection);
    const Level *level = collection ? collection_numbered(collection, id.number) : NULL;
    if (level && box_equal(&level->start, start))
        return level;
    level = collection ? collection_with_start(collection, start) : NULL;
    for (size_t i = 0; !level && i < library->count; i++) {
        if (library->volumes[i].collection)
            level = collection_with_start(library->volumes[i].collection, start);
    }
    return level || id.collection != PATH_ID ? level
                                             : collection_with_start(levels_numbered(), start);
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

/* Scripts rely on the numbers of the numbered levels' chapters, so the path's come after them. */
static const Collection *in_number_order(const Library *library, int index)
{
    return library_collection(library, index < OURS ? OURS - 1 - index : index);
}

int library_chapter_number(const Library *library, const Chapter *chapter)
{
    int number = (int)(chapter - chapter->collection->chapters) + 1;
    for (int i = 0; in_number_order(library, i) != chapter->collection; i++)
        number += in_number_order(library, i)->chapter_count;
    return number;
}

const Chapter *library_chapter_numbered(const Library *library, int number)
{
    int i = 0;
    for (; number > in_number_order(library, i)->chapter_count; i++)
        number -= in_number_order(library, i)->chapter_count;
    return &in_number_order(library, i)->chapters[number - 1];
}

int library_chapter_count(const Library *library)
{
    int count = 0;
    for (int i = 0; library_collection(library, i); i++)
        count += library_collection(library, i)->chapter_count;
    return count;
}

/* The player's own file comes first, then the others by name, and then what has been opened. */
static int compare_names(const char *a, const char *b)
{
    if (!a || !b)
        return !a - !b;
    int mine = !strcmp(b, LIBRARY_MINE) - !strcmp(a, LIBRARY_MINE);
    return mine ? mine : strcmp(a, b);
}

Volume *library_volume(const Library *library, const char *name)
{
    for (size_t i = 0; i < library->count; i++) {
        if (compare_names(library->volumes[i].name, name) == 0)
            return &library->volumes[i];
    }
    return NULL;
}

bool library_put(Library *library, const char *name, Collection *collection, uint64_t stamp)
{
    Volume volume = {collection, name ? strdup(name) : NULL, stamp};
    Volume *volumes =
        array_reserve(library->volumes, &library->capacity, library->count + 1, sizeof volume);
    if (volumes)
        library->volumes = volumes;
    if (!volumes || (name && !volume.name)) {
        collection_free(collection);
        free(volume.name);
        return false;
    }
    if (collection)
        collection->id =
            name ? OPENED_ID + 1 + span_hash(span_of(name), 0) % UINT32_MAX : OPENED_ID;
    if (library_volume(library, volume.name))
        library_drop(library, library_volume(library, volume.name));
    size_t place = library->count++;
    for (; place > 0 && compare_names(volumes[place - 1].name, volume.name) > 0; place--)
        volumes[place] = volumes[place - 1];
    volumes[place] = volume;
    return true;
}

const Collection *library_mine(const Library *library)
{
    const Volume *volume = library_volume(library, LIBRARY_MINE);
    return volume ? volume->collection : NULL;
}
