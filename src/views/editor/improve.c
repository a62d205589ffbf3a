/* Breeding from the draft, as a job. Each offer that is made from one draft has other needs. */
#include <stdlib.h>

#include "box/faults.h"
#include "generate/breeder.h"
#include "views/editor/editor.h"
#include "views/editor/words.h"

static void end_search(Game *game UNUSED, void *state)
{
    breeder_free(state);
    free(state);
}

static void offer(Game *game, const Breeder *breeder)
{
    Offers *offers = &editor_of(game)->offers;
    offers->latest = offers->keeps_box ? breeder->best.start : box_centred(breeder->best.start);
    offers->needs[offers->count++ % OFFERS_MAX] = breeder->best.needs;
    draft_change(draft_of(game), offers->latest);
    /* TRANSLATORS: here and in the next, %s is as "par 5, luck 2.10%, 3 needs". */
    game_say(game, TONE_GOOD, _("Offer %d: %s."), offers->count,
             words_merit(&breeder->best).string);
    if (breeder->first.start.box.cells)
        game_add(game, TONE_PLAIN,
                 phrase_of(_("Yours: %s."), words_merit(&breeder->first).string).string);
    game_add(game, TONE_PLAIN,
             words_name_keys(game, CONTEXT_EDITOR,
                             breeder->wish.keeps_box
                                 ? _("{improve} offers another, and {undo} goes back.")
                                 : _("{improve walls} offers another, and {undo} goes back."))
                 .string);
}

static bool advance_search(Game *game, Error *error)
{
    Breeder *breeder = game->jobs[JOB_BETTER_START].state;
    const Position *best = &breeder->best.start;
    const Offers *offers = &editor_of(game)->offers;
    if (!breeder_work(breeder, error))
        return false;
    if (!breeder->is_done)
        return true;
    if (best->box.cells && !box_equal(best, &offers->draft))
        offer(game, breeder);
    else if (!best->box.cells && breeder->is_cramped)
        game_say(game, TONE_PLAIN,
                 _("This box has too many positions to search. Try it with fewer pieces."));
    else if (breeder->wish.keeps_box)
        command_say(
            game, CONTEXT_EDITOR,
            _("No better start was found in this box. {improve walls} lets its walls change."));
    else
        game_say(game, TONE_PLAIN, _("No better puzzle was found for these pieces."));
    game_stop(game, JOB_BETTER_START);
    return true;
}

static const Choice FREEDOMS[] = {{"walls", 0}, {0}};

static bool command_improve(Game *game, Span arguments, Error *error)
{
    Offers *offers = &editor_of(game)->offers;
    const Position *present = draft_position(draft_of(game));
    if ((arguments.length > 0 && !command_choose(arguments, FREEDOMS, &(int){0}, error)) ||
        !editor_start(game, &(Position){0}, error))
        return false;
    if (box_shmobles_left(present) == 0)
        return error_input(error, _("Put in a shmoble first, and whatever else it should meet."));
    bool keeps_box = arguments.length == 0;
    if (keeps_box != offers->keeps_box ||
        (!box_equal(present, &offers->latest) && !box_equal(present, &offers->draft)))
        *offers = (Offers){*present, .keeps_box = keeps_box};
    Breeder *breeder = xcalloc(1, sizeof *breeder);
    *breeder = breeder_begin_from(&offers->draft, keeps_box, random_next(&game->random));
    breeder->wish.taken = offers->needs;
    breeder->wish.taken_count = min_int(offers->count, OFFERS_MAX);
    game->jobs[JOB_BETTER_START] =
        (Job){advance_search, end_search, .progress = phrase_of(_("Looking for a better start")),
              .state = breeder};
    return true;
}

/* clang-format off */
const Command IMPROVE_COMMANDS[] = {
    {"improve", "[walls]", N_("breed a better start; with walls, a better box"), command_improve,
     .choices = FREEDOMS, .check = editor_check_open,
     .keys = {{CONTEXT_EDITOR, "I 3", .help = N_("offer a better start in the same box")},
              {CONTEXT_EDITOR, "W", {"improve walls"},
               .help = N_("offer a better puzzle, with the walls changed too")}}},
    {0},
};
/* clang-format on */
