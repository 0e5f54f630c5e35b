/* The fast rule checks, against the textbook's. */
#include "lib/bits.h"
#include "testing.h"
#include "textbook.h"
#include "widths.h"

enum { BOARDS = 70, STRIDE = 83 };

/* The same as gridcheck_sudoku_skim, by the lanes of one width. */
static size_t skim_by(fault_finder *find_faults, const char *text, size_t stride, size_t count)
{
    for (size_t done = 0; done < count; done += MOST_LANES) {
        const char *boards[MOST_LANES];
        const size_t size = count - done < MOST_LANES ? count - done : MOST_LANES;
        for (size_t i = 0; i < size; i++)
            boards[i] = text + (done + i) * stride;
        const uint32_t faults = find_faults(boards, size).any;
        if (faults != 0)
            return done + lowest_bit_index(faults);
    }
    return count;
}

static void assert_all_skim(const char *text, size_t stride, size_t count, size_t wanted)
{
    assert_int_equal(gridcheck_sudoku_skim(text, stride, count), wanted);
    for (size_t width = 0; width < count_widths(); width++)
        assert_int_equal(skim_by(WIDTHS[width].find_faults, text, stride, count), wanted);
}

static bool is_cell(char byte)
{
    return byte == '.' || (byte >= '0' && byte <= '9');
}

static bool is_valid_text(const char *text)
{
    struct sudoku board = {3, 3, 9, {0}};
    for (size_t cell = 0; cell < 81; cell++) {
        if (!is_cell(text[cell]))
            return false;
        board.cells[cell] = text[cell] == '.' ? 0 : (uint8_t)(text[cell] - '0');
    }
    return textbook_valid(&board);
}

/* `wanted` has a bit for each board with an illegal cell among the first MOST_LANES. */
static void assert_illegal(const char *text, uint32_t wanted)
{
    const char *boards[MOST_LANES];
    for (size_t i = 0; i < MOST_LANES; i++)
        boards[i] = text + i * STRIDE;
    for (size_t width = 0; width < count_widths(); width++)
        assert_int_equal(WIDTHS[width].find_faults(boards, MOST_LANES).illegal, wanted);
}

static void fill(char *text, unsigned percent)
{
    uint64_t seed = percent;
    for (size_t i = 0; i < BOARDS; i++) {
        const struct sudoku board = random_sudoku(&seed, 3, 3, percent);
        spell_sudoku(&board, text + i * STRIDE);
    }
}

TEST(every_byte_in_every_cell)
{
    static char text[BOARDS * STRIDE];
    for (unsigned percent = 0; percent <= 100; percent += 50) {
        fill(text, percent);
        for (size_t i = 0; i < (size_t)81 * 256; i++) {
            const size_t lane = i % BOARDS;
            char *const cell = text + lane * STRIDE + i / 256;
            const char saved = *cell;
            *cell = (char)(i % 256);
            assert_all_skim(text, STRIDE, BOARDS,
                            is_valid_text(text + lane * STRIDE) ? BOARDS : lane);
            assert_illegal(text, lane < MOST_LANES && !is_cell(*cell) ? (uint32_t)1 << lane : 0);
            *cell = saved;
        }
    }
}

TEST(every_pair_of_cells_with_every_digit)
{
    char text[81];
    for (unsigned pair = 0; pair < 81 * 81; pair++) {
        for (int digit = '1'; digit <= '9'; digit++) {
            memset(text, pair % 2 ? '.' : '0', sizeof text);
            text[pair / 81] = text[pair % 81] = (char)digit;
            assert_all_skim(text, 0, 9, is_valid_text(text) ? 9 : 0);
        }
    }
}

TEST(many_of_one_digit_are_a_fault)
{
    char text[81];
    for (size_t count = 2; count <= 81; count++) {
        for (int digit = '1'; digit <= '9'; digit++) {
            memset(text, '.', sizeof text);
            memset(text, digit, count);
            assert_all_skim(text, 0, 9, 0);
        }
    }
}

/* The buffer ends with the last board, so a sanitizer would see a read beyond it. */
TEST(any_count_reads_only_its_boards)
{
    static char all[BOARDS * STRIDE];
    fill(all, 40);
    for (size_t count = 1; count <= BOARDS; count++) {
        const size_t size = (count - 1) * STRIDE + 81;
        char *const text = malloc(size);
        expect(text, "out of memory");
        memcpy(text, all, size);
        assert_all_skim(text, STRIDE, count, count);
        text[size - 1] = '\n';
        assert_all_skim(text, STRIDE, count, count - 1);
        free(text);
    }
    assert_all_skim(all, STRIDE, 0, 0);
    assert_int_equal(gridcheck_sudoku_skim(NULL, STRIDE, 1), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_byte_in_every_cell),
        cmocka_unit_test(every_pair_of_cells_with_every_digit),
        cmocka_unit_test(many_of_one_digit_are_a_fault),
        cmocka_unit_test(any_count_reads_only_its_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
