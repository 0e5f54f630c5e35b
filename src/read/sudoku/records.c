#include "records.h"

#define LACKS "this record lacks a board that its neighbours have; mend it, or start a note with #"

/* Damage may break a board into several unreadable parts. Among one-line records they must not
 * count as more boards than a line has, or --solves would meet the wrong puzzles from here on. */
static bool is_one_too_many(const struct records *records, const struct entry *board)
{
    const struct level *const file = &records->levels[0];
    if (board->kind == ENTRY_BOARD || records->output->job.pairs)
        return false;
    if (!is_under_one_line_record(records) || board->start.line != file->now.start.line)
        return false;
    const uint64_t so_far = records->counts[COUNT_BOARD] - file->now.counts[COUNT_BOARD];
    return file->now.has_unreadable_board && so_far >= file->before.counts[COUNT_BOARD];
}

void records_add_board(struct records *records, const struct entry *board, bool is_one_line)
{
    if (is_one_too_many(records, board)) {
        queue_tell(&records->output->queue, ENTRY_TROUBLE, &board->trouble);
        return;
    }
    records->counts[COUNT_BOARD]++;
    records->levels[0].now.has_one_line_board |= is_one_line;
    output_add(records->output, board);
    /* Rows wait to see if more follow. They are no part of the record that shows that none do. */
    struct record *const line = &records->levels[0].now;
    if (board->last_line < line->start.line) {
        line->boards_from_above++;
        output_end_pair(records->output, line->start);
    } else if (board->kind != ENTRY_BOARD) {
        line->has_unreadable_board = true;
    }
}

void records_refuse(struct records *records, struct position start, uint64_t last_line,
                    const char *message)
{
    struct entry entry;
    entry_refuse(&entry, start, last_line, message);
    records_add_board(records, &entry, false);
}

void records_count(struct records *records, enum count kind)
{
    records->counts[kind]++;
}

static uint64_t digest_of(struct span text)
{
    uint64_t digest = 0;
    for (; !is_empty(text); text.at++)
        digest = (digest + (unsigned char)*text.at) * 1000003U;
    return digest;
}

void records_add_key(struct records *records, struct span key)
{
    records->counts[COUNT_KEYS] += is_in_string(records) ? 0 : digest_of(key);
}

/* ---- Comparing a record with the one before it. P is a puzzle here, and S its solution. ---- */

/* "P,timed out" lacks a board that "P,S" has. "P,,too hard" does not, and nor does an object with
 * other keys, or with a shorter list of boards. Free text may hold any number. */
static bool lacks_board(const struct record *record, const struct record *fuller,
                        struct sudoku_job job)
{
    const uint64_t *const own = record->counts;
    const uint64_t *const other = fuller->counts;
    if (own[COUNT_BOARD] == 0 || own[COUNT_BOARD] >= other[COUNT_BOARD])
        return own[COUNT_BOARD] < other[COUNT_BOARD];
    if (job.last || (job.pairs && own[COUNT_BOARD] == 2))
        return false;
    const bool says_so = own[COUNT_NULL] > other[COUNT_NULL] ||
                         (record->kind == '{' && own[COUNT_KEYS] != other[COUNT_KEYS]);
    return own[COUNT_WORD] > other[COUNT_WORD] && !says_so &&
           own[COUNT_RECORD] + other[COUNT_RECORD] == 0;
}

/* The records up to `before` turn out to lack a board. Under --pairs, one that has any is told. */
static void refuse_earlier(struct output *output, const struct record *before)
{
    const uint64_t count = before->counts[COUNT_BOARD] > 0 ? !output->job.pairs : before->doubted;
    const struct position first = count > 1 ? before->first_doubted : before->start;
    struct entry entry;
    entry_refuse(&entry, first, first.line + before->last_line - before->start.line, LACKS);
    if (count > 0)
        queue_insert(&output->queue, &entry, count,
                     count > 1 ? (before->start.line - first.line) / (count - 1) : 0);
}

/* Neither it nor the `alike` one above, if any, has a board. A table's first line is its header,
 * as is any line with a name in each field. */
static struct record doubted(struct record now, const struct record *alike)
{
    const uint64_t names = now.counts[COUNT_NAME];
    const bool is_names = names == (uint32_t)now.shape + 1 && names == now.counts[COUNT_WORD];
    if (now.kind != ',' || (alike && !is_names))
        now.doubted = alike ? alike->doubted + 1 : 1;
    now.first_doubted = alike && now.doubted > 1 ? alike->first_doubted : now.start;
    return now;
}

static void begin_record(struct records *records, struct position start, char kind)
{
    struct record *const now = &records->levels[records->depth].now;
    *now = (struct record){.start = start, .kind = kind};
    memcpy(now->counts, records->counts, sizeof now->counts);
}

