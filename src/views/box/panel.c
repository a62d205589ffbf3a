#include "views/box/panel.h"

#include "box/signs.h"
#include "screen/layout.h"
#include "views/box/legend.h"
#include "views/box/victory.h"
#include "words/box.h"
#include "words/keys.h"
#include "words/progress.h"
#include "words/turns.h"

enum { STATUS_HEIGHT = 2, GAP = 1, SIDE_LABELS_WIDTH = 4 };

/* Where things go in the box's panel. */
typedef struct {
    BoxArt art;
    Rect legend; /* empty where there is no room for a legend */
    Rect status; /* what replaces a missing legend: rows below the picture, or else the border */
} BoxParts;

/* A still box never swings, but leaves room at each side for the key that makes it the floor. */
static BoxArt art_to_fill(const BoxFrame *frame, Rect room)
{
    if (!frame->is_still)
        return box_art_within(frame, room, FIT_EVERY_TURN, ART_MAX_SCALE);
    Rect within = {room.y + 1, room.x + SIDE_LABELS_WIDTH / 2, room.height - 2,
                   room.width - SIDE_LABELS_WIDTH};
    BoxArt art = box_art_within(frame, within, FIT_THIS_TURN, ART_MAX_SCALE);
    if (art.scale == 1) /* faces matter more than the keys */
        art = box_art_within(frame, room, FIT_THIS_TURN, 2);
    art.room = room;
    return art;
}

/* A message's second row neither shrinks the box nor moves it. At worst it hides a row of wall. */
static BoxArt art_within(const BoxFrame *frame, Rect room, int borrowed)
{
    BoxArt art = art_to_fill(frame, (Rect){room.y, room.x, room.height + borrowed, room.width});
    art.room = room;
    return art.scale > 1 ? art : art_to_fill(frame, room);
}

/* The legend is left out if it does not fit, or would make the picture much smaller. */
static BoxParts parts_of(const Game *game, const BoxFrame *frame, Rect area)
{
    bool needs_legend = legend_named(game) != 0;
    int borrowed = area.height < layout_usual_height(game);
    Rect inside = rect_inside(area);
    int status = min_int(STATUS_HEIGHT, max_int(inside.height - BOX_GRID - 1, 1));
    Rect above = rect_rows(inside, 0, inside.height - status);
    BoxParts alone = {art_within(frame, above, borrowed),
                      .status = rect_rows(inside, above.height, status)};
    BoxArt whole = art_within(frame, inside, borrowed);
    if (!needs_legend && whole.scale > alone.art.scale)
        alone = (BoxParts){whole, .status = rect_bottom_border(area)};
    Rect left = {inside.y, inside.x, inside.height, inside.width - LEGEND_WIDTH - GAP};
    BoxParts beside = {.art = art_within(frame, left, borrowed)};
    if (inside.height >= LEGEND_LEAST_HEIGHT &&
        beside.art.scale >= max_int(needs_legend ? alone.art.scale * 3 / 4 : alone.art.scale, 2)) {
        int spare = max_int(left.width - beside.art.area.width - SIDE_LABELS_WIDTH, 0);
        left.width -= min_int(spare / 3, LEGEND_WIDTH); /* keep the legend near the box */
        beside.art = art_within(frame, left, borrowed);
        int height = min_int(inside.height, LEGEND_HEIGHT);
        beside.legend = (Rect){inside.y + (inside.height - height) / 2, left.x + left.width + GAP,
                               height, LEGEND_WIDTH};
        return beside;
    }
    return alone;
}

/* A state that was cut short would be another puzzle, so it shows whole or not at all. */
void box_panel_draw_state(const Position *position, Rect area)
{
    Rect border = rect_bottom_border(area);
    BoxText state = box_state_quoted(position);
    int spare = border.width - text_width(span_of(state.string));
    if (spare >= 0)
        paint(border, 0, 0, STYLE_FAINT, spare >= 2 ? " %s " : "%s", state.string);
}

/* Where the key for a side goes: outside the box, in the middle of that side. */
static Rect side_label(const BoxArt *art, Direction side)
{
    Rect box = art->area;
    int y = side == UP ? box.y - 1 : side == DOWN ? box.y + box.height : box.y + box.height / 2;
    int x = side == LEFT    ? box.x - 2
            : side == RIGHT ? box.x + box.width
                            : box.x + box.width / 2 - 1;
    return (Rect){y, x, rect_has(art->room, y, x) && rect_has(art->room, y, x + 1), 2};
}

