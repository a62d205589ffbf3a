/* A page of a chapter's levels, each a card with its picture, its name and its stars. */
#ifndef SHMOBLE_VIEWS_LEVELS_CARDS_H
#define SHMOBLE_VIEWS_LEVELS_CARDS_H

#include "game/game.h"

enum { CARDS_MOST_COLUMNS = 4, CARDS_MOST = 2 * CARDS_MOST_COLUMNS, CARD_WIDTH = 19 };

typedef struct {
    Rect area;
    int rows, columns;
    const Level *first;
    int count;
} Cards;

/* The page that has the chosen level. */
Cards cards_within(const Level *chosen, Rect room);
void cards_draw(const Game *game, const Cards *cards, const Level *chosen);

/* The level at a place on the screen, or NULL. */
const Level *cards_level_at(const Cards *cards, int y, int x);

#endif
