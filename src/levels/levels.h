/* The levels, and the way through them. Their numbers and starts are promised. */
#ifndef SHMOBLE_LEVELS_LEVELS_H
#define SHMOBLE_LEVELS_LEVELS_H

#include <stddef.h>

#include "box/rules.h"
#include "levels/chapters.h"

enum { CHAPTER_COUNT = 10, LEVEL_COUNT = CHAPTER_COUNT * CHAPTER_LEVELS, LEVEL_MOST_STARS = 3 };

typedef struct {
    const char *name;
    const char *theme; /* a line */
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

/* Between a level's number and its place on the way through the chapters, from 0. */
int level_place(int number);
int level_at(int place);

/* The number of the level that has this start, or 0. */
int level_with_start(const Position *start);

/* What an unaided win earns: three at par, two within half as many moves again, and else one. */
int level_stars(size_t moves, int par);

#endif
