// Why the computer would give a Tupara command, in the terms that it weighs.
#include "server/computer/advice.h"
#include "server/computer/tupara/aims.h"
#include "server/rules/tupara/known/deploy.h"
#include "server/rules/tupara/known/manoeuvre.h"
#include "server/rules/tupara/known/names.h"
#include "server/rules/tupara/known/rally.h"
#include "server/rules/tupara/known/reaction.h"
#include "server/rules/tupara/known/works.h"

typedef struct {
    Viewpoint view;
    const Command *command;
    Plan plan;
    Aims aims;
    const Stand *stand; // NULL unless the command names one
    Phrase piece;       // its name, or its works'
    Phrase target;
} Choice;

static Phrase party_name(const Choice *choice, int count) {
    return count > 1 ? phrase("%s and %d more", choice->piece.text, count - 1) : choice->piece;
}

// `objectives` must not be empty.
static Phrase nearest_name(const Choice *choice, const FeatureSet *objectives, Point to) {
    const Feature *features = choice->view.board->ground->terrain.features;
    int nearest = features_next(objectives, 0);
    FOR_FEATURES (i, objectives) {
        nearest = point_distance(features[i].middle, to) < point_distance(features[nearest].middle, to)
                      ? i
                      : nearest;
    }
    return name_of_feature(choice->view.board, nearest);
}

static Phrase purpose_of_move(const Choice *choice, Point end) {
    const Aims *aims = &choice->aims;
    if (stand_is_dummy(choice->stand)) {
        return phrase("a dummy on the move draws the enemy off");
    }
    if (objectives_exist(&aims->fatal)) {
        return phrase("the enemy is about to win by holding %s",
                      nearest_name(choice, &aims->fatal, end).text);
    }
    if (aims->exits.count > 0) {
        return phrase("that is on the way to your exit");
    }
    if (!aims_call_for_attack(aims, choice->view)) {
        return phrase("it is needed nearer the fighting");
    }
    return objectives_exist(&aims->wanted) && !SAME(aims->wanted, aims->held)
               ? phrase("that gains ground toward %s", nearest_name(choice, &aims->wanted, end).text)
               : phrase("that gains ground toward the enemy");
}

static Phrase danger_of(const Choice *choice) {
    const Manoeuvre *manoeuvre = &choice->plan.manoeuvre;
    int most = 0;
    for (const Leg *leg = manoeuvre->legs; leg < manoeuvre->legs + manoeuvre->count; leg++) {
        Threat threats[STANDS_MAX];
        most = int_max(most, threats_to_leg(choice->view, manoeuvre->gait, leg, threats));
    }
    return phrase(most == 0 ? "no enemy in view can fire at it" : "it is worth the risk of the enemy's fire");
}

static Advice moving(const Choice *choice) {
    const Manoeuvre *manoeuvre = &choice->plan.manoeuvre;
    Segment path = manoeuvre->legs[0].path;
    return (Advice){phrase("Have %s %s %s", party_name(choice, manoeuvre->count).text,
                           choice->command->verb == &VERB_MOVE ? "move" : "retreat",
                           name_of_path(choice->view.board, path).text),
                    phrase("%s, and %s", purpose_of_move(choice, path.to).text, danger_of(choice).text)};
}

static Advice turning(const Choice *choice) {
    const Manoeuvre *manoeuvre = &choice->plan.manoeuvre;
    Heading facing = heading_between(choice->stand->base.at, choice->command->toward, (Heading){1, 0});
    bool hides =
        !stand_is_hidden(choice->stand) && exposure_of(choice->view, GAIT_PIVOT, &manoeuvre->legs[0]).unseen;
    return (Advice){
        phrase("Turn %s %s", party_name(choice, manoeuvre->count).text, name_of_facing(facing).text),
        phrase(hides ? "any move within camouflaged works hides it again"
                     : "it has nobody to fire at as it faces, and the enemy is that way")};
}

static Phrase stopping_chance(const Choice *choice, const Volley *volley) {
    Odds odds = volley_odds(choice->view, volley).effects;
    return advice_chance(odds.of[EFFECT_SUPPRESS] + odds.of[EFFECT_KILL]);
}

