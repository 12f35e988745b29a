// Moves, for a figure or a counter, and the look that follows one.
#include "server/computer/skirmish/approaches.h"
#include "server/computer/skirmish/choice.h"
#include "server/computer/skirmish/objectives.h"
#include "server/rules/skirmish/known/moving.h"

enum {
    FAR = 40 * INCH,
    WITHIN_A_MOVE = 20 * INCH,
};

// A poor roll and a good one, for each die.
static const double ROLLS[] = {2.7, 4.3};

// The expert weighs a move by its true chance of arriving, unless that is less than this.
static const double LONG_ODDS = 0.1;

// So that it does not fidget for a gain too small to be real.
static const double RESTLESSNESS = 0.002;

typedef struct {
    Choice *choice;
    const Picture *picture;
    const Contact *mover;
    double staying;   // the worth of its present place
    int dice;         // for a Move
    int firing_dice;  // 0 unless he has something to fire
    double best_gain; // of any move, leaving the look aside
} March;

typedef struct {
    int length;
    double chance;
} Roll;

// Where a move ends. Rolls and verbs often come to the same place, which is then judged once.
typedef struct {
    int distance;
    Spot spot;
    double gain;
    double look;
    bool fights;
} Halt;

const Contact *marching_best_look(const Picture *picture, const Contact *spotter, const Spot *from,
                                  double *worth) {
    const Contact *best = NULL;
    *worth = 0;
    FOR_CONTACTS (counter, picture->mysteries) {
        double curiosity = (*counter)->curiosity;
        if (curiosity <= *worth) {
            break;
        }
        int distance = point_distance(from->site.at, contact_at(*counter));
        bool promising = *counter != spotter && curiosity * picture_sight_at_best(picture, distance) > *worth;
        double look = promising ? curiosity * picture_sight(picture, from, &(*counter)->spot) : 0;
        best = look > *worth ? *counter : best;
        *worth = better(*worth, look);
    }
    return best;
}

static void judge_halt(March *march, Walk walk, int reach, Halt *halt) {
    const Picture *picture = march->picture;
    const Contact *mover = march->mover;
    int distance = int_min(reach, walk_length(walk));
    if (distance == halt->distance) {
        return;
    }
    Point end = distance < reach ? walk.line.to : path_point(walk.line, distance);
    halt->distance = distance;
    halt->spot = picture_spot(picture, end);
    halt->spot.facing = heading_between(contact_at(mover), end, mover->spot.facing);
    halt->look = 0;
    if (picture->board->depth == 0 || !board_turn(picture->board)->has_looked) {
        marching_best_look(picture, mover, &halt->spot, &halt->look);
    }
    halt->gain = picture->judge->place(picture, mover, &halt->spot) - march->staying - RESTLESSNESS;
    int enemy = mover->piece.kind == FIGURE && (walk.stop == AT_THE_ENEMY || walk.stop == AT_A_WALL)
                    ? brawl_enemy_in_contact(picture->board, mover->piece.index, end)
                    : NOBODY;
    halt->fights = enemy != NOBODY;
    if (halt->fights) {
        Brawl brawl = brawl_plan(picture->board, mover->piece.index, enemy);
        if (picture->manner->thorough) {
            brawl.from_behind = brawl_is_behind(picture->board, enemy, end);
        }
        BrawlOdds odds = brawl_odds(picture->board, mover->piece.index, &brawl, true);
        halt->gain += picture->judge->attacking(picture, mover, &halt->spot,
                                                picture_contact(picture, figure_piece(enemy)), odds);
    }
}

static int inches_rolled(int dice, int roll) {
    return (int)(ROLLS[roll] * dice) * INCH;
}

static void propose(March *march, Verb verb, Point place, double gain, double look) {
    march->best_gain = better(march->best_gain, gain);
    if (gain + look > march->choice->worth) {
        Deed deed = contact_deed(march->picture, march->mover, verb);
        deed.has_place = true;
        deed.place = place;
        choice_weigh(march->choice, &deed, gain + look);
    }
}

// Two that stand for all: a poor one and a good one.
static void find_rolls(const March *march, Walk walk, int dice, Roll rolls[COUNT_OF(ROLLS)]) {
    int length = walk_length(walk);
    bool may_arrive = march->picture->manner->thorough && length < dice * FACES * INCH;
    MoveOdds odds = may_arrive ? moving_odds(dice, length) : (MoveOdds){0};
    for (int i = 0; i < COUNT_OF(ROLLS); i++) {
        rolls[i] = (Roll){inches_rolled(dice, i), 1.0 / COUNT_OF(ROLLS)};
    }
    if (odds.arrives > LONG_ODDS) {
        rolls[0] = (Roll){odds.short_roll > 0 ? odds.short_roll : length, 1 - odds.arrives};
        rolls[1] = (Roll){length + 1, odds.arrives};
    }
}

