#include "support/fixtures.h"

#include "box/faults.h"
#include "box/parse.h"
#include "box/signs.h"
#include "commands/config.h"
#include "commands/table.h"
#include "generate/random_box.h"
#include "saves/autosave.h"
#include "support/check.h"
#include "util/text.h"
#include "views/box/puzzles.h"
#include "views/input.h"
#include "views/views.h"

Position position_from(const char *text)
{
    Position position;
    Buffer moves = {0};
    Error error;
    if (!box_parse(span_of(text), &position, &moves, &error) ||
        !box_play(&position, buffer_span(&moves), &error))
        fail_msg("%s: %s", text, error.text);
    buffer_free(&moves);
    return position;
}

static void scatter(Position *position, char sign, int count, Random *random)
{
    while (count > 0) {
        Cells cell = random_cell(random, ORIGINAL_CELLS);
        if (box_sign(position, cell) == SIGN_EMPTY) {
            box_put(position, cell, sign);
            count--;
        }
    }
}

Position random_start(Random *random)
{
    for (;;) {
        Position start = {.box = ORIGINAL_BOX};
        scatter(&start, SIGN_STOT, 1, random);
        scatter(&start, SIGN_SMOLE, ORIGINAL_SMOLES, random);
        scatter(&start, SIGN_SHMOBLE, random_between(random, 1, ORIGINAL_MAX_SHMOBLES), random);
        if (box_settle(&start))
            return start;
    }
}

Position random_puzzle(Random *random, int most)
{
    for (;;) {
        Position start = {.box.cells = random_cell(random, GRID_SQUARES)};
        Box *box = &start.box;
        for (int i = random_between(random, 1, 40); i > 0; i--)
            box->cells |=
                random_cell(random, cells_around(box->cells) & GRID_SQUARES & ~box->cells);
        for (int i = random_between(random, 1, 3); i > 0; i--)
            box->holes |=
                random_cell(random, cells_around(box->cells) & GRID_SQUARES & ~box->cells);
        start.pieces[PIECE_STOT] =
            random_between(random, 0, 3) ? random_cell(random, box->cells) : 0;
        for (int i = random_between(random, 1, most); i > 0; i--) {
            Cells cell = random_cell(random, box->cells & ~start.pieces[PIECE_STOT]);
            box_put(&start, cell, random_between(random, 0, 2) ? SIGN_SHMOBLE : SIGN_SMOLE);
        }
        if (box_settle(&start) && fault_first(&start) == FAULT_COUNT)
            return box_centred(start);
    }
}

Position random_position(Random *random)
{
    Position position = random_start(random);
    for (int moves = random_between(random, 0, 12); moves > 0; moves--) {
        Position next = position;
        if (box_move(&next, (Move)random_between(random, 0, MOVE_COUNT - 1)) == OUTCOME_DONE)
            position = next;
    }
    return position;
}

Problem problem_from(const char *text)
{
    Problem problem;
    Error error;
    if (!fireball_parse(span_of(text), &problem, &error))
        fail_msg("%s: %s", text, error.text);
    return problem;
}

Problem random_problem(Random *random)
{
    Problem problem = {.grid.size = random_between(random, 1, 12)};
    int size = problem.grid.size;
    int most = random_between(random, 0, 1) ? 40 : FIREBALL_MAX_MASS;
    problem.steps = random_between(random, 0, 80);
    for (int count = random_between(random, 0, 3 * size); count > 0; count--) {
        Fireball ball = {.mass = random_between(random, 1, most)};
        ball.speed = random_between(random, 1, most);
        ball.at.row = (uint16_t)random_between(random, 0, size - 1);
        ball.at.column = (uint16_t)random_between(random, 0, size - 1);
        ball.direction = (uint8_t)random_between(random, 0, FIREBALL_DIRECTIONS - 1);
        require(grid_add(&problem.grid, ball));
    }
    return problem;
}

int64_t stepped_mass(const Problem *problem)
{
    Grid grid = {0};
    Grid landed = {0};
    require(grid_copy(&grid, &problem->grid));
    for (int64_t step = 0; step < problem->steps; step++)
        require(grid_move(&grid, &landed) && grid_merge(&landed, &grid));
    int64_t mass = grid_mass(&grid);
    grid_free(&grid);
    grid_free(&landed);
    return mass;
}

Game *game_from(const char *start)
{
    Game *game = game_create(VIEWS, 1);
    puzzle_open_start(game, position_from(start));
    table_bind_defaults(game);
    game->front.window = (Rect){0, 0, 24, 80};
    command_follow_up(game, true);
    return game;
}

static void finish_jobs(Game *game)
{
    for (bool busy = true; busy;) {
        busy = false;
        for (JobKind kind = 0; kind < JOB_COUNT; kind++) {
            if (game->jobs[kind].advance) {
                input_advance(game, kind);
                busy = true;
            }
        }
    }
}

void press(Game *game, const char *keys)
{
    for (Span rest = span_of(keys); rest.length > 0;) {
        Span key = text_take_word(&rest);
        input_key(game, phrase_of_span(key).string);
    }
    finish_jobs(game);
}

bool type(Game *game, const char *line)
{
    bool ok = input_line(game, span_of(line), true);
    finish_jobs(game);
    return ok;
}

const char *unmarked(const char *sentence)
{
    static char text[ERROR_TEXT_SIZE];
    size_t length = 0;
    for (Span rest = span_of(sentence); rest.length > 0; text_take(&rest)) {
        Span character = text_first(rest);
        memcpy(text + length, character.at, character.length);
        length += text_is_key_mark(rest) ? 0 : character.length;
    }
    text[length] = '\0';
    return text;
}

Phrase moves_of(const Game *game)
{
    Buffer moves = {0};
    history_moves(&game->play.history, SIZE_MAX, &moves);
    Phrase signs = phrase_of("%s", buffer_string(&moves));
    buffer_free(&moves);
    return signs;
}

Game *game_after(const char *line)
{
    Game *game = game_from(EXAMPLE);
    require(type(game, line));
    return game;
}

void play_well(Game *game, size_t most)
{
    Buffer moves = {0};
    Error error;
    int distance;
    require(solver_solve(&game->play.solver, game_position(game), &distance, &moves, &error));
    require(type(
        game,
        phrase_of("%.*s", (int)(most < moves.length ? most : moves.length), moves.bytes).string));
    buffer_free(&moves);
}

Game *resumed(void)
{
    Error error;
    Game *game = game_create(VIEWS, 1);
    table_bind_defaults(game);
    require(config_load(game, &error));
    game_report(game, autosave_load(game, &error), &error);
    Message notice = game->message;
    if (!puzzle_open_latest(game))
        puzzle_open_level(game, level_numbered(1));
    command_follow_up(game, true);
    game->message = notice;
    return game;
}

void quit(Game *game)
{
    Error error;
    assert_true(autosave_close(game, &error));
    game_destroy(game);
}

void die(Game *game)
{
    Error error;
    assert_true(autosave_keep(game, &error));
    autosave_stop(game);
    game_destroy(game);
}
