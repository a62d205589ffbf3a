#include "screen/offers.h"

#include "screen/paint.h"
#include "util/text.h"

/* The character that is painted in a row and a column, or NULL. */
static const char *character_at(Span text, int width, int row, int column)
{
    Span line = {0};
    for (; row >= 0; row--)
        line = text_take_row(&text, width);
    for (; line.length > 0; text_take(&line)) {
        column -= text_width(text_first(line));
        if (column < 0)
            return line.at;
    }
    return NULL;
}

/* Sentences end with a stop and a blank, and the items of a line of keys with two blanks. */
static bool ends_an_offer(Span text)
{
    return text.length > 1 && text.at[1] == ' ' && strchr(" .?!", text.at[0]);
}

/* Words stand for the keys before them in their sentence, or else for the keys after them. */
Phrase offer_at(const char *text, Rect area, int y, int x)
{
    const char *clicked = rect_has(area, y, x)
                              ? character_at(span_of(text), area.width, y - area.y, x - area.x)
                              : NULL;
    Span offer = span_of("");
    bool follows_a_key = false;
    for (Span rest = span_of(text); clicked && rest.length > 0; text_take(&rest)) {
        if (span_take_prefix(&rest, TEXT_KEY_BEGINS) && strstr(rest.at, TEXT_KEY_ENDS)) {
            Span key = {rest.at, (size_t)(strstr(rest.at, TEXT_KEY_ENDS) - rest.at)};
            rest = span_after(rest, key.length);
            if (offer.length == 0 || (key.at <= clicked && (!follows_a_key || clicked < rest.at)))
                offer = key;
            follows_a_key = true;
        } else if (rest.length == 0 || (ends_an_offer(rest) && rest.at >= clicked)) {
            break;
        } else {
            offer.length = ends_an_offer(rest) ? 0 : offer.length;
            follows_a_key &= rest.at[0] == ' ';
        }
    }
    return phrase_of_span(offer);
}

Phrase offer_before(Span row, int column)
{
    Span key = span_of("");
    for (; row.length > 0 && column >= 0; text_take(&row)) {
        const char *end = strstr(row.at, TEXT_KEY_ENDS);
        if (end && span_starts_with(row, TEXT_KEY_BEGINS))
            key = span_after((Span){row.at, (size_t)(end - row.at)}, strlen(TEXT_KEY_BEGINS));
        column -= text_width(text_first(row));
    }
    return phrase_of_span(key);
}
