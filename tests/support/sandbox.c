#include "support/sandbox.h"

#include <ftw.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/check.h"
#include "util/phrase.h"

static Phrase folder;

int sandbox_enter(void **state)
{
    (void)state;
    folder = phrase_of("%s/shmoble-test-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    if (!mkdtemp(folder.string) || chdir(folder.string) != 0)
        return -1;
    setenv("HOME", folder.string, 1);
    setenv("XDG_STATE_HOME", phrase_of("%s/state", folder.string).string, 1);
    setenv("XDG_CONFIG_HOME", phrase_of("%s/config", folder.string).string, 1);
    setenv("XDG_DATA_HOME", phrase_of("%s/data", folder.string).string, 1);
    setenv("INPUTRC", "/dev/null", 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    static const char *const UNSET[] = {"NO_COLOR", "LANGUAGE", "LINES", "COLUMNS", "ESCDELAY"};
    for (size_t i = 0; i < COUNT_OF(UNSET); i++)
        unsetenv(UNSET[i]);
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int sandbox_leave(void **state)
{
    (void)state;
    return chdir("/") | nftw(folder.string, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void sandbox_write(const char *path, const char *text)
{
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));)
        mkdir(phrase_of("%.*s", (int)(slash - path), path).string, 0700);
    FILE *file = fopen(path, "w");
    require(file);
    fputs(text, file);
    require(fclose(file) == 0);
}

const char *sandbox_read(const char *path)
{
    static char text[1 << 16];
    FILE *file = fopen(path, "r");
    text[file ? fread(text, 1, sizeof text - 1, file) : 0] = '\0';
    if (file)
        fclose(file);
    return text;
}

bool sandbox_has(const char *path)
{
    return access(path, F_OK) == 0;
}
