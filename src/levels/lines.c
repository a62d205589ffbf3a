#include "levels/lines.h"

#include <string.h>

#include "box/cells.h"
#include "util/common.h"
#include "util/text.h"

/* How many characters of a text are of each kind. Separators are of none. */
typedef struct {
    int marks;  /* the signs that are no letters: . @ * # */
    int pieces; /* o x 8 = */
    int slashes;
    int others;
    bool has_word; /* a run of letters, of which two or more are no signs */
} Tally;

static Tally tally_of(Span text)
{
    Tally tally = {0};
    for (int strange = 0; text.length > 0;) {
        uint32_t character = text_take_plain(&text);
        char sign = text_small_ascii(character);
        bool is_piece = sign == 'o' || sign == 'x' || sign == '8' || sign == '=';
        if (sign == '.' || sign == '@' || sign == '*' || sign == '#' || character == TEXT_ELLIPSIS)
            tally.marks++;
        else if (is_piece || sign == '/')
            ++*(is_piece ? &tally.pieces : &tally.slashes);
        else
            tally.others += !text_is_separator(character);
        strange = text_is_letter(character) ? strange + !is_piece : 0;
        tally.has_word |= strange >= 2;
    }
    return tally;
}

static int signs_in(Tally tally)
{
    return tally.marks + tally.pieces;
}

/* A row has seven signs at most, so any more are a state. */
static bool is_whole_puzzle(Tally tally)
{
    return (tally.slashes > 0 || signs_in(tally) > 2 * BOX_GRID) && tally.marks >= 2 &&
           signs_in(tally) > 2 * tally.others;
}

static bool has_a_puzzle_among_its_words(Span line)
{
    while (line.length > 0) {
        Tally word = tally_of(text_take_word(&line));
        if (is_whole_puzzle(word) && word.pieces > 0)
            return true;
    }
    return false;
}

static bool take_field(Span line, Line *found)
{
    static const char *const NAMES[FIELD_COUNT] = {"",       "level",   "lesson", "idea",  "title",
                                                   "author", "chapter", "theme",  "number"};
    Span rest = line;
    while (text_is_letter(text_peek(rest)) ||
           (rest.at > line.at && rest.length > 0 && strchr("-_", rest.at[0])))
        text_take(&rest);
    Span name = span_before(line, rest);
    text_skip(&rest, text_is_blank);
    if (name.length == 0 || text_peek(rest) != ':' || tally_of(name).others == 0)
        return false;
    text_take(&rest);
    *found = (Line){LINE_FIELD, FIELD_UNKNOWN, text_trim(rest)};
    for (Field field = FIELD_LEVEL; field < FIELD_COUNT; field++)
        found->field = span_is_like(name, NAMES[field]) ? field : found->field;
    return true;
}

/* Is this, slip and all, as wide as the row below it? */
static bool matches_row_below(Span line, Tally tally, Span below)
{
    Span next = text_trim(span_take_line(&below));
    Tally row = tally_of(next);
    return signs_in(tally) >= tally.others && signs_in(row) > 0 && row.others + row.slashes == 0 &&
           text_width(next) == text_width(line) && (tally.marks > 0 || !tally.has_word);
}

static int count_of(char sign, Span text)
{
    int count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += text.at[i] == sign;
    return count;
}

/*
 * A line of the long pieces' signs may be an underline, or a number such as 8, #8 or 88. It begins
 * a picture only if it and the rows below have one whole piece between them.
 */
static bool only_looks_like_a_row(Span line, Span below)
{
    span_take_prefix(&line, "#");
    line.length -= line.length > 0 && line.at[line.length - 1] == '.';
    char sign = text_small_ascii(text_peek(line));
    int count = count_of(sign, line);
    if ((sign != '8' && sign != '=') || (size_t)count != line.length)
        return false;
    for (Span row; (row = text_trim(span_take_line(&below))).length > 0 &&
                   !tally_of(row).has_word && count <= 2;) {
        if (span_has(row, '/'))
            return true;
        count += count_of(sign, row);
    }
    return count != 2;
}

Line line_take(Span *text, bool is_in_picture)
{
    Span whole = span_take_line(text);
    Span line = text_trim(whole);
    Line found = {LINE_EMPTY, FIELD_UNKNOWN, line};
    if (span_starts_with(line, "```") || span_starts_with(line, "~~~") || take_field(line, &found))
        return found;
    span_take_prefix(&line, "shmoble '"); /* the line that the editor gives to share */
    Tally tally = tally_of(line);
    if (signs_in(tally) + tally.slashes + tally.others == 0)
        return found;
    if (is_in_picture)
        return (Line){LINE_ROW, FIELD_UNKNOWN, whole};
    if (only_looks_like_a_row(line, *text))
        return span_has(line, '=') ? found : (Line){LINE_WORDS, FIELD_UNKNOWN, line};
    if (is_whole_puzzle(tally) && (tally.pieces > 0 || tally.slashes > 0))
        return (Line){LINE_PUZZLE, FIELD_UNKNOWN, line};
    if (has_a_puzzle_among_its_words(line))
        return (Line){LINE_PUZZLE, FIELD_UNKNOWN, line};
    bool is_row = signs_in(tally) > 2 * BOX_GRID ? false
                  : tally.others == 0
                      ? signs_in(tally) > 0
                      : (!tally.has_word && tally.marks > 0 && signs_in(tally) > tally.others) ||
                            matches_row_below(line, tally, *text);
    return (Line){is_row ? LINE_ROW : LINE_WORDS, FIELD_UNKNOWN, is_row ? whole : line};
}
