/* A scratch folder that is the working folder and the home of one test. */
#ifndef SHMOBLE_TESTS_SUPPORT_SANDBOX_H
#define SHMOBLE_TESTS_SUPPORT_SANDBOX_H

#include <stdbool.h>

/* cmocka's setup and teardown. */
int sandbox_enter(void **state);
int sandbox_leave(void **state);

#define SANDBOXED(test) cmocka_unit_test_setup_teardown(test, sandbox_enter, sandbox_leave)

/* Makes any folders that the path needs. */
void sandbox_write(const char *path, const char *text);

/* The file's text, valid until the next call; empty if there is no such file. */
const char *sandbox_read(const char *path);

bool sandbox_has(const char *path);

#endif