/* Gravity is a row of arrows outside the floor. */
static void draw_gravity(const BoxArt *art, Direction side)
{
    enum { ARROWS = 3 };
    Rect label = side_label(art, side);
    char sign = move_sign(move_sliding(side));
    bool is_level = side == UP || side == DOWN;
    for (int i = -ARROWS / 2; i <= ARROWS / 2 && label.height > 0; i++)
        paint(art->room, label.y - art->room.y + (is_level ? 0 : 2 * i),
              label.x - art->room.x + (is_level ? 4 * i : 0), STYLE_STRONG, "%c%c", sign, sign);
}

/* Each side but the floor has its key, in the colour of what that would let out. */
static void draw_sides(const Game *game, const BoxArt *art)
{
    for (Direction side = DOWN; side <= LEFT; side++) {
        Move turn = move_tilting(game_position(game), side);
        const char *key = bindings_key(&game->bindings, CONTEXT_STILL, words_tilt_line(side), 0);
        Tone tone = TONE_PLAIN;
        if (turn == MOVE_COUNT) {
            draw_gravity(art, side);
            continue;
        }
        words_forecast(game_position(game), turn, &tone);
        paint(side_label(art, side), 0, side == RIGHT,
              tone == TONE_PLAIN ? STYLE_ACCENT : style_of_tone(tone), "%s",
              key && !key[1] ? key : "");
    }
}

/* Writes each of the latest moves that is a turn as the key of its tilt, going back from the last.
 */
static void turn_into_tilts(const Game *game, Buffer *moves)
{
    int floor = game_position(game)->turn;
    for (size_t i = moves->length; i-- > 0;) {
        Move move = move_signed(moves->bytes[i]);
        if (!move_is_turn(move))
            continue;
        const char *key =
            bindings_key(&game->bindings, CONTEXT_STILL, words_tilt_line((Direction)floor), 0);
        moves->bytes[i] = (char)(key && !key[1] ? key[0] : "DRUL"[floor]);
        floor = (floor + BOX_TURNS - 1 - (int)move) % BOX_TURNS;
    }
}

static void draw_moves(const Game *game, Rect room)
{
    const History *history = &game->play.history;
    int x = paint(room, 0, 0, STYLE_FAINT, " %s  ", C_("heading", "moves"));
    if ((int)history->present.moves >= room.width - x)
        x = paint(room, 0, x, STYLE_FAINT, "... ");
    Buffer moves = {0};
    history_moves(history, (size_t)max_int(room.width - x - 1, 0), &moves);
    if (game_is_still(game))
        turn_into_tilts(game, &moves);
    paint(room, 0, x, STYLE_PLAIN, "%s ", buffer_string(&moves));
    buffer_free(&moves);
}

/* The moves, and at the right whatever is most worth knowing of how the game stands. */
static void draw_heading(const Game *game, const Animation *animation, const BoxParts *parts,
                         Rect area)
{
    enum { LEAST_FOR_MOVES = 14 };
    const Position *position = game_position(game);
    Rect border = rect_top_border(area);
    Tone tone = TONE_PLAIN;
    Phrase badge =
        animation->is_won || animation->frame.is_moving ? (Phrase){{0}} : words_ending(game, &tone);
    Style style = *badge.string ? style_inverse(style_of_tone(tone)) : STYLE_ACCENT;
    if (!*badge.string)
        badge = words_coach(game);
    if (!*badge.string && box_pin(position) && parts->legend.width == 0 && !animation->is_won)
        badge = phrase_of("%s", _("pinned"));
    if (!*badge.string && !animation->is_perfect) {
        badge = words_best(game);
        style = STYLE_GOLD;
    }
    if (*badge.string) {
        paint_right(border, 0, style, phrase_of(" %s ", badge.string).string);
        border.width -= text_width(span_of(badge.string)) + 3;
    }
    int title = text_width(span_of(_("Box"))) + 3;
    Rect room = {border.y, border.x + title, 1, border.width - title};
    if (game_entry(game)->moves > 0 && room.width >= LEAST_FOR_MOVES)
        draw_moves(game, room);
}

