#include "saves/panels_format.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "box/faults.h"
#include "box/signs.h"
#include "fireball/write.h"
#include "scale/parse.h"
#include "util/text.h"

static bool take_step(Span *line, uint64_t *step, Error *error)
{
    return error_unless_number(text_take_word(line), _("the step"), 0, FIREBALL_MAX_STEPS, step,
                               error);
}

static void clear_fireballs(SavedFireballs *saved)
{
    grid_free(&saved->source.problem.grid);
    free(saved->source.edits);
    *saved = (SavedFireballs){0};
}

static bool take_grid(SavedFireballs *saved, Span line, Error *error)
{
    Source *source = &saved->source;
    clear_fireballs(saved);
    uint64_t size = 0;
    uint64_t steps = 0;
    if (!error_unless_number(text_take_word(&line), _("the size"), 1, FIREBALL_MAX_SIZE, &size,
                             error) ||
        !take_step(&line, &steps, error))
        return false;
    source->problem = (Problem){.grid.size = (int)size, .steps = (int64_t)steps};
    text_copy_safely(source->name.string, sizeof source->name.string, text_trim(line));
    return true;
}

static bool take_ball(Grid *grid, Span line, Error *error)
{
    Fireball ball = {0};
    if (grid->count == FIREBALL_MAX_COUNT)
        return error_input(error,
                           BY_COUNT(FIREBALL_MAX_COUNT, "there is more than %d fireball",
                                    "there are more than %d fireballs"),
                           FIREBALL_MAX_COUNT);
    return fireball_parse_one(line, grid->size, &ball, error) &&
           (grid_add(grid, ball) || error_memory(error));
}

static bool take_edit(SavedFireballs *saved, bool adds, Span line, Error *error)
{
    Source *source = &saved->source;
    int size = source->problem.grid.size;
    uint64_t step = 0;
    Fireball ball = {0};
    if (saved->edit_count == FIREBALL_MAX_EDITS)
        return error_input(error,
                           BY_COUNT(FIREBALL_MAX_EDITS, "there is more than %d edit",
                                    "there are more than %d edits"),
                           FIREBALL_MAX_EDITS);
    if (!take_step(&line, &step, error) ||
        !(adds ? fireball_parse_one(line, size, &ball, error)
               : fireball_parse_square(line, size, &ball.at, error)))
        return false;
    Edit *edits =
        array_reserve(source->edits, &source->edit_capacity, saved->edit_count + 1, sizeof *edits);
    if (!edits)
        return error_memory(error);
    source->edits = edits;
    edits[saved->edit_count++] = (Edit){(int64_t)step, adds, ball};
    return true;
}

/* A draft need not be a start. It only has to read back as it was written. */
static bool take_draft(Panels *panels, Span text, Error *error)
{
    Position draft;
    bool ok = box_from_grid(text, &draft);
    if (!ok && text.length == ORIGINAL_CELL_COUNT) {
        draft = box_from_cells(text);
        ok = strspn(phrase_of_span(text).string, ".ox@") == ORIGINAL_CELL_COUNT;
    }
    if (!ok || fault_squares(&draft, FAULT_SECOND_STOT))
        return error_input(error, _("'%s' is no draft"), text_excerpt(text).string);
    if (panels->draft_count == RING_SIZE)
        return error_input(
            error,
            BY_COUNT(RING_SIZE, "there is more than %d draft", "there are more than %d drafts"),
            RING_SIZE);
    panels->drafts[panels->draft_count++] = draft;
    return true;
}

static bool take_count(size_t *count, Span line, Error *error)
{
    uint64_t kept = 0;
    bool ok = error_unless_number(line, _("the count"), 0, *count, &kept, error);
    *count = kept;
    return ok;
}

