#include "screen/prompt_line.h"

#include <curses.h>

#include "util/text.h"

void prompt_line_draw(const PromptLine *line, Rect area)
{
    int x = paint_span(area, 0, 0, STYLE_ACCENT, span_of(line->label));
    Rect field = {area.y, area.x + x, 1, max_int(area.width - x, 1)};
    /* However long the line, only the part near the cursor is measured. */
    size_t reach = (size_t)field.width * 2 * TEXT_MAX_BYTES;
    size_t from = line->cursor > reach ? line->cursor - reach : 0;
    while (from > 0 && ((uint8_t)line->text.at[from] & 0xc0) == 0x80)
        from--; /* to the start of its character */
    size_t to = line->text.length - line->cursor > reach ? line->cursor + reach : line->text.length;
    int cursor = text_width((Span){line->text.at + from, line->cursor - from});
    int hidden = max_int(cursor - field.width + 2, 0);
    paint_span(field, 0, -hidden, STYLE_PLAIN, (Span){line->text.at + from, to - from});
    move(field.y, field.x + cursor - hidden);
}
