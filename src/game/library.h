/* The collections that a game knows, in the order of the list of levels. Ours come first. */
#ifndef SHMOBLE_GAME_LIBRARY_H
#define SHMOBLE_GAME_LIBRARY_H

#include "game/box_history.h"
#include "levels/levels.h"
#include "levels/rewrite.h"

/* The name of the player's own file. */
#define LIBRARY_MINE "mine.txt"

/* In the order of the list. */
typedef enum { VOLUME_MINE, VOLUME_KEPT, VOLUME_OPENED } VolumeKind;

/* A collection of the player's, and its file. */
typedef struct {
    VolumeKind kind;
    char *path;
    Collection *collection; /* NULL for a file that holds no good puzzle */
    uint64_t stamp;         /* of the file; 0 if it could not be written */
} Volume;

/* A change to a file of levels. */
typedef struct {
    char *path;
    Rewrite rewrite;
    bool is_whole_file;  /* the rewrite holds the file's text, and not one level's */
    bool goes_with_last; /* it is undone together with the change before */
} Change;

/* All zeros has only our own levels. */
typedef struct {
    Volume *volumes;
    size_t count, capacity;
    Collection *recent;   /* the latest puzzles that are in no collection, or NULL; it comes last */
    LevelId chosen;       /* in the list of levels */
    uint64_t last_opened; /* the id of a collection */
    Change *changes;
    size_t change_count, change_capacity;
    size_t changes_made; /* the rest have been undone */
} Library;

void library_free(Library *library);

/* The collections in order, ours too; NULL past the last. */
const Collection *library_collection(const Library *library, int index);

LevelId library_id_of(const Level *level);

/*
 * The level that a puzzle came from. If its file has changed or moved, any of the player's with its
 * start will do. NULL if there is none.
 */
const Level *library_level(const Library *library, const Puzzle *puzzle);

/* The collection with an id, or NULL. */
const Collection *library_find(const Library *library, uint64_t id);

/* Has any collection this puzzle's start? The recent puzzles do not count. */
bool library_has(const Library *library, const Puzzle *puzzle);

/* The level that is chosen in the list, or the nearest thing to it. */
const Level *library_chosen(const Library *library);

/* The chapter so many before or after one, through all the collections; or NULL. */
const Chapter *library_chapter_beside(const Library *library, const Chapter *chapter, int by);

/* A chapter's place in the list, from 1. */
int library_chapter_number(const Library *library, const Chapter *chapter);
int library_chapter_count(const Library *library);

/* The volume of a file, and that of a collection; NULL if there is none. */
Volume *library_volume(const Library *library, const char *path);
const Volume *library_volume_of(const Library *library, const Collection *collection);

/* Is a collection one of the player's, of this kind? */
bool library_is(const Library *library, const Collection *collection, VolumeKind kind);

/* Adds a volume, in place of any of that path. It takes the collection over, and copies the path.
 */
void library_put(Library *library, VolumeKind kind, const char *path, Collection *collection,
                 uint64_t stamp);
void library_drop(Library *library, Volume *volume);

/* Forgets all but the first `count` changes. */
void library_keep_changes(Library *library, size_t count);

/* The player's own collection, or NULL. */
const Collection *library_mine(const Library *library);

#endif
