#include "server/store/partial.h"

#include "common/text.h"

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const int ENDING_SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

static char path[PATH_MAX];
static char journal[PATH_MAX]; // SQLite's, for that

void partial_discard(void) {
    unlink(path);
    unlink(journal);
}

static void discard_and_end(int number) {
    partial_discard();
    signal(number, SIG_DFL);
    raise(number);
}

static bool is_partial_of(const char *name, const char *target) {
    size_t length = strlen(target);
    return strncmp(name, target, length) == 0 && fnmatch(".partial-??????"
                                                         "?(-journal)",
                                                         name + length, FNM_EXTMATCH) == 0;
}

static void clear_leftovers(const char *target) {
    char *for_folder = text_copy(target);
    char *for_name = text_copy(target);
    const char *name = basename(for_name);
    DIR *folder = opendir(dirname(for_folder));
    for (const struct dirent *entry = NULL; folder != NULL && (entry = readdir(folder)) != NULL;) {
        if (is_partial_of(entry->d_name, name)) {
            unlinkat(dirfd(folder), entry->d_name, 0);
        }
    }
    if (folder != NULL) {
        closedir(folder);
    }
    free(for_folder);
    free(for_name);
}

const char *partial_create(const char *target) {
    umask(S_IRWXG | S_IRWXO); // SQLite would make the file anew if another backup cleared it away
    clear_leftovers(target);
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        if (signal(ENDING_SIGNALS[i], discard_and_end) == SIG_IGN) { // as under nohup
            signal(ENDING_SIGNALS[i], SIG_IGN);
        }
    }
    char name[PATH_MAX];
    text_format(name, sizeof name, "%s.partial-XXXXXX", target);
    int made = mkostemp(name, O_CLOEXEC);
    if (made < 0 || close(made) != 0 || realpath(name, path) == NULL) {
        return NULL;
    }
    text_format(journal, sizeof journal, "%s-journal", path);
    return path;
}
