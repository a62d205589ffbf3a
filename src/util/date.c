#include "util/date.h"

#include <time.h>

#include "util/text.h"

enum { MONTHS = 12, YEAR = 10000, MONTH = 100, FIRST_YEAR = 1000 };

static int days_in(int year, int month)
{
    static const int DAYS[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return DAYS[month - 1] + (month == 2 && is_leap);
}

Date date_at(int64_t seconds)
{
    time_t now = (time_t)seconds;
    struct tm local = {0};
    tzset();
    localtime_r(&now, &local);
    return (local.tm_year + 1900) * YEAR + (local.tm_mon + 1) * MONTH + local.tm_mday;
}

Date date_today(void)
{
    return date_at(time(NULL));
}

int date_year(Date date)
{
    return date / YEAR;
}

int date_month(Date date)
{
    return date / MONTH % MONTH;
}

Date date_first_of_month(Date date)
{
    return date - date % MONTH + 1;
}

int date_days_in_month(Date date)
{
    return days_in(date / YEAR, date / MONTH % MONTH);
}

Date date_plus(Date date, int days)
{
    int day = date % MONTH + days;
    int months = date / YEAR * MONTHS + date / MONTH % MONTH - 1; /* since the year 0 */
    while (day < 1) {
        months--;
        day += days_in(months / MONTHS, months % MONTHS + 1);
    }
    for (; day > days_in(months / MONTHS, months % MONTHS + 1); months++)
        day -= days_in(months / MONTHS, months % MONTHS + 1);
    return months / MONTHS * YEAR + (months % MONTHS + 1) * MONTH + day;
}

/* The first day of the year 1 was a Monday. */
int date_weekday(Date date)
{
    int years = date / YEAR - 1;
    int days = 365 * years + years / 4 - years / 100 + years / 400 + date % MONTH - 1;
    for (int month = 1; month < date / MONTH % MONTH; month++)
        days += days_in(date / YEAR, month);
    return days % 7;
}

Phrase date_text(Date date)
{
    return phrase_of("%04d-%02d-%02d", date / YEAR, date / MONTH % MONTH, date % MONTH);
}

/* The parts of a date as it was spelt. */
typedef struct {
    int numbers[3], digits[3];
    int count;
    int month; /* from 1, if the month was given by name; otherwise 0 */
} Spelling;

static bool is_latin(uint32_t character)
{
    return character < 0x80 && text_is_letter(character);
}

static bool is_between_parts(uint32_t character)
{
    return !text_is_digit(character) && !is_latin(character);
}

/* The word's place among `names`, from 1, if it is the first three letters or more of one; or 0. */
static int place_among(Span word, const char *names)
{
    Span rest = span_of(names);
    for (int place = 1; rest.length > 0; place++) {
        Span name = text_take_word(&rest);
        if (word.length >= (name.length < 3 ? name.length : 3) && span_starts_like(name, word))
            return place;
    }
    return 0;
}

static bool take_name(Span *text, Spelling *spelling)
{
    Span start = *text;
    text_skip(text, is_latin);
    Span word = span_before(start, *text);
    int month = place_among(
        word,
        "january february march april may june july august september october november december");
    if (month && !spelling->month) {
        spelling->month = month;
        return true;
    }
    return place_among(word,
                       "st nd rd th of monday tuesday wednesday thursday friday saturday sunday") !=
           0;
}

static bool take_number(Span *text, Spelling *spelling)
{
    enum { MOST_DIGITS = 8 };
    int i = spelling->count++;
    while (text_is_digit(text_peek(*text)) && ++spelling->digits[i] <= MOST_DIGITS)
        spelling->numbers[i] = 10 * spelling->numbers[i] + (int)(text_take_plain(text) - '0');
    return spelling->digits[i] <= MOST_DIGITS;
}

static bool is_time_of_day(Span text)
{
    text_skip(&text, text_is_digit);
    return text_peek(text) == ':';
}

static Span last_word(Span text)
{
    Span word = {text.at, 0};
    while (text.length > 0)
        word = text_take_word(&text);
    return word;
}

/* Cuts a date into its parts. A time of day is skipped, at the end or where date(1) puts it. */
static bool spell(Span text, Spelling *spelling)
{
    for (text_skip(&text, is_between_parts); text.length > 0; text_skip(&text, is_between_parts)) {
        if (spelling->count + (spelling->month > 0) == 3)
            return span_has(text, ':') ||
                   (is_latin(text_peek(text)) && take_name(&text, spelling) &&
                    text_trim(text).length == 0);
        if (spelling->month && spelling->count == 1 && is_time_of_day(text))
            text = last_word(text);
        if (!(text_is_digit(text_peek(text)) ? take_number : take_name)(&text, spelling))
            return false;
    }
    if (spelling->count == 1 && spelling->digits[0] == 8 && !spelling->month) {
        int all = spelling->numbers[0];
        *spelling = (Spelling){{all / YEAR, all / MONTH % MONTH, all % MONTH}, {4, 2, 2}, 3, 0};
    }
    return spelling->count + (spelling->month > 0) == 3;
}

bool date_parse(Span text, Date *date, Error *error)
{
    text = text_unquote(text);
    Excerpt typed = text_excerpt(text);
    Spelling spelt = {0};
    if (span_is_like(text, "today") || span_is_like(text, "yesterday")) {
        *date = span_is_like(text, "today") ? date_today() : date_plus(date_today(), -1);
        return true;
    }
    if (!spell(text, &spelt))
        return error_input(error, _("'%s' is no date; write it as YYYY-MM-DD"), typed.string);
    bool year_first = spelt.digits[0] == 4;
    if (!year_first && spelt.digits[spelt.count - 1] != 4)
        return error_input(error, _("'%s' has no year of four digits; write it as YYYY-MM-DD"),
                           typed.string);
    int year = spelt.numbers[year_first ? 0 : spelt.count - 1];
    const int *rest = spelt.numbers + year_first;
    bool day_first = spelt.month || (!year_first && rest[0] > MONTHS);
    int day = rest[day_first ? 0 : 1];
    int month = spelt.month ? spelt.month : rest[day_first ? 1 : 0];
    if (year < FIRST_YEAR)
        return error_input(error, _("'%s' is before the year %d, where the daily puzzles begin"),
                           typed.string, FIRST_YEAR);
    if (month < 1 || month > MONTHS || day < 1 || day > days_in(year, month))
        return error_input(error, _("'%s' is no day of the calendar"), typed.string);
    if (!spelt.month && !year_first && day <= MONTHS && day != month)
        return error_input(error,
                           _("in '%s' the day and the month could be swapped; write %s or %s"),
                           typed.string, date_text(year * YEAR + month * MONTH + day).string,
                           date_text(year * YEAR + day * MONTH + month).string);
    *date = year * YEAR + month * MONTH + day;
    return true;
}
