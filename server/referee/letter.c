#include "server/referee/letter.h"

#include "protocol/wire.h"

#include <stdlib.h>

Letter letter_open(const Draft *draft, Seat viewer) {
    JsonWriter writer = {0};
    json_writer_raw(&writer, "{\"type\":\"frame\",\"seq\":");
    json_writer_integer(&writer, draft->next->seqs[viewer] + 1);
    json_writer_raw(&writer, ",\"events\":");
    if (draft->sink.events[viewer] != NULL) {
        json_writer_json(&writer, draft->sink.events[viewer]);
    } else {
        json_writer_raw(&writer, "[]");
    }
    json_writer_raw(&writer, ",\"patch\":{");
    return (Letter){writer, writer.length};
}

bool letter_has_news(const Draft *draft, Seat viewer, const Letter *letter) {
    return draft->sink.events[viewer] != NULL || letter->writer.length > letter->without_patch;
}

Frame letter_close(Draft *draft, Seat viewer, Letter *letter, const char *headline) {
    if (!letter_has_news(draft, viewer, letter)) {
        free(letter->writer.text);
        return (Frame){0};
    }
    json_writer_raw(&letter->writer, "}}");
    return (Frame){.seq = ++draft->next->seqs[viewer],
                   .text = json_writer_finish(&letter->writer),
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
