// Bossforge, a combat engine. This file is generated from bindings/c/src.
//
// - A function that can fail returns a BfCode, and bf_error_message says why it failed. Its result
//   goes to the pointer that comes last, which is zeroed if it fails.
// - BfPack, BfGame and BfReplay are handles, and not addresses. Every call checks them, so a null,
//   freed or wrong one is an error. Free each with bf_free.
// - Any other pointer must be null or valid, and is not kept after the call. Text is UTF-8.
// - A function that lists things writes as many as fit in `capacity`, and sets `count` to how many
//   there are in all. With a capacity of 0 the buffer may be null.
// - Events wait in their game until you take them. There are no callbacks.
// - Any thread may call any function. Calls on one game take turns.

#ifndef BOSSFORGE_H
#define BOSSFORGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BF_VERSION "0.1.0"

// One percent, as a BfPercent.
#define BF_PERCENT 10000

// The player's BfActorId.
#define BF_PLAYER 0

// A language that Bossforge speaks.
typedef enum {
  // English.
  BF_LANG_EN,
  // Korean.
  BF_LANG_KO,
} BfLang;

// How a call went. One that fails has changed no game, and `bf_error_message` says why it failed.
typedef enum {
  // It worked.
  BF_CODE_OK,
  // A pointer or a handle is null.
  BF_CODE_NULL_POINTER,
  // A handle has been freed, or never was one.
  BF_CODE_STALE_HANDLE,
  // A handle is of another kind of thing, or of another kind of game.
  BF_CODE_WRONG_KIND,
  // An argument is out of range, or cannot be read.
  BF_CODE_BAD_ARGUMENT,
  // A pack, bundle, save or replay does not load, or a game cannot start as it was asked to.
  BF_CODE_BAD_DATA,
  // The rules do not allow this input now.
  BF_CODE_REFUSED,
  // A bug in Bossforge. The game that it happened in can only be freed.
  BF_CODE_PANIC,
} BfCode;

// Which functions a game takes, besides `bf_game_*`.
typedef enum {
  BF_GAME_KIND_NONE,
  // Those of `bf_boss_*` that have nothing to do with moves.
  BF_GAME_KIND_PHASE_CONTROLLER,
  // `bf_boss_*`.
  BF_GAME_KIND_BOSS,
  // `bf_turn_*`, and in a run `bf_run_*`.
  BF_GAME_KIND_TURN,
  // `bf_action_*`, and in a run `bf_run_*`.
  BF_GAME_KIND_ACTION,
} BfGameKind;

// What happens to a move that is under way when a phase falls due.
typedef enum {
  // The move runs to its safe point, and then the transition starts.
  BF_TIMING_SAFE_POINT,
  // The move is cut, and the transition starts at once.
  BF_TIMING_INTERRUPT,
} BfTiming;

// What happens when one hit crosses several thresholds.
typedef enum {
  // Each transition plays in turn.
  BF_CROSSING_SEQUENTIAL,
  // One transition goes to the highest phase that is due, or to a second life on the way there.
  BF_CROSSING_SKIP,
} BfCrossing;

// Whether a shield counts towards thresholds.
typedef enum {
  // Only HP counts.
  BF_SHIELD_BASIS_SEPARATE,
  // The shield is added to HP.
  BF_SHIELD_BASIS_INCLUDED,
} BfShieldBasis;

// Which max HP the thresholds are shares of.
typedef enum {
  // Max HP as it is now.
  BF_MAX_HP_BASIS_CURRENT,
  // Max HP as it was when the fight began.
  BF_MAX_HP_BASIS_INITIAL,
} BfMaxHpBasis;

// Something in your game that a boss may react to.
typedef enum {
  // The player has healed.
  BF_NEWS_PLAYER_HEALS,
  // The player has raised a guard.
  BF_NEWS_PLAYER_GUARDS,
  // Another enemy has died.
  BF_NEWS_ALLY_DIES,
} BfNews;

// Something that a boss's host should act on. Phases and moves are counted from 0, in the order
// that they were listed in.
typedef enum {
  BF_BOSS_HAPPENING_NONE,
  // A phase was passed over. Its entry effects do not run.
  // It has `phase`.
  BF_BOSS_HAPPENING_SKIP,
  // The transition into a phase has begun. The boss takes no damage until it completes.
  // It has `phase`.
  BF_BOSS_HAPPENING_TRANSITION,
  // The transition has completed: by its timeout if `timed_out`, because no signal came.
  // It has `phase`, `timed_out`.
  BF_BOSS_HAPPENING_PHASE,
  // The phase's enrage timer has run out.
  BF_BOSS_HAPPENING_ENRAGE,
  // A transition has ended a move early. The host stops playing it.
  // It has `index`.
  BF_BOSS_HAPPENING_MOVE_CUT,
  // No signal ended a move in time, so it counts as finished.
  // It has `index`.
  BF_BOSS_HAPPENING_MOVE_TIMED_OUT,
  // The boss has died. Nothing follows.
  BF_BOSS_HAPPENING_DEATH,
} BfBossHappening;

// The kinds of input. A fight with a board takes paths, and one with a deck takes cards. A hosted
// one takes the effects, after which the turn goes on.
typedef enum {
  // Ends the turn.
  BF_TURN_INPUT_KIND_PASS,
  // Plays `path` against `target`, and ends the turn.
  BF_TURN_INPUT_KIND_PATH,
  // One hit of `amount` on `target`.
  BF_TURN_INPUT_KIND_ATTACK,
  // One hit of `amount` on every enemy.
  BF_TURN_INPUT_KIND_ATTACK_ALL,
  // One hit of `amount` on `target` that skips its armor and defense.
  BF_TURN_INPUT_KIND_ATTACK_PAST_DEFENSE,
  // The player gains `amount` of defense.
  BF_TURN_INPUT_KIND_DEFEND,
  // The player regains `amount` of HP.
  BF_TURN_INPUT_KIND_HEAL,
  // The player loses `amount` of HP, past armor and defense.
  BF_TURN_INPUT_KIND_LOSE_HP,
  // Gives the player `amount` of `status` for `turns`.
  BF_TURN_INPUT_KIND_BUFF,
  // Gives `target` `amount` of `status` for `turns`.
  BF_TURN_INPUT_KIND_DEBUFF,
  // Plays the card at place `amount` of the hand on `target`. The turn goes on.
  BF_TURN_INPUT_KIND_CARD,
  // Discards or exhausts the card at place `amount` of the hand, when one is asked for.
  BF_TURN_INPUT_KIND_CHOOSE,
  // Uses the item at place `amount` of `bf_turn_items` on `target`. The turn goes on.
  BF_TURN_INPUT_KIND_ITEM,
} BfTurnInputKind;

// The kinds of event in a match battle.
typedef enum {
  BF_TURN_HAPPENING_NONE,
  // The player played a path, worth `value` with its chain bonus.
  // It has `colour`, `value`.
  BF_TURN_HAPPENING_PATH,
  // The board had no legal path, and was dealt again.
  BF_TURN_HAPPENING_RESHUFFLE,
  // The actor turned `count` blocks into `block`.
  // It has `block`, `count`.
  BF_TURN_HAPPENING_SCATTER,
  // The actor chose its next move. With none, it will wait.
  // It has `move`, `reason`.
  BF_TURN_HAPPENING_CHOICE,
  // The actor spent its turn winding up a move, which lands in `turns` more.
  // It has `move`, `turns`.
  BF_TURN_HAPPENING_WINDUP,
  // The actor carried out a move. Its effects follow.
  // It has `move`.
  BF_TURN_HAPPENING_MOVE,
  // A status took the actor's turn away.
  BF_TURN_HAPPENING_STUNNED,
  // The actor was hurt. `amount` is after armor and before defense, of which `blocked` was
  // spent. `hp` is what is left. A hit has its `working`.
  // It has `source`, `amount`, `blocked`, `hp`, `working`, `has_working`.
  BF_TURN_HAPPENING_DAMAGE,
  // A hit on the actor missed.
  // It has `source`.
  BF_TURN_HAPPENING_EVADE,
  // The actor is in a transition, and took no damage.
  // It has `source`.
  BF_TURN_HAPPENING_IMMUNE,
  // The actor regained HP.
  // It has `amount`, `hp`.
  BF_TURN_HAPPENING_HEAL,
  // The actor's max HP changed.
  // It has `max_hp`, `hp`.
  BF_TURN_HAPPENING_MAX_HP,
  // The actor gained defense, or lost some other than by a hit.
  // It has `amount`, `defense`.
  BF_TURN_HAPPENING_DEFENSE,
  // The actor was given `amount` of a status for `turns` (0 is the fight), and now has `total`.
  // It has `status`, `amount`, `turns`, `total`.
  BF_TURN_HAPPENING_STATUS,
  // The last of a status left the actor.
  // It has `status`.
  BF_TURN_HAPPENING_STATUS_END,
  // The player gained or lost coins.
  // It has `amount`, `coins`.
  BF_TURN_HAPPENING_COINS,
  // The actor passed over a phase without entering it.
  // It has `phase`.
  BF_TURN_HAPPENING_SKIP,
  // The actor began its transition into a phase.
  // It has `phase`.
  BF_TURN_HAPPENING_TRANSITION,
  // The actor completed its transition into a phase.
  // It has `phase`.
  BF_TURN_HAPPENING_PHASE,
  // The actor's enrage timer ran out.
  BF_TURN_HAPPENING_ENRAGE,
  // The actor joined the fight.
  // It has `hp`.
  BF_TURN_HAPPENING_SUMMON,
  // The actor split, and is gone. Its parts follow as summons.
  BF_TURN_HAPPENING_SPLIT,
  // The actor left the fight alive.
  BF_TURN_HAPPENING_FLEE,
  // The actor died.
  BF_TURN_HAPPENING_DEATH,
  // The fight ended. The actor is the player.
  // It has `outcome`.
  BF_TURN_HAPPENING_END,
  // The player played a card for `cost`, and has `energy` left. Its effects follow.
  // It has `card`, `cost`, `energy`.
  BF_TURN_HAPPENING_CARD,
  // The player drew a card, which is `dealt` if it is one of those that begin a turn.
  // It has `card`, `dealt`.
  BF_TURN_HAPPENING_DRAW,
  // An effect made the player discard a card. The end of a turn does so with no event.
  // It has `card`.
  BF_TURN_HAPPENING_DISCARD,
  // A card of the player's left the fight.
  // It has `card`.
  BF_TURN_HAPPENING_EXHAUST,
  // The actor put `count` new cards in one of the player's piles. A host does that itself.
  // It has `card`, `count`, `pile`.
  BF_TURN_HAPPENING_ADD_CARD,
  // An effect gave the player energy, or took some.
  // It has `amount`, `energy`.
  BF_TURN_HAPPENING_ENERGY,
  // The player's discard pile became the draw pile.
  BF_TURN_HAPPENING_SHUFFLE,
  // The player used an item, and has `left` more of it. Its effects follow.
  // It has `item`, `left`.
  BF_TURN_HAPPENING_ITEM,
} BfTurnHappening;

