#include "views/levels/cards.h"

#include "screen/box/art.h"
#include "words/progress.h"

enum { CARD_HEIGHT = BOX_GRID + 2 };

Cards cards_within(const Level *chosen, Rect room)
{
    Cards cards = {.rows = room.height >= 2 * CARD_HEIGHT ? 2 : 1, .columns = CARDS_MOST_COLUMNS};
    while (cards.columns > 1 && cards.columns * CARD_WIDTH > room.width)
        cards.columns /= 2;
    /* A card is no higher than it is wide, and a character is twice as high as wide. */
    int height =
        min_int(room.height, cards.rows * max_int(room.width / cards.columns / 2 + 1, CARD_HEIGHT));
    int place = (int)(chosen - chosen->chapter->levels);
    int before = place % (cards.rows * cards.columns);
    cards.area = rect_rows(room, (room.height - height) / 2, height);
    cards.first = chosen - before;
    cards.count = min_int(cards.rows * cards.columns, chosen->chapter->count - place + before);
    return cards;
}

static Rect card_of(const Cards *cards, int index)
{
    int height = cards->area.height / cards->rows;
    int width = cards->area.width / cards->columns;
    return (Rect){cards->area.y + index / cards->columns * height,
                  cards->area.x + index % cards->columns * width, height, width};
}

static Phrase par_note(const Game *game, const Level *level)
{
    int par = progress_par(&game->play.records, &level->start);
    if (par == DISTANCE_NO_WIN)
        /* TRANSLATORS: at most 11 columns. */
        return phrase_of("%s", C_("card", "no win"));
    /* TRANSLATORS: %s is a number, or ?; at most 11 columns. */
    return phrase_of(C_("card", "par %s"), words_par_sign(par).string);
}

/* The stars, and as much as fits of the best, the par and whether a game is under way. */
static void draw_score(const Game *game, const Level *level, Rect border)
{
    Score score = progress_score(&game->play.records, &level->start);
    size_t best = progress_best(&game->play.records, &level->start).length;
    Phrase par = par_note(game, level);
    Phrase stars = words_stars(game, score.stars);
    Phrase notes[] = {par, par};
    if (best > 0 && score.unfinished) {
        notes[0] = phrase_of(C_("card", "best %zu, unfinished"), best);
        /* TRANSLATORS: the best win, and another game is under way; at most 11 columns. */
        notes[1] = phrase_of(C_("card", "%zu, playing"), best);
    } else if (best > 0) {
        /* TRANSLATORS: at most 11 columns. */
        notes[1] = phrase_of(C_("card", "best %zu"), best);
        notes[0] = phrase_of("%s, %s", notes[1].string, par.string);
    } else if (score.helped) {
        notes[0] = phrase_of("%s", C_("card", "won with help"));
        /* TRANSLATORS: at most 11 columns. */
        notes[1] = phrase_of("%s", C_("card", "won, helped"));
    } else if (score.unfinished) {
        /* TRANSLATORS: at most 11 columns. */
        notes[0] = notes[1] = phrase_of("%s", C_("card", "unfinished"));
    }
    bool fits = LEVEL_MOST_STARS + text_width(span_of(notes[0].string)) + 3 <= border.width;
    paint_centred_pair(border, 0, score.stars ? STYLE_GOLD : STYLE_FAINT,
                       phrase_of(" %s", stars.string).string,
                       score.unfinished ? STYLE_ACCENT
                       : score.won      ? STYLE_PLAIN
                                        : STYLE_FAINT,
                       phrase_of("%s ", notes[!fits].string).string);
}

static BoxArt picture_on(Rect card, const BoxFrame *frame, int most)
{
    Rect room = {card.y + 1, card.x + 1, card.height - 2, card.width - 2};
    return box_art_within(frame, room, FIT_THIS_TURN, most);
}

/* All the pictures of a page are of one scale. */
void cards_draw(const Game *game, const Cards *cards, const Level *chosen)
{
    int scale = ART_MAX_SCALE;
    for (int i = 0; i < cards->count; i++) {
        BoxFrame frame = box_frame_at_rest(&cards->first[i].start);
        scale = picture_on(card_of(cards, i), &frame, scale).scale;
    }
    for (int i = 0; i < cards->count; i++) {
        const Level *level = &cards->first[i];
        BoxFrame frame = box_frame_at_rest(&level->start);
        BoxArt art = picture_on(card_of(cards, i), &frame, scale);
        box_art_draw(&art, &frame);
        paint_border(card_of(cards, i), level_name(level).string, level == chosen);
        draw_score(game, level, rect_bottom_border(card_of(cards, i)));
    }
}

const Level *cards_level_at(const Cards *cards, int y, int x)
{
    for (int i = 0; i < cards->count; i++) {
        if (rect_has(card_of(cards, i), y, x))
            return &cards->first[i];
    }
    return NULL;
}
