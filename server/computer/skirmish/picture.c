#include "server/computer/skirmish/picture.h"

#include "server/computer/skirmish/judge.h"
#include "server/rules/skirmish/known/ground.h"

enum { ROUNDS_FOR_FULL_WORTH = 3 };

Spot picture_spot(const Picture *picture, Point at) {
    Tabletop table = board_tabletop(picture->board);
    Spot spot = {tabletop_site(&table, at), .by_wall = cover_is_at_hand(picture->board, at)};
    FOR_FEATURES (i, &spot.site.within) {
        spot.cover = landmark_ground(picture->board, i)->cover; // the last lies on top
    }
    return spot;
}

double picture_sight(const Picture *picture, const Spot *from, const Spot *to) {
    Fog fog = fog_between_sites(picture->board, &from->site, &to->site);
    return fog.blocker != NOBODY ? 0 : picture->sight_chances[int_min(fog.obscurity, POOL_MAX)];
}

const Contact *picture_contact(const Picture *picture, Piece piece) {
    for (const Contact *contact = picture->contacts; contact < picture->contacts + picture->count;
         contact++) {
        if (piece_is(contact->piece, piece)) {
            return contact;
        }
    }
    return NULL;
}

static Whose whose(const Picture *picture, int man) {
    return board_profile(picture->board, man)->side == known_side(picture->known) ? OURS : THEIRS;
}

static void read_man(Picture *picture, Contact *contact, int man) {
    const Profile *profile = board_profile(picture->board, man);
    contact->holds[whose(picture, man)] = 1;
    contact->marksman = odds_marksman(man, contact->body);
    for (int slot = 0; slot < profile->gun_count; slot++) {
        const Gun *gun = &picture->rules->guns[profile->guns[slot]];
        const GunState *state = &picture->board->men[man].guns[slot];
        bool loaded = state->loads > 0 && !state->jammed;
        int extra = picture->judge == &FORESIGHT ? JAM_TURNS * state->jammed - state->reloading : 0;
        if (!state->ruined) {
            contact->guns[contact->gun_count++] =
                (Firearm){gun, state, slot, loaded ? 1 : 1.0 / (1 + gun->reload_actions + extra)};
        }
    }
    if (contact->piece.kind == FIGURE && contact->conscious) {
        Contacts *fighters = &picture->fighters[whose(picture, man)];
        fighters->items[fighters->count++] = contact;
    }
}

static void read_piece(Picture *picture, Piece piece) {
    const Body *body = piece_body(picture->board, piece);
    const Face *face = known_face(picture->known, piece);
    Contact *contact = &picture->contacts[picture->count++];
    *contact = (Contact){
        .index = picture->count - 1,
        .piece = piece,
        .body = body,
        .spot = picture_spot(picture, body->at),
        .unknown = piece.kind == COUNTER && face == NULL,
        .casualty = body_is_casualty(body),
        .conscious = !body->dead && !body->knocked_out,
        .hampered = body->dead || body->must_recover || body->knocked_down,
        .crippled = body_is_crippled(body),
        .is_seen_by_enemy =
            piece.kind == COUNTER &&
            picture->board->counters[piece.index].kept_quiet[seat_opponent(known_side(picture->known))],
        .delay = body->must_recover + body->knocked_down,
    };
    if (piece.kind == FIGURE) {
        const Man *man = &picture->board->men[piece.index];
        bool is_acting = picture->board->depth > 0 && !picture_is_between_turns(picture) &&
                         board_turn(picture->board)->man == piece.index;
        contact->spot.facing = man->facing;
        contact->aim = is_acting ? (Piece){0} : man->aim;
    }
    if (piece.kind == FIGURE || (face != NULL && face->man != NOBODY)) {
        read_man(picture, contact, face ? face->man : piece.index);
    }
}

