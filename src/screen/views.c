#include "screen/views.h"

extern const View BOX_VIEW, FIREBALLS_VIEW, SCALE_VIEW, EDITOR_VIEW, PEEK_VIEW, HELP_VIEW,
    LEVELS_VIEW;

const View *const VIEWS[] = {
    &BOX_VIEW,  &FIREBALLS_VIEW, &SCALE_VIEW,  &EDITOR_VIEW,
    &PEEK_VIEW, &HELP_VIEW,      &LEVELS_VIEW, NULL,
};
