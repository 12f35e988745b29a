#include "server/rooms/scenario_cache.h"

#include "server/rooms/secret.h"

#include <stdlib.h>
#include <uv.h>

enum { ENTRIES_MAX = 16 };

typedef struct {
    Digest hash;
    LoadedScenario *loaded;
    uint64_t used;
} Entry;

struct ScenarioCache {
    uv_mutex_t lock;
    uint64_t uses;
    Entry entries[ENTRIES_MAX];
};

ScenarioCache *scenario_cache_create(void) {
    ScenarioCache *cache = memory_zeroed(1, sizeof *cache);
    uv_mutex_init(&cache->lock);
    return cache;
}

void scenario_cache_free(ScenarioCache *cache) {
    for (int i = 0; i < ENTRIES_MAX; i++) {
        loaded_scenario_release(cache->entries[i].loaded);
    }
    uv_mutex_destroy(&cache->lock);
    free(cache);
}

// The scenario's own, or else the one longest unused, emptied.
static Entry *entry_for(ScenarioCache *cache, const Digest *hash) {
    Entry *oldest = cache->entries;
    for (Entry *entry = cache->entries; entry < cache->entries + ENTRIES_MAX; entry++) {
        if (secret_hashes_equal(&entry->hash, hash)) {
            return entry;
        }
        oldest = entry->used < oldest->used ? entry : oldest;
    }
    loaded_scenario_release(oldest->loaded);
    *oldest = (Entry){.hash = *hash};
    return oldest;
}

static LoadedScenario *open_stored(const char *text, Refusal *refusal) {
    json_t *scenario = json_loads(text, 0, NULL);
    if (scenario == NULL) {
        refuse(refusal, "damaged", "The scenario is not valid JSON.");
        return NULL;
    }
    LoadedScenario *loaded = loaded_scenario_open(scenario, refusal);
    json_decref(scenario);
    return loaded;
}

LoadedScenario *scenario_cache_find(ScenarioCache *cache, const char *scenario, Refusal *refusal) {
    Digest hash = secret_hash(scenario);
    uv_mutex_lock(&cache->lock);
    Entry *entry = entry_for(cache, &hash);
    entry->used = ++cache->uses;
    entry->loaded = entry->loaded ? entry->loaded : open_stored(scenario, refusal);
    LoadedScenario *loaded = entry->loaded ? loaded_scenario_hold(entry->loaded) : NULL;
    uv_mutex_unlock(&cache->lock);
    return loaded;
}
