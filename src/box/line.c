#include "box/line.h"

#include <string.h>

#include "box/signs.h"
#include "util/text.h"

/* A row has seven signs, and walls around them. Twice as many are a state of the original box. */
enum { MOST_IN_A_ROW = 2 * BOX_GRID };

/* How many characters of a text are of each kind. Separators are of none. */
typedef struct {
    int dots, creatures, long_pieces, stots, holes, solids;
    int signs; /* all of those */
    int slashes;
    int others, letters; /* what is no sign, and the letters among that */
} Tally;

bool line_is_sign(uint32_t character)
{
    char sign = text_small_ascii(character);
    return piece_signed(sign) || (sign && strchr(".*#", sign)) || character == TEXT_ELLIPSIS;
}

/* NULL for what is no sign. */
static int *counter_of(Tally *tally, char sign)
{
    const Piece *piece = piece_signed(sign);
    if (piece)
        return piece->role == ROLE_STOT ? &tally->stots
               : piece->length > 1      ? &tally->long_pieces
                                        : &tally->creatures;
    return sign == SIGN_EMPTY   ? &tally->dots
           : sign == SIGN_HOLE  ? &tally->holes
           : sign == SIGN_SOLID ? &tally->solids
                                : NULL;
}

static void add_to_tally(Tally *tally, Span text)
{
    while (text.length > 0) {
        uint32_t character = text_take_plain(&text);
        char sign = text_small_ascii(character == TEXT_ELLIPSIS ? SIGN_EMPTY : character);
        int count = character == TEXT_ELLIPSIS ? 3 : 1;
        int *kind = counter_of(tally, sign);
        if (kind) {
            *kind += count;
            tally->signs += count;
        } else if (sign == '/') {
            tally->slashes++;
        } else if (!text_is_separator(character)) {
            tally->others++;
            tally->letters += text_is_letter(character);
        }
    }
}

static Tally tally_of(Span text)
{
    Tally tally = {0};
    add_to_tally(&tally, text);
    return tally;
}

/* The signs that are neither letters nor digits, and so are seldom part of a word. */
static int marks_in(Tally tally)
{
    return tally.dots + tally.stots + tally.holes + tally.solids;
}

static bool is_puzzle(Tally tally)
{
    bool is_state = tally.signs > MOST_IN_A_ROW && tally.creatures + tally.stots > 0;
    bool has_rows = tally.slashes > 0 && tally.signs > tally.holes + tally.solids;
    return (is_state || has_rows) && marks_in(tally) > 0 && tally.signs > 2 * tally.others;
}

static bool is_move(uint32_t character)
{
    return move_signed(text_small_ascii(character)) != MOVE_COUNT || character == TEXT_LONG_DASH;
}

/* The text without the moves and the separators at its end. */
static Span before_moves(Span text)
{
    Span kept = {text.at, 0};
    for (Span rest = text; rest.length > 0;) {
        uint32_t character = text_take_plain(&rest);
        if (!is_move(character) && !text_is_separator(character))
            kept = span_before(text, rest);
    }
    return kept;
}

/* Is it written as words are? "Oh no..." and "Go" have signs in them, and are no rows. */
static bool is_wording(Span text, Tally tally)
{
    if (tally.letters == 0 || tally.signs > MOST_IN_A_ROW)
        return false;
    for (uint32_t before = 0; text.length > 0;) {
        uint32_t character = text_take_plain(&text);
        if (before >= 'A' && before <= 'Z' && character >= 'a' && character <= 'z')
            return true;
        before = character;
    }
    return tally.letters >= 2 && marks_in(tally) - tally.dots < 2;
}

/* A quick test, since most lines have no puzzle: too few signs for a state, and no hole or slash.
 */
static bool is_plainly_no_puzzle(Span text)
{
    Tally tally = tally_of(text);
    return tally.holes + tally.slashes == 0 && tally.signs <= MOST_IN_A_ROW;
}

/*
 * Looks for a puzzle in a line's text: a stretch of words that are mostly signs. After a tag or
 * other words, one row with a hole and a shmoble is a puzzle too.
 */
