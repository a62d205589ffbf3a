/*
 * The search that the levels in other boxes were chosen from.
 *
 *     find-levels THEME SEED BOXES    tries so many boxes, and prints the best start of each
 *     find-levels                     scores the puzzles in standard input, one a line
 *
 * A line holds, between tabs: the puzzle, its par, its positions, its luck in per cent, how many
 * shortest wins it has, the neatest of them, and whether it keeps to the rules of
 * generate/quality.h.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "box/parse.h"
#include "box/signs.h"
#include "generate/new_box.h"
#include "generate/quality.h"
#include "solve/luck.h"
#include "util/phrase.h"
#include "util/reader.h"

enum { MOST_LUCK = 12 };

typedef struct {
    const char *name;
    BoxPlan plan;
    int lowest_par, highest_par;
    int most_luck; /* in per cent */
} Theme;

/* clang-format off */
static const Theme THEMES[] = {
    /*                cells  holes  o  x  stot     par */
    {"lesson",       {10, 14,  1,   1, 1, true},   4,  6,  40},
    {"stopper",      {12, 18,  1,   1, 1, true},   7, 12,  MOST_LUCK},
    {"two-smoles",   {12, 17,  1,   1, 2, true},   7, 13,  MOST_LUCK},
    {"passing",      {12, 17,  1,   2, 1, true},   7, 14,  MOST_LUCK},
    {"no-stot",      {12, 20,  1,   2, 1, false},  5, 14,  30},
    {"no-stot-pair", {12, 20,  1,   1, 2, false},  5, 14,  30},
    {"two-holes",    {12, 18,  2,   1, 1, true},   5, 13,  MOST_LUCK},
    {"two-holes-two",{12, 17,  2,   2, 1, true},   7, 14,  MOST_LUCK},
    {"tiny",         { 6, 10,  1,   1, 1, true},   6, 20,  MOST_LUCK},
    {"tiny-three",   { 7, 10,  1,   2, 1, true},   8, 20,  MOST_LUCK},
};
/* clang-format on */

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
        printf("%s\t%s\t%zu\t%.2f\t%d\t%s\t%s\n", box_state(start).string,
               par == DISTANCE_NO_WIN ? "!" : phrase_of("%d", par).string, graph.count,
               100.0 * luck[0] / LUCK_CERTAIN, quality.wins, quality.moves,
               quality_is_good(&quality, start) ? "good" : "-");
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

static bool search(const Theme *theme, uint64_t seed, uint64_t boxes, Error *error)
{
    Random random = {seed};
    Graph graph = {0};
    bool ok = true;
    for (; ok && boxes > 0; boxes--) {
        /* The least lucky start is nearly always the longest, so each box has its own limit. */
        int par = random_between(&random, theme->lowest_par, theme->highest_par);
        Candidate chosen;
        ok = random_box_explore(&theme->plan, &random, &graph, error) &&
             new_box_choose(&graph, &theme->plan, theme->lowest_par, par, &chosen, error);
        if (ok && chosen.start.box.cells && chosen.luck <= LUCK_PERCENT((uint64_t)theme->most_luck))
            ok = print_score(&chosen.start, error);
    }
    graph_free(&graph);
    return ok;
}

static bool run(int count, char **words, Error *error)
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
    if (run(argc - 1, argv + 1, &error))
        return fflush(stdout) != 0;
    fprintf(stderr, "find-levels: %s\n", error.text);
    return EXIT_FAILURE;
}
