#include "server/store/backup.h"

#include "server/store/partial.h"
#include "server/store/sql.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define STAMP DATABASE ".backed-up"

typedef struct {
    char text[PATH_MAX];
} Path;

static Path path_of(const char *start, const char *rest) {
    Path path;
    text_format(path.text, sizeof path.text, "%s%s", start, rest);
    return path;
}

static bool exists(const char *path) {
    return lstat(path, &(struct stat){0}) == 0;
}

static bool refuse_writing(const char *path, Refusal *refusal) {
    return refuse(refusal, "bad_file", "%s cannot be written: %s.", path, strerror(errno));
}

// A verified copy that waits beside the file that it is to replace.
typedef struct {
    Path path;
    int games;
} Copy;

// SQLite fills it from one snapshot. Verify the source first: damage can stop the copying, and that would
// name no game.
static Copy copy_beside(const char *source, const char *target, DamagedGame *report, Refusal *refusal) {
    const char *partial = partial_create(target);
    if (partial == NULL) {
        refuse_writing(target, refusal);
        return (Copy){0};
    }
    Copy copy = {.path = path_of(partial, "")};
    Store *store = store_open_file(source, refusal);
    if (store == NULL) {
        return copy;
    }
    sql_run(store, "VACUUM INTO ?", VALUES(TEXT(partial)));
    if (sql_failed(store)) {
        refuse(refusal, "bad_file", "The games cannot be copied to %s: %s.", target, store->fault.text);
    } else if (!folder_sync(AT_FDCWD, partial)) {
        refuse_writing(target, refusal);
    } else {
        copy.games = verify_file(partial, "The new copy", report, refusal);
    }
    store_close(store);
    return copy;
}

// Or, after a refusal, throws the copy away.
static void put_in_place(const Copy *copy, const char *target, Refusal *refusal) {
    Path folder = copy->path;
    if (!refused(refusal) &&
        (rename(copy->path.text, target) != 0 || !folder_sync(AT_FDCWD, dirname(folder.text)))) {
        refuse_writing(target, refusal);
    }
    partial_discard();
}

static bool is_part_of_database(const char *folder, const char *file) {
    static const char *const PARTS[] = {"/" DATABASE, "/" DATABASE "-wal", "/" DATABASE "-shm"};
    struct stat given = {0};
    struct stat part = {0};
    for (int i = 0; i < COUNT_OF(PARTS) && stat(file, &given) == 0; i++) {
        if (stat(path_of(folder, PARTS[i]).text, &part) == 0 && part.st_dev == given.st_dev &&
            part.st_ino == given.st_ino) {
            return true;
        }
    }
    return false;
}

static bool may_write(const char *folder, const char *file, bool replace, Refusal *refusal) {
    struct stat found = {0};
    if (lstat(file, &found) != 0) {
        return true;
    }
    if (!S_ISREG(found.st_mode) || is_part_of_database(folder, file)) {
        return refuse(refusal, "bad_file", "%s is not a file that a backup may replace.", file);
    }
    return replace ||
           refuse(refusal, "bad_file", "%s exists. Choose another name, or add --force to replace it.", file);
}

// An empty file, made anew since root may own the last. Without it the backup is as good, but seems overdue.
static void leave_stamp(const char *folder) {
    Path stamp = path_of(folder, "/" STAMP);
    unlink(stamp.text);
    int made = open(stamp.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (made >= 0) {
        close(made);
    }
}

time_t backup_last_time(const Store *store) {
    struct stat stamp = {0};
    return fstatat(store->folder, STAMP, &stamp, 0) == 0 ? stamp.st_mtime : 0;
}

// It only reads the database, so the server's connection stays the one that writes and checkpoints.
Copied backup_write(const char *folder, const char *file, bool replace, DamagedGame *report,
                    Refusal *refusal) {
    if (may_write(folder, file, replace, refusal)) {
        verify_folder(folder, report, refusal);
    }
    if (refused(refusal)) {
        return (Copied){0};
    }
    Copy copy = copy_beside(path_of(folder, "/" DATABASE).text, file, report, refusal);
    put_in_place(&copy, file, refusal);
    if (!refused(refusal)) {
        leave_stamp(folder);
    }
    return (Copied){.games = copy.games};
}

static Phrase unused_name(int folder) {
    char day[sizeof "2000-01-01"];
    time_t now = time(NULL);
    strftime(day, sizeof day, "%Y-%m-%d", localtime_r(&now, &(struct tm){0}));
    Phrase name = phrase(DATABASE ".replaced-%s", day);
    for (int count = 2; faccessat(folder, name.text, F_OK, 0) == 0; count++) {
        name = phrase(DATABASE ".replaced-%s-%d", day, count);
    }
    return name;
}

static bool rename_if_there(int folder, const char *from, const char *to) {
    return renameat(folder, from, folder, to) == 0 || errno == ENOENT;
}

// Its log goes with it: left behind, that would be played into the restored database.
static Phrase set_aside(int folder, Refusal *refusal) {
    bool there = faccessat(folder, DATABASE, F_OK, 0) == 0;
    Phrase name = unused_name(folder);
    if (!rename_if_there(folder, DATABASE "-wal", phrase("%s-wal", name.text).text) ||
        !rename_if_there(folder, DATABASE, name.text)) {
        refuse_writing(name.text, refusal);
    }
    unlinkat(folder, DATABASE "-shm", 0);
    return there ? name : (Phrase){""};
}

// Root may restore for a server that runs as another user.
static void give_to_owner(int folder, const Path *copy, Refusal *refusal) {
    struct stat owner = {0};
    if (geteuid() == 0 &&
        (fstat(folder, &owner) != 0 || lchown(copy->text, owner.st_uid, owner.st_gid) != 0)) {
        refuse_writing(copy->text, refusal);
    }
}

static Copied restore_into(int folder, const char *database, const char *file, DamagedGame *report,
                           Refusal *refusal) {
    Copy copy = copy_beside(file, database, report, refusal);
    Copied copied = {.games = copy.games};
    give_to_owner(folder, &copy.path, refusal);
    if (!refused(refusal)) {
        copied.set_aside = set_aside(folder, refusal);
    }
    put_in_place(&copy, database, refusal);
    return copied;
}

Copied backup_restore(const char *folder, const char *file, bool replace, DamagedGame *report,
                      Refusal *refusal) {
    Copied copied = {0};
    verify_file(file, file, report, refusal);
    int locked = refused(refusal) ? -1 : folder_lock(folder, refusal);
    if (locked < 0) {
        return copied;
    }
    Path database = path_of(folder, "/" DATABASE);
    if (exists(database.text) && !replace) {
        refuse(refusal, "bad_folder", "%s already has a database. Add --force to set it aside and restore.",
               folder);
    } else {
        copied = restore_into(locked, database.text, file, report, refusal);
    }
    close(locked);
    return copied;
}
