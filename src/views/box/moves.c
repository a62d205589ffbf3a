#include "views/box/moves.h"

#include "box/parse.h"
#include "box/signs.h"
#include "words/box.h"

bool box_is_shown(const Game *game)
{
    return game_view_in(game, PANEL_BOX)->is_permanent;
}

bool box_check_shown(Game *game, Error *error)
{
    return box_is_shown(game) ||
           command_refuse(
               words_name_keys(
                   game, game_view_in(game, PANEL_BOX)->context,
                   _("That is for a game. {play} plays this draft, and {close} goes back.")),
               error);
}

/* Makes one move, or says why not. */
static bool play(Game *game, Move move, Error *error)
{
    const Position *position = game_position(game);
    game_show_box(game);
    if (box_is_lost(position) ||
        (box_is_won(position) && history_moves_to_win(&game->play.history) > 0))
        return command_refuse(words_game_over(game), error);
    Outcome outcome;
    if (!history_move(&game->play.history, move, &outcome, error))
        return false;
    if (outcome_is_refusal(outcome))
        return command_refuse(words_refusal(game_position(game), move, outcome), error);
    game->pending.just_moved = true;
    if (game->front.plain) /* only plain play needs words, which are slow for a long line */
        game_narrate(game, words_move(&game->play.history));
    return true;
}

/* Plain play has no compass to show where the signs point in a turned box. */
static void explain_sign(const Game *game, char sign, Error *error)
{
    const Position *position = game_position(game);
    if (position->turn == 0 || move_is_turn(move_signed(sign)) || !box_has_stot(position) ||
        box_pin(position) || box_is_lost(position) || box_is_won(position))
        return;
    Error refusal = *error;
    error_input(error,
                /* TRANSLATORS: %s is a sentence that says why a slide was refused. */
                _("%s Signs mean the upright box; 'slide left' and the like follow the picture."),
                refusal.text);
}

bool command_moves(Game *game, Span arguments, Error *error)
{
    Buffer moves = {0};
    bool ok = box_parse_moves(arguments, &moves, error);
    for (size_t i = 0; ok && i < moves.length; i++) {
        ok = play(game, move_signed(moves.bytes[i]), error);
        if (!ok && game->front.plain)
            explain_sign(game, moves.bytes[i], error);
        if (!ok && moves.length > 1)
            error_at(error, _("Stopped at move %zu (%c)"), i + 1, moves.bytes[i]);
    }
    buffer_free(&moves);
    return ok;
}

static const Choice TURNS[] = {{"+", MOVE_CLOCKWISE}, {"|", MOVE_HALF}, {"-", MOVE_COUNTER}, {0}};

static bool command_turn(Game *game, Span arguments, Error *error)
{
    int turn;
    return command_choose(arguments, TURNS, &turn, error) && play(game, (Move)turn, error);
}

static const Choice SIDES[] = {{"down", DOWN}, {"right", RIGHT}, {"up", UP}, {"left", LEFT}, {0}};

static bool command_tilt(Game *game, Span arguments, Error *error)
{
    int side;
    if (!command_choose(arguments, SIDES, &side, error))
        return false;
    Move turn = move_tilting(game_position(game), (Direction)side);
    return turn != MOVE_COUNT ? play(game, turn, error)
                              : error_input(error, _("That side is the floor already."));
}

enum { ON_SCREEN = 1 << 4 }; /* added to a direction that is not in the box's frame */

static const Choice WAYS[] = {{"down", DOWN | ON_SCREEN},
                              {"right", RIGHT | ON_SCREEN},
                              {"up", UP | ON_SCREEN},
                              {"left", LEFT | ON_SCREEN},
                              {"v", DOWN},
                              {">", RIGHT},
                              {"^", UP},
                              {"<", LEFT},
                              {0}};

static bool command_slide(Game *game, Span arguments, Error *error)
{
    int way;
    bool far;
    if (!command_choose_way(arguments, WAYS, &way, &far, error))
        return false;
    int turn = way & ON_SCREEN ? game_shown_turn(game) : 0;
    Move move = move_sliding(direction_in_box((Direction)(way & ~ON_SCREEN), turn));
    if (!play(game, move, error))
        return false;
    Error blocked;
    while (far && play(game, move, &blocked))
        continue;
    return true;
}

static void complete_slide(const Game *game UNUSED, Span before, Buffer *words)
{
    command_offer(before.length > 0 ? COMMAND_FAR : WAYS, words);
}

bool box_undo(Game *game, Error *error)
{
    if (!history_undo(&game->play.history))
        return command_refuse_undo(error);
    game_narrate(game, phrase_of(_("Back to move %u."), game_entry(game)->moves));
    game->pending.just_moved = false;
    return true;
}

bool box_redo(Game *game, Error *error)
{
    if (!history_redo(&game->play.history))
        return command_refuse_redo(error);
    game_narrate(game, phrase_of(_("On to move %u."), game_entry(game)->moves));
    game->pending.just_moved = game_entry(game)->moves > 0;
    return true;
}

bool box_restart(Game *game, Error *error UNUSED)
{
    if (history_is_fresh(&game->play.history)) {
        game_say(game, TONE_PLAIN, _("This is the start already."));
        return true;
    }
    history_restart(&game->play.history);
    command_say(game, CONTEXT_BOX, _("Restarted. {undo} undoes that."));
    return true;
}

/* clang-format off */
const Command MOVE_COMMANDS[] = {
    {"turn", "SIGN", N_("turn the box: + or - by a quarter, | by half"), command_turn,
     .keys = {{CONTEXT_BOX, "+ - | = _ \\", {"turn +", "turn -", "turn |"},
               .help = N_("turn clockwise, counter-clockwise, or by half")}}},
    {"tilt", "SIDE", N_("tilt the box left, right, up or down"), command_tilt,
     .choices = SIDES,
     .keys = {{CONTEXT_STILL, "w a s d", {"tilt up", "tilt left", "tilt down", "tilt right"},
               .help = N_("let everything fall up, left, down or right")}}},
    {"slide", "WAY [far]", N_("slide the stot: left, right, up, down, or a sign"), command_slide,
     .complete = complete_slide,
     .keys = {{CONTEXT_BOX, "Left Down Up Right h j k l",
               {"slide left", "slide down", "slide up", "slide right"},
               N_("slide the stot as the screen shows it"), .needs_stot = true},
              {CONTEXT_BOX, "S-Left S-Down S-Up S-Right",
               {"slide left far", "slide down far", "slide up far", "slide right far"},
               .help = N_("slide it until it is blocked, a move a cell"),
               .needs_stot = true},
              {CONTEXT_BOX, "< v ^ >", {"slide <", "slide v", "slide ^", "slide >"},
               .help = N_("slide it as if the box were upright"),
               .needs_stot = true}}},
    {0},
};
/* clang-format on */
