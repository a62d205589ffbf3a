#include "views/box/legend.h"

#include "box/signs.h"
#include "levels/levels.h"
#include "words/box.h"
#include "words/progress.h"
#include "words/turns.h"

enum { RESCUED_ROW = 2, RESCUED_ROWS = 2, NAME_COLUMN = 5 };

/* The rows of the controls, in each view. */
static const Move TURNS[] = {MOVE_CLOCKWISE, MOVE_COUNTER, MOVE_HALF, MOVE_COUNT};
static const Direction SIDES[] = {UP, LEFT, DOWN, RIGHT};

static const char *line_of_control(const Game *game, int row)
{
    return game_is_still(game) ? words_tilt_line(SIDES[row])
                               : words_turn_line(game, game_position(game), TURNS[row]);
}

static Rect controls_area(const Game *game, Rect area)
{
    int count = BOX_TURNS - !game_is_still(game);
    return rect_rows(area, area.height - count, count);
}

/* The shmobles that have got out: figures at 4 x 2 if all would fit, or else a sign each. */
static void draw_rescued(const Game *game, const Animation *animation, Rect area)
{
    int total = box_shmobles_left(&game_puzzle(game)->start);
    int scale = 5 * total <= area.width + 1 ? 2 : 1;
    int pitch = scale == 2 ? 5 : total <= area.height * (area.width / 2) ? 2 : 1;
    int in_a_row = (area.width + 1) / pitch;
    for (int i = 0; i < animation->rescued; i++) {
        int x = area.x + i % in_a_row * pitch;
        Figure figure = figure_rescued(animation->shades[i]);
        figure_draw(&figure, scale, (Rect){area.y, x, area.height, min_int(pitch, 2 * scale)},
                    area.y + i / in_a_row, x);
    }
}

static void draw_who(Rect area, int y, const Piece *piece, Style style, const char *wish)
{
    figure_draw(&(Figure){.sprite.sign = piece->sign}, 2, area, area.y + y, area.x);
    paint(area, y, NAME_COLUMN, STYLE_PLAIN, "%s", _(piece->name));
    paint(area, y + 1, NAME_COLUMN, style, "%s", wish);
}

/* In the order of the legend. */
static const struct {
    Role role;
    Style style;
    const char *words;
} WISHES[ROLE_COUNT] = {
    /* TRANSLATORS: at most 14 columns. */
    {ROLE_SHMOBLE, STYLE_SHMOBLE, N_("get it OUT")},
    /* TRANSLATORS: at most 14 columns. */
    {ROLE_LOG, STYLE_FAINT, N_("in or out")},
    /* TRANSLATORS: at most 14 columns. */
    {ROLE_SMOLE, STYLE_BAD, N_("keep it IN")},
    /* TRANSLATORS: at most 14 columns. */
    {ROLE_STOT, STYLE_STOT, N_("YOU slide it")},
};

Cells legend_named(const Game *game)
{
    const Position *start = &game_puzzle(game)->start;
    if (!game_is_past_the_lessons(game))
        return box_pieces(start);
    Cells named = 0;
    FOR_KINDS (kind, PIECE_FIRST_EXTRA)
        named |= start->pieces[kind] && !progress_knows_piece(&game->play.records, kind)
                     ? start->pieces[kind]
                     : 0;
    return named;
}

/* A hole is shown as it is in the box. */
static void draw_way_out(Rect area, int y, int height)
{
    static const char *const ROWS[] = {"\\**/", "/**\\", "-**-"};
    for (int i = 0; i < 4 * height; i++)
        ink_put(area, area.y + y + i / 4, area.x + i % 4,
                (wchar_t)ROWS[height > 1 ? i / 4 : 2][i % 4], INK_HOLE_STAR, INK_HOLE);
    /* TRANSLATORS: at most 14 columns. */
    paint(area, y, NAME_COLUMN, STYLE_GOOD, "%s", _("the way out"));
}

