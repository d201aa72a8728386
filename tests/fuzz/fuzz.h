/* What every fuzz target includes. A target states what must hold with assert. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#undef NDEBUG
#include <assert.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The input and a NUL, with no room after it in which an overrun could hide. The caller frees it. */
static inline char *fuzz_string(const uint8_t *data, size_t size)
{
    return memcpy(must_alloc(size + 1, 1), data, size);
}

#endif
