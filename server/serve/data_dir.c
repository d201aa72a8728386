#include "server/serve/data_dir.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/json/read.h"
#include "common/json/write.h"
#include "common/os/file.h"
#include "common/text/utf8.h"
#include "server/store/store.h"

static const char LOOPBACK[] = "127.0.0.1";
static const char FIRST_START[] = "first-start";

const char *data_path(const char *directory, const char *name, char path[PATH_MAX])
{
    snprintf(path, PATH_MAX, "%s/%s", directory, name);
    return path;
}

const char *write_url(const char *address, int port, char url[URL_SIZE])
{
    snprintf(url, URL_SIZE, strchr(address, ':') ? "http://[%s]:%d" : "http://%s:%d", address, port);
    return url;
}

static bool make_directories(const char *directory)
{
    char path[PATH_MAX];
    data_path(directory, "", path);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0700) != 0 && errno != EEXIST)
            return false;
        *slash = '/';
    }
    return true;
}

/* The process that holds the lock on this open file, or 0. A holder in another container shows as -1. */
static long lock_holder(int file)
{
    struct flock lock = {.l_type = F_WRLCK};
    if (fcntl(file, F_GETLK, &lock) != 0 || lock.l_type == F_UNLCK)
        return 0;
    return lock.l_pid ? lock.l_pid : -1;
}

