/* The collections that a game knows, in the order of the list of levels. Ours come first. */
#ifndef SHMOBLE_GAME_LIBRARY_H
#define SHMOBLE_GAME_LIBRARY_H

#include "game/box_history.h"
#include "levels/levels.h"
#include "util/file.h"

/* The id of a collection that has been opened and is not kept. One in the folder has a hash. */
enum { OPENED_ID = 100 };

/* A collection of the player's, and where it came from. */
typedef struct {
    Collection *collection; /* NULL for a file that holds no good puzzle */
    char *name;             /* of the file in the folder; NULL for the one that has been opened */
    uint64_t stamp;         /* changes when the file does */
} Volume;

/* The player's own file as it was before or after a change. */
typedef struct {
    Buffer *texts;
    size_t count, capacity;
    size_t index; /* of the text that was written last */
} Revisions;

/* All zeros has only our own levels. */
typedef struct {
    Volume *volumes;
    size_t count, capacity;
    LevelId chosen; /* in the list of levels */
    Revisions revisions;
} Library;

void library_free(Library *library);

/* The collections in order, ours too; NULL past the last. */
const Collection *library_collection(const Library *library, int index);

LevelId library_id_of(const Level *level);

/*
 * The level with an id and a start. If its file has changed or moved, any of the player's with that
 * start will do; and for one that has left the path, its numbered twin. NULL if there is none.
 */
const Level *library_level(const Library *library, LevelId id, const Position *start);

/* The level that is chosen in the list, or the nearest thing to it. */
const Level *library_chosen(const Library *library);

/* The chapter so many before or after one, through all the collections; or NULL. */
const Chapter *library_chapter_beside(const Library *library, const Chapter *chapter, int by);

/* Converts between a chapter and its number, from 1. The numbered levels' chapters have the first.
 */
int library_chapter_number(const Library *library, const Chapter *chapter);
const Chapter *library_chapter_numbered(const Library *library, int number);
int library_chapter_count(const Library *library);

/* The volume of a file, or with NULL of what was opened; NULL if there is none. */
Volume *library_volume(const Library *library, const char *name);

/* Puts a collection in that volume's place, and takes it over, even on failure. It may be NULL. */
bool library_put(Library *library, const char *name, Collection *collection, uint64_t stamp);
void library_drop(Library *library, Volume *volume);

/* The name of the player's own file, and its collection or NULL. */
#define LIBRARY_MINE "mine.txt"
const Collection *library_mine(const Library *library);

#endif