static bool take_fireballs(SavedFireballs *saved, Span keyword, Span rest, Error *error)
{
    Grid *grid = &saved->source.problem.grid;
    uint64_t step = 0;
    if (span_is(keyword, "grid"))
        return take_grid(saved, rest, error);
    if (grid->size == 0)
        return error_input(error, _("the grid must come first"));
    if (span_is(keyword, "ball"))
        return take_ball(grid, rest, error);
    if (span_is(keyword, "add") || span_is(keyword, "remove"))
        return take_edit(saved, span_is(keyword, "add"), rest, error);
    if (span_is(keyword, "edits"))
        return take_count(&saved->edit_count, rest, error);
    if (span_is(keyword, "cursor"))
        return fireball_parse_square(rest, grid->size, &saved->cursor, error);
    if (!span_is(keyword, "step"))
        return save_refuse_keyword(keyword, error);
    bool ok = take_step(&rest, &step, error);
    saved->step = (int64_t)step;
    saved->halfway = span_is(text_trim(rest), "half");
    return ok;
}

static SavedPart part_of(Span keyword)
{
    return span_is(keyword, "ball")   ? SAVED_FIREBALLS /* the commonest, so tested first */
           : span_is(keyword, "zoom") ? SAVED_ZOOM
           : span_is(keyword, "view") ? SAVED_VIEW
           : span_is(keyword, "tune") ? SAVED_TUNE
           : span_is(keyword, "draft") || span_is(keyword, "drafts") ? SAVED_DRAFTS
                                                                     : SAVED_FIREBALLS;
}

static bool take(void *state, Span keyword, Span rest, Timestamp time, Error *error)
{
    Panels *panels = state;
    SavedPart part = part_of(keyword);
    panels->changed[part] = time;
    switch (part) {
    case SAVED_ZOOM:
        panels->zoomed = !span_is(text_trim(rest), "off");
        return true;
    case SAVED_VIEW:
        panels->still = span_is(text_trim(rest), "still");
        return true;
    case SAVED_TUNE:
        panels->tune = (Tune){0};
        return scale_parse_notes(rest, &panels->tune, error);
    case SAVED_DRAFTS:
        return span_is(keyword, "draft") ? take_draft(panels, text_trim(rest), error)
                                         : take_count(&panels->draft_count, rest, error);
    default:
        return take_fireballs(&panels->fireballs, keyword, rest, error);
    }
}

/* Is `other`'s part the later one? If so, this copies its time, and the caller copies the part. */
static bool gives_way(Panels *panels, const Panels *other, SavedPart part)
{
    bool is_later = other->changed[part] > panels->changed[part];
    if (is_later)
        panels->changed[part] = other->changed[part];
    return is_later;
}

static bool merge(void *state, void *other_state)
{
    Panels *panels = state;
    Panels *other = other_state;
    if (gives_way(panels, other, SAVED_FIREBALLS)) {
        clear_fireballs(&panels->fireballs);
        panels->fireballs = other->fireballs;
        other->fireballs = (SavedFireballs){0};
    }
    if (gives_way(panels, other, SAVED_ZOOM))
        panels->zoomed = other->zoomed;
    if (gives_way(panels, other, SAVED_VIEW))
        panels->still = other->still;
    if (gives_way(panels, other, SAVED_TUNE))
        panels->tune = other->tune;
    if (gives_way(panels, other, SAVED_DRAFTS)) {
        panels->draft_count = other->draft_count;
        memcpy(panels->drafts, other->drafts, other->draft_count * sizeof *other->drafts);
    }
    return true;
}

static void clear(void *state)
{
    clear_fireballs(&((Panels *)state)->fireballs);
}

static bool restore_fireballs(SavedFireballs *saved, Fireballs *fireballs, Error *error)
{
    FireballHistory history = {0};
    Source source = saved->source;
    saved->source = (Source){0};
    if (!fireball_history_load(&history, source, saved->edit_count, error))
        return false;
    fireball_history_free(&fireballs->history);
    fireballs->history = history;
    fireballs->cursor = saved->cursor;
    return fireball_history_resume(&fireballs->history, saved->step, saved->halfway, error);
}

