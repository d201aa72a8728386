/* Arbiter's bot library: see arbiter.h. It is one file so that it can be dropped into a project.
 *
 * From the top: the system, text, JSON, boards, events, the link, games, the server's messages, and the two
 * loops.
 *
 * Lines from the server are handled as soon as they are read, and become events in a queue. So the library
 * knows of a game's end before its caller does, and can skip a turn that no longer matters.
 *
 * SPDX-License-Identifier: MIT */

/* NOLINTBEGIN(bugprone-reserved-identifier): these are the systems' own switches. */
#ifdef _WIN32
#ifndef _CRT_SECURE_NO_WARNINGS
#define _CRT_SECURE_NO_WARNINGS
#endif
#ifndef _CRT_RAND_S
#define _CRT_RAND_S
#endif
#ifndef _WIN32_WINNT
#define _WIN32_WINNT 0x0600
#endif
#elif defined(__linux__) && !defined(_POSIX_C_SOURCE)
#define _POSIX_C_SOURCE 200809L
#endif
/* NOLINTEND(bugprone-reserved-identifier) */

#include "arbiter.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_LINE = 1 << 20,
    MAX_DEPTH = 32,
    READ_SIZE = 16384,
    NONCE_BYTES = 16,
    TRIMMED_SIZE = 512, /* more than any setting, move or placement */
    DEFAULT_PING_MS = 5000,
    FIRST_PAUSE_MS = 100, /* before connecting again, or asking again for an answer that was refused */
    LONGEST_PAUSE_MS = 2000,
    LIMIT_PAUSE_MS = 5000,
    FORGET_MS = 3000, /* for the end of a game that the server did not list in its welcome */
    UNFAIR_WAIT_MS = 1000
};

#define NEVER INT64_MAX

static int64_t earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* ---- The system ---- */

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#ifdef _MSC_VER
#pragma comment(lib, "ws2_32.lib")
#endif

typedef SOCKET socket_handle;
#define NO_SOCKET INVALID_SOCKET
#define SEND_FLAGS 0
#define close_socket closesocket
#define socket_error() WSAGetLastError()
#define is_unfinished(error) ((error) == WSAEWOULDBLOCK)

static void start_sockets(void)
{
    WSADATA data;
    (void)WSAStartup(MAKEWORD(2, 2), &data); /* if this fails, so does every connection, with a notice */
}

static void stop_sockets(void)
{
    WSACleanup();
}

/* Windows's own messages come in the local code page. */
static const char *describe_error(int error)
{
    switch (error) {
    case WSAECONNREFUSED:
        return "Connection refused";
    case WSAETIMEDOUT:
        return "Connection timed out";
    case WSAECONNRESET:
    case WSAECONNABORTED:
        return "Connection reset";
    case WSAEACCES:
        return "Blocked by a firewall";
    default:
        return "Network is unreachable";
    }
}

static int64_t now_ms(void)
{
    return (int64_t)GetTickCount64();
}

static bool fill_random(unsigned char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        unsigned int value;
        if (rand_s(&value) != 0)
            return false;
        bytes[i] = (unsigned char)value;
    }
    return true;
}

static void prepare_socket(socket_handle handle)
{
    u_long on = 1;
    ioctlsocket(handle, (long)FIONBIO, &on);
    SetHandleInformation((HANDLE)handle, HANDLE_FLAG_INHERIT, 0);
}

/* Not WSAPoll, which before 2020 never reported a connection that failed. */
static bool await_socket(socket_handle handle, bool writing, int timeout_ms)
{
    fd_set readable, writable, failed;
    struct timeval timeout;
    if (handle == NO_SOCKET) {
        Sleep((DWORD)timeout_ms);
        return false;
    }
    FD_ZERO(&readable);
    FD_SET(handle, &readable);
    writable = failed = readable;
    timeout.tv_sec = timeout_ms / 1000;
    timeout.tv_usec = timeout_ms % 1000 * 1000;
    return select(0, &readable, writing ? &writable : NULL, &failed, &timeout) > 0;
}

#else
#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

typedef int socket_handle;
#define NO_SOCKET (-1)
#ifdef MSG_NOSIGNAL
#define SEND_FLAGS MSG_NOSIGNAL
#else
#define SEND_FLAGS 0
#endif
#define close_socket close
#define socket_error() errno
#define is_unfinished(error) ((error) == EAGAIN || (error) == EINPROGRESS || (error) == EINTR)
#define start_sockets() ((void)0)
#define stop_sockets() ((void)0)
#define describe_error strerror

static int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool fill_random(unsigned char *bytes, size_t count)
{
    int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    if (source < 0)
        return false;
    bool filled = read(source, bytes, count) == (ssize_t)count;
    close(source);
    return filled;
}

