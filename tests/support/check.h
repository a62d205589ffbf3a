/* cmocka, with the headers that it needs first, and a few more assertions. */
#ifndef SHMOBLE_TESTS_SUPPORT_CHECK_H
#define SHMOBLE_TESTS_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "util/common.h"

/* Declares a test that has no use for cmocka's state. */
#define TEST(name) static void name(void **unused __attribute__((unused)))

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

static inline void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!strstr(text, part)) {
        print_error("'%s' is not in '%s'\n", part, text);
        _fail(file, line);
    }
}

/* Like assert_true, but a static analyser can see that nothing after a failure runs. */
#define require(condition) ((condition) ? (void)0 : (assert_true(!#condition), abort()))

#endif