bool panels_restore(Panels *panels, Game *game, Error *error)
{
    game->tunes.tunes[0] = panels->tune;
    game->display.zoomed = panels->zoomed;
    game->settings.still = panels->still;
    game->settings.knows_views = panels->changed[SAVED_VIEW] != 0;
    for (size_t i = 0; i < panels->draft_count; i++)
        draft_change(&game->editor.draft, panels->drafts[i]);
    bool ok = panels->fireballs.source.problem.grid.size == 0 ||
              restore_fireballs(&panels->fireballs, &game->fireballs, error);
    clear(panels);
    return ok;
}

void panels_write_input(const Source *source, Buffer *lines)
{
    const Problem *problem = &source->problem;
    buffer_format(lines, "grid %d %" PRId64 " %s\n", problem->grid.size, problem->steps,
                  source->name.string);
    for (size_t i = 0; i < problem->grid.count; i++) {
        buffer_add(lines, span_of("ball "));
        fireball_write_one(&problem->grid.balls[i], lines);
    }
}

void panels_write_edits(const Source *source, size_t count, Buffer *lines)
{
    for (size_t i = 0; i < count; i++) {
        const Edit *edit = &source->edits[i];
        buffer_format(lines, "%s %" PRId64 " ", edit->adds ? "add" : "remove", edit->step);
        if (edit->adds)
            fireball_write_one(&edit->ball, lines);
        else
            buffer_format(lines, "%d %d\n", edit->ball.at.row + 1, edit->ball.at.column + 1);
    }
}

Phrase panels_view_lines(int64_t step, bool halfway, Square cursor)
{
    return phrase_of("step %" PRId64 "%s\ncursor %d %d\n", step, halfway ? " half" : "",
                     cursor.row + 1, cursor.column + 1);
}

Phrase panels_zoom_line(bool zoomed)
{
    return phrase_of(zoomed ? "zoom\n" : "zoom off\n");
}

Phrase panels_still_line(bool still)
{
    return phrase_of(still ? "view still\n" : "view turning\n");
}

Phrase panels_tune_line(const Tune *tune)
{
    Phrase line = phrase_of("tune");
    for (int i = 0; i < tune->count; i++)
        phrase_add(&line, " %c", scale_note_name(tune->notes[i]));
    phrase_add(&line, "\n");
    return line;
}

void panels_write_draft(const Position *draft, Buffer *lines)
{
    buffer_format(lines, "draft %s\n", box_grid(draft).string);
}

/* Adds a part's time, and returns true, if there is such a part. */
static bool begin_part(const Panels *panels, SavedPart part, Buffer *lines)
{
    if (panels->changed[part])
        save_write_time(panels->changed[part], lines);
    return panels->changed[part] != 0;
}

static void write_all(const void *state, Buffer *lines)
{
    const Panels *panels = state;
    const SavedFireballs *saved = &panels->fireballs;
    if (begin_part(panels, SAVED_FIREBALLS, lines)) {
        panels_write_input(&saved->source, lines);
        panels_write_edits(&saved->source, saved->edit_count, lines);
        buffer_add(lines,
                   span_of(panels_view_lines(saved->step, saved->halfway, saved->cursor).string));
    }
    if (begin_part(panels, SAVED_ZOOM, lines))
        buffer_add(lines, span_of(panels_zoom_line(panels->zoomed).string));
    if (begin_part(panels, SAVED_VIEW, lines))
        buffer_add(lines, span_of(panels_still_line(panels->still).string));
    if (begin_part(panels, SAVED_TUNE, lines))
        buffer_add(lines, span_of(panels_tune_line(&panels->tune).string));
    if (begin_part(panels, SAVED_DRAFTS, lines))
        buffer_add(lines, span_of("drafts 0\n"));
    for (size_t i = 0; i < panels->draft_count; i++)
        panels_write_draft(&panels->drafts[i], lines);
}

const SaveFormat PANELS_FORMAT = {
    .name = "panels",
    .version = 3,
    .state_size = sizeof(Panels),
    .take = take,
    .merge = merge,
    .write = write_all,
    .clear = clear,
};
