#include "screen/box/panel.h"

#include "box/signs.h"
#include "commands/box/moves.h"
#include "screen/box/legend.h"
#include "screen/box/victory.h"
#include "words/box.h"
#include "words/help.h"
#include "words/panels.h"

enum { STATUS_HEIGHT = 2, GAP = 2 };

/* The legend is left out if it does not fit, or would make the picture much smaller. */
BoxParts box_panel_parts(const BoxFrame *frame, Rect area)
{
    Rect inside = rect_inside(area);
    int status = min_int(STATUS_HEIGHT, max_int(inside.height - BOX_GRID - 1, 1));
    Rect above = rect_rows(inside, 0, inside.height - status);
    BoxParts alone = {box_art_within(frame, above, FIT_EVERY_TURN, ART_MAX_SCALE),
                      .status = rect_rows(inside, above.height, status)};
    Rect left = {inside.y, inside.x, inside.height, inside.width - LEGEND_WIDTH - GAP};
    BoxParts beside = {.art = box_art_within(frame, left, FIT_EVERY_TURN, ART_MAX_SCALE)};
    if (inside.height >= LEGEND_HEIGHT && beside.art.scale >= max_int(alone.art.scale * 3 / 4, 2)) {
        int spare = left.width - beside.art.area.width;
        left.width -= min_int(spare / 3, LEGEND_WIDTH); /* keep the legend near the box */
        beside.art = box_art_within(frame, left, FIT_EVERY_TURN, ART_MAX_SCALE);
        beside.legend = (Rect){inside.y + (inside.height - LEGEND_HEIGHT) / 2,
                               left.x + left.width + GAP, LEGEND_HEIGHT, LEGEND_WIDTH};
        return beside;
    }
    return alone;
}

/* A state that was cut short would be another puzzle, so it shows whole or not at all. */
void box_panel_draw_state(const Position *position, Rect area)
{
    Rect border = rect_bottom_border(area);
    BoxText state = box_state_quoted(position);
    int spare = border.width - paint_width(span_of(state.string));
    if (spare >= 0)
        paint(border, 0, 0, STYLE_FAINT, spare >= 2 ? " %s " : "%s", state.string);
}

/* Shows which sign slides the stot which way on the screen. An upright box needs no compass. */
static void draw_compass(const Position *position, Rect area)
{
    static const Direction WAYS[] = {LEFT, DOWN, UP, RIGHT};
    static const char *const ARROWS[][2] = {
        [DOWN] = {"↓", "D"}, [RIGHT] = {"→", "R"}, [UP] = {"↑", "U"}, [LEFT] = {"←", "L"}};
    Phrase compass = phrase_of(" ");
    for (size_t i = 0; i < COUNT_OF(WAYS); i++)
        phrase_add(&compass, "%s%c ", paint_either(ARROWS[WAYS[i]][0], ARROWS[WAYS[i]][1]),
                   move_sign(move_sliding(direction_in_box(WAYS[i], position->turn))));
    Rect border = rect_bottom_border(area);
    int needed = paint_width(span_of(compass.string)) +
                 paint_width(span_of(box_state_quoted(position).string)) + 3;
    if (box_has_stot(position) && position->turn != 0 && needed <= border.width)
        paint_right(border, 0, STYLE_FAINT, compass.string);
}

static void draw_moves(const Game *game, Rect room)
{
    const History *history = &game->play.history;
    int x = paint(room, 0, 0, STYLE_FAINT, " moves  ");
    if ((int)history_entry(history)->moves >= room.width - x)
        x = paint(room, 0, x, STYLE_FAINT, "... ");
    Buffer moves = {0};
    history_moves(history, (size_t)max_int(room.width - x - 1, 0), &moves);
    paint(room, 0, x, STYLE_PLAIN, "%s ", buffer_string(&moves));
    buffer_free(&moves);
}

