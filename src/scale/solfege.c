#include "scale/solfege.h"

#include "util/text.h"

enum { DO = 1, SI = 7, HIGH_DO = 8 };

static const struct {
    const char *name;
    int note;
} SYLLABLES[] = {{"do", 1}, {"도", 1}, {"re", 2}, {"ré", 2},  {"레", 2}, {"mi", 3},
                 {"미", 3}, {"fa", 4}, {"파", 4}, {"sol", 5}, {"so", 5}, {"솔", 5},
                 {"la", 6}, {"라", 6}, {"si", 7}, {"ti", 7},  {"시", 7}};

static bool is_between(uint32_t character)
{
    return text_is_separator(character) ||
           (character < 0x80 && span_has(span_of("-.[](){}|"), (char)character));
}

/* The note of a syllable, or 0. Numbers fail early: a pasted fireball input brings very many. */
static int note_of(Span word)
{
    if (!text_is_letter(text_peek(word)))
        return 0;
    for (size_t i = 0; i < COUNT_OF(SYLLABLES); i++) {
        if (span_is_like(word, SYLLABLES[i].name))
            return SYLLABLES[i].note;
    }
    return 0;
}

/* A Hangul syllable is one character, and needs no separator after it. */
static Span take_syllable(Span *text)
{
    text_skip(text, is_between);
    if (text->length == 0 || !note_of(text_first(*text)))
        return text_take_field(text, is_between);
    Span first = text_first(*text);
    text_take(text);
    return first;
}

bool solfege_is_in(Span text)
{
    for (Span word; (word = take_syllable(&text)).length > 0;) {
        if (note_of(word) && !span_is_like(word, "fa"))
            return true;
    }
    return false;
}

static Span without_title(Span text)
{
    for (Span below = text; text_trim(below).length > 0;) {
        text = below;
        Span line = span_take_line(&below);
        if (note_of(take_syllable(&line)))
            break;
    }
    return text;
}

bool solfege_parse(Span text, Tune *tune, Error *error)
{
    text = without_title(text);
    for (Span word; (word = take_syllable(&text)).length > 0;) {
        Span rest = text;
        int note = note_of(word);
        if (!note)
            return error_input(error,
                               _("note %d is '%s'; the syllables are do re mi fa sol la si do"),
                               tune->count + 1, text_excerpt(word).string);
        bool starts_down = tune->count == 0 && note_of(take_syllable(&rest)) == SI;
        if (!scale_add(tune, note == DO && (starts_down || scale_find(tune, DO)) ? HIGH_DO : note,
                       error))
            return false;
    }
    return true;
}