static void draw_status(const Game *game, const Animation *animation, Rect status,
                        bool is_in_border)
{
    const Position *position = game_position(game);
    const char *form = is_in_border ? " %s " : "%s";
    Phrase count = phrase_of(form, words_count(game).string);
    Phrase rescued = phrase_of(form, words_rescued(game, animation->rescued).string);
    paint(status, status.height - 1, 0, STYLE_STRONG, "%s", count.string);
    if (text_width(span_of(count.string)) + text_width(span_of(rescued.string)) < status.width)
        paint_right(status, status.height - 1, STYLE_PLAIN, rescued.string);
    Tone tone;
    Phrase outlook = words_outlook(position, &tone);
    if (status.height > 1 && tone != TONE_PLAIN && !box_is_lost(position) &&
        !animation->frame.is_moving)
        paint(status, 0, 0, style_of_tone(tone), "%s", outlook.string);
}

static bool has_status_in_border(const BoxParts *parts, Rect area)
{
    return parts->status.y == rect_bottom_border(area).y;
}

/* Once the player knows of both views, the bottom border offers the other, if it has room. */
static Rect place_view_offer(const Game *game, const BoxParts *parts, Rect area, Phrase *offer)
{
    const char *words = game_is_still(game) ? _("{set view toggle} turning view")
                                            : _("{set view toggle} still view");
    *offer = phrase_of(" %s ", words_name_keys(game, CONTEXT_BOX, words).string);
    Rect border = rect_bottom_border(area);
    int width = text_width(span_of(offer->string));
    int state = box_is_original(game_position(game)) ? ORIGINAL_CELL_COUNT + 2 : 0;
    bool fits = !has_status_in_border(parts, area) && state + width <= border.width;
    return (Rect){border.y, border.x + border.width - width, game->settings.knows_views && fits,
                  width};
}

static bool draw_breeding(const Game *game, Rect area)
{
    BoxFrame frame = box_frame_at_rest(&game->play.bred);
    BoxArt art = box_art_within(&frame, rect_inside(area), FIT_EVERY_TURN, ART_MAX_SCALE);
    paint_border(area, _("Breeding a puzzle"), game->display.focus == PANEL_BOX);
    box_art_draw(&art, &frame);
    return false;
}

bool box_panel_draw(const Game *game, Rect area, int64_t elapsed_ms)
{
    if (game->play.bred.box.cells)
        return draw_breeding(game, area);
    Animation animation = animation_at(game, elapsed_ms);
    BoxParts parts = parts_of(game, &animation.frame, area);
    paint_border(area, _("Box"), game->display.focus == PANEL_BOX);
    draw_heading(game, &animation, &parts, area);
    if (box_is_original(game_position(game)) && !has_status_in_border(&parts, area))
        box_panel_draw_state(game_position(game), area);
    if (animation.is_won) {
        victory_draw(game, &animation, rect_inside(area), area.height < layout_usual_height(game));
        return animation.will_change;
    }
    Phrase offer;
    Rect place = place_view_offer(game, &parts, area, &offer);
    paint(place, 0, 0, STYLE_PLAIN, "%s", offer.string);
    box_art_draw(&parts.art, &animation.frame);
    if (animation.frame.is_still && !box_is_lost(game_position(game)))
        draw_sides(game, &parts.art);
    if (parts.legend.width > 0)
        legend_draw(game, &animation, parts.legend);
    else
        draw_status(game, &animation, parts.status, has_status_in_border(&parts, area));
    return animation.will_change;
}

Phrase box_panel_click(const Game *game, Rect area, int y, int x)
{
    const Position *position = game_position(game);
    Animation animation = animation_at(game, LONG_AGO);
    BoxParts parts = parts_of(game, &animation.frame, area);
    if (game->play.bred.box.cells || (game->display.focus != PANEL_BOX && animation.is_won))
        return (Phrase){{0}};
    if (animation.is_won)
        return phrase_of("onward");
    if (rect_has(place_view_offer(game, &parts, area, &(Phrase){{0}}), y, x))
        return phrase_of("set view toggle");
    if (rect_has(parts.legend, y, x))
        return legend_click(game, parts.legend, y, x);
    Cells square = box_art_square_at(&parts.art, &animation.frame, y, x);
    for (Direction way = DOWN; way <= LEFT; way++) {
        if (animation.frame.is_still && rect_has(side_label(&parts.art, way), y, x))
            return phrase_of("%s", words_tilt_line(way));
        Phrase slides = {{0}};
        for (Cells cell = position->pieces[PIECE_STOT]; cell & position->box.cells;) {
            phrase_add(&slides, "%c", move_sign(move_sliding(way)));
            if (square & (cell = cells_shift(cell, way)) &&
                (cell & position->box.cells || !slides.string[1]))
                return slides;
        }
    }
    return (Phrase){{0}};
}
