#include "keys/layouts.h"

#include <string.h>

#include "util/text.h"

/* clang-format off */
static const char RUSSIAN[] = "ёйцукенгшщзхъфывапролджэячсмитьбю" "ЁЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ№";
static const char BENEATH[] = "`qwertyuiop[]asdfghjkl;'zxcvbnm,." "~QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>#";

/* The Korean two-set layout, in Unicode's order: a syllable's three parts, then lone consonants. */
static const char INITIALS[] = "r R s e E f a q Q t T d w W c z x v g";
static const char VOWELS[] = "k o i O j p u P h hk ho hl y n nj np nl b m ml l";
static const char FINALS[] = "r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g";
static const char CONSONANTS[] = "r R rt s sw sg e E f fr fa fq ft fx fv fg a q Q qt t T d w W c z x v g";
/* clang-format on */

enum { SYLLABLES = 0xac00, INITIAL_COUNT = 19, VOWEL_COUNT = 21, ENDINGS = 28 };

static const struct {
    uint32_t first;
    const char *keys;
} LETTERS[] = {
    {0x1100, INITIALS}, {0x1161, VOWELS}, {0x11a8, FINALS}, {0x3131, CONSONANTS}, {0x314f, VOWELS}};

/* Adds the word at `index` of a list, if the list is that long. */
static void add_word(Phrase *keys, const char *list, uint32_t index)
{
    Span rest = span_of(list);
    for (; index > 0 && rest.length > 0; index--)
        text_take_word(&rest);
    phrase_add(keys, "%s", phrase_of_span(text_take_word(&rest)).string);
}

Phrase layout_keys(uint32_t character)
{
    Phrase keys = {{0}};
    Span russian = span_of(RUSSIAN);
    for (const char *key = BENEATH; *key; key++) {
        if (text_take(&russian) == character)
            return phrase_of("%c", *key);
    }
    for (size_t i = 0; i < COUNT_OF(LETTERS); i++) {
        if (character >= LETTERS[i].first)
            add_word(&keys, LETTERS[i].keys, character - LETTERS[i].first);
    }
    uint32_t syllable = character - SYLLABLES;
    if (character >= SYLLABLES && syllable < INITIAL_COUNT * VOWEL_COUNT * ENDINGS) {
        add_word(&keys, INITIALS, syllable / ENDINGS / VOWEL_COUNT);
        add_word(&keys, VOWELS, syllable / ENDINGS % VOWEL_COUNT);
        if (syllable % ENDINGS > 0)
            add_word(&keys, FINALS, syllable % ENDINGS - 1);
    }
    return keys;
}

bool layout_lacks(Span key)
{
    /* TRANSLATORS: the capitals that your keyboard layout sends as small letters, or - for none. */
    const char *lacking = C_("capitals that cannot be typed", "-");
    return key.length == 1 && text_is_letter((uint8_t)key.at[0]) && strchr(lacking, key.at[0]);
}
