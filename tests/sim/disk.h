/* A disk in memory, as an SQLite VFS, that can fail and lose power.
 *
 * Each file has two images: what a reader sees, and what has been synced. One disk exists at a time, and one
 * thread uses it, so no transaction may stay open across another connection's. */
#ifndef SIM_DISK_H
#define SIM_DISK_H

#include <sqlite3.h>
#include <stdbool.h>

#include "common/text/buffer.h"

#define DISK_VFS "memory-disk"

enum { DISK_FILES = 4, DISK_REGIONS = 8 };

enum disk_fault {
    DISK_SOUND,
    DISK_FULL,       /* a write gets half way, and fails */
    DISK_SYNC_FAILS, /* writes work, but stay unsynced */
    DISK_UNREACHED,  /* the process is dead, so nothing that it does has any effect */
};

struct disk_file {
    char name[64]; /* "" if there is no such file */
    struct text seen;
    struct text synced;
    struct text unsynced; /* the spans written since the last sync */
    int sharers;
    int mappers;
    void *regions[DISK_REGIONS];
};

struct disk {
    sqlite3_vfs vfs;
    struct disk_file files[DISK_FILES];
    enum disk_fault fault;
    int fuse; /* this many more writes and syncs work before the fault sets in */
};

void disk_init(struct disk *disk);
void disk_free(struct disk *disk);

/* Each unsynced write survives with this chance, in any order. Close every connection first. */
void disk_cut_power(struct disk *disk, uint32_t percent_kept, uint64_t *seed);

#endif
