/* What has changed in a game's panels, as lines for a journal. */
#ifndef SHMOBLE_SAVES_PANELS_CHANGES_H
#define SHMOBLE_SAVES_PANELS_CHANGES_H

#include "saves/panels_format.h"

/* How a game's panels stood when they were last looked at, and what its journal holds of them. */
typedef struct {
    Timestamp changed[SAVED_PARTS];
    uint64_t hashes[SAVED_PARTS];
    uint64_t draft_revision;    /* the drafts' revision when they were last hashed */
    uint64_t source;            /* the serial of the input that the journal holds; 0 for none */
    uint64_t fireball_revision; /* the fireball history's revision when last written */
    Buffer edits, drafts;       /* the edit and draft lines that the journal holds */
} PanelsMemo;

/* For a game that has just been restored from `saved`, and has no journal yet. */
PanelsMemo panels_memo_of(const Game *game, const Panels *saved);
void panels_memo_free(PanelsMemo *memo);

/* Adds the lines for what has changed, or `afresh` for all, and brings the memo up to date. */
void panels_write_changes(const Game *game, PanelsMemo *memo, bool afresh, Buffer *lines);

#endif
