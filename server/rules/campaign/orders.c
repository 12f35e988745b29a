// Orders to forces. Each is tried on a copy of the commander's troops, which then become the truth.
#include "protocol/lookup.h"
#include "server/rules/campaign/commands.h"
#include "server/rules/campaign/show.h"
#include "server/rules/campaign/ways.h"

enum { VIA_MAX = 16 };

typedef enum { ANY_FORCE, REAL, REAL_AND_FREE } Need;

// NULL with a refusal.
static Force *read_force(Intent *intent, Field handle, Need need) {
    Force *force = troops_force(&intent->troops, handle_number(field_text(handle, 2 * ROLE_SIZE), 'f'));
    if (force == NULL) {
        refuse(handle.refusal, "unknown_piece", "You have no such force.");
    } else if (need != ANY_FORCE && force->poses_as > 0) {
        refuse(handle.refusal, "illegal", "%s is a decoy, and can only march or hold.", force->name);
    } else if (need == REAL_AND_FREE && force->engaged) {
        refuse(handle.refusal, "illegal", "%s is in contact with the enemy, and cannot be reorganised.",
               force->name);
    }
    return refused(handle.refusal) ? NULL : force;
}

static Force *read_piece(Intent *intent, Field command, Need need) {
    return read_force(intent, field_at(command, "piece"), need);
}

static void describe_order(Standpoint view, Intent *intent, const Force *force) {
    json_t *order =
        show_order((Parade){view.theatre, &intent->troops, view.seat, view.board->hour, false}, force);
    intent->force = force->number;
    intent->text = sentence("%s: %s%s", force->name, lookup_text(order, "text"),
                            force->engaged ? " It must first be clear of the enemy." : "");
    json_decref(order);
}

static void go_to(Standpoint view, const Intent *intent, Force *force, Spot goal, Refusal *refusal) {
    if (refused(refusal) || path_extend(view.theatre, &intent->troops, force, goal)) {
        return;
    }
    refuse(refusal, "illegal",
           force->order.path_count == PATH_MAX_PLACES
               ? "%s cannot be given so long a march to %s."
               : "%s cannot get to %s: every way is too rough for some of it.",
           force->name, say_goal(view.theatre, goal).text);
}

static void read_path(Standpoint view, const Intent *intent, Force *force, Field command) {
    Field via = field_at(command, "via");
    for (int i = 0, count = field_list(via, 0, VIA_MAX); i < count; i++) {
        go_to(view, intent, force, (Spot){theatre_read_place(view.theatre, field_item(via, i)), 0},
              command.refusal);
    }
    go_to(view, intent, force, theatre_read_spot(view.theatre, command, "to"), command.refusal);
    if (force->order.kind == MARCH && force->order.path_count == 0) {
        refuse(command.refusal, "illegal", "%s is already %s.", force->name,
               say_spot(view.theatre, force->spot).text);
    }
}

static void plan_task(Standpoint view, Field command, Intent *intent) {
    OrderKind kind = field_word(field_at(command, "verb"), TASK_WORDS);
    Force *force = read_piece(intent, command, kind == MARCH || kind == HOLD ? ANY_FORCE : REAL);
    if (force == NULL) {
        return;
    }
    force->order = (Order){.kind = kind};
    if (kind == MARCH || (kind == SCOUT && field_present(field_at(command, "to")))) {
        read_path(view, intent, force, command);
    }
    if (!refused(command.refusal)) {
        describe_order(view, intent, force);
    }
}

// A new force beside its parent, and in the same state.
static Force *detach(Intent *intent, const Force *parent, Field command) {
    bool named = field_present(field_at(command, "name")) && !lookup_is(command.json, "name", "");
    Force *force = troops_raise(&intent->troops, named ? troops_read_name(command) : NULL, parent->spot);
    if (force == NULL) {
        refuse(command.refusal, "illegal", "You have %d forces, which is the most. Join two first.",
               FORCES_MAX);
        return NULL;
    }
    force->came_from = parent->came_from;
    force->arrived = parent->arrived;
    force->delay = parent->delay;
    return force;
}

static void take_stands(const Troops *troops, Force *from, Force *into, const char *unit_handle,
                        Field stands) {
    int unit = troops_read_unit(troops, unit_handle, stands);
    if (from->stands[unit] == 0) {
        refuse(stands.refusal, "illegal", "%s has none of %s.", from->name, troops->units[unit].name);
        return;
    }
    int taken = field_int_or(stands, 0, from->stands[unit], from->stands[unit]);
    from->stands[unit] -= taken;
    into->stands[unit] += taken;
}

static void share_out(const Troops *troops, Force *parent, Force *force, Field command) {
    Field take = field_at(command, "take");
    const char *unit = NULL;
    json_t *stands = NULL;
    if (!field_present(take)) {
        unit = field_text(field_at(command, "unit"), HANDLE_MAX);
        troops_read_unit(troops, unit, field_at(command, "unit"));
        take_stands(troops, parent, force, unit, field_at(command, "stands"));
    } else if (!json_is_object(take.json)) {
        field_fault(take, "must give the stands to take from each unit, as in {\"u1\": 2}.");
    }
    json_object_foreach((json_t *)take.json, unit, stands) {
        take_stands(troops, parent, force, unit, field_at(take, unit));
    }
}

