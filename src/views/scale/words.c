#include "views/scale/words.h"

const char *words_note(int note)
{
    /* TRANSLATORS: the notes from middle C up; at most 3 columns. */
    static const char *const NAMES[SCALE_NOTES] = {
        NC_("note", "c"), NC_("note", "d"), NC_("note", "e"), NC_("note", "f"),
        NC_("note", "g"), NC_("note", "a"), NC_("note", "b"), NC_("note", "C")};
    return _(NAMES[note - 1]);
}

Phrase words_turn(const Tune *tune)
{
    int turn = scale_verdict(tune) ? scale_first_turn(tune) : 0;
    if (turn == 0)
        return (Phrase){{0}};
    int note = tune->notes[turn - 1];
    int before = tune->notes[turn - 2];
    /* TRANSLATORS: in these two, each %s is the name of a note. */
    return phrase_of(note < before ? _("%s is lower than %s") : _("%s is higher than %s"),
                     words_note(note), words_note(before));
}

Phrase words_verdict(const Tune *tune)
{
    if (scale_verdict(tune))
        return phrase_of("%s", scale_first_turn(tune) ? _("mixed")
                               : tune->notes[0] == 1  ? _("ascending")
                                                      : _("descending"));
    Phrase notes = {{0}};
    for (int note = 1; note <= SCALE_NOTES; note++) {
        if (!scale_find(tune, note))
            phrase_add(&notes, *notes.string ? " %s" : "%s", words_note(note));
    }
    /* TRANSLATORS: %s lists the notes that have not been played. */
    return phrase_of(_("to play: %s"), notes.string);
}

Phrase words_tune(const Tune *tune)
{
    Phrase list = {{0}};
    for (int i = 0; i < tune->count; i++)
        phrase_add(&list, "%s%s ", words_note(tune->notes[i]), i + 1 == tune->count ? ";" : "");
    phrase_add(&list, "%s", words_verdict(tune).string);
    if (*words_turn(tune).string)
        phrase_add(&list, ": %s", words_turn(tune).string);
    /* TRANSLATORS: %s is a list, such as "c d e; to play: f g a b C". */
    return phrase_of(_("Scale: %s."), list.string);
}
