#include "server/rules/tupara/secret/report.h"

#include "server/rules/tupara/files/wording.h"
#include "server/rules/tupara/secret/observers.h"

static Seats seats_of(const Play *play, int audience) {
    return audience == SPECTATORS ? 0 : ground_observer_seats(play->board->ground, audience);
}

static bool is_of_side(const Play *play, int audience, Seat side) {
    return (seats_of(play, audience) & play->board->ground->sides[side].team) != 0;
}

static int index_of(const Play *play, Subject stand) {
    return stand.index != NONE ? stand.index : army_numbered(&play->armies[stand.side], stand.number);
}

Subject subject_for(const Play *play, int audience, Subject stand) {
    if (!ground_is_blind(play->board->ground)) {
        return stand.number == 0 && audience == stand.side ? stand : subject_seen(stand.side, stand.number);
    }
    if (audience == SPECTATORS) {
        return subject_side(stand.side);
    }
    int index = index_of(play, stand);
    int handle = observer_handle(play_blind(play), audience, piece_of_stand(stand.side, index));
    if (handle == FRIEND_HANDLE || audience == play_observer_of(play, stand.side, index)) {
        return (Subject){stand.side, stand.number != 0 ? observer_own_number(index) : 0, index};
    }
    return subject_seen(stand.side, handle);
}

static void tell_seats(const Play *play, Seats seats, const Event *event) {
    if (play->sink != NULL) {
        events_tell_all(play->sink, seats,
                        tupara_word_event(play_knowledge(play, seats_first(seats)), event));
    }
}

void report_to(const Play *play, int audience, const Event *event) {
    if (audience != SPECTATORS) {
        tell_seats(play, seats_of(play, audience), event);
    } else if (play->sink != NULL) {
        events_tell(play->sink, SPECTATORS, tupara_word_event(play_knowledge(play, SPECTATORS), event));
    }
}

// 17.1: a side knows who commands its stands, and on the table anybody sees who is acting.
Seats report_commander(const Play *play, int audience, Subject stand) {
    const Ground *ground = play->board->ground;
    bool is_told =
        ground_has_teams(ground) && (is_of_side(play, audience, stand.side) ||
                                     (!ground_is_blind(ground) && stand.side == play->board->phasing));
    return is_told ? seats_only(play_seat_of(play, stand.side, index_of(play, stand))) : 0;
}

bool report_if_known(const Play *play, int audience, const Event *event) {
    Event heard = *event;
    heard.piece = subject_for(play, audience, event->piece);
    if (event->target != 0) {
        heard.target =
            subject_for(play, audience, subject_seen(seat_opponent(event->piece.side), event->target)).number;
    }
    if (!subject_is_piece(heard.piece) || (event->target != 0 && heard.target == 0)) {
        return false;
    }
    heard.by = report_commander(play, audience, event->piece);
    heard.is_private |= event->piece.number == 0 && is_of_side(play, audience, event->piece.side);
    if (ground_is_blind(play->board->ground)) {
        heard.troop = play_stand(play, event->piece.side, index_of(play, event->piece))->base.troop;
    }
    report_to(play, audience, &heard);
    return true;
}

void report(const Play *play, const Event *event) {
    FOR_AUDIENCES (audience, play) {
        report_if_known(play, audience, event);
    }
}

static void report_to_owner(const Play *play, const Event *event) {
    if (play->sink != NULL) {
        report_if_known(play, play_observer_of(play, event->piece.side, index_of(play, event->piece)), event);
    }
}

void report_openly(const Play *play, const Event *event) {
    (ground_is_blind(play->board->ground) ? report_to_owner : report)(play, event);
}

void report_to_seats(const Play *play, Seats seats, Event *event) {
    event->is_private = true;
    FOR_OBSERVERS (observer, ground_observers(play->board->ground, seats)) {
        tell_seats(play, seats & seats_of(play, observer), event);
    }
}

void report_privately(const Play *play, Event *event) {
    event->is_private = true;
    if (subject_is_piece(event->piece)) {
        report_to_owner(play, event);
    } else {
        report_to_seats(play, play->board->ground->sides[event->piece.side].team, event);
    }
}

void report_aloud(const Play *play, const Event *event) {
    if (play->sink != NULL) {
        events_announce(play->sink, tupara_word_event(play_knowledge(play, SPECTATORS), event));
    }
}

void report_stand(const Play *play, EventKind kind, Seat side, int stand) {
    report(play, &(Event){kind, .piece = subject_stand(play, side, stand)});
}

void report_works(const Play *play, EventKind kind, Seat side, int works, Cause cause) {
    const OwnWorks *own = &play->armies[side].works[works];
    Event event = {kind, {side, 0, works}, .cause = cause, .works = own->works.type};
    if (own->number == 0 || ground_is_blind(play->board->ground)) {
        report_to_seats(play, play->board->ground->sides[side].team, &event);
        return;
    }
    event.piece = subject_seen(side, own->number);
    FOR_AUDIENCES (audience, play) {
        report_to(play, audience, &event);
    }
}
