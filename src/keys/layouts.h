/* Maps a character of the Russian or Korean layout to the US keys in the same physical places. */
#ifndef SHMOBLE_KEYS_LAYOUTS_H
#define SHMOBLE_KEYS_LAYOUTS_H

#include <stdint.h>

#include "util/phrase.h"

/* The US keys, in typing order: up to five for a Korean syllable. Empty for any other layout. */
Phrase layout_keys(uint32_t character);

/* Is this a key that the layout of the player's language cannot send, such as L in Korean? */
bool layout_lacks(Span key);

#endif
