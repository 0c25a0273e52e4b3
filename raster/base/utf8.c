#include "raster/base/utf8.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "raster/base/caps.h"
#include "raster/base/heap.h"

enum { ESCAPE = 0x1B };

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static bool is_control(int32_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029;
}

static bool overrides_direction(int32_t code)
{
    return (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

/* A character cut short counts as one fault; a stray byte is a fault of its own. */
static size_t broken_length(const char *text, size_t length)
{
    unsigned char lead = (unsigned char)text[0];
    size_t whole = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 1, used = 1;
    while (used < whole && used < length && is_continuation(text[used])) used++;
    return used;
}

void utf8_add_printable(Buffer *out, const char *text, size_t length)
{
    for (size_t at = 0, used; at < length; at += used) {
        int32_t code;
        utf8proc_ssize_t read =
            utf8proc_iterate((const uint8_t *)text + at, (utf8proc_ssize_t)(length - at), &code);
        used = read > 0 ? (size_t)read : broken_length(text + at, length - at);
        if (read <= 0)
            buffer_add_text(out, "\xEF\xBF\xBD");
        else if (code == '\r' && at + 1 < length && text[at + 1] == '\n')
            continue;
        else if (is_control(code))
            buffer_add_text(out, " ");
        else if (!overrides_direction(code))
            buffer_add(out, text + at, used);
    }
}

size_t utf8_cut(const char *text, size_t most_bytes)
{
    size_t length = strnlen(text, most_bytes);
    for (int back = 0; back < 3 && length > 0 && is_continuation(text[length]); back++) length--;
    return length;
}

size_t utf8_cut_cluster(const char *text, size_t most_bytes)
{
    size_t length = utf8_cut(text, most_bytes), whole = 0;
    if (!(text[length] & 0x80)) return length;
    int32_t before = 0, code, state = 0;
    for (size_t at = 0; at <= length; before = code) {
        utf8proc_ssize_t read = utf8proc_iterate((const uint8_t *)text + at, -1, &code);
        if (read <= 0) break;
        if (at && utf8proc_grapheme_break_stateful(before, code, &state)) whole = at;
        at += (size_t)read;
    }
    return whole;
}

static bool is_plain(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)text[i] < 0x20 || (unsigned char)text[i] > 0x7E) return false;
    return true;
}

static size_t span_within(const char *text, size_t at, size_t length, char low, char high)
{
    while (at < length && text[at] >= low && text[at] <= high) at++;
    return at;
}

/* The letter of the control that `text` starts with, or 0. ESC [ and U+009B are both '['. */
static char control_letter(const char *text)
{
    unsigned char first = (unsigned char)text[0], second = (unsigned char)text[1];
    if (first == 0xC2 && second >= 0x80 && second < 0xA0) return (char)(second - 0x40);
    return (char)(first == ESCAPE ? second : 0);
}

/* The length of the ECMA-48 sequence that starts at `text`; 0 if there is none. */
static size_t terminal_code_length(const char *text, size_t length)
{
    char letter = (char)(length < 2 ? 0 : control_letter(text));
    if (!letter) return 0;
    if (letter == ']') { /* a link or a window's title, up to BEL or ESC \ */
        for (size_t at = 2; at < length; at++)
            if (text[at] == '\a' || control_letter(text + at - 1) == '\\') return at + 1;
        return 0;
    }
    if (strchr("78=>", letter)) return 2; /* the cursor's place, and the keypad's mode */
    if (letter != '[' && letter != '(') return 0;
    size_t last = letter == '[' ? span_within(text, 2, length, ' ', '?') : 2;
    return last == length ? last : text[last] >= '0' && text[last] <= '~' ? last + 1 : 0;
}

/* Text pasted from a terminal brings its colours and cursor movements along. */
static void add_without_terminal_codes(Buffer *out, const char *text, size_t length)
{
    size_t start = 0;
    for (size_t at = 0; at < length;) {
        size_t code = terminal_code_length(text + at, length - at);
        if (code) utf8_add_printable(out, text + start, at - start);
        at += code ? code : 1;
        if (code) start = at;
    }
    utf8_add_printable(out, text + start, length - start);
}

const char *utf8_clean(Arena *arena, const char *text)
{
    size_t length = utf8_cut(text, CAP_TEXT_BYTES);
    if (is_plain(text, length)) return arena_text_n(arena, text, length);

    Buffer printable = {0};
    add_without_terminal_codes(&printable, text, length);
    char *composed = (char *)utf8proc_NFC((const uint8_t *)buffer_text(&printable));
    if (!composed) memory_exhausted();
    heap_hold(composed, free);
    const char *clean = arena_text_n(arena, composed, utf8_cut(composed, CAP_TEXT_BYTES));
    heap_let_go(composed);
    free(composed);
    buffer_free(&printable);
    return clean;
}

bool text_equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool text_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool text_ends_with(const char *text, const char *end)
{
    size_t length = strlen(text), end_length = strlen(end);
    return length >= end_length && text_equal(text + length - end_length, end);
}

bool text_equal_any_case(const char *a, const char *b)
{
    return text_starts_with_any_case(a, b) && !a[strlen(b)];
}

bool text_starts_with_any_case(const char *text, const char *start)
{
    while (*start && ascii_lower(*text) == ascii_lower(*start)) text++, start++;
    return !*start;
}
