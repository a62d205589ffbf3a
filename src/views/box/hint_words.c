#include "views/box/hint_words.h"

#include "box/signs.h"
#include "words/contacts.h"
#include "words/keys.h"
#include "words/turns.h"

Phrase words_hint(const Game *game, Move move)
{
    /* For keys and for plain play, in the order of the moves as the screen shows them. */
    static const char *const HINTS[MOVE_COUNT][2] = {
        {N_("Hint: turn the box clockwise (press {turn +})."),
         N_("Hint: turn the box clockwise (type {turn +}).")},
        {N_("Hint: turn the box by half (press {turn |})."),
         N_("Hint: turn the box by half (type {turn |}).")},
        {N_("Hint: turn the box counter-clockwise (press {turn -})."),
         N_("Hint: turn the box counter-clockwise (type {turn -}).")},
        /* TRANSLATORS: in the hints to slide, %s is another key that does the same. */
        {N_("Hint: slide the stot down (press {slide down} or %s)."),
         N_("Hint: slide the stot down (type {slide down} or %s).")},
        {N_("Hint: slide the stot right (press {slide right} or %s)."),
         N_("Hint: slide the stot right (type {slide right} or %s).")},
        {N_("Hint: slide the stot up (press {slide up} or %s)."),
         N_("Hint: slide the stot up (type {slide up} or %s).")},
        {N_("Hint: slide the stot left (press {slide left} or %s)."),
         N_("Hint: slide the stot left (type {slide left} or %s).")},
    };
    static const char *const TILTS[] = {N_("Hint: let everything fall down (press {tilt down})."),
                                        N_("Hint: let everything fall right (press {tilt right})."),
                                        N_("Hint: let everything fall up (press {tilt up})."),
                                        N_("Hint: let everything fall left (press {tilt left}).")};
    if (game_is_still(game) && move_is_turn(move))
        return words_name_keys(game, CONTEXT_BOX,
                               _(TILTS[(game_position(game)->turn + (int)move + 1) % BOX_TURNS]));
    int turn = game_shown_turn(game);
    Move seen =
        move_is_turn(move) ? move : move_sliding(direction_on_screen(move_direction(move), turn));
    Phrase by_sign = words_key(game, CONTEXT_BOX, phrase_of("slide %c", move_sign(move)).string);
    return words_keyed(game, CONTEXT_BOX, _(HINTS[seen][game->front.plain]), by_sign.string);
}

Phrase words_reason(const Game *game, Reason reason)
{
    static const char *const REASONS[] = {
        /* TRANSLATORS: in these two, %s is a sentence such as "The smole lands on the log." */
        [REASON_PREPARES] = N_("That prepares what every win needs, at the next turn: %s"),
        [REASON_MEETS] = N_("%s Every win needs that."),
        [REASON_DROPS] = N_("That lets a shmoble out."),
        [REASON_LINES_UP] = N_("That lines a shmoble up with a hole."),
        [REASON_FREES_STOT] = N_("That takes the weight off the stot, so that it can slide."),
        [REASON_WILL_SAVE] = N_("Left where it is, it would let a smole fall out."),
        /* TRANSLATORS: in these two, %s is a piece, as in "the log". */
        [REASON_WILL_STOP] = N_("It is on its way to stop %s."),
        [REASON_MAKES_WAY] = N_("Left where it is, it would be in the way of %s."),
    };
    const Position *start = &game_puzzle(game)->start;
    if (reason.kind == REASON_NONE)
        return (Phrase){{0}};
    Phrase subject = reason.kind >= REASON_WILL_STOP ? words_piece(start, reason.contact.piece)
                                                     : words_contact(start, reason.contact);
    return phrase_of(_(REASONS[reason.kind]), subject.string);
}

/* "clockwise (+)", as the screen would show the move. */
static Phrase move_named(const Game *game, const Position *position, char sign)
{
    static const char *const SLIDES[] = {NC_("a move", "slide down"), NC_("a move", "slide right"),
                                         NC_("a move", "slide up"), NC_("a move", "slide left")};
    Move move = move_signed(sign);
    int turn = game_is_still(game) ? 0 : position->turn;
    return phrase_of("%s (%c)",
                     move_is_turn(move)
                         ? words_turn_name(game, position, move)
                         : _(SLIDES[direction_on_screen(move_direction(move), turn)]),
                     sign);
}

