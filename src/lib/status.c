#include "gridcheck.h"

const char *gridcheck_message(gridcheck_status status)
{
    switch (status) {
    case GRIDCHECK_YES:
        return "yes";
    case GRIDCHECK_NO:
        return "no";
    case GRIDCHECK_UNDECIDED:
        return "the search used up its work budget";
    case GRIDCHECK_BAD_ARGUMENT:
        return "bad argument";
    case GRIDCHECK_BAD_BOARD:
        return "the board has the wrong shape or an illegal cell";
    case GRIDCHECK_BAD_UTF8:
        return "the text is not UTF-8";
    case GRIDCHECK_BAD_ACCENT:
        return "a combining mark cannot be joined to its letter";
    case GRIDCHECK_EMPTY_WORD:
        return "the word is empty";
    case GRIDCHECK_TOO_LARGE:
        return "the board is over the limit of 16,777,216 cells";
    case GRIDCHECK_NO_MEMORY:
        return "out of memory";
    }
    return "unknown status";
}
