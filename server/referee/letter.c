#include "server/referee/letter.h"

#include "protocol/wire.h"

#include <stdlib.h>

Letter letter_open(const Draft *draft, Seat viewer) {
    Scribe scribe = {0};
    scribe_raw(&scribe, "{\"type\":\"frame\",\"seq\":");
    scribe_integer(&scribe, draft->next->seqs[viewer] + 1);
    scribe_raw(&scribe, ",\"events\":");
    if (draft->herald.events[viewer] != NULL) {
        scribe_json(&scribe, draft->herald.events[viewer]);
    } else {
        scribe_raw(&scribe, "[]");
    }
    scribe_raw(&scribe, ",\"patch\":{");
    return (Letter){scribe, scribe.length};
}

bool letter_has_news(const Draft *draft, Seat viewer, const Letter *letter) {
    return draft->herald.events[viewer] != NULL || letter->scribe.length > letter->without_patch;
}

Frame letter_close(Draft *draft, Seat viewer, Letter *letter, const char *headline) {
    if (!letter_has_news(draft, viewer, letter)) {
        free(letter->scribe.text);
        return (Frame){0};
    }
    scribe_raw(&letter->scribe, "}}");
    return (Frame){.seq = ++draft->next->seqs[viewer],
                   .text = scribe_finish(&letter->scribe),
                   .headline = text_copy(headline),
                   .asked = draft->next->asked[viewer],
                   .was_asked = draft->game->now->asked[viewer]};
}

void frame_summarise(Frame *frame, const json_t *view) {
    if (frame->text != NULL) {
        json_t *summary = view_summary(view);
        frame->summary = wire_dump(summary);
        json_decref(summary);
    }
}
