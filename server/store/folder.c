// Opens and closes the data folder.
#include "common/log.h"
#include "server/store/checksums.h"
#include "server/store/format.h"
#include "server/store/packs.h"
#include "server/store/sql.h"

#include <dirent.h>
#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <openssl/rand.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    PRIVATE_FOLDER = 0700,
    PRIVATE_FILE = 0600,
    BUSY_WAIT_MS = 2000, // for somebody who is looking at the database with another program
};

#define SQLITE_MAGIC "SQLite format 3"

// How an SQLite file starts. Its numbers are big-endian.
typedef struct {
    char magic[sizeof SQLITE_MAGIC];
    uint16_t page_size;
    uint8_t others[10];
    uint32_t pages;
} Header;

static bool refuse_folder(const char *folder, Refusal *refusal) {
    return refuse(refusal, "bad_folder", "The data folder %s cannot be used: %s.", folder, strerror(errno));
}

static bool make_folder(const char *folder) {
    char *path = text_copy(folder);
    for (char *slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, PRIVATE_FOLDER);
        *slash = '/';
    }
    free(path);
    return mkdir(folder, PRIVATE_FOLDER) == 0 || errno == EEXIST;
}

// The lock is on the folder itself, so it leaves no file, and the kernel lifts it however the server ends.
int folder_lock(const char *folder, Refusal *refusal) {
    int opened = make_folder(folder) ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (opened >= 0 && flock(opened, LOCK_EX | LOCK_NB) == 0) {
        return opened;
    }
    if (errno == EWOULDBLOCK) {
        refuse(refusal, "folder_in_use", "Another Kohu server is using the data folder %s.", folder);
    } else {
        refuse_folder(folder, refusal);
    }
    if (opened >= 0) {
        close(opened);
    }
    return -1;
}

// SQLite would take an empty file for a new database, and make up the end of a page with zeros. While there
// is a log, the end of the file may be in that.
static bool has_its_length(const char *path, Refusal *refusal) {
    char log[PATH_MAX];
    text_format(log, sizeof log, "%s-wal", path);
    struct stat status = {0};
    bool has_log = stat(log, &status) == 0 && status.st_size > 0;
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) {
        return refuse(refusal, "bad_folder", "%s cannot be opened: %s.", path, strerror(errno));
    }
    Header header = {0};
    ssize_t got = read(file, &header, sizeof header);
    fstat(file, &status);
    close(file);
    if (got >= 0 && got < (ssize_t)sizeof header) {
        return refuse(refusal, "damaged", "%s is damaged (it is %s).", path,
                      got == 0 ? "empty" : "almost empty");
    }
    long long length = (long long)be16toh(header.page_size) * be32toh(header.pages);
    return has_log || memcmp(header.magic, SQLITE_MAGIC, sizeof header.magic) != 0 ||
           status.st_size >= length ||
           refuse(refusal, "damaged", "%s is damaged (it has been cut short, to %lld bytes of %lld).", path,
                  (long long)status.st_size, length);
}

static Store *new_store(const char *path) {
    Store *store = memory_zeroed(1, sizeof *store);
    store->path = text_copy(path);
    store->folder = -1;
    store->compressor = ZSTD_createCCtx();
    return store;
}

static bool connect_to(Store *store, const char *file, int mode, Refusal *refusal) {
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); // its count takes a lock at every allocation
    int result = sqlite3_open_v2(file, &store->database, mode | SQLITE_OPEN_NOMUTEX, NULL);
    if (result != SQLITE_OK) {
        return refuse(refusal, "bad_folder", "%s cannot be opened: %s.", store->path, sqlite3_errstr(result));
    }
    sqlite3_busy_timeout(store->database, BUSY_WAIT_MS);
    checksums_define_function(store);
    return true;
}

static bool open_file(Store *store, int mode, Refusal *refusal) {
    char whole[PATH_MAX]; // SQLite would take a relative path that starts with "file:" for a URI
    return realpath(store->path, whole) != NULL
               ? connect_to(store, whole, mode, refusal)
               : refuse(refusal, "bad_folder", "%s cannot be opened: %s.", store->path, strerror(errno));
}

