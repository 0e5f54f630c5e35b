/* Reads a JSON value once from left to right, with a stack of the brackets that are open. */
#include "json_check.h"

struct json_scan {
    struct window *window;
    struct json_checked *checked;
    size_t start, at;
    size_t depth;
    char closers[MAX_JSON_DEPTH];
    size_t escapes; /* so far */
};

static bool broken(struct json_scan *scan, const char *fault)
{
    scan->checked->fault = fault;
    return false;
}

static inline char next_byte(struct json_scan *scan)
{
    return window_byte(scan->window, scan->at);
}

static inline char next_byte_after_spaces(struct json_scan *scan)
{
    if (scan->window->text[scan->at] == ' ')
        scan->at++;
    if ((unsigned char)scan->window->text[scan->at] <= ' ')
        scan->at = window_skip(scan->window, scan->at, JSON_SPACES);
    return scan->window->text[scan->at];
}

static inline bool pass_one_of(struct json_scan *scan, const char *bytes)
{
    if (!is_one_of((unsigned char)next_byte(scan), bytes))
        return false;
    scan->at++;
    return true;
}

static bool pass_word(struct json_scan *scan, const char *word)
{
    if (!window_has_text_at(scan->window, scan->at, word))
        return false;
    scan->at += strlen(word);
    return true;
}

static bool pass_digits(struct json_scan *scan)
{
    const size_t start = scan->at;
    while (is_digit((unsigned char)next_byte(scan)))
        scan->at++;
    return scan->at > start || broken(scan, "a digit should be here");
}

/* Section 6. */
static bool pass_number(struct json_scan *scan)
{
    const char *const text = scan->window->text + scan->at;
    if (*text != '-' && (text[1] == ',' || text[1] == ']')) { /* one digit, as in a board */
        scan->at++;
        return true;
    }
    pass_one_of(scan, "-");
    if (next_byte(scan) == 'I' && pass_word(scan, "Infinity"))
        return true;
    if (!pass_one_of(scan, "0") && !pass_digits(scan))
        return false;
    if (pass_one_of(scan, ".") && !pass_digits(scan))
        return false;
    if (!pass_one_of(scan, "eE"))
        return true;
    pass_one_of(scan, "+-");
    return pass_digits(scan);
}

/* From just after the backslash. */
static bool pass_escape(struct json_scan *scan)
{
    if (!pass_one_of(scan, "u"))
        return pass_one_of(scan, "n\"\\/bfrt");
    unsigned digits = 0;
    while (digits < 4 && pass_one_of(scan, "0123456789abcdefABCDEF"))
        digits++;
    return digits == 4;
}

/* Section 7, from somewhere inside the string. */
static inline bool pass_rest_of_string(struct json_scan *scan)
{
    for (;;) {
        scan->at = window_find(scan->window, scan->at, "\"\\\r\n");
        const char stop = scan->window->text[scan->at];
        if (stop != '"' && stop != '\\')
            return broken(scan, "the line ends inside a string");
        scan->at++;
        if (stop == '"')
            return true;
        scan->escapes++;
        if (!pass_escape(scan))
            return broken(scan, "JSON has no such escape");
    }
}

static inline bool pass_string(struct json_scan *scan)
{
    scan->at++;
    return pass_rest_of_string(scan);
}

/* Most keys are a few letters, for which a loop is quicker than a call. */
static inline bool pass_short_string(struct json_scan *scan)
{
    const char *const text = scan->window->text;
    size_t at = scan->at + 1;
    while ((unsigned char)text[at] > '\\') /* as small letters and _ are, and no stop is */
        at++;
    const bool has_ended = text[at] == '"';
    scan->at = has_ended ? at + 1 : at;
    return has_ended || pass_rest_of_string(scan);
}

/* Any value but a list or an object. */
static bool pass_simple_value(struct json_scan *scan, char first)
{
    static const char *const words[] = {"null", "true", "false", "NaN", "Infinity"};
    if (first == '"')
        return pass_string(scan);
    if (first == '-' || is_digit((unsigned char)first))
        return pass_number(scan);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (pass_word(scan, words[i]))
            return true;
    }
    return broken(scan, "a value should be here");
}

static bool is_in_object(const struct json_scan *scan)
{
    return scan->depth > 0 && scan->closers[scan->depth - 1] == '}';
}

/* The scan is at the member's value. */
static void note_key(struct json_scan *scan, size_t from, size_t to, bool has_escape)
{
    struct json_checked *const checked = scan->checked;
    if (has_escape || checked->member_count == MOST_NOTED_MEMBERS) {
        checked->are_members_noted = false;
        return;
    }
    struct noted_member *const member = &checked->members[checked->member_count++];
    member->key_from = from - scan->start;
    member->key_to = to - scan->start;
    member->value_from = scan->at - scan->start;
}

static void note_end_of_member(struct json_scan *scan)
{
    struct json_checked *const checked = scan->checked;
    if (checked->are_members_noted)
        checked->members[checked->member_count - 1].value_to = scan->at - scan->start;
}

/* Section 4: the key of a member, and its colon. */
static bool pass_key(struct json_scan *scan)
{
    if (next_byte_after_spaces(scan) != '"')
        return broken(scan, "a key in double quotes should be here");
    const size_t from = scan->at + 1;
    const size_t escapes_before = scan->escapes;
    if (!pass_short_string(scan))
        return false;
    const size_t to = scan->at - 1;
    if (next_byte_after_spaces(scan) != ':')
        return broken(scan, "a colon should be here");
    scan->at++;
    next_byte_after_spaces(scan);
    if (scan->depth == 1)
        note_key(scan, from, to, scan->escapes > escapes_before);
    return true;
}

/* Passes opening brackets and their first keys, and then one value that holds no other. */
static bool pass_to_end_of_value(struct json_scan *scan)
{
    for (;;) {
        if (is_in_object(scan) && !pass_key(scan))
            return false;
        const char first = next_byte_after_spaces(scan);
        if (first != '[' && first != '{')
            return pass_simple_value(scan, first);
        if (scan->depth == MAX_JSON_DEPTH)
            return broken(scan, "it is nested over the limit of 256 deep");

        const char closer = first == '[' ? ']' : '}';
        scan->at++;
        if (next_byte_after_spaces(scan) == closer) {
            scan->at++;
            return true;
        }
        scan->closers[scan->depth++] = closer;
    }
}

/* Passes closing brackets, and returns true if a comma then calls for another value. */
static bool pass_to_next_value(struct json_scan *scan)
{
    for (; scan->depth > 0; scan->depth--) {
        if (scan->depth == 1 && is_in_object(scan))
            note_end_of_member(scan);
        const char byte = next_byte_after_spaces(scan);
        if (byte != ',' && byte != scan->closers[scan->depth - 1])
            return broken(scan, is_in_object(scan) ? "a comma or } should be here"
                                                   : "a comma or ] should be here");
        scan->at++;
        if (byte == ',')
            return true;
    }
    return false;
}

void json_check(struct window *window, size_t offset, struct json_checked *checked)
{
    struct json_scan scan; /* not cleared: that would cost more than a short line does */
    scan.window = window;
    scan.checked = checked;
    scan.start = scan.at = offset;
    scan.depth = 0;
    scan.escapes = 0;
    checked->are_members_noted = true;
    checked->fault = NULL;
    checked->member_count = 0;
    while (pass_to_end_of_value(&scan) && pass_to_next_value(&scan))
        continue;
    checked->end = scan.at;
}