// What kind of thing a source is.
typedef enum {
  BF_SOURCE_KIND_NONE,
  BF_SOURCE_KIND_ACTOR,
  BF_SOURCE_KIND_STATUS,
  BF_SOURCE_KIND_HAZARD,
  // Your own game, by a report of damage to the player.
  BF_SOURCE_KIND_HOST,
} BfSourceKind;

// How a move came to be chosen.
typedef enum {
  BF_REASON_NONE,
  // A reaction called for it.
  BF_REASON_REACTION,
  // It follows the last move.
  BF_REASON_FOLLOW_UP,
  // It opens the phase.
  BF_REASON_OPENER,
  // It is the next step of the cycle.
  BF_REASON_CYCLE,
  // It was drawn by weight.
  BF_REASON_DRAWN,
  // Nothing was eligible, so the enemy uses its fallback or waits.
  BF_REASON_FALLBACK,
} BfReason;

// How a fight or run ended, for the player.
typedef enum {
  BF_OUTCOME_NONE,
  // Every enemy that had to be beaten is gone.
  BF_OUTCOME_WIN,
  // The player died.
  BF_OUTCOME_LOSS,
  // Time ran out with both sides standing.
  BF_OUTCOME_TIMEOUT,
} BfOutcome;

// Where a card is.
typedef enum {
  BF_PILE_NONE,
  // The cards to come, in no order.
  BF_PILE_DRAW,
  // The hand.
  BF_PILE_HAND,
  // The cards that become the draw pile when that runs out.
  BF_PILE_DISCARD,
  // The cards that are out of the fight.
  BF_PILE_EXHAUST,
} BfPile;

// What sort of card it is.
typedef enum {
  BF_CARD_KIND_NONE,
  // It attacks.
  BF_CARD_KIND_ATTACK,
  // It does something else.
  BF_CARD_KIND_SKILL,
  // It is played once in a fight, and then is in no pile.
  BF_CARD_KIND_POWER,
  // It is in the way, as most that enemies add are.
  BF_CARD_KIND_JUNK,
} BfCardKind;

// One effect of a move, for a line of text.
typedef enum {
  BF_PART_KIND_NONE,
  // `hits` hits of `amount` each.
  // It has `amount`, `hits`, `ignore_defense`, `drains`.
  BF_PART_KIND_ATTACK,
  // Gains defense.
  // It has `amount`.
  BF_PART_KIND_DEFEND,
  // Takes defense away.
  // It has `amount`.
  BF_PART_KIND_LOSE_DEFENSE,
  // Restores HP.
  // It has `amount`.
  BF_PART_KIND_HEAL,
  // Costs HP, past armor and defense.
  // It has `amount`.
  BF_PART_KIND_LOSE_HP,
  // Sets HP.
  // It has `amount`.
  BF_PART_KIND_SET_HP,
  // Changes max HP.
  // It has `amount`.
  BF_PART_KIND_MAX_HP,
  // Gives a status for `turns`, where 0 is the fight.
  // It has `status`, `amount`, `turns`.
  BF_PART_KIND_STATUS,
  // Takes a status away.
  // It has `status`.
  BF_PART_KIND_REMOVE,
  // Brings up to `count` newcomers.
  // It has `enemy`, `count`.
  BF_PART_KIND_SUMMON,
  // Splits into `count` others.
  // It has `enemy`, `count`.
  BF_PART_KIND_SPLIT,
  // Leaves the fight.
  BF_PART_KIND_FLEE,
  // Gives the player coins, or takes some.
  // It has `amount`.
  BF_PART_KIND_COINS,
  // Turns `count` blocks into `block`.
  // It has `block`, `count`.
  BF_PART_KIND_SCATTER,
  // Makes a phase due.
  // It has `phase`.
  BF_PART_KIND_TRANSFORM,
  // Adds to a counter, or sets it.
  // It has `counter`, `amount`, `adds`.
  BF_PART_KIND_COUNTER,
  // Goes to a step of the cycle, counted from 1.
  // It has `step`.
  BF_PART_KIND_CYCLE_STEP,
  // Takes all debuffs away, or all buffs, or both.
  // It has `debuffs`, `buffs`.
  BF_PART_KIND_CLEANSE,
  // The player draws cards.
  // It has `amount`.
  BF_PART_KIND_DRAW,
  // The player gains energy, or loses some.
  // It has `amount`.
  BF_PART_KIND_ENERGY,
  // The player discards cards, which it chooses unless they are `random`.
  // It has `amount`, `random`.
  BF_PART_KIND_DISCARD,
  // The player exhausts cards of its hand, which it chooses unless they are `random`.
  // It has `amount`, `random`.
  BF_PART_KIND_EXHAUST,
  // Puts `count` new cards in one of the player's piles.
  // It has `card`, `count`, `pile`.
  BF_PART_KIND_ADD_CARD,
} BfPartKind;

// Whom an effect lands on, as a pack's `target` names it.
typedef enum {
  BF_EFFECT_TARGET_NONE,
  // The one who runs it.
  BF_EFFECT_TARGET_ITSELF,
  // The player, or for a card the chosen enemy.
  BF_EFFECT_TARGET_FOE,
  // The other enemies.
  BF_EFFECT_TARGET_ALLIES,
  // Every enemy.
  BF_EFFECT_TARGET_TEAM,
  // The other enemy with the lowest share of its HP, or itself if it is alone.
  BF_EFFECT_TARGET_WEAKEST_ALLY,
  // The other enemy with the highest attack, or itself if it is alone.
  BF_EFFECT_TARGET_STRONGEST_ALLY,
  // The enemy that it serves.
  BF_EFFECT_TARGET_LEADER,
  // The enemies that serve it.
  BF_EFFECT_TARGET_MINIONS,
  // For a card, every enemy.
  BF_EFFECT_TARGET_ALL_FOES,
} BfEffectTarget;

// Whether something happens, when that may depend on chance.
typedef enum {
  // It does not.
  BF_LIKELIHOOD_NO,
  // It depends on the dice.
  BF_LIKELIHOOD_MAYBE,
  // It does.
  BF_LIKELIHOOD_YES,
} BfLikelihood;

// How much of a fight an enemy is meant to be.
typedef enum {
  BF_RANK_NONE,
  // It teaches the game.
  BF_RANK_TUTORIAL,
  // An everyday enemy.
  BF_RANK_NORMAL,
  // Harder, and better paid.
  BF_RANK_ELITE,
  // The end of a run.
  BF_RANK_BOSS,
} BfRank;

// What an enemy spends its turn on.
typedef enum {
  // Nothing.
  BF_INTENT_KIND_WAIT,
  // A move.
  // It has `move`, `windup`.
  BF_INTENT_KIND_MOVE,
  // A transition.
  // It has `phase`.
  BF_INTENT_KIND_TRANSITION,
  // Nothing, because of a status.
  BF_INTENT_KIND_STUNNED,
} BfIntentKind;

// How fast an actor moves.
typedef enum {
  // The usual pace.
  BF_GAIT_RUN,
  // Slow and quiet.
  BF_GAIT_WALK,
  // Fast and loud. It costs stamina.
  BF_GAIT_SPRINT,
} BfGait;

// The kinds of report.
typedef enum {
  // Where an actor is. It stays there until the next such report.
  // It has `actor`, `at`, `facing`.
  BF_REPORT_KIND_PLACE,
  // Whether a monster can see its target. It holds until the next such report.
  // It has `actor`, `sees`.
  BF_REPORT_KIND_SIGHT,
  // An attacker's weapon touches a target. It does nothing outside an open strike, and counts
  // once for each strike and target.
  // It has `actor`, `target`.
  BF_REPORT_KIND_CONTACT,
  // A projectile touches a target, or with none, a wall.
  // It has `shot`, `target`, `has_target`.
  BF_REPORT_KIND_SHOT,
  // An actor is in one of the pack's hazards.
  // It has `actor`, `hazard`.
  BF_REPORT_KIND_HAZARD,
  // An animation event. A late, repeated or stale one does nothing.
  // It has `actor`, `ticket`, `strike`, `signal`.
  BF_REPORT_KIND_SIGNAL,
  // Damage that comes straight off HP, unless the target is invulnerable. Any fight takes it.
  // It has `target`, `amount`.
  BF_REPORT_KIND_DAMAGE,
  // As a contact, on one of the target's limbs.
  // It has `actor`, `target`, `limb`.
  BF_REPORT_KIND_LIMB_CONTACT,
  // As a shot, on one of the target's limbs.
  // It has `shot`, `target`, `limb`.
  BF_REPORT_KIND_LIMB_SHOT,
  // A monster has run head on into a wall. It counts once in a move, and does nothing outside one.
  // It has `actor`.
  BF_REPORT_KIND_CRASH,
} BfReportKind;

// A moment in an animation. Strikes are counted from 0.
typedef enum {
  BF_SIGNAL_NONE,
  // A strike can hit from now on.
  BF_SIGNAL_OPEN,
  // A strike can hit no more.
  BF_SIGNAL_CLOSE,
  // The move may be cut by a transition from now on. It is never waited for.
  BF_SIGNAL_SAFE_POINT,
  // The move or the transition has played out.
  BF_SIGNAL_FINISH,
} BfSignal;

