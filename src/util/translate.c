#include "util/translate.h"

#include <string.h>

#ifdef ENABLE_NLS
#include <langinfo.h>
#include <libintl.h>
#include <locale.h>
#include <stdlib.h>
#include <sys/stat.h>
#else
#define gettext(text) (text)
#define ngettext(one, other, count) ((count) == 1 ? (one) : (other))
#endif

static bool has_catalogue;
static int pauses;

bool translation_is_on(void)
{
    return has_catalogue && pauses == 0;
}

const char *translated(const char *text)
{
    const char *found = translation_is_on() && *text ? gettext(text) : text;
    const char *context_ends = strchr(found, '\004');
    return context_ends ? context_ends + 1 : found;
}

const char *translated_by_count(const char *one, const char *other, unsigned long count)
{
    return translation_is_on() ? ngettext(one, other, count) : count == 1 ? one : other;
}

#ifdef ENABLE_NLS

/* The system's own messages, as from strerror, follow ours. */
static void follow_in_the_system(void)
{
    if (has_catalogue)
        setlocale(LC_MESSAGES, pauses == 0 ? "" : "C");
}

void translation_begin(const char *uninstalled)
{
    const char *locale = setlocale(LC_MESSAGES, "");
    const char *terminal = getenv("TERM");
    /* The Linux console's fonts have no Hangul. */
    if (!locale || !strcmp(locale, "C") || (terminal && !strcmp(terminal, "linux"))) {
        setlocale(LC_MESSAGES, "C");
        return;
    }
    struct stat facts; /* beside a program in /usr/bin, "locale" is another program */
    bool is_folder = stat(uninstalled, &facts) == 0 && S_ISDIR(facts.st_mode);
    bindtextdomain(PACKAGE, is_folder ? uninstalled : LOCALEDIR);
    bind_textdomain_codeset(PACKAGE, "UTF-8");
    textdomain(PACKAGE);
    const char *header = ""; /* only a catalogue has a translation of this */
    has_catalogue =
        *gettext(header) && setlocale(LC_CTYPE, "") && !strcmp(nl_langinfo(CODESET), "UTF-8");
    if (!has_catalogue)
        setlocale(LC_ALL, "C");
}

#else

static void follow_in_the_system(void)
{
}

void translation_begin(const char *uninstalled)
{
    (void)uninstalled;
}

#endif

void translation_pause(void)
{
    pauses++;
    follow_in_the_system();
}

void translation_resume(void)
{
    pauses--;
    follow_in_the_system();
}
