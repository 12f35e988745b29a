// kohu-server check FILE
#include "clients/terminal/flags.h"
#include "clients/terminal/problems.h"
#include "protocol/lookup.h"
#include "server/cli/commands.h"
#include "server/cli/scenario_file.h"

static Exit check(const char *path) {
    Loaded loaded = scenario_file_load(path, NULL);
    json_t *report = loaded_report(&loaded);
    bool playable = problems_tell(path, report);
    if (playable) {
        console_say("%s: \"%s\" can be played.", path, lookup_text(loaded.resolved, "title"));
    }
    json_decref(report);
    loaded_free(&loaded);
    return playable ? EXIT_DONE : EXIT_FAILED;
}

Exit check_command(int argc, char **argv) {
    Refusal refusal = {0};
    const char *path = flags_sole_argument(argc, argv, "one scenario file", &refusal);
    return path != NULL ? check(path) : console_misuse(refusal.message);
}
