#include "clients/bot/skirmish/skirmish.h"

#include "clients/bot/enquire.h"
#include "clients/bot/skirmish/choice.h"
#include "clients/bot/skirmish/worth.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"

#include <stdlib.h>

// What a hidden man's turn is usually worth. Working it out for each action card would double the thinking.
static const double COUNTER_TURN = 0.13;

static json_t *figures_turn(const Picture *picture, const Shape *man, const json_t *offers) {
    if (man->hampered) {
        return plan_command(
            (Plan){.verb = option_with_verb(offers, "recover") ? "recover" : "get_up", .piece = man});
    }
    Curiosity curiosity = looking_curiosity(picture);
    double free_look = looking_best(picture, &curiosity, man, man->at).worth;
    Choice choice = {.worth = free_look};
    shooting_weigh(&choice, picture, man, offers, free_look);
    if (option_with_verb(offers, "reposition") != NULL) {
        marching_weigh(&choice, picture, &curiosity, man);
    }
    return plan_command(choice.plan);
}

static json_t *counters_turn(const Picture *picture) {
    Curiosity curiosity = looking_curiosity(picture);
    Choice choice = {0};
    FOR_EACH_SHAPE(counter, picture) {
        if (counter->figure || counter->hampered) {
            continue;
        }
        Choice look = looking_best(picture, &curiosity, counter, counter->at);
        choice_weigh(&choice, look.plan, look.worth);
        if (!counter->crippled) {
            marching_weigh(&choice, picture, &curiosity, counter);
        }
    }
    return plan_command(choice.plan);
}

static json_t *move_after_look(const Picture *picture, const Shape *counter) {
    Choice choice = {0};
    marching_weigh(&choice, picture, &(Curiosity){0}, counter);
    return plan_command(choice.plan);
}

static json_t *take_action(const Picture *picture) {
    const Shape *actor = picture_actor(picture);
    if (actor != NULL && lookup_flag(json_object_get(picture->prompt, "facts"), "has_looked")) {
        return move_after_look(picture, actor);
    }
    if (actor == NULL || !actor->figure) {
        return counters_turn(picture);
    }
    json_t *offers = enquire_options(picture->decision->enquirer, actor->handle);
    json_t *command = figures_turn(picture, actor, offers);
    json_decref(offers);
    return command;
}

static json_t *take_shot(const Picture *picture) {
    const Shape *man = picture_actor(picture);
    if (man == NULL || !man->figure) {
        return NULL;
    }
    json_t *offers = enquire_options(picture->decision->enquirer, man->handle);
    Choice choice = {0};
    shooting_weigh(&choice, picture, man, offers, 0);
    json_t *command = plan_command(choice.plan);
    json_decref(offers);
    return command;
}

static double worth_of_a_turn(const Picture *picture, const Curiosity *curiosity, const char *handle) {
    const Shape *man = picture_shape(picture, handle);
    if (man == NULL) {
        return COUNTER_TURN * worth_of_later(picture);
    }
    if (man->hampered) {
        return man->conscious ? COUNTER_TURN / 2 : 0;
    }
    double free_look = looking_best(picture, curiosity, man, man->at).worth;
    Choice choice = {.worth = free_look + worth_of_shot(picture, man, man->at, false)};
    if (!man->crippled) {
        marching_weigh(&choice, picture, curiosity, man);
    }
    return choice.worth;
}

// At once, since the next card may be the Joker. The highest goes first, having the fewest men to choose
// from.
static json_t *play_card(const Picture *picture) {
    const json_t *options = json_object_get(picture->prompt, "options");
    const json_t *card = NULL;
    for (size_t i = 0; i < json_array_size(options); i++) {
        card = option_input(json_array_get(options, i), "man") ? json_array_get(options, i) : card;
    }
    const json_t *men = json_object_get(option_input(card, "man"), "items");
    Curiosity curiosity = looking_curiosity(picture);
    json_t *command = option_command(card);
    double best = -1;
    for (size_t i = 0; i < json_array_size(men); i++) {
        const char *man = lookup_text(json_array_get(men, i), "id");
        double worth = worth_of_a_turn(picture, &curiosity, man);
        if (worth > best) {
            best = worth;
            wire_set_text(command, "man", man);
        }
    }
    return command;
}

// A step is answered by a function, or always with the same verb.
static const struct {
    const char *step;
    json_t *(*decide)(const Picture *picture);
    const char *verb;
} STEPS[] = {
    {"terrain", .verb = "auto"},
    {"camp", .decide = setup_camp},
    {"tracks", .verb = "auto"},
    {"horses", .verb = "auto"},
    {"guards", .decide = setup_guards},
    {"numbers", .verb = "auto"},
    {"counters", .decide = setup_counter},
    {"card", .decide = play_card},
    {"interrupt", .decide = play_card},
    {"action", .decide = take_action},
    {"distance", .verb = "go"},
    {"shot", .decide = take_shot},
    {"attack", .decide = shooting_wield},
    {"defence", .decide = shooting_wield},
    {"blow", .verb = "strike"},
    {"spot", .decide = looking_spot},
    {"reveal", .decide = looking_reveal},
    {"facing", .decide = looking_face},
};

json_t *skirmish_decide(const Decision *decision, Doctrine doctrine) {
    Picture *picture = picture_read(decision, doctrine);
    json_t *command = NULL;
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        if (lookup_is(picture->prompt, "step", STEPS[i].step)) {
            command =
                STEPS[i].decide ? STEPS[i].decide(picture) : plan_command((Plan){.verb = STEPS[i].verb});
        }
    }
    free(picture);
    return command;
}

static json_t *decide(void *notes, const Decision *decision) {
    (void)notes;
    return skirmish_decide(decision, LOOK_OR_SHOOT);
}

const Strategy SKIRMISH_STRATEGY = {.ruleset = "skirmish", .decide = decide};
