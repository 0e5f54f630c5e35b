/* Which accents can be joined to which letters. The library and the readers must agree on this,
 * so both include it. The table is facts from the Unicode Character Database, version 14. */
#ifndef GRIDCHECK_ACCENTS_H
#define GRIDCHECK_ACCENTS_H

#include <stddef.h>
#include <stdint.h>

static const struct accent {
    uint32_t mark;
    const uint_least32_t *bare;
    const uint_least32_t *accented;
} accents[] = {
    {0x0300, U"AEIOUaeiouЕИеи", U"ÀÈÌÒÙàèìòùЀЍѐѝ"},
    {0x0301, U"AEIOUYaeiouyCcLlNnRrSsZz", U"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹź"},
    {0x0301, U"ΑΕΗΙΟΥΩϊαεηιϋουωГКгк", U"ΆΈΉΊΌΎΏΐάέήίΰόύώЃЌѓќ"},
    {0x0302, U"AEIOUaeiouCcGgHhJjSsWwYy", U"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ"},
    {0x0303, U"ANOanoIiUu", U"ÃÑÕãñõĨĩŨũ"},
    {0x0304, U"AaEeIiOoUu", U"ĀāĒēĪīŌōŪū"},
    {0x0306, U"AaEeGgIiOoUuУИиу", U"ĂăĔĕĞğĬĭŎŏŬŭЎЙйў"},
    {0x0307, U"CcEeGgIZz", U"ĊċĖėĠġİŻż"},
    {0x0308, U"AEIOUaeiouyYΙΥιυЕІеі", U"ÄËÏÖÜäëïöüÿŸΪΫϊϋЁЇёї"},
    {0x030A, U"AaUu", U"ÅåŮů"},
    {0x030B, U"OoUu", U"ŐőŰű"},
    {0x030C, U"CcDdEeLlNnRrSsTtZz", U"ČčĎďĚěĽľŇňŘřŠšŤťŽž"},
    {0x0327, U"CcGgKkLlNnRrSsTt", U"ÇçĢģĶķĻļŅņŖŗŞşŢţ"},
    {0x0328, U"AaEeIiUu", U"ĄąĘęĮįŲų"},
};

/* Returns 0 if the two make no letter that we know. */
static inline uint32_t join_accent(uint32_t letter, uint32_t mark)
{
    for (size_t row = 0; row < sizeof accents / sizeof *accents; row++) {
        for (size_t i = 0; accents[row].mark == mark && accents[row].bare[i] != 0; i++) {
            if (accents[row].bare[i] == letter)
                return accents[row].accented[i];
        }
    }
    return 0;
}

#endif
