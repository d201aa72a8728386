#include "tests/sim/disk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"
#include "tests/unit/unit.h"

struct span {
    size_t offset;
    size_t length;
};

struct handle {
    sqlite3_file base;
    struct disk *disk;
    struct disk_file *file;
    bool sharing;
    bool mapping;
};

static void resize(struct text *image, size_t length)
{
    static const char zeros[4096];
    while (image->length < length)
        text_add_bytes(image, zeros, sizeof zeros);
    text_cut(image, length);
}

static void put(struct text *image, struct span span, const void *bytes)
{
    if (image->length < span.offset + span.length)
        resize(image, span.offset + span.length);
    memcpy(image->data + span.offset, bytes, span.length);
}

static void keep_writes(struct disk_file *file, uint32_t percent, uint64_t *seed)
{
    for (size_t at = 0; at < file->unsynced.length; at += sizeof(struct span)) {
        struct span span;
        memcpy(&span, file->unsynced.data + at, sizeof span);
        if (span.offset + span.length <= file->seen.length && (!seed || seeded_below(seed, 100) < percent))
            put(&file->synced, span, file->seen.data + span.offset);
    }
    text_cut(&file->unsynced, 0);
}

static void remove_file(struct disk_file *file)
{
    text_free(&file->seen);
    text_free(&file->synced);
    text_free(&file->unsynced);
    file->name[0] = '\0';
}

static enum disk_fault next_fault(struct disk *disk)
{
    if (disk->fuse == 0)
        return disk->fault;
    disk->fuse--;
    return DISK_SOUND;
}

static int read_file(sqlite3_file *base, void *bytes, int amount, sqlite3_int64 offset)
{
    const struct text *seen = &((struct handle *)base)->file->seen;
    size_t there = (size_t)offset < seen->length ? seen->length - (size_t)offset : 0;
    size_t length = there < (size_t)amount ? there : (size_t)amount;
    if (length)
        memcpy(bytes, seen->data + offset, length);
    memset((char *)bytes + length, 0, (size_t)amount - length);
    return length == (size_t)amount ? SQLITE_OK : SQLITE_IOERR_SHORT_READ;
}

static int write_file(sqlite3_file *base, const void *bytes, int amount, sqlite3_int64 offset)
{
    struct handle *handle = (struct handle *)base;
    enum disk_fault fault = next_fault(handle->disk);
    if (fault == DISK_UNREACHED)
        return SQLITE_IOERR_WRITE;
    struct span span = {(size_t)offset, (size_t)(fault == DISK_FULL ? (amount + 1) / 2 : amount)};
    put(&handle->file->seen, span, bytes);
    text_add_bytes(&handle->file->unsynced, &span, sizeof span);
    return fault == DISK_FULL ? SQLITE_FULL : SQLITE_OK;
}

static int truncate_file(sqlite3_file *base, sqlite3_int64 size)
{
    struct handle *handle = (struct handle *)base;
    if (next_fault(handle->disk) == DISK_UNREACHED)
        return SQLITE_IOERR_TRUNCATE;
    resize(&handle->file->seen, (size_t)size);
    return SQLITE_OK;
}

static int sync_file(sqlite3_file *base, int flags)
{
    (void)flags;
    struct handle *handle = (struct handle *)base;
    enum disk_fault fault = next_fault(handle->disk);
    if (fault == DISK_SYNC_FAILS || fault == DISK_UNREACHED)
        return SQLITE_IOERR_FSYNC;
    keep_writes(handle->file, 100, NULL);
    resize(&handle->file->synced, handle->file->seen.length);
    return SQLITE_OK;
}

static int measure_file(sqlite3_file *base, sqlite3_int64 *size)
{
    *size = (sqlite3_int64)((struct handle *)base)->file->seen.length;
    return SQLITE_OK;
}

/* Enough to keep a connection from folding the WAL away while another is open. */
static int set_lock(sqlite3_file *base, int level)
{
    struct handle *handle = (struct handle *)base;
    handle->file->sharers += (level != SQLITE_LOCK_NONE) - handle->sharing;
    handle->sharing = level != SQLITE_LOCK_NONE;
    return level == SQLITE_LOCK_EXCLUSIVE && handle->file->sharers > 1 ? SQLITE_BUSY : SQLITE_OK;
}

static int close_file(sqlite3_file *base)
{
    return set_lock(base, SQLITE_LOCK_NONE);
}

static int check_reserved(sqlite3_file *base, int *reserved)
{
    (void)base;
    *reserved = 0;
    return SQLITE_OK;
}

static int control_file(sqlite3_file *base, int operation, void *argument)
{
    (void)base, (void)operation, (void)argument;
    return SQLITE_NOTFOUND;
}

