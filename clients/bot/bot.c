#include "clients/bot/bot.h"

#include "clients/bot/enquire.h"
#include "clients/bot/random.h"
#include "protocol/lookup.h"

#include <stdlib.h>

static const Strategy *const STRATEGIES[] = {NULL};

struct Bot {
    BotKind kind;
    Rng rng;
    const Strategy *strategy; // NULL until a view names a ruleset that has one
    void *notes;
};

Bot *bot_create(BotKind kind, uint64_t seed) {
    Bot *bot = memory_zeroed(1, sizeof *bot);
    bot->kind = kind;
    bot->rng = rng_seeded(seed);
    return bot;
}

void bot_free(Bot *bot) {
    if (bot != NULL && bot->notes != NULL) {
        bot->strategy->destroy(bot->notes);
    }
    free(bot);
}

void bot_adopt(Bot *bot, const Strategy *strategy) {
    bot->strategy = strategy;
    bot->notes = strategy->create ? strategy->create() : NULL;
}

static void find_strategy(Bot *bot, const json_t *view) {
    for (int i = 0; bot->strategy == NULL && STRATEGIES[i] != NULL; i++) {
        if (lookup_is(view, "ruleset", STRATEGIES[i]->ruleset)) {
            bot_adopt(bot, STRATEGIES[i]);
        }
    }
}

void bot_forget(Bot *bot) {
    if (bot->notes != NULL) {
        bot->strategy->destroy(bot->notes);
        bot->notes = bot->strategy->create();
    }
}

bool bot_volunteers(Bot *bot, const json_t *view) {
    find_strategy(bot, view);
    return bot->kind == BOT_KEEN && bot->strategy != NULL && bot->strategy->volunteers != NULL &&
           bot->strategy->volunteers(bot->notes, view);
}

static json_t *keen_command(Bot *bot, const Decision *decision) {
    find_strategy(bot, decision->view);
    if (bot->strategy == NULL) {
        return NULL;
    }
    return enquire_if_legal(decision->enquirer, bot->strategy->decide(bot->notes, decision));
}

json_t *bot_decide(Bot *bot, json_t *view, const Enquirer *enquirer) {
    Decision decision = {view, enquirer, &bot->rng};
    json_t *command = bot->kind == BOT_KEEN ? keen_command(bot, &decision) : NULL;
    return command ? command : random_command(&decision);
}
