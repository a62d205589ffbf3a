#include "generate/quality.h"

#include <string.h>

#include "box/signs.h"

/* A shortest win, as far as it has been walked. */
typedef struct {
    Position position;
    Move next; /* the next move to try from here */
    int jobs, threats, props, slides, most_slides;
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
    step.slides = move_is_turn(move) ? 0 : before->slides + 1;
    step.jobs += step.slides == 1;
    step.most_slides = max_int(step.most_slides, step.slides);
    step.threats += is_threatened(&before->position);
    step.props += move_is_turn(move) && box_props(&after);
    return step;
}

static void note_win(Quality *quality, const Step *last, const char *moves)
{
    bool is_first = quality->wins++ == 0;
    quality->jobs = is_first ? last->jobs : min_int(quality->jobs, last->jobs);
    quality->threats = is_first ? last->threats : min_int(quality->threats, last->threats);
    quality->props = is_first ? last->props : min_int(quality->props, last->props);
    bool pumps = strstr(moves, "+-+-") || strstr(moves, "-+-+");
    if (is_first || (pumps == quality->pumps ? last->most_slides < quality->most_slides : !pumps)) {
        quality->pumps = pumps;
        quality->most_slides = last->most_slides;
        memcpy(quality->moves, moves, sizeof quality->moves);
    }
}

Quality quality_of(const Graph *graph, size_t number)
{
    Quality quality = {0};
    int par = graph_distance(graph, number);
    Step line[QUALITY_LONGEST_WIN + 1] = {{.position = graph_position(graph, number)}};
    char moves[QUALITY_LONGEST_WIN + 1] = {0};
    for (int depth = 0; depth >= 0 && quality.wins < QUALITY_MOST_WINS;) {
        if (depth == par)
            note_win(&quality, &line[depth], moves);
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
    return quality;
}

bool quality_is_good(const Quality *quality, const Position *start)
{
    enum { LONGEST_LESSON = 6, MOST_SLIDES_IN_A_ROW = 2 };
    /* A short puzzle need use the stot only once; a longer one must use it twice. */
    int jobs = strlen(quality->moves) <= LONGEST_LESSON ? 1 : 2;
    return quality->wins < QUALITY_MOST_WINS && !quality->pumps &&
           quality->most_slides <= MOST_SLIDES_IN_A_ROW &&
           (!box_has_stot(start) || quality->jobs >= jobs) && quality->threats > 0 &&
           quality->props > 0;
}

bool quality_par_differs(const Position *start, int par, bool *differs, Error *error)
{
    Graph graph = {0};
    graph_begin(&graph, start->box, GRAPH_MAX_POSITIONS);
    bool ok = graph_add_start(&graph, start, error) && graph_work(&graph, SIZE_MAX, error);
    *differs = ok && graph.phase == GRAPH_DONE && graph_distance(&graph, 0) != par;
    graph_free(&graph);
    return ok;
}

bool quality_pieces_matter(const Position *start, int par, bool *matter, Error *error)
{
    bool ok = true;
    *matter = true;
    for (Cells rest = start->pieces[PIECE_SMOLE] | cells_first(start->pieces[PIECE_LOG]);
         ok && *matter && rest; rest &= rest - 1) {
        Position without = *start;
        box_put(&without, box_whole_piece(start, cells_first(rest)), SIGN_EMPTY);
        box_settle(&without);
        ok = quality_par_differs(&without, par, matter, error);
    }
    return ok;
}
