#include "server/tabletop/spotting.h"

#include <stdlib.h>

enum { NUMBER_MAX = 99999999 };

// A piece that is about to come into a view, or leave it.
typedef struct {
    int rank; // those of a lower rank go first
    Point at;
    bool is_fixture;
    int kind;
    int piece;
} Change;

static int compare_changes(const void *first, const void *second) {
    const Change *a = first;
    const Change *b = second;
    if (a->rank != b->rank) {
        return a->rank - b->rank;
    }
    if (!point_equal(a->at, b->at)) {
        return place_precedes(a->at, b->at) ? -1 : 1;
    }
    if (a->is_fixture != b->is_fixture) {
        return b->is_fixture - a->is_fixture;
    }
    return a->kind != b->kind ? a->kind - b->kind : a->piece - b->piece;
}

typedef void Alter(const Spotting *spotting, int observer, int piece, Point at);

static void alter_in_order(const Spotting *spotting, int observer, Change *changes, int count, Alter *alter) {
    qsort(changes, (size_t)count, sizeof *changes, compare_changes);
    for (int i = 0; i < count; i++) {
        alter(spotting, observer, changes[i].piece, changes[i].at);
    }
}

static Change *room_for_changes(const Spotting *spotting) {
    return memory_new((size_t)spotting->count * sizeof(Change));
}

static void erase_marks_under(const Spotting *spotting, int observer, Point at) {
    last_seen_erase_near(&spotting->memories[observer].foes, at, spotting->table.terrain->base);
}

void spotting_show(const Spotting *spotting, int observer, int piece, Point at) {
    Spotted *spotted = &spotting->pieces[piece];
    SpottingMemory *memory = &spotting->memories[observer];
    if (spotted->handles[observer] != 0) {
        return;
    }
    bool is_friend = (spotted->placing.friends & observers_only(observer)) != 0;
    spotted->handles[observer] = is_friend ? FRIEND_HANDLE : ++memory->handles_issued;
    spotted->in_view |= observers_only(observer);
    last_seen_erase_numbered(&memory->friends, piece);
    if (!spotted->placing.is_fixture) {
        spotted->settled_kind = spotted->placing.kind;
        erase_marks_under(spotting, observer, at);
    }
    if (spotting->listener.found != NULL) {
        spotting->listener.found(spotting->listener.context, observer, piece, at);
    }
}

void spotting_forget(const Spotting *spotting, Observers observers, int piece) {
    Spotted *spotted = &spotting->pieces[piece];
    FOR_OBSERVERS (observer, observers & spotted->in_view) {
        spotted->handles[observer] = 0;
    }
    spotted->in_view &= (Observers)~observers;
}

void spotting_remove(const Spotting *spotting, int piece) {
    Spotted *spotted = &spotting->pieces[piece];
    Observers witnesses = spotted->in_view;
    spotting_forget(spotting, witnesses, piece);
    spotting_place(spotting, piece, (Placing){0});
    spotted->saw_removed = witnesses;
}

static void leave_mark(const Spotting *spotting, int observer, int piece, Point at) {
    const Spotted *spotted = &spotting->pieces[piece];
    SpottingMemory *memory = &spotting->memories[observer];
    if (spotted->handles[observer] == FRIEND_HANDLE) {
        last_seen_add(&memory->friends, (LastSeen){at, spotted->settled_kind, spotting->time, piece});
        return;
    }
    erase_marks_under(spotting, observer, at);
    last_seen_add(&memory->foes,
                  (LastSeen){at, spotted->settled_kind, spotting->time, spotted->handles[observer]});
}

void spotting_lose(const Spotting *spotting, int observer, int piece, Point at) {
    if (spotting->pieces[piece].handles[observer] == 0) {
        return;
    }
    if (spotting->listener.lost != NULL) {
        spotting->listener.lost(spotting->listener.context, observer, piece);
    }
    if (!spotting->pieces[piece].placing.is_fixture) {
        leave_mark(spotting, observer, piece, at);
    }
    spotting_forget(spotting, observers_only(observer), piece);
}

