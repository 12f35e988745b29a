// The deck is never put in order: each card is picked from those left when it is turned. That is as random
// as a shuffle, and leaves no order to keep secret.
#include "server/rules/skirmish/secret/deck.h"

#include "server/rules/skirmish/secret/turn.h"
#include "server/rules/skirmish/secret/victory.h"

enum { DECK_MAX = MEN_MAX + RANKS + 1 };

static int list_cards(const Board *board, Card cards[DECK_MAX]) {
    int count = 0;
    for (int man = 0; man < board->scene->man_count; man++) {
        if (!board->men[man].card_turned && !man_is_lost(board, man)) {
            cards[count++] = (Card){MAN_CARD, man};
        }
    }
    for (int rank = 1; rank <= RANKS; rank++) {
        if (board->action_cards[rank].place == CARD_IN_DECK) {
            cards[count++] = (Card){ACTION_CARD, rank};
        }
    }
    cards[count++] = (Card){JOKER, 0};
    return count;
}

int deck_cards_left(const Board *board) {
    Card cards[DECK_MAX];
    return list_cards(board, cards);
}

static const char *rank_name(const Board *board, int rank) {
    return board_rules(board)->ranks[rank].name;
}

void deck_show_card(json_t *json, const Board *board, Card card) {
    if (card.kind == MAN_CARD) {
        const Profile *man = board_profile(board, card.index);
        wire_set_text(json, "kind", "man");
        wire_set_text(json, "name", man->name);
        wire_set_text(json, "text", man->class->name);
        wire_set_text(json, "side", party_role(board, man->side));
    } else if (card.kind == ACTION_CARD) {
        wire_set_text(json, "kind", "action");
        wire_set_text(json, "name", rank_name(board, card.index));
        wire_set_format(json, "text", "An extra turn for a man of rank %d or more.", card.index);
        if (board->action_cards[card.index].place == CARD_HELD) {
            wire_set_text(json, "side", party_role(board, board->action_cards[card.index].holder));
        }
    } else {
        wire_set_text(json, "kind", "joker");
        wire_set_text(json, "name", "Joker");
        wire_set_text(json, "text", "The round ends.");
    }
}

void deck_begin_round(Play *play) {
    Board *board = play->board;
    board->round++;
    for (int man = 0; man < board->scene->man_count; man++) {
        board->men[man].card_turned = false;
    }
    for (int rank = 1; rank <= RANKS; rank++) {
        board->action_cards[rank] = (ActionCard){0};
    }
    board->unasked[0] = false;
    board->unasked[1] = false;
    events_announce(play->sink, wire_event("round", "the-fate-deck", "Round %d of %d.", board->round,
                                           board->scene->rounds));
}

static json_t *announce_card(Play *play, json_t *event) {
    deck_show_card(wire_object(event, "card"), play->board, play->board->turned);
    return events_announce(play->sink, event);
}

static void collect_action_cards(Play *play, const Profile *man) {
    for (int rank = 1; rank <= man->class->rank; rank++) {
        ActionCard *card = &play->board->action_cards[rank];
        if (card->place == CARD_WAITING) {
            *card = (ActionCard){CARD_HELD, man->side};
            json_t *event = wire_event("collect", "the-fate-deck", "%s collects the %s action card.",
                                       man->name, rank_name(play->board, rank));
            wire_set_text(events_announce(play->sink, event), "side", party_role(play->board, man->side));
        }
    }
}

static void turn_mans_card(Play *play, int man) {
    const Profile *profile = board_profile(play->board, man);
    bool hidden = play->board->men[man].presence == MAN_HIDDEN;
    play->board->men[man].card_turned = true;
    json_t *event = wire_event("card", "the-fate-deck", "%s's card%s.", profile->name,
                               hidden ? ", somewhere in the fog" : "");
    wire_set_text(announce_card(play, event), "side", party_role(play->board, profile->side));
    collect_action_cards(play, profile);
    turn_begin(play, man, 0);
}

