/* The whole screen, as a function of the game. Drawing changes nothing. */
#ifndef SHMOBLE_SCREEN_SCREEN_H
#define SHMOBLE_SCREEN_SCREEN_H

#include "screen/box/animation.h"
#include "screen/layout.h"
#include "screen/prompt_line.h"

/* Where things go in the window as it is now. */
Layout screen_layout(const Game *game, const PromptLine *prompt);

/* `animation` is the box at this instant. The caller has curses send the result. */
void screen_draw(const Game *game, const Layout *layout, const Animation *animation,
                 const PromptLine *prompt);

#endif
