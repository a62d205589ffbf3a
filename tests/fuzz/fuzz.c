/* One libFuzzer program for all the parsers. The variable PARSER picks which. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "box/parse.h"
#include "box/signs.h"
#include "commands/config.h"
#include "commands/table.h"
#include "fireball/fast.h"
#include "levels/rewrite.h"
#include "saves/autosave.h"
#include "saves/old_formats.h"
#include "scale/parse.h"
#include "util/reader.h"
#include "util/text.h"
#include "views/box/puzzles.h"
#include "views/input.h"
#include "views/views.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check(bool condition)
{
    if (!condition)
        abort();
}

static void check_safe(const char *message)
{
    for (Span rest = span_of(message); rest.length > 0;) {
        bool is_mark = text_is_key_mark(rest);
        check(!text_is_control(text_take(&rest)) || is_mark);
    }
}

static bool fuzz_reader(Game *game, Span text, Error *error)
{
    (void)game;
    int ends[2];
    check(pipe(ends) == 0 && write(ends[1], text.at, text.length) == (ssize_t)text.length);
    close(ends[1]);
    Reader reader = reader_open(ends[0]);
    ReadResult result;
    for (Span line; (result = reader_line(&reader, &line, error)) == READ_LINE;)
        check(!span_has(line, '\n') && !span_has(line, '\r'));
    reader_close(&reader);
    close(ends[0]);
    return result == READ_END;
}

static bool fuzz_box(Game *game, Span text, Error *error)
{
    (void)game;
    Position position;
    Buffer moves = {0};
    bool ok = box_parse(text, &position, &moves, error) &&
              box_play(&position, buffer_span(&moves), error);
    buffer_free(&moves);
    check(!ok || !box_unsupported(&position));
    return ok;
}

/* Whatever is read must read back as itself. */
static bool fuzz_boxes(Game *game, Span text, Error *error)
{
    (void)game;
    Position start;
    Position again;
    Buffer moves = {0};
    bool ok = box_parse(text, &start, &moves, error);
    check(!ok || (box_parse(span_of(box_state(&start).string), &again, &moves, error) &&
                  box_equal(&start, &again)));
    buffer_free(&moves);
    check(!ok || box_is_in(text));
    return ok;
}

/* Whatever is read is safe to show, and a change to it leaves the other levels as they were. */
static bool fuzz_collection(Game *game, Span text, Error *error)
{
    (void)game;
    collection_resembles(text);
    Collection *collection = collection_read(text, "", false, error);
    for (const Level *level = collection ? collection->levels : NULL; level;
         level = level_after(level)) {
        check_safe(level_name(level).string);
        check_safe(chapter_name(level->chapter));
        Buffer changed = {0};
        Rewrite rewrite = rewrite_replacing(level, NULL);
        if (rewrite_apply(text, &rewrite.before, &rewrite.after, &changed, error)) {
            FileParts again;
            check(parts_read(buffer_span(&changed), &again, error) &&
                  again.level_count == collection->parts.level_count - 1);
            parts_free(&again);
        }
        rewrite_free(&rewrite);
        buffer_free(&changed);
    }
    collection_free(collection);
    return collection != NULL;
}

static bool fuzz_fireball(Game *game, Span text, Error *error)
{
    (void)game;
    Problem problem;
    if (!fireball_parse(text, &problem, error))
        return false;
    problem.steps %= 20;
    FastStepper *run = fast_create(&problem);
    Grid landed = {0};
    while (!fast_is_done(run))
        check(fast_advance(run));
    for (int step = 0; step < problem.steps; step++)
        check(grid_move(&problem.grid, &landed) && grid_merge(&landed, &problem.grid));
    check(fast_mass(run) == grid_mass(&problem.grid));
    fast_destroy(run);
    grid_free(&landed);
    grid_free(&problem.grid);
    return true;
}

static bool fuzz_scale(Game *game, Span text, Error *error)
{
    (void)game;
    Tune tune;
    return scale_parse(text, &tune, error);
}

static bool touches_files(const Game *game, Span line)
{
    if (text_peek(line = text_trim(line)) == ':')
        text_take(&line);
    Error unknown;
    const Command *command = table_find(game, text_take_word(&line), true, &unknown);
    return command &&
           (command->flags & COMMAND_TAKES_FILE || strstr("keep save mine", command->name));
}

static bool fuzz_commands(Game *game, Span text, Error *error)
{
    (void)error;
    puzzle_open_level(game, level_numbered(1));
    while (text.length > 0) {
        Span line = span_take_line(&text);
        if (!touches_files(game, line))
            input_line(game, line, true);
        for (JobKind kind = 0; kind < JOB_COUNT; kind++) {
            if (game->jobs[kind].advance)
                input_advance(game, kind);
        }
        check_safe(game->message.text);
        Buffer shown = {0};
        game_front_view(game)->describe(game, &shown);
        buffer_free(&shown);
    }
    return true;
}

/* An input of odd length is taken for a journal. */
static SavedFile as_file(Span text)
{
    return (SavedFile){text, .is_journal = text.length % 2};
}

static bool fuzz_progress(Game *game, Span text, Error *error)
{
    static const SaveFormat FORMAT = {"progress", progress_is_valid, old_read_progress, NULL};
    SavedFile file = as_file(text);
    bool ok = save_read(&FORMAT, &file, &game->play.records, error);
    puzzle_open_latest(game);
    puzzle_open_level(game, level_numbered(3));
    input_line(game, span_of("previous"), false);
    input_line(game, span_of("level"), false);
    return ok;
}

static bool fuzz_panels(Game *game, Span text, Error *error)
{
    SaveFormat format = autosave_panels_format(game);
    Records panels = {0};
    SavedFile file = as_file(text);
    bool ok =
        save_read(&format, &file, &panels, error) && autosave_restore_views(game, &panels, error);
    records_free(&panels);
    return ok;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct {
        const char *name;
        bool (*run)(Game *game, Span text, Error *error);
        bool needs_game;
    } PARSERS[] = {{"reader", fuzz_reader, false},    {"box", fuzz_box, false},
                   {"boxes", fuzz_boxes, false},      {"fireball", fuzz_fireball, false},
                   {"scale", fuzz_scale, false},      {"config", config_apply, true},
                   {"commands", fuzz_commands, true}, {"progress", fuzz_progress, true},
                   {"panels", fuzz_panels, true},     {"levels", fuzz_collection, false}};
    const char *chosen = getenv("PARSER");
    size_t i = 0;
    for (; !chosen || strcmp(chosen, PARSERS[i].name) != 0; i++)
        check(i + 1 < COUNT_OF(PARSERS));
    Error error;
    Game *game = PARSERS[i].needs_game ? game_create(VIEWS, 1) : NULL;
    if (game)
        table_bind_defaults(game);
    if (!PARSERS[i].run(game, (Span){(const char *)data, size}, &error))
        check_safe(error.text);
    if (game)
        game_destroy(game);
    return 0;
}
