/* A part of the panels has changed if its hash differs from the one in the memo. */
#include "saves/panels_changes.h"

/* The short lines of a part, which are written again in full at each change. */
static Phrase short_lines(const Game *game, SavedPart part)
{
    if (part == SAVED_ZOOM)
        return panels_zoom_line(game->display.zoomed);
    if (part == SAVED_VIEW)
        return game->settings.knows_views ? panels_still_line(game->settings.still) : (Phrase){{0}};
    if (part == SAVED_TUNE)
        return panels_tune_line(tunes_current(&game->tunes));
    bool halfway;
    int64_t step = fireball_history_step_to_save(&game->fireballs.history, &halfway);
    return panels_view_lines(step, halfway, game_cursor(game));
}

/* A line for each of the player's drafts. The caller frees the buffer. */
static Buffer draft_lines(const Draft *draft)
{
    Buffer lines = {0};
    size_t next = 0;
    for (const Position *own, *last = NULL; (own = draft_own(draft, &next)); last = own) {
        if (!last || !box_equal(own, last))
            panels_write_draft(own, &lines);
    }
    return lines;
}

/* A number that changes whenever the part does. */
static uint64_t hash_of(const Game *game, SavedPart part)
{
    if (part != SAVED_DRAFTS)
        return span_hash(span_of(short_lines(game, part).string),
                         part == SAVED_FIREBALLS ? game->fireballs.history.revision : 0);
    Buffer lines = draft_lines(&game->editor.draft);
    uint64_t hash = span_hash(buffer_span(&lines), 0);
    buffer_free(&lines);
    return hash;
}

PanelsMemo panels_memo_of(const Game *game, const Panels *saved)
{
    PanelsMemo memo = {.draft_revision = game->editor.draft.ring.revision};
    for (SavedPart part = 0; part < SAVED_PARTS; part++) {
        memo.changed[part] = saved->changed[part];
        memo.hashes[part] = hash_of(game, part);
    }
    return memo;
}

void panels_memo_free(PanelsMemo *memo)
{
    buffer_free(&memo->edits);
    buffer_free(&memo->drafts);
    memo->source = 0;
}

/* Says how many lines of the `kept` list still stand, and adds the rest of the fresh one. */
static void write_list(const char *name, Buffer *kept, Buffer fresh, Buffer *lines)
{
    size_t count = 0;
    size_t shared = 0;
    for (size_t i = 0; i < fresh.length && i < kept->length && fresh.bytes[i] == kept->bytes[i];
         i++) {
        if (fresh.bytes[i] == '\n') {
            count++;
            shared = i + 1;
        }
    }
    buffer_format(lines, "%s %zu\n%s", name, count, buffer_string(&fresh) + shared);
    lines->failed |= fresh.failed;
    buffer_free(kept);
    *kept = fresh;
}

/* Adds the input and its edits, as far as the journal lacks them. */
static void write_grid(const FireballHistory *history, PanelsMemo *memo, Buffer *lines)
{
    const Episode *episode = fireball_history_episode(history);
    bool is_new = episode->source->serial != memo->source;
    if (is_new) {
        panels_write_input(episode->source, lines);
        buffer_free(&memo->edits);
    }
    if (is_new || history->revision != memo->fireball_revision) {
        Buffer edits = {0};
        panels_write_edits(episode->source, episode->edit_count, &edits);
        write_list("edits", &memo->edits, edits, lines);
    }
    memo->fireball_revision = history->revision;
    memo->source = episode->source->serial;
}

/* Gives a part the present time if it has changed, and says whether it has. */
static bool note_change(const Game *game, PanelsMemo *memo, SavedPart part)
{
    if (part == SAVED_DRAFTS) { /* hashing the drafts after every key would be too slow */
        if (memo->draft_revision == game->editor.draft.ring.revision)
            return false;
        memo->draft_revision = game->editor.draft.ring.revision;
    }
    uint64_t hash = hash_of(game, part);
    if (hash == memo->hashes[part])
        return false;
    memo->hashes[part] = hash;
    memo->changed[part] = clock_stamp_after(memo->changed[part]);
    return true;
}

void panels_write_changes(const Game *game, PanelsMemo *memo, bool afresh, Buffer *lines)
{
    if (afresh)
        panels_memo_free(memo);
    for (SavedPart part = 0; part < SAVED_PARTS; part++) {
        if (!note_change(game, memo, part) && !(afresh && memo->changed[part]))
            continue;
        save_write_time(memo->changed[part], lines);
        if (part == SAVED_FIREBALLS)
            write_grid(&game->fireballs.history, memo, lines);
        if (part == SAVED_DRAFTS)
            write_list("drafts", &memo->drafts, draft_lines(&game->editor.draft), lines);
        else
            buffer_add(lines, span_of(short_lines(game, part).string));
    }
}