// Those who should have it in view.
static Observers viewers_of(const Spotted *spotted) {
    Observers remembering = spotted->placing.is_fixture ? spotted->in_view & spotted->placing.visible_to : 0;
    return spotted->in_sight | spotted->placing.known_to | remembering;
}

static void settle_view(const Spotting *spotting, int observer) {
    Change *changes = room_for_changes(spotting);
    int lost = 0; // listed from the start, and the finds from the end
    int found = 0;
    for (int piece = 0; piece < spotting->count; piece++) {
        const Spotted *spotted = &spotting->pieces[piece];
        if (((viewers_of(spotted) ^ spotted->in_view) & observers_only(observer)) == 0) {
            continue;
        }
        if (spotted->handles[observer] != 0) {
            changes[lost++] = (Change){spotted->handles[observer], spotted->settled_at, false, 0, piece};
        } else {
            changes[spotting->count - ++found] =
                (Change){0, spotted->placing.at, spotted->placing.is_fixture, spotted->placing.kind, piece};
        }
    }
    alter_in_order(spotting, observer, changes, lost, spotting_lose);
    alter_in_order(spotting, observer, changes + spotting->count - found, found, spotting_show);
    free(changes);
}

static void settle_place(const Spotting *spotting, Spotted *spotted) {
    FOR_OBSERVERS (observer, spotted->placing.is_fixture ? 0 : spotted->in_view) {
        erase_marks_under(spotting, observer, spotted->placing.at);
    }
    spotted->settled_at = spotted->placing.at;
}

void spotting_settle(const Spotting *spotting) {
    Spotted *end = spotting->pieces + spotting->count;
    Observers unsettled = 0;
    for (const Spotted *spotted = spotting->pieces; spotted < end; spotted++) {
        unsettled |= viewers_of(spotted) ^ spotted->in_view;
    }
    FOR_OBSERVERS (observer, unsettled) {
        settle_view(spotting, observer);
    }
    for (Spotted *spotted = spotting->pieces; spotted < end; spotted++) {
        if (!SAME(spotted->settled_at, spotted->placing.at)) {
            settle_place(spotting, spotted);
        }
    }
}

void spotting_restore(const Spotting *spotting) {
    for (Spotted *spotted = spotting->pieces; spotted < spotting->pieces + spotting->count; spotted++) {
        spotted->settled_at = spotted->placing.at;
        spotted->settled_kind = spotted->placing.kind;
        spotted->in_view = 0;
        for (int observer = 0; observer < OBSERVERS_MAX; observer++) {
            spotted->in_view |= spotted->handles[observer] != 0 ? observers_only(observer) : 0;
        }
    }
}

// The next run of set flags from `first` on, by its first and last points. It enters at the count if there is
// none.
static Span next_run(const bool *flags, int count, int first) {
    Span run = {first, first};
    while (run.enter < count && !flags[run.enter]) {
        run.enter++;
    }
    for (run.leave = run.enter; run.leave + 1 < count && flags[run.leave + 1];) {
        run.leave++;
    }
    return run;
}

static Segment stretch_of(const Trail *trail, Span run) {
    return (Segment){trail->points[run.enter].site.at, trail->points[run.leave].site.at};
}

// The caller frees the flags.
static bool *points_in_view(const Spotting *spotting, int observer, int mover, const Trail *trail) {
    bool *flags = memory_new((size_t)trail->count);
    if (spotting->pieces[mover].placing.known_to & observers_only(observer)) {
        memset(flags, true, (size_t)trail->count);
    } else {
        spotting_watch(spotting, observer, mover, trail, flags);
    }
    return flags;
}

bool spotting_first_stretch(const Spotting *spotting, int observer, int mover, const Trail *trail,
                            Segment *stretch) {
    bool *flags = points_in_view(spotting, observer, mover, trail);
    Span run = next_run(flags, trail->count, 0);
    free(flags);
    if (run.enter < trail->count) {
        *stretch = stretch_of(trail, run);
    }
    return run.enter < trail->count;
}

