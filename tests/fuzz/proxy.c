/* A proxy's first line. */
#include "server/bots/proxy.h"
#include "common/os/address.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char address[ADDRESS_SIZE] = "127.0.0.1";
    char again[ADDRESS_SIZE];
    bool read = proxy_line_read((const char *)data, size, normalise_address, address);
    assert(read || strcmp(address, "127.0.0.1") == 0);
    bool is_address = normalise_address(address, again, sizeof again);
    assert(is_address && strcmp(address, again) == 0);
    return 0;
}
