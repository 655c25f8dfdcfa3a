//   tests FOLDER           runs every test, with the pinned replays in FOLDER
//   tests --steps COUNT    plays so many thousand steps, for a count of allocations

#include "tests.h"

static int passed;

void check(bool holds, const char *text, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: %s\n  latest error: %s\n", file, line, text,
            bf_error_message(BF_LANG_EN));
    exit(1);
}

void run(void (*test)(void)) {
    test();
    CHECK(bf_live_handles() == 0);
    passed++;
}

BfPack *built_in(const char *name) {
    BfPack *pack;
    OK(bf_pack_built_in(name, &pack));
    return pack;
}

int main(int argc, char **argv) {
    CHECK(argc >= 2 && strcmp(bf_version(), BF_VERSION) == 0);
    if (argc == 3) {
        repeat_steps(atoi(argv[2]));
        return 0;
    }
    run_errors();
    run_levels();
    run_replays(argv[1]);
    printf("c: %d passed, 0 failed\n", passed);
    return 0;
}
