#include "views/fireballs/saving.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "box/faults.h"
#include "box/signs.h"
#include "scale/parse.h"
#include "util/text.h"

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
    int64_t step = fireball_history_step_to_save(&game->fireballs.history, &halfway);
    return phrase_of("step %" PRId64 "%s\tcursor %d %d", step, halfway ? " half" : "",
                     game_cursor(game).row + 1, game_cursor(game).column + 1);
}

/* An input can be megabytes long, so only the parts that may have changed are written again. */
static void note_grid(Panels *panels, const Game *game)
{
    const FireballHistory *history = &game->fireballs.history;
    const Episode *episode = fireball_history_episode(history);
    Phrase place = place_of(game);
    bool has_same_edits = panels->fireball_revision == history->revision;
    if (has_same_edits && !strcmp(place.string, panels->place.string))
        return;
    Phrase name = phrase_of(episode->edit_count > 0 ? "grid.%" PRIx64 ".%" PRIu64 : "grid",
                            game->play.visit.window, episode->source->serial);
    bool has_input =
        panels->source == episode->source->serial && !strcmp(name.string, panels->grid_name.string);
    size_t kept = !has_input ? 0 : has_same_edits ? panels->place_at : panels->edits_at;
    Buffer rest = {0};
    if (!has_input) {
        write_input(episode->source, &rest);
        panels->edits_at = rest.length;
    }
    if (!has_input || !has_same_edits)
        write_edits(episode, &rest);
    panels->place_at = kept + rest.length;
    buffer_add(&rest, span_of(place.string));
    records_set(&panels->records, "fireballs", name.string, kept, buffer_span(&rest));
    buffer_free(&rest);
    panels->fireball_revision = history->revision;
    panels->place = place;
    panels->grid_name = name;
    panels->source = episode->source->serial;
}

/* One place in the ring is left for the start of the puzzle that the editor is opened on. */
static void restore_drafts(Records *records, Draft *draft)
{
    const Field **drafts = records_list(records, NULL, "draft");
    size_t count = 0;
    while (drafts[count])
        count++;
    for (size_t i = 0; i < count; i++) {
        Position position;
        if (count - i >= RING_SIZE)
            records_erase(records, drafts[i]);
        else if (box_from_grid(span_of(drafts[i]->key), &position))
            draft_change(draft, position);
    }
    free(drafts);
}

static const char *const SLOTS[PANELS_SLOTS] = {"zoom", "view", "tune"};

/* The values of the slots, in that order. One that is empty is not saved. */
static void describe_slots(const Game *game, Phrase *values)
{
    const Tune *tune = tunes_current(&game->tunes);
    values[0] = phrase_of(game->display.zoomed ? "on" : "off");
    values[1] = phrase_of("%s", !game->settings.knows_views ? ""
                                : game->settings.still      ? "still"
                                                            : "turning");
    values[2] = phrase_of("%s", tune->count > 0 ? "" : "none");
    for (int i = 0; i < tune->count; i++)
        phrase_add(&values[2], i > 0 ? " %c" : "%c", scale_note_name(tune->notes[i]));
}

/* A view that the config file has set stays. */
static void restore_slots(const Field *slots, Game *game)
{
    Span view = record_value(slots, "view");
    game->display.zoomed = span_is(record_value(slots, "zoom"), "on");
    if (!game->settings.knows_views) {
        game->settings.still = span_is(view, "still");
        game->settings.knows_views = view.length > 0;
    }
    if (!scale_parse_notes(record_value(slots, "tune"), game->tunes.tunes, &(Error){0}))
        game->tunes.tunes[0] = (Tune){0};
}

bool panels_restore(Panels *panels, Game *game, Error *error)
{
    restore_slots(records_find(&panels->records, "panels"), game);
    restore_drafts(&panels->records, &game->editor.draft);
    bool ok = restore_grids(&panels->records, &game->fireballs, error);
    describe_slots(game, panels->slots);
    panels->draft = *draft_position(&game->editor.draft);
    panels->fireball_revision = game->fireballs.history.revision;
    panels->place = place_of(game);
    return ok;
}

void panels_note(Panels *panels, const Game *game)
{
    Phrase values[PANELS_SLOTS];
    describe_slots(game, values);
    for (int i = 0; i < PANELS_SLOTS; i++) {
        if (strcmp(values[i].string, panels->slots[i].string) == 0)
            continue;
        panels->slots[i] = values[i];
        records_set(&panels->records, "panels", SLOTS[i], 0, span_of(values[i].string));
    }
    const Draft *draft = &game->editor.draft;
    if (!box_equal(&panels->draft, draft_position(draft)) && !draft->borrowed[draft->ring.index])
        records_set(&panels->records, box_grid(draft_position(draft)).string, "draft", 0,
                    span_of("yes"));
    panels->draft = *draft_position(draft);
    note_grid(panels, game);
}

bool panels_is_valid(const Field *field)
{
    Position draft;
    SavedGrid saved;
    if (!strcmp(field->name, "draft"))
        return box_from_grid(span_of(field->key), &draft) &&
               !fault_squares(&draft, FAULT_SECOND_STOT);
    if (strcmp(field->key, "fireballs") != 0 || !span_starts_with(span_of(field->name), "grid"))
        return !strcmp(field->key, "panels");
    bool ok = read_grid(field, &saved) || field->value.length == 0;
    grid_free(&saved.source.problem.grid);
    free(saved.source.edits);
    return ok;
}
