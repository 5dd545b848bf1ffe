#include "cli/io/words.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

int find_word(const char *const *words, const char *word) {
    for (int i = 0; words[i]; i++)
        if (strcasecmp(words[i], word) == 0) return i;
    return -1;
}

phrase list_words(const char *const *words) {
    phrase list = {""};
    for (int i = 0; words[i]; i++) {
        size_t used = strlen(list.text);
        const char *joint = words[i + 1] ? ", " : " or ";
        snprintf(list.text + used, sizeof list.text - used, "%s%s", i > 0 ? joint : "", words[i]);
    }
    return list;
}
