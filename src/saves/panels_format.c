#include "saves/panels_format.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "box/signs.h"
#include "fireball/write.h"
#include "scale/parse.h"
#include "util/text.h"

static bool take_step(Span *line, uint64_t *step, Error *error)
{
    return error_unless_number(text_take_word(line), "the step", 0, FIREBALL_MAX_STEPS, step,
                               error);
}

static void clear_fireballs(Panels *panels)
{
    grid_free(&panels->source.problem.grid);
    free(panels->source.edits);
    panels->source = (Source){0};
    panels->edit_count = 0;
}

static bool take_grid(Panels *panels, Span line, Error *error)
{
    Source *source = &panels->source;
    clear_fireballs(panels);
    uint64_t size = 0;
    uint64_t steps = 0;
    if (!error_unless_number(text_take_word(&line), "the size", 1, FIREBALL_MAX_SIZE, &size,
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
        return error_input(error, "there are more than %d fireballs", FIREBALL_MAX_COUNT);
    return fireball_parse_one(line, grid->size, &ball, error) &&
           (grid_add(grid, ball) || error_memory(error));
}

static bool take_edit(Panels *panels, bool adds, Span line, Error *error)
{
    Source *source = &panels->source;
    int size = source->problem.grid.size;
    uint64_t step = 0;
    Fireball ball = {0};
    if (panels->edit_count == STORM_MAX_EDITS)
        return error_input(error, "there are more than %d edits", STORM_MAX_EDITS);
    if (!take_step(&line, &step, error) ||
        !(adds ? fireball_parse_one(line, size, &ball, error)
               : fireball_parse_square(line, size, &ball.at, error)))
        return false;
    Edit *edits =
        array_reserve(source->edits, &source->edit_capacity, panels->edit_count + 1, sizeof *edits);
    if (!edits)
        return error_memory(error);
    source->edits = edits;
    edits[panels->edit_count++] = (Edit){(int64_t)step, adds, ball};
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
    if (!ok || cells_count(draft.stot) > 1)
        return error_input(error, "'%s' is no draft", text_excerpt(text).string);
    if (panels->draft_count == RING_SIZE)
        return error_input(error, "there are more than %d drafts", RING_SIZE);
    panels->drafts[panels->draft_count++] = draft;
    return true;
}

static bool take_count(size_t *count, Span line, Error *error)
{
    uint64_t kept = 0;
    bool ok = error_unless_number(line, "the count", 0, *count, &kept, error);
    *count = kept;
    return ok;
}

static bool take_fireballs(Panels *panels, Span keyword, Span rest, Error *error)
{
    Grid *grid = &panels->source.problem.grid;
    uint64_t step = 0;
    if (grid->size == 0)
        return span_is(keyword, "end") || error_input(error, "the grid must come first");
    if (span_is(keyword, "ball"))
        return take_ball(grid, rest, error);
    if (span_is(keyword, "add") || span_is(keyword, "remove"))
        return take_edit(panels, span_is(keyword, "add"), rest, error);
    if (span_is(keyword, "edits"))
        return take_count(&panels->edit_count, rest, error);
    if (span_is(keyword, "cursor"))
        return fireball_parse_square(rest, grid->size, &panels->cursor, error);
    if (!span_is(keyword, "step"))
        return save_take_end(keyword, error);
    bool ok = take_step(&rest, &step, error);
    panels->step = (int64_t)step;
    panels->halfway = span_is(text_trim(rest), "half");
    return ok;
}

static bool take(void *state, Span keyword, Span rest, Error *error)
{
    Panels *panels = state;
    if (span_is(keyword, "ball")) /* nearly every line */
        return take_fireballs(panels, keyword, rest, error);
    if (span_is(keyword, "grid"))
        return take_grid(panels, rest, error);
    if (span_is(keyword, "draft"))
        return take_draft(panels, text_trim(rest), error);
    if (span_is(keyword, "drafts"))
        return take_count(&panels->draft_count, rest, error);
    if (span_is(keyword, "tune")) {
        panels->tune = (Tune){0};
        return scale_parse_notes(rest, &panels->tune, error);
    }
    if (!span_is(keyword, "zoom"))
        return take_fireballs(panels, keyword, rest, error);
    panels->zoomed = !span_is(text_trim(rest), "off");
    return true;
}

static void clear(void *state)
{
    clear_fireballs(state);
    memset(state, 0, sizeof(Panels));
}

static void begin_file(void *state, bool is_journal)
{
    if (!is_journal)
        clear(state);
}

static bool restore_fireballs(Panels *panels, Fireballs *fireballs, Error *error)
{
    Storm storm = {0};
    Source source = panels->source;
    panels->source = (Source){0};
    if (!storm_load(&storm, source, panels->edit_count, error))
        return false;
    storm_free(&fireballs->storm);
    fireballs->storm = storm;
    fireballs->cursor = panels->cursor;
    return storm_resume(&fireballs->storm, panels->step, panels->halfway, error);
}

bool panels_restore(Panels *panels, Game *game, Error *error)
{
    game->tunes.tunes[0] = panels->tune;
    game->view.zoomed = panels->zoomed;
    for (size_t i = 0; i < panels->draft_count; i++)
        draft_change(&game->editor.draft, panels->drafts[i]);
    bool ok =
        panels->source.problem.grid.size == 0 || restore_fireballs(panels, &game->fireballs, error);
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

static void write_all(const void *state, Buffer *lines)
{
    const Panels *panels = state;
    if (panels->source.problem.grid.size > 0) {
        panels_write_input(&panels->source, lines);
        panels_write_edits(&panels->source, panels->edit_count, lines);
        buffer_add(
            lines,
            span_of(panels_view_lines(panels->step, panels->halfway, panels->cursor).string));
    }
    buffer_format(lines, "%s%s", panels->zoomed ? "zoom\n" : "",
                  panels_tune_line(&panels->tune).string);
    for (size_t i = 0; i < panels->draft_count; i++)
        panels_write_draft(&panels->drafts[i], lines);
}

const SaveFormat PANELS_FORMAT = {
    .name = "panels",
    .version = 2,
    .state_size = sizeof(Panels),
    .take = take,
    .begin_file = begin_file,
    .write = write_all,
    .clear = clear,
};
