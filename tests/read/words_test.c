/* Word lists, and the words that a puzzle's own file lists. */
#include "examples.h"

#define BARE "ABCE\nSFCS\nADEE\n"
#define SPACED "A B C E\nS F C S\nA D E E\n"

TEST(a_word_list_has_lines_or_fields)
{
    static const char *const examples[][2] = {
        {"\xEF\xBB\xBFone\r\n\r\n ice cream \r\nlast", "one?/ice cream/last/"},
        {"a, \"b, c\",,\nd;e\nf\tg\n'tis|x", "a/b, c/d/e/f/g/'tis/x/"},
        {"2\nCAT\n\"A \"\"B\"\", C\"", "CAT/A \"B\", C/"},
        {" ,\n\n", "!0:0 no word"},
        {"[\"CAT\",\n \"\\u00e9\"]", "CAT/é/"},
        {"{\"tags\": [\"A\"], \"count\": 1, \"words\": [{\"word\": \"CAT\", \"clue\": \"PET\"}]}",
         "CAT/"},
        {"words = ['CAT', 'DOG'];", "CAT/DOG/"},
        {"[\"CAT\", \"DOG\"", "!1:1 the file ends before this list does"},
        {"# animals\n4\n- CAT\n2. DOG # a pet\n• ELK\n[ ] OWL", "CAT/DOG/ELK/OWL/"},
        {"#1 CAT\n#2 DOG", "CAT/DOG/"},
        {"Words to find: CAT, DOG\n-----\nEL\u00ADK\u200B\n\u200B", "CAT/DOG/ELK/"},
        {"cat\n420\nAC/DC\na$$\nParis\nNew York\netc.\ndog",
         "cat/420/AC/DC/a$$/Paris/New York/etc./dog/"},
        {"12\n345", "12/345/"},
        {"Word list\nCAT\nDOG", "CAT/DOG/"},
        {"CAT, DOG and ELK.", "CAT/DOG/ELK/"},
        {"LION CAT YAK", "LION/CAT/YAK/"},
        {"WILD CAT", "WILD CAT/"},
        {"\"RED HOT CHILI\"", "RED HOT CHILI/"},
        {"yak\ncat and the old dog", "yak/cat and the old dog/"},
        {"cat and the old dog\nthe yak in the barn", "cat and the old dog/the yak in the barn/"},
    };
    assert_examples(read_words, examples, COUNT(examples));
}

TEST(a_word_list_that_may_be_read_in_two_ways_is_refused)
{
    static const char *const examples[][2] = {
        {"3\nCAT\nDOG", "!1:1 count says 3"},
        {"CAT\nFOX, last word: DOG", "!2:1 a word to find"},
        {"word,clue\nCAT,a pet\nDOG,a pet", "!1:1 a word to find"},
        {"CAT,a pet\nDOG,a pet", "!1:1 a number or a clue"},
        {"cat 120\ndog 98", "!1:1"},
        {"1 cat\n2 dog", "!1:1"},
        {"2\nCAT/SM\nDOG/SM", "!2:1 a mark"},
        {"cat\ndog #pet", "!2:1 a mark"},
        {"CAT DOG FOX\nELK CATS", "!1:1 one phrase or several"},
        {"{\"words\": [\"LION\"], \"mild\": [\"CAT\"]}", "!1:31 may have words too"},
    };
    assert_examples(read_words, examples, COUNT(examples));
}

