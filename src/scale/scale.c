#include "scale/scale.h"

#include <stddef.h>

char scale_note_name(int note)
{
    return "cdefgabC"[note - 1];
}

int scale_find(const Tune *tune, int note)
{
    for (int i = 0; i < tune->count; i++) {
        if (tune->notes[i] == note)
            return i + 1;
    }
    return 0;
}

bool scale_add(Tune *tune, int note, Error *error)
{
    if (tune->count == SCALE_NOTES)
        return error_input(error, _("note %d is one too many: a tune has %d notes"),
                           tune->count + 1, SCALE_NOTES);
    if (scale_find(tune, note))
        return error_input(
            error,
            note == 1
                ? _("note %d repeats %d (%c), already played as note %d; the high one is 8 (C)")
                : _("note %d repeats %d (%c), already played as note %d"),
            tune->count + 1, note, scale_note_name(note), scale_find(tune, note));
    tune->notes[tune->count++] = (uint8_t)note;
    return true;
}

int scale_first_turn(const Tune *tune)
{
    for (int i = 2; i < tune->count; i++) {
        if ((tune->notes[i] > tune->notes[i - 1]) != (tune->notes[1] > tune->notes[0]))
            return i + 1;
    }
    return 0;
}

const char *scale_verdict(const Tune *tune)
{
    if (tune->count < SCALE_NOTES)
        return NULL;
    if (scale_first_turn(tune))
        return "mixed";
    return tune->notes[0] == 1 ? "ascending" : "descending";
}