static void end_record(struct records *records, uint64_t last_line)
{
    struct record *const before = &records->levels[records->depth].before;
    struct record now = records->levels[records->depth].now;
    const struct sudoku_job job = records->output->job;
    now.last_line = last_line;
    for (size_t kind = 0; kind < COUNT_KINDS; kind++)
        now.counts[kind] = records->counts[kind] - now.counts[kind];
    if (now.has_one_line_board)
        now.counts[COUNT_BOARD] -= now.boards_from_above;
    if (is_free_text(job) || now.counts[COUNT_BOARD] + now.counts[COUNT_WORD] == 0)
        return;

    const bool is_alike =
        now.kind != '\0' && now.kind == before->kind && now.shape == before->shape;
    const bool is_object = now.kind == '{' && now.counts[COUNT_WORD] > 0;
    if (lacks_board(&now, before, job)) {
        /* "timed out" under a one-line board stands for the next. A tag or a #2 must be alike. */
        if (is_alike || (before->has_one_line_board && now.kind != '<' && now.kind != '#'))
            records_refuse(records, now.start, last_line, LACKS);
    } else if (now.counts[COUNT_BOARD] > 0 &&
               (now.has_one_line_board || is_object || records->depth > 0)) {
        if (is_alike && lacks_board(before, &now, job))
            refuse_earlier(records->output, before);
        *before = now;
        records->counts[COUNT_RECORD]++;
    } else if (now.counts[COUNT_BOARD] > 0) { /* a grid ends a collection */
        *before = (struct record){0};
    } else if (before->counts[COUNT_BOARD] == 0) {
        *before = doubted(now, is_alike ? before : NULL);
    }
}

/* ---- Lines ---- */

bool starts_with_error_value(struct span line)
{
    const struct span rest = trim_front(line, "#/0" CAPITALS);
    return starts_with(line, "#N/A") || (rest.at - line.at > 3 && starts_in(rest, "!?"));
}

void records_start_line(struct records *records, struct span line, uint64_t number)
{
    const char *const first = line.at + (*line.at == ' ' ? strspn(line.at, " ") : 0);
    struct record *const now = &records->levels[0].now;
    begin_record(records, (struct position){number, 1}, *first);
    if (*first == '<') {
        now->shape = digest_of((struct span){first, first + strcspn(first, "> \t\r\n")});
        records->counts[COUNT_WORD]++; /* the tag's name */
    } else if (*first != '{' && (*first != '#' || starts_with_error_value(line))) {
        /* "," and ", " are counted apart, so that "My set, 2024" is unlike "id,puzzle". */
        uint32_t separators = 0;
        uint32_t spaced = 0;
        for (const char *at = first; at < line.end; at++) {
            separators += (uint32_t)((*at == ',') | (*at == ';') | (*at == '\t'));
            spaced += (uint32_t)((*at == ',') & (at[1] == ' '));
        }
        now->shape = (uint64_t)spaced << 32 | separators;
        now->kind = separators > 0 ? ',' : '\0';
    }
}

bool records_end_line(struct records *records, uint64_t number)
{
    struct record *const now = &records->levels[0].now;
    now->has_one_line_board |= now->has_quoted_field && line_has_board(records); /* 7,"[[5,3" */
    const uint64_t boards = records->counts[COUNT_BOARD];
    end_record(records, number);
    output_end_pair(records->output, now->start);
    return records->counts[COUNT_BOARD] == boards;
}

/* ---- Brackets and strings ---- */

/* An apostrophe opens a string only in brackets and outside a word. Nothing opens in a string. */
bool records_open(struct records *records, const struct token *token, const struct token *before)
{
    const uint32_t c = token->character;
    const bool is_field = before->kind == TOKEN_SEPARATOR;
    const bool may_quote = records->depth > 0 && before->kind != TOKEN_TEXT;
    if (is_in_string(records) || !is_one_of(c, may_quote ? "[{\"'" : "[{\""))
        return true;
    if (records->depth == MAX_DEPTH)
        return false;
    struct level *level = &records->levels[records->depth];
    level->now.has_quoted_field |= c == '"' && is_field;
    const bool holds_earlier_item = !is_before(records->output->held_start, level->start);
    if (records->opener == '[' && c == '{' && holds_earlier_item) /* which lost its own { */
        output_end_pair(records->output, token->position);
    if (records->opener == '[')
        begin_record(records, token->position, (char)c);
    level = &records->levels[++records->depth];
    level->opener = records->opener = c;
    level->start = token->position;
    level->is_field = is_field;
    level->looks_like_list = is_one_of((unsigned char)*token->text.end, "[{\"'.0123456789");
    if (c == '[')
        level->before = (struct record){0};
    return true;
}

bool records_closes(const struct records *records, uint32_t c)
{
    return is_in_string(records) ? c == records->opener : records->depth > 0 && is_one_of(c, "]}");
}

void records_leave(struct records *records, size_t depth)
{
    records->depth = depth;
    records->opener = records->levels[depth].opener;
}

void records_close(struct records *records, const struct token *token)
{
    const struct position start = records->levels[records->depth].start;
    records_leave(records, records->depth - 1);
    const bool is_item = records->opener == '[';
    if (is_item && token->character != ']')
        end_record(records, token->position.line);
    /* An object in a list is a pair or trouble. Elsewhere, {"grid": P} may be half of a pair. */
    const size_t least = is_item && token->character == '}' ? 1 : 2;
    const bool holds_pair =
        records->output->held_count >= least && !is_before(records->output->held_start, start);
    if (holds_pair && (is_item || token->kind == TOKEN_CLOSE))
        output_end_pair(records->output, start);
}
