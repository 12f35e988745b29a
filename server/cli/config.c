#include "server/cli/config.h"

#include "clients/terminal/flags.h"
#include "common/spelling.h"
#include "common/whole_file.h"

#include <ctype.h>
#include <ini.h>
#include <stdlib.h>

// Both are above any character, so that getopt cannot mistake them for one.
enum { FLAG_CONFIG = 1000, FLAG_FIRST_SETTING };

typedef struct {
    ServeSettings *settings;
    bool flagged[SETTINGS_MAX];
    int set_at[SETTINGS_MAX]; // the line
    const char *path;
    const char *unread;
    int line;
    Refusal fault; // of that line
} Reading;

static void read_flags(Reading *reading, int argc, char **argv, Refusal *refusal) {
    struct option flags[SETTINGS_MAX + 1] = {{"config", required_argument, NULL, FLAG_CONFIG}};
    for (int i = 0; SETTINGS[i].name != NULL; i++) {
        flags[i + 1] = (struct option){SETTINGS[i].name, required_argument, NULL, FLAG_FIRST_SETTING + i};
    }
    for (int flag = 0; (flag = flags_next(argc, argv, flags, refusal)) != FLAGS_DONE;) {
        if (flag == FLAG_CONFIG) {
            reading->path = optarg;
            continue;
        }
        const Setting *setting = &SETTINGS[flag - FLAG_FIRST_SETTING];
        reading->flagged[setting - SETTINGS] = true;
        setting->read(reading->settings,
                      (Given){setting, phrase("--%s", setting->name).text, optarg, refusal});
    }
    if (optind < argc) {
        refuse(refusal, "usage", "\"%s\" does not take %s.", argv[0], argv[optind]);
    }
}

// PUBLIC_URL, "public url" and --public-url all mean public-url.
static Phrase usual_spelling(const char *name) {
    Phrase usual = phrase("%s", name + strspn(name, "-"));
    for (char *letter = usual.text; *letter != '\0'; letter++) {
        *letter = (char)(*letter == '_' || *letter == ' ' ? '-' : tolower((unsigned char)*letter));
    }
    return usual;
}

static const Setting *find_setting(const char *name, Refusal *refusal) {
    Phrase wanted = usual_spelling(name);
    const char *names[SETTINGS_MAX] = {NULL};
    for (int i = 0; SETTINGS[i].name != NULL; i++) {
        if (text_equal(SETTINGS[i].name, wanted.text)) {
            return &SETTINGS[i];
        }
        names[i] = SETTINGS[i].name;
    }
    const char *meant = spelling_nearest(wanted.text, names);
    refuse(refusal, "usage", "There is no setting \"%s\".%s", name,
           meant ? phrase(" Did you mean \"%s\"?", meant).text : "");
    return NULL;
}

static void read_value(Reading *reading, const Setting *setting, const char *value) {
    int length = (int)strlen(value);
    bool quoted = length >= 2 && (value[0] == '"' || value[0] == '\'') && value[length - 1] == value[0];
    value += quoted;
    length -= 2 * quoted;
    const char *slash = strrchr(reading->path, '/');
    bool relative = setting->path && length > 0 && value[0] != '/' && slash != NULL;
    char text[PATH_MAX];
    text_format(text, sizeof text, "%.*s%.*s", relative ? (int)(slash + 1 - reading->path) : 0, reading->path,
                length, value);
    setting->read(reading->settings, (Given){setting, setting->name, text, &reading->fault});
}

static int on_entry(void *context, const char *section, const char *name, const char *value) {
    (void)section;
    Reading *reading = context;
    const Setting *setting = find_setting(name, &reading->fault);
    if (setting == NULL) {
        return false;
    }
    int *set_at = &reading->set_at[setting - SETTINGS];
    if (*set_at != 0 && !setting->repeats) {
        return refuse(&reading->fault, "usage", "%s is already set on line %d.", setting->name, *set_at);
    }
    *set_at = reading->line;
    if (!reading->flagged[setting - SETTINGS]) {
        read_value(reading, setting, value);
    }
    return !refused(&reading->fault);
}

// A line ends with LF, CR LF or CR. This drops the indent, which inih would take to continue the line before.
static char *next_line(char *line, int size, void *context) {
    Reading *reading = context;
    if (reading->unread[0] == '\0' || refused(&reading->fault)) {
        return NULL;
    }
    reading->line++;
    const char *start = reading->unread + strspn(reading->unread, " \t");
    int length = (int)strcspn(start, "\r\n");
    reading->unread = start + length;
    reading->unread += reading->unread[0] == '\r';
    reading->unread += reading->unread[0] == '\n';
    if (length >= size && start[0] != '#' && start[0] != ';') {
        refuse(&reading->fault, "usage", "A line may have at most %d bytes.", size - 1);
        return NULL;
    }
    text_format(line, (size_t)size, "%.*s", length, start);
    return line;
}

static void read_text(Reading *reading, const char *text, Refusal *refusal) {
    reading->unread = text;
    int line = ini_parse_stream(next_line, reading, on_entry, reading);
    if (line != 0 && (line < reading->line || !refused(&reading->fault))) {
        refuse(refusal, "usage", "%s, line %d: Write NAME = VALUE, or start a comment with #.", reading->path,
               line);
    } else if (refused(&reading->fault)) {
        refuse(refusal, "usage", "%s, line %d: %s", reading->path, reading->line, reading->fault.message);
    }
}

static void read_file(Reading *reading, Refusal *refusal) {
    Refusal why = {0};
    WholeFile file = whole_file_read(reading->path, 1, &why);
    char *text = memory_resized(file.bytes, file.size + 1);
    text[file.size] = '\0';
    if (refused(&why)) {
        refuse(refusal, "usage", "%s: %s", reading->path, why.message);
    } else if (strlen(text) != file.size) {
        refuse(refusal, "usage", "%s is not plain text. Save it as UTF-8.", reading->path);
    } else {
        read_text(reading, text, refusal);
    }
    free(text);
}

ServeSettings config_read(int argc, char **argv, Refusal *refusal) {
    ServeSettings settings = settings_defaults();
    Reading reading = {.settings = &settings};
    read_flags(&reading, argc, argv, refusal);
    if (reading.path != NULL && !refused(refusal)) {
        read_file(&reading, refusal);
    }
    settings_complete(&settings, refusal);
    return settings;
}
