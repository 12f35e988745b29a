// Hits and wounds. A counter takes them just as a man does, whether or not it hides one.
#pragma once

#include "server/rules/skirmish/secret/play.h"

// The wound chart, for dice as rolled and what is added to the effect.
Hurt wounds_chart(const Table *rules, int location_face, int effect_face, int modifier);

// That one hit kills or seriously wounds.
double wounds_casualty_chance(const Table *rules, int modifier);

// Rolls for where a bullet strikes and what it does.
void wounds_roll_hit(Play *play, Piece victim, Seat by, int modifier);

// Announces the hurt and applies it. Returns the event, for the dice to be added.
json_t *wounds_inflict(Play *play, Piece victim, Seat by, BodyPart part, Hurt hurt);

void wounds_knock_down(Play *play, Piece victim);
void wounds_duck_back(Play *play, Piece man);