static void plan_split(Standpoint view, Field command, Intent *intent) {
    Force *parent = read_piece(intent, command, REAL_AND_FREE);
    Force *force = parent ? detach(intent, parent, command) : NULL;
    if (force == NULL) {
        return;
    }
    share_out(&intent->troops, parent, force, command);
    if (force_stands(force) == 0 || force_stands(parent) == 0) {
        refuse(command.refusal, "illegal", "A split must leave at least one stand in each force.");
    }
    if (field_flag_or(field_at(command, "headquarters"), false)) {
        if (intent->troops.headquarters != parent->number) {
            refuse(command.refusal, "illegal", "You are not with %s, so you cannot ride off with part of it.",
                   parent->name);
        }
        intent->troops.headquarters = force->number;
    }
    force->dug = parent->dug;
    force->lain = parent->lain;
    force->idle = parent->idle;
    force->on_contact = parent->on_contact;
    force->order.kind = parent->order.kind == AMBUSH ? AMBUSH : NO_ORDER;
    intent->force = force->number;
    intent->text =
        sentence("%s, of %s, is split from %s %s.", force->name, say_stands(force_stands(force)).text,
                 parent->name, say_spot(view.theatre, force->spot).text);
}

static bool is_following(const Troops *troops, const Force *force, const Force *leader) {
    for (int i = 0; i < FORCES_MAX && force != leader && force->order.kind == JOIN; i++) {
        force = troops_force(troops, force->order.target);
    }
    return force == leader;
}

static void plan_join(Standpoint view, Field command, Intent *intent) {
    Force *force = read_piece(intent, command, REAL);
    Force *target = read_force(intent, field_at(command, "target"), REAL);
    if (force == NULL || target == NULL) {
        return;
    }
    if (force == target) {
        refuse(command.refusal, "illegal", "A force cannot join itself.");
    } else if (is_following(&intent->troops, target, force)) {
        refuse(command.refusal, "illegal", "%s is already on its way to join %s.", target->name, force->name);
    } else if (spot_equal(force->spot, target->spot) && !force->engaged && !target->engaged) {
        intent->text = sentence("%s joins %s.", force->name, target->name);
        intent->force = target->number;
        troops_merge(&intent->troops, force, target);
    } else {
        force->order = (Order){.kind = JOIN, .target = target->number};
        go_to(view, intent, force, target->engaged ? target->spot : path_end(target), command.refusal);
        describe_order(view, intent, force);
    }
}

int orders_decoys_left(Standpoint view) {
    int left = view.theatre->commanders[view.seat].decoys;
    FOR_FORCES (force, &view.belief->troops) {
        left -= force->poses_as > 0;
    }
    return left;
}

static void plan_decoy(Standpoint view, Field command, Intent *intent) {
    const Force *parent = read_piece(intent, command, REAL_AND_FREE);
    if (orders_decoys_left(view) <= 0) {
        refuse(command.refusal, "illegal", "You have no more decoys to send out.");
    }
    Force *decoy = parent ? detach(intent, parent, command) : NULL;
    if (decoy == NULL) {
        return;
    }
    if (!field_present(field_at(command, "name"))) {
        text_format(decoy->name, NAME_SIZE, "Decoy %d", decoy->number);
    }
    decoy->poses_as =
        field_int_or(field_at(command, "stands"), 1, POSE_MAX, int_min(force_stands(parent), POSE_MAX));
    decoy->order.kind = MARCH;
    read_path(view, intent, decoy, command);
    if (!refused(command.refusal)) {
        describe_order(view, intent, decoy);
        intent->text = sentence("%s It passes for %s.", intent->text.text, say_stands(decoy->poses_as).text);
    }
}

static void plan_disband(Standpoint view, Field command, Intent *intent) {
    (void)view;
    Force *decoy = read_piece(intent, command, ANY_FORCE);
    if (decoy != NULL && decoy->poses_as == 0) {
        refuse(command.refusal, "illegal", "Only a decoy can be called in.");
    } else if (decoy != NULL) {
        intent->text = sentence("%s is called in.", decoy->name);
        decoy->poses_as = 0;
        troops_tidy(&intent->troops);
    }
}

static void plan_standing(Standpoint view, Field command, Intent *intent) {
    static const OrderKind IDLE[] = {HOLD, SCOUT, AMBUSH, DIG_IN};
    static const char *const DOINGS[ORDER_KINDS] = {
        [HOLD] = "hold", [SCOUT] = "scout", [AMBUSH] = "lie in ambush", [DIG_IN] = "dig in"};
    (void)view;
    Force *force = read_piece(intent, command, REAL);
    if (force == NULL) {
        return;
    }
    Field idle = field_at(command, "idle");
    Field on_contact = field_at(command, "on_contact");
    if (field_present(idle) || !field_present(on_contact)) {
        force->idle = IDLE[field_word(idle, WORDS("hold", "scout", "ambush", "dig_in"))];
    }
    if (field_present(on_contact)) {
        force->on_contact = WITHDRAW + field_word(on_contact, CHOICE_WORDS + WITHDRAW);
    }
    intent->force = force->number;
    intent->text = sentence("%s will %s when it has no order, and %s if you do not answer a contact.",
                            force->name, DOINGS[force->idle], CHOICE_WORDS[force->on_contact]);
}

static void resolve_order(const Session *session, Seat seat, const Intent *intent) {
    session->campaign->troops[seat] = intent->troops;
}

const CampaignVerb ORDER_VERBS[] = {
    {"march", WHILE_ORDERS, plan_task, resolve_order},
    {"hold", WHILE_ORDERS, plan_task, resolve_order},
    {"scout", WHILE_ORDERS, plan_task, resolve_order},
    {"ambush", WHILE_ORDERS, plan_task, resolve_order},
    {"dig_in", WHILE_ORDERS, plan_task, resolve_order},
    {"split", WHILE_ORDERS, plan_split, resolve_order},
    {"join", WHILE_ORDERS, plan_join, resolve_order},
    {"decoy", WHILE_ORDERS, plan_decoy, resolve_order},
    {"disband", WHILE_ORDERS, plan_disband, resolve_order},
    {"standing", WHILE_ORDERS, plan_standing, resolve_order},
    {0},
};