// The kinds of event in real time. Times are ticks.
typedef enum {
  BF_ACTION_HAPPENING_NONE,
  // A monster chose its next move, which begins at once.
  // It has `move`, `reason`.
  BF_ACTION_HAPPENING_CHOICE,
  // The actor began a move. The host plays its cue, and its signals quote the ticket.
  // It has `move`, `cue`, `ticket`.
  BF_ACTION_HAPPENING_MOVE,
  // The actor began a roll, a parry, a critical, a hold, the use of an item or a pick-up.
  // It has `kind`, `action`, `cue`.
  BF_ACTION_HAPPENING_ACTION,
  // A charge or a delay holds the actor's windup still, until the release.
  BF_ACTION_HAPPENING_HOLD,
  // The windup goes on, after being held for `ticks`.
  // It has `ticks`.
  BF_ACTION_HAPPENING_RELEASE,
  // A strike of the actor's move can hit. They are counted from 0.
  // It has `strike`.
  BF_ACTION_HAPPENING_OPEN,
  // That strike can hit no more.
  // It has `strike`.
  BF_ACTION_HAPPENING_CLOSE,
  // The actor launched a projectile.
  // It has `shot`, `at`.
  BF_ACTION_HAPPENING_SHOT,
  // That projectile is gone. The actor may have died since launching it.
  // It has `shot`.
  BF_ACTION_HAPPENING_SHOT_END,
  // What the actor was doing has ended: in its own time, or early if `cut`.
  // It has `action`, `cut`.
  BF_ACTION_HAPPENING_FINISH,
  // The actor began to raise its guard, or to lower it.
  // It has `raised`.
  BF_ACTION_HAPPENING_GUARD,
  // One of the player's buttons did nothing.
  // It has `button`, `why`.
  BF_ACTION_HAPPENING_REFUSED,
  // The actor ran out of stamina.
  BF_ACTION_HAPPENING_EXHAUSTED,
  // The actor lost HP. `amount` is after defense and after what its barrier `absorbed`, and `hp`
  // is what is left. A hit has its `working`, and the `limb` that it was on.
  // It has `source`, `amount`, `hp`, `cause`, `move`, `working`, `has_working`, `absorbed`, `limb`.
  BF_ACTION_HAPPENING_DAMAGE,
  // A strike passed through the actor's roll.
  // It has `source`.
  BF_ACTION_HAPPENING_EVADE,
  // The actor is in a transition, a critical or a grab, or out of reach, and took no damage.
  // It has `source`.
  BF_ACTION_HAPPENING_IMMUNE,
  // The actor blocked a hit, for this much stamina, and is in GuardHit for `ticks`.
  // It has `source`, `stamina`, `ticks`.
  BF_ACTION_HAPPENING_BLOCK,
  // A hit emptied the actor's stamina, and broke its guard.
  // It has `source`.
  BF_ACTION_HAPPENING_GUARD_BREAK,
  // The actor was parried. It is Groggy once `left` more parries are 0.
  // It has `by`, `left`.
  BF_ACTION_HAPPENING_PARRIED,
  // A roll or a parry missed a strike by this many ticks.
  // It has `kind`, `miss`, `ticks`.
  BF_ACTION_HAPPENING_MISTIMED,
  // The actor is held in a critical.
  // It has `by`, `from_behind`.
  BF_ACTION_HAPPENING_SEIZED,
  // The actor flinches.
  // It has `ticks`.
  BF_ACTION_HAPPENING_FLINCH,
  // The actor is Groggy.
  // It has `ticks`.
  BF_ACTION_HAPPENING_GROGGY,
  // The actor is frozen. The host pauses its animation for as long.
  // It has `ticks`.
  BF_ACTION_HAPPENING_HIT_STOP,
  // The actor regained HP.
  // It has `amount`, `hp`.
  BF_ACTION_HAPPENING_HEAL,
  // The actor's max HP changed.
  // It has `max_hp`, `hp`.
  BF_ACTION_HAPPENING_MAX_HP,
  // A status took hold of the actor, or was renewed.
  // It has `status`, `amount`, `ticks`.
  BF_ACTION_HAPPENING_STATUS,
  // A status left the actor.
  // It has `status`.
  BF_ACTION_HAPPENING_STATUS_END,
  // A monster's awareness changed.
  // It has `awareness`.
  BF_ACTION_HAPPENING_AWARENESS,
  // The player locked on to a target, or let go.
  // It has `target`, `has_target`.
  BF_ACTION_HAPPENING_LOCK,
  // A monster dropped loot.
  // It has `gear`, `count`, `at`.
  BF_ACTION_HAPPENING_DROP,
  // The player picked loot up.
  // It has `gear`, `count`.
  BF_ACTION_HAPPENING_PICK_UP,
  // The actor passed over a phase without entering it.
  // It has `phase`.
  BF_ACTION_HAPPENING_SKIP,
  // The actor began its transition into a phase, which takes `ticks` by the pack. The signal
  // that ends it quotes the ticket.
  // It has `phase`, `cue`, `ticks`, `ticket`.
  BF_ACTION_HAPPENING_TRANSITION,
  // The actor completed its transition into a phase.
  // It has `phase`.
  BF_ACTION_HAPPENING_PHASE,
  // The actor's enrage timer ran out.
  BF_ACTION_HAPPENING_ENRAGE,
  // The actor joined the fight.
  // It has `hp`, `at`.
  BF_ACTION_HAPPENING_SUMMON,
  // The actor split, and is gone. Its parts follow as summons.
  BF_ACTION_HAPPENING_SPLIT,
  // The actor died.
  BF_ACTION_HAPPENING_DEATH,
  // The host's signal came this many ticks after the pack has it, or before if below 0. What the
  // simulator measures is then not what the game plays.
  // It has `action`, `signal`, `strike`, `ticks`.
  BF_ACTION_HAPPENING_DRIFT,
  // The host's signal did not come, and the fight went on without it.
  // It has `action`, `signal`, `strike`.
  BF_ACTION_HAPPENING_TIMED_OUT,
  // The fight ended. The actor is the player.
  // It has `outcome`.
  BF_ACTION_HAPPENING_END,
  // The actor left the fight alive.
  BF_ACTION_HAPPENING_FLEE,
  // A zone of the actor's has appeared. It is a warning for `delay`, and then works for `ticks`.
  // It has `zone`, `zone_id`, `at`, `delay`, `ticks`.
  BF_ACTION_HAPPENING_ZONE,
  // That zone is gone. The actor may have died since making it.
  // It has `zone`, `zone_id`.
  BF_ACTION_HAPPENING_ZONE_END,
  // The actor has been grabbed, and is held for up to `ticks`.
  // It has `by`, `ticks`.
  BF_ACTION_HAPPENING_GRAB,
  // The actor has struggled free of the one that it was held `by`.
  // It has `by`.
  BF_ACTION_HAPPENING_ESCAPE,
  // The actor is in another place at once. A host that moves the actors puts it there.
  // It has `from`, `to`.
  BF_ACTION_HAPPENING_TELEPORT,
  // The actor is carried this many millimetres away from a blow, or if below 0, towards it.
  // It has `distance`.
  BF_ACTION_HAPPENING_KNOCKBACK,
  // The actor is on the ground for `ticks`, and then gets up.
  // It has `ticks`.
  BF_ACTION_HAPPENING_KNOCKDOWN,
  // The actor has gone out of reach, or is back.
  // It has `presence`.
  BF_ACTION_HAPPENING_PRESENCE,
  // One of the actor's limbs has broken.
  // It has `limb`.
  BF_ACTION_HAPPENING_LIMB_BREAKS,
  // That limb is whole again.
  // It has `limb`.
  BF_ACTION_HAPPENING_LIMB_MENDS,
  // An effect or its return has changed the actor's barrier by `amount`, to `barrier`.
  // It has `amount`, `barrier`.
  BF_ACTION_HAPPENING_BARRIER,
  // The last of the actor's barrier is gone.
  BF_ACTION_HAPPENING_BARRIER_BREAKS,
  // The actor's HP has changed with that of another, whose health bar it shares.
  // It has `max_hp`, `hp`.
  BF_ACTION_HAPPENING_SHARED_HP,
  // A price or an effect has changed one of the player's resources by `amount`, to `left`.
  // It has `resource`, `amount`, `left`.
  BF_ACTION_HAPPENING_RESOURCE,
  // A monster has turned on another foe.
  // It has `target`.
  BF_ACTION_HAPPENING_TARGET,
  // A monster has come back from the end of its leash, and is as it was when it arrived.
  // It has `hp`.
  BF_ACTION_HAPPENING_RESET,
  // The actor has changed the arena.
  // It has `arena`.
  BF_ACTION_HAPPENING_ARENA,
} BfActionHappening;

// What sort of thing an actor is doing.
typedef enum {
  BF_ACTION_KIND_NONE,
  // A move of a weapon or of a monster.
  BF_ACTION_KIND_MOVE,
  // A critical, from the front or from behind.
  BF_ACTION_KIND_CRITICAL,
  // A roll.
  BF_ACTION_KIND_ROLL,
  // A parry.
  BF_ACTION_KIND_PARRY,
  // The use of an item.
  BF_ACTION_KIND_ITEM,
  // Picking loot up.
  BF_ACTION_KIND_PICK_UP,
  // Holding the victim of a grab.
  BF_ACTION_KIND_GRAB,
} BfActionKind;

// The five ways to lose HP.
typedef enum {
  BF_CAUSE_NONE,
  // A hit that landed, a critical or a guard break.
  BF_CAUSE_HIT,
  // What came through a block.
  BF_CAUSE_CHIP,
  // A status, as it ticked.
  BF_CAUSE_OVER_TIME,
  // The arena, or a zone that does not strike.
  BF_CAUSE_HAZARD,
  // A price that the actor paid itself.
  BF_CAUSE_CONSUMPTION,
} BfCause;

// Something that the player asks for. When several come on one tick, the first of these wins.
typedef enum {
  BF_BUTTONS_NONE = 0,
  // Roll.
  BF_BUTTONS_ROLL = 1,
  // Parry.
  BF_BUTTONS_PARRY = 2,
  // Raise the guard.
  BF_BUTTONS_BLOCK = 4,
  // A light attack. It becomes a critical or a sprint attack where one is possible.
  BF_BUTTONS_LIGHT = 8,
  // A heavy attack.
  BF_BUTTONS_HEAVY = 16,
  // The weapon's skill.
  BF_BUTTONS_SKILL = 32,
  // Use an item.
  BF_BUTTONS_ITEM = 64,
  // Pick up the nearest loot, or else use what is at hand.
  BF_BUTTONS_PICK_UP = 128,
  // Sprint. It competes with nothing.
  BF_BUTTONS_SPRINT = 256,
  // Lock on to the nearest monster in sight, or let go. It competes with nothing.
  BF_BUTTONS_LOCK_ON = 512,
  // Lock on to the next monster in sight. It competes with nothing.
  BF_BUTTONS_NEXT_TARGET = 1024,
} BfButtons;

// Why a button did nothing.
typedef enum {
  BF_DENIAL_NONE,
  // The action under way could not be cancelled in time.
  BF_DENIAL_BUSY,
  // The player was flinching or Groggy for as long as the press could wait.
  BF_DENIAL_STUNNED,
  // Stamina has run out, and too little is back.
  BF_DENIAL_NO_STAMINA,
  // A button that ranks higher came on the same tick.
  BF_DENIAL_OUTRANKED,
  // A newer press took its place.
  BF_DENIAL_REPLACED,
  // A hit cleared it.
  BF_DENIAL_HIT,
  // The load is too heavy to roll with.
  BF_DENIAL_TOO_HEAVY,
  // There is no shield in hand, or it cannot parry.
  BF_DENIAL_NO_SHIELD,
  // There is no weapon, or it has no such move.
  BF_DENIAL_NO_MOVE,
  // None of the item is left.
  BF_DENIAL_NO_ITEM,
  // Its price in HP would kill.
  BF_DENIAL_WOULD_KILL,
  // Nothing is within reach, or no monster is in sight.
  BF_DENIAL_NOTHING_THERE,
  // Too little is left of a resource that it costs.
  BF_DENIAL_NO_RESOURCE,
} BfDenial;

