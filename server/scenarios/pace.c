#include "server/scenarios/pace.h"

#include <math.h>

enum {
    MINUTE = 60,
    LONGEST_MINUTES = 24 * 60,
    DAY = 24 * 60 * MINUTE,
    LONGEST_DAYS = 60,
};

Pace pace_read(Field clock) {
    if (!field_present(clock)) {
        return (Pace){0};
    }
    Pace pace = {.by_post = field_word(field_at(clock, "pace"), WORDS("live", "post")) == 1};
    const char *unit = pace.by_post ? "days" : "minutes";
    field_keys(clock, WORDS("pace", unit));
    Field amount =
        field_called(field_at(clock, unit), pace.by_post ? "The number of days" : "The number of minutes");
    if (field_present(amount)) {
        double seconds = pace.by_post ? field_number(amount, 0, LONGEST_DAYS) * DAY
                                      : field_number(amount, 0, LONGEST_MINUTES) * MINUTE;
        pace.seconds = (int)lround(seconds);
        if (pace.seconds == 0) {
            field_fault(amount, "must come to at least a second. Leave it out for no clock.");
        }
    }
    return pace;
}