static Advice firing(const Choice *choice) {
    Volley volley = fire_volley(choice->view, &choice->plan);
    Phrase chance = stopping_chance(choice, &volley);
    const char *effect = volley.post.base.state == SUPPRESSED ? "finish it off" : "suppress or kill it";
    return (Advice){
        phrase("Fire at %s with %s", choice->target.text, party_name(choice, volley.firers.count).text),
        fire_keeps_initiative(choice->view, &choice->plan)
            ? phrase("there is %s to %s, and this fire cannot lose the initiative", chance.text, effect)
            : phrase("there is %s to %s, which would keep the initiative", chance.text, effect)};
}

static Advice reacting(const Choice *choice) {
    Volley volley = reaction_volley(choice->view, &(Reaction){choice->plan.party, choice->plan.pace});
    return (Advice){phrase("Fire with %s", party_name(choice, volley.firers.count).text),
                    phrase("there is %s to suppress or kill %s, which would cost the enemy the initiative",
                           stopping_chance(choice, &volley).text,
                           name_of_seen(choice->view, volley.target).text)};
}

static Advice holding_fire(const Choice *choice) {
    bool firers[STANDS_MAX] = {false};
    reaction_firers(choice->view, firers);
    bool any = false;
    for (int i = 0; i < STANDS_MAX; i++) {
        any |= firers[i];
    }
    return (Advice){phrase("Hold your fire"), phrase(any ? "the shot is too poor to give your men away for"
                                                         : "none of your stands has a shot")};
}

static Advice assaulting(const Choice *choice) {
    const Manoeuvre *manoeuvre = &choice->plan.manoeuvre;
    if (viewpoint_stage(choice->view) == STAGE_ASSAULT) {
        return (Advice){phrase("Bring up %s", choice->piece.text),
                        phrase("numbers count in the fight, and %s", danger_of(choice).text)};
    }
    Melee melee = melee_if_all_arrive(choice->view, manoeuvre);
    return (Advice){
        phrase("Assault %s with %s", choice->target.text, party_name(choice, manoeuvre->count).text),
        phrase("there is %s to win once in contact, and %s",
               advice_chance(melee_odds(choice->view.board->rules, &melee).win).text,
               danger_of(choice).text)};
}

static Advice rallying(const Choice *choice) {
    int needed =
        rally_throw_needed(choice->view.board->rules, rally_of(choice->view, choice->command->stand));
    return (Advice){phrase("Rally %s", choice->piece.text),
                    phrase("it %s until it does, and it has %s",
                           choice->stand->base.state == SUPPRESSED ? "can do nothing" : "cannot move",
                           advice_chance(chance_of_score(needed)).text)};
}

static Advice scouting(const Choice *choice) {
    return (Advice){phrase("Recon by fire into %s with %s",
                           name_of_feature(choice->view.board, choice->command->feature).text,
                           party_name(choice, choice->plan.party.count).text),
                    phrase("the enemy may be hiding there, and this is safer than walking in")};
}

static Advice bombarding(const Choice *choice) {
    double chance = bombard_chance(choice->view.board->rules, choice->stand->base.troop);
    return (Advice){phrase("Bombard %s with %s",
                           name_of_feature(choice->view.board, choice->command->feature).text,
                           choice->piece.text),
                    phrase("there is %s to open a way through", advice_chance(chance).text)};
}

static Advice ordering(const Choice *choice) {
    static const char *const WHY[ORDERS] = {
        [ORDER_OPEN] = "it is hidden, and should not give itself away for a poor shot",
        [ORDER_AMBUSH] = "the enemy is close, and a hidden stand throws one more die in ambush",
    };
    const char *reason = WHY[choice->command->order];
    return (Advice){
        phrase("Give %s the standing order \"%s\"", choice->piece.text, order_title(choice->command->order)),
        phrase("%s", reason ? reason : "it has no hiding place to keep, so may take its best shot")};
}

static Advice placing(const Choice *choice) {
    const Command *command = choice->command;
    if (!command_has(command, ARG_AT)) {
        return (Advice){phrase("Turn %s", choice->piece.text), phrase("the enemy should come from that way")};
    }
    return (Advice){
        phrase("Put %s %s", choice->piece.text, name_of_place(choice->view.board->ground, command->at).text),
        phrase(aims_call_for_attack(&choice->aims, choice->view)
                   ? "that is a good place to start the attack from"
                   : "from there it guards your ground, or a way that the enemy may come")};
}

