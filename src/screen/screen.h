/* The whole screen, as a function of the game. Drawing changes nothing. */
#ifndef SHMOBLE_SCREEN_SCREEN_H
#define SHMOBLE_SCREEN_SCREEN_H

#include "screen/layout.h"
#include "screen/prompt_line.h"

/* Where things go in the window as it is now. */
Layout screen_layout(const Game *game, const PromptLine *prompt);

/* Where a panel goes while no line is being typed. Without a screen, it is empty. */
Rect screen_area(const Game *game, Panel panel);

/* The key, or the line after a colon, that the words outside the panels offer at a place. */
Phrase screen_offer_at(const Game *game, const PromptLine *prompt, int y, int x);

/*
 * Draws the screen as it is `elapsed_ms` after the latest move, for the caller to send to the
 * terminal. Returns whether it would look different later.
 */
bool screen_draw(const Game *game, const PromptLine *prompt, int64_t elapsed_ms);

#endif
