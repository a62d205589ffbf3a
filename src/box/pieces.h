/*
 * The kinds of piece. The rules, the parsers, the editor, the legend and the pictures all go by
 * this table, and a piece is drawn as others of its role are. Only box/code.h must know each kind.
 */
#ifndef SHMOBLE_BOX_PIECES_H
#define SHMOBLE_BOX_PIECES_H

#include <stdbool.h>
#include <stddef.h>

#include "util/common.h"

enum {
    SIGN_EMPTY = '.',
    SIGN_SHMOBLE = 'o',
    SIGN_SMOLE = 'x',
    SIGN_STOT = '@',
    SIGN_LONG_SHMOBLE = '8',
    SIGN_LOG = '=',
    SIGN_HOLE = '*',
    SIGN_SOLID = '#'
};

/* What a piece's leaving means. Each role is named after the first kind that has it. */
typedef enum {
    ROLE_SHMOBLE, /* it must leave */
    ROLE_SMOLE,   /* it must stay */
    ROLE_LOG,     /* it may leave or stay */
    ROLE_STOT,    /* it never falls, so it cannot leave */
    ROLE_COUNT
} Role;

/* The original box has the first three. The others are the extras. */
typedef enum {
    PIECE_SHMOBLE,
    PIECE_SMOLE,
    PIECE_STOT,
    PIECE_LONG_SHMOBLE,
    PIECE_LOG,
    PIECE_COUNT,
    PIECE_FIRST_EXTRA = PIECE_LONG_SHMOBLE
} PieceKind;

typedef struct {
    char sign;
    int length; /* in cells, 1 or 2. A puzzle has one long piece of a kind at most */
    Role role;
    const char *name, *subject, *heading; /* each is to be translated */
} Piece;

/* clang-format off */
static const Piece PIECES[PIECE_COUNT] = {
    /* TRANSLATORS: a name of at most 14 columns; a sentence's subject; and a heading for them all. */
    {SIGN_SHMOBLE, 1, ROLE_SHMOBLE, N_("shmoble"),
     NC_("subject", "A shmoble"), NC_("heading", "Shmobles")},
    {SIGN_SMOLE, 1, ROLE_SMOLE, N_("smole"),
     NC_("subject", "A smole"), NC_("heading", "Smoles")},
    {SIGN_STOT, 1, ROLE_STOT, N_("stot"),
     NC_("subject", "The stot"), NC_("heading", "The stot")},
    {SIGN_LONG_SHMOBLE, 2, ROLE_SHMOBLE, N_("long shmoble"),
     NC_("subject", "The long shmoble"), NC_("heading", "The long shmoble")},
    {SIGN_LOG, 2, ROLE_LOG, N_("log"),
     NC_("subject", "The log"), NC_("heading", "The log")},
};
/* clang-format on */

/* Loops over the kinds from `first` on. It is unrolled, so that the table costs a move nothing. */
#define FOR_KINDS(kind, first)                                                                     \
    _Pragma("GCC unroll 8") for (PieceKind kind = (first); (kind) < PIECE_COUNT; (kind)++)

/* The kind of piece that has a sign, or NULL. */
static inline const Piece *piece_signed(char sign)
{
    FOR_KINDS (kind, 0) {
        if (PIECES[kind].sign == sign)
            return &PIECES[kind];
    }
    return NULL;
}

#endif
