/* CSV and JSON records: cases from their specs, and random tables written and read back. */
#include "boards.h"
#include "reading.h"
#include "testing.h"

static const struct record_case {
    const char *paths[ROLES], *file, *wanted;
} cases[] = {
    /* CSV */
    {{"b", "a"}, "a,b\r\n1,2\r\n\"x,\"\"y\",\" z\"", "<2><1>\n< z><x,\"y>\n"},
    {{"B"}, "\xEF\xBB\xBFTitle, with a comma\n\na; b \n;\n1;2\n", "<2>\n"},
    {{"b"}, "B,b\n1,2\n", "<2>\n"},
    {{"Board [9x9]"}, "Board [9x9]\nx\n", "<x>\n"},
    {{"a"}, "a\tb\n6\" square\t2\n# no comment\t3\n", "<6\" square>\n<# no comment>\n"},
    {{"2"}, "\"a,b\";1\n[c;2\n", "<1>\n<2>\n"},
    {{"1"}, "[1];a\n[2];b\n", "<[1]>\n<[2]>\n"},
    {{"2"}, "[[1,2,3],[4,5,6]]", "!0:0 this is JSON\n"},
    {{"b"}, "b\n1\n\"\"\n\n2\n", "<1>\n<>\n<2>\n"},
    {{"1"}, "\"\nx\",a\n\"\",\"\"\ny,b\n", "<\nx>\n<y>\n"},
    {{"a"}, "a,b\n1\n1,2,3\n4,5\n", "!2:1 has 1 field\n!3:1 has 3 fields\n<4>\n"},
    {{"a"},
     "a,b\n1,\"cut\n2,\"whole\"\n3,\"cut",
     "!2:1 does not close\n<2>\n!4:1 does not close\n"},
    {{"c"}, "a,b\n", "!1:0 the names are \"a\", \"b\"\n"},
    {{"a"}, "", "!0:0 no record\n"},
    /* JSON */
    {{"a"},
     "{\"a\": x,\n \"b\": [\n  {\"a\": 1}]}\n\n{\"a\": 2}\noops\n",
     "!1:7 a value\n<2>\n!6:1 a value\n"},
    {{"a"}, "```json\n{\"a\": 1}\n```\n", "!1:0 if this is JSON, remove what is above line 2\n"},
    {{"a"},
     "{\"a\": \"\\u00e9\\ud83d\\ude00\\/\\\"\"}{\"a\": -1.5e+3} {\"a\": NaN}",
     "<é😀/\">\n<-1.5e+3>\n<NaN>\n"},
    {{"a"}, "{\"a\": 1, \"\\u0061\": 2}\n{\"a\": 1, \"a\": [2, {}]}", "<2>\n<[2, {}]>\n"},
    {{"a\\t"}, "{\"a\\t\": 1}", "!1:1 no key\n"},
    {{"a"}, "[{\"a\": 1}, {\"a\": 2}]\n[]\n[{\"a\": 3}]", "<1>\n<2>\n<3>\n"},
    {{".[1]", "[-3]"}, "[1, 2, 3]", "<2><1>\n"},
    {{"a[]"}, "{\"a\": {\"x\": 1, \"y\": 2}}\n{\"a\": []}\n{}", "<1>\n<2>\n!3:1 is empty\n"},
    {{"r[].t[]", "r[].q", "id"},
     "{\"r\": [{\"t\": [1, 2], \"q\": 3}, {\"q\": 4, \"t\": [5]}], \"id\": 6}",
     "<1><3><6>\n<2><3><6>\n<5><4><6>\n"},
    {{"a"},
     "{\"a\": 01}\n{\"a\": \"\\x\"}\n{\"a\" 1}\n{\"a\": 1,}\n{\"a\": 5}",
     "!1:8 comma\n!2:9 no such escape\n!3:6 colon\n!4:9 key\n<5>\n"},
    {{"a"}, "{\n \"x\": [\n  {\"a\": 1},\n{\n \"a\": 2\n}\n", "!1:1 cut short\n<2>\n"},
};

TEST(each_case_reads_as_its_spec_says)
{
    static const size_t blocks[] = {USUAL_BLOCK, BYTES_LEAST_ROOM, BY_LINE};
    for (size_t i = 0; i < COUNT(cases) * COUNT(blocks); i++) {
        const struct record_case *const c = &cases[i / COUNT(blocks)];
        char *const read =
            read_records(span_of(c->file), c->paths, blocks[i % COUNT(blocks)], false);
        expect(reads_as(read, c->wanted), "%s\nread as\n%s", c->file, read);
        free(read);
    }
}

/* ---- Random tables ---- */

enum style { COMMAS, SEMICOLONS, TABS, JSON_LINES, JSON_LIST, STYLES };

struct table_maker {
    uint64_t seed;
    enum style style;
    const char *line_end;
    unsigned columns;     /* over 32 takes JSON off its fast path */
    bool has_line_breaks; /* in its values */
    struct buffer file, wanted;
};

static bool is_json(const struct table_maker *t)
{
    return t->style >= JSON_LINES;
}

static struct position end_of_file(const struct table_maker *t)
{
    struct position end = {1, 1};
    for (const char *at = t->file.bytes; *at != '\0'; at++) {
        if (*at == '\n' || (*at == '\r' && at[1] != '\n'))
            end = (struct position){end.line + 1, 1};
        else if ((*at & 0xC0) != 0x80)
            end.column++;
    }
    return end;
}

