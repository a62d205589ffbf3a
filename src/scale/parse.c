#include "scale/parse.h"

#include <string.h>

#include "scale/solfege.h"
#include "util/text.h"

static bool is_separator(uint32_t character)
{
    return text_is_separator(character) ||
           (character > 0 && character < 0x80 && strchr("[](){}|", (int)character));
}

/* The note that a character names, or 0. */
static int note_named(uint32_t character)
{
    for (int note = 1; note <= SCALE_NOTES; note++) {
        if (character == (uint32_t)('0' + note) || character == (uint32_t)scale_note_name(note))
            return note;
    }
    return 0;
}

static bool refuse(Span typed, const Tune *tune, Error *error)
{
    uint32_t first = text_peek(typed);
    if (typed.length == 1 && first >= 'A' && first <= 'G')
        return error_input(error,
                           _("note %d is '%c': in capitals there is no telling which C is high; "
                             "write c d e f g a b C"),
                           tune->count + 1, typed.at[0]);
    return error_input(error, _("note %d is '%s'; the notes are 1 to 8, or c d e f g a b C"),
                       tune->count + 1, text_excerpt(typed).string);
}

/* A word is one note, or a run of them such as 1234 or c-d-e. */
static bool add_word(Span word, bool alone, Tune *tune, Error *error)
{
    uint64_t number;
    if (!alone && word.length == 2 && span_to_number(word, &number))
        return refuse(word, tune, error); /* more likely a number out of range than a run */
    if (word.length == 2 && word.at[1] == '#')
        return refuse(word, tune, error); /* a sharp */
    const Tune before = *tune;
    for (Span rest = word; rest.length > 0;) {
        Span typed = text_first(rest);
        uint32_t character = text_take_plain(&rest);
        bool joins = character == '-' && (typed.at > word.at || rest.length == 0);
        if (joins || (character == '.' && rest.length == 0))
            continue;
        if (!note_named(character))
            return word.length > 4 || text_is_letter(character) ? refuse(typed, tune, error)
                                                                : refuse(word, &before, error);
        if (!scale_add(tune, note_named(character), error))
            return false;
    }
    return true;
}

/* A title has letters that are no notes, and does not begin as a tune does. */
bool scale_is_title(Span line)
{
    Span rest = line;
    Error no_note;
    if (add_word(text_take_field(&rest, is_separator), true, &(Tune){0}, &no_note))
        return false;
    int words = 0;
    int notes = 0;
    while (line.length > 0) {
        uint32_t character = text_take_plain(&line);
        notes += note_named(character) != 0;
        words += text_is_letter(character) && !note_named(character);
    }
    return words > 1 && 2 * words >= notes;
}

static bool parse_signs(Span text, Tune *tune, Error *error)
{
    text_skip(&text, is_separator);
    for (Span below = text; below.length > 0; text = below) {
        Span line = span_take_line(&below);
        text_skip(&below, is_separator);
        if (below.length == 0 || !scale_is_title(line))
            break;
    }
    for (bool first = true; text.length > 0; first = false) {
        Span word = text_take_field(&text, is_separator);
        if (text_peek(word) == '#' && (tune->count == 0 || tune->count == SCALE_NOTES)) {
            span_take_line(&text); /* a comment, where it cannot be taken for a sharp */
            continue;
        }
        text_skip(&text, is_separator);
        if (!add_word(word, first && text.length == 0, tune, error))
            return false;
    }
    return true;
}

static bool is_punctuation(uint32_t character)
{
    return !text_is_letter(character) && !text_is_digit(character);
}

/* The text up to its last word, which is put in `word`, and without the signs between. */
static Span before_last_word(Span text, Span *word)
{
    Span before = {text.at, 0};
    *word = before;
    for (Span rest = text, next; (next = text_take_field(&rest, is_punctuation)).length > 0;) {
        before.length = span_before(text, *word).length + word->length;
        *word = next;
    }
    return before;
}

/* A sample's answer is a verdict, after an arrow, or below it and perhaps below a heading. */
static Span without_answer(Span text)
{
    Span word;
    Span kept = before_last_word(text, &word);
    if (!span_is_like(word, "ascending") && !span_is_like(word, "descending") &&
        !span_is_like(word, "mixed"))
        return text;
    Span heading = span_last_lines(kept, 1);
    return scale_is_title(heading) && !solfege_is_in(heading) ? span_before(kept, heading) : kept;
}

/* Tries digits and letters first, since a line of syllables (do re mi) may be only a title. */
static bool parse_notes(Span text, Tune *tune, Error *error)
{
    Tune before = *tune;
    if (parse_signs(text, tune, error))
        return true;
    *tune = before;
    return solfege_is_in(text) && solfege_parse(text, tune, error);
}

bool scale_parse_notes(Span text, Tune *tune, Error *error)
{
    Span notes = without_answer(text);
    return parse_notes(notes.length > 0 ? notes : text, tune, error);
}

bool scale_parse(Span text, Tune *tune, Error *error)
{
    *tune = (Tune){0};
    if (!scale_parse_notes(text, tune, error))
        return false;
    return tune->count == SCALE_NOTES ||
           error_input(error,
                       BY_COUNT(tune->count, "the tune has %d note and needs %d",
                                "the tune has %d notes and needs %d"),
                       tune->count, SCALE_NOTES);
}
