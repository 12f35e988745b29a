// Commands to and from JSON.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/campaign/files/read.h"

// What a command may have, each of which is one member of the JSON or a few that go together.
typedef enum {
    NO_MEMBER,
    PIECE, // these five are handles
    TARGET,
    LETTER,
    BATTLE_HANDLE,
    CONTACT,
    PATH,
    ANY_PATH,
    NAME,
    TAKE,
    POSE,
    STANDING,
    MESSAGE,
    NOTE,
    UNDO,
    CHOICE,
} Member;

enum { MEMBERS_MAX = 4 };

static const struct {
    const char *name;
    Member members[MEMBERS_MAX];
} VERBS[CAMPAIGN_VERBS] = {
    [VERB_HOLD] = {"hold", {PIECE}},
    [VERB_MARCH] = {"march", {PIECE, PATH}},
    [VERB_SCOUT] = {"scout", {PIECE, ANY_PATH}},
    [VERB_AMBUSH] = {"ambush", {PIECE}},
    [VERB_DIG_IN] = {"dig_in", {PIECE}},
    [VERB_JOIN] = {"join", {PIECE, TARGET}},
    [VERB_SPLIT] = {"split", {PIECE, NAME, TAKE}},
    [VERB_DECOY] = {"decoy", {PIECE, NAME, POSE, PATH}},
    [VERB_DISBAND] = {"disband", {PIECE}},
    [VERB_STANDING] = {"standing", {PIECE, STANDING}},
    [VERB_LETTER] = {"letter", {MESSAGE}},
    [VERB_RECALL] = {"recall", {LETTER}},
    [VERB_NOTE] = {"note", {NOTE}},
    [VERB_DELEGATE] = {"delegate", {BATTLE_HANDLE, UNDO}},
    [VERB_CHOOSE] = {"choose", {CONTACT, CHOICE}},
    [VERB_READY] = {.name = "ready"},
    [VERB_UNREADY] = {.name = "unready"},
};

static const struct {
    const char *key;
    char letter;
    size_t offset; // of its number in a Command
} HANDLES[] = {
    [PIECE] = {"piece", 'f', offsetof(Command, force)},
    [TARGET] = {"target", 'f', offsetof(Command, target)},
    [LETTER] = {"letter", 'l', offsetof(Command, subject)},
    [BATTLE_HANDLE] = {"battle", 'c', offsetof(Command, subject)},
    [CONTACT] = {"contact", 'c', offsetof(Command, subject)},
};

static int *handle_in(const Command *command, Member member) {
    return (int *)((const char *)command + HANDLES[member].offset);
}

static void read_path(const Theatre *theatre, Field json, Command *command) {
    Field via = field_at(json, "via");
    command->via_count = field_list(via, 0, VIA_MAX);
    for (int i = 0; i < command->via_count; i++) {
        command->via[i] = theatre_read_place(theatre, field_item(via, i));
    }
    command->moves = true;
    command->to = theatre_read_spot(theatre, json, "to");
}

static void read_stands(const Troops *troops, Command *command, int unit, Field stands) {
    const Force *from = troops_force(troops, command->force);
    if (from->stands[unit] == 0) {
        refuse(stands.refusal, "illegal", "%s has none of %s.", from->name, troops->units[unit].name);
    }
    command->take[unit] = field_int_or(stands, 0, from->stands[unit], from->stands[unit]);
}

// A form can give one `unit` and its `stands` in place of `take`.
static void read_take(const Troops *troops, Field json, Command *command) {
    Field take = field_at(json, "take");
    const char *handle = NULL;
    json_t *stands = NULL;
    if (!field_present(take)) {
        Field unit = field_at(json, "unit");
        read_stands(troops, command, troops_read_unit(troops, field_text(unit, HANDLE_MAX), unit),
                    field_at(json, "stands"));
    } else if (!json_is_object(take.json)) {
        field_fault(take, "must give the stands to take from each unit, as in {\"u1\": 2}.");
    }
    json_object_foreach((json_t *)take.json, handle, stands) {
        read_stands(troops, command, troops_read_unit(troops, handle, field_at(take, handle)),
                    field_at(take, handle));
    }
    command->headquarters = field_flag_or(field_at(json, "headquarters"), false);
}

static Choice read_choice(Field choice) {
    return WITHDRAW + field_word(choice, CHOICE_WORDS + WITHDRAW);
}

static void read_standing(Field json, Command *command) {
    static const OrderKind IDLE[] = {HOLD, SCOUT, AMBUSH, DIG_IN};
    Field idle = field_at(json, "idle");
    Field on_contact = field_at(json, "on_contact");
    if (field_present(idle) || !field_present(on_contact)) {
        command->idle = IDLE[field_word(idle, WORDS("hold", "scout", "ambush", "dig_in"))];
    }
    command->choice = field_present(on_contact) ? read_choice(on_contact) : UNCHOSEN;
}

static void read_message(const Theatre *theatre, Field json, Command *command) {
    Field handles = field_at(json, "enclose");
    command->addressee = theatre_read_commander(theatre, field_at(json, "to"));
    command->text = field_prose(field_called(field_at(json, "text"), "Your letter"), PROSE_CHARACTERS);
    if (json_array_size(handles.json) > ENCLOSURES_MAX) {
        refuse(json.refusal, "bad_field", "A letter can enclose up to %d sightings.", ENCLOSURES_MAX);
    }
    command->enclose_count = field_list(handles, 0, ENCLOSURES_MAX);
    for (int i = 0; i < command->enclose_count; i++) {
        command->enclose[i] = handle_read(field_item(handles, i), 's');
    }
}

