// Universal VTT maps, sheets of pieces, and pieces' pictures.
#include "common/text.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/scenarios/loader.h"
#include "server/scenarios/roster/roster.h"
#include "tests/support/check_json.h"
#include "tests/support/sitting.h"

#define PIXEL                                                                                                \
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
#define SIZE "'map_size': {'x': 10, 'y': 8}"
#define PLAIN "{'resolution': {" SIZE "}, "

static void assert_says(const Refusal *refusal, const char *words) {
    if (strstr(refusal->message, words) == NULL) {
        fail_msg("\"%s\" does not say \"%s\".", refusal->message, words);
    }
}

static void assert_json_is(const json_t *json, const char *quoted) {
    assert_json(json, json_quoted(quoted));
}

static Loaded load(const char *quoted) {
    json_t *json = json_quoted(quoted);
    char *text = json_dumps(json, JSON_INDENT(1));
    Loaded loaded = loader_read_bytes(text, strlen(text), NULL);
    free(text);
    json_decref(json);
    return loaded;
}

static Loaded load_playable(const char *quoted) {
    Loaded loaded = load(quoted);
    Refusal refusal = {0};
    loaded_is_playable(&loaded, &refusal);
    assert_string_equal(refusal.message, "");
    return loaded;
}

static void assert_unplayable(Loaded loaded, const char *words) {
    Refusal refusal = {0};
    assert_false(loaded_is_playable(&loaded, &refusal));
    assert_says(&refusal, words);
    json_decref(loaded_report(&loaded));
    loaded_free(&loaded);
}

TEST(a_map_gives_its_table_grid_picture_walls_and_doors) {
    Loaded loaded = load_playable(
        "{'format': 0.3, 'resolution': {'map_origin': {'x': 0, 'y': 0}, " SIZE ", 'pixels_per_grid': 256},"
        " 'line_of_sight': [[{'x': 1, 'y': 1}, {'x': 4, 'y': 1}, {'x': 4, 'y': 1.00001}, {'x': 4, 'y': "
        "3.5}], []],"
        " 'objects_line_of_sight': [[{'x': 7, 'y': 7}, {'x': 8, 'y': 7}]], 'lights': [], 'environment': {},"
        " 'portals': [{'position': {'x': 1, 'y': 1.5}, 'bounds': [{'x': 1, 'y': 1}, {'x': 1, 'y': 2}], "
        "'closed': true},"
        " {'bounds': [{'x': 2, 'y': 5}, {'x': 3, 'y': 5}], 'closed': false, 'freestanding': true}], 'image': "
        "'" PIXEL "'}");
    assert_json_is(json_object_get(loaded.source.json, "table"), "{'width': 10, 'depth': 8}");
    assert_json_is(json_object_get(loaded.source.json, "grid"), "{'kind': 'square', 'size': 1}");
    assert_json_is(
        json_object_get(loaded.source.json, "terrain"),
        "[{'kind': 'wall', 'line': [[1, 1], [4, 1], [4, 3.5]]}, {'kind': 'wall', 'line': [[7, 7], [8, 7]]},"
        " {'kind': 'door', 'line': [[1, 1], [1, 2]]}, {'kind': 'door', 'open': true, 'line': [[2, 5], [3, "
        "5]]}]");
    assert_string_equal(loaded.underlay.type, "image/png");
    loaded_free(&loaded);
}

TEST(a_cropped_map_is_moved_to_its_origin_and_cut_at_its_edges) {
    Loaded loaded = load_playable(
        "{'resolution': {'map_origin': {'x': 20, 'y': -4}, " SIZE
        "}, 'objects_line_of_sight': null, 'image': '',"
        " 'line_of_sight': [[{'x': 28, 'y': -2}, {'x': 32, 'y': 0}, {'x': 32, 'y': 2}, {'x': 15, 'y': 2}],"
        " [{'x': 1, 'y': 1}, {'x': 2, 'y': 2}], [{'x': 20, 'y': -9}, {'x': 20, 'y': 9}]],"
        " 'portals': [{'bounds': [{'x': 5, 'y': 1}, {'x': 6, 'y': 1}]}, {'bounds': [{'x': 25, 'y': 1}, {'x': "
        "26, 'y': 1}]}]}");
    assert_json_is(
        json_object_get(loaded.source.json, "terrain"),
        "[{'kind': 'wall', 'line': [[8, 2], [10, 3]]}, {'kind': 'wall', 'line': [[10, 6], [0, 6]]},"
        " {'kind': 'wall', 'line': [[0, 0], [0, 8]]}, {'kind': 'door', 'line': [[5, 5], [6, 5]]}]");
    assert_null(loaded.underlay.bytes);
    loaded_free(&loaded);
}

