#include "views/fireballs/inspector.h"

#include "util/text.h"
#include "views/fireballs/square_words.h"
#include "views/fireballs/step_words.h"
#include "words/keys.h"

/* The longest start of `line` that fits and ends a clause; empty if there is none. */
static Span clauses_within(Span line, int width)
{
    Span fitting = {line.at, 0};
    for (size_t i = 0; i + 1 < line.length; i++) {
        if (line.at[i + 1] != ' ')
            continue;
        if (text_width((Span){line.at, i}) >= width)
            break;
        if (strchr(":;,", line.at[i]) && !text_is_digit((uint8_t)line.at[i + 2]))
            fitting.length = i + 1;
        else if (line.at[i] == ':')
            return (Span){line.at, i + 1};
    }
    return fitting;
}

/*
 * Paints lines from row `y` on, frees them, and returns the row after. A long line is broken
 * between its clauses where it can be, and its later rows are indented.
 */
static int draw_lines(Rect area, int y, Style style, Buffer *lines)
{
    for (Span rest = buffer_span(lines); rest.length > 0;) {
        Span line = span_take_line(&rest);
        for (int x = 0; line.length > 0; x = 1) {
            Span row =
                text_width(line) <= area.width - x ? line : clauses_within(line, area.width - x);
            if (2 * text_width(row) < area.width - x && row.length < line.length)
                row = text_take_row(&line, area.width - x);
            else
                line = text_trim(span_after(line, row.length));
            paint_span(area, y++, x, style, row);
        }
    }
    buffer_free(lines);
    return y;
}

static int draw_findings(const Game *game, Rect area, int y)
{
    enum { MOST_LISTED = 1000 };
    Buffer followed = {0};
    Buffer merge = {0};
    Buffer list = {0};
    if (fireballs_aimed(game)) {
        words_aimed(game, &list);
        return draw_lines(area, y, STYLE_STRONG, &list);
    }
    words_following(game, &followed);
    words_square_merge(game, &merge);
    words_square_crowd(game, MOST_LISTED, &list);
    y = draw_lines(area, y, STYLE_GOOD, &followed);
    Buffer sum = {0};
    Span rest = buffer_span(&merge);
    buffer_add(&sum, span_take_line(&rest));
    buffer_drop(&merge, merge.length - rest.length);
    y = draw_lines(area, draw_lines(area, y, STYLE_STRONG, &sum), STYLE_PLAIN, &merge);
    return draw_lines(area, y, STYLE_PLAIN, &list);
}

int inspector_hidden_rows(const Game *game, Rect area)
{
    return area.height < 2
               ? 0
               : max_int(draw_findings(game, rect_rows(area, 0, 0), 1) - area.height, 0);
}

static Buffer legend_of(const GridView *view)
{
    Buffer legend = {0};
    if (view->detail == DETAIL_HEAT) {
        if (paint_has_halves())
            buffer_format(&legend, "%s\n%s\n", _("Red to orange is mass."),
                          _("Purple: some have met."));
        else
            buffer_format(&legend, "%s\n%s\n", _("A dot is a fireball."),
                          _("* is where some have met."));
        return legend;
    }
    if (view->detail < DETAIL_BALL)
        buffer_format(&legend, "%s\n", _("+ and × are four pieces."));
    else
        buffer_format(&legend, "%s\n%s\n%s\n",
                      view->has_masses ? _("The number is its mass.") : _("Its size is its mass."),
                      _("The tail is its speed."), _("Dots show where it lands."));
    buffer_format(&legend, "%s\n",
                  paint_colors() == 256 ? _("Purple: some will meet.")
                                        : _("! is where some will meet."));
    return legend;
}

/* The legend is at the foot, if all of it fits below row `y`. */
static void draw_legend(const GridView *view, Rect area, int y)
{
    Buffer legend = legend_of(view);
    int rows = draw_lines(rect_rows(area, 0, 0), 0, STYLE_FAINT, &legend);
    if (y + 1 + rows > area.height)
        return;
    legend = legend_of(view);
    draw_lines(area, area.height - rows, STYLE_FAINT, &legend);
}

void inspector_draw(const Game *game, const GridView *view, Rect area)
{
    int hidden = inspector_hidden_rows(game, area);
    int scroll = min_int(fireballs_of(game)->scroll, hidden);
    paint(area, 0, 0, STYLE_ACCENT, "%s", words_square_heading(game).string);
    draw_legend(view, area, 1 + draw_findings(game, rect_rows(area, 1, area.height), -scroll));
    if (hidden == 0)
        return;
    int count = scroll < hidden ? hidden - scroll : hidden;
    Phrase key =
        words_key(game, CONTEXT_FIREBALLS, scroll < hidden ? "inspector down" : "inspector up");
    /* TRANSLATORS: rows of text that are out of sight. */
    Phrase more = phrase_of(BY_COUNT(count, "%d more", "%d more"), count);
    Rect border = {area.y + area.height, area.x, 1, area.width}; /* the panel's, below the words */
    paint_right(border, 0, STYLE_PLAIN, phrase_of(" %s %s ", key.string, more.string).string);
}
