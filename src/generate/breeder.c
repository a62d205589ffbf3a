/*
 * Breeding makes a few random changes to the present puzzle, explores the result, and takes the
 * best start in that whole graph (merit.h). That becomes the present puzzle if it scores better, or
 * only a little worse. A line that has stopped improving is dropped, and another begins.
 *
 * The score that will do begins high, and falls as the work goes on. So a lucky search ends early,
 * and an unlucky one does not settle for a dull puzzle at once. Work is counted in positions
 * explored, and not by the clock, so it is the same everywhere.
 */
#include "generate/breeder.h"

#include <string.h>

#include "box/faults.h"
#include "box/signs.h"
#include "generate/quality.h"

/* The seed picks a size to aim for. If the smallest always won, the same few boxes would recur. */
enum { FEWEST_CELLS = 11, MOST_CELLS = 14, MOST_HOLES = 2, MOST_CHANGES = 3 };

/* In positions. The limit keeps the work fast, and the boxes tight. */
enum { LIMIT = 600, PARENTS_LIMIT = 100 * 1000, COST_OF_A_CHANGE = 10 };
enum { STALE_AFTER = 300 * 1000, FOR_EACH_POINT = 15 * 1000, MOST_FOR_A_PARENT = 4000 * 1000 };

/* In the points of a score. */
enum { SLACK = 140, IDLE_COST = 100, HIGHEST_HOPE = 970, NO_SCORE = -1000 * 1000 };

/* The pieces, a sign each. A seed picks one of these, so the likeliest are there several times. */
static const char *const MIXES[] = {"@8ox",  "@8ox", "@8ox",  "@8ox",  "@8ox", "@8=x",
                                    "@8=x",  "@8=x", "@8=ox", "@8=ox", "@8xx", "@8=xx",
                                    "@8oxx", "@=ox", "@=oox", "@ooxx"};

static BoxPlan plan_of(const char *signs, int cells)
{
    BoxPlan plan = {cells - 2,
                    cells,
                    .holes = 1,
                    .has_stot = strchr(signs, SIGN_STOT),
                    .has_long_shmoble = strchr(signs, SIGN_LONG_SHMOBLE),
                    .has_log = strchr(signs, SIGN_LOG)};
    for (; *signs; signs++) {
        plan.shmobles += *signs == SIGN_SHMOBLE;
        plan.smoles += *signs == SIGN_SMOLE;
    }
    return plan;
}

Breeder breeder_begin(int par, uint64_t seed)
{
    Random random = {seed};
    random.state = random_next(&random) + (uint64_t)par;
    const char *pieces = MIXES[random_between(&random, 0, COUNT_OF(MIXES) - 1)];
    int cells = random_between(&random, FEWEST_CELLS, MOST_CELLS);
    return (Breeder){.best.score = NO_SCORE,
                     .present.score = NO_SCORE,
                     .wish = {par, par, .most_luck = LUCK_PERCENT(BREEDER_MOST_LUCK), cells},
                     .pieces = pieces,
                     .patience = 1,
                     .peak = NO_SCORE,
                     .random = random,
                     .limit = LIMIT};
}

Breeder breeder_begin_from(const Position *parent, bool keeps_box, uint64_t seed)
{
    Breeder breeder = breeder_begin(BREEDER_HIGHEST_PAR, seed);
    breeder.wish.lowest_par = BREEDER_LOWEST_PAR;
    breeder.wish.keeps_box = keeps_box;
    breeder.wish.cells =
        min_int(cells_count(parent->box.cells), keeps_box ? BOX_SQUARES : breeder.wish.cells);
    breeder.parent = *parent;
    breeder.limit = PARENTS_LIMIT;
    return breeder;
}

void breeder_free(Breeder *breeder)
{
    graph_free(&breeder->graph);
}

static void change(Position *puzzle, bool keeps_box, Random *random)
{
    enum { MOVE_PIECE, OPEN, CLOSE, MOVE_HOLE, ADD_HOLE };
    static const int CHANGES[] = {MOVE_PIECE, MOVE_PIECE, OPEN,  OPEN,      OPEN,
                                  CLOSE,      CLOSE,      CLOSE, MOVE_HOLE, ADD_HOLE};
    int kind = keeps_box ? MOVE_PIECE : CHANGES[random_between(random, 0, COUNT_OF(CHANGES) - 1)];
    Box box = puzzle->box;
    Cells outside = cells_around(box.cells) & GRID_SQUARES & ~box.cells & ~box.holes;
    if (kind == MOVE_PIECE) {
        Cells cell = random_cell(random, box_pieces(puzzle));
        PieceKind piece = box_kind(puzzle, cell);
        box_put(puzzle, box_whole_piece(puzzle, cell), SIGN_EMPTY);
        random_box_drop(piece, random, puzzle);
    } else if (kind == OPEN) {
        box_put(puzzle, random_cell(random, outside), SIGN_EMPTY);
    } else if (kind == CLOSE) {
        box_put(puzzle, random_cell(random, (box.cells | box.holes) & ~box_pieces(puzzle)),
                SIGN_SOLID);
    } else {
        if (kind == MOVE_HOLE || cells_count(box.holes) >= MOST_HOLES)
            box_put(puzzle, random_cell(random, box.holes), SIGN_SOLID);
        box_put(puzzle, random_cell(random, outside), SIGN_HOLE);
    }
}

/* Notes that a puzzle has been tried, and says whether this is the first time. */

