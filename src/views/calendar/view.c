/* The calendar of daily puzzles: a month at a time, with each day's stars. */
#include "levels/levels.h"
#include "saves/autosave.h"
#include "screen/paint.h"
#include "views/box/generate.h"
#include "words/progress.h"

#define CONTEXT_CALENDAR "calendar"

enum { WEEK = 7, MOST_WEEKS = 6, HEADING_ROWS = 2, FIRST_DAY = 10000101 };

typedef struct {
    Date chosen;
} State;

extern const View CALENDAR_VIEW;

static Date chosen_day(const Game *game)
{
    return ((const State *)game_state(game, &CALENDAR_VIEW))->chosen;
}

/* Days to come are not offered. */
static void choose_day(Game *game, Date date)
{
    ((State *)game_state(game, &CALENDAR_VIEW))->chosen = clamp_int(date, FIRST_DAY, date_today());
}

/* The headings, and below them the weeks. */
static Rect sheet_of(Rect area)
{
    enum { WIDEST_DAY = 12, HIGHEST_DAY = 4 };
    Rect inside = rect_inside(area);
    int width = WEEK * min_int(inside.width / WEEK, WIDEST_DAY);
    int height = min_int(inside.height, HEADING_ROWS + MOST_WEEKS * HIGHEST_DAY);
    return (Rect){inside.y + (inside.height - height) / 2, inside.x + (inside.width - width) / 2,
                  height, width};
}

/* The square of a day of the chosen month, counted from 0. */
static Rect square_of(const Game *game, Rect sheet, int day)
{
    Date first = date_first_of_month(chosen_day(game));
    int weeks = (date_weekday(first) + date_days_in_month(first) + WEEK - 1) / WEEK;
    int place = date_weekday(first) + day;
    int height = max_int((sheet.height - HEADING_ROWS) / weeks, 1);
    Rect week = rect_rows(sheet, HEADING_ROWS + place / WEEK * height, height);
    return (Rect){week.y, week.x + place % WEEK * (sheet.width / WEEK), week.height,
                  sheet.width / WEEK};
}

static void draw_day(const Game *game, Date date, int number, Rect square)
{
    Day day = progress_day(&game->play.records, date);
    int stars =
        day.best > 0 ? level_stars(day.best, progress_day_spec(&game->play.records, date).par) : 0;
    Style style = day.is_in_streak ? STYLE_GOOD : date > date_today() ? STYLE_FAINT : STYLE_PLAIN;
    bool is_chosen = date == chosen_day(game);
    int y = square.height > 2;
    Phrase label = phrase_of(is_chosen ? "[%2d]" : " %2d%s", number,
                             day.is_won && square.height < 2 ? "*" : " ");
    paint_centred(square, y, is_chosen ? style_inverse(STYLE_ACCENT) : style, label.string);
    if (day.is_won)
        paint_centred(square, y + 1, stars ? STYLE_GOLD : STYLE_FAINT,
                      words_stars(game, stars).string);
    else if (date == date_today() && square.width > text_width(span_of(_("today"))))
        paint_centred(square, y + 1, STYLE_ACCENT, _("today"));
}

static const char *const WEEKDAYS[WEEK] = {
    /* TRANSLATORS: at most 4 columns. */
    N_("Mon"),
    /* TRANSLATORS: at most 4 columns. */
    N_("Tue"),
    /* TRANSLATORS: at most 4 columns. */
    N_("Wed"),
    /* TRANSLATORS: at most 4 columns. */
    N_("Thu"),
    /* TRANSLATORS: at most 4 columns. */
    N_("Fri"),
    /* TRANSLATORS: at most 4 columns. */
    N_("Sat"),
    /* TRANSLATORS: at most 4 columns. */
    N_("Sun"),
};

static bool draw(const Game *game, Rect area, int64_t elapsed_ms UNUSED)
{
    Rect sheet = sheet_of(area);
    Date first = date_first_of_month(chosen_day(game));
    Phrase streaks = phrase_of(" %s ", words_streaks(game).string);
    paint_border(area, _("Calendar"), true);
    paint_right(rect_bottom_border(area), 0, STYLE_PLAIN, streaks.string);
    paint_centred(sheet, 0, STYLE_STRONG, words_month(first).string);
    paint(sheet, 0, 1, STYLE_ACCENT, "<");
    if (first < date_first_of_month(date_today()))
        paint_right(sheet, 0, STYLE_ACCENT, "> ");
    for (int i = 0; i < WEEK; i++)
        paint_centred(
            (Rect){sheet.y, sheet.x + i * (sheet.width / WEEK), HEADING_ROWS, sheet.width / WEEK},
            1, STYLE_FAINT, _(WEEKDAYS[i]));
    for (int day = 0; day < date_days_in_month(first); day++)
        draw_day(game, date_plus(first, day), day + 1, square_of(game, sheet, day));
    return false;
}

