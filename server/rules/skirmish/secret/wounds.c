#include "server/rules/skirmish/secret/wounds.h"

#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/secret/riding.h"

Hurt wounds_chart(const Table *rules, int location_face, int effect_face, int modifier) {
    return rules->wounds[location_face - 1][int_clamp(effect_face + modifier, 1, FACES) - 1];
}

double wounds_casualty_chance(const Table *rules, int modifier) {
    int cells = 0;
    for (int location = 1; location <= FACES; location++) {
        for (int effect = 1; effect <= FACES; effect++) {
            cells += wounds_chart(rules, location, effect, modifier).harm >= SERIOUS_WOUND;
        }
    }
    return (double)cells / (FACES * FACES);
}

void wounds_knock_down(Play *play, Piece victim) {
    play_body(play, victim)->knocked_down = true;
    riding_unseat(play, victim);
}

void wounds_duck_back(Play *play, Piece man) {
    play_body(play, man)->ducked = true;
    play_body(play, man)->must_recover = true;
    play_spoil_aims(play, man);
}

static Phrase hurt_in_words(BodyPart part, Hurt hurt) {
    const char *where = body_part_name(part);
    const char *fall = hurt.knocked_down ? " and is knocked down" : "";
    switch (hurt.harm) {
    case UNHARMED:
        return phrase("%s", hurt.knocked_down ? "is knocked down" : "is unhurt");
    case GRAZE:
        return phrase("is grazed on the %s", where);
    case DEATH:
        return phrase("is killed");
    default:
        return phrase("takes a %s wound in the %s%s", hurt.harm == FLESH_WOUND ? "flesh" : "serious", where,
                      hurt.knocked_out ? " and is knocked out" : fall);
    }
}

static void note_harm(Body *body, Seat by, BodyPart part, Hurt hurt) {
    body->flesh_wounds[part] += hurt.harm == FLESH_WOUND;
    body->serious_wounds[part] += hurt.harm == SERIOUS_WOUND;
    body->felled_by[by] += hurt.harm >= SERIOUS_WOUND;
    body->dead = hurt.harm == DEATH;
    body->must_recover |= hurt.harm >= FLESH_WOUND;
    body->owes_nerve |= hurt.harm >= FLESH_WOUND;
    body->knocked_out |= hurt.knocked_out;
    body->ducked &= !body->knocked_out;
}

json_t *wounds_inflict(Play *play, Piece victim, Seat by, BodyPart part, Hurt hurt) {
    Phrase name = piece_name(play->board, victim);
    json_t *event = wire_event("wound", "wounds", victim.kind == COUNTER ? "Anybody under %s %s." : "%s %s.",
                               name.text, hurt_in_words(part, hurt).text);
    play_announce(play, victim, event);
    note_harm(play_body(play, victim), by, part, hurt);
    if (victim.kind == FIGURE && hurt.harm >= FLESH_WOUND) {
        play->board->men[victim.index].aim = (Piece){0};
    }
    if (hurt.harm == DEATH) {
        play_spoil_aims(play, victim);
    }
    if (hurt.knocked_down || hurt.harm == DEATH) {
        wounds_knock_down(play, victim);
    }
    return event;
}

void wounds_roll_hit(Play *play, Piece victim, Seat by, int modifier) {
    const Board *board = play->board;
    Throw location = play_throw(play, 1);
    Throw effect = play_throw(play, 1);
    BodyPart part = location.faces[0] - 1;
    Hurt hurt = wounds_chart(board_rules(board), location.faces[0], effect.faces[0], modifier);
    json_t *event = wounds_inflict(play, victim, by, part, hurt);
    throw_show(event, "Where", &location, NULL);
    wire_term(throw_show(event, "Effect", &effect, NULL), TO_SCORE, "gun and extra sixes", modifier);

    const Body *body = piece_body(board, victim);
    if (victim.kind == FIGURE && hurt.harm != UNHARMED && man_is_conscious(board, victim.index) &&
        !body->ducked && ground_gives_cover(board, body->at)) {
        wounds_duck_back(play, victim);
        play_announce(
            play, victim,
            wire_event("duck", "wounds", "%s is driven back into cover.", piece_name(board, victim).text));
    }
}
