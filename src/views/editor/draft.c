#include "views/editor/draft.h"

#include "box/signs.h"

const Position *draft_position(const Draft *draft)
{
    return &draft->positions[draft->ring.index];
}

static void put(Draft *draft, size_t index, Position position, bool borrowed)
{
    draft->positions[index] = position;
    draft->borrowed[index] = borrowed;
    if (!draft->cursor)
        draft->cursor = cells_first(position.box.cells ? position.box.cells : GRID_SQUARES);
}

/* The index for a new position. The very first one uses the ring's initial slot. */
static size_t next_index(Draft *draft)
{
    return draft->cursor ? ring_add(&draft->ring) : draft->ring.index;
}

bool draft_borrow(Draft *draft, Position start)
{
    if (!draft->cursor || !box_equal(&start, draft_position(draft))) {
        if (draft->borrowed[draft->ring.index] && draft->ring.redoable == 0)
            put(draft, draft->ring.index, start, true);
        else
            put(draft, next_index(draft), start, true);
    }
    return draft->borrowed[draft->ring.index] && draft->ring.undoable > 0;
}

void draft_change(Draft *draft, Position position)
{
    uint64_t level = draft->levels[draft->ring.index];
    if (!draft->cursor || !box_equal(&position, draft_position(draft)))
        put(draft, next_index(draft), position, false);
    draft->levels[draft->ring.index] = level;
}

static uint64_t hash_of(const Level *level)
{
    return span_hash(span_of(box_state(&level->start).string),
                     span_hash(span_of(level->name ? level->name : ""), 0));
}

void draft_tie(Draft *draft, const Level *level)
{
    draft->levels[draft->ring.index] = level ? hash_of(level) : 0;
}

bool draft_is_of(const Draft *draft, const Level *level)
{
    return draft->levels[draft->ring.index] == hash_of(level);
}

const Level *draft_level(const Draft *draft, const Collection *collection)
{
    for (int i = 0; collection && i < collection->count; i++) {
        if (draft_is_of(draft, &collection->levels[i]))
            return &collection->levels[i];
    }
    return NULL;
}

const char *draft_name(const Draft *draft, const Collection *collection)
{
    const Level *level = draft_level(draft, collection);
    return level && level->name ? level->name : "";
}
