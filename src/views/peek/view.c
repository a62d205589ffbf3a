/* Peek: the present, and what each of the three turns would make of it, all at one size. */
#include "box/signs.h"
#include "views/box/animation.h"
#include "views/box/describe.h"
#include "views/box/moves.h"
#include "words/box.h"
#include "words/keys.h"
#include "words/turns.h"

enum { CARDS = 4, CAPTION_WIDTH = 20, LEAST_CAPTION_ROWS = 2, CAPTION_ROWS = 6, GAP = 2 };

/* MOVE_COUNT is the present. Two by two, each row has the turns whose pictures are equally high. */
static const Move IN_A_ROW[CARDS] = {MOVE_COUNT, MOVE_CLOCKWISE, MOVE_COUNTER, MOVE_HALF};
static const Move IN_A_SQUARE[CARDS] = {MOVE_COUNT, MOVE_HALF, MOVE_CLOCKWISE, MOVE_COUNTER};

typedef struct {
    Move turn;
    BoxFrame frame;
    Rect whole, picture, caption;
} Card;

typedef struct {
    Card cards[CARDS];
    int first; /* 1 if the present is left out, to make room */
    int scale;
    bool has_walls;
} Spread;

/* Fills in the cards' frames, and the sizes of their pictures. Returns the largest of those. */
static Rect size_pictures(const Game *game, const Move turns[CARDS], Spread *spread)
{
    static const Rect ANY_ROOM = {0, 0, INT16_MAX, INT16_MAX};
    Rect largest = {0};
    for (int i = 0; i < CARDS; i++) {
        Card *card = &spread->cards[i];
        card->turn = turns[i];
        card->frame = turns[i] == MOVE_COUNT ? animation_at(game, LONG_AGO).frame
                                             : animation_after_turn(game, turns[i]);
        card->frame.walls = spread->has_walls ? card->frame.walls : INK_NONE;
        card->picture = box_art_within(&card->frame, ANY_ROOM, FIT_THIS_TURN, spread->scale).area;
        largest.height = max_int(largest.height, card->picture.height);
        largest.width = max_int(largest.width, card->picture.width);
    }
    return largest;
}

/* Side by side, with the captions below. Returns whether they fit. */
static bool spread_in_a_row(const Game *game, Rect inside, Spread *spread)
{
    Rect largest = size_pictures(game, IN_A_ROW, spread);
    int count = CARDS - spread->first;
    int spare = inside.width;
    for (int i = spread->first; i < CARDS; i++)
        spare -= spread->cards[i].picture.width;
    bool is_even = largest.width < inside.width / count || spare < count - 1;
    int top = max_int((inside.height - largest.height - CAPTION_ROWS) / 2, 0);
    int gap = largest.height + CAPTION_ROWS <= inside.height;
    for (int i = 0, x = inside.x; i < count; i++) {
        Card *card = &spread->cards[spread->first + i];
        int width =
            is_even ? inside.width / count : card->picture.width + (spare + count - 1 - i) / count;
        card->whole = (Rect){inside.y, x, inside.height, width};
        card->picture = rect_rows(card->whole, top, largest.height);
        card->picture.width -= is_even && width > BOX_GRID;
        card->caption = rect_rows(card->whole, top + largest.height + gap, inside.height);
        x += width;
    }
    return spare >= count - 1 && largest.height + LEAST_CAPTION_ROWS <= inside.height;
}

/* Two above two, with the captions at their right. Returns whether they fit. */
static bool spread_in_a_square(const Game *game, Rect inside, Spread *spread)
{
    Rect largest = size_pictures(game, IN_A_SQUARE, spread);
    Card *cards = spread->cards;
    int heights[] = {max_int(cards[0].picture.height, cards[1].picture.height),
                     max_int(cards[2].picture.height, cards[3].picture.height)};
    int spare = inside.height - heights[0] - heights[1];
    int upper = heights[0] + (spare + 1) / 2;
    int width = inside.width / 2;
    int left = max_int((width - largest.width - 2 * CAPTION_WIDTH) / 2, 1);
    for (int i = 0; i < CARDS; i++) {
        Rect whole = {inside.y + i / 2 * upper, inside.x + i % 2 * width,
                      i < 2 ? upper : inside.height - upper, width};
        int beside = left + largest.width + GAP;
        int top = max_int((whole.height - CAPTION_ROWS + 2) / 2, 0);
        cards[i].whole = whole;
        cards[i].picture = (Rect){whole.y, whole.x + left, whole.height, largest.width};
        cards[i].caption =
            (Rect){whole.y + top, whole.x + beside, whole.height - top, width - beside};
    }
    return spare >= (spread->scale == 1) && cards[0].caption.width >= CAPTION_WIDTH;
}

/*
 * Whichever way shows the pictures largest. Rather than do without faces, it does without the
 * walls, and then without the present. In a row, the smallest always go somehow.
 */
