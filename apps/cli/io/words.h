/* Choosing from a null-terminated list of words, as options and scenes both do. */
#ifndef CLI_IO_WORDS_H
#define CLI_IO_WORDS_H

typedef struct phrase {
    char text[512];
} phrase;

/* The index of `word` in any letter case, or -1. */
int find_word(const char *const *words, const char *word);
/* "stop, bounce or pierce" */
phrase list_words(const char *const *words);

#endif
