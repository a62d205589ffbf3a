/* The grids that have names: the scenarios, and the player's own, which are files. */
#ifndef SHMOBLE_VIEWS_FIREBALLS_CATALOG_H
#define SHMOBLE_VIEWS_FIREBALLS_CATALOG_H

#include "views/fireballs/state.h"

/* In the order of the list. */
typedef enum { SECTION_TO_WATCH, SECTION_OWN, SECTION_TO_CHECK } Section;

typedef struct {
    char *name;
    Section section;
    const Scenario *scenario; /* NULL for one of the player's */
} NamedGrid;

typedef struct {
    NamedGrid *grids;
    size_t count, capacity;
} Catalog;

/* The caller frees it. A game that is not saved has no grids of its own. */
Catalog catalog_read(const Game *game);
void catalog_free(Catalog *catalog);

/* The place of the grid with a name, or else the count. */
size_t catalog_find(const Catalog *catalog, Span name);

/* The caller frees the problem's grid. */
bool catalog_parse(const NamedGrid *grid, Problem *problem, Error *error);

/* Makes it the fireballs' input. */
bool catalog_load(Game *game, const NamedGrid *grid, Error *error);

/* Takes one of the player's grids off the list. Its file stays, with a ~ after its name. */
bool catalog_remove(Game *game, const NamedGrid *grid, Error *error);

/* The view's `save`. */
CommandFunction catalog_save;

#endif
