//! The bots of real-time combat play like people.

use bossforge_action::{Event, Happening, Observation, Sink};
use bossforge_core::{Actor, DiceKey};
use bossforge_lab::{ActionPlan, ActionWatcher, Length, Request, RunWatcher};
use bossforge_pack::Pack;
use serde_json::{Value, json};

use crate::{extending, plan, summary};

/// `post` cannot die or kill, and swings all round it once every 3 seconds, with this windup. The
/// player's skill does nothing.
pub fn yard(windup: u32, swing: &str) -> Pack {
    let post = format!(
        "player.hp = 1000000\ncombat.time_limit = '60s'\ncategory.straight_sword.move.blood_oath.do = []\n\
         [enemy.post]\nrank = 'boss'\nhp = 1000000\npoise = 1000000\nattack = 100\nspeed = 0\npause = [60, 60]\n\
         [enemy.post.move.swing]\nrange = [0, 30]\nwindup = {windup}\nrecovery = 90\nparryable = true\n\
         strikes = [{{ active = 2, circle.radius = 30, do = [{{ attack = '100%' }}] }}]\n{swing}"
    );
    extending("action", "souls", &post)
}

fn in_real_time<'p>(pack: &'p Pack, id: &str, bot: &str) -> ActionPlan<'p> {
    let request = Request { id, bot, conditions: &Default::default(), order: &[], seed: 0 };
    ActionPlan::new(pack.action().unwrap(), request).unwrap()
}

struct Listener<F>(F);

impl<'p, F: FnMut(Event<'p>)> Sink<'p> for Listener<F> {
    fn event(&mut self, event: Event<'p>) {
        self.0(event);
    }
}

impl<F> RunWatcher<'_> for Listener<F> {}
impl<'p, F: FnMut(Event<'p>)> ActionWatcher<'p> for Listener<F> {}

fn watch<'p>(plan: &ActionPlan<'p>, number: u64, on_event: impl FnMut(Event<'p>)) {
    plan.play(number, &mut Listener(on_event));
}

/// The events of the first twenty fights, one after another.
pub fn events(pack: &Pack, id: &str, bot: &str) -> Vec<Value> {
    events_of(20, pack, id, bot)
}

fn events_of(fights: u64, pack: &Pack, id: &str, bot: &str) -> Vec<Value> {
    let (plan, mut events) = (in_real_time(pack, id, bot), Vec::new());
    (0..fights).for_each(|number| watch(&plan, number, |event| events.push(json!(event))));
    events
}

/// How many events have all of these keys and values.
pub fn count(events: &[Value], like: &Value) -> usize {
    let keys = like.as_object().unwrap();
    events.iter().filter(|event| keys.iter().all(|(key, value)| event[key] == *value)).count()
}

/// The percentage of `post`'s swings that hit the player in full.
fn hit_by(pack: &Pack, bot: &str) -> usize {
    let events = events_of(100, pack, "post", bot);
    100 * count(&events, &json!({ "actor": "player", "cause": "hit" }))
        / count(&events, &json!({ "actor": "post#1", "event": "open" }))
}

#[test]
fn nobody_answers_an_attack_that_is_quicker_than_a_reaction() {
    for bot in ["novice:roll", "average:roll", "expert:roll"] {
        assert_eq!(hit_by(&yard(10, ""), bot), 100, "{bot}");
    }
}

#[test]
fn a_windup_between_two_reaction_times_tells_the_bots_apart() {
    let pack = yard(24, "");
    let [novice, expert] = ["novice:roll", "expert:roll"].map(|bot| hit_by(&pack, bot));
    assert!(novice > 90 && expert < 15, "{novice}% and {expert}%");
}

#[test]
fn a_long_wait_is_harder_to_time_than_a_short_one() {
    // 11% of 45 ticks is well inside a roll of 22, and 11% of 240 is not.
    let [short, long] = [45, 240].map(|windup| hit_by(&yard(windup, ""), "average:roll"));
    assert!(short < 20 && long > 50, "{short}% and {long}%");
}

#[test]
fn a_delayed_swing_catches_whoever_must_guess() {
    let steady = hit_by(&yard(40, ""), "expert:roll");
    let guessed = hit_by(&yard(40, "hold_at = 32\ndelay = [0, 80]"), "expert:roll");
    let seen_coming = hit_by(&yard(40, "hold_at = 10\ndelay = [0, 80]"), "expert:roll");
    assert!(
        steady < 10 && guessed > 50 && seen_coming < 10,
        "{steady}%, {guessed}% and {seen_coming}%"
    );
}