TEST(a_puzzle_may_list_its_own_words)
{
    static const char *const examples[][2] = {
        {BARE "\nCAT\nICE CREAM\nHORSE", "CAT/ICE CREAM/HORSE/"},
        {"3\n" BARE "2\nCAT\nHORSE", "CAT/HORSE/"},
        {"ANIMALS\n\ncat\nhorse\n\n" SPACED, "cat/horse/"},
        {"Autumn puzzle\n\n" SPACED "\nCat\nNew York\nHorse\n\nGood luck, have fun!",
         "Cat/New York/Horse/"},
        {SPACED "\nCAT DOG HORSE", "CAT/DOG/HORSE/"},
        {SPACED "\nCat\nHorse\nAll Creatures Great And Small\nMade for a rainy day",
         "Cat/Horse/All Creatures Great And Small/Made for a rainy day?/"},
        {SPACED "\nCAT    ICE CREAM\nDOG    HORSE", "CAT/ICE CREAM/DOG/HORSE/"},
        {"A B C E    Words:\nS F C S    CAT\nA D E E    ELK\n           HORSE", "CAT/ELK/HORSE/"},
        {SPACED "Word bank\n\n1. CAT\n2. St. Louis\n\nSolution:\nCAT 1,1", "CAT/St. Louis/"},
        {"Find these words: CAT, DOG,\nand ELK.\nThey run across or down.\n\n" SPACED,
         "CAT/DOG/ELK/"},
        {SPACED "Words can go in any direction: up, down\n\n**Words:** cat, dog", "cat/dog/"},
        {SPACED "\n**Words to find:** CAT, DOG, HEN, and COW.", "CAT/DOG/HEN/COW/"},
        {SPACED "\nWords: salt and pepper, cat, dog and cow", "salt and pepper/cat/dog/cow/"},
        {SPACED "\nWords: \"CAT\", \"DOG\" and \"COW\".", "CAT/DOG/COW/"},
        {SPACED "\nWords: CAT, DOG and COW.", "CAT/DOG/COW/"},
        {SPACED "\nWords:\nCAT, DOG and COW.", "CAT/DOG/COW/"},
        {SPACED "\nCAT\nDOG\n\nAcross, down and diagonally.", "CAT/DOG/"},
        {SPACED "\nWords: “CAT”, ‘DOG’, « ELK », „HEN“ and “COW”.", "CAT/DOG/ELK/HEN/COW/"},
        {SPACED "\nWords: ’tis, dogs’, o’clock", "’tis/dogs’/o’clock/"},
        {SPACED "\nWords:\nCAT\nDOG\nLord of the Rings", "CAT/DOG/Lord of the Rings/"},
        {SPACED "\nWords:\n- CAT\n- FOX: a red animal\n# done\nGood luck, have fun!", "CAT/FOX/"},
        {SPACED "\nWords:\nCAT\nFOX:\nDOG", "!7:1 a word to find"},
        {SPACED "\nCAT\nDOG\nWORD LIST\nELK", "!5:1 a word to find"},
        {SPACED "\nWords:\nCAT\nDOG\n\nGood luck\n\nPage 1", "CAT/DOG/"},
        {SPACED "\n\"Find these words: CAT, DOG\"", "CAT/DOG/"},
        {SPACED "\nWords: CAT, DOG\n\nAnswer Key (*Secret Words): CAT E @ (1, 1)", "CAT/DOG/"},
        {SPACED "\nWords:\n| CAT | DOG |\n|--|--|\n| FOX | OWL |", "CAT/DOG/FOX/OWL/"},
        {"[[\"C\",\"A\"],[\"D\",\"O\"]]\n\"CAT\"", "CAT/"},
        {"board =\n[\"CA\",\"DO\"]\nword =\n\"CAT\"\nOutput\nfalse", "CAT/"},
        {"3 4\n" BARE "NO_WRAP\n2\nCAT\nOX", "CAT/OX/"},
        {SPACED "\nCAT\nWORDS\nDOG", "CAT/WORDS/DOG/"},
        {SPACED "[\"CAT\", \"HORSE\"]", "CAT/HORSE/"},
        {"board = [\"AB\", \"CD\"], word = \"AB\", -> true", "AB/"},
        {"{\"wordCount\": \"two\", \"grid\": [\"AB\", \"CD\"], \"wordsToFind\": [\"X\", \"Y\"], "
         "\"key\": [{\"word\": \"Z\"}]}",
         "X/Y/"},
        {"{\"grid\": [\"AB\", \"CD\"], \"words\": [{\"word\": \"X\", \"clue\": \"?\"}, {\"word\": "
         "\"Y\"}]}",
         "X/Y/"},
        {"{\"tags\": [\"easy\", \"daily\"], \"grid\": [\"AB\", \"CD\"]}", ""},
        {"[\"AB\", \"CD\"]\nOutput:\ntrue\nfalse", ""},
        {"WORD SEARCH PUZZLE\n\n" SPACED "\nGood luck, have fun!", ""},
        {"ANIMALS\n\n" SPACED "\nfind the hidden words", ""},
    };
    assert_examples(read_own_words, examples, COUNT(examples));
}

