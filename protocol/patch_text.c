// The patch between two objects that are already text, as a writer wrote them.
#include "protocol/patch.h"

// From `start` to `end` is `"key":value`. All NULL where there is no member.
typedef struct {
    const char *start;
    const char *value;
    const char *end;
} Member;

static const char *past_string(const char *text) {
    text += 1 + strcspn(text + 1, "\"\\");
    while (*text == '\\') {
        text += 2 + strcspn(text + 2, "\"\\");
    }
    return text + 1;
}

static const char *past_value(const char *text) {
    for (int depth = 0; depth > 0 || (*text != ',' && *text != '}');) {
        depth += (*text == '{' || *text == '[') - (*text == '}' || *text == ']');
        text = *text == '"' ? past_string(text) : text + 1;
    }
    return text;
}

// The one after an object's opening brace, or after another's end.
static Member member_after(const char *mark) {
    if (mark[0] == '}' || mark[1] == '}') {
        return (Member){0};
    }
    const char *value = past_string(mark + 1) + 1;
    return (Member){mark + 1, value, past_value(value)};
}

static bool are_alike(const char *a, const char *a_end, const char *b, const char *b_end) {
    return a_end - a == b_end - b && memcmp(a, b, (size_t)(a_end - a)) == 0;
}

static bool keys_match(Member a, Member b) {
    return a.start != NULL && are_alike(a.start, a.value, b.start, b.value);
}

static Member counterpart(const char *object, Member wanted) {
    Member member = member_after(object);
    while (member.start != NULL && !keys_match(member, wanted)) {
        member = member_after(member.end);
    }
    return member;
}

static void write_as_far_as(JsonWriter *writer, Member member, const char *end) {
    json_writer_separate(writer);
    json_writer_bytes(writer, member.start, (size_t)(end - member.start));
}

static void write_change(JsonWriter *writer, Member before, Member after) {
    if (before.start != NULL && are_alike(before.value, before.end, after.value, after.end)) {
        return;
    }
    if (before.start == NULL || *before.value != '{' || *after.value != '{') {
        write_as_far_as(writer, after, after.end);
        return;
    }
    size_t without = writer->length;
    write_as_far_as(writer, after, after.value + 1);
    Nest nest = {without, writer->length};
    patch_write_from_text(writer, before.value, after.value);
    patch_close_nest(writer, nest);
}

// The two nearly always have the same members in the same order.
void patch_write_from_text(JsonWriter *writer, const char *before, const char *after) {
    Member expected = member_after(before);
    for (Member member = member_after(after); member.start != NULL; member = member_after(member.end)) {
        bool in_step = keys_match(expected, member);
        write_change(writer, in_step ? expected : counterpart(before, member), member);
        expected = in_step ? member_after(expected.end) : expected;
    }
    for (; expected.start != NULL; expected = member_after(expected.end)) {
        if (counterpart(after, expected).start == NULL) {
            write_as_far_as(writer, expected, expected.value);
            json_writer_raw(writer, "null");
        }
    }
}
