//! Each kind of game that can be saved, and someone who plays it on at random.

use std::hint::black_box;

use bossforge::turn::{Run, RunStep, Unlocks};
use bossforge::{Boss, News, Options, Pack, PhaseController, Replay, action, turn};
use bossforge::{Percent, Phase, Phases};
use serde_json::Value;

use crate::dice::Dice;
use crate::samples;
use crate::walk::{Case, Content, Hosting, Subject};

/// A save of a game, and its replay if it was recorded.
pub type Files = (Vec<u8>, Option<Replay>);

const LEVELS: [Hosting; 3] = [Hosting::Whole, Hosting::Hosted, Hosting::HostTimed];

/// Games of every kind, at every level of hosting, each stopped part of the way through.
pub fn under_way(is_recorded: impl Fn(usize) -> bool) -> Vec<Files> {
    let (mut all, mut dice) = (Vec::new(), Dice(0));
    for (number, (name, id, _)) in samples::fought().enumerate() {
        let pack = Pack::from_bundle(&samples::bundle(name).unwrap()).unwrap();
        let options = if is_recorded(number) { Options::new().recorded() } else { Options::new() };
        for hosting in LEVELS {
            let case = Case { options: options.clone(), ..case(&pack, hosting) };
            if let Ok(fight) = turn::Fight::start(&pack, id, &case.options(), |_| {}) {
                all.push(stopped(fight, &case, 6));
            }
            if let Ok(fight) = action::Fight::start(&pack, id, &case.options(), |_| {}) {
                all.push(stopped(fight, &case, if is_recorded(number) { 30 } else { 300 }));
            }
        }
        if let Ok(mut boss) = Boss::start(&pack, id, &options) {
            drive(&mut boss, &mut dice, 10);
            all.push((boss.save(), boss.replay()));
        }
    }
    let pack = Pack::from_toml(samples::WRITTEN[0]).unwrap().with(["player.hp=9000"]).unwrap();
    for (options, stages) in [(Options::new(), 0), (Options::new().recorded(), 1)] {
        let mut run = Run::start(&pack, "trip", &options).unwrap();
        run_on(&mut run, None, stages);
        all.push((run.save(), run.replay()));
        all.extend(run.start_fight(|_| {}).map(|fight| (fight.save(), fight.replay())));
    }
    for (name, id) in [("match", "expedition"), ("deck", "descent")] {
        let pack =
            Pack::from_bundle(&samples::bundle(&format!("{name} run {id}")).unwrap()).unwrap();
        let mut run = Run::start(&pack, id, &Options::new().recorded()).unwrap();
        for _ in 0..6 {
            run_on(&mut run, None, 1);
            all.push((run.save(), run.replay()));
        }
    }
    all.push((Unlocks::new().save(&pack), None));
    all.push((PhaseController::new(100, &phases()).unwrap().save(), None));
    all
}

/// Opens a save as each kind of game, and plays on in any that it is.
pub fn resume(bytes: &[u8]) {
    let file: Value = serde_json::from_slice(bytes).unwrap_or_default();
    let hosting = match file["start"]["hosting"].as_str() {
        Some("whole") => Hosting::Whole,
        Some("host_timed") => Hosting::HostTimed,
        _ => Hosting::Hosted,
    };
    if let Ok(fight) = turn::Fight::load(bytes) {
        let case = case(fight.pack(), hosting);
        _ = turn::Fight::load(&stopped(fight, &case, 20).0);
    }
    if let Ok(fight) = action::Fight::load(bytes) {
        let case = case(fight.pack(), hosting);
        _ = action::Fight::load(&stopped(fight, &case, 120).0);
    }
    if let Ok((mut run, fight)) = Run::load(bytes) {
        run_on(&mut run, fight, 6);
        black_box((run.save(), run.replay(), run.upgrades().count()));
        Unlocks::new().credit(&run);
    }
    if let Ok(mut boss) = Boss::load(bytes) {
        drive(&mut boss, &mut Dice(0), 40);
        black_box((boss.save(), boss.replay()));
        boss.restart();
    }
    if let Ok(mut controller) = PhaseController::load(bytes, &phases()) {
        for _ in 0..5 {
            controller.damage(30);
            controller.advance(7);
            black_box((controller.hp_ratio(), controller.phase_time(), controller.save()));
        }
    }
    black_box(Unlocks::load(bytes).map(|unlocks| unlocks.level("ascension")).ok());
}

fn phases() -> Phases {
    Phases::new([Phase::new().enrage_after(9), Phase::at_hp(Percent::new(50)).duration(3)])
}

fn case(pack: &Pack, hosting: Hosting) -> Case {
    let (content, options) = (Content::new(pack.clone()), Options::new());
    Case { content, id: String::new(), options, hosting, seed: 0, limit: 0 }
}

fn stopped<F: Subject>(mut fight: F, case: &Case, steps: u32) -> Files {
    play_on(&mut fight, case, steps, |fight| drop(black_box(fight.gauges())));
    (fight.to_save(), fight.to_replay())
}

/// Plays at random, legally or not, and shows `check` the fight before each step and after the last.
pub(crate) fn play_on<F: Subject>(fight: &mut F, case: &Case, steps: u32, check: impl Fn(&F)) {
    let mut player = F::player(case, Dice(case.seed));
    check(fight);
    for _ in 0..steps {
        fight.play(&player(fight), None);
        check(fight);
        if fight.result().is_some() {
            break;
        }
    }
}

fn run_on(run: &mut Run, mut resumed: Option<turn::Fight>, stages: usize) {
    for _ in 0..stages {
        if run.step() == RunStep::Fight {
            let mut fight = resumed.take().unwrap_or_else(|| run.start_fight(|_| {}).unwrap());
            for _ in 0..20 {
                let path = fight.hint().map(|path| turn::Input::Path { path, target: None });
                _ = fight.step(&path.unwrap_or(turn::Input::Pass), |_| {});
            }
            _ = run.finish_fight(&fight);
        }
        let open = run.view().options.iter().position(|option| option.is_open);
        _ = run.pick(open.unwrap_or(0));
    }
}

/// Sends a boss every kind of signal that a game can.
pub(crate) fn drive(boss: &mut Boss, dice: &mut Dice, signals: usize) {
    for _ in 0..signals {
        let (ticket, share) = (boss.current_move().map(|it| it.ticket), boss.max_hp() / 6 + 1);
        match dice.below(10) {
            0 | 1 => _ = boss.damage(share),
            2 => boss.heal(share),
            3 | 4 => boss.advance(dice.pick(&[1, 60, 3600])),
            5 => boss.set_target(dice.pick(&[0, 2000, u32::MAX]), dice.between(-180, 180)),
            6 => boss.notify(dice.pick(&[News::PlayerHeals, News::PlayerGuards, News::AllyDies])),
            7 => _ = ticket.map(|ticket| boss.reach_safe_point(ticket)),
            _ => _ = ticket.map(|ticket| boss.finish_move(ticket)),
        }
        black_box(boss.odds());
        black_box(boss.next_move());
        black_box(boss.events().count());
    }
}