// Which way a roll or a parry missed.
typedef enum {
  BF_MISS_NONE,
  // Its active part was over.
  BF_MISS_EARLY,
  // Its active part had not begun.
  BF_MISS_LATE,
} BfMiss;

// What a monster knows of its target.
typedef enum {
  BF_AWARENESS_NONE,
  // It stands at its post.
  BF_AWARENESS_UNAWARE,
  // It has seen or heard something, and goes to look.
  BF_AWARENESS_SUSPICIOUS,
  // It fights.
  BF_AWARENESS_COMBAT,
  // It has lost its target, and looks where it last was.
  BF_AWARENESS_SEARCHING,
  // It has given up, and goes back to its post.
  BF_AWARENESS_RETURNING,
} BfAwareness;

// How an actor can be reached.
typedef enum {
  BF_PRESENCE_NONE,
  // In every way.
  BF_PRESENCE_PRESENT,
  // It can be hit, but not seen or locked on to.
  BF_PRESENCE_HIDDEN,
  // Strikes pass through it, as through a roll.
  BF_PRESENCE_DODGING,
  // Only projectiles reach it, and it passes over bodies and zones.
  BF_PRESENCE_FLYING,
  // No foe can reach it or lock on to it, and it passes under bodies and zones.
  BF_PRESENCE_BURROWED,
  // It can be hit, and it passes through bodies.
  BF_PRESENCE_PASSING,
  // It has left the arena. Nothing reaches it, and no wall hides its target from it.
  BF_PRESENCE_AWAY,
} BfPresence;

// The state of an actor. A roll, a parry, a block and the use of an item are actions beside it.
typedef enum {
  BF_STATE_NONE,
  // Standing.
  BF_STATE_IDLE,
  // Moving at the usual pace.
  BF_STATE_MOVE,
  // Walking.
  BF_STATE_WALK,
  // Sprinting.
  BF_STATE_SPRINT,
  // Attacking.
  BF_STATE_HIT,
  // Flinching, knocked down, or held in a critical or a grab.
  BF_STATE_HITTED,
  // Stiff after a block.
  BF_STATE_GUARD_HIT,
  // Open to a critical.
  BF_STATE_GROGGY,
  // Picking loot up.
  BF_STATE_PICK_UP,
  // Dead, for good.
  BF_STATE_DEAD,
} BfState;

// The three parts of every action.
typedef enum {
  BF_STAGE_NONE,
  // Before it works.
  BF_STAGE_WINDUP,
  // While it works.
  BF_STAGE_ACTIVE,
  // After it has worked.
  BF_STAGE_RECOVERY,
} BfStage;

// The shape of a strike or a zone. A strike's starts at its owner's centre.
typedef enum {
  BF_SHAPE_KIND_NONE,
  // A slice of a circle, this many degrees wide in all.
  // It has `reach`, `degrees`.
  BF_SHAPE_KIND_ARC,
  // A rectangle.
  // It has `length`, `width`.
  BF_SHAPE_KIND_BOX,
  // A circle whose centre is `ahead` of its owner's.
  // It has `radius`, `ahead`.
  BF_SHAPE_KIND_CIRCLE,
} BfShapeKind;

// The ways in which an actor can be unable to act.
typedef enum {
  BF_STUN_NONE,
  // Flinching.
  BF_STUN_FLINCH,
  // Stiff after a block.
  BF_STUN_GUARD_HIT,
  // Open to a critical.
  BF_STUN_GROGGY,
  // Held in another's critical.
  BF_STUN_SEIZED,
  // Held in a grab.
  BF_STUN_GRABBED,
  // Knocked down.
  BF_STUN_DOWN,
  // Getting up. Strikes pass through it, and a player can roll.
  BF_STUN_RISING,
} BfStun;

// The key that a pack declares a piece of gear under.
typedef enum {
  BF_GEAR_KIND_NONE,
  BF_GEAR_KIND_WEAPON,
  BF_GEAR_KIND_SHIELD,
  BF_GEAR_KIND_ARMOR,
  BF_GEAR_KIND_PART,
  BF_GEAR_KIND_ITEM,
} BfGearKind;

// What a run is waiting for.
typedef enum {
  // The current stage's fight.
  BF_RUN_STEP_FIGHT,
  // The player's pick among its options.
  BF_RUN_STEP_CHOICE,
  // Nothing: it has ended.
  BF_RUN_STEP_OVER,
} BfRunStep;

// What a run asks the player.
typedef enum {
  BF_PROMPT_NONE,
  // Which node of the map to go to.
  BF_PROMPT_ROUTE,
  // Which one of some things to take, or to buy.
  BF_PROMPT_REWARD,
  // What to buy, until it leaves.
  BF_PROMPT_SHOP,
  // What to do in an event, such as a rest.
  BF_PROMPT_EVENT,
  // Which of its things to give up.
  BF_PROMPT_REMOVE,
  // Which of its things to upgrade.
  BF_PROMPT_UPGRADE,
} BfPrompt;

// What picking an option does.
typedef enum {
  BF_OPTION_KIND_NONE,
  // It goes to a node of the next floor.
  BF_OPTION_KIND_GO,
  // It takes or buys a thing.
  BF_OPTION_KIND_TAKE,
  // It gives a thing up.
  BF_OPTION_KIND_REMOVE,
  // It upgrades a thing.
  BF_OPTION_KIND_UPGRADE,
  // It is one of an event's choices.
  BF_OPTION_KIND_CHOOSE,
  // It goes on with nothing more.
  BF_OPTION_KIND_LEAVE,
} BfOptionKind;

// What a node of a map is shown as.
typedef enum {
  BF_NODE_KIND_NONE,
  // An everyday fight.
  BF_NODE_KIND_FIGHT,
  // A harder fight.
  BF_NODE_KIND_ELITE,
  // A shop.
  BF_NODE_KIND_SHOP,
  // A place to rest.
  BF_NODE_KIND_REST,
  // A reward with no fight.
  BF_NODE_KIND_TREASURE,
  // An event.
  BF_NODE_KIND_EVENT,
  // The fight that ends an act.
  BF_NODE_KIND_BOSS,
} BfNodeKind;

// What sort of thing a player owns.
typedef enum {
  BF_THING_KIND_NONE,
  // It changes the player's figures, or how each fight begins.
  BF_THING_KIND_UPGRADE,
  // It is a status that the player has in every fight.
  BF_THING_KIND_RELIC,
  // It is used up in a fight.
  BF_THING_KIND_ITEM,
  // A kind of block. Its copies are its weight on the board.
  BF_THING_KIND_BLOCK,
  // A card of the deck.
  BF_THING_KIND_CARD,
  // A weapon, a shield, a suit of armour or a part.
  BF_THING_KIND_GEAR,
} BfThingKind;

// The kinds of news in a run.
typedef enum {
  BF_RUN_NEWS_KIND_NONE,
  // The player came to a node.
  BF_RUN_NEWS_KIND_ENTER,
  // An event began.
  BF_RUN_NEWS_KIND_EVENT,
  // One of a choice's outcomes came up.
  BF_RUN_NEWS_KIND_OUTCOME,
  // The player gained a thing.
  BF_RUN_NEWS_KIND_GAIN,
  // The player lost a thing.
  BF_RUN_NEWS_KIND_LOSE,
  // Its HP changed.
  BF_RUN_NEWS_KIND_HP,
  // Its max HP changed.
  BF_RUN_NEWS_KIND_MAX_HP,
  // Its coins changed.
  BF_RUN_NEWS_KIND_COINS,
} BfRunNewsKind;

// A phase controller, a boss, a match battle or a fight in real time, with the events that have
// not been taken from it.
typedef struct BfGame BfGame;

// A checked and compiled pack. It never changes, and a game keeps what it needs of it.
typedef struct BfPack BfPack;

// Everything about one game: its pack, its seed, each input, and the events and hash of each.
typedef struct BfReplay BfReplay;

// A file's bytes or some text, which last until `handle` is freed.
typedef struct {
  // A NUL follows them, so text can be used as a string.
  const char *data;
  // How many there are, without the NUL.
  size_t size;
  // What to give to `bf_free`.
  void *handle;
} BfBytes;

// A piece of a pack's text. If its author wrote one language, both have that.
typedef struct {
  const char *en;
  const char *ko;
} BfText;

// How a pack names and presents an enemy, move, phase, status or any other thing. Text that the
// pack does not give is null. A label lasts as long as the process, and equal labels have the same
// address.
typedef struct {
  // The key that the pack gives it.
  const char *id;
  // What a player calls it, or else its id.
  BfText name;
  // A line of description.
  BfText flavour;
  // What to announce when it starts or arrives.
  BfText warning;
  // A word for your game, such as the name of an animation.
  const char *cue;
  // A character or emoji to show for it.
  const char *icon;
  // The colour of its aura.
  const char *aura;
  // The path or the name of its image.
  const char *image;
  // The pose that its owner strikes when it starts or arrives.
  const char *pose;
  // How its owner moves in an attack.
  const char *motion;
  // Whether the screen shakes when it starts or arrives.
  bool shakes;
  // For a status: whether its amount is a percentage.
  bool is_percentage;
} BfLabel;

// A share in millionths, so 70% is `70 * BF_PERCENT`.
typedef uint32_t BfPercent;

// One phase. Its times are in whatever unit you let time pass in.
typedef struct {
  // It falls due at or below this share of max HP. With 0 and no gate it has no threshold, as the
  // first phase has none.
  BfPercent at_hp;
  // The boss enrages once the phase has lasted this long. 0 is never.
  int32_t enrage_after;
  // The next phase waits until this one has lasted this long.
  int32_t min_stay;
  // The transition into it takes this long.
  int32_t duration;
  // In place of a duration: the transition ends on your signal, or after this long.
  int32_t timeout;
  // Whether it waits while the boss is busy.
  BfTiming timing;
  // HP stops at its threshold until it is entered. At 0% it needs a heal, and is a second life.
  bool gate;
  // Entering it restores this share of max HP.
  BfPercent heal;
} BfPhase;

// A boss's phases, and how they are crossed.
typedef struct {
  // In order. A fight starts in the first.
  const BfPhase *list;
  size_t count;
  BfCrossing crossing;
  BfShieldBasis shield;
  BfMaxHpBasis max_hp;
} BfPhases;

