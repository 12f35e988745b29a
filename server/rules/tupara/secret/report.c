#include "server/rules/tupara/secret/report.h"

#include "server/rules/tupara/files/wording.h"

void report_to(const Play *play, Seat viewer, const Event *event) {
    if (play->sink != NULL) {
        events_tell(play->sink, viewer, tupara_word_event(play_viewpoint(play, viewer), event));
    }
}

void report_privately(const Play *play, Event *event) {
    event->is_private = true;
    report_to(play, event->piece.side, event);
}

void report(const Play *play, Event *event) {
    if (event->piece.number == 0) {
        report_privately(play, event);
        return;
    }
    FOR_VIEWERS (viewer, BATTLE) {
        report_to(play, viewer, event);
    }
}

void report_aloud(const Play *play, const Event *event) {
    if (play->sink != NULL) {
        events_announce(play->sink, tupara_word_event(play_viewpoint(play, SPECTATORS), event));
    }
}

void report_stand(const Play *play, EventKind kind, Seat side, int stand) {
    report(play, &(Event){kind, .piece = subject_stand(play, side, stand)});
}

void report_works(const Play *play, EventKind kind, Seat side, int works, Cause cause) {
    const OwnWorks *own = &play->armies[side].works[works];
    Subject subject = {side, own->number, own->number == 0 ? works : NONE};
    report(play, &(Event){kind, subject, .cause = cause, .works = own->works.type});
}
