// The routes that turn a spreadsheet's file into a roster, and back. They use the workshop.
#include "server/hall/decode.h"
#include "server/hall/workshop.h"
#include "server/scenarios/roster/roster.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Request *request;
    json_t *roster;
    char *csv;
    Refusal refusal;
} Conversion;

static void from_csv(void *context) {
    Conversion *conversion = context;
    const Request *request = conversion->request;
    conversion->roster =
        roster_read(request->body ? request->body : "", request->body_size, &conversion->refusal);
}

static void to_csv(void *context) {
    Conversion *conversion = context;
    const Request *request = conversion->request;
    json_t *body = decode_object(request->body, request->body_size, &conversion->refusal);
    conversion->csv = body ? roster_write(field_form(body, &conversion->refusal)) : NULL;
    json_decref(body);
}

static void answer_csv(Request *request, const char *csv) {
    net_reply(request, &(Reply){.status = 200,
                                .type = "text/csv; charset=utf-8",
                                .headers = "Content-Disposition: attachment; filename=\"roster.csv\"\r\n",
                                .body = csv,
                                .size = strlen(csv)});
}

static void after_converting(void *context) {
    Conversion *conversion = context;
    if (conversion->roster != NULL) {
        answer_json(conversion->request, 200, conversion->roster);
    } else if (conversion->csv != NULL) {
        answer_csv(conversion->request, conversion->csv);
    } else {
        answer_refusal(conversion->request, &conversion->refusal);
    }
    free(conversion->csv);
    free(conversion);
}

static void convert(const Call *call, Craft *how) {
    Conversion *conversion = memory_copy(&(Conversion){.request = call->request}, sizeof *conversion);
    if (!workshop_take(call, BENCH_QUICK, how, after_converting, conversion, &conversion->refusal)) {
        after_converting(conversion);
    }
}

void route_read_roster(const Call *call) {
    convert(call, from_csv);
}

void route_write_roster(const Call *call) {
    convert(call, to_csv);
}
