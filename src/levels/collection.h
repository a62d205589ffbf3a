/* A collection of levels in their chapters, as the game plays and lists them. */
#ifndef SHMOBLE_LEVELS_COLLECTION_H
#define SHMOBLE_LEVELS_COLLECTION_H

#include "levels/parts.h"
#include "util/phrase.h"

/* The titles that the game gives. A file holds them in English, and they are shown translated. */
#define TITLE_OF_MINE N_("Home-made levels")
#define TITLE_OF_A_PASTE N_("Pasted levels")

typedef struct Collection Collection;
typedef struct Level Level;

/* Every text in these is safe to show, and NULL if the file does not give it. */
typedef struct {
    const Collection *collection;
    char *name, *theme;
    const Level *levels;
    int count; /* at least 1 */
} Chapter;

struct Level {
    Position start;
    const Chapter *chapter;
    char *name;
    char *lesson; /* a line that is always shown */
    char *idea;   /* a line that comes with a goal */
    int number;   /* its place among the file's puzzles, bad ones too, from 1; or our own number */
    const FilePart *part; /* NULL in our own collections */
};

struct Collection {
    uint64_t id; /* tells it from the others, in a game and in the saves */
    bool
        is_ours; /* it is built in: its lessons name keys in braces, and it may number its levels */
    bool has_title;
    Buffer text;
    FileParts parts;
    Phrase title; /* the file's, or else the one that it was read with */
    char *author;
    Level *levels;
    Chapter *chapters;
    int count, chapter_count;
};

/*
 * Reads a text, which it copies. NULL past the limit, or if the text holds no good
 * puzzle, and then `error` says which, or what is wrong with the first.
 */
Collection *collection_read(Span text, const char *title, bool is_ours, Error *error);
void collection_free(Collection *collection);

/* Is a puzzle left out, or a name in doubt? If so, `error` gives the line and the cause. */
bool collection_has_fault(const Collection *collection, Error *error);

/* The highest number of a level, counting any that are left out. */
int collection_last_number(const Collection *collection);

/* Is there more to a text than one puzzle and its moves: several puzzles, or one with a tag? */
bool collection_resembles(Span text);

/* Each gives NULL if there is no such level. */
const Level *collection_numbered(const Collection *collection, int number);
const Level *collection_with_start(const Collection *collection, const Position *start);
const Level *collection_named(const Collection *collection, const char *name);

static inline const Collection *level_collection(const Level *level)
{
    return level->chapter->collection;
}

/* The next level in the file, or NULL. */
const Level *level_after(const Level *level);
bool level_ends_chapter(const Level *level);

/* A title, theme, lesson or idea, which may be NULL. Ours are translated, and nobody else's. */
const char *collection_words(const Collection *collection, const char *text);

/* A level's name, or else its number; a chapter's name, or else the collection's title. */
Phrase level_name(const Level *level);
const char *chapter_name(const Chapter *chapter);

#endif
