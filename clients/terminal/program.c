#include "clients/terminal/program.h"

#include "clients/terminal/flags.h"
#include "common/text.h"

#include <stdio.h>

static void print_help(Program program, FILE *out) {
    for (int i = 0; i < program.count; i++) {
        fprintf(out, "%-6s %s %s %s\n", i == 0 ? "Usage:" : "", program.name, program.commands[i].name,
                program.commands[i].usage);
    }
    fprintf(out, "       %s --help | --version\n", program.name);
    for (int i = 0; i < program.count; i++) {
        fprintf(out, "\n%s %s %s", program.name, program.commands[i].name, program.commands[i].help);
    }
    fputs("\nExit status: 0 done, 1 refused or failed, 2 wrong usage.\n", out);
}

static Exit run(Program program, int argc, char **argv) {
    if (argc < 2) {
        print_help(program, stderr);
        return EXIT_USAGE;
    }
    if (flags_include(argc, argv, "--help") || flags_include(argc, argv, "-h")) {
        print_help(program, stdout);
        return EXIT_DONE;
    }
    if (flags_include(argc, argv, "--version")) {
        console_say("%s %s", program.name, KOHU_VERSION);
        return EXIT_DONE;
    }
    for (int i = 0; i < program.count; i++) {
        if (text_equal(argv[1], program.commands[i].name)) {
            return program.commands[i].run(argc - 1, argv + 1);
        }
    }
    return console_misuse(phrase("There is no command \"%s\".", argv[1]).text);
}

Exit program_run(Program program, int argc, char **argv) {
    return console_finish(run(program, argc, argv));
}
