#include "tests/support/power_cut.h"

#include "common/text.h"

#include <err.h>
#include <fcntl.h>
#include <glob.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define NOTES ".unsynced"

enum { SECTOR = 512, GARBAGE = 0xA5 };

// A sector as it was before a write. A file's first note has the length that it had at its last sync.
typedef struct {
    int64_t sector;
    int64_t file_size;
    unsigned char bytes[SECTOR];
} Note;

// SQLite is handed `methods`, and so hands this back with the file.
typedef struct {
    sqlite3_io_methods methods;
    const sqlite3_io_methods *real;
    int notes;
} Watched;

static sqlite3_vfs *real_system;
static void (*before_change)(void);

static void need(bool worked) {
    if (!worked) {
        err(EXIT_FAILURE, "The simulated disk failed");
    }
}

// ---- Taking notes

static const Watched *about_to_change(const sqlite3_file *file) {
    if (before_change != NULL) {
        before_change();
    }
    return (const Watched *)file->pMethods;
}

static int64_t size_of(sqlite3_file *file) {
    sqlite3_int64 size = 0;
    need(file->pMethods->xFileSize(file, &size) == SQLITE_OK);
    return size;
}

static void note_sectors(sqlite3_file *file, int64_t start, int64_t end) {
    Note note = {.file_size = size_of(file)};
    for (note.sector = start / SECTOR; note.sector * SECTOR < end; note.sector++) {
        memset(note.bytes, GARBAGE, SECTOR);
        int64_t held = note.file_size - note.sector * SECTOR;
        if (held > 0) {
            file->pMethods->xRead(file, note.bytes, held < SECTOR ? (int)held : SECTOR, note.sector * SECTOR);
        }
        need(write(((const Watched *)file->pMethods)->notes, &note, sizeof note) == sizeof note);
    }
}

static int write_file(sqlite3_file *file, const void *bytes, int count, sqlite3_int64 offset) {
    const Watched *watched = about_to_change(file);
    note_sectors(file, offset, offset + count);
    return watched->real->xWrite(file, bytes, count, offset);
}

static int truncate_file(sqlite3_file *file, sqlite3_int64 size) {
    const Watched *watched = about_to_change(file);
    note_sectors(file, size, size_of(file));
    return watched->real->xTruncate(file, size);
}

// The real disk is left to take its time, since it never loses power here.
static int sync_file(sqlite3_file *file, int flags) {
    (void)flags;
    need(ftruncate(about_to_change(file)->notes, 0) == 0);
    return SQLITE_OK;
}

static int close_file(sqlite3_file *file) {
    Watched *watched = (Watched *)file->pMethods;
    file->pMethods = watched->real;
    close(watched->notes);
    free(watched);
    return file->pMethods->xClose(file);
}

static int open_file(sqlite3_vfs *system, const char *name, sqlite3_file *file, int flags, int *given) {
    (void)system;
    int result = real_system->xOpen(real_system, name, file, flags, given);
    if (result != SQLITE_OK || name == NULL) {
        return result;
    }
    Watched *watched = memory_zeroed(1, sizeof *watched);
    *watched = (Watched){.methods = *file->pMethods, .real = file->pMethods};
    watched->notes = open(phrase("%s" NOTES, name).text, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRWXU);
    watched->methods.xWrite = write_file;
    watched->methods.xTruncate = truncate_file;
    watched->methods.xSync = sync_file;
    watched->methods.xClose = close_file;
    file->pMethods = &watched->methods;
    return SQLITE_OK;
}

static int delete_file(sqlite3_vfs *system, const char *name, int sync_folder) {
    (void)system;
    (void)sync_folder;
    unlink(phrase("%s" NOTES, name).text);
    return real_system->xDelete(real_system, name, 0);
}

void power_cut_prepare(void (*before)(void)) {
    static sqlite3_vfs system;
    before_change = before;
    if (real_system == NULL) {
        real_system = sqlite3_vfs_find(NULL);
        system = *real_system;
        system.zName = "power-cut";
        system.xOpen = open_file;
        system.xDelete = delete_file;
        sqlite3_vfs_register(&system, true);
    }
}

// ---- Cutting the power

// From the last note to the first, so that a sector may be left as any of its writes made it. A note that a
// kill cut short is for a write that was never made.
static int undo_writes(int file, int notes, int percent_lost, Rng *rng) {
    int lost = 0;
    Note note = {.file_size = -1};
    for (off_t left = lseek(notes, 0, SEEK_END) / (off_t)sizeof note; left > 0; left--) {
        need(pread(notes, &note, sizeof note, (left - 1) * (off_t)sizeof note) == sizeof note);
        if (rng_below(rng, 100) < percent_lost) {
            need(pwrite(file, note.bytes, SECTOR, note.sector * SECTOR) == SECTOR);
            lost++;
        }
    }
    if (note.file_size >= 0 && rng_below(rng, 100) < percent_lost) {
        need(ftruncate(file, note.file_size) == 0);
    }
    return lost;
}

int power_cut(const char *folder, int percent_lost, Rng *rng) {
    int lost = 0;
    glob_t found = {0};
    glob(phrase("%s/*" NOTES, folder).text, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char *path = found.gl_pathv[i];
        int notes = open(path, O_RDONLY | O_CLOEXEC);
        unlink(path);
        path[strlen(path) - strlen(NOTES)] = '\0';
        int file = open(path, O_WRONLY | O_CLOEXEC);
        if (file >= 0) { // it may have been renamed
            lost += undo_writes(file, notes, percent_lost, rng);
            close(file);
        }
        close(notes);
    }
    globfree(&found);
    unlink(phrase("%s/kohu.sqlite-shm", folder).text); // it is only ever in memory
    return lost;
}