// The men whom we have not found are as likely to be under one unknown counter as another.
static void share_out_missing_men(Picture *picture) {
    Contact *end = picture->contacts + picture->count;
    for (Whose side = OURS; side < BOTH; side++) {
        double missing = picture->hidden[side];
        int unknown = 0;
        for (const Contact *contact = picture->contacts; contact < end; contact++) {
            unknown += contact->unknown;
            missing -= contact->piece.kind == COUNTER ? contact->holds[side] : 0;
        }
        for (Contact *contact = picture->contacts; contact < end; contact++) {
            contact->holds[side] = contact->unknown && missing > 0 ? missing / unknown : contact->holds[side];
        }
    }
}

static void follow_the_evidence(Picture *picture, Watch *watch) {
    double holds[COUNTERS_MAX][SIDES];
    int side = known_side(picture->known);
    watch_update(watch, picture->known);
    watch_believe(watch, picture->known, holds);
    for (Contact *contact = picture->contacts; contact < picture->contacts + picture->count; contact++) {
        if (contact->unknown) {
            contact->holds[OURS] = holds[contact->piece.index][side];
            contact->holds[THEIRS] = holds[contact->piece.index][seat_opponent(side)];
        }
    }
}

void picture_read(Picture *picture, Known known, Doctrine doctrine, Notes *notes, const Manner *manner,
                  Rng *rng) {
    const Board *board = known.board;
    picture->known = known;
    picture->board = board;
    picture->rules = board_rules(board);
    picture->manner = manner;
    picture->judge = manner->thorough && scene_has_counters(board->scene) ? &FORESIGHT : &RULE_OF_THUMB;
    picture->rng = rng;
    picture->odds = &notes->odds;
    routes_survey(&notes->routes, board);
    picture->routes = &notes->routes;
    picture->doctrine = doctrine;
    picture->later = fmin((picture_rounds_left(picture) + 0.5) / ROUNDS_FOR_FULL_WORTH, 1);
    picture->count = picture->targets.count = picture->mysteries.count = 0;
    for (Whose side = OURS; side < BOTH; side++) {
        picture->homes[side] =
            home_box(board, side == OURS ? known_side(known) : seat_opponent(known_side(known)));
        picture->hidden[side] = 0;
        picture->fighters[side].count = 0;
    }
    for (Fog fog = {.blocker = NOBODY}; fog.obscurity <= POOL_MAX; fog.obscurity++) {
        picture->sight_chances[fog.obscurity] = fog_chance(board, &fog);
    }
    for (int man = 0; man < board->scene->man_count; man++) {
        picture->hidden[whose(picture, man)] += board->men[man].presence == MAN_HIDDEN;
    }
    Pieces pieces = pieces_in_play(board);
    for (int i = 0; i < pieces.count && pieces.items[i].kind != HORSE; i++) {
        read_piece(picture, pieces.items[i]);
    }
    if (manner->thorough) {
        follow_the_evidence(picture, &notes->watch);
    } else {
        share_out_missing_men(picture);
    }
}

static double prize_of(const Contact *contact) {
    return contact->prize;
}

static double curiosity_of(const Contact *contact) {
    return contact->curiosity;
}

static void rank(Contacts *list, const Contact *contact, double (*worth)(const Contact *contact)) {
    if (worth(contact) <= 0) {
        return;
    }
    int place = list->count++;
    for (; place > 0 && worth(list->items[place - 1]) < worth(contact); place--) {
        list->items[place] = list->items[place - 1];
    }
    list->items[place] = contact;
}

void picture_list_target(Picture *picture, const Contact *contact) {
    rank(&picture->targets, contact, prize_of);
}

void picture_list_mystery(Picture *picture, const Contact *contact) {
    rank(&picture->mysteries, contact, curiosity_of);
}

double contact_best_gun(const Picture *picture, const Contact *shooter, int distance,
                        unsigned circumstances) {
    double best = 0;
    for (const Firearm *gun = shooter->guns; gun < shooter->guns + shooter->gun_count; gun++) {
        best = better(best, gun->readiness * picture_shot(picture, shooter, gun, distance, circumstances));
    }
    return best;
}
