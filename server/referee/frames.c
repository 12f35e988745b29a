#include "server/referee/frames.h"

#include "protocol/wire.h"
#include "server/referee/snapshot_views.h"

#include <stdlib.h>

static bool owes_orders(const Snapshot *snapshot, Seat viewer) {
    return viewer != SPECTATORS && snapshot->status.stage[0] != '\0' && snapshot->status.awaited[viewer];
}

// Leaving aside its `text` and `your_turn`, which every frame carries.
static bool summary_may_differ(const Snapshot *before, const Snapshot *after, Seat viewer) {
    return before->views_are_stored || before->status.phase != after->status.phase ||
           before->rematch_agreed != after->rematch_agreed || before->out != after->out ||
           owes_orders(before, viewer) != owes_orders(after, viewer) || before->occupants != after->occupants;
}

// The seats that have won, for the caller; NULL if none has.
static json_t *winners_in(const json_t *view) {
    const json_t *outcome = json_object_get(view, "outcome");
    json_t *winner = json_object_get(outcome, "winner");
    json_t *seats = json_object_get(outcome, "winners");
    if (seats == NULL && winner != NULL) {
        seats = json_object_get(json_object_get(json_object_get(view, "sides"), json_string_value(winner)),
                                "seats");
    }
    return seats != NULL ? json_incref(seats) : json_pack("[O]", winner);
}

static char *summarise(const Snapshot *snapshot, const View *whole, Seat viewer, const Frame *frame) {
    json_t *view = view_draw_some(whole, WORDS("scenario", "seats", "sides", "umpire", "outcome"));
    json_t *summary = json_object();
    for (const char *const *key = WORDS("name", "title"); *key; key++) {
        json_object_set(wire_object(summary, "scenario"), *key,
                        json_object_get(json_object_get(view, "scenario"), *key));
    }
    for (const char *const *key = WORDS("phase", "you", "seats", "sides", "rematch"); *key; key++) {
        json_object_set(summary, *key, json_object_get(view, *key));
    }
    if (snapshot->seating.umpired) {
        json_object_set(wire_object(summary, "umpire"), "player",
                        json_object_get(json_object_get(view, "umpire"), "player"));
    }
    json_object_set_new(summary, "winners", winners_in(view));
    json_object_set_new(summary, "your_turn", json_boolean(frame->asked));
    wire_set_flag(summary, "late", owes_orders(snapshot, viewer));
    wire_set_text(summary, "text", frame->headline);
    char *text = wire_dump(summary);
    json_decref(summary);
    json_decref(view);
    return text;
}

// The one line that matters most to him.
static char *headline_of(const Snapshot *snapshot, const View *view, Seat viewer) {
    const View *member = snapshot_awaits_answer(snapshot, viewer) ? view_find(view, "proposal") : NULL;
    for (const char *const *key = WORDS("outcome", "prompt", "waiting"); *key && member == NULL; key++) {
        member = view_find(view, *key);
    }
    char *text = member ? view_text(member, "text") : NULL;
    return text ? text : text_copy("");
}

// One viewer's view, on either side of the step.
typedef struct {
    View *before;
    View *after;
} Views;

static Views views_of(const Draft *draft, Seat viewer) {
    return (Views){snapshot_view(draft->game->now, draft->game, viewer),
                   snapshot_view(draft->next, draft->game, viewer)};
}

static void views_free(Views views) {
    if (views.after != NULL) {
        view_free(views.before);
        view_free(views.after);
    }
}

// NULL if he has no news: even an empty frame would tell him that something had happened.
static char *write_frame(const Draft *draft, Seat viewer, Views views, const View *neighbour) {
    const json_t *events = draft->sink.events[viewer];
    JsonWriter writer = {0};
    json_writer_raw(&writer, "{\"type\":\"frame\",\"seq\":");
    json_writer_integer(&writer, draft->next->seqs[viewer] + 1);
    json_writer_raw(&writer, ",\"events\":");
    if (events != NULL) {
        json_writer_json(&writer, events);
    } else {
        json_writer_raw(&writer, "[]");
    }
    json_writer_raw(&writer, ",\"patch\":{");
    size_t without_patch = writer.length;
    view_write_patch(&writer, views.before, views.after, neighbour);
    if (events == NULL && writer.length == without_patch) {
        free(writer.text);
        return NULL;
    }
    json_writer_raw(&writer, "}}");
    return json_writer_finish(&writer);
}

static Frame frame_for(const Draft *draft, Seat viewer, Views views, const View *neighbour) {
    const Snapshot *before = draft->game->now;
    Snapshot *after = draft->next;
    const View *view = views.after;
    after->prompted[viewer] = view_find(view, "prompt") != NULL;
    Frame frame = {.text = write_frame(draft, viewer, views, neighbour)};
    if (frame.text != NULL) {
        frame.seq = ++after->seqs[viewer];
        frame.headline = headline_of(after, view, viewer);
        frame.asked = snapshot_asks(after, viewer);
        frame.was_asked = snapshot_asks(before, viewer);
        frame.summary =
            summary_may_differ(before, after, viewer) ? summarise(after, view, viewer, &frame) : NULL;
    }
    return frame;
}

// Team-mates sit side by side, so each viewer is the likeliest to share the next one's news. The
// umpire's is like nobody else's.
void frames_write(const Draft *draft, Step *step) {
    Views last = {0};
    FOR_VIEWERS (viewer, draft->next->seating) {
        Views views = views_of(draft, viewer);
        step->frames[viewer] = frame_for(draft, viewer, views, last.after);
        views_free(viewer == UMPIRE ? views : last);
        last = viewer == UMPIRE ? last : views;
    }
    views_free(last);
}

bool frames_are_public(const Draft *draft) {
    if (!draft->by_the_rules || draft->sink.events[SPECTATORS] != NULL) {
        return draft->by_the_rules;
    }
    Views views = views_of(draft, SPECTATORS);
    char *frame = write_frame(draft, SPECTATORS, views, NULL);
    bool changed = frame != NULL;
    free(frame);
    views_free(views);
    return changed;
}
