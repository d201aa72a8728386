/* Any bytes as a roster's file. */
#include "tests/fuzz/roster.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_roster(data, size);
    return 0;
}
