#include "clients/terminal/play/aids.h"

#include "clients/terminal/play/aid.h"
#include "clients/terminal/play/help.h"
#include "clients/terminal/play/obey.h"
#include "clients/terminal/play/standing.h"
#include "clients/terminal/play/survey.h"
#include "clients/terminal/play/tell.h"
#include "clients/terminal/play/umpiring.h"
#include "protocol/lookup.h"

#include <stdlib.h>

enum { LOG_LINES = 40 };

bool call_is_read(Call call) {
    return words_done(call.words) ||
           refuse(call.refusal, "bad_order", "There is no use for \"%s\" there.", words_peek(call.words, 0));
}

bool call_take_place(Call call, Point *place) {
    return places_take(ui_bearings(call.ui), call.words, place, call.refusal);
}

static void forces(Call call) {
    survey_forces(call.ui->reply, call.ui->view);
}

static void ground(Call call) {
    survey_ground(call.ui->reply, call.ui->view);
}

static void briefing(Call call) {
    survey_briefing(call.ui->reply, call.ui->view);
}

static void status(Call call) {
    standing_status(call.ui->reply, call.ui->view);
    standing_terms(call.ui->reply, call.ui->view);
}

static void who(Call call) {
    standing_company(call.ui->reply, call.ui);
}

static void show_view(Call call) {
    lines_add_json(call.ui->reply, call.ui->view);
}

static void show_log(Call call) {
    int asked = word_number(words_peek(call.words, 0));
    call.words->read += asked >= 0;
    int size = (int)json_array_size(call.ui->log);
    for (int i = int_max(0, size - (asked >= 0 ? asked : LOG_LINES)); i < size; i++) {
        json_array_append(call.ui->reply, json_array_get(call.ui->log, (size_t)i));
    }
}

static void show_link(Call call, const char *label, const Link *link) {
    char *text = link_write(link);
    lines_add(call.ui->reply, TONE_INFO, "%s: %s", label, text);
    free(text);
}

static void links(Call call) {
    Link link = call.ui->link;
    if (link.token[0] != '\0') {
        show_link(call, "Your seat, to keep secret", &link);
    }
    link.token[0] = '\0';
    show_link(call, "For spectators", &link);
}

static void courtesies(Call call) {
    json_t *options = json_object_get(call.ui->view, "courtesies");
    if (json_array_size(options) == 0) {
        refuse(call.refusal, "bad_order", "There is nothing that you can offer or ask for now.");
    } else if (call_is_read(call)) {
        ui_reset(call.ui);
        obey_offer(call.ui, "Between the players:", options);
    }
}

static void standing_answers(Call call) {
    json_t *answer = lookup_is(call.ui->view, "ruleset", "skirmish")
                         ? ui_ask(call.ui, json_pack("{ss}", "ask", "options"), call.refusal)
                         : NULL;
    json_t *options = json_object_get(answer, "options");
    if (json_array_size(options) == 0) {
        refuse(call.refusal, "bad_order", "Only a player of Fight in the Fog has standing answers.");
    } else if (call_is_read(call)) {
        ui_reset(call.ui);
        obey_offer(call.ui, "What Kohu answers for you:", options);
    }
    json_decref(answer);
}

static void yes(Call call) {
    if (call.ui->held == NULL) {
        refuse(call.refusal, "bad_order", "No order has been previewed.%s",
               json_object_get(call.ui->view, "proposal") ? " To answer a proposal, type accept." : "");
    } else if (call_is_read(call)) {
        obey_send(call.ui, call.ui->held, call.refusal);
    }
}

// It is for a game that was made so, or in which no other side has a person.
static bool offers_suggestions(const json_t *view) {
    const json_t *seats = json_object_get(view, "seats");
    const json_t *own = json_object_get(json_object_get(seats, lookup_text(view, "you")), "side");
    bool against_a_person = false;
    const char *role = NULL;
    json_t *seat = NULL;
    json_object_foreach((json_t *)seats, role, seat) {
        bool is_ours = lookup_is(view, "you", role) || json_equal(own, json_object_get(seat, "side"));
        against_a_person |= !is_ours && !lookup_flag(seat, "computer");
    }
    return !against_a_person || lookup_flag(json_object_get(view, "options"), "suggestions");
}

static void suggest(Call call) {
    if (!offers_suggestions(call.ui->view)) {
        refuse(call.refusal, "bad_order", "This game was made without suggestions.");
    } else if (call_is_read(call)) {
        obey_suggestion(call.ui, call.refusal);
    }
}

static void options(Call call) {
    tell_question(call.ui->reply, call.ui);
}

static void cancel(Call call) {
    ui_reset(call.ui);
}

static void quit(Call call) {
    call.ui->leaving = call_is_read(call);
}

static void help(Call call) {
    help_write(call.ui->reply, call.words, call.ui->full_screen, call.refusal);
}

static void ruling(Call call) {
    call.words->read = call.words->count;
    umpiring_ruling(call.ui, call.rest, call.refusal);
}

static void whisper(Call call) {
    call.words->read = call.words->count;
    umpiring_whisper(call.ui, call.rest, call.refusal);
}

static void because(Call call) {
    call.words->read = call.words->count;
    free(call.ui->reason);
    call.ui->reason = call.rest[0] != '\0' ? text_copy(call.rest) : NULL;
}