static const char *read_note(Field json) {
    Field text = field_called(field_at(json, "text"), "Your note");
    return !field_present(text) || lookup_is(json.json, "text", "") ? ""
                                                                    : field_prose(text, PROSE_CHARACTERS);
}

static const char *read_name(Field json) {
    if (!field_present(field_at(json, "name"))) {
        return NULL;
    }
    return lookup_is(json.json, "name", "") ? "" : troops_read_name(json);
}

static void read_member(Standpoint view, Field json, Member member, Command *command) {
    switch (member) {
    case ANY_PATH:
    case PATH:
        if (member == PATH || field_present(field_at(json, "to"))) {
            read_path(view.theatre, json, command);
        }
        break;
    case NAME:
        command->name = read_name(json);
        break;
    case TAKE:
        read_take(&view.belief->troops, json, command);
        break;
    case POSE:
        command->pose = field_int_or(field_at(json, "stands"), 1, POSE_MAX, 0);
        break;
    case STANDING:
        read_standing(json, command);
        break;
    case MESSAGE:
        read_message(view.theatre, json, command);
        break;
    case NOTE:
        command->text = read_note(json);
        break;
    case UNDO:
        command->undo = field_flag_or(field_at(json, "undo"), false);
        break;
    case CHOICE:
        command->choice = read_choice(field_at(json, "choice"));
        break;
    default:
        *handle_in(command, member) =
            handle_read(field_at(json, HANDLES[member].key), HANDLES[member].letter);
    }
}

// The day and the force are checked as they are read, since what follows may mean nothing without them.
bool campaign_decode(Standpoint view, const json_t *json, Command *command, Refusal *refusal) {
    Refusal fault = {0};
    Field root = field_form(json, &fault);
    const char *name = field_text(field_at(root, "verb"), HANDLE_MAX);
    *command = (Command){0};
    while (command->verb < CAMPAIGN_VERBS && !text_equal(VERBS[command->verb].name, name)) {
        command->verb++;
    }
    if (command->verb == CAMPAIGN_VERBS) {
        refuse(&fault, "unknown_verb", "There is no command called \"%s\".", name);
    }
    command->turn = field_int_or(field_at(root, "turn"), 1, TURNS_MAX, 0);
    command_is_timely(view.board, command, &fault);
    for (int i = 0; i < MEMBERS_MAX && !refused(&fault) && VERBS[command->verb].members[i] != NO_MEMBER;
         i++) {
        read_member(view, root, VERBS[command->verb].members[i], command);
        if (VERBS[command->verb].members[i] == PIECE) {
            order_suits_force(view, command, &fault);
        }
    }
    return !refused(&fault) || refuse(refusal, fault.code, "%s", fault.message);
}

static void write_path(json_t *json, const Theatre *theatre, const Command *command) {
    const Route *route = site_route(theatre, command->to.site);
    wire_set_text(json, "to", route ? route->id : theatre->places[command->to.site].id);
    if (route != NULL) {
        wire_set_int(json, "along", command->to.along);
    }
    for (int i = 0; i < command->via_count; i++) {
        wire_append_text(json, "via", theatre->places[command->via[i]].id);
    }
}

// A member that the verb does not take is zero, and so is left out.
json_t *campaign_encode(const Theatre *theatre, const Command *command) {
    const Member *members = VERBS[command->verb].members;
    json_t *json =
        json_pack("{ss ss* ss* ss* ss* ss*}", "verb", VERBS[command->verb].name, "name", command->name,
                  "text", command->text, "to",
                  command->verb == VERB_LETTER ? theatre->commanders[command->addressee].role : NULL, "idle",
                  command->idle != NO_ORDER ? TASK_WORDS[command->idle] : NULL,
                  command->verb == VERB_CHOOSE ? "choice" : "on_contact",
                  command->choice != UNCHOSEN ? CHOICE_WORDS[command->choice] : NULL);
    for (int i = 0; i < MEMBERS_MAX && members[i] != NO_MEMBER && members[i] <= CONTACT; i++) {
        wire_set_format(json, HANDLES[members[i]].key, "%c%d", HANDLES[members[i]].letter,
                        *handle_in(command, members[i]));
    }
    if (command->turn > 0) {
        wire_set_int(json, "turn", command->turn);
    }
    if (command->moves) {
        write_path(json, theatre, command);
    }
    if (command->pose > 0) {
        wire_set_int(json, "stands", command->pose);
    }
    for (int unit = 0; unit < UNITS_MAX; unit++) {
        if (command->take[unit] > 0) {
            wire_set_int(wire_object(json, "take"), phrase("u%d", unit + 1).text, command->take[unit]);
        }
    }
    for (int i = 0; i < command->enclose_count; i++) {
        wire_append_text(json, "enclose", phrase("s%d", command->enclose[i]).text);
    }
    wire_set_flag(json, "headquarters", command->headquarters);
    wire_set_flag(json, "undo", command->undo);
    return json;
}
