/* The scale: the tune's shape, its notes and the verdict. */
#include <ctype.h>

#include "scale/parse.h"
#include "screen/banner.h"
#include "views/scale/notes.h"
#include "views/scale/words.h"
#include "words/help.h"
#include "words/keys.h"

/* The staff has a row for each space, and its lines run along the bottom of those rows. */
enum { STAFF_LINES = 5, STAFF_ROWS = 7, CONTOUR_ROWS = SCALE_NOTES / 2 };

static int column_of(Rect area, int index)
{
    int pitch = clamp_int((area.width - 4) / SCALE_NOTES, 2, 6);
    return (area.width - pitch * (SCALE_NOTES - 1)) / 2 + pitch * index;
}

/* The note, counted from 1, that made a whole tune mixed; or 0. */
static int culprit(const Tune *tune)
{
    return scale_verdict(tune) ? scale_first_turn(tune) : 0;
}

static Style note_style(const Tune *tune, int index)
{
    return index + 1 == culprit(tune) ? STYLE_BAD : STYLE_ACCENT;
}

/* A note in a space fills its row, and one on a line is half in the row above and half below. */
static void draw_staff(const Tune *tune, Rect area)
{
    enum { MARGIN = 3 };
    const char *line = paint_either("▁", "_");
    for (int y = 0; y < STAFF_LINES; y++) {
        for (int x = column_of(area, 0) - MARGIN; x <= column_of(area, SCALE_NOTES - 1) + MARGIN;
             x++)
            paint(area, y, x, STYLE_FAINT, "%s", line);
    }
    for (int i = 0; i < tune->count; i++) {
        int note = tune->notes[i];
        int y = STAFF_ROWS - 1 - (note + 1) / 2;
        int x = column_of(area, i) - 1;
        if (note == 1)
            paint(area, y, x - 1, STYLE_FAINT, "%s   %s", line, line);
        paint(area, y, x, note_style(tune, i), "%s",
              note % 2 ? paint_either("▗▄▖", ".-.") : paint_either("▐█▌", "(_)"));
        if (note % 2)
            paint(area, y + 1, x, note_style(tune, i), "%s", paint_either("▝▀▘", "'-'"));
    }
}

/* Draws the tune's shape as a line, with two pitches to a row: the lower in the row's bottom half.
 */
static void draw_contour(const Tune *tune, Rect area)
{
    int pitch = column_of(area, 1) - column_of(area, 0);
    for (int x = 0; tune->count > 0 && x <= (tune->count - 1) * pitch; x++) {
        int before = tune->notes[x / pitch];
        int next = (x + pitch - 1) / pitch;
        int height = (2 * (before * pitch + (tune->notes[next] - before) * (x % pitch)) + pitch) /
                         (2 * pitch) -
                     1;
        paint(area, CONTOUR_ROWS - 1 - height / 2, column_of(area, 0) + x,
              x % pitch ? STYLE_FAINT : note_style(tune, next), "%s",
              height % 2 ? paint_either("▀", "-") : paint_either("▄", "_"));
    }
}

/* Each name but the first comes after a mark for the step up or down to it. */
static void draw_names(const Tune *tune, Rect area, int y)
{
    for (int i = 0; i < SCALE_NOTES; i++) {
        Style style = i + 1 == culprit(tune) ? style_inverse(STYLE_BAD) : STYLE_STRONG;
        paint(area, y, column_of(area, i), i < tune->count ? style : STYLE_FAINT, "%s",
              i < tune->count ? words_note(tune->notes[i]) : ".");
    }
}

/* A verdict is in the largest letters that fit, or else on a bar across the panel. */
static void draw_verdict(const Tune *tune, Rect rows)
{
    Phrase words = words_verdict(tune);
    if (!scale_verdict(tune)) {
        bool fits = text_width(span_of(words.string)) <= rows.width;
        /* TRANSLATORS: the second number is always 8; at most 18 columns. */
        Phrase count = phrase_of(_("%d of %d notes"), tune->count, SCALE_NOTES);
        paint_centred(rows, rows.height / 2, STYLE_PLAIN, fits ? words.string : count.string);
        return;
    }
    Style style = culprit(tune) ? STYLE_GOLD : STYLE_GOOD;
    Phrase capitals = words;
    for (char *letter = capitals.string; *letter; letter++)
        *letter = (char)(*letter >= 'a' && *letter <= 'z' ? toupper(*letter) : *letter);
    Dot dot = banner_fit(capitals.string, rect_rows(rows, 1, rows.height));
    if (banner_height(dot) > 1)
        banner_draw(capitals.string, rect_rows(rows, 1, rows.height), dot,
                    culprit(tune) ? INK_WALL_PERFECT : INK_WALL_WON, style);
    Phrase why = culprit(tune) ? phrase_of("%s: %s", words.string, words_turn(tune).string) : words;
    paint_centred(rows, 0, style,
                  text_width(span_of(why.string)) <= rows.width ? why.string : words.string);
}

