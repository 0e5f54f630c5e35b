#include "records.h"

#define LACKS "this record lacks a board that its neighbours have; mend it, or start a note with #"

void records_add_board(struct records *records, const struct entry *board, bool is_one_line)
{
    records->counts[COUNT_BOARD]++;
    records->levels[0].now.has_one_line_board |= is_one_line;
    output_add(records->output, board);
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
static bool lacks_board(const struct record *record, const struct record *fuller, bool last)
{
    const uint64_t *const own = record->counts;
    const uint64_t *const other = fuller->counts;
    if (own[COUNT_BOARD] == 0 || own[COUNT_BOARD] >= other[COUNT_BOARD])
        return own[COUNT_BOARD] < other[COUNT_BOARD];
    const bool says_so = own[COUNT_NULL] > other[COUNT_NULL] ||
                         (record->kind == '{' && own[COUNT_KEYS] != other[COUNT_KEYS]);
    return own[COUNT_WORD] > other[COUNT_WORD] && !says_so && !last &&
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
    if (is_free_text(job) || now.counts[COUNT_BOARD] + now.counts[COUNT_WORD] == 0)
        return;

    const bool is_alike =
        now.kind != '\0' && now.kind == before->kind && now.shape == before->shape;
    const bool is_object = now.kind == '{' && now.counts[COUNT_WORD] > 0;
    if (lacks_board(&now, before, job.last)) {
        /* "timed out" under a one-line board stands for the next. A tag or a #2 must be alike. */
        if (is_alike || (before->has_one_line_board && now.kind != '<' && now.kind != '#'))
            records_refuse(records, now.start, last_line, LACKS);
    } else if (now.counts[COUNT_BOARD] > 0 &&
               (now.has_one_line_board || is_object || records->depth > 0)) {
        if (is_alike && lacks_board(before, &now, job.last))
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

void records_start_line(struct records *records, struct span line, uint64_t number)
{
    const char *const first = line.at + (*line.at == ' ' ? strspn(line.at, " ") : 0);
    struct record *const now = &records->levels[0].now;
    begin_record(records, (struct position){number, 1}, *first);
    if (*first == '<') {
        now->shape = digest_of((struct span){first, first + strcspn(first, "> \t\r\n")});
        records->counts[COUNT_WORD]++; /* the tag's name */
    } else if (*first != '{' && *first != '#') {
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

void records_end_line(struct records *records, uint64_t number)
{
    struct record *const now = &records->levels[0].now;
    now->has_one_line_board |= now->has_quoted_field && line_has_board(records); /* 7,"[[5,3" */
    end_record(records, number);
    output_end_pair(records->output, now->start);
}

/* ---- Brackets and strings ---- */

/* An apostrophe opens a string only in a list, and nothing opens in a string. */
bool records_open(struct records *records, const struct token *token, bool is_field)
{
    const uint32_t c = token->character;
    if (is_in_string(records) || !is_one_of(c, records->opener == '[' ? "[{\"'" : "[{\""))
        return true;
    if (records->depth == MAX_DEPTH)
        return false;
    struct level *level = &records->levels[records->depth];
    level->now.has_quoted_field |= c == '"' && is_field;
    if (records->opener == '[')
        begin_record(records, token->position, (char)c);
    level = &records->levels[++records->depth];
    level->opener = records->opener = c;
    level->start = token->position;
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

/* Only a bracket or a quoted CSV field goes on in the next line, and not the bracket of a title
 * such as "Puzzle [easy". Far from any board, the quote in `A,"puzzle` is part of a title too. */
void records_drop_false_opener(struct records *records, struct position before_words)
{
    const struct level *const file = &records->levels[0];
    const bool is_in_field = records->depth == 1 && file->now.has_quoted_field;
    const bool is_near_board = line_has_board(records) || file->before.counts[COUNT_BOARD] > 0;
    const bool is_in_title = records->depth == 1 && is_same_place(before_words, file[1].start);
    if (is_in_string(records) ? !is_in_field || (is_in_title && !is_near_board) : is_in_title)
        records_leave(records, records->depth - 1);
}
