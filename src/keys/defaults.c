#include "keys/defaults.h"

Action action_with_defaults(Action action, const char *name, const char *help)
{
    if (!action.lines[0])
        action.lines[0] = name;
    if (!action.help)
        action.help = help;
    return action;
}

int action_line_count(const Action *action)
{
    int count = 1;
    while (count < ACTION_MAX_LINES && action->lines[count])
        count++;
    return count;
}
