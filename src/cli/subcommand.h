/* A subcommand is a record: its name, its options, its help and a function. */
#ifndef SHMOBLE_CLI_SUBCOMMAND_H
#define SHMOBLE_CLI_SUBCOMMAND_H

#include <stdbool.h>

#include "util/common.h"

enum { CLI_MAX_OPTIONS = 12, CLI_ANY_NUMBER = -1 };

typedef struct {
    const char *name;  /* with its dashes */
    const char *value; /* its value's name, in brackets if it is optional; NULL for a flag */
    const char *help;  /* in N_ */
} Option;

typedef struct {
    char **operands; /* a NULL ends them */
    int count;
    /* In the order of the options: NULL when absent, and not NULL for a flag that is given. */
    const char *options[CLI_MAX_OPTIONS];
} Arguments;

typedef struct {
    const char *name;
    const char *operands; /* as the usage line shows them */
    const char *summary;  /* in N_ */
    const char *details;  /* in N_. It is wrapped when it is printed */
    Option options[CLI_MAX_OPTIONS];
    int max_operands;
    bool takes_moves;      /* the second operand is moves, though it may look like an option */
    bool passes_on;        /* every argument is an operand, for another program to read */
    int options_end_after; /* if not 0, no option is read after this many operands */
    int (*perform)(const Arguments *arguments); /* returns the exit status */
} Subcommand;

/* Reads the arguments, which it may reorder, and runs the subcommand. Returns the exit status. */
int subcommand_perform(const Subcommand *subcommand, int count, char **words);

extern const Subcommand PLAY_SUBCOMMAND, BOX_SUBCOMMAND, SCALE_SUBCOMMAND, FIREBALL_SUBCOMMAND;
extern const Subcommand SOLVE_SUBCOMMAND, GENERATE_SUBCOMMAND, LEVELS_SUBCOMMAND, DAILY_SUBCOMMAND,
    JUDGE_SUBCOMMAND, DRAW_SUBCOMMAND;

#endif
