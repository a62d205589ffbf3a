#include "views/scale/notes.h"

#include "scale/parse.h"
#include "views/scale/words.h"

static bool announce(Game *game)
{
    game_focus(game, PANEL_SCALE);
    game_narrate(game, words_tune(tune_of(game)));
    return true;
}

static bool replace_tune(Game *game, Tune tune)
{
    tunes_of(game)->tunes[ring_add(&tunes_of(game)->ring)] = tune;
    return announce(game);
}

bool command_scale(Game *game, Span arguments, Error *error)
{
    Tune tune = {0};
    if (arguments.length == 0)
        return error_input(error, _("the notes are missing: give 1 to 8, or c d e f g a b C"));
    return scale_parse_notes(arguments, &tune, error) && replace_tune(game, tune);
}

static const Choice NOT_NOTES[] = {{"back", true}, {0}};

static bool command_note(Game *game, Span arguments, Error *error)
{
    Tune tune = *tune_of(game);
    if (span_is(arguments, NOT_NOTES[0].word)) {
        if (tune.count == 0)
            return error_input(error, _("There is no note to take back."));
        tune.count--;
        return replace_tune(game, tune);
    }
    if (arguments.length == 0)
        return error_input(error, _("the note is missing: give 1 to 8, c d e f g a b C, or back"));
    if (tune.count == SCALE_NOTES)
        return command_refuse(
            words_keyed(
                game, CONTEXT_SCALE,
                BY_COUNT(
                    SCALE_NOTES,
                    "The tune has its %d note. {note back} takes it back, and {restart} clears it.",
                    "The tune has all %d notes. {note back} takes one back, and "
                    "{restart} clears it."),
                SCALE_NOTES),
            error);
    return scale_parse_notes(arguments, &tune, error) && replace_tune(game, tune);
}

bool scale_undo(Game *game, Error *error)
{
    return ring_undo(&tunes_of(game)->ring) ? announce(game) : command_refuse_undo(error);
}

bool scale_redo(Game *game, Error *error)
{
    return ring_redo(&tunes_of(game)->ring) ? announce(game) : command_refuse_redo(error);
}

bool scale_restart(Game *game, Error *error UNUSED)
{
    return tune_of(game)->count > 0 ? replace_tune(game, (Tune){0}) : announce(game);
}

/* clang-format off */
const Command NOTE_COMMANDS[] = {
    {"scale", "NOTES", N_("give the scale checker a whole tune"), .obey = command_scale},
    {"note", "NOTE|back", N_("add a note to the tune, or take one back"), command_note,
     .choices = NOT_NOTES,
     .keys = {{CONTEXT_SCALE, "1 2 3 4 5 6 7 8 c d e f g a b C",
               {"note 1", "note 2", "note 3", "note 4", "note 5", "note 6", "note 7", "note 8"},
               .help = N_("add a note")},
              {CONTEXT_SCALE, "Backspace", {"note back"}, .help = N_("take the last note back")}}},
    {0},
};
/* clang-format on */