static void spread_out(const Game *game, Rect area, Spread *spread)
{
    Rect inside = {area.y + 1, area.x + 1, area.height - 2, area.width - 2};
    for (int scale = min_int(inside.height / 2, ART_MAX_SCALE); scale > 0; scale--) {
        for (int way = 0; way < (scale == 2 ? 4 : 1); way++) {
            *spread = (Spread){.first = way / 2, scale, .has_walls = way % 2 == 0};
            if (spread_in_a_row(game, inside, spread) ||
                (way < 2 && spread_in_a_square(game, inside, spread)))
                return;
        }
    }
    *spread = (Spread){.scale = 1, .has_walls = true};
    spread_in_a_row(game, inside, spread);
}

/* Paints lines of a caption from row `y` on, and returns the row after them. */
static int paint_caption(const Card *card, int y, Style style, Span lines)
{
    bool is_below = card->caption.x == card->whole.x;
    while (lines.length > 0) {
        for (Span rest = span_take_line(&lines); rest.length > 0; y++) {
            Span line = text_take_row(&rest, card->caption.width - (y > 0));
            paint_span(card->caption, y,
                       is_below ? (card->caption.width - text_width(line)) / 2 : 0, style, line);
        }
    }
    return y;
}

static void draw_caption(const Game *game, const Card *card)
{
    const Position *position = game_position(game);
    bool has_room = card->caption.height > LEAST_CAPTION_ROWS;
    if (card->turn == MOVE_COUNT) {
        paint_caption(card, 0, STYLE_STRONG, span_of(_("now")));
        paint_caption(card, 1, STYLE_PLAIN, span_of(has_room ? words_count(game).string : ""));
        return;
    }
    Phrase heading = words_key(game, CONTEXT_BOX, words_turn_line(game, position, card->turn));
    const char *name = words_turn_name(game, position, card->turn);
    if (text_width(span_of(heading.string)) + 1 + text_width(span_of(name)) <= card->caption.width)
        phrase_add(&heading, " %s", name);
    paint_caption(card, 0, STYLE_STRONG, span_of(heading.string));
    Tone tone;
    Phrase forecast = words_forecast(position, card->turn, &tone);
    if (!has_room && tone == TONE_PLAIN)
        return;
    int y = paint_caption(card, 1, style_of_tone(tone), span_of(forecast.string));
    Buffer prospects = {0};
    words_prospects(game, card->turn, &prospects);
    paint_caption(card, y, STYLE_PLAIN, buffer_span(&prospects));
    buffer_free(&prospects);
}

static bool draw(const Game *game, Rect area, int64_t elapsed_ms UNUSED)
{
    Spread spread;
    spread_out(game, area, &spread);
    paint_border(area, _("Peek"), true);
    for (const Card *card = spread.cards + spread.first; card < spread.cards + CARDS; card++) {
        BoxArt art = box_art_within(&card->frame, card->picture, FIT_THIS_TURN, spread.scale);
        box_art_draw(&art, &card->frame);
        draw_caption(game, card);
    }
    return false;
}

static Phrase click(const Game *game, Rect area, int y, int x)
{
    Spread spread;
    spread_out(game, area, &spread);
    for (const Card *card = spread.cards + spread.first; card < spread.cards + CARDS; card++) {
        if (rect_has(card->whole, y, x) && card->turn != MOVE_COUNT)
            return phrase_of("%s", words_turn_line(game, game_position(game), card->turn));
    }
    return phrase_of("peek");
}

static void describe(const Game *game, Buffer *text)
{
    for (Move turn = 0; move_is_turn(turn); turn++) {
        Position after = *game_position(game);
        Tone tone;
        /* TRANSLATORS: a turn's sign, and what it would do: "2 get out". */
        buffer_format(text, _("After %c: %s.\n"), move_sign(turn),
                      words_forecast(&after, turn, &tone).string);
        words_prospects(game, turn, text);
        box_move(&after, turn);
        describe_picture(game, &after, text);
    }
}

extern const View PEEK_VIEW;

/* Its state is the history's revision when it last looked. */
static void follow_up(Game *game, bool announce UNUSED)
{
    uint64_t *revision = game_state(game, &PEEK_VIEW);
    bool has_ended = *revision != game->play.history.revision && box_is_over(game_position(game));
    *revision = game->play.history.revision;
    if (has_ended || game->display.focus != PANEL_BOX || !box_is_shown(game))
        game_close(game, &PEEK_VIEW);
}

static bool command_peek(Game *game, Span arguments UNUSED, Error *error UNUSED)
{
    game_show_box(game);
    (game_is_open(game, &PEEK_VIEW) ? game_close : game_open)(game, &PEEK_VIEW);
    return true;
}

/* clang-format off */
static const Command COMMANDS[] = {
    {"peek", "", N_("show or hide what the three turns would do"), command_peek,
     .check = box_check_shown,
     .keys = {{CONTEXT_BOX, "p", .help = N_("peek at what the three turns would do")}}},
    {0},
};

const View PEEK_VIEW = {
    PANEL_COVER, .state_size = sizeof(uint64_t), .commands = {COMMANDS}, .draw = draw,
    .click = click, .describe = describe, .follow_up = follow_up,
};
/* clang-format on */
