// kohu bot LINK. Clients hold no rules, so it asks the server what the computer would do in its seat.
#include "clients/lib/api.h"
#include "clients/lib/battles.h"
#include "clients/lib/problem.h"
#include "clients/lib/session.h"
#include "clients/terminal/commands.h"
#include "clients/terminal/flags.h"
#include "common/argument.h"
#include "protocol/lookup.h"

#include <stdlib.h>

enum { FLAG_DELAY = 1, FLAG_RANDOM, FLAG_NAME };

enum {
    DELAY_MAX_MS = 3600000,
    SETBACKS_MAX = 5, // decisions running that come to nothing while the view stands still
};

static const struct option FLAGS[] = {
    {"delay", required_argument, NULL, FLAG_DELAY},
    {"random", no_argument, NULL, FLAG_RANDOM},
    {"name", required_argument, NULL, FLAG_NAME},
    {0},
};

typedef struct {
    Link link;
    const char *name;
    bool random;
    int delay;
    Session *session;
    int decided_from; // the session's count of changes when the present decision began
    int setbacks;
} Player;

static bool read_arguments(int argc, char **argv, Player *player, Refusal *refusal) {
    for (int flag = 0; (flag = flags_next(argc, argv, FLAGS, refusal)) != FLAGS_DONE;) {
        if (flag == FLAG_DELAY) {
            player->delay = argument_int("--delay", optarg, 0, DELAY_MAX_MS, refusal);
        } else if (flag == FLAG_RANDOM) {
            player->random = true;
        } else {
            player->name = optarg;
        }
    }
    if (argc - optind != 1) {
        refuse(refusal, "usage", "\"kohu bot\" takes one invitation or seat link.");
    }
    return !refused(refusal) && link_read_seat(&player->link, argv[optind], refusal);
}

static void tell_event(void *context, const json_t *event) {
    (void)context;
    console_say("%s", lookup_text(event, "text"));
}

static void tell_lost(void *context, const Refusal *reason) {
    (void)context;
    console_warn("%s Trying again.", reason->message);
}

static void tell_regained(void *context) {
    (void)context;
    console_warn("Connected again.");
}

static bool is_a_players(const char *role, Refusal *refusal) {
    return !text_equal(role, "umpire") ||
           refuse(refusal, "illegal", "That link is the umpire's, and the bot can only play a side.");
}

static bool take_seat(Player *player, Refusal *refusal) {
    Link *link = &player->link;
    if (link->token[0] == '\0' && is_a_players(api_invited_role(link).text, refusal)) {
        json_decref(api_claim(link, player->name, refusal));
    }
    if (refused(refusal)) {
        return false;
    }
    char *seat_link = link_write(link);
    console_say("Seat link: %s", seat_link);
    free(seat_link);
    Listener listener = {.event = tell_event, .lost = tell_lost, .regained = tell_regained};
    player->session = session_open(link, listener, refusal);
    if (player->session != NULL &&
        !is_a_players(lookup_text(session_view(player->session), "you"), refusal)) {
        session_close(player->session);
    }
    return !refused(refusal);
}

static bool is_overtaken(const Player *player) {
    return session_changes(player->session) != player->decided_from;
}

static bool decide_and_send(Player *player, Refusal *refusal) {
    int seen = session_seq(player->session);
    json_t *query = json_pack("{ss sb}", "ask", "suggestion", "random", player->random);
    json_t *answer = session_query(player->session, query, refusal);
    json_t *command = json_object_get(answer, "command");
    bool done = command != NULL && session_command(player->session, command, seen, refusal);
    json_decref(answer);
    json_decref(query);
    return done || refuse(refusal, "no_move", "The bot found no legal command.");
}

static bool has_prompt(const Player *player) {
    return json_object_get(session_view(player->session), "prompt") != NULL;
}

static void take_turn(Player *player, Refusal *failure) {
    Deadline ready = deadline_in(player->delay);
    while (!deadline_passed(ready) && has_prompt(player) && session_failure(player->session) == NULL) {
        session_wait(player->session, ready);
    }
    Refusal refusal = {0};
    player->decided_from = session_changes(player->session);
    if (!has_prompt(player) || decide_and_send(player, &refusal) || is_overtaken(player)) {
        player->setbacks = 0;
    } else if (problem_is(&refusal, "frozen") || ++player->setbacks == SETBACKS_MAX) {
        *failure = refusal;
    }
}

// The server's computer is the same bot, and unlike this one it gives way to an ally who wants to fight.
static bool delegate_battle(Player *player) {
    const char *contact = battles_first_in_hand(session_view(player->session));
    json_t *command = contact ? json_pack("{ss ss}", "verb", "delegate", "battle", contact) : NULL;
    int changes = session_changes(player->session);
    if (command != NULL) {
        session_command(player->session, command, session_seq(player->session), &(Refusal){0});
    }
    json_decref(command);
    return session_changes(player->session) != changes;
}

static bool play(Player *player, Refusal *failure) {
    Session *session = player->session;
    while (!lookup_is(session_view(session), "phase", "over") && !refused(failure)) {
        if (has_prompt(player)) {
            take_turn(player, failure);
        } else if (!delegate_battle(player)) {
            session_wait(session, NO_DEADLINE);
        }
        if (session_failure(session) != NULL) {
            *failure = *session_failure(session);
        }
    }
    return !refused(failure);
}

Exit bot_command(int argc, char **argv) {
    Player player = {.name = "Kohu's bot"};
    Refusal refusal = {0};
    if (!read_arguments(argc, argv, &player, &refusal)) {
        return console_misuse(refusal.message);
    }
    if (!take_seat(&player, &refusal)) {
        return console_fail(refusal.message);
    }
    if (play(&player, &refusal)) {
        console_say("Result: %s",
                    lookup_text(json_object_get(session_view(player.session), "outcome"), "text"));
    }
    session_close(player.session);
    return refused(&refusal) ? console_fail(refusal.message) : EXIT_DONE;
}
