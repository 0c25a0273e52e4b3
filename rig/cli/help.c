#include "rig/cli/help.h"

#include <stdio.h>
#include <string.h>

#include "raster/base/utf8.h"

enum { COLUMNS = 80, LABEL_COLUMNS = 24 };

const char *const section_titles[SECTION_COUNT] = {"Draw", "Design and test", "Watch your agents"};

void help_print_overview(void)
{
    puts("notch shows which AI coding agents are working, need you, or are done.\n\n"
         "Usage: notch COMMAND [OPTION...]");
    Section section = SECTION_COUNT;
    for (const Command *const *command = commands_all(); *command; command++) {
        if ((*command)->section != section) printf("\n%s:\n", section_titles[(*command)->section]);
        section = (*command)->section;
        printf("  %-9s%s\n", (*command)->name, (*command)->summary);
    }
    puts("\nExample:\n  notch overlay --demo\n\n"
         "`notch COMMAND --help` says more, and `notch --version` names the kernel set.\n"
         "Exit status: 0 success, 1 a check failed, 2 bad usage or input.");
}

const char *help_option_label(Arena *arena, const Field *field)
{
    const char *value = field->value_name ? field->value_name : "VALUE";
    bool has_value = field->kind != FIELD_BOOL;
    return arena_format(arena, "%s--%s%s%s", text_equal(field->key, "output") ? "-o, " : "",
                        field->key, has_value ? " " : "", has_value ? value : "");
}

static void print_option(const char *label, const char *help)
{
    int column = printf("  %-*s ", LABEL_COLUMNS - 3, label);
    while (*help) {
        int length = (int)strcspn(help, " ");
        if (column + length >= COLUMNS) column = printf("\n%*s", LABEL_COLUMNS, "") - 1;
        column += printf(" %.*s", length, help);
        help += length;
        help += strspn(help, " ");
    }
    putchar('\n');
}

void help_print_command(const Command *command)
{
    printf("Usage: notch %s%s%s\n\n%s\n", command->name, *command->operands ? " " : "",
           command->operands, command->summary);
    if (command->details) printf("\n%s\n", command->details);
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(command->sets) && command->sets[i].table; i++) {
        const OptionSet *set = &command->sets[i];
        if (i == 0) puts("\nOptions:");
        for (size_t k = 0; k < set->table->count; k++) {
            const Field *field = &set->table->fields[k];
            if (option_is_listed(command, set, field))
                print_option(help_option_label(&arena, field), field->help);
        }
    }
    arena_free(&arena);
    puts("\nExample:");
    for (const char *line = command->example; *line; line += strspn(line, "\n")) {
        int length = (int)strcspn(line, "\n");
        printf("  %.*s\n", length, line);
        line += length;
    }
}
