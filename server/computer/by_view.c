#include "server/computer/by_view.h"

#include "clients/bot/bot.h"
#include "server/referee/game_info.h"

#include <stdlib.h>

struct ByView {
    const Ruleset *ruleset;
    const json_t *scenario;
    Bot *bot;
    json_t *command;
    Outlook outlook;
};

ByView *by_view_create(const Ruleset *ruleset, const json_t *scenario, BotKind kind, uint64_t seed) {
    return memory_copy(&(ByView){ruleset, scenario, .bot = bot_create(kind, seed)}, sizeof(ByView));
}

void by_view_free(ByView *player) {
    if (player != NULL) {
        bot_free(player->bot);
        json_decref(player->command);
        free(player);
    }
}

void by_view_forget(ByView *player) {
    if (player != NULL) {
        bot_forget(player->bot);
    }
}

static json_t *draw(const ByView *player, Outlook outlook) {
    static const Occupant OCCUPANTS[HOLDERS];
    View *view = view_new();
    player->ruleset->view(outlook, view);
    view_word(view, "phase", PHASE_WORDS[player->ruleset->status(outlook.board).phase]);
    game_info_show(view, (GameInfo){player->scenario, seating_of(player->scenario), OCCUPANTS, ""},
                   outlook.seat);
    json_t *drawn = view_draw(view);
    view_free(view);
    return drawn;
}

bool by_view_volunteers(ByView *player, Outlook outlook) {
    json_t *view = draw(player, outlook);
    bool volunteers = bot_volunteers(player->bot, view);
    json_decref(view);
    return volunteers;
}

static json_t *ask(void *context, const json_t *query) {
    const ByView *player = context;
    return player->ruleset->answer(player->outlook, query, &(Refusal){0});
}

json_t *by_view_decide(ByView *player, Outlook outlook) {
    json_t *view = draw(player, outlook);
    json_decref(player->command);
    player->outlook = outlook;
    player->command = bot_decide(player->bot, view, &(Enquirer){ask, player});
    json_decref(view);
    return player->command;
}
