#include "views/fireballs/saving.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "util/text.h"
#include "views/fireballs/steps.h"

enum { MOST_GRIDS = 100 };

typedef struct {
    Source source;
    size_t edit_count;
    uint64_t step;
    bool halfway;
    Square cursor;
} SavedGrid;

static bool take_step(Span *line, uint64_t *step)
{
    return span_to_number(text_take_word(line), step) && *step <= FIREBALL_MAX_STEPS;
}

static bool read_heading(Span line, Source *source)
{
    uint64_t size = 0;
    uint64_t steps = 0;
    bool ok = span_is(text_take_word(&line), "grid") &&
              span_to_number(text_take_word(&line), &size) && size >= 1 &&
              size <= FIREBALL_MAX_SIZE && take_step(&line, &steps);
    source->problem = (Problem){.grid.size = (int)size, .steps = (int64_t)steps};
    text_copy_safely(source->name.string, sizeof source->name.string, line);
    return ok;
}

static bool read_edit(bool adds, Span line, SavedGrid *saved, Error *error)
{
    Source *source = &saved->source;
    int size = source->problem.grid.size;
    uint64_t step;
    Fireball ball = {0};
    if (saved->edit_count == FIREBALL_MAX_EDITS || !take_step(&line, &step) ||
        !(adds ? fireball_parse_one(line, size, &ball, error)
               : fireball_parse_square(line, size, &ball.at, error)))
        return false;
    source->edits =
        array_reserve(source->edits, &source->edit_capacity, saved->edit_count + 1, sizeof(Edit));
    source->edits[saved->edit_count++] = (Edit){(int64_t)step, adds, ball};
    return true;
}

static bool read_line(Span line, SavedGrid *saved, Error *error)
{
    Grid *grid = &saved->source.problem.grid;
    Fireball ball;
    if (span_take_prefix(&line, "ball "))
        return grid->count < FIREBALL_MAX_COUNT &&
               fireball_parse_one(line, grid->size, &ball, error) && grid_add(grid, ball);
    Span word = text_take_word(&line);
    if (span_is(word, "add") || span_is(word, "remove"))
        return read_edit(span_is(word, "add"), line, saved, error);
    if (span_is(word, "cursor"))
        return fireball_parse_square(line, grid->size, &saved->cursor, error);
    bool ok = span_is(word, "step") && take_step(&line, &saved->step);
    saved->halfway = span_is(line, "half");
    return ok;
}

static Span take_line(Span *lines)
{
    Span line = {lines->at, strcspn(lines->at, "\t")};
    *lines = span_after(*lines, line.length + (line.length < lines->length));
    return line;
}

/* The caller frees the source, or has it loaded. */
static bool read_grid(const Field *field, SavedGrid *saved)
{
    Span lines = buffer_span(&field->value);
    Error error;
    *saved = (SavedGrid){0};
    bool ok = read_heading(take_line(&lines), &saved->source);
    while (ok && lines.length > 0)
        ok = read_line(take_line(&lines), saved, &error);
    return ok;
}

/* Has a later grid the same input, and the same edits to begin with? Or has this one no edits? */
static bool is_outdone(const Field *const *grid)
{
    const char *text = buffer_string(&(*grid)->value);
    const char *place = strstr(text, "\tstep ");
    size_t length = place ? (size_t)(place - text) + 1 : (*grid)->value.length;
    bool is = grid[1] && !strcmp((*grid)->name, "grid");
    for (const Field *const *later = grid + 1; *later; later++)
        is |= !strncmp(text, buffer_string(&(*later)->value), length) || later - grid >= MOST_GRIDS;
    return is;
}

