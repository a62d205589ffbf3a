#include "levels/levels.h"

/* tools/make_levels.c makes these from the files of ours/. */
extern const Collection NUMBERED_LEVELS;
extern const int PATH_LENGTH;

const Collection *levels_numbered(void)
{
    return &NUMBERED_LEVELS;
}

const Level *level_numbered(int number)
{
    return collection_numbered(levels_numbered(), number);
}

int levels_path_length(void)
{
    return PATH_LENGTH;
}

bool level_is_on_path(const Level *level)
{
    return level && level_collection(level)->is_ours &&
           level < NUMBERED_LEVELS.levels + PATH_LENGTH;
}

bool level_ends_path(const Level *level)
{
    return level == NUMBERED_LEVELS.levels + PATH_LENGTH - 1;
}

bool level_is_bonus(const Level *level, int par)
{
    enum { HIGHEST_REGULAR_PAR = 15 };
    return level_collection(level)->is_ours && box_is_original(&level->start) &&
           par > HIGHEST_REGULAR_PAR;
}

int level_stars(size_t moves, int par)
{
    return par < 0 || 2 * moves > 3 * (size_t)par ? 1 : moves > (size_t)par ? 2 : 3;
}
