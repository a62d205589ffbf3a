/*
 * The search that the levels in other boxes were chosen from.
 *
 *     find-levels THEME SEED BOXES    tries so many boxes, and improves and prints the good ones
 *     find-levels                     scores the puzzles in standard input, one a line
 *
 * A line holds, between tabs: the puzzle, its par, its positions, its luck in per cent, how many
 * shortest wins it has, the neatest of them, whether it keeps to the generator's rules, and its
 * merit.
 *
 * A good puzzle is improved by opening or closing a square at a time, or moving the hole, and
 * keeping each change that does not lower its merit.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "box/parse.h"
#include "box/signs.h"
#include "generate/appeal.h"
#include "generate/new_box.h"
#include "solve/luck.h"
#include "util/phrase.h"
#include "util/reader.h"

enum { MOST_LUCK = 12, CHANGES = 120 };

typedef struct {
    const char *name;
    BoxPlan plan;
    int lowest_par, highest_par;
    int most_luck; /* in per cent */
} Theme;

/* clang-format off */
static const Theme THEMES[] = {
    /*                   cells   holes o  x  @  88 ==    par   luck */
    {"lesson",         {10, 14,  1,   1, 1, 1, 0, 0},   4,  6,  40},
    {"stopper",        {12, 18,  1,   1, 1, 1, 0, 0},   7, 12,  MOST_LUCK},
    {"two-smoles",     {12, 17,  1,   1, 2, 1, 0, 0},   7, 13,  MOST_LUCK},
    {"passing",        {12, 17,  1,   2, 1, 1, 0, 0},   7, 14,  MOST_LUCK},
    {"no-stot",        {12, 20,  1,   2, 1, 0, 0, 0},   5, 14,  30},
    {"no-stot-pair",   {12, 20,  1,   1, 2, 0, 0, 0},   5, 14,  30},
    {"two-holes",      {12, 18,  2,   1, 1, 1, 0, 0},   5, 13,  MOST_LUCK},
    {"two-holes-two",  {12, 17,  2,   2, 1, 1, 0, 0},   7, 14,  MOST_LUCK},
    {"tiny",           { 6, 10,  1,   1, 1, 1, 0, 0},   6, 20,  MOST_LUCK},
    {"tiny-three",     { 7, 10,  1,   2, 1, 1, 0, 0},   8, 20,  MOST_LUCK},
    {"long-lesson",    { 8, 12,  1,   0, 1, 1, 1, 0},   5,  7,  40},
    {"long",           {10, 16,  1,   0, 1, 1, 1, 0},   8, 15,  MOST_LUCK},
    {"long-smoles",    {11, 16,  1,   0, 2, 1, 1, 0},   8, 15,  MOST_LUCK},
    {"long-and-short", {11, 16,  1,   1, 1, 1, 1, 0},   8, 15,  MOST_LUCK},
    {"long-no-stot",   {12, 18,  1,   1, 1, 0, 1, 0},   8, 15,  MOST_LUCK},
    {"long-holes",     {11, 16,  2,   1, 1, 1, 1, 0},   8, 15,  MOST_LUCK},
    {"log-lesson",     { 8, 12,  1,   1, 0, 1, 0, 1},   5,  7,  40},
    {"log-alone",      {10, 16,  1,   1, 0, 1, 0, 1},   8, 15,  MOST_LUCK},
    {"log",            {11, 16,  1,   1, 1, 1, 0, 1},   8, 15,  MOST_LUCK},
    {"log-no-stot",    {12, 18,  1,   1, 1, 0, 0, 1},   8, 15,  MOST_LUCK},
    {"log-holes",      {11, 16,  2,   1, 1, 1, 0, 1},   8, 15,  MOST_LUCK},
    {"log-and-long",   {12, 17,  1,   0, 1, 1, 1, 1},   8, 15,  MOST_LUCK},
};
/* clang-format on */

/* A guess at how much a player will like a puzzle. Only its order means anything. */
static int merit_of(const Candidate *puzzle)
{
    enum { ENOUGH = 3, LONG_ENOUGH = 12 };
    Appeal appeal = appeal_of(&puzzle->start, puzzle->quality.moves);
    return 6 * min_int(appeal.surprises, ENOUGH) + 3 * min_int(appeal.hangs, ENOUGH) +
           2 * min_int(puzzle->par, LONG_ENOUGH) + 2 * min_int(puzzle->quality.jobs, 2) -
           2 * appeal.slides - 3 * appeal.repeats - 3 * appeal.unused - puzzle->quality.wins -
           cells_count(puzzle->start.box.cells) - luck_hundredths(puzzle->luck) / 33;
}

