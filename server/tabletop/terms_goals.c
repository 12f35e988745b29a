// How each side can win, and how near it is, as the view's `goals`.
#include "protocol/wire.h"
#include "server/tabletop/terms.h"

#include <stdlib.h>

// A goal, as it is put together from a term's conditions.
typedef struct {
    const Standings *standings;
    const Terms *terms;
    const TermsGame *game;
    bool is_compound; // so each figure needs a word to say what it counts
    bool is_minor;
    Phrase progress;
    char *text;
} Goal;

static Goal goal_open(const Standings *standings) {
    return (Goal){standings, standings->terms, .game = standings->terms->game};
}

static void say(Goal *goal, const char *sentence) {
    if (sentence[0] != '\0') {
        text_add(&goal->text, " ", sentence);
    }
}

static void say_doubt(Goal *goal) {
    say(goal, goal->terms->partial ? "A player is shown only as much of this as they have seen." : "");
}

static void add_figure(Goal *goal, Phrase figure, const char *counted) {
    phrase_add(&goal->progress, ", ",
               goal->is_compound ? phrase("%s %s", figure.text, counted).text : figure.text);
}

static void goal_close(Goal *goal, json_t *view, Seat side, Phrase label, bool urgent) {
    const char *role = side != NONE ? goal->terms->roles[side] : NULL;
    json_t *json = wire_goal(view, role, label.text, goal->progress.text, urgent);
    wire_set_text(json, "text", goal->text);
    wire_set_flag(json, "minor", goal->is_minor);
    free(goal->text);
}

static Phrase range_text(int least, int most) {
    return most > least ? phrase("%d to %d", least, most) : phrase("%d", least);
}

static Phrase points_text(int points) {
    return phrase("%d point%s", points, points == 1 ? "" : "s");
}

static const char *hold_text(const Terms *terms, const Term *term, Hold hold) {
    static const char *const HOLDS[] = {"not held", "contested", "held", "not held"};
    if ((hold == HOLD_NONE || hold == HOLD_ENEMY) && terms->partial) {
        return "no holder seen";
    }
    return !term->denies ? HOLDS[hold] : hold == HOLD_TAKEN ? "lost" : "denied";
}

static void add_ground(Goal *goal, const TermStanding *standing) {
    const Term *term = standing->term;
    bool only = term->ground.count == 1;
    int places = standing_places(standing);
    if (only) {
        phrase_add(&goal->progress, ", ", hold_text(goal->terms, term, standing->holds[0]));
    } else {
        add_figure(goal, phrase("%d of %d", places, term->each ? term->ground.count : term->needed),
                   term->denies ? "denied" : "held");
    }
    say(goal, term->denies ? "Keep the enemy from holding" : "Hold");
    say(goal, term->needed < term->ground.count ? phrase("any %d of", term->needed).text : "");
    for (int i = 0; i < term->ground.count; i++) {
        text_add(&goal->text, i > 0 ? ", " : " ", terms_place_name(goal->terms, term->ground.at[i]).text);
        say(goal, only ? "" : phrase("(%s)", hold_text(goal->terms, term, standing->holds[i])).text);
    }
    say(goal, term->points == 0 ? goal->game->judged : "");
    Phrase near =
        term->clear_within > 0 ? phrase(" within %s", wire_inches(term->clear_within).text) : (Phrase){""};
    text_add(&goal->text, ", ",
             phrase("with a %s there and none of %s%s.", goal->game->piece, term->denies ? "yours" : "theirs",
                    near.text)
                 .text);
    if (term->turns > 1) {
        phrase_add(&goal->progress, ", ",
                   phrase("%d of %d turns", int_min(standing->turns, term->turns), term->turns).text);
        say(goal, phrase("It must be so %d times running.", term->turns).text);
    }
    say(goal,
        term->lasting ? "A place stays held when it is left, until the other side has it to itself." : "");
    say(goal, goal->game->ground_note);
}

static void add_exits(Goal *goal, const TermStanding *standing) {
    const Term *term = standing->term;
    add_figure(goal,
               term->each ? phrase("%d", standing->leavers)
                          : phrase("%d of %d", standing->leavers, term->leavers),
               "off");
    say(goal, phrase("Take %d %s off the table by", term->leavers,
                     term->leavers == 1 ? goal->game->piece : goal->game->pieces)
                  .text);
    for (int i = 0; i < term->exits.count; i++) {
        text_add(&goal->text, i > 0 ? " or " : " ", terms_place_name(goal->terms, term->exits.at[i]).text);
    }
    text_add(&goal->text, "", ".");
}

