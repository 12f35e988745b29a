// What Kohu keeps for a game at a real table.
#pragma once

#include "server/rules/open/known/real_table.h"
#include "server/rules/open/secret/way.h"

typedef struct {
    const Layout *layout;
    RealBoard board;
    RealKnowledge known[CHARTS];
    json_t
        *journals[SEALS]; // {"salt", "pages": {NUMBER: TEXT}}, or NULL. Each is replaced, and never changed
    int under[COUNTERS_MAX];  // 1 more than a piece's id, or 0 for nobody
    int fired_in[PIECES_MAX]; // by id, the last turn in which it fired from hiding, or 0
} RealState;

extern const Way REAL_TABLE_WAY;

static inline RealState *real_state(const Truth *truth) {
    return truth->way;
}

// real_rules.c
void *real_read_rules(const Setting *setting, Field scenario);

// real_seals.c: the journals, and the commitments to them (docs/developers/rulesets.md#the-seals).

// A new line of a journal, about that piece, which may be NULL.
json_t *real_line(const Truth *truth, const char *act, const Piece *piece);

// Starts a journal with a fresh salt. Its first page is whatever is written before real_announce.
void real_begin_journal(Play *play, int seal, Stream stream);

// Takes the line. It does nothing for a side that has no journal.
void real_write(Truth *truth, int seal, json_t *line);

// Renews every commitment to cover the latest page, written on or not, and announces the event.
void real_announce(Play *play, json_t *event);

void real_open_seals(const Truth *truth, View *view);

// real_finding.c

const char *real_name(const Truth *truth, const Piece *piece);
void real_ask(Play *play, const Order *order);
void real_ambush(Play *play, Piece *leader, bool with_all);

// Reveals those that are out of cover, and adds them to the event.
void real_show_exposed(Play *play, json_t *event);

// Reveals it, and adds a line to the event that says where to stand its figure.
void real_show(Play *play, Piece *piece, json_t *event);

// real_counters.c

void real_post_guard(Play *play, const Order *order);

// Shuffles all but the guards under the counters, and adds the guards to the event.
void real_deal_counters(Play *play, json_t *event);

void real_look(Play *play, const Order *order);
void real_turn_over(Play *play, const Order *order);

// Gives what a chart knows of a counter its name and side, from who is really under it.
void real_fill_counter(const Truth *truth, int index, Counter *counter);
void real_sample_counters(Truth *truth, const RealKnowledge *known, Rng *rng);