#[test]
fn a_bot_acts_the_same_until_the_release_however_long_the_hold_will_be() {
    let pack = yard(40, "hold_at = 30\ndelay = [20, 200]");
    let plan = in_real_time(&pack, "post", "average");
    let until_release = |seed| {
        let (rules, mut inputs, mut is_released) = (plan.rules, Vec::new(), false);
        let mut fight = bossforge_action::Fight::start(
            rules,
            &plan.setup,
            DiceKey::new(seed, 0),
            &mut |_: Event| {},
        );
        let mut pilot = plan.bots[0]
            .pilot(Observation::new(rules, &fight), bossforge_bots::dice(DiceKey::new(0, 0)));
        while !is_released {
            let (controls, _) = pilot.tick(Observation::new(rules, &fight));
            inputs.push(*controls);
            let mut watch = |event: Event| {
                is_released |=
                    event.actor != Actor::Player && matches!(event.what, Happening::Release { .. })
            };
            fight.step(rules, controls, &[], &mut watch).unwrap();
        }
        inputs
    };
    let mut fights: Vec<_> = (0..12).map(until_release).collect();
    fights.sort_by_key(Vec::len);
    assert!(fights[11].len() > fights[0].len() + 60);
    assert!(fights.windows(2).all(|pair| pair[1].starts_with(&pair[0])));
}

#[test]
fn a_style_decides_the_answer() {
    let pack = yard(45, "");
    for (style, usual) in [("roll", 0), ("block", 1), ("parry", 2)] {
        let events = events(&pack, "post", &format!("expert:{style}"));
        let answers =
            ["evade", "block", "parried"].map(|event| count(&events, &json!({ "event": event })));
        assert!(answers[usual] * 10 > answers.iter().sum::<usize>() * 9, "{style}: {answers:?}");
    }
}

#[test]
fn a_good_player_strikes_in_recoveries_and_keeps_stamina_for_a_roll() {
    let pack = yard(45, "");
    let plan = in_real_time(&pack, "post", "expert:roll");
    // By whether they begin in a windup that it has had the time to see.
    let mut attacks = [0; 2];
    for number in 0..10 {
        let mut seen_from = None;
        watch(&plan, number, |event| match event.what {
            Happening::Move { .. } if event.actor == Actor::Player => {
                attacks[usize::from(seen_from.is_some_and(|from| event.t >= from))] += 1;
            }
            Happening::Move { .. } => seen_from = Some(event.t + 24),
            Happening::Close { .. } if event.actor != Actor::Player => seen_from = None,
            _ => {}
        });
    }
    assert!(attacks[0] > 400 && attacks[1] == 0, "{attacks:?}");
    let [novice, expert] = ["novice:roll", "expert:roll"]
        .map(|bot| count(&events(&pack, "post", bot), &json!({ "event": "exhausted" })));
    assert!(novice > 20 && expert == 0, "{novice} and {expert}");
}

#[test]
fn a_bot_drinks_when_it_is_hurt_and_not_before() {
    let events = events(&extending("action", "souls", ""), "warden", "average");
    let heals: Vec<_> = events.iter().filter(|event| event["event"] == "heal").collect();
    assert!(heals.len() > 20);
    // A flask gives 45% of 700 HP, so none of it is wasted.
    assert!(heals.iter().all(|heal| heal["amount"] == 315), "{heals:?}");
}

#[test]
fn on_the_road_a_bot_fights_and_loots_and_in_the_gallery_it_wakes_nobody() {
    let pack = extending("action", "souls", "player.hp = 1000000");
    let [road, gallery] = ["average", "average:sneak"].map(|bot| events(&pack, "ruins", bot));
    for events in [&road, &gallery] {
        assert_eq!(count(events, &json!({ "outcome": "win" })), 20);
        assert!(count(events, &json!({ "event": "pick_up", "gear": "flask" })) >= 20);
    }
    assert_eq!(count(&road, &json!({ "event": "death", "actor": "shield_bearer#1" })), 20);
    // The fight with the Warden may then drift into another's sight.
    for fight in gallery.split_inclusive(|event| event["event"] == "end") {
        assert_eq!(
            fight.iter().find(|event| event["awareness"] == "combat").unwrap()["actor"],
            "warden#1"
        );
    }
}

#[test]
fn the_dummy_deals_its_amounts_at_the_end_of_each_second() {
    let pack = extending("action", "souls", "player.hp = 1000000\nenemy.soldier.hp = 120");
    let events = events(&pack, "soldier", "dummy:30,0,45");
    let blows =
        events.iter().filter(|event| event["event"] == "damage" && event["source"] == "player");
    let blows: Vec<_> =
        blows.take(3).map(|blow| json!([blow["t"], blow["amount"], blow["hp"]])).collect();
    assert_eq!(blows, [json!([60, 30, 90]), json!([180, 45, 45]), json!([240, 45, 0])]);

    let summary = summary(&plan(&pack, "soldier", "dummy:30,0,45"), 7);
    assert!(matches!(summary.length, Length::Seconds(spread) if spread.mean_won == Some(4.0)));
}

#[test]
fn the_causes_add_up_to_the_hp_lost_and_no_chain_of_stuns_is_endless() {
    let pack = extending("action", "souls", "");
    let summary = summary(&plan(&pack, "patrol", "novice"), 60);
    let harm = summary.harm.unwrap();
    assert!(
        (harm.hp_lost_by.iter().map(|(_, mean)| mean).sum::<f64>() - summary.hp_lost.mean).abs()
            < 1e-6
    );
    // The limit is 3 seconds, and the stun that passes it is at most a Groggy of 1.5 and its hit-stop.
    assert!((1.5..4.6).contains(&harm.longest_helpless), "{}", harm.longest_helpless);
}
