// What a side's chance of winning a skirmish hangs on.
#include "server/computer/skirmish/picture.h"
#include "server/rules/skirmish/known/places.h"
#include "server/rules/skirmish/known/victory.h"

// Each is scaled by the time that is left for it to tell, or to be undone.
enum {
    CASUALTIES,
    LEAD,
    POINTS,
    WINS_AT_TIME,
    FIGHTERS,
    LOADED,
    HAMPERED,
    HIDDEN_CARDS,
    ACTION_CARDS,
    AIMS,
    QUARRY_FOUND,
    QUARRY_UNDER_GUNS,
    QUARRY_UNFOUND,
    FIGURES_UNDER_GUNS,
    FRIENDS_FOUND,
    HOLDING,
    RAIDING,
    MEASURES
};

static const double WEIGHTS[MEASURES] = {-0.471, 3.309, 0.000, 0.000, 0.217,  0.105, -0.140, 0.377, 0.129,
                                         0.045,  0.022, 0.403, 0.123, -0.014, 0.042, 0.454,  0.773};

enum { GUNSHOT = 12 * INCH, RAID = 14 * INCH };

typedef struct {
    const Board *board;
    const Notebook *own;
    const Notebook *enemy;
    int side;
    double later; // from 1, toward 0 as the game runs out
    double casualties;
    double *measures;
} Survey;

// By whichever side has looked. NULL if neither has.
static const Face *face_of(const Survey *survey, int counter) {
    const Face *own = &survey->own->looks[counter];
    const Face *theirs = &survey->enemy->looks[counter];
    return own->number > 0 ? own : theirs->number > 0 ? theirs : NULL;
}

static bool hides_one_of(const Survey *survey, const Face *face, int side) {
    return face != NULL && face->man != NOBODY && board_profile(survey->board, face->man)->side == side;
}

// That a counter under which nobody has looked hides an enemy.
static double chance_of_quarry(const Survey *survey) {
    const Board *board = survey->board;
    int enemy = seat_opponent(survey->side);
    int missing = 0;
    int unseen = 0;
    for (int man = 0; man < board->scene->man_count; man++) {
        missing += board->men[man].presence == MAN_HIDDEN && board_profile(board, man)->side == enemy;
    }
    for (int i = 0; i < board->counter_count; i++) {
        unseen += !board->counters[i].revealed && face_of(survey, i) == NULL;
        missing -= !board->counters[i].revealed && hides_one_of(survey, face_of(survey, i), enemy);
    }
    return missing > 0 ? (double)missing / int_max(unseen, missing) : 0;
}

static bool fights_for(const Board *board, int man, int side) {
    return board_profile(board, man)->side == side && man_is_conscious(board, man);
}

// From 0, toward 1 as more of its men stand near.
static double under_guns(const Survey *survey, Point at) {
    double safe = 1;
    for (int man = 0; man < survey->board->scene->man_count; man++) {
        if (fights_for(survey->board, man, survey->side)) {
            safe *= 1 - nearness(point_distance(survey->board->men[man].body.at, at), GUNSHOT) / 2;
        }
    }
    return 1 - safe;
}

static void survey_counters(Survey *survey) {
    const Board *board = survey->board;
    double unseen = chance_of_quarry(survey);
    for (int i = 0; i < board->counter_count; i++) {
        const Body *body = &board->counters[i].body;
        const Face *face = face_of(survey, i);
        bool is_known = survey->own->looks[i].number > 0;
        double quarry = face != NULL ? hides_one_of(survey, face, seat_opponent(survey->side)) : unseen;
        if (board->counters[i].revealed) {
            continue;
        }
        if (body_is_casualty(body)) {
            survey->casualties += quarry * victory_counts(board, body, survey->side);
            continue;
        }
        survey->measures[QUARRY_FOUND] += survey->later * quarry * is_known;
        survey->measures[FRIENDS_FOUND] +=
            survey->later * (is_known && hides_one_of(survey, face, survey->side));
        survey->measures[is_known ? QUARRY_UNDER_GUNS : QUARRY_UNFOUND] +=
            quarry > 0
                ? (is_known ? sqrt(survey->later) : survey->later) * quarry * under_guns(survey, body->at)
                : 0;
    }
}

