// Where the umpire may put things: anywhere that they could stand, clear of all that is really there.
#include "server/rules/tupara/secret/desk.h"

#include "server/rules/tupara/known/deploy.h"
#include "server/rules/tupara/known/gather.h"
#include "server/rules/tupara/known/works.h"

// The board as it would be if the side's enemy hid nobody.
static Board board_laid_bare(const Battle *battle, Seat side) {
    Board bare = battle->board;
    const Army *enemy = &battle->armies[seat_opponent(side)];
    Shown *shown = &bare.shown[seat_opponent(side)];
    for (int i = 0; i < enemy->stand_count; i++) {
        if (stand_is_hidden(&enemy->stands[i])) {
            shown->stands[shown->stand_count++] = (Sighting){enemy->stands[i].base, .company = NONE};
        }
    }
    return bare;
}

static void set_down(const Board *board, Army *army, int index, Point at, Heading facing) {
    Stand *stand = &army->stands[index];
    stand->sprung = stand->sprung && point_equal(stand->base.at, at);
    if (stand->number == 0) {
        deploy_set_stand(board, army, index, at, facing);
    } else { // facing as camouflaged works do would give them away
        stand->base.at = at;
        stand->base.facing = facing;
    }
}

// They form up by what their side knows, since a gap in their ranks would show it where an enemy is hiding.
bool room_for_party(const Battle *battle, Ruling *ruling, Point at, Heading facing, Refusal *refusal) {
    const Party *party = &ruling->party;
    Crowd crowd = crowd_of(viewpoint_of_side(&battle->board, &ruling->army, ruling->piece.side));
    gather_lift(&crowd, party);
    Point first = crowd_berth(&crowd, party->stands[0], at);
    if (refused(refusal) || !gather_allows(&crowd, party->stands[0], first, false, refusal)) {
        return false;
    }
    if (!gather_party(&crowd, party, (Muster){first, .facing = facing})) {
        return refuse(refusal, "illegal", "There is no room for the whole unit there.");
    }
    Board bare = board_laid_bare(battle, ruling->piece.side);
    crowd.view.board = &bare;
    for (const int *stand = party->stands; stand < party->stands + party->count; stand++) {
        if (!gather_allows(&crowd, *stand, crowd.places[*stand], false, refusal)) {
            return false;
        }
        set_down(&battle->board, &ruling->army, *stand, crowd.places[*stand], facing);
    }
    return true;
}

static bool is_clear_of_enemy(const Battle *battle, Seat side, const Works *works, Refusal *refusal) {
    const Table *rules = battle->board.rules;
    const Army *enemy = &battle->armies[seat_opponent(side)];
    Shape shape = works_shape(rules, works);
    for (int i = 0; i < enemy->works_count; i++) {
        Shape other = works_shape(rules, &enemy->works[i].works);
        if (!enemy->works[i].gone && shapes_meet(&shape, &other)) {
            return refuse(refusal, "illegal", "Other works are in the way.");
        }
    }
    for (int i = 0; i < enemy->stand_count; i++) {
        if (stand_takes_room(&enemy->stands[i]) && shape_holds(&shape, enemy->stands[i].base.at)) {
            return refuse(refusal, "illegal", "An enemy stand is in the way.");
        }
    }
    return true;
}

static bool move_garrison(const Battle *battle, Ruling *ruling, const Works *works, Refusal *refusal) {
    const Table *rules = battle->board.rules;
    Party *party = &ruling->party;
    Board bare = board_laid_bare(battle, ruling->piece.side);
    Crowd crowd = crowd_of(viewpoint_of_side(&bare, &ruling->army, ruling->piece.side));
    gather_lift(&crowd, party);
    for (int i = 0; i < party->count; i++) {
        Point berth = works_berth(rules, works, i);
        if (!gather_allows(&crowd, party->stands[i], berth, false, refusal)) {
            return false;
        }
        crowd.places[party->stands[i]] = berth;
        set_down(&battle->board, &ruling->army, party->stands[i], berth, works->facing);
    }
    return true;
}

bool room_for_works(const Battle *battle, Ruling *ruling, Works works, Refusal *refusal) {
    const Table *rules = battle->board.rules;
    Army *army = &ruling->army;
    OwnWorks *own = &army->works[ruling->piece.works];
    own->fixed = true; // and so bound to no zone
    Viewpoint view = viewpoint_of_side(&battle->board, army, ruling->piece.side);
    if (refused(refusal) || !deploy_allows_works(view, ruling->piece.works, &works, refusal) ||
        !is_clear_of_enemy(battle, ruling->piece.side, &works, refusal)) {
        return false;
    }
    for (int i = 0; i < army->stand_count && ruling->party.count < works_berths(rules, &works); i++) {
        const Stand *stand = &army->stands[i];
        if (stand_is_present(stand) && works_hold(rules, &own->works, stand->base.at)) {
            party_insert(&ruling->party, army, i, 0);
        }
    }
    own->works = works;
    return move_garrison(battle, ruling, &works, refusal);
}

// A handle is used again only when the list is full.
static int free_slot(const Army *army) {
    if (army->stand_count < STANDS_MAX) {
        return army->stand_count;
    }
    for (int i = 0; i < army->stand_count; i++) {
        if (army->stands[i].presence == REMOVED && i != army_first_of_unit(army, army->stands[i].unit)) {
            return i; // never the first of a unit, which says what its stands are like
        }
    }
    return NONE;
}

bool room_in_army(Ruling *ruling, Stand stand, Refusal *refusal) {
    int slot = free_slot(&ruling->army);
    if (slot == NONE) {
        return refuse(refusal, "illegal", "A side can have no more than %d stands in one game.", STANDS_MAX);
    }
    ruling->army.stands[slot] = stand;
    ruling->army.stand_count = int_max(ruling->army.stand_count, slot + 1);
    ruling->party.stands[ruling->party.count++] = slot;
    return true;
}

void room_settle(const Play *play, const Ruling *ruling, Cause cause) {
    const Ground *ground = play->board->ground;
    Seat side = ruling->piece.side;
    if (ruling->piece.works != NONE) {
        const OwnWorks *own = &play->armies[side].works[ruling->piece.works];
        if (own->number == 0 && (ruling->shown || !works_have_cover(ground, &own->works))) {
            disclose_works(play, ground->sides[side].team, side, ruling->piece.works, CAUSE_IN_PLAIN_VIEW);
        }
    }
    Choice seen = {{false}};
    for (int i = 0; i < ruling->party.count; i++) {
        int stand = ruling->party.stands[i];
        seen.chosen[stand] =
            ruling->shown || site_at(ground, play_stand(play, side, stand)->base.at).feature == NONE;
    }
    disclose_stands(play, side, &seen, cause);
    disclose_encounters(play);
}
