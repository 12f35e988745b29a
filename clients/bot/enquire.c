#include "clients/bot/enquire.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"

static json_t *query_for(const char *ask) {
    json_t *query = json_object();
    wire_set_text(query, "ask", ask);
    return query;
}

// Takes the query.
static json_t *put_query(const Enquirer *enquirer, json_t *query) {
    json_t *answer = enquirer->ask(enquirer->context, query);
    json_decref(query);
    return answer;
}

json_t *enquire_options(const Enquirer *enquirer, const char *piece) {
    json_t *query = query_for("options");
    wire_set_text(query, "piece", piece);
    return put_query(enquirer, query);
}

json_t *enquire_preview(const Enquirer *enquirer, json_t *command) {
    json_t *query = query_for("preview");
    json_object_set(query, "command", command);
    return put_query(enquirer, query);
}

bool enquire_is_legal(const Enquirer *enquirer, json_t *command) {
    json_t *answer = enquire_preview(enquirer, command);
    bool legal = answer != NULL;
    json_decref(answer);
    return legal;
}

json_t *enquire_if_legal(const Enquirer *enquirer, json_t *command) {
    if (command != NULL && enquire_is_legal(enquirer, command)) {
        return command;
    }
    json_decref(command);
    return NULL;
}

json_t *option_with_verb(const json_t *parent, const char *verb) {
    size_t i = 0;
    json_t *option = NULL;
    json_array_foreach(json_object_get(parent, "options"), i, option) {
        if (lookup_is(json_object_get(option, "command"), "verb", verb)) {
            return option;
        }
    }
    return NULL;
}

json_t *option_command(const json_t *option) {
    return json_deep_copy(json_object_get(option, "command"));
}

json_t *option_input(const json_t *option, const char *field) {
    size_t i = 0;
    json_t *input = NULL;
    json_array_foreach(json_object_get(option, "inputs"), i, input) {
        if (lookup_is(input, "field", field)) {
            return input;
        }
    }
    return NULL;
}
