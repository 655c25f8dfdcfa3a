// Every kind of bad argument is an error code with a message, and changes nothing.

#include "tests.h"

static const char KNIGHT[] =
    "format = 1\nrules = 'boss'\nenemy.knight = { hp = 100, move.slash = {} }";

static BfGame *knight(void) {
    BfPack *pack;
    BfGame *boss;
    OK(bf_pack_from_toml(KNIGHT, &pack));
    OK(bf_boss_start(pack, "knight", NULL, &boss));
    OK(bf_free(pack));
    return boss;
}

static void a_null_pointer_is_named(void) {
    BfGame *boss = knight(), *game;
    BfPack *pack;
    size_t count;
    FAILS(bf_boss_advance(NULL, 1), BF_CODE_NULL_POINTER, "the handle of the game is null");
    FAILS(bf_boss_start(NULL, "knight", NULL, &game), BF_CODE_NULL_POINTER, "of the pack");
    FAILS(bf_pack_from_toml(NULL, &pack), BF_CODE_NULL_POINTER, "`text`");
    FAILS(bf_pack_from_bundle(NULL, 10, &pack), BF_CODE_NULL_POINTER, "`bytes`");
    FAILS(bf_pack_from_toml(KNIGHT, NULL), BF_CODE_NULL_POINTER, "result");
    FAILS(bf_phase_controller_new(100, NULL, &game), BF_CODE_NULL_POINTER, "`phases`");
    FAILS(bf_boss_events(boss, NULL, 1, &count), BF_CODE_NULL_POINTER, "buffer");
    OK(bf_free(NULL));
    OK(bf_free(boss));
}

static void a_freed_handle_stays_stale_when_others_are_made(void) {
    BfGame *freed = knight();
    OK(bf_free(freed));
    BfGame *later = knight();
    BfBossView view = {.hp = 1};
    FAILS(bf_boss_view(freed, &view), BF_CODE_STALE_HANDLE, "has been freed");
    CHECK(view.hp == 0);
    FAILS(bf_free(freed), BF_CODE_STALE_HANDLE, "has been freed");
    FAILS(bf_boss_view((BfGame *)&view, &view), BF_CODE_STALE_HANDLE, "never was one");
    OK(bf_free(later));
}

static void a_handle_of_another_kind_is_refused(void) {
    BfPack *pack = built_in("match");
    BfGame *boss = knight(), *fight;
    BfRunView run;
    OK(bf_turn_start(pack, "goblin", NULL, &fight));
    FAILS(bf_boss_advance((BfGame *)pack, 1), BF_CODE_WRONG_KIND, "another kind of thing");
    FAILS(bf_boss_advance(fight, 1), BF_CODE_WRONG_KIND, "not a boss");
    FAILS(bf_action_step(boss, &(BfControls){0}, NULL, 0), BF_CODE_WRONG_KIND, "real time");
    FAILS(bf_run_view(fight, &run), BF_CODE_WRONG_KIND, "not a run");
    FAILS(bf_game_restore(fight, boss), BF_CODE_WRONG_KIND, "snapshot");
    FAILS(bf_game_restore(boss, boss), BF_CODE_BAD_ARGUMENT, "the same");
    OK(bf_free(pack));
    OK(bf_free(boss));
    OK(bf_free(fight));
}

static void a_bad_bundle_says_how_it_is_bad_in_either_language(void) {
    BfPack *pack, *opened;
    BfGame *game;
    BfBytes bundle;
    OK(bf_pack_from_toml(KNIGHT, &pack));
    OK(bf_pack_to_bundle(pack, &bundle));
    FAILS(bf_pack_from_bundle(bundle.data, bundle.size - 1, &opened), BF_CODE_BAD_DATA, "damaged");
    CHECK(opened == NULL && strstr(bf_error_message(BF_LANG_KO), "손상"));
    FAILS(bf_pack_from_bundle("\xff\xfe", 2, &opened), BF_CODE_BAD_DATA, "not a Bossforge bundle");
    FAILS(bf_game_load(bundle.data, bundle.size, &game), BF_CODE_BAD_DATA, "a bundle, not a save");
    FAILS(bf_boss_start(pack, "knigt", NULL, &game), BF_CODE_BAD_DATA, "did you mean `knight`");
    FAILS(bf_pack_from_toml("format = 1\nrules = 3", &opened), BF_CODE_BAD_DATA, "pack.toml:2");
    OK(bf_pack_from_bundle(bundle.data, bundle.size, &opened));
    OK(bf_free(opened));
    OK(bf_free(bundle.handle));
    OK(bf_free(pack));
}

static void a_bad_argument_or_an_illegal_input_changes_nothing(void) {
    BfPack *pack = built_in("souls");
    BfGame *fight, *game;
    uint64_t before, after;
    OK(bf_action_start(pack, "soldier", NULL, &fight));
    OK(bf_game_hash(fight, &before));

    BfReport contact = {.what = BF_REPORT_KIND_CONTACT, .target = 1};
    BfControls roll = {.presses = BF_BUTTONS_ROLL};
    FAILS(bf_action_step(fight, &roll, &contact, 1), BF_CODE_REFUSED, "does this itself");
    FAILS(bf_action_step(fight, &roll, &contact, SIZE_MAX), BF_CODE_BAD_ARGUMENT, "long");
    FAILS(bf_action_step(fight, &(BfControls){.gait = 9}, NULL, 0), BF_CODE_BAD_ARGUMENT, "Gait");
    FAILS(bf_action_step(fight, &(BfControls){.presses = 1u << 31}, NULL, 0), BF_CODE_BAD_ARGUMENT,
          "buttons");
    FAILS(bf_action_equip(fight, "\xff"), BF_CODE_BAD_ARGUMENT, "not UTF-8");
    FAILS(bf_game_step_json(fight, "{\"do\": \"pass\"}"), BF_CODE_BAD_ARGUMENT, "`pass`");
    OK(bf_game_hash(fight, &after));
    CHECK(after == before);

    BfPhase rising[] = {{0}, {.at_hp = 30 * BF_PERCENT}, {.at_hp = 60 * BF_PERCENT}};
    FAILS(bf_phase_controller_new(100, &(BfPhases){.list = rising, .count = 3}, &game),
          BF_CODE_BAD_DATA, "phase 2");
    OK(bf_free(fight));
    OK(bf_free(pack));
}

void run_errors(void) {
    run(a_null_pointer_is_named);
    run(a_freed_handle_stays_stale_when_others_are_made);
    run(a_handle_of_another_kind_is_refused);
    run(a_bad_bundle_says_how_it_is_bad_in_either_language);
    run(a_bad_argument_or_an_illegal_input_changes_nothing);
}