static void audience(Call call) {
    call.words->read = call.words->count;
    call.ui->audience = phrase("%s", call.rest);
}

static void history(Call call) {
    umpiring_history(call.ui, call.refusal);
}

typedef struct {
    const char *names;
    void (*run)(Call call);
    bool is_page;
    const char *usage;
    const char *help;
} Aid;

static const Aid AIDS[] = {
    {"look", aid_look, false, "look [THING]", "Every piece; or one piece, man, feature or place"},
    {"forces", forces, true, "forces", "Each side's men or units, and their state"},
    {"ground terrain", ground, true, "ground", "The terrain and the marks on the map"},
    {"sight", aid_sight, false, "sight PLACE PLACE", "What lies between them"},
    {"ruler measure", aid_ruler, false, "ruler PLACE PLACE", "How far apart they are"},
    {"zoom", aid_zoom, false, "zoom in|out|all|PLACE", "Changes the map's scale"},
    {"map", aid_map, false, "map", "Prints the map, in plain lines"},
    {"status", status, false, "status", "The round or the hour, the cards, and how to win"},
    {"briefing", briefing, true, "briefing", "The story, and how to win"},
    {"log", show_log, true, "log [LINES]", "The end of the log"},
    {"say", aid_say, false, "say WORDS", "Chat: to your team-mates, or if you have none to all"},
    {"shout", aid_shout, false, "shout WORDS", "Chat to all the players, the enemy too"},
    {"allies", aid_allies, false, "allies WORDS", "Chat to your side and its allies"},
    {"whisper", whisper, false, "whisper [SEAT] WORDS", "Privately to the umpire; or as umpire to that seat"},
    {"ping", aid_ping, false, "ping [all] PLACE", "Points at the map, for those who would hear say"},
    {"arrow", aid_arrow, false, "arrow [all] PLACE...", "Draws an arrow through the places, likewise"},
    {"team", aid_team, true, "team", "Who commands what"},
    {"deal", aid_deal, false, "deal [UNIT PLAYER]", "Gives a unit or a man to another of your side"},
    {"hand", aid_hand_over, false, "hand over [PLAYER]", "Gives a team-mate your whole command, for good"},
    {"ruling", ruling, false, "ruling [WORDS]", "Asks an umpire for one, or withdraws it; or gives it"},
    {"because", because, false, "because WORDS", "For an umpire: the reason for the next acts"},
    {"audience", audience, false, "audience [ROLES]", "For an umpire: who is told that reason"},
    {"history", history, true, "history", "For an umpire: the steps that you can rewind to"},
    {"battle", aid_battle, false, "battle", "In a campaign: goes to your online battle"},
    {"campaign", aid_campaign, false, "campaign", "Goes back from that battle"},
    {"who clock", who, false, "who", "Who is online, and the clock"},
    {"courtesies more", courtesies, false, "courtesies", "What you can offer or ask the others"},
    {"answers", standing_answers, false, "answers", "In Fight in the Fog: your standing answers"},
    {"link", links, true, "link", "Your seat link, and one for spectators"},
    {"suggest", suggest, false, "suggest", "What the computer would do, and why"},
    {"yes y", yes, false, "yes", "Gives the order that you have just previewed"},
    {"cancel", cancel, false, "cancel", "Drops an unfinished order and the selected piece"},
    {"options", options, true, "options", "What you are asked, with every hint"},
    {"view", show_view, true, "view", "Your whole view, as JSON"},
    {"help", help, true, "help [map|keys]", "This, the map's symbols, or the keys"},
    {"quit exit", quit, false, "quit", "Leaves. Your seat link brings you back"},
};

static const Aid JOIN_REMATCH = {.run = aid_rematch};

static const Aid *find_aid(const PlayUi *ui, const char *line) {
    Words words = words_split(line);
    // Until one is agreed, the word proposes one.
    if (lookup_flag(ui->view, "rematch") && word_is(words.items[0], "rematch")) {
        return &JOIN_REMATCH;
    }
    // With a piece after it, it is the order to leave the table.
    if (word_is(words.items[0], "exit") && words.count > 1) {
        return NULL;
    }
    for (int i = 0; i < COUNT_OF(AIDS); i++) {
        bool is_an_act = AIDS[i].run == aid_hand_over && lookup_is(ui->view, "you", "umpire");
        if (word_is_in(words.items[0], AIDS[i].names) && !is_an_act) {
            return &AIDS[i];
        }
    }
    return NULL;
}

bool aids_include(const PlayUi *ui, const char *line) {
    return find_aid(ui, line) != NULL;
}

bool aids_run(PlayUi *ui, const char *line, Refusal *refusal) {
    const Aid *aid = find_aid(ui, line);
    Words words = words_split(line);
    words.read = 1;
    Call call = {ui, &words, words_after_first(line), refusal};
    aid->run(call);
    if (!call_is_read(call) || refused(refusal)) {
        ui_clear_reply(ui);
        return false;
    }
    ui->is_page |= aid->is_page;
    return true;
}

void aids_list(json_t *lines) {
    for (int i = 0; i < COUNT_OF(AIDS); i++) {
        help_add_row(lines, AIDS[i].usage, AIDS[i].help);
    }
}
