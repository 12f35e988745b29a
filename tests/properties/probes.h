// Commands and queries made from a viewer's own view, legal and not, to poke a game with.
#pragma once

#include "common/rng.h"
#include "tests/support/sitting.h"

// "none" for an empty object, and NULL for an empty list.
const char *probe_any_key(const json_t *object, Rng *rng);
json_t *probe_any_item(const json_t *list, Rng *rng);

// A value for an option's input. Unlike the random bot's, it may stray outside what the input allows.
json_t *probe_pick(const json_t *input, const json_t *view, Rng *rng);

// `command` with one member dropped, garbled, or pointed at another piece or place.
json_t *probe_variation(const json_t *command, const json_t *view, Rng *rng);

// A list of queries: for options, sight lines, and previews of every kind of option on offer.
json_t *probe_queries(const Game *game, Seat viewer, Rng *rng);

// A legal command of his, with the verb that has the lowest count in `tally`, which is then raised. Among
// equals, one with a target comes first, since that is where secrets are touched. NULL if none was found.
json_t *probe_rarest_command(const Game *game, Seat seat, Rng *rng, json_t *tally);

// A message, a ping or an arrow, for the speaker's side alone.
json_t *probe_side_chat(Rng *rng);

// One of the seats that have a prompt, or NO_SEAT.
Seat probe_any_asked(const Sitting *sitting, Rng *rng);

// The first seat, from that one round, who has yet to agree to a proposal. NO_SEAT if there is none.
Seat probe_answerer(const Game *game, Seat first);

// What happens next in a game: a seat's command, or with no command a time-out. With NO_SEAT, the
// command is a record's entry, such as a battle's result.
typedef struct {
    Seat seat;
    json_t *command; // owned
} Happening;

// Usually the command of a seat that is asked something. Now and then it is a time-out, chat, or a step
// toward a pause, a new pace or a take-back. False if nobody is asked, or his bot found nothing legal.
bool probe_happening(Sitting *sitting, Rng *rng, Happening *happening);

Step *happening_step(const Game *game, Happening happening, Refusal *refusal);
