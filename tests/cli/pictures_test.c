/* Runs `shmoble draw`, decodes what it wrote, and reads the box back out of the pixels. */
#include <sys/wait.h>
#include <unistd.h>

#include <cairo.h>
#include <gif_lib.h>

#include "box/signs.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/sandbox.h"

enum { MAX_SIZE = 640, MAX_FRAMES = 128, STILL_CELL = 80, MOVING_CELL = 40, REST = 200 };

typedef struct {
    int size, cell;
    uint32_t pixels[MAX_SIZE][MAX_SIZE];
} Image;

typedef struct {
    int count;
    int delays[MAX_FRAMES];
    Position positions[MAX_FRAMES]; /* what is seen, as if the box were upright */
    int shmoble_pixels[MAX_FRAMES];
    int shades[MAX_FRAMES];
    bool touches_edge, loops;
} Frames;

static Image image;

static void draw(const char *file, const char *moves, const char *option)
{
    const char *program = getenv("SHMOBLE");
    require(program);
    pid_t child = fork();
    if (child == 0) {
        execl(program, "shmoble", "draw", "-o", file, EXAMPLE, moves, option, (char *)NULL);
        _exit(127);
    }
    int status;
    require(waitpid(child, &status, 0) == child && status == 0);
}

static char sign_of(uint32_t color)
{
    int red = (int)(color >> 16 & 0xff);
    int green = (int)(color >> 8 & 0xff);
    int blue = (int)(color & 0xff);
    if (blue > 180 && red < 80)
        return SIGN_SHMOBLE;
    if (red > 180 && green < 80)
        return SIGN_SMOLE;
    if (red + green + blue < 90)
        return SIGN_STOT;
    return red + green + blue < 400 ? '#' : SIGN_EMPTY;
}

/* The colour at a point of the screen's 7 x 7 grid. */
static uint32_t color_at(double row, double column)
{
    int middle = image.size / 2;
    return image.pixels[middle + (int)((row - 3) * image.cell)]
                       [middle + (int)((column - 3) * image.cell)] &
           0xffffff;
}

static Position seen(void)
{
    Position position = {0};
    for (int row = 0; row < BOX_GRID; row++) {
        for (int column = 0; column < BOX_GRID; column++)
            box_put(&position, cell_at((Place){row, column}), sign_of(color_at(row, column)));
    }
    return position;
}

/* Is this what a state looks like at a turn? */
static void assert_shows(Position shown, const char *state, int turn)
{
    Position wanted = {0};
    for (int cell = 1; cell <= ORIGINAL_CELL_COUNT; cell++)
        box_put(&wanted,
                cell_at(place_turned(cell_place(cell_numbered(ORIGINAL_CELLS, cell)), turn)),
                state[cell - 1]);
    shown.box = wanted.box;
    assert_true(box_equal(&shown, &wanted));
}

static void read_png(const char *path)
{
    cairo_surface_t *surface = cairo_image_surface_create_from_png(path);
    image.size = cairo_image_surface_get_width(surface);
    image.cell = STILL_CELL;
    require(image.size == MAX_SIZE);
    memcpy(image.pixels, cairo_image_surface_get_data(surface), sizeof image.pixels);
    cairo_surface_destroy(surface);
}

static void add_frame(GifFileType *gif, Frames *frames)
{
    const SavedImage *frame = &gif->SavedImages[frames->count];
    const GifImageDesc *place = &frame->ImageDesc;
    assert_null(place->ColorMap); /* one palette for all, so no colour can flicker */
    bool used[UINT8_MAX + 1] = {false};
    for (int i = 0; i < place->Width * place->Height; i++) {
        GifColorType color = gif->SColorMap->Colors[frame->RasterBits[i]];
        image.pixels[place->Top + i / place->Width][place->Left + i % place->Width] =
            (uint32_t)(color.Red << 16 | color.Green << 8 | color.Blue);
        frames->shades[frames->count] += !used[frame->RasterBits[i]];
        used[frame->RasterBits[i]] = true;
    }
    for (int y = 0; y < image.size; y++) {
        for (int x = 0; x < image.size; x++) {
            bool edge = y == 0 || x == 0 || y == image.size - 1 || x == image.size - 1;
            frames->touches_edge |= edge && image.pixels[y][x] != 0xffffff;
            frames->shmoble_pixels[frames->count] += sign_of(image.pixels[y][x]) == SIGN_SHMOBLE;
        }
    }
    GraphicsControlBlock control;
    require(DGifSavedExtensionToGCB(gif, frames->count, &control));
    frames->delays[frames->count] = control.DelayTime;
    frames->positions[frames->count++] = seen();
}

static Frames read_gif(const char *path)
{
    int reason;
    GifFileType *gif = DGifOpenFileName(path, &reason);
    require(gif && DGifSlurp(gif) && gif->ImageCount <= MAX_FRAMES && gif->SWidth <= MAX_SIZE);
    image.size = gif->SWidth;
    image.cell = MOVING_CELL;
    const ExtensionBlock *first = gif->SavedImages[0].ExtensionBlocks;
    Frames frames = {.loops = !memcmp(first[0].Bytes, "NETSCAPE2.0", 11) &&
                              !memcmp(first[1].Bytes, "\1\0\0", 3)};
    while (frames.count < gif->ImageCount)
        add_frame(gif, &frames);
    DGifCloseFile(gif, &reason);
    return frames;
}