/* `wanted` is NULL if the value is not asked for. */
static void write_value(struct table_maker *t, struct buffer *wanted)
{
    static const char *const parts[][3] = {/* the text, in CSV and in JSON */
                                           {"\n", "\n", "\\n"},   {"a", "a", "a"},
                                           {"é", "é", "\\u00e9"}, {"😀", "😀", "\\ud83d\\ude00"},
                                           {"日", "日", "日"},    {"\"", "\"\"", "\\\""},
                                           {"\\", "\\", "\\\\"},  {",", ",", ","},
                                           {";", ";", ";"},       {"\t", "\t", "\\t"},
                                           {"{", "{", "{"},       {"]", "]", "]"},
                                           {" ", " ", " "},       {"'", "'", "'"}};
    const bool is_quoted = is_json(t) || random_below(&t->seed, 3) > 0;
    append(&t->file, "%s", is_quoted ? "\"" : "");
    struct buffer unwanted = {NULL, 0};
    struct buffer *const text = wanted ? wanted : &unwanted;
    if (wanted)
        append(text, "%u:%u ", (unsigned)end_of_file(t).line, (unsigned)end_of_file(t).column);
    append(text, "<7");
    append(&t->file, "7");
    for (unsigned length = random_below(&t->seed, 6); length-- > 0;) {
        const size_t first = is_quoted && t->has_line_breaks ? 0 : 1;
        const size_t end = is_quoted ? COUNT(parts) : 5;
        const char *const *const part = parts[first + random_below(&t->seed, end - first)];
        append(text, "%s", part[0]);
        append(&t->file, "%s", part[is_json(t) ? 2 : 1]);
    }
    append(text, ">");
    append(&t->file, "%s", is_quoted ? "\"" : "");
    free(unwanted.bytes);
}

static void write_record(struct table_maker *t)
{
    const char *const inner_break = t->style == JSON_LIST ? t->line_end : "";
    append(&t->file, "%s", is_json(t) ? "{" : "");
    for (unsigned column = 0; column < t->columns; column++) {
        if (column > 0)
            append(&t->file, "%c%s", ",;\t,,"[t->style], inner_break);
        if (is_json(t))
            append(&t->file, " \"%s%u\": ", random_below(&t->seed, 9) > 0 ? "c" : "\\u0063",
                   column);
        write_value(t, column == 0 || column == 2 ? &t->wanted : NULL);
    }
    append(&t->file, "%s", is_json(t) ? "}" : "");
    append(&t->wanted, "\n");
}

static struct table_maker start_table(uint64_t seed, enum style style, bool has_line_breaks)
{
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    struct table_maker t = {.seed = seed, .style = style, .has_line_breaks = has_line_breaks};
    t.line_end = line_ends[random_below(&t.seed, COUNT(line_ends))];
    t.columns = random_below(&t.seed, 10) == 0 ? 31 + random_below(&t.seed, 4)
                                               : 3 + random_below(&t.seed, 3);
    append(&t.file, "%s", style == JSON_LIST ? "[" : "");
    for (unsigned column = 0; column < t.columns && !is_json(&t); column++)
        append(&t.file, "%.*sc%u", column > 0, &",;\t"[style], column);
    append(&t.file, "%s", style == JSON_LINES ? "" : t.line_end);
    return t;
}

static const char *const two_columns[ROLES] = {"c0", "c2"};

TEST(what_is_written_is_read_back_with_its_places)
{
    for (uint64_t seed = 1; seed <= 2000; seed++) {
        struct table_maker t = start_table(seed, (enum style)(seed % STYLES), true);
        for (unsigned left = 1 + random_below(&t.seed, 12); left-- > 0;) {
            write_record(&t);
            if (t.style == JSON_LIST)
                append(&t.file, "%s", left > 0 ? "," : "]");
            if (left > 0 || seed % 2 == 0)
                append(&t.file, "%s", t.line_end);
        }
        const size_t block =
            seed % 7 == 0 ? BY_LINE : BYTES_LEAST_ROOM + random_below(&t.seed, 200);
        char *const read = read_records(span_of(t.file.bytes), two_columns, block, true);
        expect(strcmp(read, t.wanted.bytes) == 0, "%s\nread as\n%s", t.file.bytes, read);
        free(read);
        free(t.file.bytes);
        free(t.wanted.bytes);
    }
}

/* The middle one of three records is cut short at `length`. */
static void check_cut(uint64_t seed, enum style style, size_t length)
{
    struct table_maker t = start_table(seed, style, false);
    write_record(&t);
    append(&t.file, "%s", t.line_end);
    const size_t first_end = t.wanted.size;
    const size_t start = t.file.size;
    write_record(&t);
    if (start + length < t.file.size)
        t.file.size = start + length;
    append(&t.file, "%s", t.line_end);
    const size_t last_start = t.wanted.size;
    write_record(&t);

    char *const read = read_records(span_of(t.file.bytes), two_columns, USUAL_BLOCK, true);
    const bool has_first = strncmp(read, t.wanted.bytes, first_end) == 0;
    const char *const after_second = has_first ? strchr(read + first_end, '\n') : NULL;
    expect(after_second && strcmp(after_second + 1, t.wanted.bytes + last_start) == 0,
           "%s\nread as\n%s", t.file.bytes, read);
    free(read);
    free(t.file.bytes);
    free(t.wanted.bytes);
}

TEST(a_cut_record_is_one_result_and_changes_no_other)
{
    for (uint64_t seed = 1; seed <= 60; seed++) {
        for (size_t length = 2; length < 80; length++)
            check_cut(seed, seed % 2 ? COMMAS : JSON_LINES, length);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_case_reads_as_its_spec_says),
        cmocka_unit_test(what_is_written_is_read_back_with_its_places),
        cmocka_unit_test(a_cut_record_is_one_result_and_changes_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