static void prepare_socket(socket_handle handle)
{
    fcntl(handle, F_SETFL, O_NONBLOCK);
    fcntl(handle, F_SETFD, FD_CLOEXEC);
#ifdef SO_NOSIGPIPE
    int on = 1;
    setsockopt(handle, SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
#endif
}

static bool await_socket(socket_handle handle, bool writing, int timeout_ms)
{
    struct pollfd watch = {handle, (short)(writing ? POLLIN | POLLOUT : POLLIN), 0};
    return poll(&watch, 1, timeout_ms) > 0;
}
#endif

/* ---- Text ---- */

/* Once it has run out of memory it takes no more, and `failed` stays set. */
struct buffer {
    char *data;
    size_t length, capacity;
    bool failed;
};

static void add_bytes(struct buffer *buffer, const char *bytes, size_t length)
{
    if (buffer->failed)
        return;
    if (!buffer->data || buffer->length + length >= buffer->capacity) {
        size_t capacity = (buffer->length + length) * 2 + 64;
        char *data = (char *)realloc(buffer->data, capacity);
        buffer->failed = !data;
        if (!data)
            return;
        buffer->data = data;
        buffer->capacity = capacity;
    }
    memcpy(buffer->data + buffer->length, bytes, length);
    buffer->length += length;
    buffer->data[buffer->length] = '\0';
}

static void add(struct buffer *buffer, const char *text)
{
    add_bytes(buffer, text, strlen(text));
}

static const char *text_of(const struct buffer *buffer)
{
    return buffer->length > 0 ? buffer->data : "";
}

static void replace_text(struct buffer *buffer, const char *text)
{
    buffer->length = 0;
    add(buffer, text);
}

static void drop_bytes(struct buffer *buffer, size_t length)
{
    buffer->length -= length;
    if (length > 0)
        memmove(buffer->data, buffer->data + length, buffer->length + 1);
}

static const char spaces[] = " \t\r\n";

/* Copies the text without its outer spaces and line ends. The two may overlap. */
static char *trim(const char *text, char trimmed[TRIMMED_SIZE])
{
    text += strspn(text, spaces);
    size_t length = (size_t)earlier((int64_t)strlen(text), TRIMMED_SIZE - 1);
    while (length > 0 && strchr(spaces, text[length - 1]))
        length--;
    memmove(trimmed, text, length);
    trimmed[length] = '\0';
    return trimmed;
}

/* Takes the first word out of the buffer, with the spaces around it. */
static void take_word(struct buffer *buffer, char word[TRIMMED_SIZE])
{
    drop_bytes(buffer, strspn(text_of(buffer), spaces));
    size_t length = strcspn(text_of(buffer), spaces);
    snprintf(word, TRIMMED_SIZE, "%.*s", (int)length, text_of(buffer));
    drop_bytes(buffer, length + strspn(text_of(buffer) + length, spaces));
}

static bool is_utf8(const char *text)
{
    static const long least[] = {0, 0x80, 0x800, 0x10000};
    for (const unsigned char *at = (const unsigned char *)text; *at;) {
        int first = *at++;
        if (first < 0x80)
            continue;
        if (first < 0xC0 || first >= 0xF8)
            return false;
        int more = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : 1;
        long code = first & (0x3F >> more);
        for (int i = 0; i < more; i++, at++) {
            if ((*at & 0xC0) != 0x80)
                return false;
            code = code << 6 | (*at & 0x3F);
        }
        if (code < least[more] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
            return false;
    }
    return true;
}

/* Each of these two adds `before` as it is, and then a JSON value. */
static void add_number(struct buffer *buffer, const char *before, int64_t number)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%lld", (long long)number);
    add(buffer, before);
    add(buffer, digits);
}

static void add_string(struct buffer *buffer, const char *before, const char *text)
{
    add(buffer, before);
    add(buffer, "\"");
    for (; *text; text++) {
        char escape[8];
        if ((unsigned char)*text < ' ' || *text == '"' || *text == '\\') {
            snprintf(escape, sizeof escape, "\\u%04x", (unsigned char)*text);
            add(buffer, escape);
        } else {
            add_bytes(buffer, text, 1);
        }
    }
    add(buffer, "\"");
}

/* ---- JSON ----
 *
 * A value is a pointer to its first character in a line that skip_value has accepted. NULL is a value that is
 * absent, and whatever is absent or of the wrong type reads as "" or as the fallback. */

static const char *skip_space(const char *at)
{
    while (*at == ' ' || *at == '\t' || *at == '\r')
        at++;
    return at;
}

static const char *skip_string(const char *at)
{
    if (*at != '"')
        return NULL;
    for (at++; *at != '"'; at++)
        if (!*at || (*at == '\\' && !*++at))
            return NULL;
    return at + 1;
}

/* From a key to its value. */
static const char *skip_key(const char *at)
{
    at = skip_string(at);
    return at && *skip_space(at) == ':' ? skip_space(skip_space(at) + 1) : NULL;
}

/* Returns what follows the value, or NULL if it is malformed. */
static const char *skip_value(const char *at, int depth)
{
    if (*at == '"')
        return skip_string(at);
    if (*at != '{' && *at != '[') {
        size_t length = strspn(at, "0123456789+-.Eaeflnrstu");
        return length > 0 ? at + length : NULL;
    }
    char closer = *at == '{' ? '}' : ']';
    at = skip_space(at + 1);
    if (*at == closer)
        return at + 1;
    while (depth < MAX_DEPTH) {
        if (closer == '}')
            at = skip_key(at);
        at = at ? skip_value(at, depth + 1) : NULL;
        if (!at)
            return NULL;
        at = skip_space(at);
        if (*at != ',')
            return *at == closer ? at + 1 : NULL;
        at = skip_space(at + 1);
    }
    return NULL;
}

/* The first element of an array, or the first key of an object. */
static const char *first_item(const char *value, char opener)
{
    if (!value || *value != opener)
        return NULL;
    value = skip_space(value + 1);
    return *value == ']' || *value == '}' ? NULL : value;
}

/* The element or the key that follows a value. */
static const char *next_item(const char *value)
{
    value = skip_value(value, 0);
    return value && *skip_space(value) == ',' ? skip_space(skip_space(value) + 1) : NULL;
}

static bool is_word(const char *value, const char *word)
{
    size_t length = strlen(word);
    return value && *value == '"' && strncmp(value + 1, word, length) == 0 && value[length + 1] == '"';
}

static const char *member(const char *object, const char *key)
{
    for (const char *at = first_item(object, '{'); at;) {
        const char *value = skip_key(at);
        if (!value || is_word(at, key))
            return value;
        at = next_item(value);
    }
    return NULL;
}

static bool is_true(const char *value)
{
    return value && *value == 't';
}

static int64_t whole(const char *value, int64_t fallback)
{
    return value && *value >= '0' && *value <= '9' ? earlier(strtoll(value, NULL, 10), NEVER / 4) : fallback;
}

static int small_whole(const char *value)
{
    return (int)earlier(whole(value, 0), INT32_MAX);
}

/* Reads \uXXXX and steps over it, or gives 0. */
static unsigned long read_code_unit(const char **at)
{
    char digits[5] = {0};
    if (strncmp(*at, "\\u", 2) != 0)
        return 0;
    strncpy(digits, *at + 2, 4);
    if (strspn(digits, "0123456789abcdefABCDEF") < 4)
        return 0;
    *at += 6;
    return strtoul(digits, NULL, 16);
}

/* Steps over one escape, and gives its character. */
static unsigned long read_escape(const char **at)
{
    static const char letters[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    const char *start = *at;
    unsigned long code = read_code_unit(at);
    if (*at == start) {
        const char *letter = strchr(letters, start[1]);
        *at += 2;
        return (unsigned char)(letter ? meanings[letter - letters] : start[1]);
    }
    if (code >> 10 == 0xD800 >> 10) {
        const char *rest = *at;
        unsigned long low = read_code_unit(&rest);
        if (low >> 10 == 0xDC00 >> 10) {
            *at = rest;
            return 0x10000 + ((code & 0x3FF) << 10) + (low & 0x3FF);
        }
    }
    return code == 0 || code >> 11 == 0xD800 >> 11 ? 0xFFFD : code;
}

static size_t write_utf8(unsigned long code, char bytes[4])
{
    static const unsigned char leads[] = {0, 0x00, 0xC0, 0xE0, 0xF0};
    size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(leads[length] | code);
    return length;
}

/* Copies as many whole characters as fit, and returns the length. It is never more than that of the JSON. */
static size_t read_string(const char *value, char *text, size_t size)
{
    size_t length = 0;
    for (const char *at = value && *value == '"' ? value + 1 : "\""; *at != '"';) {
        char bytes[4];
        size_t count = 0;
        if (*at == '\\') {
            count = write_utf8(read_escape(&at), bytes);
        } else {
            do
                bytes[count++] = *at++;
            while (count < sizeof bytes && (*at & 0xC0) == 0x80);
        }
        if (length + count >= size)
            break;
        memcpy(text + length, bytes, count);
        length += count;
    }
    text[length] = '\0';
    return length;
}

#define READ_INTO(array, object, key) read_string(member(object, key), array, sizeof(array))

/* ---- Boards ---- */

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/* Steps over a number of one or two digits. */
static int read_number(const char **at)
{
    int number = *(*at)++ - '0';
    return is_digit(**at) ? 10 * number + *(*at)++ - '0' : number;
}

/* Steps over one row, and returns its length, or 0 if it does not fit. */
static int read_row(const char **at, char cells[ARBITER_MOST_ROWS + 1])
{
    int length = 0;
    while (**at && **at != ' ' && **at != '/') {
        bool is_run = is_digit(**at);
        int cell = is_run ? '.' : *(*at)++, count = is_run ? read_number(at) : 1;
        if (length + count > ARBITER_MOST_ROWS)
            return 0;
        memset(cells + length, cell, (size_t)count);
        length += count;
    }
    return length;
}

static void read_rows_of_points(struct arbiter_board *board, const char *at)
{
    int rows = 0, columns = 0;
    do {
        int length = rows < ARBITER_MOST_ROWS ? read_row(&at, board->cells[rows]) : 0;
        if (length == 0 || (rows > 0 && length != columns))
            return;
        columns = length;
        rows++;
    } while (*at++ == '/');
    board->rows = rows;
    board->columns = columns;
}

static void read_rows_of_dots(struct arbiter_board *board, const char *position)
{
    char across[31], upright[31], boxes[26];
    if (sscanf(position, "%30[01]/%30[01]/%25[.xo]", across, upright, boxes) != 3 ||
        strlen(across) + strlen(upright) + strlen(boxes) != 85)
        return;
    board->rows = board->columns = 11;
    for (int row = 0; row < 11; row++) {
        for (int column = 0; column < 11; column++) {
            char *cell = &board->cells[row][column];
            if (row % 2 == 0 && column % 2 == 0)
                *cell = '+';
            else if (row % 2 == 0)
                *cell = across[row / 2 * 5 + column / 2] == '1' ? '-' : '.';
            else if (column % 2 == 0)
                *cell = upright[row / 2 * 6 + column / 2] == '1' ? '|' : '.';
            else
                *cell = boxes[row / 2 * 5 + column / 2];
        }
    }
}

static bool is_named(const struct arbiter_board *board, int row, int column)
{
    bool is_inside = row >= 0 && row < board->rows && column >= 0 && column < board->columns;
    return is_inside && (!board->has_lines || (row + column) % 2 == 1);
}

/* The names are constants, so that a caller needs no room for them. */
#define ROW_NAMES(number)                                                                                    \
    {                                                                                                        \
        "a" #number, "b" #number, "c" #number, "d" #number, "e" #number, "f" #number, "g" #number,           \
            "h" #number, "i" #number, "j" #number, "k" #number, "l" #number, "m" #number, "n" #number,       \
            "o" #number, "p" #number, "q" #number, "r" #number, "s" #number                                  \
    }

const char *arbiter_name(const struct arbiter_board *board, int row, int column)
{
    static const char points[][ARBITER_MOST_ROWS][4] = {
        ROW_NAMES(0),  ROW_NAMES(1),  ROW_NAMES(2),  ROW_NAMES(3),  ROW_NAMES(4),
        ROW_NAMES(5),  ROW_NAMES(6),  ROW_NAMES(7),  ROW_NAMES(8),  ROW_NAMES(9),
        ROW_NAMES(10), ROW_NAMES(11), ROW_NAMES(12), ROW_NAMES(13), ROW_NAMES(14),
        ROW_NAMES(15), ROW_NAMES(16), ROW_NAMES(17), ROW_NAMES(18), ROW_NAMES(19)};
    static const char lines[][ARBITER_MOST_ROWS][4] = {
        ROW_NAMES(1h), ROW_NAMES(1v), ROW_NAMES(2h), ROW_NAMES(2v), ROW_NAMES(3h), ROW_NAMES(3v),
        ROW_NAMES(4h), ROW_NAMES(4v), ROW_NAMES(5h), ROW_NAMES(5v), ROW_NAMES(6h)};
    if (!is_named(board, row, column))
        return "";
    int height = board->rows - 1 - row;
    return board->has_lines ? lines[height][column / 2] : points[height + board->lowest_number][column];
}

int arbiter_points(const struct arbiter_board *board, const char *move, struct arbiter_point points[2])
{
    int count = 0;
    for (const char *at = move; *at && count < 2;) {
        int column = *at++ - 'a';
        if (column < 0 || !is_digit(*at))
            continue;
        int height = read_number(&at) - board->lowest_number;
        if (board->has_lines) {
            height = 2 * height + (*at == 'v');
            column = 2 * column + (*at == 'h');
        }
        if (is_named(board, board->rows - 1 - height, column)) {
            points[count].row = board->rows - 1 - height;
            points[count++].column = column;
        }
    }
    return count;
}

/* In Einstein chess: 1 to 6 for the mover's piece, -1 to -6 for the opponent's, or 0. */
static int piece_at(const struct arbiter_board *board, int row, int column)
{
    char cell = board->cells[row][column];
    int number = cell >= 'A' && cell <= 'F'   ? cell - 'A' + 1
                 : cell >= 'a' && cell <= 'f' ? 'a' - cell - 1
                                              : 0;
    return board->mover == 'r' ? number : -number;
}

void arbiter_own_view(const struct arbiter_board *board, int view[5][5])
{
    for (int i = 0; i < 25; i++) {
        int square = board->mover == 'r' ? i : 24 - i;
        view[i / 5][i % 5] = piece_at(board, square / 5, square % 5);
    }
}

static void list_steps(struct arbiter_board *board)
{
    int way = board->mover == 'r' ? 1 : -1;
    for (int square = 0; square < 25; square++) {
        int row = square / 5, column = square % 5, piece = piece_at(board, row, column);
        for (int direction = 0; direction < 3 && piece > 0; direction++) {
            const char *target = arbiter_name(board, direction == ARBITER_HORIZONTAL ? row : row + way,
                                              direction == ARBITER_VERTICAL ? column : column + way);
            if (*target) {
                memcpy(board->steps[piece - 1][direction], arbiter_name(board, row, column), 2);
                memcpy(board->steps[piece - 1][direction] + 2, target, 2);
            }
        }
    }
}

const char *arbiter_step(const struct arbiter_board *board, int piece, int direction)
{
    bool exists = piece >= 1 && piece <= 6 && direction >= 0 && direction < 3;
    return exists ? board->steps[piece - 1][direction] : "";
}

/* Into a board that is all zero. */
static void read_board(struct arbiter_board *board, const char *rules, const char *position)
{
    board->has_lines = strcmp(rules, "dots") == 0;
    board->lowest_number = strcmp(rules, "xiangqi") == 0 ? 0 : 1;
    if (board->has_lines)
        read_rows_of_dots(board, position);
    else
        read_rows_of_points(board, position);

    char last_word[8] = "";
    struct arbiter_point shooter[2] = {{-1, -1}, {-1, -1}};
    if (sscanf(position, "%*s %c %7s", &board->mover, last_word) == 2)
        arbiter_points(board, last_word, shooter);
    board->shooter = shooter[0];
    if (strcmp(rules, "einstein") == 0)
        list_steps(board);
}

/* ---- Events ---- */

/* An event with all that it points to, in one block: this, then lists of strings, then their characters. */
struct parcel {
    struct arbiter_event event;
    struct arbiter_game game;
    struct arbiter_turn turn;
    struct arbiter_board board;
    struct arbiter_end end;
    struct parcel *next;
    const char **free_list;
    char *free_text, *text_end;
};

struct game {
    struct game *next;
    struct arbiter_game facts;
    struct buffer question; /* the start or the turn that was asked last */
    struct buffer ready;    /* our answers, kept to be sent again after a reconnection */
    struct buffer move;
    struct buffer rest; /* the plies of the bot's turn after `move` */
    struct buffer refusal;
    int64_t serial; /* of the turn that was asked last; 0 before the first */
    int64_t arrived_at, answered_at, ask_again_at, forget_at;
    int pause_ms;
    bool resuming; /* the next turn may be one that we have seen */
    bool resigned, crashed;
};

enum link_state { LINK_DOWN, LINK_CONNECTING, LINK_GREETING, LINK_UP, LINK_STOPPED };

struct arbiter_client {
    char host[256], port[8], server[272];
    struct buffer hello; /* all but the list of games */
    int matches_left, give_up_ms, ping_ms;
    int64_t machine; /* 0 if it shares none */
    int cores;

    enum link_state state;
    socket_handle socket;
    struct addrinfo *addresses, *next_address;
    struct buffer in, out;
    int64_t due_at; /* when to connect, to give up on connecting, to ping, or to give up on the pong */
    int64_t down_since;
    int pause_ms;
    bool pinged, outage_told, out_of_memory;

    struct game *games;
    int64_t serials;
    int64_t deaf_since; /* while arbiter_run is in a callback; otherwise NEVER */
    struct parcel *first, *last;
};

static const char *keep_text(struct parcel *parcel, const char *text)
{
    char *kept = parcel->free_text;
    parcel->free_text += strlen(text) + 1;
    return (const char *)memcpy(kept, text, strlen(text) + 1);
}

static const char *keep_string(struct parcel *parcel, const char *value)
{
    char *kept = parcel->free_text;
    if (!value || *value != '"')
        return "";
    parcel->free_text += read_string(value, kept, (size_t)(parcel->text_end - kept)) + 1;
    return kept;
}

static const char *const *keep_strings(struct parcel *parcel, const char *array, int *count)
{
    const char **list = parcel->free_list;
    for (const char *item = first_item(array, '['); item; item = next_item(item))
        if (*item == '"')
            list[(*count)++] = keep_string(parcel, item);
    parcel->free_list += *count + 1;
    return list;
}

static struct parcel *queue_event(struct arbiter_client *client, enum arbiter_event_type type,
                                  const struct game *game, const char *line, const char *text)
{
    size_t quotes = 0;
    for (const char *at = strchr(line, '"'); at; at = strchr(at + 1, '"'))
        quotes++;
    size_t list_length = quotes / 2 + 2, text_size = 2 * strlen(line) + strlen(text) + 4;
    struct parcel *parcel =
        (struct parcel *)calloc(1, sizeof *parcel + list_length * sizeof(const char *) + text_size);
    if (!parcel) {
        client->out_of_memory = true;
        return NULL;
    }
    parcel->free_list = (const char **)(parcel + 1);
    parcel->free_text = (char *)(parcel->free_list + list_length);
    parcel->text_end = parcel->free_text + text_size;
    parcel->event.type = type;
    parcel->event.line = keep_text(parcel, line);
    parcel->event.text = keep_text(parcel, text);
    if (game) {
        parcel->game = game->facts;
        parcel->event.game = &parcel->game;
    }
    *(client->first ? &client->last->next : &client->first) = parcel;
    client->last = parcel;
    return parcel;
}

#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 3, 4)))
#endif
static void
tell(struct arbiter_client *client, enum arbiter_event_type type, const char *format, ...)
{
    char text[1536];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (char *at = text; *at; at++)
        if ((unsigned char)*at < ' ')
            *at = ' ';
    queue_event(client, type, NULL, "", text);
    if (type != ARBITER_NOTICE)
        client->state = LINK_STOPPED;
}

static bool is_mid_turn(const char *line)
{
    return small_whole(member(line, "ply")) > 1 && !first_item(member(line, "since"), '[') &&
           !member(member(line, "last"), "move");
}

static void queue_turn(struct arbiter_client *client, const struct game *game)
{
    const char *line = text_of(&game->question);
    struct parcel *parcel = queue_event(client, ARBITER_TURN, game, line, text_of(&game->refusal));
    if (!parcel)
        return;
    const char *last = member(line, "last"), *clock = member(line, "clock");
    const char *history = member(line, "history");
    struct arbiter_turn *turn = &parcel->turn;
    turn->game = &parcel->game;
    turn->ply = small_whole(member(line, "ply"));
    turn->position = keep_string(parcel, member(line, "position"));
    turn->die = small_whole(member(line, "die"));
    turn->legal = keep_strings(parcel, member(line, "legal"), &turn->legal_count);
    turn->last_move = keep_string(parcel, member(last, "move"));
    turn->last_die = small_whole(member(last, "die"));
    turn->clock_ms = whole(member(clock, "you"), ARBITER_NO_CLOCK);
    turn->opponent_clock_ms = whole(member(clock, "opponent"), ARBITER_NO_CLOCK);
    turn->history_from = keep_string(parcel, member(history, "from"));
    turn->history = keep_strings(parcel, member(history, "moves"), &turn->history_count);
    turn->since = keep_strings(parcel, member(line, "since"), &turn->since_count);
    /* Where the sides always alternate, the server sends `last` alone. */
    if (turn->since_count == 0 && turn->last_move[0]) {
        turn->since = &turn->last_move;
        turn->since_count = 1;
    }
    turn->mid_turn = is_mid_turn(line);
    read_board(&parcel->board, game->facts.rules, turn->position);
    turn->board = &parcel->board;
    turn->refusal = parcel->event.text;
    turn->arrived_at = game->arrived_at;
    turn->serial = game->serial;
    parcel->event.turn = turn;
}

static void queue_end(struct arbiter_client *client, const struct game *game, const char *line)
{
    struct parcel *parcel = queue_event(client, ARBITER_END, game, line, "");
    if (!parcel)
        return;
    struct arbiter_end *end = &parcel->end;
    end->game = &parcel->game;
    end->result = keep_string(parcel, member(line, "result"));
    end->reason = keep_string(parcel, member(line, "reason"));
    end->position = keep_string(parcel, member(line, "position"));
    end->seed = keep_string(parcel, member(line, "seed"));
    end->wins = small_whole(member(member(line, "score"), "you"));
    end->opponent_wins = small_whole(member(member(line, "score"), "opponent"));
    end->match_over = is_true(member(line, "match_over"));
    parcel->event.end = end;
}

void arbiter_free(struct arbiter_event *event)
{
    free(event);
}

/* ---- The link ---- */

static int next_pause(int *pause_ms)
{
    *pause_ms = (int)earlier(later(*pause_ms * 2, FIRST_PAUSE_MS), LONGEST_PAUSE_MS);
    return *pause_ms;
}

static void close_link(struct arbiter_client *client)
{
    if (client->socket != NO_SOCKET)
        close_socket(client->socket);
    client->socket = NO_SOCKET;
    client->in.length = client->out.length = 0;
}

static void lose_link(struct arbiter_client *client, const char *why)
{
    int64_t now = now_ms();
    bool was_up = client->state == LINK_UP;
    close_link(client);
    client->state = LINK_DOWN;
    client->due_at = now;
    if (was_up) {
        client->down_since = now;
        client->outage_told = true;
        tell(client, ARBITER_NOTICE, "lost the connection to %s (%s); reconnecting", client->server, why);
    }
    if (client->next_address)
        return;

    /* The odd part keeps a hall full of bots from coming back all at once. */
    int pause = next_pause(&client->pause_ms);
    unsigned char odd = 0;
    (void)fill_random(&odd, 1);
    client->due_at = now + pause - pause * odd / 1024;
    if (client->give_up_ms > 0 && client->due_at - client->down_since > client->give_up_ms)
        tell(client, ARBITER_FAILED, "cannot reach %s (%s); check the address, and that the server runs",
             client->server, why);
    else if (!client->outage_told)
        tell(client, ARBITER_NOTICE, "cannot reach %s (%s); trying again until the server is up",
             client->server, why);
    client->outage_told = true;
}

/* A failure is left for the next read to find, since the server's last words may still be unread. */
static void flush_link(struct arbiter_client *client)
{
    if (client->out.length == 0)
        return;
    int size = (int)earlier((int64_t)client->out.length, MAX_LINE);
    int sent = (int)send(client->socket, client->out.data, size, SEND_FLAGS);
    if (sent >= 0)
        drop_bytes(&client->out, (size_t)sent);
    else if (!is_unfinished(socket_error()))
        client->out.length = 0;
}

static void send_line(struct arbiter_client *client, const struct buffer *line)
{
    client->out_of_memory |= line->failed;
    if (client->state != LINK_UP || line->failed)
        return;
    add(&client->out, text_of(line));
    flush_link(client);
}

static bool look_up(struct arbiter_client *client)
{
    struct addrinfo hints;
    memset(&hints, 0, sizeof hints);
    hints.ai_socktype = SOCK_STREAM;
    if (client->addresses)
        freeaddrinfo(client->addresses);
    if (getaddrinfo(client->host, client->port, &hints, &client->addresses) != 0)
        client->addresses = NULL;
    client->next_address = client->addresses;
    return client->addresses != NULL;
}

static void begin_connecting(struct arbiter_client *client)
{
    if (!client->next_address && !look_up(client)) {
        lose_link(client, "no host has that name");
        return;
    }
    const struct addrinfo *address = client->next_address;
    client->next_address = address->ai_next;
    client->socket = socket(address->ai_family, SOCK_STREAM, 0);
    if (client->socket == NO_SOCKET) {
        lose_link(client, describe_error(socket_error()));
        return;
    }
    int on = 1;
    prepare_socket(client->socket);
    setsockopt(client->socket, IPPROTO_TCP, TCP_NODELAY, (const char *)&on, sizeof on);
    client->state = LINK_CONNECTING;
    client->due_at = now_ms() + client->ping_ms;
    if (connect(client->socket, address->ai_addr, (socklen_t)address->ai_addrlen) != 0 &&
        !is_unfinished(socket_error()))
        lose_link(client, describe_error(socket_error()));
}

static void add_cores(struct arbiter_client *client)
{
    add_number(&client->out, "{\"type\":\"cores\",\"cores\":", client->cores);
    add(&client->out, "}\n");
}

static void finish_connecting(struct arbiter_client *client)
{
    int error = 0;
    socklen_t size = sizeof error;
    getsockopt(client->socket, SOL_SOCKET, SO_ERROR, (char *)&error, &size);
    if (error != 0) {
        lose_link(client, describe_error(error));
        return;
    }
    client->next_address = NULL;
    client->state = LINK_GREETING;
    client->due_at = now_ms() + 2 * (int64_t)client->ping_ms;
    add(&client->out, text_of(&client->hello));
    if (client->machine)
        add_number(&client->out, ",\"machine\":", client->machine);
    add(&client->out, ",\"games\":[");
    for (const struct game *game = client->games; game; game = game->next)
        add_number(&client->out, game == client->games ? "" : ",", game->facts.id);
    add(&client->out, "]}\n");
    if (client->machine)
        add_cores(client);
}

static void link_is_due(struct arbiter_client *client)
{
    if (client->state == LINK_DOWN) {
        begin_connecting(client);
    } else if (client->state == LINK_UP && !client->pinged) {
        add(&client->out, "{\"type\":\"ping\"}\n");
        client->pinged = true;
        client->due_at = now_ms() + 2 * (int64_t)client->ping_ms;
    } else {
        lose_link(client, "no answer");
    }
}

/* ---- Games ---- */

static struct game *find_game(const struct arbiter_client *client, int64_t id)
{
    struct game *game = client->games;
    while (game && game->facts.id != id)
        game = game->next;
    return game;
}

static void remove_game(struct arbiter_client *client, struct game *game)
{
    struct game **link = &client->games;
    while (*link != game)
        link = &(*link)->next;
    *link = game->next;
    free(game->question.data);
    free(game->ready.data);
    free(game->move.data);
    free(game->rest.data);
    free(game->refusal.data);
    free(game);
}

static void end_game(struct arbiter_client *client, struct game *game, const char *line)
{
    queue_end(client, game, line);
    remove_game(client, game);
}

static void ask(struct arbiter_client *client, struct game *game)
{
    game->ask_again_at = NEVER;
    if (game->question.failed)
        client->out_of_memory = true;
    else if (game->serial > 0)
        queue_turn(client, game);
    else
        queue_event(client, ARBITER_START, game, text_of(&game->question), text_of(&game->refusal));
}

static void make_nonce(struct arbiter_client *client, char *nonce)
{
    unsigned char bytes[NONCE_BYTES];
    if (!fill_random(bytes, sizeof bytes)) {
        tell(client, ARBITER_NOTICE, "the system gave no random numbers, so this game has no nonce");
        return;
    }
    for (size_t i = 0; i < sizeof bytes; i++)
        snprintf(nonce + 2 * i, 3, "%02x", bytes[i]);
}

static void begin_game(struct arbiter_client *client, const char *line)
{
    struct game *game = (struct game *)calloc(1, sizeof *game);
    if (!game) {
        client->out_of_memory = true;
        return;
    }
    struct arbiter_game *facts = &game->facts;
    facts->id = whole(member(line, "game"), 0);
    facts->match = whole(member(line, "match"), 0);
    facts->number = small_whole(member(line, "number"));
    facts->best_of = small_whole(member(line, "best_of"));
    facts->clock_ms = whole(member(member(line, "clock"), "you"), ARBITER_NO_CLOCK);
    facts->increment_ms = whole(member(line, "increment"), 0);
    facts->repetitions = small_whole(member(line, "repetitions"));
    facts->move_limit = small_whole(member(line, "move_limit"));
    facts->resumed = is_true(member(line, "resumed"));
    facts->crash_loses = is_word(member(line, "on_crash"), "lose");
    READ_INTO(facts->rules, line, "rules");
    READ_INTO(facts->side, line, "side");
    READ_INTO(facts->opponent, line, "opponent");
    READ_INTO(facts->commitment, line, "commitment");
    make_nonce(client, facts->nonce);
    game->forget_at = NEVER;
    game->next = client->games;
    client->games = game;
    add(&game->question, line);
    ask(client, game);
}

static void send_resignation(struct arbiter_client *client, const struct game *game)
{
    if (client->state != LINK_UP)
        return;
    add_number(&client->out, "{\"type\":\"resign\",\"game\":", game->facts.id);
    add(&client->out, game->crashed ? ",\"crashed\":true}\n" : "}\n");
    flush_link(client);
}

static struct game *awaiting_move(const struct arbiter_client *client, const struct arbiter_turn *turn)
{
    struct game *game = find_game(client, turn->game->id);
    return game && game->serial == turn->serial && game->move.length == 0 && !game->resigned ? game : NULL;
}

bool arbiter_wanted(struct arbiter_client *client, const struct arbiter_event *event)
{
    if (event->turn)
        return awaiting_move(client, event->turn) != NULL;
    return event->type == ARBITER_START && find_game(client, event->game->id);
}

bool arbiter_ready(struct arbiter_client *client, const struct arbiter_game *facts, const char *placement,
                   const char *nonce)
{
    struct game *game = find_game(client, facts->id);
    if (!game || game->ready.length > 0)
        return false;
    if (nonce && strlen(nonce) <= 64 && strspn(nonce, "0123456789abcdef") == strlen(nonce))
        memmove(game->facts.nonce, nonce, strlen(nonce) + 1);
    add_number(&game->ready, "{\"type\":\"ready\",\"game\":", facts->id);
    char trimmed[TRIMMED_SIZE];
    if (placement && *trim(placement, trimmed))
        add_string(&game->ready, ",\"placement\":", trimmed);
    add_string(&game->ready, ",\"nonce\":", game->facts.nonce);
    add(&game->ready, "}\n");
    game->answered_at = now_ms();
    send_line(client, &game->ready);
    return true;
}

/* False for NaN and the infinities. It looks at the digits, since -ffast-math takes any number for finite. */
static bool write_score(double score, char *digits, size_t size)
{
    snprintf(digits, size, "%.6g", score);
    for (char *at = digits; *at; at++)
        if (*at == ',') /* the decimal mark of some locales */
            *at = '.';
    return strspn(digits, "0123456789.e+-") == strlen(digits);
}

/* What would make the server refuse the line is left out, so that the move stands. */
static void add_info(struct buffer *line, const struct arbiter_info *info)
{
    size_t before = line->length;
    const char *opener = ",\"info\":{";
    char digits[32];
    if (info->has_score && write_score(info->score, digits, sizeof digits)) {
        add(line, opener);
        add(line, "\"score\":");
        add(line, digits);
    }
    if (info->depth > 0) {
        add(line, line->length > before ? "," : opener);
        add_number(line, "\"depth\":", info->depth);
    }
    if (info->nodes > 0) {
        add(line, line->length > before ? "," : opener);
        add_number(line, "\"nodes\":", info->nodes);
    }
    if (info->pv[0] && memchr(info->pv, '\0', sizeof info->pv) && is_utf8(info->pv)) {
        add(line, line->length > before ? "," : opener);
        add_string(line, "\"pv\":", info->pv);
    }
    if (line->length > before)
        add(line, "}");
}

static void play_next_ply(struct arbiter_client *client, struct game *game, int ply,
                          const struct arbiter_info *info)
{
    char move[TRIMMED_SIZE];
    take_word(&game->rest, move);
    if (strcmp(move, ARBITER_RESIGN) == 0) {
        arbiter_resign(client, &game->facts);
        return;
    }
    add_number(&game->move, "{\"type\":\"move\",\"game\":", game->facts.id);
    add_number(&game->move, ",\"ply\":", ply);
    add_string(&game->move, ",\"move\":", move);
    if (info)
        add_info(&game->move, info);
    add(&game->move, "}\n");
    game->answered_at = now_ms();
    if (!game->resuming)
        send_line(client, &game->move);
}

bool arbiter_move(struct arbiter_client *client, const struct arbiter_turn *turn, const char *move,
                  const struct arbiter_info *info)
{
    struct game *game = awaiting_move(client, turn);
    if (!game)
        return false;
    replace_text(&game->rest, move ? move : "");
    client->out_of_memory |= game->rest.failed;
    if (!game->rest.failed)
        play_next_ply(client, game, turn->ply, info);
    return true;
}

bool arbiter_resign(struct arbiter_client *client, const struct arbiter_game *facts)
{
    struct game *game = find_game(client, facts->id);
    if (!game || game->resigned)
        return false;
    game->resigned = true;
    send_resignation(client, game);
    return true;
}

bool arbiter_report_crash(struct arbiter_client *client, const struct arbiter_game *facts)
{
    struct game *game = find_game(client, facts->id);
    if (game && !game->resigned)
        game->crashed = true;
    return arbiter_resign(client, facts);
}

int64_t arbiter_time_left(const struct arbiter_turn *turn)
{
    return turn->clock_ms < 0 ? ARBITER_NO_CLOCK : later(turn->clock_ms - (now_ms() - turn->arrived_at), 0);
}

/* ---- The server's messages ---- */

static bool same_member(const char *one, const char *other, const char *key)
{
    const char *a = member(one, key), *b = member(other, key);
    const char *end = a ? skip_value(a, 0) : NULL;
    return end && b ? skip_value(b, 0) - b == end - a && memcmp(a, b, (size_t)(end - a)) == 0 : a == b;
}

static void on_welcome(struct arbiter_client *client, const char *line)
{
    char team[256];
    READ_INTO(team, line, "team");
    client->state = LINK_UP;
    client->pause_ms = 0;
    tell(client, ARBITER_NOTICE, "connected to %s as %s", client->server, team);
    for (struct game *game = client->games; game; game = game->next) {
        game->resuming = true;
        game->forget_at = now_ms() + FORGET_MS;
    }
    for (const char *id = first_item(member(line, "games"), '['); id; id = next_item(id)) {
        struct game *game = find_game(client, whole(id, 0));
        if (game)
            game->forget_at = NEVER;
    }
}

static void on_start(struct arbiter_client *client, struct game *game, const char *line)
{
    char commitment[sizeof game->facts.commitment];
    READ_INTO(commitment, line, "commitment");
    if (game && is_true(member(line, "resumed")) && strcmp(commitment, game->facts.commitment) == 0) {
        game->forget_at = NEVER;
        if (game->resigned)
            send_resignation(client, game);
        else if (game->serial == 0)
            send_line(client, &game->ready);
        return;
    }
    if (game) /* a server that began afresh uses its ids again */
        end_game(client, game, "");
    begin_game(client, line);
}

static void on_turn(struct arbiter_client *client, struct game *game, const char *line)
{
    const char *first_move = first_item(member(line, "legal"), '[');
    if (!first_move || *first_move != '"')
        return;
    const char *before = text_of(&game->question);
    bool seen = game->resuming && game->serial > 0 && same_member(line, before, "ply") &&
                same_member(line, before, "position") && same_member(line, before, "die");
    game->resuming = false;
    if (seen) {
        send_line(client, &game->move);
        return;
    }
    int ply = small_whole(member(line, "ply"));
    bool goes_on = game->rest.length > 0 && !game->resigned && is_mid_turn(line) &&
                   ply - 1 == small_whole(member(before, "ply"));
    replace_text(&game->question, line);
    game->move.length = game->refusal.length = 0;
    game->pause_ms = 0;
    game->serial = ++client->serials;
    /* What came while nobody listened is taken to have come as early as it could. */
    game->arrived_at = earlier(now_ms(), later(client->deaf_since, game->answered_at));
    if (goes_on) {
        play_next_ply(client, game, ply, NULL);
    } else {
        game->rest.length = 0;
        ask(client, game);
    }
}

static void on_end(struct arbiter_client *client, struct game *game, const char *line)
{
    end_game(client, game, line);
    if (is_true(member(line, "match_over")) && client->matches_left > 0 && --client->matches_left == 0)
        tell(client, ARBITER_DONE, "the matches are over");
}

/* An illegal answer either loses, and the end follows at once, or may be tried again. Asking only after a
 * pause suits both, and keeps a bot that repeats its mistake from flooding the server. */
static void on_refusal(struct game *game, const char *message)
{
    struct buffer *answer = game->serial > 0 ? &game->move : &game->ready;
    if (answer->length == 0)
        return;
    answer->length = game->rest.length = 0;
    replace_text(&game->refusal, message);
    game->ask_again_at = now_ms() + next_pause(&game->pause_ms);
}

static void on_error(struct arbiter_client *client, struct game *game, const char *line)
{
    const char *code = member(line, "code");
    char word[64], message[1024];
    READ_INTO(word, line, "code");
    READ_INTO(message, line, "message");
    bool hopeless = is_word(code, "unauthorized") || is_word(code, "bad_protocol") ||
                    is_word(code, "replaced") || (is_word(code, "bad_message") && client->state != LINK_UP);
    if (hopeless) {
        tell(client, ARBITER_FAILED, "%s refused this bot: %s (%s)", client->server, message, word);
        return;
    }
    if (game)
        tell(client, ARBITER_NOTICE, "game %lld: %s (%s)", (long long)game->facts.id, message, word);
    else
        tell(client, ARBITER_NOTICE, "the server says: %s (%s)", message, word);

    if (game && is_word(code, "illegal_move"))
        on_refusal(game, message);
    if (is_word(code, "limit")) {
        lose_link(client, "a limit was reached");
        client->due_at = now_ms() + LIMIT_PAUSE_MS;
    }
}

static void handle_line(struct arbiter_client *client, const char *line)
{
    line = skip_space(line);
    const char *end = *line == '{' ? skip_value(line, 0) : NULL;
    if (!end || *skip_space(end)) {
        if (*line && client->state == LINK_GREETING)
            lose_link(client, "what answers there is not Arbiter's port for bots");
        return;
    }
    const char *type = member(line, "type");
    struct game *game = find_game(client, whole(member(line, "game"), -1));
    if (is_word(type, "welcome"))
        on_welcome(client, line);
    else if (is_word(type, "error"))
        on_error(client, game, line);
    else if (is_word(type, "start"))
        on_start(client, game, line);
    else if (is_word(type, "turn") && game)
        on_turn(client, game, line);
    else if (is_word(type, "end") && game)
        on_end(client, game, line);
    else if (!is_word(type, "pong"))
        queue_event(client, ARBITER_MESSAGE, NULL, line, "");
}

static bool is_open(const struct arbiter_client *client)
{
    return client->state == LINK_GREETING || client->state == LINK_UP;
}

static void take_bytes(struct arbiter_client *client, const char *bytes, size_t length)
{
    while (length > 0 && is_open(client)) {
        const char *newline = (const char *)memchr(bytes, '\n', length);
        size_t part = newline ? (size_t)(newline - bytes) : length;
        add_bytes(&client->in, bytes, part);
        if (client->in.length > MAX_LINE)
            lose_link(client, "a line without end");
        if (!newline)
            break;
        handle_line(client, text_of(&client->in));
        client->in.length = 0;
        bytes += part + 1;
        length -= part + 1;
    }
    if (client->state == LINK_UP) {
        client->pinged = false;
        client->due_at = now_ms() + client->ping_ms;
    }
}

static void read_link(struct arbiter_client *client)
{
    char bytes[READ_SIZE];
    int count = READ_SIZE;
    for (int total = 0; count == READ_SIZE && total < MAX_LINE && is_open(client); total += count) {
        count = (int)recv(client->socket, bytes, sizeof bytes, 0);
        if (count > 0)
            take_bytes(client, bytes, (size_t)count);
        else if (count == 0)
            lose_link(client, "closed by the server");
        else if (!is_unfinished(socket_error()))
            lose_link(client, describe_error(socket_error()));
    }
}

/* ---- The lower level ---- */

/* What was given, or else the variable without the spaces and quotes that cmd's `set` leaves in it. */
static const char *setting(const char *given, const char *variable, char value[TRIMMED_SIZE])
{
    if (given && *given)
        return given;
    const char *found = getenv(variable);
    size_t length = strlen(trim(found ? found : "", value));
    if (length < 2 || !strchr("\"'", value[0]) || value[length - 1] != value[0])
        return value;
    value[length - 1] = '\0';
    return trim(value + 1, value);
}

/* "host", "host:port", or an IPv6 address in brackets with or without a port. */
static bool split_address(struct arbiter_client *client, const char *server)
{
    bool bracketed = *server == '[';
    const char *host = bracketed ? server + 1 : server;
    size_t length = strcspn(host, bracketed ? "]" : ":");
    if (length == 0 || length >= sizeof client->host || (bracketed && !host[length]) || strchr(host, '/'))
        return false;
    const char *rest = bracketed ? host + length + 1 : host + length;
    const char *port = *rest == ':' ? rest + 1 : *rest ? "" : "7420";
    long number = strspn(port, "0123456789") == strlen(port) ? strtol(port, NULL, 10) : 0;
    if (number < 1 || number > 65535)
        return false;
    memcpy(client->host, host, length);
    snprintf(client->port, sizeof client->port, "%ld", number);
    snprintf(client->server, sizeof client->server, bracketed ? "[%s]:%ld" : "%s:%ld", client->host, number);
    return true;
}

static void add_rules(struct buffer *hello, const char *names)
{
    static const char between[] = ", \t\r\n";
    int count = 0;
    for (names += strspn(names, between); *names; names += strspn(names, between)) {
        char name[64];
        size_t length = strcspn(names, between);
        snprintf(name, sizeof name, "%.*s", (int)length, names);
        add_string(hello, count++ ? "," : ",\"rules\":[", name);
        names += length;
    }
    if (count)
        add(hello, "]");
}

static void write_hello(struct buffer *hello, const struct arbiter_bot *bot, const char *token)
{
    add_string(hello, "{\"type\":\"hello\",\"protocol\":1,\"token\":", token);
    char value[TRIMMED_SIZE];
    const char *team = setting(bot->team, "ARBITER_TEAM", value);
    if (*team)
        add_string(hello, ",\"team\":", team);
    if (bot->agent && *bot->agent)
        add_string(hello, ",\"agent\":", bot->agent);
    add_string(hello, ",\"worker\":", setting(bot->worker, "ARBITER_WORKER", value));
    add_number(hello, ",\"slots\":", later(bot->slots, 1));
    if (bot->rules)
        add_rules(hello, bot->rules);
}

struct arbiter_client *arbiter_open(const struct arbiter_bot *bot)
{
    struct arbiter_client *client = (struct arbiter_client *)calloc(1, sizeof *client);
    if (!client)
        return NULL;
    start_sockets();
    client->socket = NO_SOCKET;
    client->matches_left = bot->matches;
    client->machine = bot->machine;
    client->give_up_ms = bot->give_up_ms;
    client->ping_ms = bot->ping_ms > 0 ? bot->ping_ms : (int)DEFAULT_PING_MS;
    client->down_since = now_ms();
    client->deaf_since = NEVER;

    char server[TRIMMED_SIZE], token[TRIMMED_SIZE];
    trim(setting(bot->server, "ARBITER_SERVER", server), server);
    trim(setting(bot->token, "ARBITER_TOKEN", token), token);
    write_hello(&client->hello, bot, token);
    client->out_of_memory = client->hello.failed;
    if (!split_address(client, *server ? server : "127.0.0.1"))
        tell(client, ARBITER_FAILED, "\"%.200s\" is no address; write HOST:PORT, such as 192.168.1.10:7420",
             server);
    else if (!*token)
        tell(client, ARBITER_FAILED,
             "there is no token; set ARBITER_TOKEN to the one that your team was given");
    return client;
}

void arbiter_offer_cores(struct arbiter_client *client, int cores)
{
    bool is_news = client->machine && cores != client->cores;
    client->cores = cores;
    if (is_news && (client->state == LINK_GREETING || client->state == LINK_UP)) {
        add_cores(client);
        flush_link(client);
    }
}

void arbiter_close(struct arbiter_client *client)
{
    if (!client)
        return;
    close_link(client);
    while (client->games)
        remove_game(client, client->games);
    while (client->first) {
        struct parcel *parcel = client->first;
        client->first = parcel->next;
        free(parcel);
    }
    if (client->addresses)
        freeaddrinfo(client->addresses);
    free(client->hello.data);
    free(client->in.data);
    free(client->out.data);
    free(client);
    stop_sockets();
}

static void check_games(struct arbiter_client *client)
{
    int64_t now = now_ms();
    for (struct game *game = client->games, *next; game; game = next) {
        next = game->next;
        if (now >= game->forget_at)
            end_game(client, game, "");
        else if (now >= game->ask_again_at)
            ask(client, game);
    }
}

/* All that can be done without waiting. Reading comes first: a bot that thought for long has not been
 * listening, and must not take that for the server's silence. */
static void work(struct arbiter_client *client)
{
    read_link(client);
    client->deaf_since = NEVER;
    if (client->state == LINK_CONNECTING && await_socket(client->socket, true, 0))
        finish_connecting(client);
    if (client->state != LINK_STOPPED && now_ms() >= client->due_at)
        link_is_due(client);
    if (client->state == LINK_UP)
        check_games(client);
    if (is_open(client))
        flush_link(client);
    if (client->state != LINK_STOPPED && (client->out_of_memory || client->in.failed || client->out.failed)) {
        tell(client, ARBITER_FAILED, "out of memory");
        client->state = LINK_STOPPED;
    }
}

void arbiter_next_wait(const struct arbiter_client *client, struct arbiter_wait *wait)
{
    int64_t due_at = client->first ? 0 : client->due_at;
    for (const struct game *game = client->games; game && client->state == LINK_UP; game = game->next)
        due_at = earlier(due_at, earlier(game->ask_again_at, game->forget_at));
    wait->socket = (intptr_t)client->socket;
    wait->write = client->state == LINK_CONNECTING || client->out.length > 0;
    wait->timeout_ms = (int)earlier(later(due_at - now_ms(), 0), INT32_MAX);
}

static struct arbiter_event *next_event(struct arbiter_client *client)
{
    while (client->first) {
        struct parcel *parcel = client->first;
        client->first = parcel->next;
        if (!parcel->event.turn || awaiting_move(client, parcel->event.turn))
            return &parcel->event;
        free(parcel);
    }
    return NULL;
}

struct arbiter_event *arbiter_poll(struct arbiter_client *client, int timeout_ms)
{
    int64_t deadline = timeout_ms < 0 ? NEVER : now_ms() + timeout_ms;
    for (;;) {
        work(client);
        struct arbiter_event *event = next_event(client);
        int64_t left = deadline - now_ms();
        if (event || left <= 0 || client->state == LINK_STOPPED)
            return event;
        struct arbiter_wait wait;
        arbiter_next_wait(client, &wait);
        await_socket(client->socket, wait.write, (int)earlier(wait.timeout_ms, left));
    }
}

/* ---- One function from a turn to a move ---- */

static void write_log(const struct arbiter_bot *bot, const char *line)
{
    if (bot->log)
        bot->log(line, bot->user);
    else
        fprintf(stderr, "arbiter: %s\n", line);
}

static void play_turn(struct arbiter_client *client, const struct arbiter_bot *bot,
                      const struct arbiter_turn *turn)
{
    struct arbiter_info info;
    memset(&info, 0, sizeof info);
    const char *move = bot->choose(turn, &info, bot->user);
    work(client); /* the game may have ended meanwhile */
    arbiter_move(client, turn, move, &info);
}

static void call_bot(struct arbiter_client *client, const struct arbiter_bot *bot,
                     const struct arbiter_event *event)
{
    client->deaf_since = now_ms();
    if (event->type == ARBITER_START)
        arbiter_ready(client, event->game, bot->place ? bot->place(event->game, bot->user) : NULL, NULL);
    else if (event->turn)
        play_turn(client, bot, event->turn);
    else if (event->end && bot->end)
        bot->end(event->end, bot->user);
    else if (event->type == ARBITER_NOTICE || event->type == ARBITER_FAILED)
        write_log(bot, event->text);
}

static bool waited_for_another(const struct arbiter_bot *bot, const struct arbiter_turn *turn)
{
    return bot->slots > 1 && turn && !*turn->refusal && now_ms() - turn->arrived_at >= UNFAIR_WAIT_MS;
}

int arbiter_run(const struct arbiter_bot *bot)
{
    struct arbiter_client *client = bot->choose ? arbiter_open(bot) : NULL;
    if (!client) {
        write_log(bot, bot->choose ? "out of memory" : "set bot.choose to the function that picks a move");
        return 1;
    }
    int status = 1;
    bool warned = false;
    for (struct arbiter_event *event; (event = arbiter_poll(client, -1)) != NULL; arbiter_free(event)) {
        if (!warned && waited_for_another(bot, event->turn)) {
            write_log(bot, "a game's clock ran while another game was thought about; use one slot, several "
                           "workers, or arbiter_poll with threads");
            warned = true;
        }
        call_bot(client, bot, event);
        if (event->type == ARBITER_DONE)
            status = 0;
    }
    arbiter_close(client);
    return status;
}
