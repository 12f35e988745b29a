#include "clients/terminal/play/script.h"

#include "clients/terminal/console.h"
#include "clients/terminal/play/obey.h"
#include "clients/terminal/play/tell.h"
#include "protocol/lookup.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TICK_MS = 50, MS_PER_SECOND = 1000, OPENING_LOG_LINES = 20 };

// Scripts rely on these. Since every line starts with one, no chat can pass for anything else.
static const char *const PREFIXES[TONES] = {
    [TONE_INFO] = "info",     [TONE_HEADING] = "info",    [TONE_HINT] = "hint",     [TONE_MAP] = "map",
    [TONE_LOG] = "log",       [TONE_SECRET] = "secret",   [TONE_DICE] = "dice",     [TONE_CHAT] = "chat",
    [TONE_NOTICE] = "notice", [TONE_PROMPT] = "prompt",   [TONE_OPTION] = "option", [TONE_ODDS] = "odds",
    [TONE_RESULT] = "result", [TONE_WAITING] = "waiting", [TONE_JSON] = "json",     [TONE_ERROR] = "error",
};

typedef struct {
    Desk *desk;
    size_t logged; // how much has been printed
    int questions;
} Printer;

static void print_from(const json_t *lines, size_t first) {
    for (size_t i = first; i < json_array_size(lines); i++) {
        const json_t *line = json_array_get(lines, i);
        console_say("%s: %s", PREFIXES[line_tone(line)], line_text(line));
    }
}

static bool print_log(void *context) {
    Printer *printer = context;
    print_from(printer->desk->log, printer->logged);
    printer->logged = json_array_size(printer->desk->log);
    return true;
}

static void print_news(Printer *printer) {
    Desk *desk = printer->desk;
    print_log(printer);
    print_from(desk->reply, 0);
    desk_clear_reply(desk);
    if (printer->questions != desk->questions) {
        printer->questions = desk->questions;
        json_t *question = json_array();
        tell_question(question, desk);
        print_from(question, 0);
        json_decref(question);
    }
}

static void hear_news(Printer *printer) {
    desk_catch_up(printer->desk);
    print_news(printer);
}

static bool is_running(const Desk *desk) {
    return !desk->leaving && session_failure(desk->session) == NULL && !ferror(stdout);
}

static bool is_over(const Desk *desk) {
    return lookup_is(desk->view, "phase", "over");
}

static bool is_asked(const Desk *desk) {
    return desk_prompt(desk) != NULL || is_over(desk);
}

static bool await(Printer *printer, Words *words, Refusal *refusal) {
    Desk *desk = printer->desk;
    bool (*has_come)(const Desk *desk) = is_asked;
    if (words_take(words, "end")) {
        has_come = is_over;
    } else if (words_take(words, "proposal")) {
        has_come = desk_must_answer;
    }
    int seconds = word_number(words_peek(words, 0));
    words->read += seconds >= 0;
    if (!words_done(words)) {
        return refuse(refusal, "bad_order", "It goes: wait [end|proposal] [SECONDS]");
    }
    Deadline deadline = seconds >= 0 ? deadline_in(seconds * MS_PER_SECOND) : NO_DEADLINE;
    desk_catch_up(desk);
    while (!has_come(desk) && is_running(desk) && !deadline_passed(deadline)) {
        print_news(printer);
        desk_listen(desk, deadline_in(TICK_MS));
    }
    const Refusal *failure = session_failure(desk->session);
    if (failure != NULL) {
        return refuse(refusal, failure->code, "%s", failure->message);
    }
    return has_come(desk) || refuse(refusal, "timed_out", "Still waiting after %d s.", seconds);
}

static void note_fault(Script *script, const Refusal *fault) {
    console_say("%s: %s", PREFIXES[TONE_ERROR], fault->message);
    refuse(&script->first_fault, fault->code, "Line %d: %s", script->line_number, fault->message);
}

static void run_line(Script *script, Printer *printer, const char *line) {
    Words words = words_split(line);
    Refusal fault = {0};
    bool dictated = obey_is_dictation(printer->desk, line);
    if (!dictated && words_take(&words, "wait")) {
        await(printer, &words, &fault);
    } else if (dictated || line[strspn(line, " \t")] != '#') {
        obey(printer->desk, line, &fault);
    }
    print_news(printer);
    desk_begin_line(printer->desk);
    hear_news(printer);
    if (refused(&fault)) {
        note_fault(script, &fault);
        printer->desk->leaving |= script->strict;
    } else {
        console_say("ok");
    }
}

// A line may come in pieces, and the server's pings must be answered meanwhile. So it is read a byte at a
// time, which also leaves the rest of the input for whoever reads it next. NULL at the end of the input.
static char *read_line(Printer *printer) {
    char *line = NULL;
    size_t size = 0;
    FILE *gathered = open_memstream(&line, &size);
    char byte = '\0';
    bool ended = false;
    while (byte != '\n' && !ended && is_running(printer->desk)) {
        if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, TICK_MS) <= 0) {
            hear_news(printer);
        } else if (read(STDIN_FILENO, &byte, 1) != 1) {
            ended = true;
        } else if (byte != '\n' && byte != '\r') {
            fputc(byte != '\0' ? byte : ' ', gathered);
        }
    }
    fclose(gathered);
    if (byte == '\n' || (ended && size > 0)) {
        return line;
    }
    free(line);
    return NULL;
}

void script_run(Script *script, Desk *desk) {
    size_t logged = json_array_size(desk->log);
    Printer printer = {desk, .logged = logged > OPENING_LOG_LINES ? logged - OPENING_LOG_LINES : 0};
    desk->show_waiting = print_log;
    desk->context = &printer;
    hear_news(&printer);
    for (char *line = NULL; (line = read_line(&printer)) != NULL; free(line)) {
        script->line_number++;
        run_line(script, &printer, line);
    }
    if (is_running(desk) && (desk->draft != NULL || desk->unsure) && !desk->previewing) {
        note_fault(script,
                   &(Refusal){"bad_order", "The input ended part-way through an order, which was not sent."});
    }
    desk->show_waiting = NULL;
    desk->context = NULL;
}