Phrase words_parting(const Game *game, uint32_t shared, char sign)
{
    const History *history = &game->play.history;
    Position position = history_at(history, shared).position;
    /* TRANSLATORS: each %s names a move, as in "clockwise (+)". */
    return phrase_of(_("The two lines part at move %zu. You: %s. The solution: %s."),
                     (size_t)shared + 1,
                     move_named(game, &position, history_at(history, shared + 1).step).string,
                     move_named(game, &position, sign).string);
}

static const char *way_on(const Game *game)
{
    return game->front.plain ? _("{next} goes on.") : _("{onward} goes on.");
}

Phrase words_comparison(const Game *game, Phrase parting)
{
    int par = game_puzzle(game)->par;
    Phrase onward = words_name_keys(game, CONTEXT_BOX, way_on(game));
    if (!*parting.string)
        return phrase_of("%s %s", _("That was your own win again: none is shorter."),
                         onward.string);
    Phrase lengths = phrase_of(BY_COUNT(par, "That took %d moves, and you took %u.",
                                        "That took %d moves, and you took %u."),
                               par, game_entry(game)->moves);
    return phrase_of("%s %s %s", lengths.string, parting.string, onward.string);
}

Phrase words_best_played(const Game *game, size_t moves)
{
    Phrase words =
        words_keyed(game, CONTEXT_BOX,
                    BY_COUNT(moves, "That was your best, of %zu move. {export} FILE.gif writes it.",
                             "That was your best, of %zu moves. {export} FILE.gif writes it."),
                    moves);
    phrase_add(&words, " %s", words_name_keys(game, CONTEXT_BOX, way_on(game)).string);
    return words;
}

static Phrase distance_of(const Game *game, const Goal *goal)
{
    int moves = goal->moves;
    if (game->front.plain)
        return phrase_of(BY_COUNT(moves, "Aim for this, %d move on:", "Aim for this, %d moves on:"),
                         moves);
    if (box_is_won(&goal->position))
        return phrase_of(BY_COUNT(moves, "The win is %d move on.", "The win is %d moves on."),
                         moves);
    return phrase_of(
        BY_COUNT(moves, "Aim for the ghosts, %d move on.", "Aim for the ghosts, %d moves on."),
        moves);
}

/* The level's own idea line, or NULL. */
static const char *idea_of(const Game *game)
{
    const Level *level = game_level(game);
    return level && level->idea ? collection_words(level_collection(level), level->idea) : NULL;
}

static Phrase one_way(const Position *start, Contact contact)
{
    /* TRANSLATORS: %s is a sentence such as "The smole lands on the log." */
    return phrase_of(_("One way on: %s"), words_contact(start, contact).string);
}

Phrase words_goal(const Game *game)
{
    const Goal *goal = &game->play.goal;
    const Position *start = &game_puzzle(game)->start;
    Phrase words = !game->play.has_told_idea && idea_of(game) ? phrase_of("%s", idea_of(game))
                   : goal->kind == GOAL_NEED                  ? words_need(start, goal->contact)
                   : goal->kind == GOAL_CONTACT
                       ? one_way(start, goal->contact)
                       : phrase_of(_("Line a shmoble up with a hole, and let it drop."));
    phrase_add(&words, " %s",
               game->play.shows_goal
                   ? distance_of(game, goal).string
                   : words_name_keys(game, CONTEXT_BOX, _("{goal} again shows more.")).string);
    return words;
}

Phrase words_moral(const Game *game)
{
    const History *history = &game->play.history;
    const Position *start = &history->puzzle.start;
    Contacts needs = goal_telling_needs(&game->play.solver, start);
    if (idea_of(game))
        return (Phrase){{0}};
    if (needs)
        /* TRANSLATORS: %s is a sentence such as "The smole has to land on the log." */
        return phrase_of(_("The idea: %s"), words_need(start, contacts_first(needs)).string);
    Contacts made = 0;
    Position after = history->present.position;
    for (uint32_t i = history->present.moves; i-- > 0 && !made;) {
        Position before = history_at(history, i).position;
        made = contacts_made(&before, &after) & ~contacts_of_like_pieces();
        after = before;
    }
    /* TRANSLATORS: %s is a sentence such as "The smole lands on the log." */
    return made
               ? phrase_of(_("Your way: %s"),
                           words_contact(start, contacts_first(contacts_most_telling(made))).string)
               : (Phrase){{0}};
}