// How a fight, a run or a boss begins. What is 0 or null stays as the pack has it, and a null
// pointer to these is all zeros.
typedef struct {
  // The seed that all dice come from.
  uint64_t seed;
  // Which of the seed's fights or runs this is, as `trace --fight` takes it.
  uint64_t number;
  // In a match battle there is no board, and your game sends effects. In real time it moves the
  // actors and reports contacts.
  bool hosted;
  // As `hosted`, and your animations also open and close strikes, and end moves and transitions.
  bool host_timed;
  // Keeps every input, for a replay. Each step then allocates.
  bool recorded;
  // In a match battle: the round after which the fight is a timeout.
  uint32_t max_turns;
  // In real time: the time after which the fight is a timeout.
  uint32_t max_seconds;
  // A difficulty of the pack, such as `hard` or `ascension:5`. The default is `normal`.
  const char *difficulty;
  // In real time: the player's build.
  const char *build;
  // In real time: a weapon in place of the build's own.
  const char *weapon;
  // In a match battle: an elite modifier for the leader, or else for the enemy with the most HP.
  const char *elite;
  // In a match battle: where the fight takes place.
  const char *environment;
  // The phase that the boss starts in.
  const char *phase;
  // In real time: the player holds its weapon in both hands.
  bool two_handed;
  // In real time: how many players there are. Those that the encounter does not list are like
  // the first.
  uint32_t players;
} BfOptions;

// Names one use of a boss's move, so that a signal from an earlier one is known to be stale.
typedef uint64_t BfMoveTicket;

// A move that a boss has begun.
typedef struct {
  // Its id, name and cue.
  const BfLabel *label;
  // Its position among the boss's moves, from 0.
  int32_t index;
  // What signals about it must quote.
  BfMoveTicket ticket;
} BfChosenMove;

// A boss or a phase controller as it stands.
typedef struct {
  // HP.
  int32_t hp;
  // Max HP.
  int32_t max_hp;
  // The ratio that thresholds are measured on.
  BfPercent hp_ratio;
  // The current phase, from 0. It is the new one from the start of its transition.
  int32_t phase;
  // The time since that phase's transition completed.
  int32_t phase_time;
  // Whether it is in that transition.
  bool in_transition;
  // Whether the phase's enrage timer has run out.
  bool is_enraged;
  // Whether it has died. At a gate it can have no HP and still live.
  bool is_dead;
} BfBossView;

// Something that a boss's host should act on. Phases and moves are counted from 0, in the order
// that they were listed in.
typedef struct {
  // Its kind, which names the other fields that it has.
  BfBossHappening what;
  int32_t phase;
  int32_t index;
  bool timed_out;
} BfBossEvent;

// A place on the board.
typedef struct {
  // From 0 at the left.
  int32_t column;
  // From 0 at the bottom.
  int32_t row;
} BfCell;

// One thing that the player does. Its kind names the fields that it has.
typedef struct {
  BfTurnInputKind what;
  // An enemy's place in the row, from 0 at the left. -1 names none, which will do when only one
  // can be hit.
  int32_t target;
  int32_t amount;
  // 0 is the whole fight.
  int32_t turns;
  // The id of one of the pack's statuses.
  const char *status;
  const BfCell *path;
  size_t path_length;
} BfTurnInput;

// A player, or one enemy.
typedef struct {
  // An enemy's kind. A player has none.
  const BfLabel *label;
  // An enemy's number among those of its kind in this fight, from 1. The first player has 0, and the
  // others 2, 3 and so on.
  int32_t number;
} BfActor;

// Names one actor of a fight in real time. That of a summoned monster goes stale some time after
// its death.
typedef uint32_t BfActorId;

// What dealt damage, or the other actor in an event.
typedef struct {
  // What kind of thing it is.
  BfSourceKind kind;
  // Which actor, if it is one.
  BfActor actor;
  // In real time: the same actor, as reports and views name it.
  BfActorId id;
  // Which status or hazard, if it is one.
  const BfLabel *label;
} BfSource;

// How a hit's damage was worked out: (`base` + `bonus`) * `dealt_percent` * `taken_percent`,
// rounded down once, less `armor`, and never below 0.
typedef struct {
  // The attack's own amount.
  int32_t base;
  // What the attacker's statuses add.
  int32_t bonus;
  // The attacker's multiplier, where 100 changes nothing.
  int32_t dealt_percent;
  // The victim's multiplier.
  int32_t taken_percent;
  // What the victim's statuses take off.
  int32_t armor;
} BfTurnWorking;

// Something that happened in a match battle.
typedef struct {
  // Its kind, which names the other fields that it has.
  BfTurnHappening what;
  // The round, from 1.
  int32_t t;
  // Whom it happened to, or who did it.
  BfActor actor;
  BfSource source;
  const BfLabel *move;
  const BfLabel *phase;
  const BfLabel *status;
  const BfLabel *block;
  const BfLabel *colour;
  int32_t amount;
  int32_t blocked;
  int32_t hp;
  int32_t max_hp;
  int32_t defense;
  int32_t turns;
  int32_t total;
  int32_t coins;
  int32_t count;
  int32_t value;
  BfReason reason;
  BfOutcome outcome;
  BfTurnWorking working;
  // Whether it has `working`.
  bool has_working;
  const BfLabel *card;
  int32_t cost;
  int32_t energy;
  bool dealt;
  BfPile pile;
  const BfLabel *item;
  int32_t left;
} BfTurnEvent;

// A card in the hand.
typedef struct {
  // Which card.
  const BfLabel *card;
  // Its kind.
  BfCardKind kind;
  // The energy that it would take now, unless it can never be played.
  int32_t cost;
  // Whether it has `cost`.
  bool has_cost;
  // Whether it can be played now.
  bool is_playable;
  // Whether it is played on an enemy of the player's choice.
  bool is_aimed;
} BfCardView;

// One effect of an intent or a card, and whom it lands on.
typedef struct {
  // Its kind, which names the other fields that it has.
  BfPartKind what;
  // Whom it lands on.
  BfEffectTarget target;
  int32_t amount;
  int32_t hits;
  int32_t turns;
  int32_t count;
  int32_t step;
  const BfLabel *status;
  const BfLabel *enemy;
  const BfLabel *block;
  const BfLabel *phase;
  const BfLabel *counter;
  bool ignore_defense;
  bool drains;
  // Whether that goes without saying: the player for an attack or a debuff, or else the enemy.
  bool is_usual_target;
  bool adds;
  bool debuffs;
  bool buffs;
  bool random;
  const BfLabel *card;
  BfPile pile;
} BfPart;

// The lowest and highest that a figure can turn out. They are equal when no chance is involved.
typedef struct {
  // The lowest.
  int32_t low;
  // The highest.
  int32_t high;
} BfSpan;

// What an input would do, up to the end of the round.
typedef struct {
  // The player's HP once the input is played.
  BfSpan hp;
  // The player's defense once the input is played.
  BfSpan defense;
  // The player's HP once the enemies have acted too.
  BfSpan hp_after_round;
  // Whether the player dies in this round.
  BfLikelihood dies;
  // Whether every way that the chances can fall was tried. It takes more than ten rolls in one
  // round, or very wide ones, for this to be false; the spans may then be too narrow.
  bool is_complete;
} BfPreview;

// What an input would do to one enemy, and what that enemy would then do.
typedef struct {
  // Which enemy.
  BfActor actor;
  // The damage that it takes from the input, after armor and before defense.
  BfSpan damage;
  // Its HP once the input is played.
  BfSpan hp;
  // Whether the input takes it out of the fight.
  BfLikelihood dies;
  // Whether the input starts a transition.
  BfLikelihood changes_phase;
  // The damage that it then deals to the player, before defense.
  BfSpan intent_damage;
  // The move that it then carries out, if that is certain.
  const BfLabel *move;
} BfEnemyPreview;

// The player of a match battle.
typedef struct {
  // HP.
  int32_t hp;
  // Max HP.
  int32_t max_hp;
  // Defense.
  int32_t defense;
  // The cap on defense.
  int32_t max_defense;
  // Coins.
  int32_t coins;
  // Whether passing is the only legal input.
  bool is_stunned;
} BfTurnPlayerView;

// The player's cards and energy.
typedef struct {
  // The energy that is left in this turn.
  int32_t energy;
  // What each turn gives.
  int32_t turn_energy;
  // How many cards the player must choose to discard before anything is played.
  int32_t to_discard;
  // How many it must then choose to exhaust.
  int32_t to_exhaust;
} BfDeckView;

// A fight as it stands, with nothing in it of the dice to come.
typedef struct {
  // The round, from 1.
  int32_t round;
  // How the fight ended, once it has.
  BfOutcome outcome;
  // The player.
  BfTurnPlayerView player;
  // Where the fight takes place.
  const BfLabel *environment;
  // The player's cards and energy, if the fight has a deck.
  BfDeckView deck;
  // Whether it has `deck`.
  bool has_deck;
} BfTurnView;

// What an enemy is about to do.
typedef struct {
  // Its kind, which names the other fields that it has.
  BfIntentKind what;
  // How many rounds away it is. At 0 it lands in this one.
  int32_t windup;
  // Which move.
  const BfLabel *move;
  // The phase that it leads to.
  const BfLabel *phase;
  // The total that it deals in this round if the player passes, before the player's defense.
  BfSpan damage;
  // Whether that span is sure to hold it. It is false if there were
  // too many chances to try.
  bool is_complete;
  // Whether that can reach the pack's mark for a heavy blow.
  bool is_heavy;
} BfIntent;

// An enemy in a match battle.
typedef struct {
  // Which enemy.
  BfActor actor;
  // Its rank. An elite modifier raises a lower one to elite.
  BfRank rank;
  // HP.
  int32_t hp;
  // Max HP.
  int32_t max_hp;
  // Defense.
  int32_t defense;
  // Its elite modifier.
  const BfLabel *elite;
  // Its phase, if it has more than one.
  const BfLabel *phase;
  // Whether its enrage timer has run out in this phase.
  bool is_enraged;
  // Whether the player may choose it.
  bool is_targetable;
  // What it is about to do.
  BfIntent intent;
} BfEnemyView;

// A status that an actor holds.
typedef struct {
  // Which status.
  const BfLabel *status;
  // Its whole amount.
  int32_t amount;
  // The turns until the last of it ends, or 0 if some lasts the fight.
  int32_t turns;
  // The number to show beside its icon.
  int32_t shown;
  // Whether it stands for one of the player's relics.
  bool is_relic;
} BfTurnStatusView;

// An item that the player has in a match battle.
typedef struct {
  // Which item.
  const BfLabel *item;
  // How many.
  int32_t count;
  // Whether it is used on an enemy of the player's choice.
  bool is_aimed;
} BfItemView;

// A block on the board.
typedef struct {
  // Where it is.
  BfCell cell;
  // Which block.
  const BfLabel *block;
  // Its colour. The id `wild` joins any path, and `none` joins no path.
  const BfLabel *colour;
} BfBlockView;

// A direction on the ground, in 65,536ths of a turn from x towards y.
typedef uint16_t BfAngle;

// Any of `BfButtons`, joined with `|`. Pressing block or sprint is holding it.
typedef uint32_t BfPresses;

