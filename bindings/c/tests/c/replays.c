// The pinned replays give the same hashes from C.

#include <inttypes.h>

#include "tests.h"

static const char *folder;

static FILE *open_pinned(const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "rb");
    CHECK(file != NULL);
    return file;
}

static BfReplay *read_replay(const char *name) {
    static char bytes[1 << 20];
    FILE *file = open_pinned(name);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    BfReplay *replay;
    OK(bf_replay_from_bytes(bytes, size, &replay));
    return replay;
}

static uint64_t last_hash(BfReplay *replay, size_t steps) {
    BfGame *game;
    OK(bf_replay_start(replay, &game));
    for (size_t index = 0; index < steps; index++) {
        BfBytes input;
        OK(bf_replay_input(replay, index, &input));
        OK(bf_game_step_json(game, input.data));
        OK(bf_free(input.handle));
    }
    uint64_t hash;
    OK(bf_game_hash(game, &hash));
    OK(bf_free(game));
    return hash;
}

static void each_pinned_replay_ends_in_its_hash(void) {
    FILE *table = open_pinned("hashes.txt");
    char name[100];
    unsigned pinned_steps, replays = 0;
    uint64_t pinned_hash;
    while (fscanf(table, "%99s %u %" SCNx64, name, &pinned_steps, &pinned_hash) == 3) {
        BfReplay *replay = read_replay(name);
        size_t steps;
        OK(bf_replay_steps(replay, &steps));
        CHECK(steps == pinned_steps && last_hash(replay, steps) == pinned_hash);
        OK(bf_free(replay));
        replays++;
    }
    CHECK(feof(table) && replays >= 7);
    fclose(table);
}

static void a_recorded_game_gives_a_replay_that_verifies(void) {
    BfPack *pack = built_in("match");
    BfGame *game;
    BfReplay *made, *opened;
    BfBytes bytes, input;
    OK(bf_turn_start(pack, "goblin", &(BfOptions){.recorded = true}, &game));
    OK(bf_turn_step(game, &(BfTurnInput){.what = BF_TURN_INPUT_KIND_PASS}));
    OK(bf_game_replay(game, &made));
    OK(bf_replay_to_bytes(made, &bytes));
    OK(bf_replay_from_bytes(bytes.data, bytes.size, &opened));
    OK(bf_replay_verify(opened));
    OK(bf_replay_input(opened, 0, &input));
    CHECK(strcmp(input.data, "{\"do\":\"pass\"}") == 0);
    OK(bf_free(input.handle));
    FAILS(bf_replay_input(opened, 1, &input), BF_CODE_BAD_ARGUMENT, "no input 1");
    void *handles[] = {pack, game, made, opened, bytes.handle};
    for (size_t index = 0; index < COUNT(handles); index++) OK(bf_free(handles[index]));
}

void run_replays(const char *pinned) {
    folder = pinned;
    run(each_pinned_replay_ends_in_its_hash);
    run(a_recorded_game_gives_a_replay_that_verifies);
}