TEST(the_png_shows_the_final_state_as_it_is_turned)
{
    static const char *const MOVES[] = {"", "+", "|", "-"};
    for (int turn = 0; turn < BOX_TURNS; turn++) {
        Position end = position_from(phrase_of(EXAMPLE " %s", MOVES[turn]).string);
        draw("box.PNG", MOVES[turn], NULL);
        read_png("box.PNG");
        assert_shows(seen(), box_state(&end).string, turn);
    }
}

TEST(the_png_has_walls_a_gap_a_grid_and_marks)
{
    draw("box.png", "", NULL);
    read_png("box.png");
    assert_int_equal(sign_of(color_at(5.5, 4)), '#');
    assert_int_equal(sign_of(color_at(5.55, 6)), '#');
    assert_int_equal(color_at(5.55, 5), 0xffffff);
    assert_int_not_equal(color_at(1, 1.5), color_at(1, 1));
    assert_int_equal(color_at(4.87, 2.26), 0xffffff); /* a shmoble's eye is a ring, */
    assert_int_equal(sign_of(color_at(4.87, 2.18)), SIGN_SHMOBLE);
    assert_int_equal(color_at(4.87, 1.18), 0xffffff); /* and a smole's a cross */
    assert_int_equal(sign_of(color_at(4.87, 1.27)), SIGN_SMOLE);
    assert_int_not_equal(color_at(6, 5), 0xffffff); /* the hole's star */
}

TEST(the_stepped_gif_shows_every_state_on_the_way)
{
    static const struct {
        const char *state;
        int turn;
    } WANTED[] = {
        {EXAMPLE, 0},
        {EXAMPLE, 1},
        {".........@....o....ooo..xox..", 1},
        {".........@.....o....ooo..xox.", 1},
        {".........@......o...ooo...xox", 1},
        {".........@......o...ooo...xox", 0},
        {".........@...........oo..oxox", 0},
        {".........@...........o...oxox", 0},
        {".........@...........o...ox.x", 0},
    };
    draw("game.gif", "+-", NULL);
    Frames frames = read_gif("game.gif");
    assert_int_equal(frames.count, COUNT_OF(WANTED));
    for (size_t i = 0; i < COUNT_OF(WANTED); i++)
        assert_shows(frames.positions[i], WANTED[i].state, WANTED[i].turn);
    for (int i = 0; i < frames.count; i++)
        assert_int_equal(frames.delays[i], i + 1 < frames.count ? 10 : 10 + REST);
    assert_true(frames.loops);
}

TEST(a_half_turn_shows_its_quarter_and_the_delay_can_be_chosen)
{
    draw("game.gif", "<|", "--delay=0.25");
    Frames frames = read_gif("game.gif");
    for (int turn = 0; turn <= 2; turn++)
        assert_shows(frames.positions[1 + turn], "........@....o....ooo..xox...", turn);
    assert_int_equal(frames.delays[0], 25);
}

TEST(the_smooth_gif_takes_a_second_a_move_and_is_never_clipped)
{
    enum { A_MOVE = 20 };
    draw("game.gif", EXAMPLE_WIN, "--smooth");
    Frames frames = read_gif("game.gif");
    assert_int_equal(frames.count, 1 + 5 * A_MOVE);
    for (int move = 0; move <= 5; move++) {
        Position position = position_from(phrase_of(EXAMPLE " %.*s", move, EXAMPLE_WIN).string);
        assert_shows(frames.positions[(size_t)move * A_MOVE], box_state(&position).string,
                     position.turn);
    }
    for (int i = 0; i < frames.count; i++)
        assert_int_equal(frames.delays[i], i + 1 < frames.count ? 5 : 5 + REST);
    assert_true(frames.loops && !frames.touches_edge);
    assert_true(frames.shades[5] > 15); /* more than the inks: the edges are anti-aliased */
    bool seen_outside = false;
    for (int i = 4 * A_MOVE + A_MOVE / 2; i < frames.count; i++)
        seen_outside |= (frames.positions[i].pieces[PIECE_SHMOBLE] & ORIGINAL_HOLE) != 0;
    assert_true(seen_outside);
    assert_int_equal(frames.shmoble_pixels[frames.count - 1], 0);
}

static int inked_pixels_at_the_foot(void)
{
    int count = 0;
    for (int y = image.size * 92 / 100; y < image.size; y++) {
        for (int x = 0; x < image.size; x++)
            count += (image.pixels[y][x] & 0xffffff) != 0xffffff;
    }
    return count;
}

TEST(a_caption_is_written_under_the_box)
{
    draw("box.png", "", NULL);
    read_png("box.png");
    assert_int_equal(inked_pixels_at_the_foot(), 0);
    setenv("LSAN_OPTIONS", "detect_leaks=0", 1); /* fontconfig keeps its tables to the end */
    draw("box.png", "", "--caption=Figure one: 5 moves, par 5");
    read_png("box.png");
    assert_true(inked_pixels_at_the_foot() > 1000);
    /* Signs that the first font lacks would all be the same empty box. */
    draw("box.png", "", "--caption=가나다");
    read_png("box.png");
    int inked = inked_pixels_at_the_foot();
    draw("box.png", "", "--caption=흙뷁쀍");
    read_png("box.png");
    assert_int_not_equal(inked_pixels_at_the_foot(), inked);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(the_png_shows_the_final_state_as_it_is_turned),
        SANDBOXED(the_png_has_walls_a_gap_a_grid_and_marks),
        SANDBOXED(the_stepped_gif_shows_every_state_on_the_way),
        SANDBOXED(a_half_turn_shows_its_quarter_and_the_delay_can_be_chosen),
        SANDBOXED(the_smooth_gif_takes_a_second_a_move_and_is_never_clipped),
        SANDBOXED(a_caption_is_written_under_the_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
