/* The editor, in the place of the box. */

#include "box/signs.h"
#include "views/box/describe.h"
#include "views/editor/editor.h"
#include "views/editor/panel.h"
#include "views/editor/words.h"
#include "words/box.h"
#include "words/keys.h"

static Phrase advice(const Game *game)
{
    return words_name_keys(
        game, CONTEXT_EDITOR,
        _("Shift with an arrow, or a drag, repeats the last sign. {help} has all the keys."));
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

static const Level *level(const Game *game)
{
    return draft_level(draft_of(game), library_mine(&game->library));
}

static bool is_loose(const Game *game)
{
    return fault_squares(draft_position(draft_of(game)), FAULT_LOOSE);
}

/* clang-format off */
static const Action KEYS[] = {
    {CONTEXT_EDITOR, "B 2", {"blank"}, .help = N_("begin with solid rock; or again, with an open room")},
    {CONTEXT_EDITOR, "S 5", {"save"}, .help = N_("save the draft among your levels, under a name")},
    {CONTEXT_EDITOR, "L 1", {"mine list"}, .help = N_("list your levels")},
    {CONTEXT_EDITOR, "Esc", {"cancel"}, .help = N_("stop what is running, or go back to the game")},
    {0},
};

static const KeyItem KEY_LINE[] = {
    {"settle", N_("let all fall"), is_loose},
    {"put o", .label = NC_("key", "put")},
    {"play", .label = NC_("key", "play")},
    {"save", .label = N_("save")},
    {"cancel", .label = NC_("key", "back")},
    {"mine list", .label = N_("levels")},
    {"put #", .label = NC_("key", "solid")},
    {"put *", .label = N_("hole")},
    {0},
};

extern const Command EDITOR_COMMANDS[], RATING_COMMANDS[], WATCH_COMMANDS[], IMPROVE_COMMANDS[];

const View EDITOR_VIEW = {
    PANEL_BOX, .is_wide = true, .state_size = sizeof(Editor),
    .saving = {editor_restore, editor_note, editor_is_valid},
    CONTEXT_EDITOR, NC_("set of keys", "editor"), KEYS,
    {EDITOR_COMMANDS, RATING_COMMANDS, WATCH_COMMANDS, IMPROVE_COMMANDS}, KEY_LINE,
    editor_draw, editor_click, title, advice, describe, report,
    .undo = editor_undo, .redo = editor_redo, .restart = editor_restart,
    .save = editor_save, .blank = editor_blank, .drag = editor_drag, .level = level,
    .follow_up = follow_up,
};
/* clang-format on */
