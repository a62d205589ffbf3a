#include "levels/levels.h"

#include <string.h>

#include "box/parse.h"
#include "box/signs.h"

/* clang-format off */
const Chapter CHAPTERS[CHAPTER_COUNT] = {
    {"First steps", "Eight lessons in the original box.", 1, ORIGINAL_LEVELS},
    {"Stoppers", "Something must stop the shmoble in line with the hole.", 41, OTHER_LEVELS},
    {"Passing places", "They are in the wrong order. Find where one can pass another.", 49,
     OTHER_LEVELS + 8},
    {"No stot", "With nothing to slide, the creatures must stop one another.", 57,
     OTHER_LEVELS + 16},
    {"Two holes", "Every hole is a way out, for a smole too.", 65, OTHER_LEVELS + 24},
    {"Tiny and deep", "With so little room, everything is in the way.", 73, OTHER_LEVELS + 32},
    {"The open room", "Back in the original box, par needs the stot.", 9, ORIGINAL_LEVELS + 8},
    {"Company", "The original box fills up.", 17, ORIGINAL_LEVELS + 16},
    {"Crowds", "The smoles are deep among the shmobles.", 25, ORIGINAL_LEVELS + 24},
    {"Packed tight", "The longest wins that the original box has.", 33, ORIGINAL_LEVELS + 32},
};
/* clang-format on */

const Chapter *level_chapter(int number)
{
    const Chapter *chapter = CHAPTERS;
    while (number < chapter->first || number >= chapter->first + CHAPTER_LEVELS)
        chapter++;
    return chapter;
}

const Level *level_numbered(int number)
{
    return &level_chapter(number)->levels[number - level_chapter(number)->first];
}

Position level_start(int number)
{
    Position start = {0};
    Buffer no_moves = {0};
    Error never;
    box_parse(span_of(level_numbered(number)->state), &start, &no_moves, &never);
    return start;
}

bool level_is_bonus(int number)
{
    enum { HIGHEST_REGULAR_PAR = 15 };
    return number <= ORIGINAL_LEVEL_COUNT && level_numbered(number)->par > HIGHEST_REGULAR_PAR;
}

bool level_ends_chapter(int number)
{
    return number > 0 && number == level_chapter(number)->first + CHAPTER_LEVELS - 1;
}

const Chapter *level_chapter_after(int number)
{
    return level_ends_chapter(number) && level_chapter(number) + 1 < CHAPTERS + CHAPTER_COUNT
               ? level_chapter(number) + 1
               : NULL;
}

int level_place(int number)
{
    const Chapter *chapter = level_chapter(number);
    return (int)(chapter - CHAPTERS) * CHAPTER_LEVELS + number - chapter->first;
}

int level_at(int place)
{
    return CHAPTERS[place / CHAPTER_LEVELS].first + place % CHAPTER_LEVELS;
}

int level_with_start(const Position *start)
{
    BoxText state = box_state(start);
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        if (!strcmp(state.string, level_numbered(number)->state))
            return number;
    }
    return 0;
}

int level_stars(size_t moves, int par)
{
    return moves <= (size_t)par ? 3 : 2 * moves <= 3 * (size_t)par ? 2 : 1;
}
