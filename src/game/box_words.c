#include "game/box_words.h"

#include "box/levels.h"
#include "box/signs.h"

Phrase words_key(const Game *game, const char *line)
{
    return bindings_advice(&game->bindings, CONTEXT_BOX, line);
}

Phrase words_title(const Puzzle *puzzle)
{
    if (puzzle->level == 0)
        return phrase_of("Your own start");
    return phrase_of("Level %d: %s", puzzle->level, level_numbered(puzzle->level)->name);
}

const char *words_lesson(const Puzzle *puzzle)
{
    const char *lesson = puzzle->level ? level_numbered(puzzle->level)->lesson : NULL;
    return lesson ? lesson
                  : "Get every shmoble (o) out through the hole (*), and keep both smoles (x) in.";
}

Phrase words_left(const Game *game)
{
    return phrase_of("shmobles %d of %d left",
                     cells_count(history_position(&game->history)->shmobles),
                     cells_count(history_puzzle(&game->history)->start.shmobles));
}

Phrase words_count(const Game *game)
{
    return phrase_of("move %u", history_entry(&game->history)->moves);
}

Phrase words_forecast(const Position *position, Move turn, Tone *tone)
{
    Position after = *position;
    if (box_move(&after, turn) == OUTCOME_LOST) {
        *tone = TONE_BAD;
        return phrase_of("a smole drops");
    }
    int out = cells_count(position->shmobles) - cells_count(after.shmobles);
    *tone = out > 0 ? TONE_GOOD : TONE_PLAIN;
    return out > 0 ? phrase_of("%d get%s out", out, out == 1 ? "s" : "")
                   : phrase_of("none get out");
}

Phrase words_standing(const Game *game, Tone *tone)
{
    const Position *position = history_position(&game->history);
    *tone = TONE_PLAIN;
    if (box_is_lost(position)) {
        *tone = TONE_BAD;
        return phrase_of("lost: a smole fell out");
    }
    if (box_is_won(position)) {
        size_t moves = history_moves_to_win(&game->history);
        *tone = TONE_GOOD;
        return phrase_of("won in %zu move%s", moves, PLURAL(moves));
    }
    if (position->turn == 0)
        return (Phrase){{0}};
    Move upright = (Move)(MOVE_COUNTER + 1 - position->turn);
    return phrase_of("upright (%c): %s", move_sign(upright),
                     words_forecast(position, upright, tone).string);
}

Phrase words_move(const Entry *entry)
{
    static const char *const TURNS[] = {"clockwise", "by half", "counter-clockwise"};
    Move move = move_signed(entry->step);
    const Position *position = &entry->position;
    Phrase words = phrase_of("Move %u (%c): ", entry->moves, entry->step);
    if (!move_is_turn(move)) {
        Direction seen = direction_in_box(move_direction(move), BOX_TURNS - position->turn);
        phrase_add(&words, "the stot slid %s, to cell %d.", direction_name(seen),
                   cell_number(position->stot));
        return words;
    }
    phrase_add(&words, "turned %s; the hole points %s.", TURNS[move],
               direction_name(direction_in_box(DOWN, BOX_TURNS - position->turn)));
    int left = cells_count(position->shmobles);
    int out = cells_count(entry[-1].position.shmobles) - left;
    if (out > 0)
        phrase_add(&words, " %d shmoble%s dropped out, leaving %d.", out, PLURAL(out), left);
    return words;
}

Phrase words_refusal(const Position *position, Move move, Outcome outcome)
{
    if (outcome == OUTCOME_WALL)
        return phrase_of("A wall is in the way.");
    if (outcome == OUTCOME_HOLE)
        return phrase_of("The stot cannot leave by the hole.");
    Cells culprit = outcome == OUTCOME_PINNED ? box_pin(position)
                                              : cells_shift(position->stot, move_direction(move));
    return phrase_of("A %s is %s", culprit & position->smoles ? "smole" : "shmoble",
                     outcome == OUTCOME_PINNED ? "resting on the stot. Turn the box first."
                                               : "in the way. The stot cannot push.");
}

Phrase words_way_back(const Game *game)
{
    return phrase_of("Press %s to undo, or %s to restart.", words_key(game, "undo").string,
                     words_key(game, "restart").string);
}

void words_announce(Game *game)
{
    const Position *position = history_position(&game->history);
    Tone tone;
    if (box_is_lost(position))
        game_say(game, TONE_BAD, "A smole fell out: the game is lost. %s",
                 words_way_back(game).string);
    else if (box_is_won(position))
        game_say(game, TONE_GOOD, "You %s! Press %s for the next level.",
                 words_standing(game, &tone).string, words_key(game, "next").string);
}
