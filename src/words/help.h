/* The rules in words. */
#ifndef SHMOBLE_WORDS_HELP_H
#define SHMOBLE_WORDS_HELP_H

#include "util/text.h"

/* Adds a paragraph of a view's rules, in lines of at most 76 columns that begin with a blank. */
static inline void help_add_paragraph(const char *paragraph, Buffer *text)
{
    enum { WIDTH = 76 };
    text_wrap("  ", paragraph, WIDTH, text);
}

#endif
