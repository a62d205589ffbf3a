/* The levels, their order and their stars. A level's number and start may never change. */
#ifndef SHMOBLE_LEVELS_LEVELS_H
#define SHMOBLE_LEVELS_LEVELS_H

#include <stddef.h>

#include "box/rules.h"
#include "levels/chapters.h"

enum { CHAPTER_COUNT = 10, LEVEL_COUNT = CHAPTER_COUNT * CHAPTER_LEVELS, LEVEL_MOST_STARS = 3 };

typedef struct {
    const char *name;
    const char *theme; /* one line about the chapter */
    int first;         /* the number of its first level */
    const Level *levels;
} Chapter;

/* In the order in which a newcomer meets them. */
extern const Chapter CHAPTERS[CHAPTER_COUNT];

/* These take a number from 1 to LEVEL_COUNT. */
const Level *level_numbered(int number);
const Chapter *level_chapter(int number);
Position level_start(int number);
bool level_is_bonus(int number);

/* Is a level, or 0 for none, the last of its chapter? If so, the next chapter, unless all end. */
bool level_ends_chapter(int number);
const Chapter *level_chapter_after(int number);

/* Convert between a level's number and its place in the order of the chapters, from 0. */
int level_place(int number);
int level_at(int place);

/* The number of the level that has this start, or 0. */
int level_with_start(const Position *start);

/* The stars for an unaided win: three at par, two within 1.5 times par, and otherwise one. */
int level_stars(size_t moves, int par);

#endif
