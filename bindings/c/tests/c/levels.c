// Each level of hosting, through the header's own structs.

#include "tests.h"

static BfGame *start(BfCode (*starter)(BfPack *, const char *, const BfOptions *, BfGame **),
                     const char *pack_name, const char *id, BfOptions options) {
    BfPack *pack = built_in(pack_name);
    BfGame *game;
    OK(starter(pack, id, &options, &game));
    OK(bf_free(pack));
    return game;
}

static void events_that_do_not_fit_wait_and_a_save_keeps_a_transition(void) {
    BfPhase list[] = {{0}, {.at_hp = 70 * BF_PERCENT}, {.at_hp = 35 * BF_PERCENT, .timeout = 60}};
    BfPhases phases = {.list = list, .count = COUNT(list)};
    BfGame *boss, *loaded;
    BfBossEvent events[2];
    size_t count;
    OK(bf_phase_controller_new(1000, &phases, &boss));
    OK(bf_boss_damage(boss, 650, NULL));
    OK(bf_boss_events(boss, events, 2, &count));
    CHECK(count == 2 && events[1].what == BF_BOSS_HAPPENING_PHASE && events[1].phase == 1);
    OK(bf_boss_events(boss, events, 2, &count));
    CHECK(count == 1 && events[0].what == BF_BOSS_HAPPENING_TRANSITION && events[0].phase == 2);

    BfBytes save;
    int32_t lost;
    bool is_taken;
    OK(bf_game_save(boss, &save));
    OK(bf_phase_controller_load(save.data, save.size, &phases, &loaded));
    OK(bf_boss_damage(loaded, 10, &lost));
    OK(bf_boss_complete_transition(loaded, 2, &is_taken));
    CHECK(lost == 0 && is_taken);
    OK(bf_free(save.handle));
    OK(bf_free(loaded));
    OK(bf_free(boss));
}

static void a_hosted_attack_deals_what_its_preview_shows(void) {
    BfGame *fight = start(bf_turn_start, "match", "goblin_pair", (BfOptions){.hosted = true});
    BfTurnInput hex = {
        .what = BF_TURN_INPUT_KIND_DEBUFF, .status = "vulnerable", .amount = 50, .target = 1};
    BfTurnInput attack = {.what = BF_TURN_INPUT_KIND_ATTACK, .amount = 10, .target = 1};
    BfEnemyPreview previews[2];
    BfEnemyView first;
    BfTurnEvent events[32];
    size_t count;
    OK(bf_turn_enemies(fight, &first, 1, &count));
    CHECK(count == 2 && first.actor.number == 1 &&
          strcmp(first.actor.label->name.ko, "고블린") == 0);
    OK(bf_turn_step(fight, &hex));
    OK(bf_turn_preview_enemies(fight, &attack, previews, 2, &count));
    CHECK(previews[1].damage.low == 15 && previews[0].damage.high == 0);
    OK(bf_turn_step(fight, &attack));
    OK(bf_turn_events(fight, events, COUNT(events), &count));
    BfTurnEvent last = events[count - 1];
    CHECK(last.what == BF_TURN_HAPPENING_DAMAGE && last.amount == 15);
    CHECK(last.actor.label == previews[1].actor.label && last.source.actor.label == NULL);
    OK(bf_free(fight));
}

static void a_run_goes_on_to_its_second_stage(void) {
    BfGame *game = start(bf_run_start, "match", "journey", (BfOptions){0});
    BfRunView run;
    BfCell path[64];
    BfTurnInput input = {.what = BF_TURN_INPUT_KIND_PATH, .path = path};
    while (OK(bf_run_view(game, &run)), run.step == BF_RUN_STEP_FIGHT) {
        OK(bf_turn_hint(game, path, COUNT(path), &input.path_length));
        OK(bf_turn_step(game, &input));
    }
    size_t offers;
    OK(bf_run_offers(game, NULL, 0, &offers));
    CHECK(run.step == BF_RUN_STEP_CHOICE && offers > 0);
    OK(bf_run_buy(game, NULL));
    OK(bf_run_view(game, &run));
    CHECK(run.step == BF_RUN_STEP_FIGHT && run.stage == 1);
    OK(bf_free(game));
}

static void a_run_is_played_by_picks_along_its_map(void) {
    BfGame *game = start(bf_run_start, "match", "expedition", (BfOptions){.hosted = true});
    BfRunView run;
    BfRunOption options[32];
    size_t count, items_used = 0;
    while (OK(bf_run_view(game, &run)), run.step != BF_RUN_STEP_OVER) {
        if (run.step == BF_RUN_STEP_FIGHT) {
            OK(bf_turn_items(game, NULL, 0, &count));
            BfTurnInput item = {.what = BF_TURN_INPUT_KIND_ITEM};
            BfTurnInput blow = {.what = BF_TURN_INPUT_KIND_ATTACK_ALL, .amount = 9999};
            BfTurnInput pass = {.what = BF_TURN_INPUT_KIND_PASS};
            OK(bf_turn_step(game, count > 0 ? &item : &blow));
            items_used += count > 0;
            if (OK(bf_run_view(game, &run)), run.step == BF_RUN_STEP_FIGHT && count == 0) {
                OK(bf_turn_step(game, &pass));
            }
            continue;
        }
        OK(bf_run_options(game, options, COUNT(options), &count));
        uint32_t first = 0;
        while (!options[first].is_open) first++;
        OK(bf_run_pick(game, first));
    }
    OK(bf_run_map(game, NULL, 0, &count));
    CHECK(run.stage > 9 && run.stages == 30 && count > 10 && items_used > 0);
    OK(bf_free(game));
}