// The player's controls on one tick. All zeros touch nothing. What is held is sent on every tick,
// and a press on one tick alone.
typedef struct {
  // Which way to move or roll. With none the player stands, and a roll goes backwards.
  BfAngle heading;
  bool has_heading;
  // Which way to face while no target is locked, as with a mouse.
  BfAngle aim;
  bool has_aim;
  // Whether the guard is held up.
  bool block;
  // Whether a move that can be charged is held back.
  bool charge;
  // Which of the pack's items the item button uses, counted from 0.
  uint16_t item;
  BfGait gait;
  BfPresses presses;
} BfControls;

// A place, or a speed for each second, in millimetres. A 3D host maps its ground to `x` and `y`.
typedef struct {
  // Along 0 degrees.
  int32_t x;
  // Along 90 degrees.
  int32_t y;
  // Above the ground. It counts in distances, and is 0 unless a host reports it.
  int32_t height;
} BfPosition;

// Names one projectile.
typedef uint32_t BfShotId;

// Names one use of a move, or one transition, so that a signal from an earlier one is known.
typedef uint32_t BfTicket;

// Something that happened in the host's world since the last tick.
typedef struct {
  // Its kind, which names the other fields that it has.
  BfReportKind what;
  BfActorId actor;
  BfActorId target;
  BfPosition at;
  BfAngle facing;
  bool sees;
  // Whether it has `target`.
  bool has_target;
  BfShotId shot;
  BfTicket ticket;
  BfSignal signal;
  int32_t strike;
  int32_t amount;
  const char *hazard;
  const char *limb;
} BfReport;

// How a hit's damage was worked out: `attack` * `scale` * `limb` * `resisted`, against `defense`,
// * `guard`. Each step rounds down, and leaves at least 1 unless it multiplies by 0.
typedef struct {
  // The attack rating times the move's multiplier.
  int32_t attack;
  // What a charge, the move's `power`, statuses and the difficulty make of it.
  BfPercent scale;
  // The victim's defense.
  int32_t defense;
  // What is left after defense.
  int32_t defended;
  // What a block lets through, or a guard break's `k_break`, or else 100%.
  BfPercent guard;
  // The poise damage.
  int32_t poise;
  // What the limb or the trunk that it was on makes of it.
  BfPercent limb;
  // What the victim's resistances leave of its damage types.
  BfPercent resisted;
} BfActionWorking;

// Names one zone.
typedef uint32_t BfZoneId;

// Something that happened in a fight in real time.
typedef struct {
  // Its kind, which names the other fields that it has.
  BfActionHappening what;
  // The tick, from 1. What happens as the fight starts is at 0.
  int32_t t;
  // Whom it happened to, or who did it.
  BfActor actor;
  // The same actor, as reports and views name it.
  BfActorId id;
  BfTicket ticket;
  BfSource source;
  BfSource by;
  BfSource target;
  const BfLabel *move;
  const BfLabel *action;
  const BfLabel *phase;
  const BfLabel *status;
  const BfLabel *gear;
  BfPosition at;
  BfShotId shot;
  int32_t amount;
  int32_t hp;
  int32_t max_hp;
  int32_t stamina;
  int32_t ticks;
  int32_t strike;
  int32_t count;
  int32_t left;
  BfActionKind kind;
  BfReason reason;
  BfCause cause;
  BfButtons button;
  BfDenial why;
  BfMiss miss;
  BfAwareness awareness;
  BfSignal signal;
  BfOutcome outcome;
  bool cut;
  bool raised;
  bool from_behind;
  const BfLabel *cue;
  BfActionWorking working;
  // Whether it has `working`.
  bool has_working;
  // Whether it has `target`.
  bool has_target;
  int32_t absorbed;
  const BfLabel *limb;
  const BfLabel *zone;
  BfZoneId zone_id;
  int32_t delay;
  BfPosition from;
  BfPosition to;
  int32_t distance;
  BfPresence presence;
  int32_t barrier;
  const BfLabel *resource;
  const BfLabel *arena;
} BfActionEvent;

// Turns frame times into ticks, at 60 a second. What is left of a frame carries over exactly, so
// the same time gives the same ticks at any frame rate. Start it as all zeros.
typedef struct {
  // The most ticks that one frame gives. With 0 it is a quarter of a second's, so that after a
  // stall the game slows down and does not jump.
  uint32_t limit;
  // How far the clock is into the next tick, for drawing between ticks.
  int32_t thousandths;
  // How far the clock is into the next second.
  uint32_t nanoseconds;
} BfTicker;

// What only a player has, in real time.
typedef struct {
  // The monster that it is locked on to.
  BfActorId lock;
  // Whether it has `lock`.
  bool has_lock;
  // The attack rating of its weapon.
  int32_t attack;
  // Its defense.
  int32_t defense;
  // The weight that it carries, as a share of its limit.
  BfPercent load;
  // The roll that this load allows.
  const BfLabel *roll;
  // Whether it holds its weapon in both hands.
  bool is_two_handed;
  // How many millimetres away it can be heard.
  int32_t noise;
  // Its actor.
  BfActorId id;
  // The monster that its pick-up button would use, if no loot came first.
  BfActorId usable;
  // Whether it has `usable`.
  bool has_usable;
} BfActionPlayerView;

// A fight in real time as it stands.
typedef struct {
  // How many ticks have been played.
  int32_t tick;
  BfOutcome outcome;
  BfActionPlayerView player;
  // The arena that it is in now.
  const BfLabel *arena;
} BfActionFightView;

// The shape of a strike or a zone. A strike's starts at its owner's centre.
typedef struct {
  // Its kind, which names the other fields that it has.
  BfShapeKind what;
  int32_t reach;
  int32_t degrees;
  int32_t length;
  int32_t width;
  int32_t radius;
  int32_t ahead;
} BfShapeView;

// An action under way. Times are ticks.
typedef struct {
  // Its id, name and cue.
  const BfLabel *label;
  // What sort it is.
  BfActionKind kind;
  // What signals about it must quote.
  BfTicket ticket;
  // The part that it is in. The gap before a later strike is a windup.
  BfStage stage;
  // The strike that is open, or that comes next, counted from 0.
  int32_t strike;
  // Where that strike hits, unless it is a projectile or a critical, or there is none.
  BfShapeView shape;
  // The clock at which the active part that is open or comes next opens, and at which it closes.
  // In the recovery, those of the last one.
  int32_t window_start;
  // The clock at which the active part that is open or comes next opens, and at which it closes.
  // In the recovery, those of the last one.
  int32_t window_end;
  // How far it has run, from 0, leaving out hit-stop and holds.
  int32_t clock;
  // How long it runs in all.
  int32_t length;
  // Whether a charge or a delay is holding it.
  bool is_held;
  // Which way that strike points on the ground, which may not be the way that its owner faces.
  BfAngle direction;
  // Where its leap is going, until it is there.
  BfPosition lands_at;
  // Whether it has `lands_at`.
  bool has_lands_at;
} BfActionView;

// How much is left of something.
typedef struct {
  // From 0 to `max`.
  int32_t now;
  // When it is full.
  int32_t max;
} BfGauge;

// A player or a monster. Lengths are millimetres.
typedef struct {
  // What reports call it.
  BfActorId id;
  // Who it is.
  BfActor actor;
  // Where its centre is.
  BfPosition at;
  // Which way it faces. In a hosted fight, which way it wants to.
  BfAngle facing;
  // How fast it moves, for each second. In a hosted fight, how fast it wants to.
  BfPosition velocity;
  // Where a monster is making for, if anywhere. A host can give this to its own path-finder.
  BfPosition destination;
  // Whether it has `destination`.
  bool has_destination;
  // The radius of its body.
  int32_t radius;
  // Which of the ten states it is in.
  BfState state;
  // The action that it is in, other than a block.
  BfActionView action;
  // How far its block has got, if it is in one.
  BfStage block;
  // Its HP.
  BfGauge hp;
  // Its stamina, rounded up.
  BfGauge stamina;
  // Its poise.
  BfGauge poise;
  // The stability of its guard, if it has one, in whole percent.
  BfGauge stability;
  // What a monster knows of its target.
  BfAwareness awareness;
  // A monster's phase, if it has several.
  const BfLabel *phase;
  // Whether it is in the transition into that phase.
  bool in_transition;
  // Whether it is enraged.
  bool is_enraged;
  // Whether it is in hit-stop.
  bool is_frozen;
  // Whether its stamina has run out, and too little is back for it to act.
  bool is_exhausted;
  // Whether it has `action`.
  bool has_action;
  // Whether it has `stability`.
  bool has_stability;
  // Those with the same number fight together. The monsters' is 0, and the players' is 1.
  int32_t side;
  // Whom a player has locked on to, or whom a monster in combat is after.
  BfActorId target;
  // Whether it has `target`.
  bool has_target;
  // How it can be reached.
  BfPresence presence;
  // Why it cannot act, if it is stunned.
  BfStun stun;
  // For a player in a grab that can be escaped, the presses that it has made of those that it needs.
  BfGauge escape;
  // Whether it has `escape`.
  bool has_escape;
  // Its barrier, if it has one of its own or has been given some.
  BfGauge barrier;
  // Whether it has `barrier`.
  bool has_barrier;
  // Whether its HP is a bar that it shares with others.
  bool shares_hp;
  // How fast it plays windups and recoveries, of which 1 is as the pack has them.
  BfPercent haste;
  // Whether it is a thing, which neither walks nor chooses moves.
  bool is_prop;
  // The monster that it rides.
  BfActorId mount;
  // Whether it has `mount`.
  bool has_mount;
} BfActorView;

// A status that an actor has, or that is building up on it.
typedef struct {
  // Its id, name and icon.
  const BfLabel *status;
  // How much of it there is.
  int32_t amount;
  // The amount at which it will take hold, if it has not yet.
  int32_t threshold;
  // How long it has left.
  int32_t ticks;
  // Whether it has `threshold`.
  bool has_threshold;
  // Whether it stands for one of the player's relics.
  bool is_relic;
} BfActionStatusView;

// Something that the player owns.
typedef struct {
  // Its id and name.
  const BfLabel *label;
  // What sort of thing it is.
  BfGearKind kind;
  // How many.
  int32_t count;
  // For an item, what the controls call it.
  uint16_t item;
  // Whether it is worn.
  bool is_worn;
  // For a part, how it makes the weapon look.
  const BfLabel *look;
  // Whether it has `item`.
  bool has_item;
  // Whether it is an item that is kept when it is used, such as a spell.
  bool is_reusable;
} BfGearView;

// A projectile in flight.
typedef struct {
  // What reports call it.
  BfShotId id;
  // Who launched it.
  BfActorId owner;
  // The move or the item that it came from.
  const BfLabel *label;
  // Where it is.
  BfPosition at;
  // How fast it flies, for each second.
  BfPosition velocity;
  // Its radius.
  int32_t radius;
  // Where it will land, if it is lobbed. Its own place then has a height, for drawing.
  BfPosition lands_at;
  // Whether it has `lands_at`.
  bool has_lands_at;
} BfShotView;

