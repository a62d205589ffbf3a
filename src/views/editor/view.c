/* The editor, in the place of the box. */
#include <string.h>

#include "box/signs.h"
#include "views/box/describe.h"
#include "views/box/legend.h"
#include "views/box/panel.h"
#include "views/editor/editor.h"
#include "views/editor/words.h"
#include "words/box.h"
#include "words/keys.h"

/* These come after the pieces. */
static const struct {
    const char *line, *label;
} TOOLS[] = {
    /* TRANSLATORS: at most 16 columns. */
    {"put .", N_("empty cell")},
    /* TRANSLATORS: at most 16 columns. */
    {"put #", N_("solid or open")},
    /* TRANSLATORS: at most 16 columns. */
    {"put *", N_("hole")},
    /* TRANSLATORS: at most 16 columns. */
    {"settle", N_("let all fall")},
    /* TRANSLATORS: at most 16 columns. */
    {"restart", N_("clear the pieces")},
    /* TRANSLATORS: at most 16 columns. */
    {"blank", N_("new box")},
    /* TRANSLATORS: at most 16 columns. */
    {"improve", N_("a better start")},
};

enum { TOOL_COUNT = PIECE_COUNT + COUNT_OF(TOOLS) };

static Phrase tool_line(int row)
{
    return row < PIECE_COUNT ? phrase_of("put %c", PIECES[row].sign)
                             : phrase_of("%s", TOOLS[row - PIECE_COUNT].line);
}

static Rect tools_area(Rect legend)
{
    return rect_rows(legend, max_int(legend.height - TOOL_COUNT, 0), TOOL_COUNT);
}

static BoxFrame frame_of_draft(const Draft *draft)
{
    BoxFrame frame = box_frame_at_rest(draft_position(draft));
    frame.shows_grid = true;
    frame.cursor = draft->cursor;
    for (int i = 0; i < frame.count; i++)
        frame.figures[i].sprite.mood = MOOD_CALM;
    return frame;
}

static void draw_tools(const Game *game, Rect area)
{
    for (int i = 0; i < TOOL_COUNT; i++) {
        const char *key = bindings_key(&game->bindings, CONTEXT_EDITOR, tool_line(i).string, 0);
        int x = paint(area, i, 0, STYLE_ACCENT, "%s", phrase_padded(key ? key : "", 2).string);
        paint(area, i, x + 1, STYLE_PLAIN, "%s",
              _(i < PIECE_COUNT ? PIECES[i].name : TOOLS[i - PIECE_COUNT].label));
    }
}

/* The par, or what is still wrong. */
static void draw_verdict(const Game *game, Rect area)
{
    const Draft *draft = draft_of(game);
    int y = 0;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        if (fault_squares(draft_position(draft), fault))
            y = paint_wrapped(area, y, STYLE_BAD, words_fault(draft_position(draft), fault).string);
    }
    Style style = draft->par == DISTANCE_NO_WIN    ? STYLE_BAD
                  : draft->par == DISTANCE_UNKNOWN ? STYLE_PLAIN
                                                   : STYLE_GOOD;
    if (y > 0)
        return;
    paint(area, y++, 0, style_inverse(style), " %s ", words_par(game, draft->par).string);
    if (draft->par == DISTANCE_NO_WIN || draft->par <= 0)
        return;
    Buffer lines = {0};
    words_rating(draft, area.height > 2 ? "\n" : "; ", &lines);
    for (Span rest = buffer_span(&lines); rest.length > 0;)
        y = paint_wrapped(area, y, STYLE_PLAIN, phrase_of_span(span_take_line(&rest)).string);
    if (y > area.height) /* the command has room for all of it */
        paint_right(area, area.height - 1, STYLE_FAINT, " ... :rate");
    buffer_free(&lines);
}

static bool draw(const Game *game, Rect area, int64_t elapsed_ms UNUSED)
{
    const Draft *draft = draft_of(game);
    BoxFrame frame = frame_of_draft(draft);
    BoxParts parts = box_panel_parts(game, &frame, area, true);
    paint_border(area, _("Editor"), game->display.focus == PANEL_BOX);
    /* TRANSLATORS: %s is the name of the cursor's square, as c4. */
    Phrase cursor = phrase_of(C_("cursor", "at %s"), square_name(draft->cursor).string);
    paint_right(rect_top_border(area), 0, STYLE_PLAIN, phrase_of(" %s ", cursor.string).string);
    box_panel_draw_state(draft_position(draft), area);
    box_art_draw(&parts.art, &frame);
    draw_verdict(game, parts.legend.width > 0
                           ? rect_rows(parts.legend, 0, parts.legend.height - TOOL_COUNT)
                           : parts.status);
    draw_tools(game, tools_area(parts.legend));
    return false;
}

