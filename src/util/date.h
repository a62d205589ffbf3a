/* Days of the Gregorian calendar. */
#ifndef SHMOBLE_UTIL_DATE_H
#define SHMOBLE_UTIL_DATE_H

#include "util/error.h"
#include "util/phrase.h"

/* As the number YYYYMMDD, which sorts as the days do. 0 is no date. */
typedef int Date;

/* Today's date in the local time zone. */
Date date_today(void);

Date date_before(Date date);

/* The day of the week, from 0 for Monday to 6 for Sunday. */
int date_weekday(Date date);

/* "2026-12-25". */
Phrase date_text(Date date);

/* Reads YYYY-MM-DD, or any other form that has a four-digit year and can mean only one day. */
bool date_parse(Span text, Date *date, Error *error);

#endif
