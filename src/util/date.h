/* Days of the Gregorian calendar. */
#ifndef SHMOBLE_UTIL_DATE_H
#define SHMOBLE_UTIL_DATE_H

#include "util/error.h"
#include "util/phrase.h"

/* As the number YYYYMMDD, which sorts as the days do. 0 is no date. */
typedef int Date;

/* Today's date in the local time zone. */
Date date_today(void);

/* The local date of a time in seconds since 1970. */
Date date_at(int64_t seconds);

/* So many days later, or earlier if that is negative. It takes a step for each month. */
Date date_plus(Date date, int days);

int date_year(Date date);
int date_month(Date date); /* from 1 */

/* The first day of a date's month, and how many days the month has. */
Date date_first_of_month(Date date);
int date_days_in_month(Date date);

/* The day of the week, from 0 for Monday to 6 for Sunday. */
int date_weekday(Date date);

/* "2026-12-25". */
Phrase date_text(Date date);

/* Reads YYYY-MM-DD, or any other form that has a four-digit year and can mean only one day. */
bool date_parse(Span text, Date *date, Error *error);

#endif
