//! What holds for every fight under either rule set, whatever is played.
//!
//! `promises` has the rules for both, and `real_time` those for real-time combat alone. Each is
//! tried on all the built-in content, and on random packs.

mod action;
mod cases;
mod dice;
mod ledger;
mod promises;
mod random_packs;
mod real_time;
mod stored;
mod trades;
mod turn;
mod twins;
mod walk;

use bossforge::action::Fight as ActionFight;
use bossforge::turn::Fight as TurnFight;

/// Makes a test of each rule for each set of cases, and lists the rules for random packs.
macro_rules! suite {
    (both: $($promise:ident)* ; real_time: $($rule:ident)*) => {
        const ACTION_RULES: &[fn(&walk::Case)] =
            &[$(promises::$promise::<ActionFight>,)* $(real_time::$rule,)*];

        mod in_match {
            $(#[test]
            fn $promise() {
                crate::cases::of_match().iter().for_each(crate::promises::$promise::<crate::TurnFight>);
            })*
        }

        mod in_deck {
            $(#[test]
            fn $promise() {
                crate::cases::of_decks().iter().for_each(crate::promises::$promise::<crate::TurnFight>);
            })*
        }

        mod in_souls {
            $(#[test]
            fn $promise() {
                crate::cases::of_souls().iter().for_each(crate::promises::$promise::<crate::ActionFight>);
            })*

            $(#[test]
            fn $rule() {
                crate::cases::of_souls().iter().for_each(crate::real_time::$rule);
            })*
        }
    };
}

suite! {
    both:
    gauges_stay_in_range
    hp_lost_healed_and_left_add_up
    the_dead_do_nothing
    an_unfinished_fight_can_go_on
    the_end_comes_once_and_last
    a_refused_input_changes_nothing
    the_same_seed_and_inputs_give_the_same_fight
    a_clone_has_the_same_future
    a_save_has_the_same_future
    a_replay_has_the_events_and_the_hashes_of_its_fight
    a_snapshot_brings_the_fight_back_and_allocates_nothing
    a_step_allocates_nothing;

    real_time:
    bodies_never_overlap_each_other_or_walls
    no_more_than_max_attackers_are_in_a_move
    no_actor_is_helpless_for_ever
    every_strike_closes_and_every_action_finishes
}
