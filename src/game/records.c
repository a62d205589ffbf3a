#include "game/records.h"

#include <stdlib.h>
#include <string.h>

void records_free(Records *records)
{
    for (size_t i = 0; i < records->count; i++) {
        for (Field *field = records->all[i].fields, *next; field; field = next) {
            next = field->next;
            buffer_free(&field->value);
            free(field);
        }
        free(records->all[i].id);
    }
    free(records->all);
    free(records->slots);
    free(records->changed);
    *records = (Records){0};
}

/* The slot that has a id's record, or else the empty one that it belongs in. */
static uint32_t *slot_of(const Records *records, const char *id)
{
    uint64_t hash = span_hash(span_of(id), 0);
    size_t slot = (size_t)(hash ^ hash >> 32) & (records->slot_count - 1);
    while (records->slots[slot] && strcmp(records->all[records->slots[slot] - 1].id, id) != 0)
        slot = (slot + 1) & (records->slot_count - 1);
    return &records->slots[slot];
}

const Field *records_find(const Records *records, const char *id)
{
    uint32_t place = records->count > 0 ? *slot_of(records, id) : 0;
    return place ? records->all[place - 1].fields : NULL;
}

Span record_value(const Field *field, const char *name)
{
    while (field && strcmp(field->name, name) != 0)
        field = field->next;
    return field ? buffer_span(&field->value) : span_of("");
}

static Record *claim_record(Records *records, const char *id)
{
    enum { FEWEST_SLOTS = 64 };
    if (2 * records->count >= records->slot_count) {
        free(records->slots);
        records->slot_count = records->slot_count ? 2 * records->slot_count : FEWEST_SLOTS;
        records->slots = xcalloc(records->slot_count, sizeof *records->slots);
        for (uint32_t i = 0; i < records->count; i++)
            *slot_of(records, records->all[i].id) = i + 1;
    }
    uint32_t *slot = slot_of(records, id);
    if (!*slot) {
        records->all =
            array_reserve(records->all, &records->capacity, records->count + 1, sizeof(Record));
        records->all[records->count] = (Record){xstrdup(id), NULL};
        *slot = (uint32_t)++records->count;
    }
    return &records->all[*slot - 1];
}

void records_write(Records *records, const char *id, const char *name, Timestamp stamp, size_t kept,
                   Span rest)
{
    Record *record = claim_record(records, id);
    Field **link = &record->fields;
    while (*link && strcmp((*link)->name, name) != 0)
        link = &(*link)->next;
    if (!*link) {
        *link = xcalloc(1, sizeof **link + strlen(name) + 1);
        (*link)->id = record->id;
        memcpy((*link)->name, name, strlen(name) + 1);
    }
    Field *field = *link;
    for (; kept < field->value.length && rest.length > 0 && field->value.bytes[kept] == rest.at[0];
         kept++)
        rest = span_after(rest, 1);
    buffer_cut(&field->value, kept);
    buffer_add(&field->value, rest);
    field->saved = kept < field->saved ? kept : field->saved;
    field->stamp = stamp;
    records->latest = stamp > records->latest ? stamp : records->latest;
    if (field->is_changed)
        return;
    field->is_changed = true;
    records->changed = array_reserve(records->changed, &records->changed_capacity,
                                     records->changed_count + 1, sizeof(Field *));
    records->changed[records->changed_count++] = field;
}

bool records_offer(Records *records, const char *id, const char *name, Timestamp stamp, Span value)
{
    const Field *ours = records_find(records, id);
    while (ours && strcmp(ours->name, name) != 0)
        ours = ours->next;
    bool wins = !ours                  ? true
                : stamp != ours->stamp ? stamp > ours->stamp
                : value.length != ours->value.length
                    ? value.length < ours->value.length
                    : memcmp(value.at, buffer_string(&ours->value), value.length) < 0;
    if (wins)
        records_write(records, id, name, stamp, 0, value);
    return wins;
}

void records_merge(Records *records, Records *other)
{
    for (size_t i = 0; i < other->count; i++) {
        for (const Field *field = other->all[i].fields; field; field = field->next)
            records_offer(records, field->id, field->name, field->stamp,
                          buffer_span(&field->value));
    }
    records_free(other);
}

void records_erase(Records *records, const Field *field)
{
    records_offer(records, field->id, field->name, field->stamp, span_of(""));
}

void records_note(Records *records, const char *id, const char *name, const char *value)
{
    if (!span_is(records_value(records, id, name), value))
        records_set(records, id, name, 0, span_of(value));
}

void records_forget_changes(Records *records, bool are_saved)
{
    while (records->changed_count > 0) {
        Field *field = records->changed[--records->changed_count];
        field->is_changed = false;
        field->saved = are_saved ? field->value.length : 0;
    }
}

static int compare_stamps(const void *a, const void *b)
{
    const Field *one = *(const Field *const *)a;
    const Field *other = *(const Field *const *)b;
    return one->stamp != other->stamp ? (one->stamp > other->stamp) - (one->stamp < other->stamp)
                                      : strcmp(one->name, other->name);
}

const Field **records_list(const Records *records, const char *id, const char *prefix)
{
    size_t count = 0;
    size_t capacity = 0;
    const Field **list = array_reserve(NULL, &capacity, 1, sizeof(Field *));
    for (size_t i = 0; i < (id ? 1 : records->count); i++) {
        const Field *field = id ? records_find(records, id) : records->all[i].fields;
        for (; field; field = field->next) {
            list = array_reserve(list, &capacity, count + 2, sizeof(Field *));
            if (field->value.length > 0 && span_starts_with(span_of(field->name), prefix))
                list[count++] = field;
        }
    }
    qsort(list, count, sizeof(Field *), compare_stamps);
    list[count] = NULL;
    return list;
}
