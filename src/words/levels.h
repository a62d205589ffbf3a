/* Levels and collections in words. */
#ifndef SHMOBLE_WORDS_LEVELS_H
#define SHMOBLE_WORDS_LEVELS_H

#include "game/game.h"

/* Its name, and whether it is a bonus. */
Phrase words_level_name(const Game *game, const Level *level);

/* "Stoppers, 1 of 8: Bus stop". */
Phrase words_level_title(const Game *game, const Level *level);

/* A level's line of advice; empty if it has none. */
Phrase words_level_lesson(const Game *game, const Level *level);

/* "Five for Friday, by Ann". */
Phrase words_collection(const Collection *collection);

/* The news that a collection has been opened. */
Phrase words_opened(const Game *game, const Collection *collection);

/* "3 of 5 levels won, 7 of 15 stars". */
Phrase words_collection_score(const Game *game, const Collection *collection);

/* A line to send back to a collection's author. */
Phrase words_collection_result(const Game *game, const Collection *collection);

#endif
