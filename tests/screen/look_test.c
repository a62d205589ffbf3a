/* What whole screens in text cannot show: colour, size and motion. */
#include <math.h>

#include "support/check.h"
#include "support/fixtures.h"
#include "support/term.h"

/* As 0xRRGGBB. The first eight are PuTTY's, the next xterm's, and the last the Linux console's. */
static const uint32_t PALETTES[][8] = {
    {0x000000, 0xbb0000, 0x00bb00, 0xbbbb00, 0x0000bb, 0xbb00bb, 0x00bbbb, 0xbbbbbb},
    {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5},
    {0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa}};

static double luminance(const VTermColor *color, const uint32_t *palette)
{
    static const double WEIGHTS[] = {0.0722, 0.7152, 0.2126};
    assert_true(VTERM_COLOR_IS_INDEXED(color));
    int index = color->indexed.idx;
    double sum = 0;
    for (int i = 0, sixth = 1; i < 3; i++, sixth *= 6) {
        int step = (index - 16) / sixth % 6;
        int value = index < 8      ? (int)(palette[index] >> 8 * i & 0xff)
                    : index >= 232 ? 8 + 10 * (index - 232)
                    : step         ? 55 + 40 * step
                                   : 0;
        sum += WEIGHTS[i] *
               (value <= 10 ? value / 255.0 / 12.92 : pow((value / 255.0 + 0.055) / 1.055, 2.4));
    }
    return sum;
}

/* Checks every eye that is painted on a body, and returns how many there are. */
static int check_eyes(int rows, int columns)
{
    enum { SIDE_PANELS_WIDTH = 20 };
    int eyes = 0;
    for (int i = 0; i < rows * columns; i++) {
        VTermScreenCell cell = term_cell((VTermPos){i / columns, i % columns});
        if (VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) || i % columns >= columns - SIDE_PANELS_WIDTH)
            continue;
        assert_in_range(cell.chars[0], 0, 0x7e);
        if (cell.chars[0] != 'o' && cell.chars[0] != 'x' && cell.chars[0] != '@')
            continue;
        eyes += cell.chars[0] != '@';
        assert_false(cell.attrs.bold || cell.attrs.reverse);
        for (size_t j = 0; j < COUNT_OF(PALETTES); j++) {
            double front = luminance(&cell.fg, PALETTES[j]) + 0.05;
            double back = luminance(&cell.bg, PALETTES[j]) + 0.05;
            assert_true(fmax(front, back) / fmin(front, back) >= 4.5);
        }
    }
    return eyes;
}

TEST(every_face_stands_out_from_its_body_and_the_box_is_ascii)
{
    static const char *const TERMINALS[] = {"screen-256color", "screen"};
    static const int SIZES[][2] = {{24, 80}, {30, 100}, {35, 120}, {48, 160}};
    for (size_t i = 0; i < COUNT_OF(TERMINALS) * COUNT_OF(SIZES); i++) {
        const int *size = SIZES[i / 2];
        setenv("TERM", TERMINALS[i % 2], 1);
        term_run_sized(size[0], size[1], "exec \"$SHMOBLE\" 'oxoxox./xoxoxo@/######*'");
        term_shows("q quit");
        assert_int_equal(check_eyes(size[0], size[1]), 2 * (12 + 2)); /* the legend has two */
    }
}

/* How many rows the stot takes, from its top edge to its bottom one. */
static int stot_height(void)
{
    term_rest();
    VTermPos top = term_find("+--");
    int height = 1;
    while (term_cell((VTermPos){top.row + height, top.col}).chars[0] == '|')
        height++;
    return height + 1;
}

TEST(the_box_takes_the_largest_cells_that_fit)
{
    term_run_sized(35, 120, "exec \"$SHMOBLE\" " EXAMPLE);
    assert_int_equal(stot_height(), 4);
    term_run_sized(48, 160, "exec \"$SHMOBLE\" " EXAMPLE);
    assert_int_equal(stot_height(), 5);
    term_run_sized(48, 160, "exec \"$SHMOBLE\" '#..o/xo##/#@.*'");
    assert_int_equal(stot_height(), 9);
}

static int shade_at(const char *text, int shift)
{
    VTermPos at = term_find(text);
    return term_cell((VTermPos){at.row, at.col + shift}).bg.indexed.idx;
}

TEST(each_creature_keeps_a_shade_of_its_own_even_when_rescued)
{
    term_run("exec \"$SHMOBLE\" --no-animation 'oo...../######*'");
    int first = shade_at("##(oo)(oo)", 3);
    int second = shade_at("##(oo)(oo)", 7);
    assert_int_not_equal(first, second);
    term_do("|", "(oo)(oo)##");
    assert_int_equal(shade_at("(oo)(oo)##", 1), second);
    assert_int_equal(shade_at("(oo)(oo)##", 5), first);
    term_do("--", "1 of 2 out");
    term_rest();
    VTermPos score = term_find("1 of 2 out");
    assert_int_equal(term_cell((VTermPos){score.row + 1, score.col + 1}).bg.indexed.idx, second);
}

TEST(a_turn_is_animated_unless_that_is_switched_off)
{
    term_play_box_alone(EXAMPLE " --no-animation");
    term_do("+", "*/(oo)(oo)(oo)");
    assert_null(strstr(term_output(), "▀"));
    term_play_box_alone(EXAMPLE);
    /* A machine too busy to draw a frame in time may skip one turn's, but not every turn's. */
    for (int turn = 0; turn < 20 && !strstr(term_output(), "▀"); turn++) {
        term_do("+", "*/(oo)(oo)(oo)");
        term_do("u", "{xx}(oo){xx}");
    }
    assert_non_null(strstr(term_output(), "▀"));
}

TEST(zoom_is_remembered)
{
    term_play("");
    term_keys("zq");
    assert_int_equal(term_wait(), 0);
    term_play("");
    term_lacks("Fireballs");
    term_do("z", "Fireballs");
}

TEST(decomposed_hangul_keeps_its_vowels)
{
    sandbox_write("a.txt", "Title: \u1112\u1161\u11ab!\n" PASSING "\n");
    term_play("a.txt");
    assert_contains(term_output(), "\u1112\u1161\u11ab");
}

TEST(after_the_lessons_the_legend_names_only_a_new_piece)
{
    term_play("--no-animation --level 8");
    term_do(EXAMPLE_WIN, "You won");
    term_do(":level 100\r", "long shmoble");
    term_lacks("keep it IN");
    term_do("|+++--+-", "You won");
    term_do(":level 106\r", "Shoehorn");
    term_lacks("get it OUT");
}

TEST(the_state_is_in_the_border_only_in_the_original_box)
{
    term_play(EXAMPLE);
    term_shows(EXAMPLE);
    term_do(":level 54\r", "Passing place");
    term_lacks(PASSING);
    term_do("e", PASSING);
    term_do(ESC_KEY, "move 0");
    term_do(":show\r", "The state is '" PASSING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(every_face_stands_out_from_its_body_and_the_box_is_ascii),
        ON_SCREEN(the_box_takes_the_largest_cells_that_fit),
        ON_SCREEN(each_creature_keeps_a_shade_of_its_own_even_when_rescued),
        ON_SCREEN(a_turn_is_animated_unless_that_is_switched_off),
        ON_SCREEN(zoom_is_remembered),
        ON_SCREEN(decomposed_hangul_keeps_its_vowels),
        ON_SCREEN(after_the_lessons_the_legend_names_only_a_new_piece),
        ON_SCREEN(the_state_is_in_the_border_only_in_the_original_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
