// Reading and resolving scenarios.
#include "protocol/lookup.h"
#include "server/scenarios/scenario.h"
#include "server/scenarios/stock.h"
#include "tests/support/check.h"
#include "tests/support/sitting.h"

#include <string.h>

static json_t *resolve(const char *patch, const char *options, Refusal *refusal) {
    json_t *scenario = scenario_stock("tapapa", refusal);
    json_t *changes = json_quoted(patch);
    json_t *chosen = json_quoted(options);
    json_object_update_recursive(scenario, changes);
    json_t *resolved = scenario_resolve(scenario, chosen, refusal);
    json_decref(scenario);
    json_decref(changes);
    json_decref(chosen);
    return resolved;
}

static void assert_names(const Refusal *refusal, const char *words) {
    if (strstr(refusal->message, words) == NULL) {
        fail_msg("\"%s\" does not say \"%s\"", refusal->message, words);
    }
}

TEST(every_stock_scenario_resolves_and_is_in_the_catalogue) {
    json_t *catalogue = scenario_catalogue();
    size_t count = 0;
    for (; stock_scenario_at((int)count) != NULL; count++) {
        const char *name = lookup_text(json_array_get(catalogue, count), "name");
        assert_memory_equal(stock_scenario_at((int)count)->name, name,
                            strlen(stock_scenario_at((int)count)->name) - strlen(".json"));
    }
    assert_int_equal(json_array_size(catalogue), count);
    json_decref(catalogue);
}

TEST(a_request_beats_the_scenarios_options_which_beat_the_defaults) {
    json_t *resolved = resolve("{'options': {'rounds': 24, 'nerve': false}}", "{'rounds': 6}", &(Refusal){0});
    const json_t *options = json_object_get(resolved, "options");
    assert_int_equal(lookup_int(options, "rounds"), 6);
    assert_true(json_is_false(json_object_get(options, "nerve")));
    assert_true(lookup_flag(options, "riding"));
    json_decref(resolved);
}

TEST(an_override_changes_one_number_and_the_rest_of_the_table_is_stored_beside_it) {
    json_t *resolved = resolve("{'rules': {'sight': {'fog_step': 9}}}", NULL, &(Refusal){0});
    const json_t *sight = json_object_get(json_object_get(resolved, "rules"), "sight");
    assert_int_equal(lookup_int(sight, "fog_step"), 9);
    assert_int_equal(lookup_int(sight, "arc"), 180);
    json_decref(resolved);
}

#define SIDES(first_side)                                                                                    \
    "{'sides': [" first_side ", {'role': 'b', 'name': 'B', 'men': [{'name': 'X', 'class': 'gunman'}]}]}"

TEST(faults_are_named_by_path_and_cause) {
    const char *const cases[][3] = {
        {"{'format': 2}", NULL, "needs a newer Kohu"},
        {"{'ruleset': 'chess'}", NULL, "\"ruleset\" must be skirmish"},
        {"{'title': null}", NULL, "\"title\" must be text"},
        {"{'breifing': []}", NULL, "Did you mean \"briefing\"?"},
        {"{'table': {'width': 5}}", NULL, "\"table.width\" must be a number from 24"},
        {"{'rules': 3}", NULL, "\"rules\" must be an object"},
        {"{'rules': {'sight': {'fog_stop': 9}}}", NULL, "Did you mean \"fog_step\"?"},
        {"{'rules': {'sight': {'fog_step': 0}}}", NULL, "\"rules.sight.fog_step\" must be"},
        {"{'rules': {'weapons': {'fists': null}}}", NULL, "must include \"fists\""},
        {"{'rules': {'guns': {'shotgun': {'ranges': [[6, 1], [2, 1]]}}}}", NULL, "must reach further"},
        {"{'rules': {'setup': {'counters': 8}}}", NULL, "has 9 men, but a side has only 8 counters"},
        {SIDES("{'role': 'b', 'name': 'A'}"), NULL, "\"sides[1].role\" cannot be \"b\""},
        {SIDES("{'role': 'spectator', 'name': 'A'}"), NULL, "which is taken"},
        {SIDES("{'role': 'a', 'name': 'A', 'men': [{'name': 'Y', 'class': 'king'}]}"), NULL,
         "sides[0].men[0].class"},
        {NULL, "{'rounds': 0}", "\"options.rounds\" must be a whole number from 1 to 99"},
        {NULL, "{'round': 3}", "Did you mean \"rounds\"?"},
        {NULL, "{'sight_roll': true}", "must be one_die or any_one_fails"},
        {NULL, "[]", "\"options\" must be an object"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Refusal refusal = {0};
        assert_null(resolve(cases[i][0], cases[i][1], &refusal));
        assert_names(&refusal, cases[i][2]);
    }
}

TEST(a_file_may_start_with_a_byte_order_mark_and_its_faults_name_the_line) {
    const char *marked = "\xEF\xBB\xBF{\r\n\"format\": 1}";
    json_t *parsed = scenario_parse(marked, strlen(marked), &(Refusal){0});
    assert_int_equal(lookup_int(parsed, "format"), 1);
    json_decref(parsed);
    const char *const cases[][2] = {
        {"{\n\"format\": 1,\n}", "Line 3"},
        {"{\"a\": 1, \"a\": 2}", "duplicate"},
        {"{\"title\": \"P\xE2 \"}", "save the file as UTF-8"},
        {"\xFF\xFE{", "UTF-16"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Refusal refusal = {0};
        assert_null(scenario_parse(cases[i][0], strlen(cases[i][0]), &refusal));
        assert_names(&refusal, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stock_scenario_resolves_and_is_in_the_catalogue),
        cmocka_unit_test(a_request_beats_the_scenarios_options_which_beat_the_defaults),
        cmocka_unit_test(an_override_changes_one_number_and_the_rest_of_the_table_is_stored_beside_it),
        cmocka_unit_test(faults_are_named_by_path_and_cause),
        cmocka_unit_test(a_file_may_start_with_a_byte_order_mark_and_its_faults_name_the_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
