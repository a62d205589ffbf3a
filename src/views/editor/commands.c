/* The commands that draw a draft, and play it. */
#include <stdlib.h>

#include "box/faults.h"
#include "box/signs.h"
#include "saves/shelf.h"
#include "util/text.h"
#include "views/box/puzzles.h"
#include "views/editor/editor.h"
#include "views/editor/words.h"
#include "words/box.h"

static bool change(Game *game, Position position)
{
    draft_change(draft_of(game), position);
    game_focus(game, PANEL_BOX);
    return true;
}

static bool command_edit(Game *game, Span arguments UNUSED, Error *error UNUSED)
{
    Draft *draft = draft_of(game);
    Error told_by_the_list;
    shelf_read(game, &told_by_the_list);
    const Level *level = game_level_in_hand(game);
    if (!game_is_open(game, &EDITOR_VIEW) || game_overlay(game)) {
        if (draft_borrow(draft, level ? level->start : game_puzzle(game)->start))
            command_say(game, CONTEXT_EDITOR,
                        _("This is the puzzle's start. {undo} brings your last draft back."));
        draft_tie(draft, level);
    }
    game_open(game, &EDITOR_VIEW);
    return true;
}

/* A square by its name, such as c3, or a cell of the draft by its number. */
static bool read_square(const Draft *draft, Span word, Cells *square, Error *error)
{
    Cells cells = draft_position(draft)->box.cells;
    uint64_t number;
    if (text_is_letter(text_peek(word)) || !cells) {
        Cells named = square_named(word);
        *square = named ? named : *square;
        return named || error_input(error, _("'%s' is no square; they go from a1 to g7"),
                                    text_excerpt(word).string);
    }
    if (!error_unless_number(word, _("the cell"), 1, (uint64_t)cells_count(cells), &number, error))
        return false;
    *square = cell_numbered(cells, (int)number);
    return true;
}

static const Choice WAYS[] = {{"down", DOWN}, {"right", RIGHT}, {"up", UP}, {"left", LEFT}, {0}};

/* The square that is named, or the one that lies a way from the cursor. An edge stops it. */
static bool read_place(const Draft *draft, Span arguments, Cells *square, Error *error)
{
    int way;
    if (!text_is_letter(text_peek(arguments)) || square_named(arguments))
        return read_square(draft, arguments, square, error);
    if (!command_choose(arguments, WAYS, &way, error))
        return false;
    Cells next = cells_shift(draft->cursor, (Direction)way) & GRID_SQUARES;
    *square = next ? next : draft->cursor;
    return true;
}

static bool command_square(Game *game, Span arguments, Error *error)
{
    Editor *editor = editor_of(game);
    game_focus(game, PANEL_BOX);
    editor->brush = (Brush){.sign = editor->brush.sign};
    return read_place(&editor->draft, arguments, &editor->draft.cursor, error);
}

static Phrase all_signs(void)
{
    Phrase signs = {{0}};
    FOR_KINDS (kind, 0)
        phrase_add(&signs, "%c ", PIECES[kind].sign);
    phrase_add(&signs, "%c %c %c", SIGN_EMPTY, SIGN_SOLID, SIGN_HOLE);
    return signs;
}

static void complete_put(const Game *game UNUSED, Span before UNUSED, Buffer *words)
{
    buffer_add(words, span_of(all_signs().string));
}

/* There is one stot, so it moves. So does a long piece, but for a half that touches the new one. */
static Cells displaced_by(const Position *draft, char sign, Cells square)
{
    const Piece *piece = piece_signed(sign);
    if (!piece || (piece->length == 1 && piece->role != ROLE_STOT))
        return 0;
    Cells old = draft->pieces[piece - PIECES];
    return piece->length == 1 ? old : old & ~cells_first(old & cells_around(square));
}

static void put(Position *position, Cells square, char sign)
{
    box_put(position, displaced_by(position, sign, square), SIGN_EMPTY);
    box_put(position, square, sign);
}

/* Clicks take a square round the original box's signs. An extra gives way to an empty cell. */
static char sign_after(char sign)
{
    static const char CYCLE[] = {SIGN_EMPTY, SIGN_SHMOBLE, SIGN_SMOLE, SIGN_STOT,
                                 SIGN_SOLID, SIGN_HOLE,    SIGN_EMPTY, '\0'};
    return (char)(strchr(CYCLE, sign) ? strchr(CYCLE, sign)[1] : SIGN_EMPTY);
}

static char brush_sign(const Game *game)
{
    return (char)(editor_of(game)->brush.sign ? editor_of(game)->brush.sign : SIGN_EMPTY);
}

