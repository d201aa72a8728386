/* Unlike folder_remove_all, this removes what a student's build may leave: folders that are closed to their
 * owner, and folders too deep for any path to name. */
#include "clients/bot/hand_in/hand_in.h"

#include "common/os/descriptor.h"
#include "common/os/file.h"
#include "common/os/folder.h"

/* So many names of the greatest length still fit in a path. */
enum { MAX_DEPTH = 8 };

struct removal {
    const char *top;
    int depth;
    bool has_moved; /* a deep folder to the top, for the next pass */
};

static void move_to_top(const char *path, struct removal *removal)
{
    char place[PATH_SIZE];
    path_join(removal->top, "deep-XXXXXX", place);
    if (folder_make_unique(place) != 0)
        return;
    folder_remove(place);
    if (file_rename(path, place) == 0)
        removal->has_moved = true;
}

static bool remove_entry(const char *path, void *context)
{
    struct removal *removal = context;
    uv_fs_t call;
    if (finish_call(&call, uv_fs_lstat(NULL, &call, path, NULL)) != 0 ||
        (call.statbuf.st_mode & S_IFMT) != S_IFDIR) {
        file_remove(path);
        return false;
    }
    finish_call(&call, uv_fs_chmod(NULL, &call, path, 0700, NULL));
    if (removal->depth == MAX_DEPTH) {
        move_to_top(path, removal);
        return false;
    }
    removal->depth++;
    folder_find(path, remove_entry, removal);
    removal->depth--;
    folder_remove(path);
    return false;
}

void hand_in_remove(const char *folder)
{
    struct removal removal = {.top = folder, .has_moved = true};
    while (removal.has_moved) {
        removal.has_moved = false;
        remove_entry(folder, &removal);
    }
}
