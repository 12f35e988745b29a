#include "server/rules/campaign/files/papers.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/campaign/files/read.h"
#include "server/rules/campaign/known/show.h"
#include "server/rules/campaign/known/ways.h"
#include "server/rules/campaign/secret/desk.h"

// Copies of a campaign share its papers, so an object is replaced and never changed. This takes the value,
// and NULL removes the key.
static void put(json_t **object, const char *key, json_t *value) {
    json_t *changed = *object != NULL ? json_copy(*object) : json_object();
    if (value != NULL) {
        json_object_set_new(changed, key, value);
    } else {
        json_object_del(changed, key);
    }
    json_decref(*object);
    *object = changed;
}

// Takes the lines.
static void put_report(Belief *belief, int day, json_t *lines) {
    Phrase title = day == 0 ? phrase("The eve of the campaign") : phrase("Report for day %d", day);
    put(&belief->reports, phrase("%d", day).text,
        json_pack("{si ss so}", "turn", day, "title", title.text, "lines", lines));
}

static json_t *lines_of(const Belief *belief, int day) {
    return json_object_get(json_object_get(belief->reports, phrase("%d", day).text), "lines");
}

void papers_open_report(Belief *belief, const Noticeboard *board) {
    if (lines_of(belief, board_days_published(board)) == NULL) {
        put_report(belief, board_days_published(board), json_array());
    }
}

static void word_sighting(json_t *line, const Theatre *theatre, const Dispatch *dispatch, const char *clock) {
    const Sighting *sighting = &dispatch->sighting;
    Sentence text = say_sighting(theatre, sighting);
    if (sighting->seen < dispatch->due) {
        text = sentence("%s This was seen on %s.", text.text, say_time(theatre, sighting->seen).text);
    }
    wire_set_format(line, "text", "%s%s", clock, text.text);
    wire_set_point(line, "at", way_point(theatre, sighting->spot));
}

static void word_letter(json_t *line, const Theatre *theatre, const Dispatch *dispatch, const char *clock) {
    const Letter *letter = dispatch->letter;
    const char *writer = theatre->commanders[letter->from].name;
    Sentence head = letter->fate == LETTER_CAPTURED
                        ? sentence("Your men have taken a courier, with a letter from %s to %s", writer,
                                   theatre->commanders[letter->addressee].name)
                        : sentence("A letter from %s", writer);
    wire_set_format(line, "text", "%s%s, written on %s: “%s”", clock, head.text,
                    say_time(theatre, letter->sent).text, dispatch->text);
}

const json_t *papers_add_line(Belief *belief, const Noticeboard *board, const Dispatch *dispatch,
                              bool timed) {
    const Theatre *theatre = board->theatre;
    Phrase clock = timed ? phrase("%s. ", say_clock(theatre, dispatch->due).text) : (Phrase){""};
    json_t *line = json_object();
    wire_set_text(line, "topic", TOPIC_WORDS[dispatch->topic]);
    if (dispatch->kind == DISPATCH_REPORT) {
        wire_set_format(line, "text", "%s%s", clock.text, dispatch->text);
    } else {
        (dispatch->kind == DISPATCH_LETTER ? word_letter : word_sighting)(line, theatre, dispatch,
                                                                          clock.text);
    }
    json_t *lines = json_array();
    json_array_extend(lines, lines_of(belief, board_days_published(board)));
    json_array_append_new(lines, line);
    put_report(belief, board_days_published(board), lines);
    return line;
}

json_t *show_letter(const Theatre *theatre, const Dispatch *dispatch) {
    const Letter *letter = dispatch->letter;
    json_t *shown = json_object();
    wire_set_text(shown, "from", theatre->commanders[letter->from].role);
    wire_set_text(shown, "to", theatre->commanders[letter->addressee].role);
    wire_set_text(shown, "text", dispatch->text);
    wire_set_text(shown, "status", FATE_WORDS[letter->fate]);
    json_object_set_new(shown, "sent", show_time(theatre, letter->sent));
    if (letter->fate == LETTER_ARRIVED || letter->fate == LETTER_CAPTURED) {
        json_object_set_new(shown, "received", show_time(theatre, dispatch->due));
    }
    if (letter->fate == LETTER_CAPTURED) {
        wire_set_text(shown, "captor", theatre->commanders[dispatch->to].role);
    }
    for (int i = 0; i < letter->enclosed_count; i++) {
        json_array_append_new(wire_list(shown, "enclosed"), show_sighting(theatre, &letter->enclosed[i]));
    }
    return shown;
}

void papers_add_letter(Belief *belief, const Theatre *theatre, const Dispatch *dispatch) {
    put(&belief->letters, phrase("l%d", ++belief->last_letter).text, show_letter(theatre, dispatch));
}

void papers_add_unsent(Belief *belief, const Theatre *theatre, const Dispatch *dispatch) {
    json_t *copy = show_letter(theatre, dispatch);
    wire_set_text(copy, "status", "draft");
    put(&belief->letters, phrase("l%d", ++belief->last_letter).text, copy);
    belief->unsent[belief->unsent_count++] = (Unsent){belief->last_letter, dispatch->letter->addressee};
}

void papers_tear_up(Belief *belief, int letter) {
    Unsent *torn = (Unsent *)belief_unsent(belief, letter);
    memmove(torn, torn + 1, (size_t)(belief->unsent + --belief->unsent_count - torn) * sizeof *torn);
    put(&belief->letters, phrase("l%d", letter).text, NULL);
}

