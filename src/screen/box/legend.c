#include "screen/box/legend.h"

#include "box/signs.h"
#include "words/box.h"

enum { RESCUED_ROW = 2, TURNS_ROW = LEGEND_HEIGHT - 3, NAME_COLUMN = 5 };

static const struct {
    Move move;
    const char *line, *label;
} TURNS[] = {{MOVE_CLOCKWISE, "turn +", "clockwise"},
             {MOVE_COUNTER, "turn -", "counter"},
             {MOVE_HALF, "turn |", "half turn"}};

/* A slot for each shmoble, filled as it gets out: by a 4 x 2 figure if all fit, or else a sign. */
static void draw_rescued(const Game *game, const Animation *animation, Rect area)
{
    int total = box_shmobles_left(&game_puzzle(game)->start);
    int scale = 4 * total <= area.width ? 2 : 1;
    int pitch = scale == 2                                ? (5 * total <= area.width ? 5 : 4)
                : total <= area.height * (area.width / 2) ? 2
                                                          : 1;
    int in_a_row = (area.width + 1) / pitch;
    for (int i = 0; i < total; i++) {
        int y = i / in_a_row;
        int x = i % in_a_row * pitch;
        Figure figure = {{SIGN_SHMOBLE, .mood = MOOD_CHEERING}, animation->shades[i], false};
        if (i < animation->rescued)
            figure_draw(&figure, scale,
                        (Rect){area.y, area.x + x, area.height, min_int(pitch, 2 * scale)},
                        area.y + y, area.x + x);
        else
            paint(area, y + scale - 1, x, STYLE_FAINT, "%s", scale == 2 ? " __ " : "_");
    }
}

static int draw_who(Rect area, int y, char sign, const char *name, Style style, const char *role)
{
    figure_draw(&(Figure){.sprite.sign = sign}, 2, area, area.y + y, area.x);
    paint(area, y, NAME_COLUMN, STYLE_PLAIN, "%s", name);
    paint(area, y + 1, NAME_COLUMN, style, "%s", role);
    return y + 3;
}

static void draw_pieces(const Game *game, Rect area)
{
    const Position *start = &game_puzzle(game)->start;
    int y = draw_who(area, 0, SIGN_SHMOBLE, "shmoble", STYLE_SHMOBLE, "get it OUT");
    if (box_squares(start, SIGN_SMOLE))
        y = draw_who(area, y, SIGN_SMOLE, "smole", STYLE_BAD, "keep it IN");
    if (box_has_stot(start)) {
        bool pinned = box_pin(game_position(game));
        y = draw_who(area, y, SIGN_STOT, "stot", pinned ? STYLE_STRONG : STYLE_FAINT,
                     pinned ? "pinned" : "slide it");
    }
    paint(area, y, 1, STYLE_GOLD, "%c", SIGN_HOLE);
    paint(area, y, NAME_COLUMN, STYLE_PLAIN, "the way out");
}

/* A turn that would let anyone out says so, in place of its name. */
static void draw_turns(const Game *game, const Animation *animation, Rect area)
{
    const Position *position = game_position(game);
    for (int i = 0; i < (int)COUNT_OF(TURNS); i++) {
        const char *key = bindings_key(&game->bindings, CONTEXT_BOX, TURNS[i].line, 0);
        int x = paint(area, i, 1, STYLE_ACCENT, "%s",
                      phrase_padded(key ? key : "", NAME_COLUMN - 2).string);
        Tone tone = TONE_PLAIN;
        Phrase forecast = words_forecast(position, TURNS[i].move, &tone);
        if (tone == TONE_PLAIN || animation->frame.is_moving || box_is_lost(position))
            paint(area, i, x + 1, STYLE_PLAIN, "%s", TURNS[i].label);
        else
            paint(area, i, x + 1, style_of_tone(tone), "%s", forecast.string);
    }
}

void legend_draw(const Game *game, const Animation *animation, Rect area)
{
    enum { RESCUED_ROWS = 3 };
    paint(area, 0, 0, STYLE_STRONG, "%s", words_count(game).string);
    paint(area, 1, 0, STYLE_FAINT, "%s", words_rescued(game, animation->rescued).string);
    draw_rescued(game, animation, rect_rows(area, RESCUED_ROW, RESCUED_ROWS));
    draw_pieces(
        game, rect_rows(area, RESCUED_ROW + RESCUED_ROWS, TURNS_ROW - RESCUED_ROW - RESCUED_ROWS));
    draw_turns(game, animation, rect_rows(area, TURNS_ROW, COUNT_OF(TURNS)));
}

Phrase legend_click(Rect area, int y, int x)
{
    Rect turns = rect_rows(area, TURNS_ROW, COUNT_OF(TURNS));
    return rect_has(turns, y, x) ? phrase_of("%s", TURNS[y - turns.y].line) : (Phrase){{0}};
}