static Advice buying(const Choice *choice) {
    return (Advice){phrase("Buy a %s", item_title(choice->command->item)),
                    phrase("points that are not spent are lost")};
}

// A verb has a function, or else always the same words, with any piece's name between `before` and `after`.
static const struct {
    const Verb *verb;
    Advice (*explain)(const Choice *choice);
    const char *before;
    const char *after;
    const char *reason;
} REASONS[] = {
    {&VERB_MOVE, .explain = moving},
    {&VERB_RETREAT, .explain = moving},
    {&VERB_PIVOT, .explain = turning},
    {&VERB_FIRE, .explain = firing},
    {&VERB_REACT, .explain = reacting},
    {&VERB_HOLD_FIRE, .explain = holding_fire},
    {&VERB_ASSAULT, .explain = assaulting},
    {&VERB_RALLY, .explain = rallying},
    {&VERB_RECON, .explain = scouting},
    {&VERB_BOMBARD, .explain = bombarding},
    {&VERB_ORDER, .explain = ordering},
    {&VERB_PLACE, .explain = placing},
    {&VERB_BUY, .explain = buying},
    {&VERB_AUTO_DEPLOY, NULL, "Let Kohu deploy", "", "that gives every piece a sound place to start from"},
    {&VERB_READY, NULL, "Say that you are ready", "", "there is nothing more to arrange"},
    {&VERB_STAND_UP, NULL, "Have ", " stand up",
     "it is wanted elsewhere, and cannot move while it lies down"},
    {&VERB_GO_PRONE, NULL, "Have ", " go to ground",
     "the enemy can see it, and lying down gives it cover and clears its friends' line of fire"},
    {&VERB_EXIT, NULL, "Take ", " off the table", "leaving here counts toward your victory"},
    {&VERB_SMOKE, NULL, "Lay smoke with ", "",
     "it screens your next advance, and cannot lose the initiative"},
    {&VERB_SEARCH, NULL, "Search with ", "",
     "works may be hidden here, and finding none keeps the initiative"},
    {&VERB_CLEAR, NULL, "Have ", " clear the obstacle", "it bars the way forward"},
    {&VERB_PROMOTE, NULL, "Put ", " in command", "its unit has lost its command stand"},
    {&VERB_REVEAL, NULL, "Reveal ", "", "a hidden stand neither holds nor contests an objective"},
    {&VERB_SNEAK, NULL, "Make a Ghost of ", "",
     "nobody is watching, and the enemy cannot tell what a Ghost hides"},
    {&VERB_HIDE, NULL, "Hide ", "", "it has gone far enough, and no enemy is watching"},
    {&VERB_FIGHT, NULL, "Fight now", "", "nobody else can come up safely"},
    {&VERB_PAIR, NULL, "Let Kohu pair them off", "", "it matches the strongest with the strongest"},
    {&VERB_PASS, NULL, "Pass", "", "nothing else gains enough for its risk just now"},
};

Advice tupara_advice(Outlook outlook, const AnyCommand *command) {
    Choice choice = {.view = viewpoint_of(outlook), .command = (const Command *)command};
    const Command *given = choice.command;
    command_check(choice.view, given, &choice.plan, UNHEARD);
    aims_read(&choice.aims, choice.view);
    if (given->works != NONE) {
        choice.piece = phrase("the %s", works_title(choice.view.army->works[given->works].works.type));
    } else if (given->stand != NONE) {
        choice.stand = &choice.view.army->stands[given->stand];
        choice.piece = name_of_stand(choice.view.army, given->stand);
    }
    if (given->verb->needs & ARG_TARGET) {
        choice.target = name_of_seen(choice.view, (Seen){seat_opponent(choice.view.side), given->target});
    }
    for (int i = 0; i < COUNT_OF(REASONS); i++) {
        if (REASONS[i].verb == given->verb) {
            return REASONS[i].explain != NULL
                       ? REASONS[i].explain(&choice)
                       : (Advice){phrase("%s%s%s", REASONS[i].before, choice.piece.text, REASONS[i].after),
                                  phrase("%s", REASONS[i].reason)};
        }
    }
    return (Advice){phrase("Try \"%s\"", given->verb->name), phrase("the computer has no better idea")};
}
