/* What a click stands for at each place of a view. */
#include "screen/screen.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/sandbox.h"

/* The first place, by columns, at which a click on the front view stands for a line. */
static Rect place_of(const Game *game, const char *line)
{
    const View *view = game_front_view(game);
    Rect area = screen_area(game, view->panel);
    for (int x = area.x; x < area.x + area.width; x++) {
        for (int y = area.y; y < area.y + area.height; y++) {
            if (!strcmp(view->click(game, area, y, x).string, line))
                return (Rect){y, x, 1, 1};
        }
    }
    fail_msg("no click stands for '%s'", line);
    return (Rect){0};
}

TEST(each_side_of_the_still_box_tilts_it_that_way)
{
    Game *game = game_after("set view still");
    Rect left = place_of(game, "tilt left");
    Rect right = place_of(game, "tilt right");
    Rect up = place_of(game, "tilt up");
    Rect down = place_of(game, "tilt down");
    assert_true(left.y == right.y && up.y < left.y && left.y < down.y);
    assert_true(up.x == down.x && left.x < up.x && up.x < right.x);
    game_destroy(game);
}

TEST(the_left_of_a_heading_goes_back_and_the_right_goes_on)
{
    static const char *const LISTS[] = {"calendar 2026-03-15", "chapter 2"};
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        Game *game = game_after(LISTS[i]);
        Rect back = place_of(game, "scroll back");
        Rect on = place_of(game, "scroll on");
        assert_true(back.y == on.y && back.y < 4 && back.x < on.x && on.x >= 38);
        game_destroy(game);
    }
}

TEST(the_days_of_the_calendar_lie_in_weeks)
{
    Game *game = game_after("calendar 2026-03-15");
    Rect monday = place_of(game, "daily 2026-03-02");
    Rect sunday = place_of(game, "daily 2026-03-08");
    Rect next = place_of(game, "daily 2026-03-09");
    assert_true(monday.y == sunday.y && monday.x < sunday.x);
    assert_true(monday.x == next.x && monday.y < next.y);
    game_destroy(game);
}

TEST(the_editors_tools_are_clicked_in_the_order_of_their_rows)
{
    static const char *const TOOLS[] = {"put o", "put x", "put @", "put 8", "put ="};
    Game *game = game_after("edit");
    assert_true(type(game, "square a1"));
    for (int i = 0; i < (int)COUNT_OF(TOOLS); i++)
        assert_int_equal(place_of(game, TOOLS[i]).y, place_of(game, "put *").y - 5 + i);
    assert_true(place_of(game, "watch").x > place_of(game, "put *").x);
    game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(each_side_of_the_still_box_tilts_it_that_way),
        SANDBOXED(the_left_of_a_heading_goes_back_and_the_right_goes_on),
        SANDBOXED(the_days_of_the_calendar_lie_in_weeks),
        SANDBOXED(the_editors_tools_are_clicked_in_the_order_of_their_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