static bool command_put(Game *game, Span arguments, Error *error)
{
    Draft *draft = draft_of(game);
    Span word = arguments.length > 0 ? text_take_word(&arguments) : span_of(".");
    bool is_click = span_is(word, "next");
    char sign = text_small_ascii((uint8_t)word.at[0]);
    if (!is_click && (word.length > 1 || !sign || !strchr(all_signs().string, sign)))
        return command_refuse_word(word, all_signs().string, error);
    if (arguments.length > 0 && !read_square(draft, arguments, &draft->cursor, error))
        return false;
    Position position = *draft_position(draft);
    char old = box_sign(&position, draft->cursor);
    if (is_click)
        sign = sign_after(old);
    else if (sign == SIGN_SOLID && old == SIGN_SOLID)
        sign = SIGN_EMPTY;
    put(&position, draft->cursor, sign);
    change(game, position);
    editor_of(game)->brush =
        is_click ? (Brush){sign, brush_sign(game), draft->ring.revision} : (Brush){.sign = sign};
    return true;
}

/* The next square on a way from one to another that keeps close to the straight line. */
static Cells step_towards(Cells from, Cells to)
{
    int down = cell_place(to).row - cell_place(from).row;
    int right = cell_place(to).column - cell_place(from).column;
    return cells_shift(from, abs(down) > abs(right) ? (down > 0 ? DOWN : UP)
                                                    : (right > 0 ? RIGHT : LEFT));
}

/* A stroke goes on until the cursor is moved by other means, and is one step of undo. */
static bool command_paint(Game *game, Span arguments, Error *error)
{
    Draft *draft = draft_of(game);
    Brush *brush = &editor_of(game)->brush;
    Cells end = draft->cursor;
    if (!read_place(draft, arguments, &end, error))
        return false;
    bool goes_on = brush->revision > 0 && brush->revision == draft->ring.revision;
    Position position = *draft_position(draft);
    if (goes_on)
        ring_undo(&draft->ring);
    if (goes_on && brush->before_click && square_named(arguments)) {
        position = *draft_position(draft); /* the click was only the start of this drag */
        brush->sign = brush->before_click;
    }
    put(&position, draft->cursor, brush_sign(game));
    while (draft->cursor != end)
        put(&position, draft->cursor = step_towards(draft->cursor, end), brush_sign(game));
    bool changes = !box_equal(&position, draft_position(draft));
    change(game, position);
    *brush = (Brush){brush->sign, .revision = changes ? draft->ring.revision : 0};
    return true;
}

static bool command_shift(Game *game, Span arguments, Error *error)
{
    Draft *draft = draft_of(game);
    Position position = *draft_position(draft);
    int way;
    if (!command_choose(arguments, WAYS, &way, error))
        return false;
    Cells all = position.box.cells | position.box.holes;
    if (cells_count(cells_shift(all, (Direction)way) & GRID_SQUARES) < cells_count(all))
        return error_input(error, _("The draft is at that edge already."));
    position.box.cells = cells_shift(position.box.cells, (Direction)way);
    position.box.holes = cells_shift(position.box.holes, (Direction)way);
    FOR_KINDS (kind, 0)
        position.pieces[kind] = cells_shift(position.pieces[kind], (Direction)way);
    return change(game, position) && command_square(game, arguments, error);
}

static int count_fallers(const Position *position)
{
    return box_shmobles_left(position) + box_count(position, ROLE_SMOLE) +
           box_count(position, ROLE_LOG);
}

static bool command_settle(Game *game, Span arguments UNUSED, Error *error UNUSED)
{
    Position position = *draft_position(draft_of(game));
    int before = count_fallers(&position);
    box_settle(&position);
    position.fallen = 0; /* a draft is no game, and has no past */
    position.has_had_extras = false;
    int out = before - count_fallers(&position);
    if (out > 0)
        command_say(
            game, CONTEXT_EDITOR,
            BY_COUNT(out, "%d fell out. {undo} undoes that.", "%d fell out. {undo} undoes that."),
            out);
    return change(game, position);
}

/* Four by four is about the size of the best puzzles. The cursor is left on the floor. */
static Position open_room(Draft *draft)
{
    Position room;
    box_from_grid(span_of("#######/#######/#....##/#....*#/#....##/#....##/#######"), &room);
    draft->cursor = square_named(span_of("b6"));
    return room;
}

/* The key gives solid rock, and when pressed again a room. */
bool editor_blank(Game *game, Span arguments, Error *error)
{
    static const Choice KINDS[] = {{"rock", false}, {"room", true}, {0}};
    Draft *draft = draft_of(game);
    int is_room = game->front.is_from_a_key && !draft_position(draft)->box.cells;
    if (arguments.length > 0 && !command_choose(arguments, KINDS, &is_room, error))
        return false;
    command_say(
        game, CONTEXT_EDITOR,
        is_room ? _("An open room. Put pieces in, and {improve walls} breeds a puzzle from them.")
        : game->front.plain
            ? _("All is solid. {put #} opens a square, and {undo} brings the box back.")
            : _("All is solid. {put #} opens a square. {blank} again gives an open room."));
    change(game, is_room ? open_room(draft) : (Position){0});
    editor_of(game)->brush = (Brush){.sign = is_room ? SIGN_SOLID : SIGN_EMPTY};
    draft_tie(draft, NULL);
    return true;
}

