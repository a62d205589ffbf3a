/* shmoble-draw, which `shmoble draw` and `export` run. It alone links cairo, Pango and giflib. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/meter.h"
#include "cli/puzzle.h"
#include "cli/streams.h"
#include "draw/fire.h"
#include "util/file.h"
#include "util/text.h"

enum { OUTPUT, SMOOTH, DELAY, CAPTION, FIREBALLS, PROGRESS };
enum { USUAL_DELAY = 10, SHORTEST_DELAY = 2, LONGEST_DELAY = 60 * 100 };

/* Seconds, with a point or a comma, to the nearest hundredth. */
static bool parse_delay(const char *text, int *delay, Error *error)
{
    int64_t thousandths = 0;
    if (!span_to_thousandths(span_of(text), &thousandths) || thousandths / 10 < SHORTEST_DELAY ||
        thousandths / 10 > LONGEST_DELAY)
        return error_input(error, _("the delay is '%s', but must be from 0.02 to 60 seconds"),
                           text_excerpt(span_of(text)).string);
    *delay = (int)((thousandths + 5) / 10);
    return true;
}

static bool read_options(const char *const *options, Film *film, Error *error)
{
    if (!options[OUTPUT])
        return error_input(error, _("draw needs a file to write: -o FILE.png or -o FILE.gif"));
    bool moving = file_has_extension(options[OUTPUT], ".gif");
    if (!moving && !file_has_extension(options[OUTPUT], ".png")) {
        error_input(error, _("the extension must be .png or .gif"));
        return error_at(error, "%s", options[OUTPUT]);
    }
    if (!moving && (options[SMOOTH] || options[DELAY]))
        return error_input(error,
                           /* TRANSLATORS: %s is an option. */
                           _("%s is for a .gif"), options[SMOOTH] ? "--smooth" : "--delay");
    if (options[SMOOTH] && options[DELAY])
        return error_input(error, _("--smooth is always 20 frames a second, and takes no --delay"));
    film->kind = options[SMOOTH] ? FILM_SMOOTH : moving ? FILM_STEPPED : FILM_STILL;
    film->delay = USUAL_DELAY;
    text_copy_safely(film->caption.string, sizeof film->caption.string,
                     span_of(options[CAPTION] ? options[CAPTION] : ""));
    return !options[DELAY] || parse_delay(options[DELAY], &film->delay, error);
}

static void show_progress(void *meter, size_t done, size_t frames)
{
    meter_show(meter, _("frame %zu of %zu"), done, frames);
}

/* With `fireballs`, the film tells only whether the picture moves. */
static bool write_to(FILE *stream, const Film *film, const Problem *fireballs, Meter *meter)
{
    if (!fireballs)
        return film_write(film, stream, show_progress, meter);
    return film->kind == FILM_STILL ? fire_write_png(fireballs, stream)
                                    : fire_write_gif(fireballs, stream, show_progress, meter);
}

static bool write_film(const Film *film, const Problem *fireballs, const char *const *options,
                       Error *error)
{
    uint64_t frames = !fireballs || film->kind == FILM_STILL ? film_frame_count(film)
                                                             : fire_frame_count(fireballs);
    int limit = fireballs ? (int)FIRE_MAX_FRAMES : (int)FILM_MAX_FRAMES;
    if (frames > (uint64_t)limit)
        return error_input(error, _("that would take %llu frames, and the limit is %d"),
                           (unsigned long long)frames, limit);
    /* The game cancels an export with SIGTERM, and SIGPIPE means that the game has gone. */
    signal(SIGTERM, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    if (!file_can_write(options[OUTPUT], error))
        return false;
    FILE *stream = tmpfile();
    Meter meter = meter_start(options[PROGRESS] != NULL);
    bool ok =
        (stream && write_to(stream, film, fireballs, &meter) && fseek(stream, 0, SEEK_SET) == 0) ||
        error_errno(error, _("cannot write %s"), options[OUTPUT]);
    /* A signal would leave the temporary file behind, so it waits until that has been renamed. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    ok = ok && file_write_with(options[OUTPUT], span_of(""), stream, error);
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (stream)
        fclose(stream);
    meter_end(&meter);
    return ok;
}

static bool is_whole_input(Span text)
{
    Problem problem;
    bool is_whole = fireball_parse(text, &problem, &(Error){0});
    if (is_whole)
        grid_free(&problem.grid);
    return is_whole;
}

static bool draw_fireballs(const Arguments *arguments, const Film *film, Error *error)
{
    const char *path = arguments->options[FIREBALLS];
    if (arguments->count > 0 || arguments->options[DELAY] || *film->caption.string)
        return error_input(error, _("--fireballs goes with no state, --delay or --caption"));
    Buffer text = {0};
    Problem problem = {0};
    bool ok = cli_read_file(path, is_whole_input, &text, error) &&
              (fireball_parse(buffer_span(&text), &problem, error) || error_at(error, "%s", path));
    if (ok) {
        ok = write_film(film, &problem, arguments->options, error);
        grid_free(&problem.grid);
    }
    buffer_free(&text);
    return ok;
}

static int perform(const Arguments *arguments)
{
    Film film = {0};
    Buffer moves = {0};
    Error error;
    if (!read_options(arguments->options, &film, &error))
        return cli_fail(&error);
    if (arguments->options[FIREBALLS])
        return draw_fireballs(arguments, &film, &error) ? 0 : cli_fail(&error);
    bool ok = puzzle_read(arguments, &film.start, &moves, &error);
    film.moves = buffer_span(&moves);
    Position end = film.start;
    ok = ok &&
         (!puzzle_play(&end, film.moves, 0) || write_film(&film, NULL, arguments->options, &error));
    buffer_free(&moves);
    return ok ? 0 : cli_fail(&error);
}

static const Subcommand DRAW = {
    .name = "draw",
    .operands = "[STATE [MOVES]]",
    .details = N_("Draws the final state as a PNG, or the whole game as a GIF. The input is as for "
                  "'shmoble box', and where that would print !, so does this, and writes no file."),
    .options = {[OUTPUT] = {"-o", "FILE", N_("the .png or .gif to write; this must be given")},
                [SMOOTH] = {"--smooth", NULL, N_("move continuously, at 20 frames a second")},
                [DELAY] = {"--delay", "SECONDS",
                           N_("otherwise, show each step this long, not 0.1")},
                [CAPTION] = {"--caption", "TEXT", N_("write this under the box")},
                [FIREBALLS] = {"--fireballs", "FILE",
                               N_("draw this input of fireballs, in place of a box")},
                [PROGRESS] = {"--progress", NULL, N_("show progress even if not on a terminal")}},
    .max_operands = 2,
    .takes_moves = true,
    .perform = perform,
};

int main(int argc, char **argv)
{
    cli_start(argc > 0 ? argv[0] : "");
    return cli_finish(subcommand_perform(&DRAW, argc - 1, argv + 1));
}