static int sector_size(sqlite3_file *base)
{
    (void)base;
    return 4096;
}

static int characteristics(sqlite3_file *base)
{
    (void)base;
    return SQLITE_IOCAP_POWERSAFE_OVERWRITE;
}

static int map_region(sqlite3_file *base, int number, int size, int extend, void volatile **region)
{
    struct handle *handle = (struct handle *)base;
    if (number >= DISK_REGIONS)
        return SQLITE_IOERR_SHMSIZE;
    handle->file->mappers += !handle->mapping;
    handle->mapping = true;
    if (extend && !handle->file->regions[number])
        handle->file->regions[number] = must_alloc(1, (size_t)size);
    *region = handle->file->regions[number];
    return SQLITE_OK;
}

static int lock_regions(sqlite3_file *base, int offset, int count, int flags)
{
    (void)base, (void)offset, (void)count, (void)flags;
    return SQLITE_OK;
}

static void barrier(sqlite3_file *base)
{
    (void)base;
}

static int unmap_regions(sqlite3_file *base, int remove)
{
    (void)remove;
    struct handle *handle = (struct handle *)base;
    handle->file->mappers -= handle->mapping;
    handle->mapping = false;
    for (int i = 0; i < DISK_REGIONS && handle->file->mappers == 0; i++) {
        free(handle->file->regions[i]);
        handle->file->regions[i] = NULL;
    }
    return SQLITE_OK;
}

static struct disk_file *find_file(sqlite3_vfs *vfs, const char *name)
{
    struct disk *disk = vfs->pAppData;
    for (int i = 0; i < DISK_FILES; i++)
        if (strcmp(disk->files[i].name, name) == 0)
            return &disk->files[i];
    return NULL;
}

static int open_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *base, int flags, int *granted)
{
    static const sqlite3_io_methods methods = {2,
                                               close_file,
                                               read_file,
                                               write_file,
                                               truncate_file,
                                               sync_file,
                                               measure_file,
                                               set_lock,
                                               set_lock,
                                               check_reserved,
                                               control_file,
                                               sector_size,
                                               characteristics,
                                               map_region,
                                               lock_regions,
                                               barrier,
                                               unmap_regions};
    struct disk_file *file = name ? find_file(vfs, name) : NULL;
    if (name && !file && (flags & SQLITE_OPEN_CREATE) && (file = find_file(vfs, "")))
        snprintf(file->name, sizeof file->name, "%s", name);
    *(struct handle *)base = (struct handle){{file ? &methods : NULL}, vfs->pAppData, file};
    if (granted)
        *granted = flags;
    return file ? SQLITE_OK : SQLITE_CANTOPEN;
}

static int delete_file(sqlite3_vfs *vfs, const char *name, int sync_folder)
{
    (void)sync_folder;
    struct disk_file *file = find_file(vfs, name);
    if (next_fault(vfs->pAppData) == DISK_UNREACHED)
        return SQLITE_IOERR_DELETE;
    if (file)
        remove_file(file);
    return SQLITE_OK;
}

static int access_file(sqlite3_vfs *vfs, const char *name, int flags, int *result)
{
    (void)flags;
    const struct disk_file *file = find_file(vfs, name);
    *result = file && file->seen.length;
    return SQLITE_OK;
}

static int full_name(sqlite3_vfs *vfs, const char *name, int size, char *full)
{
    (void)vfs;
    snprintf(full, (size_t)size, "%s", name);
    return SQLITE_OK;
}

void disk_init(struct disk *disk)
{
    *disk = (struct disk){*sqlite3_vfs_find(NULL)};
    disk->vfs.szOsFile = sizeof(struct handle);
    disk->vfs.zName = DISK_VFS;
    disk->vfs.pAppData = disk;
    disk->vfs.xOpen = open_file;
    disk->vfs.xDelete = delete_file;
    disk->vfs.xAccess = access_file;
    disk->vfs.xFullPathname = full_name;
    sqlite3_vfs_register(&disk->vfs, false);
}

void disk_free(struct disk *disk)
{
    sqlite3_vfs_unregister(&disk->vfs);
    for (int i = 0; i < DISK_FILES; i++)
        remove_file(&disk->files[i]);
}

void disk_cut_power(struct disk *disk, uint32_t percent_kept, uint64_t *seed)
{
    for (struct disk_file *file = disk->files; file < disk->files + DISK_FILES; file++) {
        keep_writes(file, percent_kept, seed);
        text_cut(&file->seen, 0);
        text_add_bytes(&file->seen, file->synced.data, file->synced.length);
    }
}