#define PETS "C A T S X\nD O G S X\n\n"

TEST(an_entry_is_its_word_less_its_dress)
{
    static const char *const examples[][2] = {
        {PETS "Words:\nCAT: A small pet.\nDOG: A loyal pet.\nLION: A big cat.", "CAT/DOG/LION/"},
        {PETS "Words:\nCat: a small, furry pet\n\nDog: a pet\n\nLion: wild", "Cat/Dog/Lion/"},
        {PETS "Words:\nCAT - a pet\nDOG \u2013 a pet", "CAT/DOG/"},
        {PETS "Words:\n- **CAT**\n- **DOG:** a pet\n- `ELK`", "CAT/DOG/ELK/"},
        {PETS "Words:\nCAT (3)\nICE CREAM (3,5)", "CAT/ICE CREAM/"},
        {PETS "Words:\n1: CAT\n2: DOG", "CAT/DOG/"},
        {PETS "Words:\n1. CAT 2. DOG\n3. COD 4. TOAD", "CAT/DOG/COD/TOAD/"},
        {PETS "Words:\n☐ CAT ☐ DOG\n☐ COD ☐ TOAD", "CAT/DOG/COD/TOAD/"},
        {PETS "CAT • DOG • FOX", "CAT/DOG/FOX/"},
        {PETS "Words: CAT / DOG", "CAT/DOG/"},
        {PETS "Words: CAT - DOG - ELK", "CAT/DOG/ELK/"},
        {PETS "Words: CAT DOG FOX", "CAT/DOG/FOX/"},
        {PETS "Words:\nCAT DOG FOX\nELK FOX CATS", "CAT/DOG/FOX/ELK/FOX/CATS/"},
        {PETS "Words:\nNew York City\nLos Angeles\nSan Diego",
         "New York City/Los Angeles/San Diego/"},
        {PETS "Words: \"ICE CREAM\"", "ICE CREAM/"},
        {PETS "Words: Cat, Dog,\nLion, Polar bear.", "Cat/Dog/Lion/Polar bear/"},
        {PETS "Words (2):\nCAT\nDOG\n\n12", "CAT/DOG/"},
        {PETS "ACROSS:\nCAT\nDOG\nDOWN:\nFOX\nLION", "CAT/DOG/FOX/LION/"},
        {PETS "Words:\nCAT\nDOG\nGood luck!\n\n- 12 -\n[https://example.org]", "CAT/DOG/"},
        {PETS "Words:\nCAT\nDOG\n\nHint: CAT is in the top row.", "CAT/DOG/"},
        {PETS "Words:\nELK\n\nBIRD\n\nFISH\n\nWOLF", "ELK/BIRD/FISH/WOLF/"},
        {"Words: DOG, CAT\n\n  A B C\n1 C A T\n2 D O G", "DOG/CAT/"},
        {"3x3\nC A T\nX Y Z\nD O G\nDOG\nGO", "DOG/GO/"},
        {"array([['C', 'A', 'T', 'S'],\n ['D', 'O', 'G', 'S']], dtype='<U1')\n\nDOG\nCAT",
         "DOG/CAT/"},
        {"Words:\nCATGOD\n[[\"C\", \"A\", \"T\"], [\"D\", \"O\", \"G\"]]", "CATGOD/"},
        {"{\"grid\": [\"AB\", \"CD\"], \"num_words\": 7}", ""},
    };
    assert_examples(read_own_words, examples, COUNT(examples));
}

