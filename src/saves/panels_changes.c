#include "saves/panels_changes.h"

#include <string.h>

#include "saves/panels_format.h"

static Phrase view_of(const Game *game)
{
    bool halfway;
    int64_t step = storm_step_to_save(&game->fireballs.storm, &halfway);
    return panels_view_lines(step, halfway, game_cursor(game));
}

static Phrase trifles_of(const Game *game)
{
    return phrase_of("zoom%s\n%s", game->view.zoomed ? "" : " off",
                     panels_tune_line(tunes_current(&game->tunes)).string);
}

PanelsMemo panels_memo_of(const Game *game)
{
    return (PanelsMemo){game->fireballs.storm.revision, game->editor.draft.ring.revision + 1,
                        .view = view_of(game), .trifles = trifles_of(game)};
}

void panels_memo_clear(PanelsMemo *memo)
{
    buffer_free(&memo->edits);
    buffer_free(&memo->drafts);
    *memo = (PanelsMemo){0};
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

static void write_fireball_changes(const Game *game, PanelsMemo *memo, Buffer *lines)
{
    const Storm *storm = &game->fireballs.storm;
    const Episode *episode = storm_episode(storm);
    Phrase view = view_of(game);
    bool is_edited = storm->revision != memo->storm_revision;
    if (!is_edited && !strcmp(view.string, memo->view.string))
        return;
    if (episode->source->serial != memo->source) {
        panels_write_input(episode->source, lines);
        buffer_free(&memo->edits);
        is_edited = true;
    }
    if (is_edited) {
        Buffer edits = {0};
        panels_write_edits(episode->source, episode->edit_count, &edits);
        write_list("edits", &memo->edits, edits, lines);
    }
    buffer_add(lines, span_of(view.string));
    memo->storm_revision = storm->revision;
    memo->source = episode->source->serial;
    memo->view = view;
}

void panels_write_changes(const Game *game, PanelsMemo *memo, Buffer *lines)
{
    write_fireball_changes(game, memo, lines);
    Phrase trifles = trifles_of(game);
    if (strcmp(trifles.string, memo->trifles.string) != 0)
        buffer_add(lines, span_of(trifles.string));
    memo->trifles = trifles;
    if (memo->draft_revision == game->editor.draft.ring.revision + 1)
        return;
    memo->draft_revision = game->editor.draft.ring.revision + 1;
    Buffer drafts = {0};
    size_t next = 0;
    for (const Position *draft, *last = NULL; (draft = draft_own(&game->editor.draft, &next));
         last = draft) {
        if (!last || !box_equal(draft, last))
            panels_write_draft(draft, &drafts);
    }
    write_list("drafts", &memo->drafts, drafts, lines);
}