/* The moves, and at the right whatever is most worth knowing of how the game stands. */
static void draw_heading(const Game *game, const Animation *animation, const BoxParts *parts,
                         Rect area)
{
    enum { TITLE_WIDTH = 6, LEAST_FOR_MOVES = 14 };
    const Position *position = game_position(game);
    Rect border = rect_top_border(area);
    Tone tone = TONE_PLAIN;
    Phrase badge =
        animation->is_won || animation->frame.is_moving ? (Phrase){{0}} : words_ending(game, &tone);
    Style style = *badge.string ? style_inverse(style_of_tone(tone)) : STYLE_ACCENT;
    if (!*badge.string)
        badge = words_coach(game);
    if (!*badge.string && box_pin(position) && parts->legend.width == 0 && !animation->is_won)
        badge = phrase_of("pinned");
    if (*badge.string) {
        paint_right(border, 0, style, phrase_of(" %s ", badge.string).string);
        border.width -= paint_width(span_of(badge.string)) + 3;
    }
    Rect room = {border.y, border.x + TITLE_WIDTH, 1, border.width - TITLE_WIDTH};
    if (game_entry(game)->moves > 0 && room.width >= LEAST_FOR_MOVES)
        draw_moves(game, room);
}

static void draw_status(const Game *game, const Animation *animation, Rect status)
{
    const Position *position = game_position(game);
    Phrase count = words_count(game);
    Phrase rescued = words_rescued(game, animation->rescued);
    paint(status, status.height - 1, 0, STYLE_STRONG, "%s", count.string);
    if (paint_width(span_of(count.string)) + paint_width(span_of(rescued.string)) < status.width)
        paint_right(status, status.height - 1, STYLE_PLAIN, rescued.string);
    Tone tone;
    Phrase outlook = words_outlook(position, &tone);
    if (status.height > 1 && tone != TONE_PLAIN && !box_is_lost(position) &&
        !animation->frame.is_moving)
        paint(status, 0, 0, style_of_tone(tone), "%s", outlook.string);
}

static bool draw(const Game *game, Rect area, int64_t elapsed_ms)
{
    Animation animation = animation_at(game, elapsed_ms);
    BoxParts parts = box_panel_parts(&animation.frame, area);
    paint_border(area, "Box", game->display.focus == PANEL_BOX);
    draw_heading(game, &animation, &parts, area);
    box_panel_draw_state(game_position(game), area);
    if (animation.is_won) {
        victory_draw(game, &animation, rect_inside(area));
        return animation.will_change;
    }
    draw_compass(game_position(game), area);
    box_art_draw(&parts.art, &animation.frame);
    if (parts.legend.width > 0)
        legend_draw(game, &animation, parts.legend);
    else
        draw_status(game, &animation, parts.status);
    return animation.will_change;
}

static Phrase click(const Game *game, Rect area, int y, int x)
{
    const Position *position = game_position(game);
    Animation animation = animation_at(game, LONG_AGO);
    BoxParts parts = box_panel_parts(&animation.frame, area);
    if (animation.is_won)
        return (Phrase){{0}};
    if (rect_has(parts.legend, y, x))
        return legend_click(parts.legend, y, x);
    Cells square = box_art_square_at(&parts.art, &animation.frame, y, x);
    for (Direction way = DOWN; way <= LEFT; way++) {
        if (square & cells_shift(box_squares(position, SIGN_STOT), way))
            return phrase_of("slide %c", move_sign(move_sliding(way)));
    }
    return (Phrase){{0}};
}

static const char *advice(const Game *game)
{
    return words_lesson(game_puzzle(game));
}

/* clang-format off */
const View BOX_VIEW = {
    PANEL_BOX, .context = CONTEXT_BOX, .draw = draw, .click = click, .describe = describe_play,
    .explain = help_box_rules, .advice = advice, .undo = box_undo, .redo = box_redo,
    .restart = box_restart,
};
/* clang-format on */
