/*
 * The levels themselves. To add a chapter, draw eight at the end of other_boxes.c, with the par and
 * luck that find-levels gives them, and list the chapter in levels.c.
 */
#ifndef SHMOBLE_LEVELS_CHAPTERS_H
#define SHMOBLE_LEVELS_CHAPTERS_H

enum { CHAPTER_LEVELS = 8, ORIGINAL_LEVEL_COUNT = 40, OTHER_LEVEL_COUNT = 40 };

typedef struct {
    const char *state;
    int par;
    int luck; /* in hundredths of a per cent; not given in the original box */
    const char *name;
    const char *lesson; /* a line that is always shown, with {commands} for keys; or NULL */
    const char *idea;   /* a line that is shown with a goal; or NULL */
} Level;

extern const Level ORIGINAL_LEVELS[ORIGINAL_LEVEL_COUNT], OTHER_LEVELS[OTHER_LEVEL_COUNT];

#endif
