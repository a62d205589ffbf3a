#include "util/rect.h"

#include "util/common.h"

Rect rect_inside(Rect area)
{
    enum { NARROWEST_WITH_MARGIN = 33 };
    int side = area.width >= NARROWEST_WITH_MARGIN ? 2 : 1;
    return (Rect){area.y + 1, area.x + side, area.height - 2, area.width - 2 * side};
}

Rect rect_top_border(Rect area)
{
    return (Rect){area.y, area.x + 1, 1, area.width - 2};
}

Rect rect_bottom_border(Rect area)
{
    return (Rect){area.y + area.height - 1, area.x + 1, 1, area.width - 2};
}

Rect rect_rows(Rect area, int y, int count)
{
    return (Rect){area.y + y, area.x, clamp_int(count, 0, area.height - y), area.width};
}

bool rect_has(Rect area, int y, int x)
{
    return y >= area.y && y < area.y + area.height && x >= area.x && x < area.x + area.width;
}
