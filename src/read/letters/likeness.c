#include "likeness.h"

#include "read/kinds.h"

static const char capitals[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
static const char small_letters[] = "abcdefghijklmnopqrstuvwxyz";

bool fits_board(struct span text, const struct letter_grid *grid)
{
    return (!has_between(text, 'A', 'Z') || grid_has_any(grid, capitals)) &&
           (!has_between(text, 'a', 'z') || grid_has_any(grid, small_letters)) &&
           (!has_between(text, '0', '9') || grid_has_any(grid, "0123456789"));
}

static bool is_between_tokens(uint32_t c)
{
    return is_separator(c) || c == '"';
}

static bool is_in_token(uint32_t c)
{
    return !is_between_tokens(c);
}

/* A letter is one, and so is a digit or a mark that the board has. */
static bool is_single(struct span token, const struct letter_grid *grid)
{
    const uint32_t c = utf8_peek(token.at);
    return letter_is_one_cell(token) &&
           (is_letter(c) || (c < 128 && grid->has[c]) || (is_digit(c) && fits_board(token, grid)));
}

static void measure_tokens(struct likeness *like, struct span text, const struct letter_grid *grid)
{
    const bool all_fits = fits_board(text, grid);
    bool after_label = false;
    size_t running = 0;
    while (text = trim_front(text, is_between_tokens), !is_empty(text)) {
        const struct span token = {text.at, trim_front(text, is_in_token).at};
        text.at = token.end;
        const size_t length = count_row_cells(token);

        running = is_single(token, grid) ? running + 1 : 0;
        like->singles += running > 0;
        like->singles_running = running > like->singles_running ? running : like->singles_running;
        like->cells += length;
        like->all_short &= length <= 2;
        like->has_bare_row |= length == grid->columns && is_letter(utf8_peek(token.at)) &&
                              fits_board(token, grid) &&
                              (like->tokens == 0 || after_label || all_fits);
        after_label = ends_with(token, ':') || ends_with(token, '=');
        like->pattern = like->pattern * 31 + (uint32_t)length;
        like->loose_pattern += like->tokens++ == 0 ? (uint32_t)length << 16 : 1;
    }
}

struct likeness likeness_of(struct span text, const struct placed_board *board)
{
    struct likeness like = {.all_short = true};
    measure_tokens(&like, text, &board->grid);
    struct fields fields = fields_of(text);
    like.same_separator = fields.separator == board->separator;
    for (struct span field; fields_next(&fields, &field);) {
        like.fields += !is_empty(field);
        like.odd_fields += !is_empty(field) && !letter_is_one_cell(field);
    }
    return like;
}
