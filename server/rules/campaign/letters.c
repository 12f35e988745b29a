// Writing letters, and notes for the umpire. riders.c carries the letters.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/campaign/commands.h"
#include "server/rules/campaign/dispatch.h"
#include "server/rules/campaign/luck.h"
#include "server/rules/campaign/show.h"

int letters_left(Standpoint view) {
    int left = view.theatre->rules.letters_a_turn;
    const char *handle = NULL;
    json_t *letter = NULL;
    json_object_foreach(view.belief->letters, handle, letter) {
        left -= lookup_is(letter, "status", "draft");
    }
    return left;
}

static void enclose(Standpoint view, Letter *letter, Field handles) {
    if (json_array_size(handles.json) > ENCLOSURES_MAX) {
        refuse(handles.refusal, "bad_field", "A letter can enclose up to %d sightings.", ENCLOSURES_MAX);
    }
    for (int i = 0, count = field_list(handles, 0, ENCLOSURES_MAX); i < count; i++) {
        const char *handle = field_text(field_item(handles, i), HANDLE_MAX);
        const Sighting *sighting = belief_sighting(view.belief, handle_number(handle, 's'));
        if (sighting == NULL) {
            refuse(handles.refusal, "unknown_piece", "You have no such sighting to enclose.");
            return;
        }
        letter->enclosed[letter->enclosed_count++] = *sighting;
    }
}

// It says nothing of how long the ride will be, which depends on where the addressee is.
static void plan_letter(Standpoint view, Field command, Intent *intent) {
    Letter *letter = &intent->letter;
    letter->from = view.seat;
    letter->addressee = theatre_read_commander(view.theatre, field_at(command, "to"));
    letter->sent = view.board->hour;
    letter->courier = troops_headquarters(&view.belief->troops);
    intent->written = field_prose(field_called(field_at(command, "text"), "Your letter"), PROSE_CHARACTERS);
    enclose(view, letter, field_at(command, "enclose"));
    if (letter->addressee == view.seat) {
        refuse(command.refusal, "illegal", "You cannot write to yourself.");
    } else if (letters_left(view) <= 0) {
        refuse(command.refusal, "illegal", "You have no more couriers for today.");
    }
    intent->text = sentence("A courier leaves at dawn for %s. You will not be told whether he arrives.",
                            view.theatre->commanders[letter->addressee].name);
}

static void resolve_letter(const Session *session, Seat seat, const Intent *intent) {
    Campaign *campaign = session->campaign;
    Belief *belief = &campaign->beliefs[seat];
    Dispatch dispatch = {.kind = DISPATCH_LETTER,
                         .to = intent->letter.addressee,
                         .due = campaign->hour,
                         .topic = TOPIC_LETTER,
                         .text = text_copy(intent->written),
                         .letter = memory_copy(&intent->letter, sizeof(Letter))};
    dispatch.letter->number = ++belief->last_letter;
    dispatch.letter->luck =
        luck_below(campaign->luck[seat], LUCK_LETTER, dispatch.letter->number, LUCK_RANGE);
    json_t *copy = show_letter(session->theatre, &dispatch);
    wire_set_text(copy, "status", "draft");
    shared_put(&belief->letters, phrase("l%d", dispatch.letter->number).text, copy);
    dispatch_post(campaign, dispatch);
}

static void plan_recall(Standpoint view, Field command, Intent *intent) {
    const char *handle = field_text(field_at(command, "letter"), HANDLE_MAX);
    if (!lookup_is(json_object_get(view.belief->letters, handle), "status", "draft")) {
        refuse(command.refusal, "illegal", "You have no such letter waiting for its courier.");
    }
    intent->subject = handle_number(handle, 'l');
    intent->text = sentence("The letter is torn up.");
}

static void resolve_recall(const Session *session, Seat seat, const Intent *intent) {
    Campaign *campaign = session->campaign;
    shared_put(&campaign->beliefs[seat].letters, phrase("l%d", intent->subject).text, NULL);
    for (int i = campaign->dispatch_count - 1; i >= 0; i--) {
        const Letter *letter = campaign->dispatches[i].letter;
        if (letter != NULL && letter->from == seat && letter->number == intent->subject) {
            dispatch_remove(campaign, &campaign->dispatches[i]);
        }
    }
}

static void plan_note(Standpoint view, Field command, Intent *intent) {
    Field text = field_called(field_at(command, "text"), "Your note");
    bool blank = !field_present(text) || text_equal(json_string_value(text.json), "");
    intent->written = blank ? "" : field_prose(text, PROSE_CHARACTERS);
    intent->text = sentence(intent->written[0] ? "The umpire has your note." : "Your note is taken back.");
    if (!view.theatre->umpired) {
        refuse(command.refusal, "illegal", "This campaign has no umpire to read a note.");
    }
}

static void resolve_note(const Session *session, Seat seat, const Intent *intent) {
    text_format(session->campaign->beliefs[seat].note, PROSE_SIZE, "%s", intent->written);
    if (intent->written[0] != '\0') {
        // A turn that publishes itself clears the note, and his log keeps it.
        json_t *text =
            json_sprintf("%s writes: %s", session->theatre->commanders[seat].name, intent->written);
        events_tell(session->sink, UMPIRE, json_pack("{ss so}", "kind", "note", "text", text));
    }
}

const CampaignVerb LETTER_VERBS[] = {
    {"letter", WHILE_ORDERS, plan_letter, resolve_letter},
    {"recall", WHILE_ORDERS, plan_recall, resolve_recall},
    {"note", WHILE_ORDERS, plan_note, resolve_note},
    {0},
};
