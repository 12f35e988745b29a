// What `kohu-server serve` can be told. Each setting has one name, as a flag and in a config file.
#pragma once

#include "server/http/http.h"
#include "server/jobs/jobs.h"

#include <limits.h>

enum { HOST_ALERTS_MAX = 8 };

typedef struct {
    NetSettings net;
    HttpSettings http;
    JobsSettings jobs;
    int spectators_max;                       // for each game
    const char *host_alerts[HOST_ALERTS_MAX]; // webhooks and e-mail addresses
    int host_alert_count;
    const char *data; // as given
    char folder[PATH_MAX];
    json_t *texts; // owns what the others point to
} ServeSettings;

typedef struct Setting Setting;

// One value for a setting. A fault has the code `usage`, and never quotes the value, which may be a key.
typedef struct {
    const Setting *setting;
    const char *name; // as a refusal should call it
    const char *text;
    Refusal *refusal;
} Given;

struct Setting {
    const char *name;
    void (*read)(ServeSettings *settings, Given given);
    size_t offset; // in ServeSettings, for the readers that several share
    int min;
    int max;
    bool path;    // a config file's is relative to that file
    bool repeats; // each value adds to a list
};

enum { SETTINGS_MAX = 64 };

// It ends with one that has no name.
extern const Setting SETTINGS[];

ServeSettings settings_defaults(void);

// Fills in what depends on other settings, and refuses those that do not go together.
void settings_complete(ServeSettings *settings, Refusal *refusal);

void settings_free(ServeSettings *settings);