TEST(no_word_is_lost_or_invented)
{
    static const char *const examples[][2] = {
        {"CAT, DOG\n" PETS "Level: hard\nMade at home, by hand", "CAT/DOG/"},
        {PETS "CAT DOG ELK FOX\n\nAbout:\nLevel: hard (7 of 9)", "CAT/DOG/ELK/FOX/"},
        {PETS "Words:\nCAT \u2713\nDOG \u2713", "!5:1 a mark"},
        {PETS "Words:\nCAT...a pet\nDOG...a pet", "!5:1 a mark"},
        {PETS "Words:\nI. CAT\nII. DOG", "CAT/DOG/"},
        {"ISSUE 12\n\nCAT, DOG\n" PETS, "CAT/DOG/"},
        {"AREA 51\nCAT, DOG\n" PETS, "AREA 51?/CAT/DOG/"},
        {PETS "Words: CAT, DOG\nBonus: LION", "!5:1 a word to find"},
        {PETS "Words:\ncat\ndog\nBonus: lion", "!7:1 a word to find"},
        {PETS "Words: CAT, DOG.\nAlso find LION and TIGER.", "!5:1 a word to find"},
        {PETS "Words: cat, dog.\nAlso find lion and tiger.", "!5:1 a word to find"},
        {PETS "Words:\nCAT\nHint:\nit purrs\nLION", "!8:1 a word to find"},
        {PETS "Words:\nPets: CAT, DOG\nWild: ELK, FOX", "CAT?/DOG?/ELK?/FOX?/"},
        {PETS "Words:\nCAT:\na pet\nDOG:\na pet", "!5:1 a word to find"},
        {PETS "Words:\nCAT - a pet, DOG - a pet", "!5:1"},
        {PETS "Words:\nCAT, #OG, ELK", "!5:1 a mark"},
        {PETS "Words:\nCAT,3\nDOG,3", "!5:1 a number or a clue"},
        {PETS "Words:\n1) CAT\n2) DOG\nPage 1", "CAT/DOG/Page 1?/"},
        {PETS "Words:\nCat\nDog\nMan in the moon", "Cat/Dog/Man in the moon?/"},
        {PETS "Words: CAT ELK", "!4:8 one phrase or several"},
        {PETS "Words (3):\nCAT\nDOG", "!4:1 count says 3"},
        {PETS "3\nCAT\nDOG", "!4:1 count says 3"},
        {PETS "CAT\nDOG\ntrue", "CAT/DOG/true?/"},
        {PETS "Palabras\n\nCAT\nDOG", "CAT/DOG/"},
        {PETS "LION\n\nCAT\nDOG", "!4:1 a word to find"},
        {PETS "Find all the hidden words.\nWORD BANK\nCAT\nDOG", "WORD BANK?/CAT/DOG/"},
        {"LION\nTIGER\n\n" PETS "CAT\nDOG", "!1:1 a word to find"},
        {"{\"grid\": [\"AB\", \"CD\"], \"words\": [\"CAT\"], \"bannedWords\": [\"LION\"]}",
         "!1:59 a word to find"},
    };
    assert_examples(read_own_words, examples, COUNT(examples));
}

TEST(a_line_that_may_be_a_word_or_a_note_is_kept_in_doubt)
{
    static const char *const examples[][2] = {
        {"Aaron\nabacus\nDVD\n42\nNew York\nzebra", "Aaron?/abacus/DVD/42/New York/zebra/"},
        {"word\ncat\ndog", "word?/cat/dog/"},
        {"Animals\n\nCat\nDog", "Animals?/Cat/Dog/"},
        {"CAT\nDOG\n\nTHE END", "CAT/DOG/THE END?/"},
        {"cat\ndog\nMade for a rainy day.", "cat/dog/Made for a rainy day.?/"},
        {"Pets\ncat\ndog\n\nWild\nelk\nfox", "Pets?/cat/dog/Wild?/elk/fox/"},
        {"CAT - a pet that\n  likes milk\nDOG - a pet", "CAT/likes milk?/DOG/"},
        {"ant\nbee\ncat\n100 words\ndog", "ant/bee/cat/100 words/dog/"},
    };
    assert_examples(read_words, examples, COUNT(examples));
}