void deck_turn_card(Play *play) {
    Board *board = play->board;
    Card cards[DECK_MAX];
    int count = list_cards(board, cards);
    Card card = cards[dice_pick(play->dice, STREAM_SHUFFLE, count)];
    board->turned = card;
    board->cards_turned++;
    board->declined = 0;
    if (card.kind == MAN_CARD) {
        turn_mans_card(play, card.index);
    } else if (card.kind == ACTION_CARD) {
        board->action_cards[card.index].place = CARD_WAITING;
        announce_card(play, wire_event("card", "the-fate-deck",
                                       "The %s action card waits for a man of rank %d or more.",
                                       rank_name(board, card.index), card.index));
    } else {
        announce_card(play, wire_event("card", "the-fate-deck", "The Joker ends round %d.", board->round));
        if (!victory_at_joker(play)) {
            deck_begin_round(play);
        }
    }
}

static bool check_card(Known known, const Deed *deed, Refusal *refusal) {
    const Board *board = known.board;
    const Profile *man = board_profile(board, deed->man);
    ActionCard card = board->action_cards[deed->card];
    if (card.place != CARD_HELD || card.holder != deed->seat) {
        return refuse(refusal, "illegal", "You do not hold the %s card.", rank_name(board, deed->card));
    }
    if (board->depth > 0 && deed->card <= board_turn(board)->card) {
        return refuse(refusal, "illegal", "Only a higher action card can interrupt a turn bought with one.");
    }
    if (man_is_lost(board, deed->man)) {
        return refuse(refusal, "illegal", "%s is out of the fight.", man->name);
    }
    return man->class->rank >= deed->card ||
           refuse(refusal, "illegal", "%s's rank is too low for the %s card.", man->name,
                  rank_name(board, deed->card));
}

bool deck_may_interrupt(const Board *board, Seat seat) {
    Deed deed = {.seat = seat};
    for (deed.card = 1; deed.card <= RANKS && !board->unasked[seat]; deed.card++) {
        ActionCard card = board->action_cards[deed.card];
        bool his = card.place == CARD_HELD && card.holder == seat;
        for (deed.man = 0; his && deed.man < board->scene->man_count; deed.man++) {
            Refusal refusal = {0};
            if (board_profile(board, deed.man)->side == seat &&
                check_card((Known){.board = board}, &deed, &refusal)) {
                return true;
            }
        }
    }
    return false;
}

static void preview_card(Known known, const Deed *deed, json_t *answer) {
    bool hidden = known.board->men[deed->man].presence == MAN_HIDDEN;
    wire_set_format(answer, "text",
                    hidden ? "%s is hidden, so this buys a turn with any counter." : "%s takes a turn now.",
                    board_profile(known.board, deed->man)->name);
}

static void play_card(Play *play, const Deed *deed) {
    Board *board = play->board;
    json_t *event = wire_event("interrupt", "the-fate-deck", "The %s action card gives %s %s.",
                               rank_name(board, deed->card), board_profile(board, deed->man)->name,
                               board->depth > 0 ? "the first move" : "an extra turn");
    deck_show_card(wire_object(event, "card"), board, (Card){ACTION_CARD, deed->card});
    play_report(play, deed, event);
    board->action_cards[deed->card] = (ActionCard){.place = CARD_SPENT};
    turn_begin(play, deed->man, deed->card);
}

const Verb PLAY_CARD = {
    .name = "play_card",
    .when = WHEN(ASK_CARD) | WHEN(ASK_INTERRUPT),
    .takes = TAKES_CARD | TAKES_MAN,
    .check = check_card,
    .preview = preview_card,
    .carry_out = play_card,
};

static void hold(Play *play, const Deed *deed) {
    play->board->unasked[deed->seat] = deed->all;
    if (play->board->depth > 0) {
        play_turn(play)->unopposed = true;
    } else {
        play->board->declined++;
    }
}

const Verb HOLD = {.name = "hold", .when = WHEN(ASK_CARD) | WHEN(ASK_INTERRUPT), .carry_out = hold};

static bool check_ask_again(Known known, const Deed *deed, Refusal *refusal) {
    return known.board->unasked[deed->seat] ||
           refuse(refusal, "illegal", "You are already being asked about your cards.");
}

static void ask_again(Play *play, const Deed *deed) {
    play->board->unasked[deed->seat] = false;
}

const Verb ASK_AGAIN = {
    .name = "ask_again", .when = WHEN(ASK_ACTION), .check = check_ask_again, .carry_out = ask_again};
