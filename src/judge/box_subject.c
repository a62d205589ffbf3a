/* An input is a start of the original box on one line, and the moves on the next. */
#include "box/signs.h"
#include "judge/trials.h"
#include "levels/levels.h"
#include "util/phrase.h"

enum { MOST_MOVES = 60 };

typedef struct {
    Position start;
    char moves[MOST_MOVES + 1];
    int count;
} Case;

static Buffer text_of(const Case *given)
{
    Buffer text = {0};
    buffer_format(&text, "%s\n%.*s\n", box_state(&given->start).string, given->count, given->moves);
    return text;
}

static Case case_of(Span text)
{
    Case given = {box_from_cells(span_take_line(&text)), .count = 0};
    for (Span moves = span_take_line(&text); given.count < (int)moves.length; given.count++)
        given.moves[given.count] = moves.at[given.count];
    return given;
}

/* The fixed inputs: each move alone, and each move after each turn, from a few levels. */
static bool choose(int number, Buffer *input)
{
    static const int LEVELS[] = {8, 7, 1};
    enum { OPENINGS = 4, EACH = OPENINGS * MOVE_COUNT };
    if (number >= (int)COUNT_OF(LEVELS) * EACH)
        return false;
    Case given = {level_numbered(LEVELS[number / EACH])->start, .count = 0};
    int opening = number % EACH / MOVE_COUNT;
    if (opening > 0)
        given.moves[given.count++] = move_sign((Move)(opening - 1));
    given.moves[given.count++] = move_sign((Move)(number % MOVE_COUNT));
    *input = text_of(&given);
    return true;
}

static Position draw_start(Random *random, int shmobles)
{
    for (;;) {
        char signs[ORIGINAL_CELL_COUNT] = {0};
        for (int i = 0; i < ORIGINAL_CELL_COUNT; i++) {
            int other = random_between(random, 0, i);
            signs[i] = signs[other];
            signs[other] = "@xxo."[i <= ORIGINAL_SMOLES              ? i
                                   : i <= ORIGINAL_SMOLES + shmobles ? 3
                                                                     : 4];
        }
        Position start = box_from_cells((Span){signs, sizeof signs});
        if (box_settle(&start) && !box_is_won(&start))
            return start;
    }
}

/* Makes a random input. Few have a bad move, since the answer is then only "!". */
static void draw(Random *random, int size, Buffer *input)
{
    enum { TRIES = 200, ONE_BAD_IN = 4 };
    Case given = {draw_start(random, random_between(random, 1, 2 + size / 5)), .count = 0};
    Position position = given.start;
    int count = random_between(random, 1, 10 + size * (MOST_MOVES - 10) / 100);
    int careless = random_between(random, 0, ONE_BAD_IN * count);
    for (int i = 0; i < TRIES && given.count < count; i++) {
        Move move = (Move)random_between(random, 0, MOVE_COUNT - 1);
        Position next = position;
        bool is_good = box_move(&next, move) == OUTCOME_DONE;
        if (is_good || given.count == careless)
            given.moves[given.count++] = move_sign(move);
        position = is_good ? next : position;
    }
    *input = text_of(&given);
}

static bool play(Span input, Position *end)
{
    Case given = case_of(input);
    Error why;
    *end = given.start;
    return box_play(end, (Span){given.moves, (size_t)given.count}, &why);
}

static void answer_state(Span input, Buffer *output)
{
    Position end;
    buffer_format(output, "%s\n", play(input, &end) ? box_state(&end).string : "!");
}

static void answer_picture(Span input, Buffer *output)
{
    Position end;
    buffer_format(output, "%s", play(input, &end) ? box_picture(&end).string : "!\n");
}

static bool adopt(Trials *trials, Case *given, Case smaller)
{
    Buffer text = text_of(&smaller);
    bool fails = trials_still_fails(trials, &text);
    *given = fails ? smaller : *given;
    return fails;
}

static Case without_moves(Case given, int first, int count)
{
    given.count -= count;
    for (int i = first; i < given.count; i++)
        given.moves[i] = given.moves[i + count];
    return given;
}

static bool cut_moves(Trials *trials, Case *given)
{
    bool has_cut = false;
    for (int count = 1; count < given->count && !has_cut; count++)
        has_cut = adopt(trials, given, without_moves(*given, count, given->count - count));
    /* Wherever the moves leave the box upright, try that position as the start. */
    for (int count = given->count - 1; count > 0; count--) {
        Case later = without_moves(*given, 0, count);
        Error why;
        if (box_play(&later.start, (Span){given->moves, (size_t)count}, &why) &&
            later.start.turn == 0 && !box_is_won(&later.start) && adopt(trials, given, later))
            return true;
    }
    for (int first = given->count - 1; first >= 0 && given->count > 1; first--)
        has_cut |= adopt(trials, given, without_moves(*given, first, 1));
    return has_cut;
}

static bool cut_shmobles(Trials *trials, Case *given)
{
    bool has_cut = false;
    for (Cells rest = given->start.pieces[PIECE_SHMOBLE]; rest; rest &= rest - 1) {
        Case fewer = *given;
        box_put(&fewer.start, cells_first(rest) & given->start.pieces[PIECE_SHMOBLE], SIGN_EMPTY);
        if (!box_equal(&fewer.start, &given->start) && box_settle(&fewer.start) &&
            !box_is_won(&fewer.start))
            has_cut |= adopt(trials, given, fewer);
    }
    return has_cut;
}

static void shrink(Trials *trials)
{
    Case given = case_of(buffer_span(&trials_failure(trials)->input));
    for (bool has_cut = true; has_cut && trials_has_time(trials);) {
        has_cut = cut_moves(trials, &given);
        has_cut |= cut_shmobles(trials, &given);
    }
}

static void explain(Trials *trials, Buffer *lines)
{
    Case given = case_of(buffer_span(&trials_failure(trials)->input));
    if (given.count > 0)
        buffer_format(lines,
                      trials_has_time(trials) ? _("They first part at move %d, which is %c.\n")
                                              : _("They have parted by move %d, which is %c.\n"),
                      given.count, given.moves[given.count - 1]);
}

static void guide(Span input, Buffer *lines)
{
    Case given = case_of(input);
    buffer_format(lines, _("To step through it with u and r: shmoble %s '%s'\n"),
                  box_state(&given.start).string,
                  phrase_of("%.*s", given.count, given.moves).string);
}

const Subject BOX_SUBJECT = {choose, draw, answer_state, shrink, explain, .guide = guide};
const Subject BOX_PICTURE_SUBJECT = {choose, draw, answer_picture, shrink, explain, .guide = guide};