TEST(bullets_headings_and_the_last_and_are_known_in_any_language)
{
    static const char *const examples[][2] = {
        {"a) CAT\nb) DOG", "CAT/DOG/"},
        {"A. CAT\nB. DOG", "CAT/DOG/"},
        {"E. COLI", "E. COLI/"},
        {"🐱 CAT\n✔️ DOG\n\uF0B7\tELK\n-> FOX", "CAT/DOG/ELK/FOX/"},
        {"9999. CAT\n10000. DOG\n1 - ELK\n2、FOX", "CAT/DOG/ELK/FOX/"},
        {"[1] \"CAT\" \"DOG\"", "CAT/DOG/"},
        {"('CAT', 'DOG')", "CAT/DOG/"},
        {"Слова: cat, dog", "cat/dog/"},
        {"词语：苹果，香蕉、西瓜", "苹果/香蕉/西瓜/"},
        {"apple, cherry and horse", "apple/cherry/horse/"},
        {"cat, dog,\nelk und fox.", "cat/dog/elk/fox/"},
        {"cat  dog\nand  elk", "cat/dog/and/elk/"},
        {"Cat: small, furry\nDog: a pet", "!1:1 a word to find"},
        {"o CAT\no DOG", "!1:1 a number or a clue"},
        {"FOX CAT and DOG", "!1:1 one phrase or several"},
        {"{\"count\": 3, \"words\": [\"CAT\", \"DOG\"]}", "!1:11 count says 3"},
        {"{\"words\": [\"CAT\"], \"bonus_words\": [\"lion\"]}", "!1:37 may have words too"},
        {"cat\ndog\n\n3 words", "!4:1 count says 3"},
    };
    assert_examples(read_words, examples, COUNT(examples));
}

TEST(a_second_list_or_a_false_count_is_trouble)
{
    static const char *const examples[][2] = {
        {PETS "CAT\nLION\n\nBonus word: elk", "!4:1 a word to find"},
        {PETS "Words: CAT, DOG\nSecret: elk, fox", "!5:1 a word to find"},
        {PETS "cat\ndog\n\nIs \"lion\" there too?", "!7:1 a word to find"},
        {PETS "Words:\nCAT\nDOG\nDirections: also find LION", "!7:1 a word to find"},
        {PETS "New Delhi\nSt. Louis\n\npear\nplum\nfig", "New Delhi?/St. Louis?/pear/plum/fig/"},
        {PETS "Key words:\nCAT\nLION", "CAT/LION/"},
        {PETS ":Word Bank:\nCat\nDog", "Cat/Dog/"},
        {PETS "ICE CREAM\nHOT DOG\nAPPLE PIE\nPEAR", "ICE CREAM/HOT DOG/APPLE PIE/PEAR/"},
        {PETS "Finde 3 Wörter:\nCAT\nDOG", "!4:1 count says 3"},
        {"Puzzle 1 (3 words)\n\n" PETS "CAT\nDOG", "!1:1 count says 3"},
        {"{\"grid\": [\"AB\", \"CD\"], \"numWords\": 2, \"words\": [\"AB\"]}",
         "!1:36 count says 2"},
        {"{\"grid\": [\"AB\", \"CD\"], \"the_very_long_name_of_some_words\": [\"AB\"], "
         "\"the_very_long_name_of_some_more_words\": [\"cd\"]}",
         "!1:111 a word to find"},
    };
    assert_examples(read_own_words, examples, COUNT(examples));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_word_list_has_lines_or_fields),
        cmocka_unit_test(a_word_list_that_may_be_read_in_two_ways_is_refused),
        cmocka_unit_test(a_puzzle_may_list_its_own_words),
        cmocka_unit_test(an_entry_is_its_word_less_its_dress),
        cmocka_unit_test(no_word_is_lost_or_invented),
        cmocka_unit_test(a_line_that_may_be_a_word_or_a_note_is_kept_in_doubt),
        cmocka_unit_test(bullets_headings_and_the_last_and_are_known_in_any_language),
        cmocka_unit_test(a_second_list_or_a_false_count_is_trouble),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
