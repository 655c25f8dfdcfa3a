// What the C tests share. A failed check ends the program.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bossforge.h"

#define CHECK(holds) check((holds), #holds, __FILE__, __LINE__)
#define OK(call) CHECK((call) == BF_CODE_OK)
#define FAILS(call, code, words)                                                                   \
    CHECK((call) == (code) && strstr(bf_error_message(BF_LANG_EN), words))
#define COUNT(array) (sizeof(array) / sizeof *(array))

void check(bool holds, const char *text, const char *file, int line);

// Runs a test, and checks that it has freed every handle.
void run(void (*test)(void));

BfPack *built_in(const char *name);

void run_errors(void);
void run_levels(void);
void run_replays(const char *folder);
void repeat_steps(int thousands);
