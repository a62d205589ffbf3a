/*
 * The format of the file `panels`: what the fireball and scale panels and the editor hold.
 *
 *     shmoble panels 3
 *     grid N K NAME
 *     ball R C M S D         a fireball of the input
 *     add STEP R C M S D     the edits, in order
 *     remove STEP R C
 *     step STEP [half]
 *     cursor R C
 *     zoom [off]             whether the panel in focus has the whole screen
 *     view still|turning     once the player has chosen, or has been offered the choice
 *     tune NOTES
 *     draft ROWS             each of the editor's drafts, oldest first: all 7 x 7, between slashes
 *     end
 *
 * A line replaces the earlier one of its kind, and `grid` replaces all down to `cursor`. The lines
 * `edits N` and `drafts N` keep only the first N of those that came before.
 *
 * The fireballs, the zoom, the view, the tune and the drafts each have a time (file.h): when they
 * last changed. Version 2 has no times. In version 1, too, a draft is the 29 cells of the original
 * box.
 */
#ifndef SHMOBLE_SAVES_PANELS_FORMAT_H
#define SHMOBLE_SAVES_PANELS_FORMAT_H

#include "game/game.h"
#include "saves/file.h"

extern const SaveFormat PANELS_FORMAT;

/* The parts that are merged separately. For each, the latest change wins. */
typedef enum {
    SAVED_FIREBALLS,
    SAVED_ZOOM,
    SAVED_VIEW,
    SAVED_TUNE,
    SAVED_DRAFTS,
    SAVED_PARTS
} SavedPart;

typedef struct {
    Source source; /* its grid has no size if none was saved */
    size_t edit_count;
    int64_t step;
    bool halfway;
    Square cursor;
} SavedFireballs;

/* What PANELS_FORMAT reads into and writes from. */
typedef struct {
    Timestamp changed[SAVED_PARTS];
    SavedFireballs fireballs;
    bool zoomed, still;
    Tune tune;
    Position drafts[RING_SIZE];
    size_t draft_count;
} Panels;

/* Puts what was read into a game, with a seek for its step under way, and frees it. */
bool panels_restore(Panels *panels, Game *game, Error *error);

/* Each of these writes one kind of line. */
void panels_write_input(const Source *source, Buffer *lines);
void panels_write_edits(const Source *source, size_t count, Buffer *lines);
Phrase panels_view_lines(int64_t step, bool halfway, Square cursor);
Phrase panels_zoom_line(bool zoomed);
Phrase panels_still_line(bool still);
Phrase panels_tune_line(const Tune *tune);
void panels_write_draft(const Position *draft, Buffer *lines);

#endif
