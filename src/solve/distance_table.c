#include "solve/distance_table.h"

#include "solve/pattern.h"

#ifdef NO_RODATA
#define SECTION "__TEXT,__const"
#else
#define SECTION ".rodata"
#endif

/* The assembler takes the file as it is. As a C array it would take minutes to compile. */
__asm__(".pushsection " SECTION "\n"
        ".balign 8\n"
        ".globl SOLVER_TABLE\n"
        "SOLVER_TABLE: .incbin \"solver.table\"\n"
        ".popsection");

/* The label keeps the name as it is, where a compiler would put an underscore before it. */
extern const uint64_t SOLVER_TABLE[] __asm__("SOLVER_TABLE");

_Static_assert(PATTERN_KEY_BITS + TABLE_OFFSET_BITS <= 64, "a key and an offset share a word");

static const uint8_t *find_record(uint64_t code)
{
    const uint8_t *records = (const uint8_t *)&SOLVER_TABLE[TABLE_SLOTS];
    for (size_t slot = pattern_slot(code, TABLE_SLOTS); SOLVER_TABLE[slot] != 0;
         slot = slot + 1 < TABLE_SLOTS ? slot + 1 : 0) {
        if (SOLVER_TABLE[slot] >> TABLE_OFFSET_BITS == code)
            return records + (SOLVER_TABLE[slot] & ((1U << TABLE_OFFSET_BITS) - 1));
    }
    return NULL;
}

int distance_table_look_up(const Position *position)
{
    const uint8_t *record = find_record(pattern_code(position));
    if (!record)
        return DISTANCE_UNKNOWN;
    size_t pair = pattern_pair_of(position);
    int half = record[1 + pair / 2] >> 4 * (pair % 2) & 0xf;
    if (half == TABLE_HALF_NO_WIN)
        return DISTANCE_NO_WIN;
    return half == TABLE_HALF_TOO_FAR ? DISTANCE_UNKNOWN : record[0] + half;
}