static bool has_a_loaded_gun(const Board *board, int man) {
    bool loaded = false;
    for (int slot = 0; slot < board_profile(board, man)->gun_count; slot++) {
        const GunState *gun = &board->men[man].guns[slot];
        loaded |= gun->loads > 0 && !gun->jammed && !gun->ruined;
    }
    return loaded;
}

static void survey_own_man(Survey *survey, int index) {
    const Man *man = &survey->board->men[index];
    double *measures = survey->measures;
    measures[HIDDEN_CARDS] += survey->later * (man->presence == MAN_HIDDEN);
    if (man_is_conscious(survey->board, index) && !body_is_casualty(&man->body)) {
        measures[FIGHTERS] += survey->later;
        measures[LOADED] += sqrt(survey->later) * has_a_loaded_gun(survey->board, index);
        measures[HAMPERED] += survey->later * (man->body.must_recover + man->body.knocked_down);
        measures[AIMS] += man->aim.kind != NO_PIECE;
    }
}

static void survey_men(Survey *survey) {
    const Board *board = survey->board;
    survey->casualties += victory_score(board, survey->side);
    for (int i = 0; i < board->scene->man_count; i++) {
        const Body *body = &board->men[i].body;
        if (board_profile(board, i)->side == survey->side) {
            survey_own_man(survey, i);
        } else if (board->men[i].presence == MAN_REVEALED && !body_is_casualty(body)) {
            survey->measures[FIGURES_UNDER_GUNS] += sqrt(survey->later) * under_guns(survey, body->at);
        }
    }
    for (int rank = 1; rank <= RANKS; rank++) {
        const ActionCard *card = &board->action_cards[rank];
        survey->measures[ACTION_CARDS] +=
            card->place == CARD_HELD && board_side(board, card->holder) == survey->side;
    }
}

// How near its nearest man is to the place, less as the enemy's are nearer.
static double raid_on(const Survey *survey, int place) {
    const Board *board = survey->board;
    double raid = 0;
    double guard = 0;
    for (int man = 0; man < board->scene->man_count; man++) {
        Point at = board->men[man].body.at;
        if (man_is_conscious(board, man)) {
            double near = nearness(point_distance(at, place_nearest(board, place, survey->side, at)), RAID);
            bool is_own = board_profile(board, man)->side == survey->side;
            raid = better(raid, is_own ? near : 0);
            guard += is_own ? 0 : near;
        }
    }
    return raid * exp(-guard);
}

static void survey_terms(Survey *survey, double rounds) {
    Standings standings;
    victory_count_all(&standings, survey->board, &survey->own->orders);
    bool counts_casualties = false;
    for (const TermStanding *each = standings.of; each < standings.of + standings.count; each++) {
        const Term *term = each->term;
        if (term->side != survey->side || !standings_counts(&standings, term)) {
            continue;
        }
        counts_casualties |= term->points > 0 && term->losses > 0;
        survey->measures[POINTS] += term->losses == 0 ? standings_points(&standings, each) / sqrt(rounds) : 0;
        for (int i = 0; i < term->ground.count && !term->denies; i++) {
            survey->measures[RAIDING] += raid_on(survey, term->ground.at[i]) / term->ground.count;
        }
    }
    survey->measures[CASUALTIES] = survey->casualties;
    survey->measures[LEAD] = counts_casualties ? survey->casualties / sqrt(rounds) : 0;
    survey->measures[WINS_AT_TIME] = (standings.terms->at_time == survey->side) / sqrt(rounds);
    survey->measures[HOLDING] = standings_winning(&standings, survey->side) != NULL;
}

static void measure(const Outlook sides[SIDES], int side, double *measures) {
    const Board *board = sides[side].board;
    double rounds = board->scene->rounds - board->round + 1;
    Survey survey = {board, sides[side].knowledge, sides[seat_opponent(side)].knowledge, side,
                     .later = 1 - exp(-(rounds - 0.5) / 4)};
    survey.measures = measures;
    if (board->stage == ASK_CARD) {
        survey_counters(&survey);
        survey_men(&survey);
        survey_terms(&survey, rounds);
    }
}

const ChanceModel SKIRMISH_CHANCE = {MEASURES, WEIGHTS, measure};
