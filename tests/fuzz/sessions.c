/* Any bytes from two seated bots into a live core. A "~" and the letter after it are not sent, but steer:
 *   a, b  who speaks from here on     c  it connects anew     d  it drops
 *   w     100 ms pass                 s  the server stalls    h  the disk hangs, or answers again
 * Any other letter only ends a packet. */
#include "tests/fuzz/live.h"

static void steer(struct live *live, int *speaker, uint8_t letter)
{
    struct test_server *server = &live->server;
    if (letter == 'a' || letter == 'b')
        *speaker = letter - 'a';
    else if (letter == 'c')
        peer_connect(server, &live->peers[*speaker]);
    else if (letter == 'd')
        peer_drop(server, &live->peers[*speaker]);
    else if (letter == 'w')
        server_wait(server, 100);
    else if (letter == 's')
        server_wake(server, SECONDS(3));
    else if (letter == 'h')
        server->disk_is_slow = !server->disk_is_slow;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct live live;
    live_open(&live);
    int speaker = 0;
    for (size_t at = 0; at < size; at += 2) {
        const uint8_t *mark = memchr(data + at, '~', size - at);
        size_t length = mark ? (size_t)(mark - data) - at : size - at;
        char *packet = fuzz_string(data + at, length);
        peer_send(&live.server, &live.peers[speaker], packet, length);
        free(packet);
        server_turn(&live.server);
        at += length;
        if (at + 1 < size)
            steer(&live, &speaker, data[at + 1]);
    }
    live_close(&live);
    return 0;
}
