// Holds the patch between two views to the patch between their whole drawings.
#include "common/rng.h"
#include "protocol/patch.h"
#include "protocol/view.h"
#include "protocol/wire.h"
#include "tests/support/check_json.h"

enum { HORSES = 6, ROUNDS = 2000 };

typedef struct {
    int number;
    int at;
} Horse;

// What a view is filled from. A zero leaves a thing out.
typedef struct {
    Horse horses[HORSES];
    int rows[2];
    int form; // of the member "either"
    bool reversed;
} World;

static int drawings;

static void draw_horse(json_t *pieces, const void *prefix, const void *record) {
    const Horse *horse = record;
    drawings++;
    json_t *piece = wire_object(pieces, phrase("%s%d", (const char *)prefix, horse->number).text);
    wire_set_int(piece, "at", horse->at);
    wire_set_flag(piece, "odd", horse->at % 2 == 1);
}

static void draw_row(json_t *list, const void *fixed, const void *record) {
    (void)fixed;
    drawings++;
    json_array_append_new(list, json_integer(*(const int *)record));
}

static View *view_of(const World *world) {
    View *view = view_new();
    for (int i = 0; i < HORSES; i++) {
        const Horse *horse = &world->horses[world->reversed ? HORSES - 1 - i : i];
        if (horse->at != 0) {
            VIEW_PART_FROM(view_object(view, "pieces"), draw_horse, "h", *horse);
        }
    }
    for (int i = 0; i < COUNT_OF(world->rows); i++) {
        if (world->rows[i] != 0) {
            *VIEW_PART(view_list(view, "rows"), draw_row, NULL, int) = world->rows[i];
        }
    }
    if (world->form == 1) {
        view_int(view_object(view, "either"), "a", world->rows[0]);
    } else if (world->form == 2) {
        view_put(view, "either", json_pack("{si si}", "a", 1, "b", world->rows[1]));
    } else if (world->form == 3) {
        view_list(view, "either");
    }
    return view;
}

static json_t *patch_beside(const View *before, View *after, const View *neighbour) {
    JsonWriter writer = {0};
    json_writer_raw(&writer, "{");
    view_write_patch(&writer, before, after, neighbour);
    json_writer_raw(&writer, "}");
    return json_taken_from(json_writer_finish(&writer));
}

// The last of the viewers' patches. Each has an earlier world and a later one.
static json_t *last_patch(const World *worlds, int viewers) {
    json_t *patch = NULL;
    View *last[2] = {NULL, NULL};
    for (int i = 0; i <= viewers; i++, worlds += 2) {
        View *views[] = {i < viewers ? view_of(worlds) : NULL, i < viewers ? view_of(worlds + 1) : NULL};
        if (i < viewers) {
            json_decref(patch);
            patch = patch_beside(views[0], views[1], last[1]);
        }
        if (i > 0) {
            view_free(last[0]);
            view_free(last[1]);
        }
        last[0] = views[0];
        last[1] = views[1];
    }
    return patch;
}

static json_t *patch_of(const World *earlier, const World *later) {
    return last_patch((World[]){*earlier, *later}, 1);
}

static json_t *drawing_of(const World *world) {
    View *view = view_of(world);
    json_t *drawn = view_draw(view);
    view_free(view);
    return drawn;
}

static World changed(World world, Rng *rng) {
    for (int changes = rng_below(rng, 6); changes > 0; changes--) {
        int which = rng_below(rng, HORSES);
        world.horses[which] = (Horse){which, rng_below(rng, 2) * rng_below(rng, 4)};
    }
    world.rows[rng_below(rng, 2)] = rng_below(rng, 3);
    world.form = rng_below(rng, 4);
    world.reversed ^= rng_below(rng, 8) == 0;
    return world;
}

TEST(the_patch_is_that_between_the_whole_drawings) {
    Rng rng = rng_seeded(1);
    World earlier = {0};
    for (int round = 0; round < ROUNDS; round++) {
        World later = changed(earlier, &rng);
        json_t *was = drawing_of(&earlier);
        json_t *is = drawing_of(&later);
        json_t *patch = patch_of(&earlier, &later);
        assert_json(patch, patch_between(was, is));
        json_decref(patch);
        json_decref(was);
        json_decref(is);
        earlier = later;
    }
}

