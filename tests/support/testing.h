/* cmocka, with the headers that it needs first. */
#ifndef TESTS_TESTING_H
#define TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#undef fail /* the readers have a function of this name; use `expect` */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

#define TEST(name)                 \
    static void name##_body(void); \
    static void name(void **state) \
    {                              \
        (void)state;               \
        name##_body();             \
    }                              \
    static void name##_body(void)

/* An assertion that says which case it failed on. */
#define expect(condition, ...)        \
    do {                              \
        if (!(condition)) {           \
            print_error(__VA_ARGS__); \
            print_error("\n");        \
            assert_true(false);       \
            abort();                  \
        }                             \
    } while (0)

#define assert_status(actual, wanted) \
    assert_string_equal(gridcheck_message(actual), gridcheck_message(wanted))

#endif