static bool print_score(const Position *start, Error *error)
{
    Graph graph = {0};
    graph_begin(&graph, start->box, GRAPH_MAX_POSITIONS);
    bool ok = graph_add_start(&graph, start, error) && graph_work(&graph, SIZE_MAX, error) &&
              (graph.phase == GRAPH_DONE || error_input(error, "it has too many positions"));
    uint32_t *luck = ok ? luck_of_all(&graph) : NULL;
    if (luck) {
        int par = graph_distance(&graph, 0);
        Quality quality =
            par > 0 && par <= QUALITY_LONGEST_WIN ? quality_of(&graph, 0) : (Quality){0};
        printf("%s\t%s\t%zu\t%.2f\t%d\t%s\t%s\t%d\n", box_state(start).string,
               par == DISTANCE_NO_WIN ? "!" : phrase_of("%d", par).string, graph.count,
               luck_hundredths(luck[0]) / 100.0, quality.wins, quality.moves,
               new_box_is_good(&quality, start) ? "good" : "-",
               quality.wins > 0 ? merit_of(&(Candidate){*start, par, luck[0], quality}) : 0);
    } else if (ok) {
        ok = error_memory(error);
    }
    free(luck);
    graph_free(&graph);
    return ok;
}

static bool score_input(Error *error)
{
    Reader reader = reader_open(0);
    Buffer moves = {0};
    ReadResult result = READ_LINE;
    bool ok = true;
    for (Span line; ok && (result = reader_line(&reader, &line, error)) == READ_LINE;) {
        Position start;
        ok = box_parse(line, &start, &moves, error) && print_score(&start, error);
    }
    buffer_free(&moves);
    reader_close(&reader);
    return ok && result == READ_END;
}

/* A good start in a box, if one is found. */
static bool try_box(const Theme *theme, Box box, Random *random, Graph *graph, Candidate *found,
                    Error *error)
{
    /* The least lucky start is nearly always the longest, so each try has its own limit. */
    int par = random_between(random, theme->lowest_par, theme->highest_par);
    if (!random_box_explore(&theme->plan, box, random, graph, error) ||
        !new_box_choose(graph, &theme->plan, theme->lowest_par, par, found, error))
        return false;
    if (found->luck > LUCK_PERCENT((uint64_t)theme->most_luck))
        *found = (Candidate){0};
    return true;
}

static bool search(const Theme *theme, uint64_t seed, uint64_t boxes, Error *error)
{
    Random random = {seed};
    Graph graph = {0};
    bool ok = true;
    for (; ok && boxes > 0; boxes--) {
        Candidate best;
        ok = try_box(theme, random_box(&theme->plan, &random), &random, &graph, &best, error);
        if (!ok || !best.start.box.cells)
            continue;
        for (int i = 0; ok && i < CHANGES; i++) {
            Candidate other;
            ok = try_box(theme, random_box_changed(best.start.box, &random), &random, &graph,
                         &other, error);
            if (ok && other.start.box.cells && merit_of(&other) >= merit_of(&best))
                best = other;
        }
        ok = ok && print_score(&best.start, error);
    }
    graph_free(&graph);
    return ok;
}

static bool obey(int count, char **words, Error *error)
{
    uint64_t seed;
    uint64_t boxes;
    if (count == 0)
        return score_input(error);
    Phrase names = {{0}};
    for (const Theme *theme = THEMES; theme < THEMES + COUNT_OF(THEMES); theme++) {
        if (count == 3 && !strcmp(words[0], theme->name))
            return error_unless_number(span_of(words[1]), "the seed", 0, UINT64_MAX, &seed,
                                       error) &&
                   error_unless_number(span_of(words[2]), "the number of boxes", 1, UINT64_MAX,
                                       &boxes, error) &&
                   search(theme, seed, boxes, error);
        phrase_add(&names, " %s", theme->name);
    }
    return error_input(error, "give THEME SEED BOXES, or nothing; the themes are%s", names.string);
}

int main(int argc, char **argv)
{
    Error error;
    if (obey(argc - 1, argv + 1, &error))
        return fflush(stdout) != 0;
    fprintf(stderr, "find-levels: %s\n", error.text);
    return EXIT_FAILURE;
}