static bool draw(const Game *game, Rect area, int64_t elapsed_ms UNUSED)
{
    enum { VERDICT_ROWS = 6, LARGEST_VERDICT = 12 };
    const Tune *tune = tune_of(game);
    Rect inside = rect_inside(area);
    paint_border(area, _("Scale"), game->display.focus == PANEL_SCALE);
    if (paint_is_quiet())
        /* TRANSLATORS: what the panel is; at most 14 columns. */
        paint_right(rect_bottom_border(area), 0, STYLE_PLAIN,
                    phrase_of(" %s ", _("a tune checker")).string);
    if (paint_is_quiet() &&
        tune->count == 0) { /* an example, in place of a count that looks like a goal */
        draw_contour(&(Tune){.notes = {1, 2, 3, 4, 5, 6, 7, 8}, .count = SCALE_NOTES},
                     rect_rows(inside, (inside.height - CONTOUR_ROWS) / 2, CONTOUR_ROWS));
        return false;
    }
    /* Where there is not room for all, the staff goes first, and then the large letters. */
    int contour = inside.height >= CONTOUR_ROWS + 2 ? CONTOUR_ROWS : 0;
    int staff = inside.height >= STAFF_ROWS + 1 + contour + VERDICT_ROWS ? STAFF_ROWS : 0;
    int verdict = clamp_int(inside.height - staff - 1 - contour, 1, LARGEST_VERDICT);
    int y = max_int(inside.height - staff - 1 - contour - verdict, 0) / 2;
    draw_staff(tune, rect_rows(inside, y, staff));
    draw_names(tune, inside, y + (staff ? staff : contour));
    draw_contour(tune, rect_rows(inside, y + (staff ? staff + 1 : 0), contour));
    int gap = verdict > VERDICT_ROWS;
    draw_verdict(tune, rect_rows(inside, y + staff + 1 + contour + gap, verdict - gap));
    return false;
}

static Phrase advice(const Game *game)
{
    return words_name_keys(game, CONTEXT_SCALE,
                           scale_verdict(tune_of(game))
                               ? _("The tune is whole. Take a note back, or restart for another.")
                               : _("Play each of the eight notes once: {note 1...}."));
}

static void describe(const Game *game, Buffer *text)
{
    buffer_format(text, "%s\n", words_tune(tune_of(game)).string);
}

static void explain(const Game *game UNUSED, Buffer *text)
{
    buffer_format(text, "%s\n", _("The scale"));
    help_add_paragraph(_("Play each of the eight notes once, to learn whether they make a scale."),
                       text);
}

static bool restore(Game *game, Records *records, Error *error UNUSED)
{
    if (!scale_parse_notes(records_value(records, "panels", "tune"), tune_of(game), &(Error){0}))
        *tune_of(game) = (Tune){0};
    return true;
}

static void note(Game *game, Records *records)
{
    const Tune *tune = tune_of(game);
    Phrase names = {{0}};
    for (int i = 0; i < tune->count; i++)
        phrase_add(&names, i > 0 ? " %c" : "%c", scale_note_name(tune->notes[i]));
    records_note(records, "panels", "tune", names.string);
}

/* clang-format off */
static const KeyItem KEY_LINE[] = {
    {"note 1", .label = N_("add a note")},
    {"note back", .label = N_("take back")},
    {0},
};

const View SCALE_VIEW = {
    PANEL_SCALE, .is_permanent = true, .state_size = sizeof(Tunes), .saving = {restore, note, NULL},
    CONTEXT_SCALE, NC_("set of keys", "scale"), .commands = {NOTE_COMMANDS}, KEY_LINE, draw,
    .advice = advice, .describe = describe, .explain = explain, .undo = scale_undo,
    .redo = scale_redo, .restart = scale_restart,
};
/* clang-format on */