static void add_losses(Goal *goal, const Term *term) {
    Seat enemy = seat_opponent(term->side);
    int least = goal->standings->losses[enemy];
    Phrase known = range_text(least, least + goal->standings->doubtful[enemy]);
    add_figure(goal, term->each ? known : phrase("%s of %d", known.text, term->losses), "kills");
    say(goal, phrase("Kill %d of the enemy's %s%s.", term->losses, goal->game->pieces,
                     term_is_a_limit(term) ? ", or all that it has" : "")
                  .text);
    say(goal, goal->game->losses_note);
    say(goal, goal->standings->doubtful[enemy] > 0 ? "The higher figure includes losses that are not certain."
                                                   : "");
}

static void add_own_state(Goal *goal, const Term *term) {
    const Standings *standings = goal->standings;
    if (term->score > 0) {
        add_figure(goal, phrase("%d of %d", standings_score(standings, term->side), term->score), "points");
        say(goal, phrase("Have %s %s.", points_text(term->score).text, goal->game->judged).text);
    }
    if (term->survive > 0) {
        int left = term->survive - standings->time;
        phrase_add(&goal->progress, ", ", left > 0 ? goal->game->time_left(left).text : "time reached");
        say(goal, phrase("Be unbeaten at %s.", goal->game->time_name(term->survive).text).text);
    }
    if (term->breaks > 0) {
        int lost = standings->losses[term->side];
        phrase_add(&goal->progress, ", ",
                   phrase(lost < term->breaks ? "%d lost of %d allowed" : "%d lost, over the %d allowed",
                          lost, term->breaks - 1)
                       .text);
        Phrase allowed = term->breaks > 1 ? phrase("no more than %d", term->breaks - 1) : phrase("none");
        say(goal, phrase("Lose %s of your own %s.", allowed.text, goal->game->pieces).text);
    }
}

static void add_reward(Goal *goal, const TermStanding *standing) {
    const Term *term = standing->term;
    const char *each = term->ground.count > 0 ? " for each place" : " each time";
    say(goal, phrase("It is worth %s%s.", points_text(term->points).text, term->each ? each : "").text);
    bool says_as_much =
        term->each && term->points == 1 && term->losses + term->leavers == 1 && !goal->is_compound;
    if (!says_as_much) {
        phrase_add(&goal->progress, " ",
                   phrase("(%s)", points_text(standings_points(goal->standings, standing)).text).text);
    }
}

// Returns what goes before the label.
static const char *add_secrecy(Goal *goal, const Term *term) {
    if (term->lot > 0 && goal->standings->lots[term->side] == 0) {
        say(goal, phrase("This counts only if %s drew it by lot.", goal->terms->names[term->side]).text);
        return "Perhaps: ";
    }
    if (term->lot == 0 && term->kept_from == 0) {
        return "";
    }
    const char *enemy =
        goal->terms->names[term->kept_from != 0 ? seats_first(term->kept_from) : seat_opponent(term->side)];
    if (term->kept_from == 0) {
        say(goal, phrase("It was drawn by lot, and the draw is kept from %s.", enemy).text);
        return "Drawn: ";
    }
    say(goal, phrase("This %s is kept from %s.", term_is_a_limit(term) ? "limit" : "term", enemy).text);
    return term->entry != NONE ? "Secret: " : "";
}

static bool is_urgent(const Standings *standings, const TermStanding *standing) {
    const Term *term = standing->term;
    if (term->points > 0) {
        return standings->last_turn;
    }
    if (term_is_a_limit(term)) {
        Seat enemy = seat_opponent(term->side);
        return standings->losses[enemy] + 1 == term->losses || standings->left[enemy] == 1;
    }
    TermStanding one_more = *standing;
    one_more.leavers++;
    return standings_meet(standings, &one_more);
}

// With only one term that scores, that says as much itself.
static bool has_total(const Standings *standings, Seat side) {
    int scoring = 0;
    for (int i = 0; i < standings->count; i++) {
        const Term *term = standings->of[i].term;
        scoring += term->side == side && term->points > 0 && standings_counts(standings, term);
    }
    return scoring > 1;
}