// These can be set only before a database has tables. A page costs its system calls more than its bytes, and
// the pages that packing frees are to be given back.
static bool write_header(const char *path, Refusal *refusal) {
    Store *blank = new_store(path);
    bool written = open_file(blank, SQLITE_OPEN_READWRITE, refusal);
    if (written) {
        sql_script(blank, "PRAGMA page_size = 8192; PRAGMA auto_vacuum = INCREMENTAL");
        sql_script(blank, "PRAGMA journal_mode = WAL");
        written = sql_finish_database(blank, refusal);
    }
    store_close(blank);
    return written;
}

bool folder_sync(int folder, const char *path) {
    int opened = openat(folder, path, O_RDONLY | O_CLOEXEC);
    bool synced = opened >= 0 && fsync(opened) == 0;
    if (opened >= 0) {
        close(opened);
    }
    return synced;
}

// It has another name until it is sound, or a power cut could leave an empty file, which looks like damage.
// The file is not made by SQLite, so that it is private from the first. Its logs take the same permissions.
static bool create_database(const Store *store, const char *folder, Refusal *refusal) {
    char path[PATH_MAX];
    text_format(path, sizeof path, "%s.new", store->path);
    int made = open(path, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, PRIVATE_FILE);
    if (made < 0 || close(made) != 0) {
        return refuse_folder(folder, refusal);
    }
    unlinkat(store->folder, DATABASE "-wal", 0); // a deleted database's log would be played into this one
    // The folder may be new too. A parent that Kohu cannot read is not one in which it made the folder.
    folder_sync(store->folder, "..");
    return write_header(path, refusal) &&
           ((rename(path, store->path) == 0 && folder_sync(store->folder, ".")) ||
            refuse_folder(folder, refusal));
}

static bool open_database(Store *store, const char *folder, Refusal *refusal) {
    bool missing = faccessat(store->folder, DATABASE, F_OK, AT_SYMLINK_NOFOLLOW) != 0 && errno == ENOENT;
    return (missing ? create_database(store, folder, refusal) : has_its_length(store->path, refusal)) &&
           open_file(store, SQLITE_OPEN_READWRITE, refusal);
}

static bool check_format(Store *store, Refusal *refusal) {
    bool had_log = faccessat(store->folder, DATABASE "-wal", F_OK, 0) == 0;
    if (format_is_known(store, MIGRATIONS, refusal)) {
        return true;
    }
    // Closing would fold that log into a database that is not ours to change.
    sqlite3_db_config(store->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, (int)had_log, NULL);
    return false;
}

// A folder that holds other things too, such as /tmp, keeps its permissions: the files are private anyway.
static void make_private(const Store *store, const char *folder) {
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return;
    }
    bool shared = false;
    bool exposed = false;
    for (const struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        if (strncmp(entry->d_name, DATABASE, strlen(DATABASE)) == 0) {
            exposed |= fchmodat(store->folder, entry->d_name, PRIVATE_FILE, 0) != 0;
        } else if (!text_equal(entry->d_name, ".") && !text_equal(entry->d_name, "..") &&
                   !text_equal(entry->d_name, FOLDER_SOCKET)) {
            shared = true;
        }
    }
    closedir(listing);
    exposed |= !shared && fchmod(store->folder, PRIVATE_FOLDER) != 0;
    if (exposed) {
        log_line("The data folder %s cannot be made private. Whoever can read it can read every secret.",
                 folder);
    }
}

static bool load_server(Store *store, Refusal *refusal) {
    checksums_attach(store);
    checksums_check_server(store);
    Digest *key = &store->server_key;
    if (RAND_priv_bytes(key->bytes, DIGEST_SIZE) != 1) {
        sql_fail(store, "the system gave no random bytes");
    }
    sql_run(store, "UPDATE server SET key = ? WHERE key = x''", VALUES(DIGEST(key)));
    sqlite3_stmt *rows = sql_query(store, "SELECT key FROM server", NULL);
    while (sql_row(store, rows)) {
        sql_digest(rows, 0, key);
    }
    uptime_resume(store);
    return sql_finish_database(store, refusal);
}

