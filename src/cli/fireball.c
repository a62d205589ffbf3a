#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/meter.h"
#include "cli/streams.h"
#include "cli/subcommand.h"
#include "fireball/fast.h"
#include "fireball/write.h"
#include "util/reader.h"

enum { TRACE };

static void show_progress(Meter *meter, int64_t step, int64_t steps)
{
    meter_show(meter, _("step %lld of %lld"), (long long)step, (long long)steps);
}

/* Typing is over when the input is whole, or has a fault that more lines cannot mend. */
static bool is_settled(Span text)
{
    Problem problem;
    Error error;
    if (!fireball_parse(text, &problem, &error))
        return error.kind != ERROR_CUT_SHORT;
    grid_free(&problem.grid);
    return true;
}

static bool read_problem(const Arguments *arguments, Problem *problem, Error *error)
{
    const char *path = arguments->count > 0 ? arguments->operands[0] : "-";
    bool named = strcmp(path, "-") != 0;
    Buffer text = {0};
    bool ok = cli_read_file(path, is_settled, &text, error);
    if (ok && !fireball_parse(buffer_span(&text), problem, error))
        ok = named && error_at(error, "%s", path);
    buffer_free(&text);
    return ok;
}

/* find_mass and print_trace fail only for want of memory. */
static bool find_mass(Problem *problem, Meter *meter, int64_t *mass)
{
    FastStepper *stepper = fast_create(problem);
    if (!stepper)
        return false;
    grid_free(&problem->grid);
    bool ok = true;
    while (ok && !fast_is_done(stepper)) {
        ok = fast_advance(stepper);
        show_progress(meter, fast_step(stepper), problem->steps);
    }
    *mass = fast_mass(stepper);
    fast_destroy(stepper);
    return ok;
}

static bool print_trace(Problem *problem, Meter *meter, int64_t *mass)
{
    Grid landed = {0};
    Buffer text = {0};
    bool ok = true;
    bool is_own_progress = isatty(STDOUT_FILENO);
    for (int64_t step = 0; ok && step <= problem->steps && !ferror(stdout); step++) {
        ok = step == 0 ||
             (grid_move(&problem->grid, &landed) && grid_merge(&landed, &problem->grid));
        buffer_clear(&text);
        fireball_write_trace(&problem->grid, step, &text);
        if (ok)
            fputs(buffer_string(&text), stdout);
        if (!is_own_progress)
            show_progress(meter, step, problem->steps);
    }
    *mass = grid_mass(&problem->grid);
    buffer_free(&text);
    grid_free(&landed);
    return ok;
}

static int perform(const Arguments *arguments)
{
    Problem problem = {0};
    Error error;
    if (!read_problem(arguments, &problem, &error))
        return cli_fail(&error);
    Meter meter = meter_start(false);
    int64_t mass = 0;
    bool ok = (arguments->options[TRACE] ? print_trace : find_mass)(&problem, &meter, &mass) ||
              error_memory(&error);
    meter_end(&meter);
    grid_free(&problem.grid);
    if (!ok)
        return cli_fail(&error);
    printf("%" PRId64 "\n", mass);
    return 0;
}

const Subcommand FIREBALL_SUBCOMMAND = {
    .name = "fireball",
    .operands = "[FILE]",
    .summary = N_("print the fireballs' total mass after K steps"),
    .details = N_("Reads N M K, then M lines of row, column, mass, speed and direction, from FILE "
                  "or standard input. Prints the total mass after K steps."),
    .options = {[TRACE] = {"--trace", NULL, N_("first print every step's fireballs, sorted")}},
    .max_operands = 1,
    .perform = perform,
};
