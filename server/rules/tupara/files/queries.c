// Options, previews and the sight tool (tupara-commands.schema.json).
#include "protocol/wire.h"
#include "server/rules/tupara/files/command.h"
#include "server/rules/tupara/known/deploy.h"
#include "server/rules/tupara/known/sight.h"
#include "server/rules/tupara/known/stakes.h"
#include "server/rules/tupara/known/works.h"

static void answer_options(Viewpoint view, Field query, json_t *answer) {
    const char *handle = read_handle(field_at(query, "piece"));
    const char *only = field_text_or(field_at(query, "verb"), NAME_SIZE, NULL);
    bool marks = field_flag_or(field_at(query, "marks"), true);
    int stand = handle_as_stand(view, handle);
    int works = handle_as_works(view, handle);
    Seen seen = handle_as_seen(view, handle);
    const Sighting *sighting = board_sighting(view.board, seen.side, seen.number);
    wire_list(answer, "options");
    if (stand == NONE && works == NONE && seen.number == 0) {
        refuse(query.refusal, "unknown_piece", "You can see no such piece.");
    } else if (works != NONE) {
        deploy_offer_works(view, works, answer);
    } else if (stand != NONE) {
        verb_offer_all(view, stand, only, answer);
    }
    if (marks && (stand != NONE || sighting != NULL)) {
        Site site =
            site_at(view.board->ground, stand != NONE ? view.army->stands[stand].base.at : sighting->base.at);
        sight_shade(view.board, &site, answer);
    }
}

static void answer_preview(Viewpoint view, Field query, json_t *answer) {
    Field command = field_at(query, "command");
    if (view.army == NULL) {
        refuse(query.refusal, "spectator", "You are watching this game, so you cannot give orders in it.");
    } else if (!json_is_object(command.json)) {
        field_fault(command, "must be a command, in { }.");
    } else {
        Command decoded;
        Plan plan;
        if (tupara_decode(view, command.json, &decoded, query.refusal) &&
            command_check(view, &decoded, &plan, query.refusal)) {
            plan.verb->preview(view, &plan, answer);
            stakes_preview(view, &plan, answer);
        }
    }
}

static void name_blocker(Viewpoint view, Blocker blocker, json_t *answer) {
    const Board *board = view.board;
    bool is_bunker = blocker.bunker != NULL;
    Shape shape = is_bunker ? works_shape(board->rules, &blocker.bunker->works)
                            : board->ground->terrain.features[blocker.feature].shape;
    (shape.closed ? wire_set_outline : wire_set_line)(wire_mark(answer, "blocked"), shape_chain(&shape));
    Phrase handle = is_bunker ? handle_of_seen(view, (Seen){blocker.bunker_side, blocker.bunker->number})
                              : handle_of_feature(board->ground, blocker.feature);
    wire_set_text(wire_object(answer, "facts"), "blocker", handle.text);
    wire_set_format(answer, "text", "Sight is blocked by %s.",
                    is_bunker ? "a bunker" : name_of_feature(board, blocker.feature).text);
}

static void name_smoke(const Board *board, const Site *from, const Site *to, json_t *answer) {
    Tabletop table = tabletop_of(board);
    wire_set_segment(wire_mark(answer, "blocked"), *sightline_smoke(&table, from, to));
    wire_set_text(wire_object(answer, "facts"), "blocker", "smoke");
    wire_set_text(answer, "text", "Sight is blocked by smoke.");
}

static void answer_sight(Viewpoint view, Field query, json_t *answer) {
    const Board *board = view.board;
    Site from = site_at(board->ground,
                        box_nearest(board->ground->terrain.table, field_point(field_at(query, "from"))));
    Site to =
        site_at(board->ground, box_nearest(board->ground->terrain.table, field_point(field_at(query, "to"))));
    Blocker blocker = sight_blocker(board, &from, &to);
    bool clear = blocker.feature == NONE && blocker.bunker == NULL;
    wire_set_segment(wire_mark(answer, clear ? "sight" : "blocked"), (Segment){from.eye, to.eye});
    wire_set_flag(wire_object(answer, "facts"), "clear", clear);
    if (blocker.feature == BLOCKED_BY_SMOKE) {
        name_smoke(board, &from, &to, answer);
        return;
    }
    if (!clear) {
        name_blocker(view, blocker, answer);
        return;
    }
    Post target = post_of(board, NULL, &(Base){.troop = board->rules->usual, .at = to.at});
    wire_set_format(answer, "text", "The line is clear, and a stand there would %s.",
                    cover_against(board, &target, &from, false) ? "have cover" : "be in the open");
}

json_t *tupara_answer(Viewpoint view, const json_t *query, Refusal *refusal) {
    Field root = field_form(query, refusal);
    const char *ask = field_text(field_at(root, "ask"), NAME_SIZE);
    json_t *answer = json_object();
    if (text_equal(ask, "options")) {
        answer_options(view, root, answer);
    } else if (text_equal(ask, "preview")) {
        answer_preview(view, root, answer);
    } else if (text_equal(ask, "sight")) {
        answer_sight(view, root, answer);
    } else {
        refuse(refusal, "unknown_query", "There is no query called \"%s\".", ask);
    }
    if (refused(refusal)) {
        json_decref(answer);
        return NULL;
    }
    return answer;
}
