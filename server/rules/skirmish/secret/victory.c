#include "server/rules/skirmish/secret/victory.h"

#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/secret/disclose.h"

#include <stdlib.h>

Possession victory_possession(const Board *board, Seat side) {
    Box camp = camp_box(board, seat_opponent(side));
    bool occupied = false;
    bool disputed = false;
    for (int man = 0; man < board->scene->man_count; man++) {
        Point at = board->men[man].body.at;
        if (!man_is_conscious(board, man)) {
            continue;
        }
        if (board_profile(board, man)->side == side) {
            occupied |= box_holds(camp, at);
        } else {
            disputed |= point_within(at, box_nearest(camp, at), board_rules(board)->camp_disputed_within);
        }
    }
    return !occupied ? CAMP_NOT_ENTERED : disputed ? CAMP_DISPUTED : CAMP_HELD;
}

bool victory_holds_camp(const Board *board, Seat side) {
    return victory_possession(board, side) == CAMP_HELD;
}

bool victory_counts(const Board *board, const Body *enemy, Seat side) {
    return enemy->felled_by[side] > 0 || (board->scene->friendly_fire_scores && body_is_casualty(enemy));
}

static bool scores_for(const Board *board, int man, Seat side) {
    return board_profile(board, man)->side != side && victory_counts(board, &board->men[man].body, side);
}

int victory_score(const Board *board, Seat side) {
    int casualties = 0;
    for (int man = 0; man < board->scene->man_count; man++) {
        casualties += board->men[man].presence != MAN_HIDDEN && scores_for(board, man, side);
    }
    return casualties;
}

static Phrase verdict(const Board *board) {
    if (board->winner == NOBODY) {
        return phrase("A draw: each side killed or seriously wounded %d.", victory_score(board, 0));
    }
    const char *name = party_name(board, board->winner);
    if (board->ending == BY_CASUALTIES) {
        return phrase("Victory to %s on casualties, %d to %d.", name, victory_score(board, board->winner),
                      victory_score(board, seat_opponent(board->winner)));
    }
    return phrase(board->ending == BY_CAMP ? "Victory to %s: the enemy's camp is taken."
                                           : "Victory to %s: no enemy is left in the fight.",
                  name);
}

static void capture_horses(Board *board, Seat captor) {
    for (Horse *horse = board->horses; horse < board->horses + board->horse_count; horse++) {
        if (horse->rider == NOBODY && box_holds(camp_box(board, seat_opponent(captor)), horse->at)) {
            horse->holder = captor;
        }
    }
}

// If both sides meet the terms, or neither, the casualties decide.
static void end_game(Play *play, Ending ending, bool first_wins, bool second_wins) {
    Board *board = play->board;
    for (Seat side = 0; side < SIDES; side++) {
        if (victory_holds_camp(board, side)) {
            capture_horses(board, side);
        }
    }
    disclose_everything(play);
    if (first_wins == second_wins) {
        ending = BY_CASUALTIES;
        first_wins = victory_score(board, 0) > victory_score(board, 1);
        second_wins = victory_score(board, 1) > victory_score(board, 0);
    }
    board->stage = GAME_OVER;
    board->depth = 0;
    board->ending = ending;
    board->winner = first_wins || second_wins ? second_wins : NOBODY;
    events_announce(play->sink, wire_event("end", "victory", "%s", verdict(board).text));
}

bool victory_at_joker(Play *play) {
    bool first = victory_holds_camp(play->board, 0);
    bool second = victory_holds_camp(play->board, 1);
    bool over = first || second || play->board->round == play->board->scene->rounds;
    if (over) {
        end_game(play, BY_CAMP, first, second);
    }
    return over;
}

bool victory_is_wiped_out(const Board *board, Seat side) {
    for (int man = 0; man < board->scene->man_count; man++) {
        if (board_profile(board, man)->side == side && !man_is_lost(board, man)) {
            return false;
        }
    }
    return true;
}

bool victory_by_wiping_out(Play *play) {
    bool first = victory_is_wiped_out(play->board, 1);
    bool second = victory_is_wiped_out(play->board, 0);
    if (first || second) {
        end_game(play, BY_WIPING_OUT, first, second);
    }
    return first || second;
}

typedef enum { COUNTED, SHOT_BY_FRIENDS, FLED, STILL_FIGHTING } Fate;

static Fate fate_of(const Board *board, int man) {
    if (scores_for(board, man, seat_opponent(board_profile(board, man)->side))) {
        return COUNTED;
    }
    if (body_is_casualty(&board->men[man].body)) {
        return SHOT_BY_FRIENDS;
    }
    return board->men[man].presence == MAN_BROKEN ? FLED : STILL_FIGHTING;
}

static void show_losses(json_t *outcome, const Board *board, Seat side) {
    static const char *const FATES[] = {"killed or seriously wounded",
                                        "shot by their own side, which does not score",
                                        "fled, which does not score"};
    char *names[STILL_FIGHTING] = {0};
    int counts[STILL_FIGHTING] = {0};
    int lost = 0;
    for (int man = 0; man < board->scene->man_count; man++) {
        Fate fate = fate_of(board, man);
        if (board_profile(board, man)->side == side && fate != STILL_FIGHTING) {
            text_add(&names[fate], ", ", board_profile(board, man)->name);
            counts[fate]++;
            lost++;
        }
    }
    char *line = NULL;
    text_add(&line, "", party_name(board, side));
    text_add(&line, " ",
             lost > 0 ? phrase("lost %d of %d", lost, board->scene->sides[side].men).text : "lost nobody");
    const char *separator = ": ";
    for (Fate fate = 0; fate < STILL_FIGHTING; fate++) {
        if (counts[fate] > 0) {
            text_add(&line, separator, phrase("%d %s", counts[fate], FATES[fate]).text);
            text_add(&line, " (", names[fate]);
            text_add(&line, "", ")");
            separator = "; ";
        }
        free(names[fate]);
    }
    text_add(&line, "", ".");
    wire_append_text(outcome, "lines", line);
    free(line);
}

static void show_horses(json_t *outcome, const Board *board) {
    int held[SIDES] = {0};
    for (int horse = 0; horse < board->horse_count; horse++) {
        held[board->horses[horse].holder] += !board->horses[horse].gone;
    }
    if (board->horse_count > 0) {
        wire_append_text(outcome, "lines",
                         phrase("Horses held: %d by %s, %d by %s.", held[0], party_name(board, 0), held[1],
                                party_name(board, 1))
                             .text);
    }
}

void victory_show(json_t *outcome, const Board *board) {
    static const char *const REASONS[] = {"casualties", "camp", "wiped_out"};
    if (board->winner != NOBODY) {
        wire_set_text(outcome, "winner", party_role(board, board->winner));
    }
    wire_set_text(outcome, "reason", REASONS[board->ending]);
    wire_set_text(outcome, "text", verdict(board).text);
    wire_set_text(outcome, "score_label", SCORE_LABEL);
    for (Seat side = 0; side < SIDES; side++) {
        wire_set_int(wire_object(outcome, "scores"), party_role(board, side), victory_score(board, side));
        show_losses(outcome, board, side);
    }
    show_horses(outcome, board);
}
