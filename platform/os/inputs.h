/* inputs.h: the files that this run has read, as they were then. file_read and file_map note
 * theirs, so that no output replaces one and `--watch` knows what to watch. Any thread may note and
 * ask. */
#pragma once
#include <stdbool.h>

/* For a file that is read by other means, or later. It need not exist; "-" is stdin. Note a file
 * before reading it, so that no save in between is missed. */
void inputs_note(const char *path);

/* Whether `path` leads to one of them, by whatever name or link. */
bool inputs_include(const char *path);

/* Whether any has been seen to differ from how it was noted. Once true, it stays so until they are
 * forgotten. */
bool inputs_are_stale(void);

/* These two are for a process with one thread. */

/* Whether any has changed since it was noted or last asked about. */
bool inputs_changed(void);
void inputs_forget(void);