TEST(a_small_map_has_larger_squares_and_a_crop_through_squares_has_no_grid) {
    Loaded loaded =
        load_playable("{'resolution': {'map_origin': {'x': 0.5, 'y': 0}, 'map_size': {'x': 4, 'y': 5}},"
                      " 'line_of_sight': [[{'x': 1, 'y': 1}, {'x': 2, 'y': 1}]]}");
    assert_json_is(json_object_get(loaded.source.json, "table"), "{'width': 8, 'depth': 10}");
    assert_json_is(json_object_get(loaded.source.json, "terrain"),
                   "[{'kind': 'wall', 'line': [[1, 2], [3, 2]]}]");
    assert_null(json_object_get(loaded.source.json, "grid"));
    loaded_free(&loaded);
}

TEST(a_broken_map_is_refused_by_its_own_path) {
    static const char *const FAULTS[][2] = {
        {"{'line_of_sight': []}", "resolution.map_size"},
        {"{'resolution': {'map_size': {'x': 0, 'y': 8}}}", "resolution.map_size.x"},
        {"{'resolution': {'map_size': {'x': 8, 'y': 1e30}}}", "480"},
        {PLAIN "'line_of_sight': [[{'x': 1, 'y': 1}, {'x': 'far', 'y': 1}]]}", "line_of_sight[0][1].x"},
        {PLAIN "'line_of_sight': [[[1, 1], [2, 2]]]}", "x and y"},
        {PLAIN "'portals': [{'bounds': [{'x': 1, 'y': 1}]}]}", "portals[0].bounds"},
        {PLAIN "'image': 'PHN2ZyBvbmxvYWQ9ImFsZXJ0KDEpIj48L3N2Zz4gICAgICAgICAgICAg'}",
         "\"image\" does not hold a PNG"},
        {PLAIN "'image': 7}", "base64"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        assert_unplayable(load(FAULTS[i][0]), FAULTS[i][1]);
    }
}

static Loaded load_with_pictures(int count, const char *prefix, const char *url) {
    json_t *file = json_quoted(
        "{'format': 1, 'name': 'x', 'ruleset': 'open', 'title': 'X', 'table': {'width': 9, 'depth': 9},"
        " 'sides': [{'role': 'a', 'name': 'A'}, {'role': 'b', 'name': 'B'}]}");
    for (int i = 0; i < count; i++) {
        wire_set_text(wire_object(file, "pictures"), phrase("%s%d", prefix, i).text, url);
    }
    Loaded loaded = loader_read_json(file, NULL);
    json_decref(file);
    return loaded;
}

// Its pixel, and then zeros.
static char *png_of(size_t kibibytes) {
    size_t length = kibibytes * 1024 / 3 * 4;
    char *url = memory_zeroed(length + sizeof "data:image/png;base64,", 1);
    char *data = stpcpy(url, "data:image/png;base64,");
    memset(data, 'A', length);
    memcpy(data, PIXEL, strcspn(PIXEL, "="));
    return url;
}

TEST(pictures_are_kept_out_of_the_resolved_scenario_and_have_limits) {
    Loaded loaded = load_with_pictures(PICTURES_MAX, "p", "data:text/html;base64," PIXEL);
    assert_true(loaded_is_playable(&loaded, &(Refusal){0}));
    assert_int_equal(strlen(lookup_text(json_object_get(loaded.resolved, "pictures"), "p0")), 64);
    assert_string_equal(loaded.pictures.items[PICTURES_MAX - 1].image.type, "image/png");
    loaded_free(&loaded);
    assert_unplayable(load_with_pictures(PICTURES_MAX + 1, "p", "data:;base64," PIXEL), "the limit is 256");
    assert_unplayable(load_with_pictures(1, "../", "data:;base64," PIXEL), "small letters");
    assert_unplayable(load_with_pictures(1, "p", "https://example.invalid/a.png"), "data URL");
    char *urls[] = {png_of(257), png_of(250)};
    assert_unplayable(load_with_pictures(1, "p", urls[0]), "256 KiB");
    assert_unplayable(load_with_pictures(13, "p", urls[1]), "3 MiB");
    free(urls[0]);
    free(urls[1]);
}

TEST(a_sheet_gives_pieces_with_their_numbers) {
    static const char SHEET[] =
        "\xEF\xBB\xBFOrder of battle;;\r\n"
        "Side;Kind;Name;X;Y;Base;Count;Hidden;Private note;Men (private);Armour;Painter\r\n"
        "Māori;infantry;Toa;3,5;4;2 x 1;;yes;Low on powder;120;-1;Ana\r\n;;\r\n"
        "\";scouts;Picket;;;1;2;-;;;;Ana\r\nTotal;;;;;;2;;;120;;\r\n";
    Refusal refusal = {0};
    json_t *read = roster_read_pieces(SHEET, strlen(SHEET), &refusal);
    assert_string_equal(refusal.message, "");
    assert_json_is(
        read, "{'ignored': ['Painter'], 'pieces': [{'side': 'Māori', 'kind': 'infantry', 'name': 'Toa',"
              " 'at': [3.5, 4], 'base': [2, 1], 'hidden': true, 'private_note': 'Low on powder', 'numbers':"
              " [{'label': 'Men', 'value': 120, 'private': true}, {'label': 'Armour', 'value': -1}]},"
              " {'side': 'Māori', 'kind': 'scouts', 'name': 'Picket 1', 'base': 1},"
              " {'side': 'Māori', 'kind': 'scouts', 'name': 'Picket 2', 'base': 1}]}");
    json_decref(read);
}

TEST(a_sheet_that_could_be_taken_two_ways_is_refused_by_its_row) {
    static const char *const FAULTS[][2] = {
        {"", "No row names the columns"},
        {"side,name\nred,Foot\n", "no \"kind\" column"},
        {"side,kind\n", "no pieces"},
        {"side,kind\n\",infantry\n", "Row 2: \"side\" has a ditto mark"},
        {"side,kind\nred,\n", "Row 2: \"kind\" is empty"},
        {"side,kind\nred,infantry,4\n", "more cells than the header"},
        {"side,kind,x,y\nred,infantry,4,\n", "\"y\" must be a number"},
        {"side,kind,x,y\nred,infantry,nan,inf\n", "\"x\" must be a number"},
        {"side,kind,hidden\nred,infantry,perhaps\n", "yes or no"},
        {"side,kind,Men\nred,infantry,40\nred,infantry,4O\n", "Row 3: \"Men\" must be a whole number"},
        {"side,kind,count\nred,infantry,601\n", "600 pieces at most"},
        {"PK\x03\x04", "save it as CSV"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        Refusal refusal = {0};
        assert_null(roster_read_pieces(FAULTS[i][0], strlen(FAULTS[i][0]), &refusal));
        assert_says(&refusal, FAULTS[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_gives_its_table_grid_picture_walls_and_doors),
        cmocka_unit_test(a_cropped_map_is_moved_to_its_origin_and_cut_at_its_edges),
        cmocka_unit_test(a_small_map_has_larger_squares_and_a_crop_through_squares_has_no_grid),
        cmocka_unit_test(a_broken_map_is_refused_by_its_own_path),
        cmocka_unit_test(pictures_are_kept_out_of_the_resolved_scenario_and_have_limits),
        cmocka_unit_test(a_sheet_gives_pieces_with_their_numbers),
        cmocka_unit_test(a_sheet_that_could_be_taken_two_ways_is_refused_by_its_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