void papers_mark_sent(Belief *belief) {
    for (int i = 0; i < belief->unsent_count; i++) {
        Phrase handle = phrase("l%d", belief->unsent[i].number);
        json_t *sent = json_copy(json_object_get(belief->letters, handle.text));
        wire_set_text(sent, "status", "sent");
        put(&belief->letters, handle.text, sent);
    }
    belief->unsent_count = 0;
}

void papers_find_unsent(Belief *belief, const Theatre *theatre) {
    const char *handle = NULL;
    json_t *letter = NULL;
    json_object_foreach(belief->letters, handle, letter) {
        if (lookup_is(letter, "status", "draft") && belief->unsent_count < LETTERS_MAX) {
            Seat addressee = theatre_read_commander(theatre, field_at(field_root(letter, UNHEARD), "to"));
            belief->unsent[belief->unsent_count++] = (Unsent){handle_number(handle, 'l'), addressee};
        }
    }
}

void papers_add_lost_letter(Campaign *campaign, const Dispatch *dispatch) {
    put(&campaign->lost_letters, phrase("d%d", dispatch->number).text,
        show_letter(campaign->board.theatre, dispatch));
}

// The timeline is part of every saved state, so a marker holds only what is drawn.
static json_t *add_marker(json_t *list, const Theatre *theatre, int side, Seat commander, Spot spot) {
    json_t *marker = json_pack("{ss}", "side", theatre->sides[side].role);
    if (commander != NO_SEAT) {
        wire_set_text(marker, "commander", theatre->commanders[commander].role);
    }
    wire_set_point(marker, "at", way_point(theatre, spot));
    json_array_append_new(list, marker);
    return marker;
}

static void record_commander(json_t *entry, const Campaign *campaign, Seat seat) {
    const Theatre *theatre = campaign->board.theatre;
    FOR_FORCES (force, &campaign->troops[seat]) {
        json_t *marker =
            add_marker(wire_list(entry, "forces"), theatre, side_of(theatre, seat), seat, force->spot);
        wire_set_text(marker, "name", force->name);
        wire_set_int(marker, "stands", force_stands(force) + force->poses_as);
        wire_set_flag(marker, "decoy", force->poses_as > 0);
    }
    json_t *believed = wire_list(wire_object(entry, "beliefs"), theatre->commanders[seat].role);
    FOR_SIGHTINGS (sighting, &campaign->beliefs[seat].sightings) {
        json_t *marker = add_marker(believed, theatre, sighting->side, sighting->commander, sighting->spot);
        wire_set_int(marker, "stands", sighting->stands);
        wire_set_int(marker, "seen", sighting->seen);
        wire_set_flag(marker, "decoy", sighting->activity == SEEN_DECOY);
        wire_set_flag(marker, "gone", sighting->gone);
    }
}

void papers_add_day(Campaign *campaign) {
    const Theatre *theatre = campaign->board.theatre;
    int day = board_days_published(&campaign->board);
    Phrase title = day == 0 ? phrase("The eve of the campaign") : phrase("Dusk on day %d", day);
    json_t *entry = json_pack("{si ss s[] so}", "turn", day, "title", title.text, "forces", "holders",
                              show_holders(theatre, campaign->holders));
    FOR_COMMANDERS (seat, theatre) {
        record_commander(entry, campaign, seat);
    }
    put(&campaign->history, phrase("%d", day).text, entry);
}

static void add_winners(json_t *shown, const Theatre *theatre, int side, const char *how) {
    Sentence names = {""};
    FOR_COMMANDERS (seat, theatre) {
        if (side_of(theatre, seat) == side) {
            wire_append_text(shown, "winners", theatre->commanders[seat].role);
            sentence_add(&names, theatre->commanders[seat].name);
        }
    }
    wire_set_text(shown, "winner", theatre->sides[side].role);
    wire_set_text(
        shown, "text",
        sentence("The campaign goes to %s (%s), %s.", theatre->sides[side].name, names.text, how).text);
}

static json_t *show_outcome(const Theatre *theatre, const Outcome *outcome) {
    static const char *const REASONS[][2] = {[BY_POINTS] = {"time", "on points"},
                                             [BY_LAST_STANDING] = {"wiped_out", "the last side in the field"},
                                             [BY_VERDICT] = {"verdict", "by the umpire's verdict"}};
    const Tally *tally = &outcome->tally;
    json_t *shown = json_pack("{ss ss ss}", "reason", REASONS[outcome->how][0], "text",
                              "The campaign is drawn.", "score_label", "Victory points");
    for (int side = 0; side < theatre->side_count; side++) {
        wire_set_int(wire_object(shown, "scores"), theatre->sides[side].role, tally_score(tally, side));
        wire_append_text(shown, "lines",
                         phrase("%s: %d for places held, and %d for the enemy’s losses.",
                                theatre->sides[side].name, tally->places[side], tally->stands[side])
                             .text);
    }
    if (outcome->winner != NONE) {
        add_winners(shown, theatre, outcome->winner, REASONS[outcome->how][1]);
    }
    return shown;
}

void papers_publish_ending(Campaign *campaign, const Outcome *outcome) {
    const Theatre *theatre = campaign->board.theatre;
    json_t *battles = json_object();
    for (int i = 0; i < campaign->engagement_count; i++) {
        json_object_set_new(battles, phrase("e%d", i + 1).text,
                            show_whole_battle(theatre, campaign->engagements[i], true));
    }
    campaign->board.ending =
        json_pack("{so sO sO* so so}", "outcome", show_outcome(theatre, outcome), "history",
                  campaign->history, "lost_letters", campaign->lost_letters, "holders",
                  show_holders(theatre, campaign->holders), "battles", battles);
}
