/*
 * Sentences that name keys, which are whichever the player has bound. Each key is put between the
 * marks of util/text.h, by which the screen makes it stand out, and a click finds it.
 */
#ifndef SHMOBLE_WORDS_KEYS_H
#define SHMOBLE_WORDS_KEYS_H

#include "game/game.h"
#include "util/phrase.h"

/* How to tell a player to run a line: its key; failing that ":line"; or in plain play, 'line'. */
Phrase words_key(const Game *game, Context context, const char *line);

/* Marks each of the keys in a list that has only blanks between them. */
Phrase words_mark_keys(Phrase keys);

/*
 * Both turn a command line in braces into its words_key: "{undo} undoes that." With three dots, as
 * in {slide left...}, it stands for all the keys of that line's action.
 */
Phrase words_name_keys(const Game *game, Context context, const char *sentence);
Phrase words_keyed(const Game *game, Context context, const char *format, ...) PRINTF_LIKE(3);

#endif
