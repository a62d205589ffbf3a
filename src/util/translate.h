/*
 * Translation, by GNU gettext. A function that returns words for a person returns them translated.
 * A table holds them in N_, and whoever reads the table passes them through _.
 */
#ifndef SHMOBLE_UTIL_TRANSLATE_H
#define SHMOBLE_UTIL_TRANSLATE_H

#include <stdbool.h>

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): gettext's custom */
#define _(text) translated(text)
#define N_(text) text

/* The same, for a word that means different things in different places. */
#define C_(context, text) translated(NC_(context, text))
#define NC_(context, text) context "\004" text

/* Picks the text that suits a count. Both must be written out here, for xgettext to find. */
#define BY_COUNT(count, one, other) translated_by_count(one, other, (unsigned long)(count))

const char *translated(const char *text) __attribute__((format_arg(1)));
const char *translated_by_count(const char *one, const char *other, unsigned long count)
    __attribute__((format_arg(1), format_arg(2)));

/*
 * Follows the locale, if that is in UTF-8 and there is a translation for it. The catalogues are in
 * the folder `uninstalled` if that exists, and otherwise where they were installed.
 */
void translation_begin(const char *uninstalled);

/* What a script reads, and what goes into a file, is made between these two. They may be nested. */
void translation_pause(void);
void translation_resume(void);

bool translation_is_on(void);

#endif