static void show_move(const Spotting *spotting, int observer, int mover, const Trail *trail) {
    bool *flags = points_in_view(spotting, observer, mover, trail);
    for (Span run = next_run(flags, trail->count, 0); run.enter < trail->count;
         run = next_run(flags, trail->count, run.leave + 1)) {
        Segment stretch = stretch_of(trail, run);
        spotting_show(spotting, observer, mover, stretch.from);
        if (spotting->listener.moved != NULL && (run.leave > run.enter || trail->count == 1)) {
            spotting->listener.moved(spotting->listener.context, observer, mover, stretch);
        }
        if (run.leave + 1 < trail->count) {
            spotting_lose(spotting, observer, mover, stretch.to);
        }
    }
    free(flags);
}

// In the order that the mover comes to see them.
static void show_passed(const Spotting *spotting, int observer, const Trail *trail) {
    Change *changes = room_for_changes(spotting);
    int count = 0;
    for (int piece = 0; piece < spotting->count; piece++) {
        const Placing *placing = &spotting->pieces[piece].placing;
        if ((placing->visible_to & ~spotting->pieces[piece].in_view & observers_only(observer)) == 0) {
            continue;
        }
        Site site = tabletop_site(&spotting->table, placing->at);
        int point = trail_next_in_sight(trail, &site, 0);
        if (point < trail->count) {
            changes[count++] = (Change){point, placing->at, placing->is_fixture, placing->kind, piece};
        }
    }
    alter_in_order(spotting, observer, changes, count, spotting_show);
    free(changes);
}

void spotting_follow(const Spotting *spotting, int mover, const Trail *trail) {
    const Placing *placing = &spotting->pieces[mover].placing;
    FOR_OBSERVERS (observer, placing->visible_to | placing->known_to) {
        show_move(spotting, observer, mover, trail);
    }
    FOR_OBSERVERS (observer, placing->spots_for) {
        show_passed(spotting, observer, trail);
    }
}

void spotting_inherit(const Spotting *spotting, int heir, int other) {
    const LastSeenList *marks = &spotting->memories[other].foes;
    for (int i = 0; i < marks->count; i++) {
        LastSeen mark = marks->marks[i];
        mark.number = ++spotting->memories[heir].handles_issued;
        erase_marks_under(spotting, heir, mark.at);
        last_seen_add(&spotting->memories[heir].foes, mark);
    }
    Change *changes = room_for_changes(spotting);
    int count = 0;
    for (int piece = 0; piece < spotting->count; piece++) {
        Spotted *spotted = &spotting->pieces[piece];
        if (spotted->saw_removed & observers_only(other)) {
            spotted->saw_removed |= observers_only(heir);
            last_seen_erase_numbered(&spotting->memories[heir].friends, piece);
        } else if (spotted->placing.is_fixture && spotted->handles[other] != 0) {
            changes[count++] = (Change){0, spotted->placing.at, true, spotted->placing.kind, piece};
        }
    }
    alter_in_order(spotting, heir, changes, count, spotting_show);
    free(changes);
}

void spotting_archive_piece(Archive *archive, void *item) {
    Spotted *spotted = item;
    int saw_removed = spotted->saw_removed;
    archive_ints(archive, "handles", spotted->handles, OBSERVERS_MAX, FRIEND_HANDLE, NUMBER_MAX);
    archive_int(archive, "saw_removed", &saw_removed, 0, UINT8_MAX);
    spotted->saw_removed = (Observers)saw_removed;
}

static void archive_mark(Archive *archive, void *item) {
    LastSeen *mark = item;
    archive_point(archive, "at", &mark->at);
    archive_int(archive, "kind", &mark->kind, 0, INT16_MAX);
    archive_int(archive, "time", &mark->time, 0, NUMBER_MAX);
    archive_int(archive, "number", &mark->number, 0, NUMBER_MAX);
}

static void archive_marks(Archive *archive, void *item) {
    LastSeenList *list = item;
    archive_int(archive, "count", &list->count, 0, LAST_SEEN_MAX);
    archive_list(archive, "marks", archive_mark, list->marks, list->count, sizeof(LastSeen));
}

void spotting_archive_memory(Archive *archive, void *item) {
    SpottingMemory *memory = item;
    archive_int(archive, "handles_issued", &memory->handles_issued, 0, NUMBER_MAX);
    archive_object(archive, "foes", archive_marks, &memory->foes);
    archive_object(archive, "friends", archive_marks, &memory->friends);
}