/* A draft that has been saved is played as the level that it is. */
static bool command_play(Game *game, Span arguments UNUSED, Error *error)
{
    const Draft *draft = draft_of(game);
    const Collection *mine = library_mine(&game->library);
    Position start;
    if (!editor_start(game, &start, error))
        return false;
    const Level *saved = mine ? collection_with_start(mine, &start) : NULL;
    if (saved) {
        puzzle_open_level(game, saved);
        return true;
    }
    puzzle_open_start(game, start);
    game_say(game, draft->par == DISTANCE_NO_WIN ? TONE_BAD : TONE_PLAIN,
             /* TRANSLATORS: "par 5" or the like, and then a command to type in a shell. */
             _("Share it (%s): shmoble %s"), words_par(game, draft->par).string,
             box_state_quoted(&start).string);
    /* The editor's key for `save` does something else here, so it is no offer. */
    const char *save = bindings_key(&game->bindings, CONTEXT_EDITOR, "save", 0);
    if (!game->front.plain)
        game_add(game, TONE_PLAIN,
                 /* TRANSLATORS: %s is a key's name. */
                 words_keyed(game, CONTEXT_BOX, _("To save it, press {edit} and then %s."),
                             save ? save : ":save")
                     .string);
    return true;
}

bool editor_undo(Game *game, Error *error)
{
    return ring_undo(&draft_of(game)->ring) || command_refuse_undo(error);
}

bool editor_redo(Game *game, Error *error)
{
    return ring_redo(&draft_of(game)->ring) || command_refuse_redo(error);
}

bool editor_restart(Game *game, Error *error UNUSED)
{
    return change(game, (Position){.box = draft_position(draft_of(game))->box});
}

/* clang-format off */
const Command EDITOR_COMMANDS[] = {
    {"edit", "", N_("open the editor on this puzzle's start"), command_edit,
     .keys = {{CONTEXT_BOX, "e", .help = N_("make a puzzle of your own")},
              {CONTEXT_LEVELS, "e", .help = N_("open the editor on the chosen level")}}},
    {"put", "[SIGN [SQUARE]]", N_("put o, x, @, 8, =, # or * in a square"),
     command_put, .complete = complete_put, .check = editor_check_open,
     .keys = {{CONTEXT_EDITOR, "o x @ .", {"put o", "put x", "put @", "put ."},
               .help = N_("put a shmoble, a smole, the stot, or nothing")},
              {CONTEXT_EDITOR, "8 =", {"put 8", "put ="},
               .help = N_("put half of the long shmoble, or of the log")},
              {CONTEXT_EDITOR, "#", {"put #"}, .help = N_("make the square solid, or open it")},
              {CONTEXT_EDITOR, "*", {"put *"}, .help = N_("make the square a hole")},
              {CONTEXT_EDITOR, "Space Backspace", .help = N_("make the square an empty cell")}}},
    {"square", "WAY|SQUARE", N_("move the editor's cursor"), command_square,
     .choices = WAYS, .check = editor_check_open,
     .keys = {{CONTEXT_EDITOR, "Left Down Up Right h j k l",
               {"square left", "square down", "square up", "square right"},
               .help = N_("move the cursor")}}},
    {"paint", "WAY|SQUARE", N_("move the cursor, and put the last sign on the way"), command_paint,
     .choices = WAYS, .check = editor_check_open,
     .keys = {{CONTEXT_EDITOR, "S-Left S-Down S-Up S-Right",
               {"paint left", "paint down", "paint up", "paint right"},
               .help = N_("repeat the last sign along the way")}}},
    {"shift", "WAY", N_("move the whole draft within its 7 by 7"), command_shift,
     .choices = WAYS, .check = editor_check_open,
     .keys = {{CONTEXT_EDITOR, "< v ^ >", .lines = {"shift left", "shift down", "shift up", "shift right"}}}},
    {"settle", "", N_("let everything in the draft fall"), command_settle, .check = editor_check_open,
     .keys = {{CONTEXT_EDITOR, "s", .help = N_("let everything fall")}}},
    {"play", "", N_("play the draft"), command_play, .check = editor_check_open,
     .keys = {{CONTEXT_EDITOR, "Enter", .help = N_("play the draft, and show the line to share")}}},
    {0},
};
/* clang-format on */
