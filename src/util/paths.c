#include "util/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "util/text.h"

/* Takes out a word's quotes and backslashes as a shell would. */
static Path as_a_shell_reads(Span word)
{
    Path path = {{0}};
    char quote = 0;
    for (size_t i = 0, length = 0; i < word.length && length + 1 < PATH_SIZE; i++) {
        char byte = word.at[i];
        if (quote ? byte == quote : byte == '\'' || byte == '"')
            quote = (char)(quote ? 0 : byte);
        else
            path.string[length++] =
                word.at[i += byte == '\\' && quote != '\'' && i + 1 < word.length];
    }
    return path;
}

bool path_typed(Span typed, Path *path, Error *error)
{
    Path escaped = as_a_shell_reads(text_trim(typed));
    typed = text_unquote(typed);
    if (typed.length == 0)
        return error_input(error, _("the name of a file is missing"));
    const char *home = getenv("HOME");
    bool from_home = home && typed.length >= 2 && !memcmp(typed.at, "~/", 2);
    if (from_home)
        typed = span_after(typed, 1);
    if (span_has(typed, '\0') || typed.length + (from_home ? strlen(home) : 0) >= PATH_SIZE)
        return error_input(error, _("a file's name is at most %d bytes, none of them NUL"),
                           PATH_SIZE - 1);
    snprintf(path->string, PATH_SIZE, "%s%.*s", from_home ? home : "", (int)typed.length, typed.at);
    if (access(path->string, F_OK) != 0 && access(escaped.string, F_OK) == 0)
        *path = escaped;
    return true;
}

const char *path_base(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static const char *program = "";

void path_note_program(const char *name)
{
    program = name;
}

bool path_of_program(const char *name, Path *path)
{
    const char *folders = getenv("PATH");
    if (strchr(name, '/'))
        return snprintf(path->string, PATH_SIZE, "%s", name) < PATH_SIZE;
    for (const char *next = folders; next;
         next = strchr(next, ':') ? strchr(next, ':') + 1 : NULL) {
        struct stat status;
        int length = (int)strcspn(next, ":");
        if (snprintf(path->string, PATH_SIZE, "%.*s%s%s", length, next, length ? "/" : "", name) <
                PATH_SIZE &&
            stat(path->string, &status) == 0 && S_ISREG(status.st_mode) &&
            access(path->string, X_OK) == 0)
            return true;
    }
    return false;
}

bool path_beside_program(const char *name, Path *path)
{
    char *real = path_of_program(program, path) ? realpath(path->string, NULL) : NULL;
    if (!real) /* argv[0] does not lead to the program; Linux has another way to find it */
        real = realpath("/proc/self/exe", NULL);
    bool found = real && snprintf(path->string, PATH_SIZE, "%.*s%s", (int)(path_base(real) - real),
                                  real, name) < PATH_SIZE;
    free(real);
    return found;
}

Path path_shortened(const char *path)
{
    Path shortened;
    const char *home = getenv("HOME");
    size_t length = home ? strlen(home) : 0;
    bool is_at_home = length > 1 && !strncmp(path, home, length) && path[length] == '/';
    snprintf(shortened.string, PATH_SIZE, "%s%s", is_at_home ? "~" : "",
             path + (is_at_home ? length : 0));
    return shortened;
}

/* The XDG rule: the variable if it holds an absolute path, and otherwise a folder in the home. */
static bool path_of(const char *variable, const char *fallback, const char *name, Path *path,
                    Error *error)
{
    const char *base = getenv(variable);
    if (base && base[0] == '/')
        fallback = "";
    else
        base = getenv("HOME");
    if (!base || !*base)
        return error_system(error, _("neither %s nor HOME is set"), variable);
    return snprintf(path->string, PATH_SIZE, "%s%s/shmoble/%s", base, fallback, name) < PATH_SIZE ||
           error_system(error,
                        /* TRANSLATORS: %s is a variable of the environment. */
                        _("%s is too long"), *fallback ? "HOME" : variable);
}

bool path_of_state(const char *name, Path *path, Error *error)
{
    return path_of("XDG_STATE_HOME", "/.local/state", name, path, error);
}

bool path_of_data(const char *name, Path *path, Error *error)
{
    return path_of("XDG_DATA_HOME", "/.local/share", name, path, error);
}

bool path_of_config(Path *path, Error *error)
{
    return path_of("XDG_CONFIG_HOME", "/.config", "config", path, error);
}

static bool make_folder(const char *path)
{
    if (mkdir(path, 0700) != 0)
        return errno == EEXIST;
    int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor >= 0) {
        file_give_to_owner(descriptor, path);
        close(descriptor);
    }
    return true;
}

bool path_make_folders(const Path *file, Error *error)
{
    Path folder = *file;
    struct stat status;
    for (char *slash = folder.string; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (stat(folder.string, &status) != 0 && !make_folder(folder.string))
            return error_errno(error,
                               /* TRANSLATORS: %s is a folder. */
                               _("cannot make %s"), folder.string);
    }
    return true;
}
