/* Days of the Gregorian calendar. */
#ifndef SHMOBLE_UTIL_DATE_H
#define SHMOBLE_UTIL_DATE_H

#include "util/error.h"
#include "util/phrase.h"

/* As the number YYYYMMDD, which sorts as the days do. 0 is no date. */
typedef int Date;

/* By the local time. */
Date date_today(void);

Date date_before(Date date);

/* From 0 for Monday. */
int date_weekday(Date date);

/* "2026-12-25". */
Phrase date_text(Date date);

/* Reads that form, and any other in which the day, the month and a four-digit year are plain. */
bool date_parse(Span text, Date *date, Error *error);

#endif