/* The stot is shown while it is pinned, even if it is known. */
static void draw_pieces(const Game *game, Rect area)
{
    const Position *start = &game_puzzle(game)->start;
    bool knows = game_is_past_the_lessons(game);
    bool is_pinned = box_pin(game_position(game));
    Cells named = legend_named(game);
    int count = 0;
    FOR_KINDS (kind, 0)
        count += (start->pieces[kind] & named) != 0;
    int pitch = area.height > 3 * max_int(count, 3) ? 3 : 2;
    int y = 0;
    for (int i = 0; i < ROLE_COUNT * PIECE_COUNT; i++) {
        const Piece *piece = &PIECES[i % PIECE_COUNT];
        if (piece->role != WISHES[i / PIECE_COUNT].role)
            continue;
        if (piece->role == ROLE_STOT && is_pinned)
            /* TRANSLATORS: at most 14 columns. */
            draw_who(area, knows ? max_int(y, area.height - 4) : y, piece, STYLE_STRONG,
                     _("pinned"));
        else if (start->pieces[i % PIECE_COUNT] & named)
            draw_who(area, y, piece, WISHES[i / PIECE_COUNT].style,
                     _(WISHES[i / PIECE_COUNT].words));
        else
            continue;
        y += pitch;
    }
    if (!knows)
        draw_way_out(area, y, clamp_int(area.height - y - 1, 1, 2));
}

/* A turn that would let anyone out says so, in place of its name. */
static void draw_controls(const Game *game, const Animation *animation, Rect area)
{
    /* TRANSLATORS: at most 17 columns. */
    static const char *const TILTS[] = {N_("tilt down"), N_("tilt right"), N_("tilt up"),
                                        N_("tilt left")};
    const Position *position = game_position(game);
    bool is_still = game_is_still(game);
    for (int y = 0; y < area.height && y < BOX_TURNS; y++) {
        const char *key = bindings_key(&game->bindings, is_still ? CONTEXT_STILL : CONTEXT_BOX,
                                       line_of_control(game, y), 0);
        int x = paint(area, y, 0, STYLE_ACCENT, "%s ", key ? key : " ");
        Move turn = is_still ? move_tilting(position, SIDES[y]) : TURNS[y];
        Tone tone = TONE_PLAIN;
        Phrase forecast =
            turn == MOVE_COUNT ? (Phrase){{0}} : words_forecast(position, turn, &tone);
        if (turn == MOVE_COUNT)
            /* TRANSLATORS: after the key for one side of the box; at most 17 columns. */
            paint(area, y, x, STYLE_FAINT, "%s", _("is the floor"));
        else if (tone == TONE_PLAIN || animation->frame.is_moving || box_is_lost(position))
            paint(area, y, x, STYLE_PLAIN, "%s",
                  is_still ? _(TILTS[SIDES[y]]) : words_turn_name(game, position, turn));
        else
            paint(area, y, x, style_of_tone(tone), "%s", forecast.string);
    }
}

void legend_draw(const Game *game, const Animation *animation, Rect area)
{
    Rect controls = controls_area(game, area);
    int top = RESCUED_ROW + RESCUED_ROWS + (area.height == LEGEND_HEIGHT && !game_is_still(game));
    paint(area, 0, 0, STYLE_STRONG, "%s", words_count(game).string);
    paint(area, 1, 0, STYLE_FAINT, "%s", words_rescued(game, animation->rescued).string);
    draw_rescued(game, animation, rect_rows(area, RESCUED_ROW, RESCUED_ROWS));
    draw_pieces(game, rect_rows(area, top, controls.y - area.y - top));
    draw_controls(game, animation, controls);
}

Phrase legend_click(const Game *game, Rect area, int y, int x)
{
    Rect controls = controls_area(game, area);
    if (!rect_has(controls, y, x))
        return (Phrase){{0}};
    return phrase_of("%s", line_of_control(game, y - controls.y));
}