/* Some file systems cannot, which is no failure. */
static bool sync_directory(const char *directory)
{
    int file = open(directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool synced = file >= 0 && (fsync(file) == 0 || errno == EINVAL);
    if (file >= 0)
        close(file);
    return synced;
}

static bool refuse_unwritable(const char *directory, struct problem *problem)
{
    return refuse_as(
        problem, PROBLEM_FAILURE,
        "cannot write to the data directory %s (%s); make it writable, or choose another with --data",
        directory, strerror(errno));
}

static bool holds(const char *directory, const char *name)
{
    char path[PATH_MAX];
    struct stat status;
    return lstat(data_path(directory, name, path), &status) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

/* A token alone may have been put there for the first start. */
bool data_dir_is_new(const char *directory)
{
    bool used = holds(directory, "arbiter.db") || holds(directory, "arbiter.db-wal") ||
                holds(directory, "arbiter.db-shm") ||
                (holds(directory, "admin.token") && holds(directory, "server.lock"));
    return !used || holds(directory, FIRST_START);
}

/* The mark is there before anything that makes the directory look used, so a crash cannot bar the way. */
static bool begin_first_start(const char *directory)
{
    char path[PATH_MAX];
    int mark = open(data_path(directory, FIRST_START, path), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    return mark >= 0 && close(mark) == 0 && sync_directory(directory);
}

bool data_dir_end_first_start(const char *directory, struct problem *problem)
{
    char path[PATH_MAX];
    if (!holds(directory, FIRST_START))
        return true;
    return (unlink(data_path(directory, FIRST_START, path)) == 0 && sync_directory(directory)) ||
           refuse_unwritable(directory, problem);
}

bool data_dir_check_not_rescued(const char *directory, struct problem *problem)
{
    char full[PATH_MAX], prefix[PATH_MAX], path[PATH_MAX];
    if (!realpath(directory, full))
        snprintf(full, sizeof full, "%s", directory);
    snprintf(prefix, sizeof prefix, "%s" STORE_RESCUE_INFIX, basename(full));
    const char *above = dirname(full);
    DIR *listing = opendir(above);
    bool found = false;
    for (const struct dirent *entry; listing && !found && (entry = readdir(listing));)
        found = strncmp(entry->d_name, prefix, strlen(prefix)) == 0 &&
                holds(data_path(above, entry->d_name, path), "arbiter.db");
    if (listing)
        closedir(listing);
    return !found || refuse_as(problem, PROBLEM_CONFLICT,
                               "a server lost the files of %s, and saved its contest in %s; to go on with "
                               "that one, serve that directory instead, and if it is not needed, remove it",
                               directory, path);
}

bool data_dir_claim(const char *directory, struct problem *problem)
{
    char path[PATH_MAX];
    struct stat status;
    if (!directory[0] || strlen(directory) > PATH_MAX / 2)
        return refuse(problem, "the data directory's name is empty or too long; choose another with --data");
    if (!make_directories(directory) || stat(data_path(directory, ".", path), &status) != 0 ||
        access(directory, W_OK) != 0)
        return refuse_unwritable(directory, problem);
    /* Root may write anywhere, but not against the owner's plain wish. */
    errno = EACCES;
    if (!(status.st_mode & S_IWUSR))
        return refuse_unwritable(directory, problem);
    if ((status.st_mode & S_ISVTX) ||
        ((status.st_mode & 077) && chmod(directory, status.st_mode & 0700) != 0))
        return refuse_as(
            problem, PROBLEM_FAILURE,
            "%s is shared with other users, who could foresee the dice; give --data a directory of its own",
            directory);
    if (data_dir_is_new(directory) && !begin_first_start(directory))
        return refuse_unwritable(directory, problem);

    int file = open(data_path(directory, "server.lock", path), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0)
        return refuse_unwritable(directory, problem);
    if (fcntl(file, F_SETLK, &(struct flock){.l_type = F_WRLCK}) != 0) {
        problem_set(
            problem, PROBLEM_CONFLICT,
            "another server (process %ld) is already running on %s; stop it, or choose another directory "
            "with --data",
            lock_holder(file), directory);
        close(file);
        return false;
    }
    data_dir_withdraw(directory);
    return true;
}

bool data_dir_find_database(const char *directory, char path[PATH_MAX], struct problem *problem)
{
    if (access(data_path(directory, "arbiter.db", path), R_OK) == 0)
        return true;
    int cause = errno;
    if (cause == ENOENT && !data_dir_check_not_rescued(directory, problem))
        return false;
    if (cause == ENOENT && !data_dir_is_new(directory))
        return store_refuse_missing(path, problem);
    return refuse_as(problem, PROBLEM_UNKNOWN,
                     "cannot read %s (%s); name the server's data directory with --data", path,
                     strerror(cause));
}

bool data_dir_organiser_token(const char *directory, char token[TOKEN_FILE_LIMIT], struct problem *problem)
{
    char path[PATH_MAX];
    struct text content = {0};
    bool read = file_read(data_path(directory, "admin.token", path), TOKEN_FILE_LIMIT - 1, &content, problem);
    size_t length = strcspn(text_string(&content), "\r\n");
    utf8_copy_printable(token, TOKEN_FILE_LIMIT, text_string(&content), length);
    text_free(&content);

    size_t digits = 0;
    for (const char *at = token; *at; at++)
        digits += *at != '-' && *at != ' ';
    return read &&
           (digits >= 20 || refuse_as(problem, PROBLEM_FAILURE,
                                      "%s holds no token of 20 characters or more; remove it, and the next "
                                      "start of the server makes a new one",
                                      path));
}

bool data_dir_organiser_hash(const char *directory, unsigned char hash[TOKEN_HASH_SIZE],
                             struct problem *problem)
{
    char token[TOKEN_FILE_LIMIT];
    if (data_dir_organiser_token(directory, token, problem)) {
        token_hash(token, hash);
        return true;
    }
    if (problem->kind != PROBLEM_UNKNOWN)
        return false;
    char path[PATH_MAX];
    token_draw(token, hash);
    token[TOKEN_SIZE - 1] = '\n';
    return file_write(data_path(directory, "admin.token", path), token, TOKEN_SIZE, 0600, problem);
}

bool data_dir_announce(const struct serve_options *options, struct problem *problem)
{
    const char *directory = options->directory, *address = options->address;
    struct text json = {0};
    json_open(&json, NULL);
    json_number(&json, "pid", getpid());
    json_number(&json, "port", options->port);
    json_number(&json, "http_port", options->http_port);
    if (strcmp(address, LOOPBACK) != 0 && strcmp(address, "0.0.0.0") != 0)
        json_string(&json, "address", strcmp(address, "::") == 0 ? "::1" : address);
    if (strcmp(address, LOOPBACK) != 0)
        json_string(&json, "listen", address);
    if (options->public_bots)
        json_string(&json, "public_bots", options->public_bots);
    if (options->public_site)
        json_string(&json, "public_site", options->public_site);
    json_close(&json);
    text_add_char(&json, '\n');
    char path[PATH_MAX];
    bool written =
        file_write(data_path(directory, "server.json", path), json.data, json.length, 0600, problem);
    text_free(&json);
    return written;
}

void data_dir_withdraw(const char *directory)
{
    char path[PATH_MAX];
    unlink(data_path(directory, "server.json", path));
}

/* The lock tells whether server.json is left from a crash, when its port may be anyone's by now. */
bool data_dir_read_announcement(const char *directory, struct announcement *server, struct problem *problem)
{
    char path[PATH_MAX];
    int file = open(data_path(directory, "server.lock", path), O_RDONLY | O_CLOEXEC);
    if (file < 0 && errno == EACCES)
        return refuse_as(
            problem, PROBLEM_FAILURE,
            "%s belongs to another user; run this as that user, or give --url and ARBITER_ADMIN_TOKEN",
            directory);
    bool running = file >= 0 && lock_holder(file);
    if (file >= 0)
        close(file);

    struct text content = {0};
    cJSON *json = NULL;
    if (running && file_read(data_path(directory, "server.json", path), 4096, &content, problem))
        json = json_parse(text_string(&content), content.length, problem);
    text_free(&content);
    if (!json && !data_dir_check_not_rescued(directory, problem))
        return false;
    if (!json)
        return refuse_as(
            problem, PROBLEM_UNKNOWN,
            "no server is running on %s; start one with `arbiter serve`, or name its directory with --data",
            directory);
    const char *address = json_get_string(json, "address");
    const char *listen = json_get_string(json, "listen");
    UTF8_COPY(server->address, address[0] ? address : LOOPBACK);
    UTF8_COPY(server->listen, listen[0] ? listen : LOOPBACK);
    server->port = (int)json_get_whole(json, "port");
    server->http_port = (int)json_get_whole(json, "http_port");
    UTF8_COPY(server->public_bots, json_get_string(json, "public_bots"));
    UTF8_COPY(server->public_site, json_get_string(json, "public_site"));
    cJSON_Delete(json);
    return true;
}

bool data_dir_find_server(const char *directory, char url[URL_SIZE], int *bot_port, struct problem *problem)
{
    struct announcement server;
    if (!data_dir_read_announcement(directory, &server, problem))
        return false;
    write_url(server.address, server.http_port, url);
    if (bot_port)
        *bot_port = server.port;
    return true;
}