/* The grids are loaded one after another, so that undo leads back through them. */
static bool restore_grids(Records *records, Fireballs *fireballs, Error *error)
{
    const Field **grids = records_list(records, "fireballs", "grid");
    FireballHistory history = {0};
    SavedGrid saved = {0};
    bool ok = true;
    for (const Field **grid = grids; ok && *grid; grid++) {
        if (is_outdone(grid)) {
            records_erase(records, *grid);
        } else {
            read_grid(*grid, &saved);
            ok = fireball_history_load(&history, saved.source, saved.edit_count, error);
        }
    }
    free(grids);
    if (history.count == 0)
        return ok;
    fireball_history_free(&fireballs->history);
    fireballs->history = history;
    fireballs->cursor = saved.cursor;
    return ok &&
           fireball_history_resume(&fireballs->history, (int64_t)saved.step, saved.halfway, error);
}

static void write_ball(const Fireball *ball, Buffer *lines)
{
    buffer_format(lines, "%d %d %" PRId64 " %d %d\t", ball->at.row + 1, ball->at.column + 1,
                  ball->mass, ball->speed, ball->direction);
}

static void write_input(const Source *source, Buffer *lines)
{
    const Problem *problem = &source->problem;
    buffer_format(lines, "grid %d %" PRId64 " %s\t", problem->grid.size, problem->steps,
                  source->name.string);
    for (size_t i = 0; i < problem->grid.count; i++) {
        buffer_add(lines, span_of("ball "));
        write_ball(&problem->grid.balls[i], lines);
    }
}

static void write_edits(const Episode *episode, Buffer *lines)
{
    for (size_t i = 0; i < episode->edit_count; i++) {
        const Edit *edit = &episode->source->edits[i];
        buffer_format(lines, "%s %" PRId64 " ", edit->adds ? "add" : "remove", edit->step);
        if (edit->adds)
            write_ball(&edit->ball, lines);
        else
            buffer_format(lines, "%d %d\t", edit->ball.at.row + 1, edit->ball.at.column + 1);
    }
}

static Phrase place_of(const Game *game)
{
    bool halfway;
    int64_t step = fireball_history_step_to_save(&fireballs_of(game)->history, &halfway);
    return phrase_of("step %" PRId64 "%s\tcursor %d %d", step, halfway ? " half" : "",
                     fireballs_cursor(game).row + 1, fireballs_cursor(game).column + 1);
}

/* An input can be megabytes long, so only the parts that may have changed are written again. */
void fireballs_note(Game *game, Records *records)
{
    Noted *noted = &fireballs_of(game)->noted;
    const FireballHistory *history = &fireballs_of(game)->history;
    const Episode *episode = fireball_history_episode(history);
    Phrase place = place_of(game);
    bool has_same_edits = noted->revision == history->revision;
    if (has_same_edits && !strcmp(place.string, noted->place.string))
        return;
    Phrase name = phrase_of(episode->edit_count > 0 ? "grid.%" PRIx64 ".%" PRIu64 : "grid",
                            game->play.visit.window, episode->source->serial);
    bool has_input =
        noted->source == episode->source->serial && !strcmp(name.string, noted->name.string);
    size_t kept = !has_input ? 0 : has_same_edits ? noted->place_at : noted->edits_at;
    Buffer rest = {0};
    if (!has_input) {
        write_input(episode->source, &rest);
        noted->edits_at = rest.length;
    }
    if (!has_input || !has_same_edits)
        write_edits(episode, &rest);
    noted->place_at = kept + rest.length;
    buffer_add(&rest, span_of(place.string));
    records_set(records, "fireballs", name.string, kept, buffer_span(&rest));
    buffer_free(&rest);
    noted->revision = history->revision;
    noted->place = place;
    noted->name = name;
    noted->source = episode->source->serial;
}

bool fireballs_restore(Game *game, Records *records, Error *error)
{
    Fireballs *fireballs = fireballs_of(game);
    bool ok = restore_grids(records, fireballs, error);
    fireballs->noted = (Noted){fireballs->history.revision, .place = place_of(game)};
    return ok && fireballs_resume(game, error);
}

bool fireballs_is_valid(const Field *field)
{
    SavedGrid saved;
    if (strcmp(field->id, "fireballs") != 0 || !span_starts_with(span_of(field->name), "grid"))
        return false;
    bool ok = read_grid(field, &saved) || field->value.length == 0;
    grid_free(&saved.source.problem.grid);
    free(saved.source.edits);
    return ok;
}