// Loot on the ground.
typedef struct {
  // What it is.
  const BfLabel *gear;
  // How many.
  int32_t count;
  // Where it lies.
  BfPosition at;
} BfDropView;

// A zone, or a patch of one of the arena's hazards. Lengths are millimetres, and times are ticks.
typedef struct {
  // What events call it. A hazard has none.
  BfZoneId id;
  // Whether it has `id`.
  bool has_id;
  // Its kind.
  const BfLabel *label;
  // Who made it, unless it is a hazard.
  BfActorId owner;
  // Whether it has `owner`.
  bool has_owner;
  // Where its shape starts.
  BfPosition at;
  // Which way its shape points.
  BfAngle facing;
  // Its shape, at the size that it has now.
  BfShapeView shape;
  // For a ring, the radius of the safe ground inside it.
  int32_t hole;
  // How much is left of the time for which it is only a warning.
  BfGauge warning;
  // How long it has left in all, unless it is a hazard.
  int32_t ticks;
  // Whether it has `ticks`.
  bool has_ticks;
  // Whether it harms the players.
  bool is_dangerous;
} BfZoneView;

// One of a monster's limbs: all that is within `radius` millimetres of a line.
typedef struct {
  // Its id and name.
  const BfLabel *limb;
  // One end of its line.
  BfPosition from;
  // The other end, which for a round limb is the same place.
  BfPosition to;
  // Its radius.
  int32_t radius;
  // Its HP, if it can break.
  BfGauge hp;
  // Whether it has `hp`.
  bool has_hp;
  // Whether it is broken.
  bool is_broken;
  // Whether it is broken, and gone.
  bool is_severed;
  // Whether it can be hit now.
  bool is_exposed;
} BfLimbView;

// Something that a player spends on moves or items.
typedef struct {
  // Its id and name.
  const BfLabel *resource;
  // How much is left.
  BfGauge amount;
} BfResourceView;

// A run as it stands between its fights.
typedef struct {
  // What it is waiting for.
  BfRunStep step;
  // How it ended, once it has.
  BfOutcome outcome;
  // The current stage or floor, from 0 through all the acts.
  int32_t stage;
  // The player's HP.
  int32_t hp;
  // The player's max HP.
  int32_t max_hp;
  // The player's coins.
  int32_t coins;
  // The id of the difficulty that winning has unlocked, such as `ascension:3`.
  const BfLabel *unlocks;
  // How many stages or floors it has in all.
  int32_t stages;
  // The act that its map is of. A list of stages has none.
  const BfLabel *act;
  // What it asks, while it waits for a choice.
  BfPrompt prompt;
  // The event, shop or rest that the player is at.
  const BfLabel *event;
} BfRunView;

// One thing that the player can pick in a run.
typedef struct {
  // What picking it does.
  BfOptionKind kind;
  // The node, the thing or the event's choice.
  const BfLabel *about;
  // What an upgrade turns the thing into.
  const BfLabel *becomes;
  // The column of the map that it goes to.
  int32_t column;
  // Whether it has `column`.
  bool has_column;
  // Its price in coins.
  int32_t price;
  // Whether it can be picked.
  bool is_open;
} BfRunOption;

// One node of a run's map.
typedef struct {
  // Which of the act's nodes it is.
  const BfLabel *node;
  // What it is shown as.
  BfNodeKind kind;
  // Its floor in the act, from 0.
  int32_t floor;
  // Its column, from 0.
  int32_t column;
  // The columns of the next floor that it leads to: bit 0 is set for column 0, and so on.
  int32_t exits;
  // Whether the player has been there.
  bool is_visited;
} BfMapNode;

// Something that the player has in a run.
typedef struct {
  // Which thing.
  const BfLabel *thing;
  // Its kind.
  BfThingKind kind;
  // How many. Those of a block are its weight.
  int32_t copies;
  // Whether it is gear that the player wears.
  bool is_worn;
} BfThingView;

// Something that happened between the fights of a run.
typedef struct {
  // What happened.
  BfRunNewsKind what;
  // The node, the event, the outcome or the thing.
  const BfLabel *about;
  // The copies, the HP or the coins. A loss of HP or coins is below 0.
  int32_t amount;
} BfRunNews;

// A thing on offer.
typedef struct {
  // Which thing.
  const BfLabel *upgrade;
  // Its price in coins.
  int32_t cost;
} BfOffer;

// An upgrade or a relic that the player has.
typedef struct {
  // Which one.
  const BfLabel *upgrade;
  // How many times.
  int32_t copies;
} BfUpgradeView;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Why this thread's latest failed call failed. It is never null, and lasts until the next one
// fails. Only the messages of bad data come in Korean.
const char *bf_error_message(BfLang lang);

// The library's version. Use it only with the header that has the same `BF_VERSION`.
const char *bf_version(void);

// Frees any handle: a pack, a game, a replay or the `handle` of bytes. They can be freed in any
// order, and null is ignored.
BfCode bf_free(void *handle);

// How many handles have not been freed, for finding leaks.
size_t bf_live_handles(void);

// Opens the file that `bossforge bundle` writes. One that is cut short or changed is refused.
BfCode bf_pack_from_bundle(const void *bytes, size_t size, BfPack **pack);

// Loads the text of one TOML file. It can extend a built-in pack, but no file.
BfCode bf_pack_from_toml(const char *text, BfPack **pack);

// Loads a TOML file, a folder with `bossforge.toml` in it, or a bundle.
BfCode bf_pack_load(const char *path, BfPack **pack);

// Loads a built-in pack: `match`, `deck` or `souls`.
BfCode bf_pack_built_in(const char *name, BfPack **pack);

// Makes a copy with some figures changed, each written as for `--set`: `enemy.orc.hp=180`.
BfCode bf_pack_with(BfPack *pack, const char *const *changes, size_t count, BfPack **changed);

// Gives the whole pack as a bundle.
BfCode bf_pack_to_bundle(BfPack *pack, BfBytes *bundle);

// Lists its enemies.
BfCode bf_pack_enemies(BfPack *pack, const BfLabel **enemies, size_t capacity, size_t *count);

// Says whether its time is counted in turns, and not in ticks.
BfCode bf_pack_is_in_turns(BfPack *pack, bool *is_in_turns);

// Says what kind of game it is.
BfCode bf_game_kind(BfGame *game, BfGameKind *kind);

// Gives a hash of the whole state, dice included. It is the same on every platform.
BfCode bf_game_hash(BfGame *game, uint64_t *hash);

// Takes one input in JSON, as a replay has them. Its events wait to be taken, as any others do.
BfCode bf_game_step_json(BfGame *game, const char *input);

// Gives all that a player may see, as a JSON object.
BfCode bf_game_view_json(BfGame *game, BfBytes *view);

// Gives the game as it stands, with its pack, as the bytes of one file. Ids and tickets stay good.
// A fight's waiting events are not in it.
BfCode bf_game_save(BfGame *game, BfBytes *save);

// Opens a save of a fight, a run or a boss. One that is cut short or changed is refused.
BfCode bf_game_load(const void *bytes, size_t size, BfGame **game);

// Makes a second game that has the same future. A fight's waiting events are not copied.
BfCode bf_game_clone(BfGame *game, BfGame **clone);

// Puts a game in the state of another of its kind, such as an earlier clone, for rollback and undo.
// Its own waiting events are dropped. Within one fight it allocates nothing.
BfCode bf_game_restore(BfGame *game, BfGame *snapshot);

// Gives all that has been played of a game that was started as `recorded`.
BfCode bf_game_replay(BfGame *game, BfReplay **replay);

// Opens one. A file that is cut short or changed is refused, and so is a newer format.
BfCode bf_replay_from_bytes(const void *bytes, size_t size, BfReplay **replay);

// Gives the bytes of its file, which `bossforge replay` prints.
BfCode bf_replay_to_bytes(BfReplay *replay, BfBytes *bytes);

// Says how many inputs it has.
BfCode bf_replay_steps(BfReplay *replay, size_t *steps);

// Gives one of its inputs, counted from 0, for `bf_game_step_json`.
BfCode bf_replay_input(BfReplay *replay, size_t index, BfBytes *input);

// Starts its game as it began.
BfCode bf_replay_start(BfReplay *replay, BfGame **game);

// Plays it by this release's rules. If they diverge from it, it is bad data, and the message has the
// step.
BfCode bf_replay_verify(BfReplay *replay);

// Takes HP away. `lost` may be null, and is none in a transition and no more than a gate allows.
BfCode bf_boss_damage(BfGame *game, int32_t amount, int32_t *lost);

// Restores HP, up to max HP. It undoes no phase.
BfCode bf_boss_heal(BfGame *game, int32_t amount);

// Sets HP. Lowering it obeys transitions and gates, as damage does.
BfCode bf_boss_set_hp(BfGame *game, int32_t hp);

// Sets max HP, and lowers HP to it if need be.
BfCode bf_boss_set_max_hp(BfGame *game, int32_t max_hp);

// Reports the boss's shield, which counts towards thresholds if its phases say so.
BfCode bf_boss_set_shield(BfGame *game, int32_t shield);

// Lets time pass: a pack's ticks or turns, or for a phase controller any unit that you like.
BfCode bf_boss_advance(BfGame *game, uint32_t time);

// Says whether the boss is in a move of your own, short of its safe point. While it is, a phase
// that is due waits, unless its timing is to interrupt.
BfCode bf_boss_set_busy(BfGame *game, bool is_busy);

// Makes a phase due, for a condition of your own. An index past the last means the last.
BfCode bf_boss_make_due(BfGame *game, uint32_t phase);

// Signals that the transition into `phase` has played out. As with every signal, a late, repeated
// or stale one is no error and changes nothing; `is_taken` says which it was, and may be null.
BfCode bf_boss_complete_transition(BfGame *game, uint32_t phase, bool *is_taken);

// Puts everything back as it was at the start, timers and dice included.
BfCode bf_boss_restart(BfGame *game);

// Makes a phase controller: a boss with no pack and no moves, at full HP and in its first phase.
BfCode bf_phase_controller_new(int32_t max_hp, const BfPhases *phases, BfGame **game);

// Opens a phase controller's save. Its phases are your code's, so give them again.
BfCode bf_phase_controller_load(const void *bytes,
                                size_t size,
                                const BfPhases *phases,
                                BfGame **game);

// Starts an enemy of a pack as a boss in your own fight. Of the options it takes the seed, the
// number, the phase and whether it is recorded.
BfCode bf_boss_start(BfPack *pack, const char *id, const BfOptions *options, BfGame **game);

// Reports how far away the target is, and how many degrees off the way that the boss faces.
BfCode bf_boss_set_target(BfGame *game, uint32_t millimetres, int32_t degrees);

// Reports what `player.hp` and `player.max_hp` read.
BfCode bf_boss_set_player_hp(BfGame *game, int32_t hp, int32_t max_hp);