// Swings once, while seven colliders touch on every tick. A host-timed swing opens on the signal.
static int hits_of_a_swing(BfOptions options, bool signals) {
    BfGame *fight = start(bf_action_start, "souls", "warden", options);
    BfReport reports[8];
    for (int index = 0; index < 8; index++) {
        reports[index] =
            (BfReport){.what = BF_REPORT_KIND_CONTACT, .actor = BF_PLAYER, .target = 1};
    }
    int hits = 0;
    for (int tick = 0; tick < 40; tick++) {
        BfActorView player;
        OK(bf_action_actor(fight, BF_PLAYER, &player));
        if (signals && tick == 14) {
            reports[0] = (BfReport){.what = BF_REPORT_KIND_SIGNAL,
                                    .ticket = player.action.ticket,
                                    .signal = BF_SIGNAL_OPEN};
        }
        OK(bf_action_step(fight, &(BfControls){.presses = tick == 0 ? BF_BUTTONS_LIGHT : 0},
                          reports, 8));
        BfActionEvent event;
        size_t count;
        while (OK(bf_action_events(fight, &event, 1, &count)), count > 0) {
            hits += event.what == BF_ACTION_HAPPENING_DAMAGE && event.id == 1;
            CHECK(event.has_working == (event.what == BF_ACTION_HAPPENING_DAMAGE));
            CHECK(!event.has_working || event.working.defended == event.amount);
        }
    }
    OK(bf_free(fight));
    return hits;
}

static void a_hosted_swing_hits_once_and_only_in_an_open_strike(void) {
    CHECK(hits_of_a_swing((BfOptions){.hosted = true}, false) == 1);
    CHECK(hits_of_a_swing((BfOptions){.host_timed = true}, true) == 1);
    CHECK(hits_of_a_swing((BfOptions){.host_timed = true}, false) == 0);
}

static void a_fight_can_begin_with_the_weapon_in_both_hands(void) {
    BfGame *fight = start(bf_action_start, "souls", "warden", (BfOptions){.two_handed = true});
    BfActionFightView view;
    OK(bf_action_view(fight, &view));
    CHECK(view.player.is_two_handed);
    OK(bf_free(fight));
}

static void a_ticker_gives_sixty_ticks_a_second_at_any_frame_rate(void) {
    BfTicker ticker = {0};
    uint32_t ticks, total = 0;
    for (int frame = 0; frame < 3 * 144; frame++) {
        OK(bf_ticker_ticks(&ticker, 6944445, &ticks));
        total += ticks;
    }
    OK(bf_ticker_ticks(&ticker, UINT64_MAX, &ticks));
    CHECK(total == 180 && ticks == 15);
    CHECK(bf_angle_degrees(-90) == 49152 && bf_angle_of(INT32_MIN, 0) == 32768);
}

// Plays the same thousand ticks of a whole fight again and again, by going back to a snapshot.
void repeat_steps(int thousands) {
    BfGame *fight = start(bf_action_start, "souls", "warden", (BfOptions){0}), *snapshot;
    OK(bf_game_clone(fight, &snapshot));
    uint64_t first = 0, hash;
    for (int round = 0; round < thousands; round++) {
        OK(bf_game_restore(fight, snapshot));
        for (int tick = 0; tick < 1000; tick++) {
            BfReport wound = {.what = BF_REPORT_KIND_DAMAGE, .target = 1, .amount = 1};
            BfControls controls = {.presses = tick % 50 ? 0 : BF_BUTTONS_ROLL | BF_BUTTONS_LOCK_ON};
            BfActionEvent events[32];
            BfActorView actors[4];
            size_t count;
            OK(bf_action_step(fight, &controls, &wound, 1));
            OK(bf_action_events(fight, events, COUNT(events), &count));
            OK(bf_action_actors(fight, actors, COUNT(actors), &count));
        }
        OK(bf_game_hash(fight, &hash));
        CHECK(round == 0 || hash == first);
        first = hash;
    }
    OK(bf_free(snapshot));
    OK(bf_free(fight));
}

static void a_restored_fight_has_the_same_future(void) { repeat_steps(2); }

static void two_players_see_a_colossus_limbs_and_zones(void) {
    BfGame *fight = start(bf_action_start, "souls", "colossus", (BfOptions){.players = 2});
    BfControls controls[2] = {{0}, {.presses = BF_BUTTONS_ROLL}};
    BfActorView actors[3];
    BfLimbView limbs[8];
    BfZoneView zone;
    size_t count;
    OK(bf_action_step_all(fight, controls, 2, NULL, 0));
    OK(bf_action_actors(fight, actors, 3, &count));
    CHECK(count == 3 && !actors[0].has_action && actors[1].has_action);
    OK(bf_action_limbs(fight, actors[2].id, limbs, 8, &count));
    CHECK(count == 4 && strcmp(limbs[0].limb->id, "left_leg") == 0);
    do {
        OK(bf_action_step_all(fight, controls, 1, NULL, 0));
        OK(bf_action_zones(fight, &zone, 1, &count));
    } while (count == 0);
    CHECK(zone.is_dangerous && zone.owner == actors[2].id);
    OK(bf_free(fight));
}

void run_levels(void) {
    run(events_that_do_not_fit_wait_and_a_save_keeps_a_transition);
    run(a_hosted_attack_deals_what_its_preview_shows);
    run(a_run_goes_on_to_its_second_stage);
    run(a_run_is_played_by_picks_along_its_map);
    run(a_hosted_swing_hits_once_and_only_in_an_open_strike);
    run(a_fight_can_begin_with_the_weapon_in_both_hands);
    run(two_players_see_a_colossus_limbs_and_zones);
    run(a_ticker_gives_sixty_ticks_a_second_at_any_frame_rate);
    run(a_restored_fight_has_the_same_future);
}
