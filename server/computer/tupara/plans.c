// What an expert searches: the choices in play on which stands hang.
#include "server/computer/tupara/tactics.h"

// The most that a stock battle has.
enum { USUAL_STANDS = 24, USUAL_FEATURES = 60 };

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
