#include "server/rules/campaign/secret/dispatch.h"

#include "common/shared.h"
#include "server/rules/campaign/files/papers.h"

#include <stdlib.h>
#include <string.h>

Dispatch *dispatch_post(Campaign *campaign, Dispatch dispatch) {
    size_t count = (size_t)++campaign->dispatch_count;
    dispatch.number = dispatch.kind == DISPATCH_LOOK ? 0 : ++campaign->last_dispatch;
    campaign->dispatches = memory_resized(campaign->dispatches, count * sizeof dispatch);
    campaign->dispatches[count - 1] = dispatch;
    return &campaign->dispatches[count - 1];
}

Dispatch *dispatch_report(Campaign *campaign, Seat to, Topic topic, const char *text) {
    Dispatch report = {.kind = DISPATCH_REPORT, .to = to, .due = campaign->hour, .topic = topic};
    report.text = shared_text(text);
    return dispatch_post(campaign, report);
}

Dispatch *campaign_report(Campaign *campaign, Seat seat, Report report) {
    return dispatch_report(campaign, seat, report_topic(report.kind),
                           say_report(campaign->board.theatre, &report).text);
}

void dispatch_news(Campaign *campaign, Dispatch news) {
    const Theatre *theatre = campaign->board.theatre;
    for (int i = 0; i < campaign->dispatch_count; i++) {
        Dispatch *earlier = &campaign->dispatches[i];
        bool same = news.kind == DISPATCH_LOOK ? earlier->sighting.spot.site == news.sighting.spot.site
                                               : earlier->sighting.track == news.sighting.track;
        if (same && earlier->kind == news.kind && earlier->to == news.to &&
            earlier->sighting.seen > campaign->board.hour &&
            day_of(theatre, earlier->due) == day_of(theatre, news.due)) {
            news.number = earlier->number;
            *earlier = news;
            return;
        }
    }
    dispatch_post(campaign, news);
}

void dispatch_day(Campaign *campaign, Seat seat, int force_number) {
    for (int i = campaign->dispatch_count - 1; i >= 0; i--) {
        Dispatch *earlier = &campaign->dispatches[i];
        if (earlier->to == seat && earlier->force == force_number && earlier->due == campaign->hour) {
            dispatch_remove(campaign, earlier);
        }
    }
    const Troops *troops = &campaign->troops[seat];
    const Force *force = troops_force(troops, force_number);
    if (force != NULL) {
        Report day = {REPORT_DAY, .troops = troops, .force = force, .number = campaign->board.hour};
        campaign_report(campaign, seat, day)->force = force_number;
    }
}

Dispatch *dispatch_numbered(const Campaign *campaign, int number) {
    for (int i = 0; i < campaign->dispatch_count && number > 0; i++) {
        if (campaign->dispatches[i].number == number) {
            return &campaign->dispatches[i];
        }
    }
    return NULL;
}

void dispatch_free(const Dispatch *dispatch) {
    shared_release(dispatch->text);
    shared_release(dispatch->letter);
}

void dispatch_reword(Dispatch *dispatch, const char *text) {
    shared_release(dispatch->text);
    dispatch->text = shared_text(text);
}

void dispatch_remove(Campaign *campaign, Dispatch *dispatch) {
    dispatch_free(dispatch);
    const Dispatch *last = &campaign->dispatches[--campaign->dispatch_count];
    memmove(dispatch, dispatch + 1, (size_t)(last - dispatch) * sizeof *dispatch);
}

bool dispatch_is_due(const Dispatch *dispatch, int hour) {
    return dispatch->due <= hour && (dispatch->letter == NULL || dispatch->letter->fate != LETTER_RIDING);
}

enum { SORT_KEYS = 9 };

static void sort_keys(const Dispatch *dispatch, int keys[SORT_KEYS]) {
    const Sighting *seen = &dispatch->sighting;
    const int values[SORT_KEYS] = {dispatch->due,    (int)dispatch->topic,
                                   seen->seen,       seen->spot.site,
                                   seen->spot.along, seen->side,
                                   seen->commander,  dispatch->letter ? dispatch->letter->from : NONE,
                                   dispatch->number};
    memcpy(keys, values, sizeof values);
}

static int compare_dispatches(const void *first, const void *second) {
    int a[SORT_KEYS];
    int b[SORT_KEYS];
    sort_keys(first, a);
    sort_keys(second, b);
    for (int i = 0; i < SORT_KEYS; i++) {
        if (a[i] != b[i]) {
            return a[i] < b[i] ? -1 : 1;
        }
    }
    return 0;
}

void dispatches_sort(Campaign *campaign) {
    if (campaign->dispatch_count > 0) {
        qsort(campaign->dispatches, (size_t)campaign->dispatch_count, sizeof(Dispatch), compare_dispatches);
    }
}