static void weigh_move(March *march, Point goal, Walk walk, Verb verb, int dice, Halt *halt) {
    if (dice <= 0) {
        return;
    }
    Roll rolls[COUNT_OF(ROLLS)];
    find_rolls(march, walk, dice, rolls);
    double gain = 0;
    double look = 0;
    for (const Roll *roll = rolls; roll < rolls + COUNT_OF(rolls); roll++) {
        judge_halt(march, walk, roll->length, halt);
        bool fires = verb == MOVE_AND_FIRE && !halt->fights;
        double shot = fires ? march->picture->judge->best_shot(march->picture, march->mover, &halt->spot) : 0;
        gain += roll->chance * (halt->gain + shot);
        look += roll->chance * halt->look;
    }
    propose(march, verb, goal, gain, look);
}

static void weigh_goal(March *march, Point goal) {
    const Board *board = march->picture->board;
    Piece mover = march->mover->piece;
    goal = box_nearest(board->scene->ground, goal);
    if (point_within(contact_at(march->mover), goal, INCH / 2)) {
        return;
    }
    int step = board_rules(board)->moving.reposition;
    int dice = int_max(march->dice, march->firing_dice);
    int best_roll =
        march->picture->manner->thorough ? dice * FACES * INCH : inches_rolled(dice, COUNT_OF(ROLLS) - 1);
    int furthest = int_max(best_roll, step);
    Walk walk =
        (moving_gait(board, mover) == HEADLONG ? walk_toward : walk_up_to)(board, mover, goal, furthest);
    Halt halt;
    halt.distance = NOBODY;
    const Ground *wall = obstacle_climbed(board, (Segment){contact_at(march->mover), goal});
    int climbing = wall != NULL ? wall->move_dice : 0;
    if (march->dice + climbing <= 1 && walk_length(walk) > 0) {
        judge_halt(march, walk, step, &halt);
        propose(march, REPOSITION, halt.spot.site.at, halt.gain, halt.look);
    }
    weigh_move(march, goal, walk, MOVE_AND_FIRE, march->firing_dice + climbing, &halt);
    weigh_move(march, goal, walk, MOVE, march->dice + climbing, &halt);
}

// A man goes to his quarry, and a counter that may hide an enemy goes to our guns.
static void weigh_closing(March *march) {
    const Contact *mover = march->mover;
    bool ours = contact_is_ours(mover);
    const Contacts *others = ours ? &march->picture->targets : &march->picture->fighters[OURS];
    FOR_CONTACTS (other, *others) {
        Point at = contact_at(*other);
        if ((*other)->unknown || !(ours || mover->holds[THEIRS] > 0) ||
            !point_within(contact_at(mover), at, WITHIN_A_MOVE)) {
            continue;
        }
        Approaches approaches = approaches_to(march->picture, mover, *other);
        for (int i = 0; i < approaches.count; i++) {
            weigh_goal(march, approaches.goals[i]);
        }
    }
}

static int dice_for(const Picture *picture, const Contact *mover, bool firing) {
    Deed deed = contact_deed(picture, mover, firing ? MOVE_AND_FIRE : MOVE);
    Tally dice = moving_dice(picture->board, &deed);
    return tally_dice(&dice);
}

static bool stays_put(const Picture *picture, const Contact *man) {
    return brawl_holds(picture->board, man->piece.index) || picture->manner->advance == 0 ||
           (picture->manner->halts && picture->judge->best_shot(picture, man, &man->spot) > 0);
}

double marching_weigh(Choice *choice, const Picture *picture, const Contact *mover, int directions) {
    bool is_figure = mover->piece.kind == FIGURE;
    if (mover->crippled || (is_figure && stays_put(picture, mover))) {
        return 0;
    }
    March march = {choice, picture, mover, picture->judge->place(picture, mover, &mover->spot),
                   .dice = dice_for(picture, mover, false)};
    for (int i = 0; i < mover->gun_count && is_figure; i++) {
        march.firing_dice =
            mover->guns[i].readiness == 1 ? dice_for(picture, mover, true) : march.firing_dice;
    }
    int first = rng_below(picture->rng, 360);
    for (int i = 0; i < directions; i++) {
        weigh_goal(&march,
                   point_along(contact_at(mover), heading_from_degrees(first + i * 360 / directions), FAR));
    }
    weigh_closing(&march);
    for (int i = 0; i < picture->objective_count && contact_is_ours(mover); i++) {
        weigh_goal(&march, objective_heading(picture, &picture->objectives[i], contact_at(mover)));
    }
    return march.best_gain;
}
