/* The whole screen, as a function of the game. Drawing changes nothing. */
#ifndef SHMOBLE_SCREEN_SCREEN_H
#define SHMOBLE_SCREEN_SCREEN_H

#include "screen/layout.h"

/* The line that is being typed at the prompt. */
typedef struct {
    bool open;
    const char *label; /* ":", or what readline shows during a search */
    Span text;
    size_t cursor;      /* in bytes */
    const char *notice; /* for the line above, such as the completions; may be empty */
} PromptLine;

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
