#include "rig/cli/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "raster/base/caps.h"
#include "raster/base/utf8.h"

static void write_line(FILE *stream, const char *lead, const char *format, va_list args)
    PRINTF_LIKE(3, 0);

static void write_line(FILE *stream, const char *lead, const char *format, va_list args)
{
    char text[2 * CAP_TEXT_BYTES];
    vsnprintf(text, sizeof text, format, args);
    Buffer line = {0};
    buffer_add_text(&line, lead);
    utf8_add_printable(&line, text, strlen(text));
    buffer_add_text(&line, "\n");
    fputs(line.bytes, stream);
    buffer_free(&line);
}

void report(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    write_line(stderr, "notch: ", format, args);
    va_end(args);
}

static void report_warning(void *context, const char *message)
{
    (void)context;
    report("%s", message);
}

Warnings report_warnings(void)
{
    return (Warnings){report_warning, NULL};
}

void print_line(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    write_line(stdout, "", format, args);
    va_end(args);
}

void print_json(cJSON *json)
{
    Buffer text = {0};
    json_add_pretty(&text, json);
    fputs(text.bytes, stdout);
    buffer_free(&text);
    cJSON_Delete(json);
}
