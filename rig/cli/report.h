/* report.h: a command's words. Users' text is safe in these: control characters are removed. */
#pragma once
#include "raster/base/json/table.h"

/* One line on stderr, after "notch: ". */
void report(const char *format, ...) PRINTF_LIKE(1, 2);

/* Reports each warning. */
Warnings report_warnings(void);

/* One line on stdout. */
void print_line(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints `json` on stdout for people and programs, and deletes it. */
void print_json(cJSON *json);
