/* The scale: the tune's shape, its notes and the verdict. */
#include "scale/parse.h"
#include "screen/paint.h"
#include "views/scale/notes.h"
#include "views/scale/words.h"
#include "words/help.h"
#include "words/keys.h"

/* The staff has a row for each pitch, from middle C on its ledger line to the top line. */
enum { STAFF_ROWS = 11, CONTOUR_ROWS = SCALE_NOTES / 2 };

static int column_of(Rect area, int index)
{
    int pitch = clamp_int((area.width - 4) / SCALE_NOTES, 2, 8);
    return (area.width - pitch * (SCALE_NOTES - 1)) / 2 + pitch * index;
}

/* The note, counted from 1, that made a whole tune mixed; or 0. */
static int culprit(const Tune *tune)
{
    return scale_verdict(tune) ? scale_first_break(tune) : 0;
}

static Style note_style(const Tune *tune, int index)
{
    return index + 1 == culprit(tune) ? STYLE_BAD : STYLE_ACCENT;
}

static void draw_staff(const Tune *tune, Rect area)
{
    const char *line = paint_either("─", "-");
    for (int y = 0; y < STAFF_ROWS - 1; y += 2) {
        for (int x = column_of(area, 0) - 3; x <= column_of(area, SCALE_NOTES - 1) + 3; x++)
            paint(area, y, x, STYLE_FAINT, "%s", line);
    }
    for (int i = 0; i < tune->count; i++) {
        int y = STAFF_ROWS - tune->notes[i];
        if (tune->notes[i] == 1)
            paint(area, y, column_of(area, i) - 1, STYLE_FAINT, "%s%s%s", line, line, line);
        paint(area, y, column_of(area, i), note_style(tune, i), "%s", paint_either("●", "O"));
    }
}

/* Draws the tune's shape with two pitches to a row: the lower one in the row's bottom half. */
static void draw_contour(const Tune *tune, Rect area)
{
    for (int i = 0; i < tune->count; i++) {
        int height = tune->notes[i] - 1;
        paint(area, CONTOUR_ROWS - 1 - height / 2, column_of(area, i), note_style(tune, i), "%s",
              height % 2 ? paint_either("▀", "-") : paint_either("▄", "_"));
    }
}

/* Each name but the first comes after a mark for the step up or down to it. */
static void draw_names(const Tune *tune, Rect area, int y)
{
    for (int i = 0; i < SCALE_NOTES; i++) {
        int x = column_of(area, i);
        if (i >= tune->count) {
            paint(area, y, x, STYLE_FAINT, ".");
            continue;
        }
        if (i > 0)
            paint(area, y, (column_of(area, i - 1) + x + 1) / 2, STYLE_FAINT, "%s",
                  tune->notes[i] > tune->notes[i - 1] ? paint_either("↑", "/")
                                                      : paint_either("↓", "\\"));
        paint(area, y, x, i + 1 == culprit(tune) ? style_inverse(STYLE_BAD) : STYLE_STRONG, "%c",
              scale_note_name(tune->notes[i]));
    }
}

static void draw_pointer(const Tune *tune, Rect area, int y)
{
    /* TRANSLATORS: it points at the note that made the tune mixed. */
    const char *words = _("broke the run");
    int x = column_of(area, culprit(tune) - 1);
    paint(area, y, x, STYLE_BAD, "^");
    paint(area, y, x > area.width / 2 ? x - 1 - text_width(span_of(words)) : x + 2, STYLE_BAD, "%s",
          words);
}

/* A verdict is a bar across the panel. */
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
    Style style = style_inverse(culprit(tune) ? STYLE_GOLD : STYLE_GOOD);
    for (int y = 0; y < rows.height; y++)
        paint(rows, y, 0, style, "%*s", rows.width, "");
    paint_centred(rows, rows.height / 2, style, words.string);
}

static bool draw(const Game *game, Rect area, int64_t elapsed_ms UNUSED)
{
    enum { TALL_VERDICT = 3 };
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
    int picture = inside.height >= STAFF_ROWS + 3     ? STAFF_ROWS
                  : inside.height >= CONTOUR_ROWS + 2 ? CONTOUR_ROWS
                                                      : 0;
    bool has_pointer = inside.height >= picture + 3;
    int verdict = inside.height >= picture + 2 + TALL_VERDICT ? TALL_VERDICT : 1;
    int y = (inside.height - picture - 1 - has_pointer - verdict) / 2;
    if (picture == STAFF_ROWS)
        draw_staff(tune, rect_rows(inside, y, picture));
    else
        draw_contour(tune, rect_rows(inside, y, picture));
    y += picture;
    draw_names(tune, inside, y++);
    if (has_pointer && culprit(tune))
        draw_pointer(tune, inside, y);
    draw_verdict(tune, rect_rows(inside, y + has_pointer, verdict));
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
