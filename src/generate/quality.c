#include "generate/quality.h"

#include <string.h>

#include "box/signs.h"

/* A shortest win, as far as it has been walked. */
typedef struct {
    Position position;
    Move next; /* to try from here */
    int jobs, threats, props, run, longest_run;
} Step;

static bool is_threatened(const Position *position)
{
    for (Move turn = 0; move_is_turn(turn); turn++) {
        Position after = *position;
        if (box_move(&after, turn) == OUTCOME_LOST)
            return true;
    }
    return false;
}

static Step step_after(const Step *before, Position after, Move move)
{
    Step step = *before;
    step.position = after;
    step.next = 0;
    step.run = move_is_turn(move) ? 0 : before->run + 1;
    step.jobs += step.run == 1;
    step.longest_run = max_int(step.longest_run, step.run);
    step.threats += is_threatened(&before->position);
    step.props += move_is_turn(move) && box_props(&after);
    return step;
}

static void note_win(Review *review, const Step *last, const char *moves)
{
    bool is_first = review->wins++ == 0;
    review->jobs = is_first ? last->jobs : min_int(review->jobs, last->jobs);
    review->threats = is_first ? last->threats : min_int(review->threats, last->threats);
    review->props = is_first ? last->props : min_int(review->props, last->props);
    bool pumps = strstr(moves, "+-+-") || strstr(moves, "-+-+");
    if (is_first || (pumps == review->pumps ? last->longest_run < review->longest_run : !pumps)) {
        review->pumps = pumps;
        review->longest_run = last->longest_run;
        memcpy(review->moves, moves, sizeof review->moves);
    }
}

Review review_of(const Graph *graph, size_t number)
{
    Review review = {0};
    int par = graph_distance(graph, number);
    Step line[REVIEW_LONGEST_WIN + 1] = {{.position = graph_position(graph, number)}};
    char moves[REVIEW_LONGEST_WIN + 1] = {0};
    for (int depth = 0; depth >= 0 && review.wins < REVIEW_MOST_WINS;) {
        if (depth == par)
            note_win(&review, &line[depth], moves);
        if (depth == par || line[depth].next == MOVE_COUNT) {
            depth--;
            continue;
        }
        Move move = line[depth].next++;
        Position next = line[depth].position;
        if (box_move(&next, move) != OUTCOME_DONE ||
            graph_distance(graph, graph_find(graph, &next)) != par - depth - 1)
            continue;
        moves[depth] = move_sign(move);
        line[depth + 1] = step_after(&line[depth], next, move);
        depth++;
    }
    return review;
}

bool review_is_good(const Review *review, const Position *start)
{
    enum { LONGEST_LESSON = 6, MOST_SLIDES_IN_A_ROW = 2 };
    /* A lesson may place the stot only once. */
    int jobs = strlen(review->moves) <= LONGEST_LESSON ? 1 : 2;
    return review->wins < REVIEW_MOST_WINS && !review->pumps &&
           review->longest_run <= MOST_SLIDES_IN_A_ROW && (!start->stot || review->jobs >= jobs) &&
           review->threats > 0 && review->props > 0;
}

bool review_smoles_matter(const Position *start, int par, bool *matter, Error *error)
{
    Graph graph = {0};
    bool ok = true;
    *matter = true;
    for (Cells rest = start->smoles; ok && *matter && rest; rest &= rest - 1) {
        Position without = *start;
        without.smoles &= ~cells_first(rest);
        box_settle(&without);
        graph_begin(&graph, start->box, GRAPH_MAX_POSITIONS);
        ok = graph_add_start(&graph, &without, error) && graph_work(&graph, SIZE_MAX, error);
        *matter = ok && graph.phase == GRAPH_DONE && graph_distance(&graph, 0) != par;
    }
    graph_free(&graph);
    return ok;
}
