// What Tupara's victory terms speak of (docs/rules/victory.md).
#include "server/rules/tupara/files/victory.h"

enum { HOUR = 60 };

static int read_place(const void *setting, Field id, Seat side) {
    (void)side;
    const Terrain *terrain = &((const Ground *)setting)->terrain;
    int feature = terrain_find(terrain, field_keyword(id, NAME_SIZE - 1));
    Field listed = id;
    text_format(listed.path, sizeof listed.path, "terrain");
    bool may_be_unread = feature == NONE && field_is_faulty(listed);
    if (!may_be_unread && (feature == NONE || !terrain->features[feature].shape.closed ||
                           terrain->features[feature].rules.is_impassable)) {
        field_fault(id, "must be the id of a feature that a stand can be in.");
    }
    return feature;
}

static Phrase place_name(const void *setting, int place) {
    return feature_title(&((const Ground *)setting)->terrain.features[place]);
}

static int read_time(const void *setting, Field time) {
    const Ground *ground = setting;
    int minutes = ground_read_time(time);
    if (!field_is_faulty(time) && (minutes <= ground->start_time || minutes > ground->end_time)) {
        field_fault(time, "must be after the clock's start, and no later than its end.");
    }
    return minutes;
}

static Phrase time_left(int minutes) {
    if (minutes < HOUR) {
        return phrase("%d min left", minutes);
    }
    return minutes % HOUR == 0 ? phrase("%d h left", minutes / HOUR)
                               : phrase("%d h %02d left", minutes / HOUR, minutes % HOUR);
}

static const TermsGame GAME = {
    .piece = "stand",
    .pieces = "stands",
    .judged = "when an enemy initiative ends",
    .ground_note = "Hidden stands do not count, on either side.",
    .read_place = read_place,
    .place_name = place_name,
    .read_time = read_time,
    .time_name = time_text,
    .time_left = time_left,
};

static Phrase uncounted_text(const TroopTypes *types) {
    Phrase names = {""};
    for (const TroopType *type = types->rows; type < types->rows + types->count; type++) {
        if (!type->counts) {
            phrase_add(&names, ", ", type->name);
        }
    }
    return names.text[0] != '\0' ? phrase("Not counted: %s.", names.text) : names;
}

static void list_objectives(Ground *ground) {
    FeatureSet listed = {{0}};
    const TermList *open = &ground->terms.open;
    for (const Term *term = open->at; term < open->at + open->count; term++) {
        for (const int *place = term->ground.at; place < term->ground.at + term->ground.count; place++) {
            if (*place != NONE && !features_hold(&listed, *place)) {
                features_add(&listed, *place);
                ground->objectives[ground->objective_count++] = *place;
            }
        }
    }
}

void victory_read(Ground *ground, Roster *const rosters[SIDES], Field file) {
    const Side *sides = ground->sides;
    Field listed = field_at(file, "sides");
    if (field_is_faulty(field_at(field_item(listed, 0), "role")) ||
        field_is_faulty(field_at(field_item(listed, 1), "role"))) {
        return;
    }
    const char *const *roles = WORDS(sides[0].role, sides[1].role);
    ground->attacker = field_word_or(field_at(file, "attacker"), roles, NONE);
    ground->first = field_word_or(field_at(file, "first"), roles, ground->attacker);
    ground->uncounted = uncounted_text(&ground->rules.troops);
    ground->terms_game = GAME;
    ground->terms_game.losses_note = ground->uncounted.text;
    ground->terms = (Terms){&ground->terms_game,
                            ground,
                            {sides[0].role, sides[1].role},
                            {sides[0].name, sides[1].name},
                            ground->attacker,
                            ground->end_time,
                            .partial = ground_is_blind(ground)};
    TermList secrets[SIDES] = {{.count = 0}, {.count = 0}};
    terms_read(&ground->terms, secrets, field_at(file, "victory"));
    list_objectives(ground);
    for (Seat side = 0; side < SIDES; side++) {
        int breaks_at = field_int_or(field_at(field_item(listed, side), "breaks_at"), 1, STANDS_MAX, 0);
        rosters[side]->terms = secrets[side];
        terms_add_losses(&rosters[side]->terms, seat_opponent(side), breaks_at,
                         seats_only(seat_opponent(side)));
    }
}
