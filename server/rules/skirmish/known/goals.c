#include "server/rules/skirmish/known/goals.h"

static int hidden_men(const Board *board, Seat side) {
    int count = 0;
    for (int man = 0; man < board->scene->man_count; man++) {
        count += board_profile(board, man)->side == side && board->men[man].presence == MAN_HIDDEN;
    }
    return count;
}

static void count_casualties(Known known, Seat side, Standing *standing) {
    const Board *board = known.board;
    int unfound = hidden_men(board, seat_opponent(side));
    int doubtful = 0;
    standing->least[side] = victory_score(board, side);
    for (int i = 0; i < board->counter_count; i++) {
        if (board->counters[i].revealed) {
            continue;
        }
        const Face *face = known_face(known, counter_piece(i));
        bool felled = victory_counts(board, &board->counters[i].body, side);
        bool enemy = face != NULL && face->man != NOBODY && face->side != side;
        standing->least[side] += felled && enemy;
        doubtful += felled && face == NULL;
        unfound -= enemy;
    }
    standing->most[side] = standing->least[side] + int_min(doubtful, int_max(unfound, 0));
}

Standing standing_of(Known known) {
    Standing standing = {0};
    for (Seat side = 0; side < SIDES && known.board->stage == ASK_CARD; side++) {
        standing.camps[side] = victory_possession(known.board, side);
        count_casualties(known, side, &standing);
    }
    return standing;
}

static void add_camp_goal(json_t *out, const Board *board, Seat side, Possession possession) {
    static const char *const STATES[] = {"not held", "disputed", "held"};
    json_t *goal =
        wire_goal(out, party_role(board, side), "Enemy camp", STATES[possession], possession == CAMP_HELD);
    wire_set_format(goal, "text",
                    "Win at the end of any round with a man in the enemy's camp, and no enemy within %s of "
                    "it. Only men who are revealed and conscious count.",
                    wire_inches(board_rules(board)->camp_disputed_within).text);
}

static void add_casualties_goal(json_t *out, const Board *board, Seat side, const Standing *standing) {
    int least = standing->least[side];
    int most = standing->most[side];
    Phrase progress = most > least ? phrase("%d to %d", least, most) : phrase("%d", least);
    json_t *goal = wire_goal(out, party_role(board, side), SCORE_LABEL, progress.text,
                             board->round == board->scene->rounds);
    wire_set_format(goal, "text",
                    "Otherwise, kill or seriously wound more than the enemy does by the end of round %d. Men "
                    "who only flee do not count, but a side with nobody left loses at once.%s",
                    board->scene->rounds,
                    most > least ? " The higher figure includes hits on counters not yet looked under." : "");
}

json_t *goals_of_skirmish(Known known) {
    json_t *out = json_object();
    Standing standing = standing_of(known);
    for (Seat side = 0; side < SIDES && known.board->stage != GAME_OVER; side++) {
        add_camp_goal(out, known.board, side, standing.camps[side]);
        add_casualties_goal(out, known.board, side, &standing);
    }
    return out;
}