/* A click on a day that is won chooses it, which shows its line. Another click plays it. */
static Phrase click(const Game *game, Rect area, int y, int x)
{
    Rect sheet = sheet_of(area);
    Date first = date_first_of_month(chosen_day(game));
    if (rect_has(rect_rows(sheet, 0, 1), y, x))
        return phrase_of(x < sheet.x + sheet.width / 2 ? "scroll back" : "scroll on");
    for (int day = 0; day < date_days_in_month(first); day++) {
        Date date = date_plus(first, day);
        if (rect_has(square_of(game, sheet, day), y, x) && date <= date_today())
            return phrase_of(date != chosen_day(game) &&
                                     progress_day(&game->play.records, date).is_won
                                 ? "calendar %s"
                                 : "daily %s",
                             date_text(date).string);
    }
    return (Phrase){{0}};
}

static void describe(const Game *game, Buffer *text)
{
    Date first = date_first_of_month(chosen_day(game));
    buffer_format(text, "%s\n", words_month(first).string);
    for (int day = 0; day < date_days_in_month(first); day++) {
        if (progress_day(&game->play.records, date_plus(first, day)).is_won)
            buffer_format(text, "%s\n", words_daily_result(game, date_plus(first, day)).string);
    }
    buffer_format(text, "%s.\n%s\n", words_streaks(game).string,
                  _("To play a day, type daily and its date."));
}

static Phrase advice(const Game *game)
{
    Date date = chosen_day(game);
    if (progress_day(&game->play.records, date).is_won)
        return phrase_of(_("To share: %s"), words_daily_result(game, date).string);
    return words_keyed(game, CONTEXT_CALENDAR,
                       date == date_today()
                           /* TRANSLATORS: %s is a date. */
                           ? _("%s, par %d. {next} plays it.")
                           : _("%s, par %d. {next} plays it, for stars but not for the run."),
                       date_text(date).string, progress_day_spec(&game->play.records, date).par);
}

static void move_choice(Game *game, Scroll by)
{
    Date date = chosen_day(game);
    if (by.ends)
        date = by.ends < 0 ? date_first_of_month(date)
                           : date_plus(date_first_of_month(date), date_days_in_month(date) - 1);
    Date month = by.pages > 0 ? date : date_plus(date_first_of_month(date), -1);
    choose_day(game,
               date_plus(date, by.right + by.down * WEEK + by.pages * date_days_in_month(month)));
}

static bool choose(Game *game, Error *error)
{
    return generated_open_daily(game, chosen_day(game), error);
}

static bool command_calendar(Game *game, Span arguments, Error *error)
{
    Date date = game_day(game) ? game_day(game) : date_today();
    if (arguments.length > 0 && !date_parse(arguments, &date, error))
        return false;
    game_open(game, &CALENDAR_VIEW);
    autosave_catch_up(game);
    choose_day(game, date);
    return true;
}

/* clang-format off */
static const Command COMMANDS[] = {
    {"calendar", "[DATE]", N_("show the daily puzzles, with your stars and runs"), command_calendar,
     .keys = {{CONTEXT_BOX, "C 3", .help = N_("show the calendar of daily puzzles")}}},
    {0},
};

static const Action KEYS[] = {
    {CONTEXT_CALENDAR, "Enter", {"next"}, .help = N_("play the chosen day")},
    {CONTEXT_CALENDAR, "Left Down Up Right h j k l",
     {"scroll left", "scroll down", "scroll up", "scroll right"}, .help = N_("choose a day")},
    {CONTEXT_CALENDAR, "PageUp PageDown", {"scroll back", "scroll on"},
     .help = N_("go to another month")},
    {CONTEXT_CALENDAR, "Home End", {"scroll first", "scroll last"}, .help = N_("go to the first or the last")},
    {CONTEXT_CALENDAR, "Esc q C 3", {"close"}, .help = N_("close the calendar")},
    {0},
};

static const KeyItem KEY_LINE[] = {
    {"scroll left", .label = N_("choose")},
    {"scroll back", .label = NC_("key", "month")},
    {"next", .label = NC_("key", "play")},
    {"close", .label = N_("close")},
    {0},
};

const View CALENDAR_VIEW = {
    PANEL_OVERLAY, .state_size = sizeof(State), .context = CONTEXT_CALENDAR,
    NC_("set of keys", "calendar"), KEYS, {COMMANDS}, KEY_LINE, draw, click,
    .describe = describe, .advice = advice, .choose = choose, .scroll = move_choice,
};
/* clang-format on */
