/* main.c: picks the command, and is the one place that ends the process on its behalf. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "platform/os/lifetime.h"
#include "platform/os/output.h"
#include "platform/os/pages.h"
#include "platform/os/system.h"
#include "raster/base/suggest.h"
#include "raster/base/utf8.h"
#include "raster/renderer.h"
#include "rig/cli/help.h"
#include "rig/cli/report.h"
#include "rig/overlay/dsh_flags.h"

static void end_quietly(void)
{
    outputs_abandon();
    _Exit(EXIT_OK);
}

static void end_out_of_memory(void)
{
    outputs_abandon();
    fputs("notch: out of memory\n", stderr);
    _Exit(EXIT_BAD_INPUT);
}

static const Command *find_command(const char *name)
{
    for (const Command *const *command = commands_all(); *command; command++)
        if (text_equal((*command)->name, name)) return *command;
    return NULL;
}

static ExitCode refuse(const char *word)
{
    Suggestion nearest = {.typed = word};
    for (const Command *const *command = commands_all(); *command; command++)
        suggestion_offer(&nearest, (*command)->name);
    if (word[0] == '-')
        report("unknown option %s; a command comes first: see notch --help", word);
    else
        report("unknown command \"%s\"; %s", word, suggestion_advice(&nearest).text);
    return EXIT_BAD_INPUT;
}

static bool select_kernels(void)
{
    Arena arena = {0};
    Error error;
    bool ok = kernels_select(environment_get(&arena, "NOTCH_SIMD"), &error);
    if (!ok) report("NOTCH_SIMD: %s", error.text);
    arena_free(&arena);
    return ok;
}

static ExitCode run_without_command(int argc, char *const *argv)
{
    if (argc > 1 && dsh_has_flag(argv[1])) return dsh_run(argc - 1, argv + 1);
    if (argc == 1 && process_is_windowed()) return command_run(find_command("overlay"), 0, argv);
    process_borrow_console();
    const char *word = argc > 1 ? argv[1] : "--help";
    if (text_equal(word, "--version")) {
        printf("notch %s (%s)\n", NOTCH_VERSION, kernels_in_use());
        return EXIT_OK;
    }
    if (!text_equal(word, "--help") && !text_equal(word, "-h") && !text_equal(word, "help"))
        return refuse(word);
    const Command *topic = argc > 2 ? find_command(argv[2]) : NULL;
    if (argc > 2 && !topic) return refuse(argv[2]);
    if (topic)
        help_print_command(topic);
    else
        help_print_overview();
    return EXIT_OK;
}

int main(int argc, char **argv)
{
    argv = process_start(&argc, argv);
    const Command *command = argc > 1 ? find_command(argv[1]) : NULL;
    bool never_fails = command && command->never_fails;
    memory_on_exhaustion(never_fails ? end_quietly : end_out_of_memory);
    process_on_interrupt(outputs_abandon);
    if (never_fails) {
        command_run(command, argc - 2, argv + 2);
        return EXIT_OK;
    }
    /* An overlay that had its parent's console would end with it. */
    if (command && !text_equal(command->name, "overlay")) process_borrow_console();
    if (!select_kernels()) return EXIT_BAD_INPUT;
    if (command && command->section == SECTION_DRAW) pages_prepare_heap();

    ExitCode code =
        command ? command_run(command, argc - 2, argv + 2) : run_without_command(argc, argv);
    if ((fflush(stdout) || ferror(stdout)) && code != EXIT_BAD_INPUT) {
        report("stdout: cannot write: %s", strerror(errno));
        return EXIT_BAD_INPUT;
    }
    return (int)code;
}
