/*
 * The search that the levels in other boxes are chosen from.
 *
 *     find-levels                                         scores each line of standard input
 *     find-levels PIECES PAR LUCK SEED COUNT [NEED]...    breeds so many puzzles, and scores them
 *
 * PIECES has a sign for each, as in @8ox, and LUCK is the most, in per cent. A NEED is written o/=
 * for a shmoble that the log stops, 8^piece for a prop, and =^wall for a hook. The word
 * refusal asks for an exit that must be passed up.
 *
 * A line of scores holds, between tabs: the puzzle, its par, its positions, its luck in per cent, a
 * shortest win, its merit, and its needs.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "box/parse.h"
#include "box/signs.h"
#include "generate/breeder.h"
#include "util/phrase.h"
#include "util/reader.h"

static Phrase name_of(Contact contact)
{
    char sign = PIECES[contact.piece].sign;
    return contact.way < CONTACT_PROPPED
               ? phrase_of("%c/%c", sign, PIECES[contact.way].sign)
               : phrase_of("%c^%s", sign, contact.way == CONTACT_PROPPED ? "piece" : "wall");
}

static bool add_need(const char *name, Wish *wish, Error *error)
{
    if (!strcmp(name, "refusal"))
        return wish->refusal = true;
    for (int bit = 0; bit < PIECE_COUNT * CONTACT_WAYS; bit++) {
        if (!strcmp(name, name_of(contacts_first((Contacts)1 << bit)).string)) {
            wish->needs |= (Contacts)1 << bit;
            return true;
        }
    }
    return error_input(error, "'%s' is not a need, such as o/= or 8^piece", name);
}

static void print_line(const Position *start, const Graph *graph, const Merit *merit)
{
    int par = graph_distance(graph, 0);
    printf("%s\t%s\t%zu\t%.2f\t", box_state(start).string,
           par == DISTANCE_NO_WIN ? "!" : phrase_of("%d", par).string, graph->count,
           par == 0 ? 100 : luck_hundredths(merit->luck) / 100.0);
    size_t number = 0;
    for (int i = 0; i < merit->par; i++)
        putchar(move_sign(graph_best_move(graph, &number)));
    printf("\t%d\t", merit->par > 0 ? merit->score : 0);
    for (Contacts rest = merit->needs; rest; rest &= rest - 1)
        printf("%s%s", rest == merit->needs ? "" : " ", name_of(contacts_first(rest)).string);
    puts(merit->refusal ? " refusal" : "");
    fflush(stdout);
}

static bool print_score(const Position *start, Error *error)
{
    static const Wish ANY = {.highest_par = DISTANCE_NO_WIN, .most_luck = LUCK_CERTAIN};
    Graph graph = {0};
    Merit merit;
    graph_begin(&graph, start->box, GRAPH_MAX_POSITIONS);
    bool ok = graph_add_start(&graph, start, error) && graph_work(&graph, SIZE_MAX, error) &&
              (graph.phase == GRAPH_DONE || error_input(error, "it has too many positions")) &&
              (merit_find_best(&graph, 1, &ANY, INT32_MIN, &merit) || error_memory(error));
    if (ok)
        print_line(start, &graph, &merit);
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

/* A wish may be past meeting, so a search that takes too long is dropped. */
static bool breed(const char *pieces, Wish wish, uint64_t seed, Error *error)
{
    enum { PATIENCE = 2, MOST_CHANGES = 200 * 1000 };
    Breeder breeder = breeder_begin(wish.highest_par, seed);
    wish.cells = breeder.wish.cells;
    breeder.wish = wish;
    breeder.pieces = pieces;
    breeder.patience = PATIENCE;
    bool ok = true;
    while (ok && !breeder.is_done && breeder.changes < MOST_CHANGES)
        ok = breeder_work(&breeder, error);
    breeder_free(&breeder);
    return ok && (!breeder.best.is_sound || print_score(&breeder.best.start, error));
}

static bool obey(int count, char **words, Error *error)
{
    enum { SIGNS, PAR, LUCK, SEED, COUNT, NEEDS };
    static const char *const NAMES[] = {"", "the par", "the luck", "the seed", "the count"};
    static const uint64_t MOST[] = {0, 40, 100, UINT32_MAX, UINT32_MAX};
    uint64_t numbers[NEEDS] = {0};
    Wish wish = {0};
    if (count == 0)
        return score_input(error);
    bool ok = count >= NEEDS ||
              error_input(error, "give PIECES PAR LUCK SEED COUNT [NEED]..., or nothing");
    for (int i = PAR; ok && i < count; i++)
        ok = i < NEEDS
                 ? error_unless_number(span_of(words[i]), NAMES[i], 1, MOST[i], &numbers[i], error)
                 : add_need(words[i], &wish, error);
    wish.lowest_par = wish.highest_par = (int)numbers[PAR];
    wish.most_luck = LUCK_PERCENT(numbers[LUCK]);
    for (uint64_t i = 0; ok && i < numbers[COUNT]; i++)
        ok = breed(words[SIGNS], wish, numbers[SEED] + i, error);
    return ok;
}

int main(int argc, char **argv)
{
    Error error;
    if (obey(argc - 1, argv + 1, &error))
        return fflush(stdout) != 0;
    fprintf(stderr, "find-levels: %s\n", error.text);
    return EXIT_FAILURE;
}
