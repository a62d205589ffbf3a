/*
 * frame_bench FILE [LINE]: shows a file of fireballs zoomed at 120 x 35, on a terminal that is
 * /dev/null. It prints the median milliseconds for a frame of the first step's motion, or for a
 * command line and the frame after it.
 */
#include <curses.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#include "commands/table.h"
#include "screen/screen.h"
#include "util/clock.h"
#include "views/box/puzzles.h"
#include "views/input.h"
#include "views/views.h"

enum { ROWS = 35, COLUMNS = 120, FRAMES = 31, MEDIAN = 15, FRAME_MS = 36 };

static bool obey(Game *game, const char *line)
{
    bool ok = input_line(game, span_of(line), false);
    while (ok && game->jobs[JOB_SEEK].advance)
        ok = input_advance(game, JOB_SEEK);
    return ok;
}

static int by_value(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static bool time_frames(Game *game, const char *line, int64_t times[FRAMES])
{
    bool ok = obey(game, "zoom") && obey(game, "step");
    for (int64_t i = 0; ok && i < FRAMES; i++) {
        int64_t before = clock_ns();
        ok = !line || obey(game, line);
        bool moves = screen_draw(game, &(PromptLine){0}, line ? LONG_AGO : i * FRAME_MS);
        refresh();
        times[i] = clock_ns() - before;
        ok &= line || moves;
    }
    return ok;
}

int main(int argc, char **argv)
{
    int64_t times[FRAMES];
    setlocale(LC_ALL, "");
    FILE *nowhere = fopen("/dev/null", "w");
    Game *game = argc > 1 && nowhere ? game_create(VIEWS, 1) : NULL;
    if (!game || !newterm(NULL, nowhere, stdin))
        exit(EXIT_FAILURE);
    resizeterm(ROWS, COLUMNS);
    paint_set_signs(game->front.signs = SIGNS_ALL);
    game->front.window = (Rect){0, 0, ROWS, COLUMNS};
    table_bind_defaults(game);
    puzzle_open_level(game, level_numbered(1));
    if (!obey(game, phrase_of("fireballs %s", argv[1]).string) ||
        !time_frames(game, argv[2], times))
        exit(EXIT_FAILURE);
    endwin();
    qsort(times, FRAMES, sizeof *times, by_value);
    printf("%.2f\n", (double)times[MEDIAN] / 1e6);
    game_destroy(game);
    return fclose(nowhere);
}