static bool is_new(Breeder *breeder, const Position *puzzle)
{
    Random mixer = {puzzle->box.cells};
    mixer.state = random_next(&mixer) + puzzle->box.holes;
    FOR_KINDS (kind, 0)
        mixer.state = random_next(&mixer) + puzzle->pieces[kind];
    uint64_t hash = random_next(&mixer);
    uint32_t *slot = &breeder->tried[hash % BREEDER_MEMORY];
    bool was_tried = *slot == hash >> 32;
    *slot = (uint32_t)(hash >> 32);
    return !was_tried;
}

/* The next puzzle to explore. False if the attempt gave no start. */
static bool conceive(Breeder *breeder, Position *child)
{
    const Position *from =
        breeder->present.start.box.cells ? &breeder->present.start : &breeder->parent;
    if (!from->box.cells) {
        BoxPlan plan = plan_of(breeder->pieces, breeder->wish.cells);
        *child = (Position){.box = random_box(&plan, &breeder->random)};
        return child->box.cells && random_box_fill(&plan, &breeder->random, child) &&
               random_box_has_all(&plan, child);
    }
    bool is_trimmed = breeder->trimmed.box.cells;
    *child = is_trimmed ? breeder->trimmed : *from;
    breeder->trimmed = (Position){0};
    if (breeder->changes == 0) /* the parent */
        return true;
    for (int i = is_trimmed ? 0 : random_between(&breeder->random, 1, MOST_CHANGES); i > 0; i--)
        change(child, breeder->wish.keeps_box, &breeder->random);
    box_settle(child);
    return box_same_pieces(child, from) && fault_first(child) == FAULT_COUNT &&
           is_new(breeder, child);
}

/* Finds the puzzle without a piece, or with a square walled up, that has the same par, if any has.
 */
static bool trim(const Merit *puzzle, bool keeps_box, Position *trimmed, Error *error)
{
    const Position *start = &puzzle->start;
    bool differs = true;
    for (Cells rest = keeps_box ? box_pieces(start) : start->box.cells | start->box.holes;
         rest && differs; rest &= rest - 1) {
        Position less = *start;
        Cells square = cells_first(rest);
        box_put(&less, box_whole_piece(start, square),
                square & box_pieces(start) ? SIGN_EMPTY : SIGN_SOLID);
        if (box_settle(&less) && fault_first(&less) == FAULT_COUNT &&
            !quality_par_differs(&less, puzzle->par, &differs, error))
            return false;
        if (!differs)
            *trimmed = less;
    }
    return true;
}

static bool beats(const Merit *merit, const Merit *other)
{
    return merit->is_sound != other->is_sound ? merit->is_sound : merit->score > other->score;
}

static bool try_child(Breeder *breeder, const Position *child, Error *error)
{
    Graph *graph = &breeder->graph;
    int bar = breeder->present.score - random_between(&breeder->random, 1, SLACK);
    graph_begin(graph, child->box, breeder->limit);
    if (!graph_add_start(graph, child, error) || !graph_work(graph, SIZE_MAX, error))
        return false;
    breeder->spent += (int64_t)(graph->phase == GRAPH_DONE ? graph->count : breeder->limit);
    breeder->is_cramped |= graph->phase != GRAPH_DONE;
    Merit found = {0};
    Wish wish = breeder->wish;
    bool is_parent = breeder->changes == 0 && breeder->parent.box.cells;
    if (is_parent) { /* it is scored as it stands, however long its win */
        wish.highest_par = DISTANCE_NO_WIN;
        wish.taken_count = 0;
        wish.keeps_box = true;
    }
    if (graph->phase == GRAPH_DONE &&
        !merit_find_best(graph, is_parent ? 1 : graph->count, &wish, bar, &found))
        return error_memory(error);
    if (!found.start.box.cells)
        return true;
    if (found.is_sound && !trim(&found, breeder->wish.keeps_box, &breeder->trimmed, error))
        return false;
    if (breeder->trimmed.box.cells) {
        found.is_sound = false;
        found.score -= IDLE_COST;
    }
    if (found.score > breeder->peak) {
        breeder->peak = found.score;
        breeder->gives_up_at = breeder->spent + STALE_AFTER;
    }
    breeder->present = found;
    if (is_parent)
        breeder->first = found;
    if (is_parent && !breeder->wish.keeps_box) /* roomier boxes are slow, and seldom better */
        breeder->limit = graph->count > LIMIT ? graph->count : LIMIT;
    if (beats(&found, &breeder->best))
        breeder->best = found;
    return true;
}

static bool try_a_change(Breeder *breeder, Error *error)
{
    Position child;
    if (conceive(breeder, &child) && !try_child(breeder, &child, error))
        return false;
    breeder->changes++;
    breeder->spent += COST_OF_A_CHANGE;
    if (breeder->spent > breeder->gives_up_at) {
        breeder->present = (Merit){.score = NO_SCORE};
        breeder->trimmed = (Position){0};
        breeder->peak = NO_SCORE;
    }
    int64_t hope = HIGHEST_HOPE - breeder->spent / FOR_EACH_POINT / breeder->patience;
    breeder->is_done = breeder->parent.box.cells
                           ? breeder->spent > MOST_FOR_A_PARENT
                           : breeder->best.is_sound && breeder->best.score >= hope;
    return true;
}

bool breeder_work(Breeder *breeder, Error *error)
{
    enum { SLICE = 20 * 1000 };
    bool ok = true;
    for (int64_t end = breeder->spent + SLICE; ok && !breeder->is_done && breeder->spent < end;)
        ok = try_a_change(breeder, error);
    return ok;
}