static bool find_puzzle(Span text, Line *line)
{

    Tally stretch = {0};
    Span from = text;
    Span rest = text;
    while (!(is_puzzle(stretch) && !stretch.slashes && stretch.signs >= ORIGINAL_CELL_COUNT)) {
        Span after = rest;
        text_skip(&after, text_is_separator);
        if (after.length == 0 || (is_puzzle(stretch) && is_move(text_peek(after))))
            break;
        Span whole_word = text_take_field(&after, text_is_separator);
        Span word = before_moves(whole_word);
        Tally own = tally_of(word);
        bool is_signs = own.signs + own.slashes > own.others && !is_wording(word, own);
        if (!is_signs && is_puzzle(stretch))
            break;
        if (!is_signs || (is_puzzle(own) && !stretch.slashes && (stretch.others || !own.slashes) &&
                          !is_puzzle(stretch))) {
            from = span_after(text, span_before(text, is_signs ? word : after).length);
            stretch = (Tally){0};
        }
        rest = after;
        if (is_signs)
            add_to_tally(&stretch, word);
        if (is_puzzle(stretch) && word.length < whole_word.length) {
            rest = span_after(text, span_before(text, word).length + word.length);
            break;
        }
    }
    bool has_words = line->tag.length > 0 || text_trim(span_before(text, from)).length > 0;
    if (has_words)
        text_skip(&from, text_is_separator);
    if (!is_puzzle(stretch) &&
        !(has_words && stretch.holes && stretch.creatures && !stretch.others))
        return false;
    line->signs = span_before(from, rest);
    line->rest = rest;
    return true;
}

static void find_tag(Line *line)
{
    Span text = line->whole;
    text_skip(&text, text_is_blank);
    Span rest = text;
    while (text_is_letter(text_peek(rest)) ||
           (rest.at > text.at && (text_peek(rest) == '-' || text_peek(rest) == '_')))
        text_take(&rest);
    Span tag = span_before(text, rest);
    text_skip(&rest, text_is_blank);
    if (text_peek(rest) != ':' || tally_of(tag).others == 0)
        return;
    text_take(&rest);
    line->tag = tag;
    line->value = text_trim(rest);
}

static bool is_as_wide_as_row(Span signs, Span other)
{
    Tally row = tally_of(other);
    return row.signs > 0 && row.others + row.slashes == 0 &&
           text_width(text_trim(other)) == text_width(text_trim(signs));
}

/* A row with a slip is told from words by being mostly signs, or as wide as the row next to it. */
static bool is_row(Span signs, Tally tally, Span neighbour)
{
    if (tally.signs == 0 || tally.others + tally.slashes == 0)
        return tally.signs > 0;
    if (tally.signs < tally.others || is_wording(signs, tally))
        return false;
    int contents = tally.dots + tally.creatures + tally.stots + tally.long_pieces * tally.holes;
    return (contents > 0 && tally.signs > (marks_in(tally) > 0 ? 1 : 2) * tally.others) ||
           is_as_wide_as_row(signs, span_take_line(&neighbour));
}

/* What else a row of pure signs may be: a rule, or a level's number such as 8, #8 or 88. */
static LineKind other_reading(Span signs, Tally tally)
{
    if (tally.others > 0 || tally.creatures + tally.stots > 0)
        return LINE_ROW;
    if (span_has(signs, SIGN_LONG_SHMOBLE))
        return tally.holes == 0 && tally.dots + tally.solids <= 1 ? LINE_PROSE : LINE_ROW;
    bool is_one_sign = max_int(tally.holes, tally.solids) == tally.signs && tally.signs > 2;
    bool is_wide = tally.signs > BOX_GRID && (tally.dots == 0 || tally.dots == tally.signs);
    return is_one_sign || is_wide || tally.long_pieces == tally.signs ? LINE_RULE : LINE_ROW;
}

static bool is_decoration(uint32_t character)
{
    return text_is_separator(character) || is_move(character) || character == '~' ||
           character == '_' || character == '=' || character == '*' || character == '#';
}

static bool is_rule(Span line)
{
    line = text_trim(line);
    bool is_fence = span_starts_with(line, "```") || span_starts_with(line, "~~~");
    text_skip(&line, is_decoration);
    return is_fence || line.length == 0;
}

Line line_take(Span *text, const Line *above)
{
    enum { SHORT_BYTES = 200 };
    Line line = {LINE_PUZZLE, LINE_ROW, .whole = span_take_line(text)};
    find_tag(&line);
    Span value = line.tag.length > 0 ? line.value : line.whole;
    if ((value.length > SHORT_BYTES || !is_plainly_no_puzzle(value)) && find_puzzle(value, &line))
        return line;
    line.signs = before_moves(line.whole);
    line.rest = span_after(line.whole, line.signs.length);
    text_skip(&line.rest, text_is_separator);
    line.kind = line.tag.length > 0 ? LINE_KEY
                : line.signs.length + line.rest.length == 0 && !span_has(line.whole, '`')
                    ? LINE_EMPTY
                    : LINE_PROSE;
    if (line.kind != LINE_PROSE)
        return line;
    Tally tally = tally_of(line.signs);
    if (is_row(line.signs, tally, above ? above->signs : *text)) {
        line.kind = LINE_ROW;
        line.or_else = other_reading(line.signs, tally);
    } else if (is_rule(line.whole)) {
        line.kind = LINE_RULE;
    }
    return line;
}
