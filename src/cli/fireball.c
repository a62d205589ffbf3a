#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/streams.h"
#include "cli/subcommand.h"
#include "fireball/parse.h"
#include "util/reader.h"

/* Typing is over when the input is whole, or has a fault that more lines cannot mend. */
static bool is_settled(Span text)
{
    Problem problem;
    Error error;
    if (!fireball_parse(text, &problem, &error))
        return !strstr(error.text, "the input ends");
    grid_free(&problem.grid);
    return true;
}

/* Unlike the game, a batch command can afford to wait for a named pipe. */
static bool read_path(const char *path, Buffer *text, Error *error)
{
    int descriptor = open(path, O_RDONLY | O_NOCTTY);
    if (descriptor < 0)
        return error_file(error, "open", path);
    bool ok = reader_whole(descriptor, text, error) || error_at(error, "%s", path);
    close(descriptor);
    return ok;
}

static bool read_problem(const Arguments *arguments, Problem *problem, Error *error)
{
    const char *path = arguments->count > 0 ? arguments->operands[0] : "-";
    bool named = strcmp(path, "-") != 0;
    Buffer text = {0};
    bool ok = named ? read_path(path, &text, error) : cli_read_input(is_settled, &text, error);
    if (ok && !fireball_parse(buffer_span(&text), problem, error))
        ok = named && error_at(error, "%s", path);
    buffer_free(&text);
    return ok;
}

static bool print_mass(Problem *problem, Error *error)
{
    Grid landed = {0};
    bool ok = true;
    for (int64_t step = 0; ok && step < problem->steps && problem->grid.count > 0; step++)
        ok = grid_move(&problem->grid, &landed) && grid_merge(&landed, &problem->grid);
    grid_free(&landed);
    if (ok)
        printf("%" PRId64 "\n", grid_mass(&problem->grid));
    return ok || error_memory(error);
}

static int run(const Arguments *arguments)
{
    Problem problem = {0};
    Error error;
    bool ok = read_problem(arguments, &problem, &error) && print_mass(&problem, &error);
    grid_free(&problem.grid);
    return ok ? 0 : cli_fail(&error);
}

const Subcommand FIREBALL_SUBCOMMAND = {
    .name = "fireball",
    .operands = "[FILE]",
    .summary = "print the fireballs' total mass after K steps",
    .details = "Reads N M K, then M lines of row, column, mass, speed and direction, from FILE\n"
               "or standard input. Prints the total mass after K steps.",
    .max_operands = 1,
    .run = run,
};
