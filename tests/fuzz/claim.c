/* An answer that is read names cells of the board or none, and reads the same once written again.
 */
#include "read/words/claim.h"
#include "fuzz.h"

enum { ROWS = 12, COLUMNS = 7 };

static void require_same_when_written(const struct claim *claim)
{
    struct buffer text = {NULL, 0};
    for (size_t i = 0; i < claim->count; i++) {
        const uint32_t cell = claim->cells[i];
        if (cell != OFF_BOARD && cell >= ROWS * COLUMNS)
            abort();
        append(&text, "r%uc%u ", cell / COLUMNS + 1, cell % COLUMNS + 1);
    }
    struct claim again = {0};
    struct trouble trouble;
    if (!text.bytes || !claim_read(&again, span_of(text.bytes),
                                   (struct cell_numbering){ROWS, COLUMNS, 0}, &trouble))
        abort();
    if (again.count != claim->count ||
        memcmp(again.cells, claim->cells, again.count * sizeof *again.cells) != 0)
        abort();
    free(again.cells);
    free(text.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer text = {NULL, 0};
    append_bytes(&text, data, size);
    const struct cell_numbering numbering = {ROWS, COLUMNS, (int)(size % 3) - 1};
    struct claim claim = {0};
    struct trouble trouble;
    if (claim_read(&claim, (struct span){text.bytes, text.bytes + size}, numbering, &trouble) &&
        claim.kind == CLAIMS_PATH && claim_join_ends(&claim, COLUMNS))
        require_same_when_written(&claim);
    free(claim.cells);
    free(text.bytes);
    return 0;
}