static void draw_term(json_t *view, const Standings *standings, const TermStanding *standing) {
    const Term *term = standing->term;
    Goal goal = goal_open(standings);
    goal.is_compound = term_conditions(term) > 1;
    say(&goal, goal.is_compound ? "Do all of this together." : "");
    if (term->ground.count > 0) {
        add_ground(&goal, standing);
    }
    if (term->exits.count > 0) {
        add_exits(&goal, standing);
    }
    if (term->losses > 0) {
        add_losses(&goal, term);
    }
    add_own_state(&goal, term);
    if (term->points > 0) {
        add_reward(&goal, standing);
    }
    Phrase label = phrase("%s%s", add_secrecy(&goal, term), term_label(goal.terms, term).text);
    say_doubt(&goal);
    bool urgent = is_urgent(standings, standing);
    goal.is_minor = term->points > 0 ? has_total(standings, term->side)
                                     : !urgent && !standings_surely_count(standings, term);
    goal_close(&goal, view, term->side, label, urgent);
}

static void draw_wiping_out(json_t *view, const Standings *standings, Seat side) {
    Goal goal = goal_open(standings);
    goal.progress = phrase("%d so far", standings->losses[seat_opponent(side)]);
    say(&goal, phrase("Leave the enemy with no fighting %s.", goal.game->piece).text);
    say(&goal, goal.game->losses_note);
    say_doubt(&goal);
    goal_close(&goal, view, side, phrase("Kill all"), standings->left[seat_opponent(side)] == 1);
}

// A limit is left out if a stricter one is sure to count.
static void draw_limits(json_t *view, const Standings *standings, Seat side) {
    const Term *limit = standings_limit(standings, seat_opponent(side));
    for (const TermStanding *each = standings->of; each < standings->of + standings->count; each++) {
        const Term *term = each->term;
        if (term->side == side && term_is_a_limit(term) && standings_counts(standings, term) &&
            (limit == NULL || term == limit || term->losses < limit->losses)) {
            draw_term(view, standings, each);
        }
    }
    if (limit == NULL && standings->terms->at_time != AT_TIME_POINTS) {
        draw_wiping_out(view, standings, side);
    }
}

static void draw_score(json_t *view, const Standings *standings, Seat side) {
    if (has_total(standings, side)) {
        Goal goal = goal_open(standings);
        goal.progress = phrase("%d", standings_score(standings, side));
        say(&goal,
            "The points that it would have if the game ended now, without any that are kept from you.");
        say_doubt(&goal);
        goal_close(&goal, view, side, phrase("Total points"), standings->last_turn);
    }
}

static void draw_time(json_t *view, const Standings *standings, const char *clock_note) {
    Goal goal = goal_open(standings);
    int at_time = goal.terms->at_time;
    Phrase end = goal.game->time_name(goal.terms->end);
    goal.progress = goal.game->time_left(goal.terms->end - standings->time);
    if (at_time == AT_TIME_POINTS) {
        say(&goal, phrase("If nobody has won by %s, the side with more points wins. One with no fighting %s "
                          "left loses at once, unless some went by an exit.",
                          end.text, goal.game->piece)
                       .text);
    } else {
        say(&goal,
            phrase("%s when the clock reaches %s.",
                   at_time == AT_TIME_DRAW ? "It is a draw if nobody has won" : "Be unbeaten", end.text)
                .text);
    }
    say(&goal, clock_note);
    const char *label = at_time == AT_TIME_POINTS ? "Most points at"
                        : at_time == AT_TIME_DRAW ? "A draw at"
                                                  : "Last until";
    goal_close(&goal, view, at_time == AT_TIME_POINTS ? NONE : at_time, phrase("%s %s", label, end.text),
               standings->last_turn);
}

static void draw_side(json_t *view, const Standings *standings, Seat side) {
    for (const TermStanding *each = standings->of; each < standings->of + standings->count; each++) {
        if (each->term->side == side && !term_is_a_limit(each->term) &&
            standings_counts(standings, each->term)) {
            draw_term(view, standings, each);
        }
    }
    draw_score(view, standings, side);
    draw_limits(view, standings, side);
}

void terms_draw_goals(json_t *view, const Standings *standings, const char *clock_note) {
    Seat first = int_max(standings->terms->attacker, 0);
    draw_side(view, standings, first);
    draw_side(view, standings, seat_opponent(first));
    draw_time(view, standings, clock_note);
}
