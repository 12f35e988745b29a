// What an expert searches: its deployment as a defender, and the choices in play on which stands hang.
#include "server/computer/tupara/tactics.h"

// The most that a stock battle has.
enum { USUAL_STANDS = 24, USUAL_FEATURES = 60 };

// Which is best depends on the ground and the clock.
static const Manner DEFENCES[] = {
    {EXPERT_WEIGHTS, .siting = EXPERT_SITING},
    {EXPERT_WEIGHTS, .eager = true, .siting = EXPERT_SITING},
    {EXPERT_WEIGHTS, .siting = {.field = 2, .depth = 0.5}},
    {EXPERT_WEIGHTS, .eager = true, .siting = {.field = 2, .depth = -1}}, // further from the objective
};

// Where a team-mate deploys too, the set-up would not be the one that was tried.
Manners plans_for(Outlook outlook) {
    Viewpoint view = viewpoint_of(outlook);
    const Ground *ground = view.board->ground;
    bool is_choosing = viewpoint_stage(view) == STAGE_DEPLOY && !viewpoint_agenda(view)->arranged &&
                       ground->terms.attacker == seat_opponent(view.side) &&
                       seats_count(ground->sides[view.side].team) == 1;
    return (Manners){DEFENCES, is_choosing ? COUNT_OF(DEFENCES) : 0};
}

// The rest of this initiative, and the enemy's reply.
bool plans_have_played_out(Outlook from, Outlook now) {
    return viewpoint_of(now).board->initiatives >= viewpoint_of(from).board->initiatives + SIDES;
}

// Each stand looks at each enemy, past each feature.
int plans_bulk(Outlook outlook) {
    Viewpoint view = viewpoint_of(outlook);
    int stands = int_max(view.army->stand_count, view.board->shown[seat_opponent(view.side)].stand_count);
    int forces = 1 + (stands - 1) / USUAL_STANDS;
    return forces * forces * (1 + (view.board->ground->terrain.feature_count - 1) / USUAL_FEATURES);
}

// A close combat kills a whole party, where a volley or a move seldom costs more than the initiative.
bool plans_are_weighty(Outlook outlook, const AnyCommand *first, const AnyCommand *other) {
    return viewpoint_stage(viewpoint_of(outlook)) == STAGE_ACT &&
           (((const Command *)first)->verb == &VERB_ASSAULT ||
            ((const Command *)other)->verb == &VERB_ASSAULT);
}
