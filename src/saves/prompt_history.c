#include "saves/prompt_history.h"

#include <stdlib.h>

#include "saves/old_formats.h"
#include "saves/store.h"
#include "util/paths.h"

static bool is_line(const Field *field UNUSED)
{
    return true;
}

bool prompt_history_find(Path *path, Error *error)
{
    static const SaveFormat OLD = {"history", is_line, old_read_history, NULL};
    if (!path_of_state("prompt", path, error))
        return false;
    if (file_stamp(path->string))
        return true;
    Records records = {0};
    Buffer text = {0};
    store_read(&(Store){&OLD, &records, .stamp = 0}, error);
    const Field **lines = records_list(&records, NULL, "line");
    for (const Field **line = lines; *line; line++)
        buffer_format(&text, "%s\n", buffer_string(&(*line)->value));
    bool ok = path_make_folders(path, error) && file_write(path->string, buffer_span(&text), error);
    free(lines);
    buffer_free(&text);
    records_free(&records);
    return ok;
}