// No checksum covers these, and one bad entry would stop every game's clock or alerts. They are small.
static void rebuild_schedules(Store *store) {
    sql_script(store, "REINDEX countdowns; REINDEX alerts_due");
    store_finish(store, &(Refusal){0}); // if it cannot be done, games can still be played
}

static bool prepare(Store *store, const char *folder, Refusal *refusal) {
    make_private(store, folder);
    // The log is long so that a page of the index, which most commits rewrite, is copied out of it less
    // often.
    sql_script(store, "PRAGMA wal_autocheckpoint = 4000");
    // A large commit that spilled out of the cache would write pages twice. The first is in KiB.
    sql_script(store, "PRAGMA cache_size = -4000; PRAGMA cache_spill = 2000");
    sql_script(store, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    if (!format_migrate(store, MIGRATIONS, refusal) || !load_server(store, refusal)) {
        return false;
    }
    rebuild_schedules(store);
    return true;
}

Store *store_open(const char *folder, Refusal *refusal) {
    char path[PATH_MAX];
    text_format(path, sizeof path, "%s/" DATABASE, folder);
    Store *store = new_store(path);
    store->folder = folder_lock(folder, refusal);
    if (store->folder >= 0 && open_database(store, folder, refusal) && check_format(store, refusal) &&
        prepare(store, folder, refusal)) {
        return store;
    }
    store_close(store);
    return NULL;
}

Store *store_open_file(const char *path, Refusal *refusal) {
    Store *store = new_store(path);
    if (has_its_length(path, refusal) && open_file(store, SQLITE_OPEN_READONLY, refusal)) {
        return store;
    }
    store_close(store);
    return NULL;
}

Store *store_open_scratch_copy(Store *original) {
    Store *copy = new_store(original->path);
    connect_to(copy, "", SQLITE_OPEN_READWRITE, &(Refusal){0});
    sqlite3_backup *copying = sqlite3_backup_init(copy->database, "main", original->database, "main");
    int result = copying ? sqlite3_backup_step(copying, -1) : sqlite3_errcode(copy->database);
    sqlite3_backup_finish(copying);
    if (result != SQLITE_DONE) {
        sql_fail(copy, sqlite3_errstr(result));
    }
    return copy;
}

Store *store_open_memory(void) {
    Store *store = new_store(":memory:");
    if (!connect_to(store, store->path, SQLITE_OPEN_READWRITE, &(Refusal){0})) {
        sql_fail(store, "out of memory");
    }
    return store;
}

// Only an older format needs the lock, which would otherwise get in the way of a server that is starting.
Store *store_open_to_read(const char *folder, Refusal *refusal) {
    char path[PATH_MAX];
    text_format(path, sizeof path, "%s/" DATABASE, folder);
    Store *store = store_open_file(path, refusal);
    if (store == NULL) {
        return NULL;
    }
    if (format_is_current(store, MIGRATIONS)) {
        checksums_attach_for_reading(store);
        return store;
    }
    store_close(store);
    return store_open(folder, refusal);
}

bool store_exists(const char *folder) {
    char path[PATH_MAX];
    text_format(path, sizeof path, "%s/" DATABASE, folder);
    return access(path, F_OK) == 0 || errno == EACCES;
}

void store_close(Store *store) {
    uptime_save(store);
    store_drop_unpacked(store);
    ZSTD_freeCCtx(store->compressor);
    sql_forget_statements(store);
    sqlite3_close(store->database);
    if (store->folder >= 0) {
        close(store->folder);
    }
    free(store->path);
    free(store);
}

const Digest *store_server_key(const Store *store) {
    return &store->server_key;
}
