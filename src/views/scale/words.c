#include "views/scale/words.h"

Phrase words_verdict(const Tune *tune)
{
    if (scale_verdict(tune))
        return phrase_of("%s", scale_first_break(tune) ? _("mixed")
                               : tune->notes[0] == 1   ? _("ascending")
                                                       : _("descending"));
    Phrase notes = {{0}};
    for (int note = 1; note <= SCALE_NOTES; note++) {
        if (!scale_find(tune, note))
            phrase_add(&notes, *notes.string ? " %c" : "%c", scale_note_name(note));
    }
    /* TRANSLATORS: %s lists the notes that have not been played. */
    return phrase_of(_("to play: %s"), notes.string);
}

Phrase words_tune(const Tune *tune)
{
    Phrase list = {{0}};
    for (int i = 0; i < tune->count; i++)
        phrase_add(&list, "%c%s ", scale_note_name(tune->notes[i]),
                   i + 1 == tune->count ? ";" : "");
    phrase_add(&list, "%s", words_verdict(tune).string);
    /* TRANSLATORS: %s is a list, such as "c d e; to play: f g a b C". */
    Phrase words = phrase_of(_("Scale: %s."), list.string);
    if (scale_verdict(tune) && scale_first_break(tune))
        phrase_add(&words, " %s",
                   phrase_of(_("Note %d broke the run."), scale_first_break(tune)).string);
    return words;
}
