#include "screen/peek/panel.h"

#include "box/signs.h"
#include "screen/box/animation.h"
#include "words/box.h"
#include "words/panels.h"

static const Move TURNS[] = {MOVE_CLOCKWISE, MOVE_COUNTER, MOVE_HALF};

enum { CARDS = COUNT_OF(TURNS), TEXT_ROWS = 2 };

typedef struct {
    Rect cards[CARDS];
    int scale;    /* the same for all */
    bool is_wide; /* its cells are twice as wide as high */
    int overflow; /* rows that the tallest picture lacks */
} Spread;

static Rect picture_room(Rect card)
{
    return (Rect){card.y + 1, card.x, card.height - TEXT_ROWS, card.width - 1};
}

static Spread spread_of(const BoxFrame frames[CARDS], Rect inside, int columns)
{
    int rows = (CARDS + columns - 1) / columns;
    Spread spread = {.scale = ART_MAX_SCALE, .is_wide = true};
    for (int i = 0; i < CARDS; i++) {
        Rect card = {0, 0, inside.height / rows, inside.width / columns};
        card.y = inside.y + i / columns * (inside.height - card.height) / max_int(rows - 1, 1);
        card.x = inside.x + (columns == 2 && i == 2 ? card.width / 2 : i % columns * card.width);
        BoxArt art = box_art_within(&frames[i], picture_room(card), FIT_THIS_TURN, ART_MAX_SCALE);
        spread.cards[i] = card;
        spread.scale = min_int(spread.scale, art.scale);
        spread.is_wide &= art.across > art.scale;
        spread.overflow = max_int(spread.overflow, art.area.height - art.room.height);
    }
    return spread;
}

static int merit(const Spread *spread)
{
    return 2 * spread->scale + spread->is_wide - 4 * spread->overflow;
}

/* Side by side, or two above one, or one above another: whichever shows them largest. */
static Spread best_spread(const Game *game, Rect area, BoxFrame frames[CARDS])
{
    for (int i = 0; i < CARDS; i++)
        frames[i] = animation_after_turn(game, TURNS[i]);
    Rect inside = {area.y + 1, area.x + 1, area.height - 2, area.width - 2};
    Spread best = spread_of(frames, inside, CARDS);
    for (int columns = CARDS - 1; columns >= 1; columns--) {
        Spread other = spread_of(frames, inside, columns);
        if (merit(&other) > merit(&best))
            best = other;
    }
    return best;
}

int peek_panel_scale(const Game *game, Rect area)
{
    BoxFrame frames[CARDS];
    return best_spread(game, area, frames).scale;
}

static void draw_words(const Position *position, Move turn, Rect rows)
{
    Tone tone;
    Phrase words = words_forecast(position, turn, &tone);
    if (tone == TONE_PLAIN)
        words = words_prospect(position, turn, &tone);
    if (paint_width(span_of(words.string)) > rows.width) {
        paint_wrapped(rows, 0, style_of_tone(tone), words.string);
        return;
    }
    paint_centred(rows, 0, style_of_tone(tone), words.string);
    Phrase pinning = words_pinning(position, turn);
    if (paint_width(span_of(pinning.string)) <= rows.width)
        paint_centred(rows, 1, STYLE_FAINT, pinning.string);
}

static bool draw(const Game *game, Rect area, int64_t elapsed_ms UNUSED)
{
    BoxFrame frames[CARDS];
    Spread spread = best_spread(game, area, frames);
    paint_border(area, "Peek", false);
    int tallest = 0;
    for (int i = 0; i < CARDS; i++)
        tallest = max_int(tallest, box_art_within(&frames[i], picture_room(spread.cards[i]),
                                                  FIT_THIS_TURN, spread.scale)
                                       .area.height);
    for (int i = 0; i < CARDS; i++) {
        Rect card = spread.cards[i];
        int top = max_int((card.height - tallest - TEXT_ROWS - 1) / 2, 0);
        Rect room = {card.y + top + 1, card.x, tallest,
                     spread.is_wide ? card.width : min_int(card.width, BOX_GRID)};
        room.x += (card.width - room.width) / 2;
        BoxArt art = box_art_within(&frames[i], room, FIT_THIS_TURN, spread.scale);
        paint_centred(card, top, STYLE_ACCENT, phrase_of("after %c", move_sign(TURNS[i])).string);
        box_art_draw(&art, &frames[i]);
        draw_words(game_position(game), TURNS[i], rect_rows(card, top + 1 + tallest, 2));
    }
    return false;
}

static bool is_shown(const Game *game)
{
    return game->display.peeking;
}

const View PEEK_VIEW = {PANEL_PEEK, is_shown, .draw = draw, .describe = describe_peek};
