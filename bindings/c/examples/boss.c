// A boss inside a game that has its own player, damage and animation.
//
// The game tells the boss of time, damage and where the player is. It plays the moves that the boss
// chooses, and signals their ends. One of those signals is lost on purpose, and a timeout makes up
// for it.
//
//   boss PACK, where PACK is a bundle, or what `bossforge new PACK --rules boss` writes

#include <stdio.h>
#include <stdlib.h>

#include "bossforge.h"

// A real game measures its frames.
static const int FRAME_MILLIS[] = {16, 9, 21, 17, 7, 24, 13};

// The game's one animator, which has clips of a second each.
typedef struct {
    enum { IDLE, MOVE, TRANSITION } playing;
    int millis_left;
    BfMoveTicket ticket;
    int phase;
    bool has_lost_a_signal;
} Animator;

static void must(BfCode code) {
    if (code != BF_CODE_OK) {
        fprintf(stderr, "%s\n", bf_error_message(BF_LANG_EN));
        exit(1);
    }
}

static void animate(Animator *animator, BfGame *boss, int millis) {
    if (animator->playing == IDLE || (animator->millis_left -= millis) > 0) return;
    if (animator->playing == TRANSITION) {
        must(bf_boss_complete_transition(boss, (uint32_t)animator->phase, NULL));
    } else if (animator->has_lost_a_signal) {
        must(bf_boss_finish_move(boss, animator->ticket, NULL));
    } else {
        animator->has_lost_a_signal = true;
    }
    animator->playing = IDLE;
}

static void act_on(BfBossEvent event, BfGame *boss, Animator *animator) {
    const BfLabel *phase;
    switch (event.what) {
    case BF_BOSS_HAPPENING_TRANSITION:
        must(bf_boss_phase_label(boss, (uint32_t)event.phase, &phase));
        printf("changes into %s\n", phase->id);
        animator->playing = TRANSITION;
        animator->millis_left = 1000;
        animator->phase = event.phase;
        break;
    case BF_BOSS_HAPPENING_MOVE_TIMED_OUT: puts("gave up waiting for a signal"); break;
    case BF_BOSS_HAPPENING_ENRAGE: puts("enrages"); break;
    case BF_BOSS_HAPPENING_DEATH: puts("dies"); break;
    default: break;
    }
}

static void play_frame(BfGame *boss, BfTicker *ticker, Animator *animator, int millis) {
    uint32_t ticks;
    must(bf_ticker_ticks(ticker, (uint64_t)millis * 1000000, &ticks));
    must(bf_boss_advance(boss, ticks));
    animate(animator, boss, millis);

    BfBossEvent event;
    size_t count;
    while (must(bf_boss_events(boss, &event, 1, &count)), count > 0) act_on(event, boss, animator);

    BfChosenMove move;
    must(bf_boss_next_move(boss, &move));
    if (move.label) {
        printf("plays %s\n", move.label->cue ? move.label->cue : move.label->id);
        animator->playing = MOVE;
        animator->millis_left = 1000;
        animator->ticket = move.ticket;
    }
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: boss PACK\n");
        return 2;
    }
    BfPack *pack;
    BfGame *boss;
    must(bf_pack_load(argv[1], &pack));
    must(bf_boss_start(pack, "knight", &(BfOptions){.seed = 7}, &boss));
    must(bf_free(pack));

    BfTicker ticker = {0};
    Animator animator = {0};
    BfBossView view = {0};
    for (unsigned frame = 0; !view.is_dead; frame++) {
        // The player steps in and out, and lands a blow about once a second.
        must(bf_boss_set_target(boss, frame / 300 % 2 ? 6000 : 2000, 0));
        if (frame % 64 == 63) must(bf_boss_damage(boss, 80, NULL));

        play_frame(boss, &ticker, &animator, FRAME_MILLIS[frame % 7]);
        must(bf_boss_view(boss, &view));
    }
    must(bf_free(boss));
    return 0;
}
