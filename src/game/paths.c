#include "game/paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool path_typed(Span typed, Path *path, Error *error)
{
    typed = span_unquote(typed);
    if (typed.length == 0)
        return error_input(error, "the name of a file is missing");
    const char *home = getenv("HOME");
    bool from_home = home && typed.length >= 2 && !memcmp(typed.at, "~/", 2);
    if (from_home)
        typed = span_after(typed, 1);
    if (span_has(typed, '\0') || typed.length + (from_home ? strlen(home) : 0) >= PATH_SIZE)
        return error_input(error, "a file's name is at most %d bytes, none of them NUL",
                           PATH_SIZE - 1);
    snprintf(path->string, PATH_SIZE, "%s%.*s", from_home ? home : "", (int)typed.length, typed.at);
    return true;
}

const char *path_base(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