TEST(a_neighbour_who_knows_otherwise_changes_no_patch) {
    Rng rng = rng_seeded(2);
    World earlier = {0};
    for (int round = 0; round < ROUNDS; round++) {
        World later = changed(earlier, &rng);
        World worlds[] = {earlier, later, earlier, later, earlier, later};
        for (int left = rng_below(&rng, 3); left > 0; left--) {
            World *other = &worlds[rng_below(&rng, 4)];
            *other = changed(*other, &rng);
        }
        json_t *patch = last_patch(worlds, 3);
        assert_json(patch, patch_of(&earlier, &later));
        json_decref(patch);
        earlier = later;
    }
}

TEST(what_changes_alike_for_three_viewers_is_drawn_once) {
    World earlier = {.horses = {{0, 1}, {1, 1}}, .rows = {1}};
    World later = {.horses = {{0, 1}, {1, 3}}, .rows = {2}};
    drawings = 0;
    json_t *patch = last_patch((World[]){earlier, later, earlier, later, earlier, later}, 3);
    assert_json(patch, JSON({"pieces" : {"h1" : {"at" : 3}}, "rows" : [2]}));
    assert_int_equal(drawings, 4);
    json_decref(patch);
}

TEST(only_what_has_changed_is_drawn) {
    World earlier = {.horses = {{0, 1}, {1, 1}, {2, 1}, {3, 1}, {4, 1}, {5, 0}}, .rows = {1, 2}};
    World later = earlier;
    later.horses[0].at = 0;
    later.horses[2].at = 2;
    later.horses[5].at = 4;
    drawings = 0;
    json_t *patch = patch_of(&earlier, &later);
    assert_json(patch, JSON({"pieces" : {"h0" : null, "h2" : {"at" : 2, "odd" : null}, "h5" : {"at" : 4}}}));
    assert_int_equal(drawings, 4);
    json_decref(patch);
}

TEST(of_an_earlier_member_only_enough_is_drawn_to_show_that_it_has_changed) {
    World earlier = {.horses = {{0, 1}, {1, 1}}, .rows = {1, 2}};
    World later = {.rows = {2, 2}};
    drawings = 0;
    json_t *patch = patch_of(&earlier, &later);
    assert_json(patch, JSON({"pieces" : null, "rows" : [ 2, 2 ]}));
    assert_int_equal(drawings, 3);
    json_decref(patch);
}

TEST(a_text_is_found_without_drawing_what_follows_it) {
    View *view = view_new();
    view_word(view, "text", "Your move.");
    VIEW_PART(view, draw_horse, "h", Horse)->at = 1;
    drawings = 0;
    char *text = view_text(view, "text");
    assert_string_equal(text, "Your move.");
    assert_int_equal(drawings, 0);
    assert_null(view_text(view, "absent"));
    free(text);
    view_free(view);
}

TEST(a_member_can_be_taken_away) {
    View *view = view_new();
    view_object(view, "prompt");
    view_object(view, "waiting");
    view_remove(view, "prompt");
    view_remove(view, "absent");
    json_t *drawn = view_draw(view);
    assert_json(drawn, JSON({"waiting" : {}}));
    json_decref(drawn);
    view_free(view);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_patch_is_that_between_the_whole_drawings),
        cmocka_unit_test(a_neighbour_who_knows_otherwise_changes_no_patch),
        cmocka_unit_test(what_changes_alike_for_three_viewers_is_drawn_once),
        cmocka_unit_test(only_what_has_changed_is_drawn),
        cmocka_unit_test(of_an_earlier_member_only_enough_is_drawn_to_show_that_it_has_changed),
        cmocka_unit_test(a_text_is_found_without_drawing_what_follows_it),
        cmocka_unit_test(a_member_can_be_taken_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
