#include "screen/paint.h"

#include <curses.h>
#include <stdarg.h>
#include <wchar.h>

#include "util/text.h"

/* The 256-colour shades are mid-tones, to be legible on dark and light backgrounds alike. */
static const struct {
    short of_8, of_256;
    attr_t attributes;
} STYLES[STYLE_COUNT] = {
    [STYLE_PLAIN] = {-1, -1, A_NORMAL},         [STYLE_FAINT] = {-1, 244, A_NORMAL},
    [STYLE_STRONG] = {-1, -1, A_BOLD},          [STYLE_ACCENT] = {-1, 31, A_BOLD},
    [STYLE_GOOD] = {COLOR_GREEN, 34, A_BOLD},   [STYLE_BAD] = {COLOR_RED, 203, A_BOLD},
    [STYLE_SHMOBLE] = {COLOR_BLUE, 33, A_BOLD}, [STYLE_STOT] = {COLOR_YELLOW, 178, A_BOLD},
    [STYLE_GOLD] = {-1, 172, A_BOLD},           [STYLE_MEETING] = {COLOR_MAGENTA, 135, A_BOLD},
    [STYLE_EMBER] = {COLOR_RED, 166, A_NORMAL},
};

static struct {
    Signs signs;
    bool color;
    bool has_pairs;
    bool quiet;
    bool has_wide; /* a character of two columns has been painted */
} look;

void paint_set_signs(Signs signs)
{
    if (signs != look.signs) /* the old signs may have been wider than curses believes */
        clearok(curscr, TRUE);
    look.signs = signs;
}

void paint_use_color(bool wanted)
{
    /* Without default colours the background would be forced, and no colour is better than that. */
    if (wanted && !look.has_pairs && has_colors() && start_color() == OK &&
        use_default_colors() == OK) {
        for (int style = 1; style < STYLE_COUNT; style++)
            init_pair((short)style,
                      (short)(COLORS == 256 ? STYLES[style].of_256 : STYLES[style].of_8), -1);
        look.has_pairs = true;
    }
    look.color = wanted && look.has_pairs;
}

int paint_colors(void)
{
    return !look.color ? 0 : COLORS == 256 ? 256 : 8;
}

bool paint_has_halves(void)
{
    return look.signs == SIGNS_ALL && paint_colors() == 256;
}

void paint_quietly(bool quiet)
{
    look.quiet = quiet;
}

bool paint_is_quiet(void)
{
    return look.quiet;
}

const char *paint_either(const char *fancy, const char *ascii)
{
    return look.signs == SIGNS_ALL ? fancy : ascii;
}

Style style_of_tone(Tone tone)
{
    return tone == TONE_GOOD ? STYLE_GOOD : tone == TONE_BAD ? STYLE_BAD : STYLE_PLAIN;
}

Style style_inverse(Style style)
{
    return style | STYLE_INVERSE;
}

static short pair_of(Style base)
{
    return (short)(look.color && STYLES[base].of_256 >= 0 ? base : 0);
}

static void set_style(Style style)
{
    if (look.quiet)
        style = STYLE_FAINT | (style & STYLE_INVERSE);
    Style base = style & (STYLE_INVERSE - 1);
    attr_t attributes = STYLES[base].attributes | (style & STYLE_INVERSE ? A_REVERSE : A_NORMAL);
    if (base == STYLE_FAINT && !(look.color && COLORS == 256))
        attributes |= A_DIM;
    attr_set(attributes, pair_of(base), NULL);
}

/* Takes a character off `text` and returns what to show for it: something harmless, or 0. */
static wchar_t take_shown(Span *text)
{
    static const wchar_t STAND_INS[][2] = {{L'×', 'x'}, {L'↵', '$'}};
    uint32_t character = text_take(text);
    if (character == '\t')
        return ' ';
    wchar_t shown = character == '\n' ? L'↵' : (wchar_t)character;
    if (character != '\n' && text_is_control(character))
        return '?';
    for (size_t i = 0; look.signs != SIGNS_ALL && i < COUNT_OF(STAND_INS); i++) {
        if (STAND_INS[i][0] == shown)
            return STAND_INS[i][1];
    }
    return shown < 0x80 || (look.signs >= SIGNS_TEXT && wcwidth(shown) >= 0) ? shown : L'?';
}

