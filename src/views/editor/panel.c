#include "views/editor/panel.h"

#include "box/signs.h"
#include "screen/layout.h"
#include "screen/paint.h"
#include "views/box/panel.h"
#include "views/editor/editor.h"
#include "views/editor/words.h"
#include "words/box.h"

/* These come after the pieces. */
static const struct {
    const char *line, *label;
} TOOLS[] = {
    /* TRANSLATORS: at most 16 columns. */
    {"put *", N_("hole")},
    /* TRANSLATORS: at most 16 columns. */
    {"put .", N_("empty cell")},
    /* TRANSLATORS: at most 16 columns. */
    {"put #", N_("solid or open")},
    /* TRANSLATORS: at most 16 columns. */
    {"blank", N_("new box")},
    /* TRANSLATORS: at most 16 columns. */
    {"watch", N_("watch a win")},
    /* TRANSLATORS: at most 16 columns. */
    {"improve", N_("a better start")},
    /* TRANSLATORS: at most 16 columns. */
    {"improve walls", N_("a better box")},
};

enum { TOOL_COUNT = PIECE_COUNT + COUNT_OF(TOOLS), TOOL_WIDTH = 20 };

typedef struct {
    BoxArt art;
    Rect words;
    Rect tools; /* at the foot of the words; empty if those need the room */
} Parts;

static Phrase tool_line(int tool)
{
    return tool < PIECE_COUNT ? phrase_of("put %c", PIECES[tool].sign)
                              : phrase_of("%s", TOOLS[tool - PIECE_COUNT].line);
}

/* The rating, if there is one and it is of a puzzle with something to do; or all zeros. */
static Rating rating_to_mark(const Draft *draft)
{
    int par = draft->rating.par;
    bool is_puzzle = draft->is_rated && par > 0 && par != DISTANCE_NO_WIN;
    return is_puzzle ? draft->rating : (Rating){0};
}

static BoxFrame frame_of_draft(const Draft *draft)
{
    BoxFrame frame = box_frame_at_rest(draft_position(draft));
    frame.shows_grid = true;
    frame.cursor = draft->cursor;
    frame.idle = rating_to_mark(draft).idle;
    frame.unvisited = rating_to_mark(draft).unvisited;
    for (int i = 0; i < frame.count; i++)
        frame.figures[i].sprite.mood = MOOD_CALM;
    return frame;
}

static int draw_lines(Rect area, int y, Style style, Span lines)
{
    while (lines.length > 0)
        y = paint_wrapped(area, y, style, phrase_of_span(span_take_line(&lines)).string);
    return y;
}

/* What is wrong, or else the par and the rating. Returns how many rows that takes. */
static int draw_words(const Game *game, Rect area)
{
    const Draft *draft = draft_of(game);
    Buffer lines = {0};
    words_draft_faults(draft_position(draft), &lines);
    int y = draw_lines(area, 0, STYLE_BAD, buffer_span(&lines));
    if (y == 0) {
        Style style = draft->par == DISTANCE_NO_WIN    ? STYLE_BAD
                      : draft->par == DISTANCE_UNKNOWN ? STYLE_PLAIN
                                                       : STYLE_GOOD;
        int x = paint(area, y, 0, style_inverse(style), " %s ", words_par(game, draft->par).string);
        Phrase wins = words_wins(&draft->rating);
        if (rating_to_mark(draft).wins > 0 && x + text_width(span_of(wins.string)) < area.width)
            paint(area, y, x + 1, STYLE_PLAIN, "%s", wins.string);
        y++;
    }
    if (lines.length == 0 && draft->par > 0) {
        y = paint_wrapped(area, y, STYLE_PLAIN, words_assessment(draft).string);
        if (rating_to_mark(draft).idle)
            y = paint_wrapped(area, y, STYLE_GOLD,
                              phrase_of(_("%c the par is the same without it"), MARK_IDLE).string);
        if (rating_to_mark(draft).unvisited)
            y = paint_wrapped(area, y, STYLE_GOLD,
                              phrase_of(_("%c nothing ever goes there"), MARK_UNVISITED).string);
        words_needs(draft, &lines);
        Span needs = buffer_span(&lines);
        y = draw_lines(area, y, STYLE_STRONG, span_take_line(&needs));
        y = draw_lines(area, y, STYLE_PLAIN, needs);
    }
    if (y > area.height && area.height > 1) /* the command has room for all of it */
        paint_right(area, area.height - 1, STYLE_FAINT, " ... :rate");
    buffer_free(&lines);
    return y;
}

