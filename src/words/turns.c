#include "words/turns.h"

#include "box/signs.h"
#include "words/keys.h"

const char *words_tilt_line(Direction side)
{
    static const char *const LINES[] = {"tilt down", "tilt right", "tilt up", "tilt left"};
    return LINES[side];
}

static Direction floor_after(const Position *position, Move turn)
{
    return (Direction)((position->turn + (int)turn + 1) % BOX_TURNS);
}

const char *words_turn_line(const Game *game, const Position *position, Move turn)
{
    static const char *const LINES[] = {"turn +", "turn |", "turn -"};
    return game_is_still(game) ? words_tilt_line(floor_after(position, turn)) : LINES[turn];
}

const char *words_turn_name(const Game *game, const Position *position, Move turn)
{
    static const char *const TURNS[] = {/* TRANSLATORS: at most 17 columns. */
                                        N_("clockwise"),
                                        /* TRANSLATORS: at most 17 columns. */
                                        N_("half turn"),
                                        /* TRANSLATORS: at most 17 columns. */
                                        N_("counter-clockwise")};
    static const char *const SIDES[] = {NC_("direction", "down"), NC_("direction", "right"),
                                        NC_("direction", "up"), NC_("direction", "left")};
    return _(game_is_still(game) ? SIDES[floor_after(position, turn)] : TURNS[turn]);
}

Phrase words_forecast(const Position *position, Move turn, Tone *tone)
{
    Position after = *position;
    if (box_move(&after, turn) == OUTCOME_LOST) {
        *tone = TONE_BAD;
        /* TRANSLATORS: what a turn would do; at most 15 columns. */
        return phrase_of(_("a smole drops"));
    }
    int out = box_shmobles_left(position) - box_shmobles_left(&after);
    *tone = out > 0 ? TONE_GOOD : TONE_PLAIN;
    /* TRANSLATORS: so many shmobles; at most 15 columns. */
    return out > 0 ? phrase_of(BY_COUNT(out, "%d gets out", "%d get out"), out)
                   : phrase_of(_("none get out"));
}

static Phrase key_of(const Game *game, const Position *position, Move turn)
{
    return game->front.plain ? phrase_of("%c", move_sign(turn))
                             : words_key(game, CONTEXT_BOX, words_turn_line(game, position, turn));
}

void words_prospects(const Game *game, Move turn, Buffer *lines)
{
    const Position *position = game_position(game);
    Position after = *position;
    if (box_move(&after, turn) == OUTCOME_LOST || box_is_won(&after))
        return;
    if (box_fallers(&after) == box_fallers(position))
        buffer_add(lines, span_of(_("Nothing moves.\n")));
    if (!box_pin(&after) != !box_pin(position))
        buffer_add(lines,
                   span_of(box_pin(&after) ? _("It pins the stot.\n") : _("It frees the stot.\n")));
    for (Move next = 0; move_is_turn(next); next++) {
        Position later = after;
        Phrase key = key_of(game, &after, next);
        int out = box_move(&later, next) == OUTCOME_LOST
                      ? -1
                      : box_shmobles_left(&after) - box_shmobles_left(&later);
        if (out < 0)
            /* TRANSLATORS: %s is the key of a turn. */
            buffer_format(lines, _("Then %s would drop a smole.\n"), key.string);
        else if (out > 0)
            /* TRANSLATORS: %s is the key of a turn, and %d a number of shmobles. */
            buffer_format(lines, _("Then %s lets %d out.\n"), key.string, out);
    }
}

Phrase words_outlook(const Position *position, Tone *tone)
{
    bool one_hole = cells_count(position->box.holes) == 1;
    Phrase outlook = {{0}};
    *tone = TONE_PLAIN;
    for (Move turn = 0; move_is_turn(turn); turn++) {
        Position after = *position;
        bool loses = box_move(&after, turn) == OUTCOME_LOST;
        bool frees = box_shmobles_left(&after) < box_shmobles_left(position);
        if (one_hole ? !box_open_holes(position->box, after.turn) : !loses && !frees)
            continue;
        Tone own;
        Phrase forecast = words_forecast(position, turn, &own);
        if (*outlook.string)
            phrase_add(&outlook, "; ");
        phrase_add(&outlook,
                   !one_hole ? "%c: %s"
                   /* TRANSLATORS: a turn's sign, and what it would do: "2 get out". */
                   : after.turn == 0 ? _("upright (%c): %s")
                                     : _("hole down (%c): %s"),
                   move_sign(turn), forecast.string);
        *tone = *tone == TONE_BAD ? TONE_BAD : own;
    }
    return outlook;
}