static int columns_of(wchar_t shown)
{
    return shown < 0x80 ? 1 : wcwidth(shown);
}

/* A character goes to curses together with those of no width after it, or it would drop them. */
static int put_character(Rect area, int y, int x, Span *text)
{
    wchar_t shown[CCHARW_MAX + 1] = {take_shown(text)};
    int width = columns_of(shown[0]);
    size_t count = 1;
    for (Span rest = *text; rest.length > 0 && !text_is_key_mark(rest); *text = rest) {
        wchar_t next = take_shown(&rest);
        if (columns_of(next) > 0)
            break;
        if (count < CCHARW_MAX)
            shown[count++] = next;
    }
    if (width == 0 || y < 0 || y >= area.height || x < 0 || x + width > area.width ||
        move(area.y + y, area.x + x) != OK)
        return width;
    look.has_wide |= width > 1;
    /* A line blanks the other half of a wide character that it cuts, and add_wch does not. */
    if (look.has_wide)
        hline(' ', width);
    cchar_t whole;
    setcchar(&whole, shown, A_NORMAL, 0, NULL);
    add_wch(&whole);
    return width;
}

int paint_span(Rect area, int y, int x, Style style, Span text)
{
    set_style(style);
    while (text.length > 0) {
        if (text_is_key_mark(text)) {
            set_style(span_is(text_first(text), TEXT_KEY_BEGINS) ? STYLE_ACCENT : style);
            text_take(&text);
        } else {
            x += put_character(area, y, x, &text);
        }
    }
    return x;
}

int paint(Rect area, int y, int x, Style style, const char *format, ...)
{
    char text[ERROR_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format(text, sizeof text, format, arguments);
    va_end(arguments);
    return paint_span(area, y, x, style, span_of(text));
}

void paint_right(Rect area, int y, Style style, const char *text)
{
    paint_span(area, y, area.width - text_width(span_of(text)), style, span_of(text));
}

void paint_centred(Rect area, int y, Style style, const char *text)
{
    int x = max_int((area.width - text_width(span_of(text))) / 2, 0);
    paint_span(area, y, x, style, span_of(text));
}

void paint_centred_pair(Rect area, int y, Style style, const char *text, Style second_style,
                        const char *second)
{
    int width = text_width(span_of(text)) + 1 + text_width(span_of(second));
    int x = paint(area, y, max_int((area.width - width) / 2, 0), style, "%s ", text);
    paint_span(area, y, x, second_style, span_of(second));
}

int paint_wrapped(Rect area, int y, Style style, const char *text)
{
    for (Span rest = span_of(text); rest.length > 0; y++)
        paint_span(area, y, 0, style, text_take_row(&rest, area.width));
    return y;
}

void paint_clear(Rect area)
{
    set_style(STYLE_PLAIN);
    for (int y = 0; y < area.height; y++)
        mvhline(area.y + y, area.x, ' ', area.width);
}

void paint_border(Rect area, const char *title, bool in_focus)
{
    enum { ACROSS, UPRIGHT, CORNERS, SIGN_COUNT = CORNERS + 4 };
    static const wchar_t *const SIGNS[2][2] = {{L"-|++++", L"=#####"}, {L"─│┌┐└┘", L"═║╔╗╚╝"}};
    Style style = in_focus ? STYLE_ACCENT : STYLE_FAINT;
    cchar_t signs[SIGN_COUNT];
    for (int i = 0; i < SIGN_COUNT; i++)
        setcchar(&signs[i], (wchar_t[]){SIGNS[look.signs >= SIGNS_LINES][in_focus][i], 0},
                 in_focus || (look.color && COLORS == 256) ? A_NORMAL : A_DIM, pair_of(style),
                 NULL);
    set_style(STYLE_PLAIN);
    for (int i = 0; i < 2; i++) {
        mvhline_set(area.y + i * (area.height - 1), area.x, &signs[ACROSS], area.width);
        mvvline_set(area.y, area.x + i * (area.width - 1), &signs[UPRIGHT], area.height);
    }
    for (int i = 0; i < 4; i++)
        mvhline_set(area.y + i / 2 * (area.height - 1), area.x + i % 2 * (area.width - 1),
                    &signs[CORNERS + i], 1);
    paint(rect_top_border(area), 0, 0, in_focus ? style_inverse(style) : STYLE_PLAIN, " %s ",
          title);
}