/* The words are beside the picture. In a side panel, their first row is under it. */
static Parts parts_of(const Game *game, const BoxFrame *frame, Rect area)
{
    enum { SMALL_WIDTH = 17, FACES_WIDTH = 35, FACES_HEIGHT = 17 };
    enum { LEAST_WORDS_WIDTH = 12, WORDS_WIDTH = 52, WORDS_HEIGHT = 24 };
    Rect picture = rect_inside(area);
    Parts parts = {.words = rect_rows(picture, picture.height - 1, 1)};
    if (picture.width < SMALL_WIDTH + LEAST_WORDS_WIDTH) {
        picture.height--;
    } else {
        bool has_faces =
            picture.width >= FACES_WIDTH + TOOL_WIDTH && picture.height >= FACES_HEIGHT;
        int width = min_int(picture.width - (has_faces ? FACES_WIDTH : SMALL_WIDTH), WORDS_WIDTH);
        int height = min_int(picture.height, WORDS_HEIGHT);
        picture.width -= width;
        parts.words = (Rect){picture.y + (picture.height - height) / 2, picture.x + picture.width,
                             height, width};
    }
    Rect usual = picture; /* a message's second row does not move the draft under the pointer */
    usual.height += game->display.focus == PANEL_BOX && area.height < layout_usual_height(game);
    parts.art = box_art_within(frame, usual, frame->shows_grid ? FIT_THIS_TURN : FIT_EVERY_TURN,
                               ART_MAX_SCALE);
    parts.art.room = picture;
    int rows = parts.words.width >= 2 * TOOL_WIDTH ? (TOOL_COUNT + 1) / 2 : TOOL_COUNT;
    if (draw_words(game, rect_rows(parts.words, 0, 0)) + rows <= parts.words.height)
        parts.tools = rect_rows(parts.words, parts.words.height - rows, rows);
    return parts;
}

static void draw_tools(const Game *game, Rect area)
{
    for (int i = 0; i < TOOL_COUNT && area.height > 0; i++) {
        const char *key = bindings_key(&game->bindings, CONTEXT_EDITOR, tool_line(i).string, 0);
        int x = paint(area, i % area.height, i / area.height * TOOL_WIDTH, STYLE_ACCENT, "%s",
                      phrase_padded(key ? key : "", 2).string);
        paint(area, i % area.height, x + 1, STYLE_PLAIN, "%s",
              _(i < PIECE_COUNT ? PIECES[i].name : TOOLS[i - PIECE_COUNT].label));
    }
}

bool editor_draw(const Game *game, Rect area, int64_t elapsed_ms)
{
    const Draft *draft = draft_of(game);
    const Showing *showing = &editor_of(game)->showing;
    BoxFrame frame = frame_of_draft(draft);
    bool is_moving = showing->moves.length > 0 && editor_showing_frame(game, elapsed_ms, &frame);
    Parts parts = parts_of(game, &frame, area);
    paint_border(area, _("Editor"), game->display.focus == PANEL_BOX);
    /* TRANSLATORS: %s is the name of the cursor's square, as c4. */
    Phrase corner = phrase_of(C_("cursor", "at %s"), square_name(draft->cursor).string);
    if (showing->moves.length > 0)
        corner = phrase_of(_("move %zu of %zu"), showing->played, showing->moves.length);
    paint_right(rect_top_border(area), 0, STYLE_PLAIN, phrase_of(" %s ", corner.string).string);
    box_panel_draw_state(draft_position(draft), area);
    box_art_draw(&parts.art, &frame);
    draw_words(game, parts.words);
    draw_tools(game, parts.tools);
    return is_moving;
}

Phrase editor_click(const Game *game, Rect area, int y, int x)
{
    const Draft *draft = draft_of(game);
    BoxFrame frame = frame_of_draft(draft);
    Parts parts = parts_of(game, &frame, area);
    Cells square = box_art_square_at(&parts.art, &frame, y, x);
    int tool = (x - parts.tools.x) / TOOL_WIDTH * parts.tools.height + y - parts.tools.y;
    if (game->display.focus != PANEL_BOX || editor_of(game)->showing.moves.length > 0)
        return (Phrase){{0}};
    if (rect_has(parts.tools, y, x) && tool < TOOL_COUNT)
        return tool_line(tool);
    if (square == draft->cursor)
        return phrase_of("put next");
    return square ? phrase_of("square %s", square_name(square).string) : (Phrase){{0}};
}

Phrase editor_drag(const Game *game, Rect area, int y, int x)
{
    BoxFrame frame = frame_of_draft(draft_of(game));
    Parts parts = parts_of(game, &frame, area);
    Cells square = box_art_square_at(&parts.art, &frame, y, x);
    return square & ~frame.cursor ? phrase_of("paint %s", square_name(square).string)
                                  : (Phrase){{0}};
}
