use bossforge::turn::{Fight, Input, Outcome, Run, RunRefusal, RunStep, Unlocks};
use bossforge::{Lang, Options, Pack};

/// A short run that any path wins.
pub fn pack() -> Pack {
    let text = "format = 1\nrules = 'turn'
        block.blade = { colour = 'red', weight = 1, do = [{ attack = [4, 6] }] }
        enemy.rat = { hp = 30, attack = 3, reward = 9 }
        upgrade.heart = { cost = 5, max_hp = 10, max_copies = 2 }
        difficulty.ascension = { levels = true, hp = '+10%' }
        run.trip = { upgrades = ['heart'], stage = [{ encounters = ['rat'] }, { encounters = ['rat'] }, { encounters = ['rat'] }] }";
    Pack::from_toml(text).unwrap()
}

pub fn take_turn(fight: &mut Fight) {
    fight.step(&Input::Path { path: fight.hint().unwrap(), target: None }, |_| {}).unwrap();
}

/// Plays a run to its end. With `reloads`, it goes through a save after every step.
pub fn played(options: &Options, reloads: bool) -> Run {
    let (mut run, mut resumed) = (Run::start(&pack(), "trip", options).unwrap(), None);
    loop {
        let save = match run.step() {
            RunStep::Fight => {
                let mut fight = resumed.unwrap_or_else(|| run.start_fight(|_| {}).unwrap());
                take_turn(&mut fight);
                if fight.outcome().is_some() {
                    run.finish_fight(&fight).unwrap();
                }
                resumed = Some(fight.clone()).filter(|fight| fight.outcome().is_none());
                fight.save()
            }
            RunStep::Choice => {
                run.buy(Some("heart")).unwrap();
                run.save()
            }
            _ => return run,
        };
        if reloads {
            (run, resumed) = Run::load(&save).unwrap();
            assert_eq!(resumed.is_some(), run.step() == RunStep::Fight);
        }
    }
}

#[test]
fn saving_and_loading_a_run_at_every_step_changes_nothing() {
    let options = Options::new().seed(4).recorded();
    let (straight, reloaded) = (played(&options, false), played(&options, true));
    assert_eq!(straight.step(), RunStep::Over(Outcome::Win));
    assert_eq!((reloaded.hash(), reloaded.hp().1), (straight.hash(), straight.hp().1));
    assert!(reloaded.replay().unwrap().to_bytes() == straight.replay().unwrap().to_bytes());
}

#[test]
fn a_runs_replay_has_every_stage_and_purchase_in_order() {
    let replay = played(&Options::new().recorded(), false).replay().unwrap();
    let marks = replay.tell(Lang::En).filter(|it| it.starts_with("Stage") || it.contains("heart"));
    let marks: Vec<_> = marks.map(|line| line.contains("heart")).collect();
    assert_eq!(marks, [false, true, false, true, false]);
    assert_eq!(replay.verify().unwrap(), None);
}

#[test]
fn a_run_takes_no_fight_from_another_pack() {
    let start = |pack| Run::start(&pack, "trip", &Options::new()).unwrap();
    let mut fight = start(pack().with(["enemy.rat.hp=1"]).unwrap()).start_fight(|_| {}).unwrap();
    take_turn(&mut fight);
    assert_eq!(start(pack()).finish_fight(&fight), Err(RunRefusal::WrongFight));
}

#[test]
fn unlocks_only_climb_and_come_back_from_a_save() {
    let mut unlocks = Unlocks::new();
    unlocks.credit(&Run::start(&pack(), "trip", &Options::new()).unwrap());
    assert_eq!((unlocks.has_won("trip"), unlocks.level("ascension")), (false, 0));
    unlocks.credit(&played(&Options::new().difficulty("ascension:2"), false));
    unlocks.credit(&played(&Options::new(), false));
    let loaded = Unlocks::load(&unlocks.save(&pack())).unwrap();
    assert_eq!((loaded.has_won("trip"), loaded.level("ascension")), (true, 3));
}

#[test]
fn a_run_takes_no_fight_that_began_after_another_purchase() {
    let won = |run: &Run| {
        let mut fight = run.start_fight(|_| {}).unwrap();
        while fight.outcome().is_none() {
            take_turn(&mut fight);
        }
        fight
    };
    let mut run = Run::start(&pack(), "trip", &Options::new()).unwrap();
    run.finish_fight(&won(&run)).unwrap();
    let mut other = run.clone();
    other.buy(Some("heart")).unwrap();
    run.buy(None).unwrap();
    assert_eq!(run.finish_fight(&won(&other)), Err(RunRefusal::WrongFight));
}