/* Clicks take a square round the original box's signs. An extra gives way to an empty cell. */
static char sign_after(char sign)
{
    static const char CYCLE[] = {SIGN_EMPTY, SIGN_SHMOBLE, SIGN_SMOLE, SIGN_STOT,
                                 SIGN_SOLID, SIGN_HOLE,    SIGN_EMPTY, '\0'};
    return (char)(strchr(CYCLE, sign) ? strchr(CYCLE, sign)[1] : SIGN_EMPTY);
}

static Phrase click(const Game *game, Rect area, int y, int x)
{
    const Draft *draft = draft_of(game);
    BoxFrame frame = frame_of_draft(draft);
    BoxParts parts = box_panel_parts(game, &frame, area, true);
    Rect tools = tools_area(parts.legend);
    Cells square = box_art_square_at(&parts.art, &frame, y, x);
    if (game->display.focus != PANEL_BOX)
        return (Phrase){{0}};
    if (rect_has(tools, y, x))
        return tool_line(y - tools.y);
    if (square == draft->cursor)
        return phrase_of("put %c", sign_after(box_sign(draft_position(draft), square)));
    return square ? phrase_of("square %s", square_name(square).string) : (Phrase){{0}};
}

static Phrase advice(const Game *game)
{
    return words_name_keys(
        game, CONTEXT_EDITOR,
        _("{put #} makes a square solid or opens it, and {put *} places a hole. Clicks work too."));
}

/* The whole grid, with the squares' names. */
static void add_grid(const Position *draft, Buffer *text)
{
    buffer_add(text, span_of("  abcdefg\n"));
    BoxText grid = box_grid(draft);
    for (size_t row = 0; row < BOX_GRID; row++)
        buffer_format(text, "%zu %.*s\n", row + 1, BOX_GRID, grid.string + row * (BOX_GRID + 1));
}

static void report(const Game *game, Buffer *text)
{
    const Draft *draft = draft_of(game);
    const Position *position = draft_position(draft);
    if (game->settings.picture)
        add_grid(position, text);
    buffer_format(text, _("draft; cursor at %s"), square_name(draft->cursor).string);
    if (fault_first(position) == FAULT_COUNT)
        buffer_format(text, "; %s", words_par(game, draft->par).string);
    buffer_add_byte(text, '\n');
    words_draft_faults(position, text);
    buffer_format(text, _("state %s\n"), box_state(position).string);
}

static void describe(const Game *game, Buffer *text)
{
    report(game, text);
    describe_whereabouts(game, draft_position(draft_of(game)), text);
}

static Phrase title(const Game *game, int width UNUSED)
{
    const char *name = draft_name(draft_of(game), library_mine(&game->library));
    return phrase_of("%s", *name ? name : _("A new puzzle"));
}

static void follow_up(Game *game, bool announce UNUSED)
{
    Error error;
    if (game_is_open(game, &EDITOR_VIEW))
        game_report(game, editor_assess(game, &error), &error);
    else if (editor_of(game)->was_unsaved && !game_has_message(game))
        command_say(game, CONTEXT_BOX,
                    _("Your draft is not saved. {edit} and then {undo} brings it back."));
    editor_of(game)->was_unsaved = editor_is_unsaved(game);
}

/* clang-format off */
static const Action KEYS[] = {
    {CONTEXT_EDITOR, "B 2", {"blank"}, .help = N_("make the whole draft solid, to build a new box")},
    {CONTEXT_EDITOR, "S 5", {"save"}, .help = N_("save the draft among your levels, under a name")},
    {CONTEXT_EDITOR, "L 1", {"level"}, .help = N_("list your levels")},
    {CONTEXT_EDITOR, "Esc", {"close"}, .help = N_("go back to the game as it was")},
    {0},
};

static const KeyItem KEY_LINE[] = {
    {"put o", .label = NC_("key", "put")},
    {"play", .label = NC_("key", "play")},
    {"save", .label = N_("save")},
    {"close", .label = NC_("key", "back")},
    {"put #", .label = NC_("key", "solid")},
    {"put *", .label = N_("hole")},
    {"settle", .label = N_("settle")},
    {"square left", .label = NC_("key", "move")},
    {0},
};

extern const Command EDITOR_COMMANDS[], RATING_COMMANDS[];

const View EDITOR_VIEW = {
    PANEL_BOX, .state_size = sizeof(Editor), .saving = {editor_restore, editor_note, editor_is_valid},
    CONTEXT_EDITOR, NC_("set of keys", "editor"), KEYS,
    {EDITOR_COMMANDS, RATING_COMMANDS}, KEY_LINE, draw, click, title, advice, describe,
    report, .undo = editor_undo, .redo = editor_redo, .restart = editor_restart,
    .save = editor_save, .blank = editor_blank, .follow_up = follow_up,
};
/* clang-format on */
