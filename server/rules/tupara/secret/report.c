#include "server/rules/tupara/secret/report.h"

#include "server/rules/tupara/known/works.h"

static json_t *event_for(Viewpoint view, const Report *report) {
    bool aimed = report->target.number != 0;
    Phrase target = aimed ? phrase(" %s", name_of_seen(view, report->target).text) : (Phrase){""};
    json_t *event = wire_event(report->kind, report->rule, "%s %s%s.", name_of_seen(view, report->piece).text,
                               report->does, target.text);
    wire_set_text(event, "side", board_role(view.board, report->piece.side));
    wire_set_text(event, "piece", handle_of_seen(view, report->piece).text);
    if (aimed) {
        wire_set_text(event, "target", handle_of_seen(view, report->target).text);
    }
    if (report->detail != NULL) {
        json_object_update(event, report->detail);
    }
    return event;
}

void report_to_all(const Umpire *umpire, Report report) {
    FOR_VIEWERS (viewer, BATTLE) {
        events_tell(umpire->sink, viewer, event_for(umpire_viewpoint(umpire, viewer), &report));
    }
    json_decref(report.detail);
}

json_t *report_privately(const Umpire *umpire, Seat side, json_t *event) {
    wire_set_text(event, "side", board_role(umpire->board, side));
    wire_set_flag(event, "private", true);
    return events_tell(umpire->sink, side, event);
}

json_t *report_to_owner(const Umpire *umpire, Seat side, int stand, const char *kind, const char *rule,
                        const char *does) {
    json_t *event = wire_event(kind, rule, "%s %s.", name_of_stand(&umpire->armies[side], stand).text, does);
    wire_set_text(event, "piece", handle_of_stand(stand).text);
    return report_privately(umpire, side, event);
}

void report_works(const Umpire *umpire, Seat side, int works, const char *kind, const char *does) {
    const OwnWorks *own = &umpire->armies[side].works[works];
    Phrase text = phrase("A %s %s.", works_title(own->works.type), does);
    if (own->number == 0) {
        json_t *event = report_privately(umpire, side, wire_event(kind, RULE_WORKS, "%s", text.text));
        wire_set_text(event, "piece", handle_of_works(works).text);
        return;
    }
    FOR_VIEWERS (viewer, BATTLE) {
        json_t *event = events_tell(umpire->sink, viewer, wire_event(kind, RULE_WORKS, "%s", text.text));
        wire_set_text(event, "piece",
                      handle_of_seen(umpire_viewpoint(umpire, viewer), (Seen){side, own->number}).text);
    }
}

json_t *report_path(Segment path) {
    json_t *detail = json_object();
    wire_set_point(detail, "from", path.from);
    wire_set_point(detail, "to", path.to);
    return detail;
}