// Reports what `allies` and `minions` read.
BfCode bf_boss_set_allies(BfGame *game, uint32_t allies, uint32_t minions);

// Lets the boss react to something.
BfCode bf_boss_notify(BfGame *game, BfNews news);

// Chooses a move and begins it. There is none while a move or a transition is under way, or when
// none is eligible: its label is then null, and you ask again later.
BfCode bf_boss_next_move(BfGame *game, BfChosenMove *chosen);

// Gives the move that is under way, if any.
BfCode bf_boss_current_move(BfGame *game, BfChosenMove *current);

// Signals that the move has done its work, and may be cut from here on.
BfCode bf_boss_reach_safe_point(BfGame *game, BfMoveTicket ticket, bool *is_taken);

// Signals that the move has ended. If this never comes, the move's timeout ends it.
BfCode bf_boss_finish_move(BfGame *game, BfMoveTicket ticket, bool *is_taken);

// Drops the move and its follow-up, as when the boss is stunned.
BfCode bf_boss_cancel_move(BfGame *game, BfMoveTicket ticket, bool *is_taken);

// Gives the label of a phase, for its name, cue and warning.
BfCode bf_boss_phase_label(BfGame *game, uint32_t phase, const BfLabel **label);

// Gives its HP and its phase.
BfCode bf_boss_view(BfGame *game, BfBossView *view);

// Takes waiting events, oldest first. `count` is how many it took, and those that do not fit wait.
BfCode bf_boss_events(BfGame *game, BfBossEvent *events, size_t capacity, size_t *count);

// Starts a match battle against an enemy or an encounter, and runs it up to the player's first
// turn.
BfCode bf_turn_start(BfPack *pack, const char *id, const BfOptions *options, BfGame **game);

// Takes one input, and runs the fight up to the player's next decision.
BfCode bf_turn_step(BfGame *game, const BfTurnInput *input);

// Takes waiting events, oldest first. `count` is how many it took, and those that do not fit wait.
BfCode bf_turn_events(BfGame *game, BfTurnEvent *events, size_t capacity, size_t *count);

// Lists the hand. An index into it is an input's card.
BfCode bf_turn_hand(BfGame *game, BfCardView *cards, size_t capacity, size_t *count);

// Lists the effects of the card at `place` of the hand, with their amounts as things stand.
BfCode bf_turn_card_parts(BfGame *game,
                          uint32_t place,
                          BfPart *parts,
                          size_t capacity,
                          size_t *count);

// Lists the cards to come, in the pack's order and not in that of the draw.
BfCode bf_turn_draw_pile(BfGame *game, const BfLabel **cards, size_t capacity, size_t *count);

// Lists the discard pile.
BfCode bf_turn_discard_pile(BfGame *game, const BfLabel **cards, size_t capacity, size_t *count);

// Lists the cards that have been exhausted.
BfCode bf_turn_exhaust_pile(BfGame *game, const BfLabel **cards, size_t capacity, size_t *count);

// Says what would follow if the player gave this input and ended the turn. It changes nothing and
// gives no dice away. An illegal input is refused.
BfCode bf_turn_preview(BfGame *game, const BfTurnInput *input, BfPreview *preview);

// Lists the same for each enemy, from the left.
BfCode bf_turn_preview_enemies(BfGame *game,
                               const BfTurnInput *input,
                               BfEnemyPreview *enemies,
                               size_t capacity,
                               size_t *count);

// Lists the cells of some legal path. A fight that has a board always has one.
BfCode bf_turn_hint(BfGame *game, BfCell *path, size_t capacity, size_t *count);

// Says what a path is worth, with the chain bonus. It need not be legal yet.
BfCode bf_turn_path_value(BfGame *game, const BfCell *path, size_t length, int32_t *value);

// Gives the round, the outcome and the player.
BfCode bf_turn_view(BfGame *game, BfTurnView *view);

// Lists the enemies from the left, each with its intent. An index into them is a `place`.
BfCode bf_turn_enemies(BfGame *game, BfEnemyView *enemies, size_t capacity, size_t *count);

// Lists the player's statuses.
BfCode bf_turn_player_statuses(BfGame *game,
                               BfTurnStatusView *statuses,
                               size_t capacity,
                               size_t *count);

// Lists the items that the player has.
BfCode bf_turn_items(BfGame *game, BfItemView *items, size_t capacity, size_t *count);

// Lists the statuses of the enemy at `place`.
BfCode bf_turn_enemy_statuses(BfGame *game,
                              uint32_t place,
                              BfTurnStatusView *statuses,
                              size_t capacity,
                              size_t *count);

// Lists the board's blocks, up each column from the left. A hosted fight has none.
BfCode bf_turn_board(BfGame *game, BfBlockView *blocks, size_t capacity, size_t *count);

// Lists the kinds of effect in the intent of the enemy at `place`, each with the pack's icon.
BfCode bf_turn_intent_kinds(BfGame *game,
                            uint32_t place,
                            const BfLabel **kinds,
                            size_t capacity,
                            size_t *count);

// Lists the effects in the intent of the enemy at `place`, with their amounts as things stand.
BfCode bf_turn_intent_parts(BfGame *game,
                            uint32_t place,
                            BfPart *parts,
                            size_t capacity,
                            size_t *count);

// Starts a fight in real time against a monster or an encounter. No tick is played.
BfCode bf_action_start(BfPack *pack, const char *id, const BfOptions *options, BfGame **game);

// Plays one tick. A button that cannot be obeyed is no error: the tick passes, and an event says
// why. A report that makes no sense is refused, and then no tick passes.
BfCode bf_action_step(BfGame *game,
                      const BfControls *controls,
                      const BfReport *reports,
                      size_t count);

// The same with the controls of each player, in order. Those that are left out touch nothing.
BfCode bf_action_step_all(BfGame *game,
                          const BfControls *controls,
                          size_t players,
                          const BfReport *reports,
                          size_t count);

// Takes waiting events, oldest first. `count` is how many it took, and those that do not fit wait.
BfCode bf_action_events(BfGame *game, BfActionEvent *events, size_t capacity, size_t *count);

// Puts on gear that the player owns, in place of what was there. The player must be free to act.
BfCode bf_action_equip(BfGame *game, const char *id);

// Takes gear off. It stays in the inventory.
BfCode bf_action_unequip(BfGame *game, const char *id);

// Holds the weapon in both hands, or in one.
BfCode bf_action_set_two_handed(BfGame *game, bool is_two_handed);

// As `bf_action_equip`, for any of the players. Their ids are 0, 1, 2 and so on.
BfCode bf_action_equip_for(BfGame *game, BfActorId player, const char *id);

// As `bf_action_unequip`, for any of the players.
BfCode bf_action_unequip_for(BfGame *game, BfActorId player, const char *id);

// As `bf_action_set_two_handed`, for any of the players.
BfCode bf_action_set_two_handed_for(BfGame *game, BfActorId player, bool is_two_handed);

// The direction of so many degrees. Any number will do: -90 is 270.
BfAngle bf_angle_degrees(int32_t degrees);

// The direction of a stick or of a step, worked out alike on every platform. No step gives 0.
BfAngle bf_angle_of(int32_t x, int32_t y);

// Says how many ticks have passed in a frame that took so many nanoseconds.
BfCode bf_ticker_ticks(BfTicker *ticker, uint64_t nanoseconds, uint32_t *ticks);

// Gives the tick, the outcome, and what only the player has.
BfCode bf_action_view(BfGame *game, BfActionFightView *view);

// Gives one actor. An id that has gone stale is refused.
BfCode bf_action_actor(BfGame *game, BfActorId id, BfActorView *actor);

// Lists the players, and then each monster. The dead are among them.
BfCode bf_action_actors(BfGame *game, BfActorView *actors, size_t capacity, size_t *count);

// Lists an actor's statuses.
BfCode bf_action_statuses(BfGame *game,
                          BfActorId id,
                          BfActionStatusView *statuses,
                          size_t capacity,
                          size_t *count);

// Lists everything that the player has any of, with its items first.
BfCode bf_action_inventory(BfGame *game, BfGearView *gear, size_t capacity, size_t *count);

// Lists the projectiles in flight.
BfCode bf_action_shots(BfGame *game, BfShotView *shots, size_t capacity, size_t *count);

// Lists the loot on the ground.
BfCode bf_action_drops(BfGame *game, BfDropView *drops, size_t capacity, size_t *count);

// Lists the arena's hazards, and then the zones that have appeared.
BfCode bf_action_zones(BfGame *game, BfZoneView *zones, size_t capacity, size_t *count);

// Lists a monster's limbs.
BfCode bf_action_limbs(BfGame *game,
                       BfActorId id,
                       BfLimbView *limbs,
                       size_t capacity,
                       size_t *count);

// Lists what each player has besides its actor.
BfCode bf_action_players(BfGame *game, BfActionPlayerView *players, size_t capacity, size_t *count);

// Lists everything that one of the players has any of.
BfCode bf_action_inventory_of(BfGame *game,
                              BfActorId player,
                              BfGearView *gear,
                              size_t capacity,
                              size_t *count);

// Lists the resources that anything which a player owns can cost.
BfCode bf_action_resources(BfGame *game,
                           BfActorId player,
                           BfResourceView *resources,
                           size_t capacity,
                           size_t *count);

// Starts a run in turns, as the match battle of its first stage or floor.
BfCode bf_run_start(BfPack *pack, const char *id, const BfOptions *options, BfGame **game);

// Starts a run in real time, as its first fight.
BfCode bf_run_start_action(BfPack *pack, const char *id, const BfOptions *options, BfGame **game);

// Says what the run is waiting for.
BfCode bf_run_view(BfGame *game, BfRunView *view);

// Lists what the player can pick from, while the run waits for a choice.
BfCode bf_run_options(BfGame *game, BfRunOption *options, size_t capacity, size_t *count);

// Picks one of the options, by its index. If a fight comes next, the game becomes that fight.
BfCode bf_run_pick(BfGame *game, uint32_t option);

// Lists the nodes of the act, floor by floor. A list of stages has none.
BfCode bf_run_map(BfGame *game, BfMapNode *nodes, size_t capacity, size_t *count);

// Lists everything that the player has.
BfCode bf_run_owned(BfGame *game, BfThingView *things, size_t capacity, size_t *count);

// Lists what the latest pick, or the end of the latest fight, did.
BfCode bf_run_news(BfGame *game, BfRunNews *news, size_t capacity, size_t *count);

// Lists those of the options that are things to take or to buy.
BfCode bf_run_offers(BfGame *game, BfOffer *offers, size_t capacity, size_t *count);

// Lists the player's upgrades and relics.
BfCode bf_run_upgrades(BfGame *game, BfUpgradeView *upgrades, size_t capacity, size_t *count);

// In turns: picks the offer with this id, or with null, leaves.
BfCode bf_run_buy(BfGame *game, const char *upgrade);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* BOSSFORGE_H */
