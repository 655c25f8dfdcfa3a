use bossforge::{
    Boss, BossEvent, News, Options, Percent, Phase, PhaseController, Phases, Snapshot,
};

use super::SMALL;
use crate::dice::Dice;

pub fn start(options: &Options) -> Boss {
    Boss::start(&SMALL[1].pack, "keeper", options).unwrap()
}

/// One report or signal from a careless host, which takes the events only now and then.
pub fn poke(boss: &mut Boss, dice: &mut Dice) -> String {
    let ticket = boss.current_move().map(|chosen| chosen.ticket);
    match dice.below(200) {
        0..40 => return format!("{:?}", boss.next_move().map(|it| (it.index, it.ticket))),
        40..60 => return format!("{}", boss.damage(dice.between(-1, 60))),
        60..75 => return format!("{:?}", ticket.map(|it| boss.finish_move(it))),
        75..85 => return format!("{:?}", ticket.map(|it| boss.reach_safe_point(it))),
        85..88 => return format!("{:?}", ticket.map(|it| boss.cancel_move(it))),
        88..91 => return format!("{}", boss.complete_transition(dice.below(3))),
        91..105 => return format!("{:?}", Vec::from_iter(boss.events())),
        105..120 => boss.set_target(dice.below(6000) as u32, dice.between(-400, 400)),
        120..124 => boss.notify(dice.pick(&[News::PlayerHeals, News::AllyDies])),
        124..127 => boss.set_player_hp(dice.pick(&[5, i32::MIN]), i32::MAX),
        127..130 => boss.set_allies(u32::MAX, dice.below(3) as u32),
        130..133 => boss.set_shield(dice.between(-5, 30)),
        133..136 => boss.heal(10),
        136..138 => boss.set_max_hp(dice.between(700, 1000)),
        138..141 => boss.set_busy(dice.one_in(4)),
        141 if boss.is_dead() => boss.restart(),
        _ => boss.advance(dice.below(60) as u32),
    }
    String::new()
}

pub fn poked(options: &Options, times: usize) -> Boss {
    let (mut boss, mut dice) = (start(options), Dice(1));
    (0..times).for_each(|_| drop(poke(&mut boss, &mut dice)));
    boss
}

#[test]
fn saving_and_loading_a_boss_after_every_call_changes_nothing() {
    let options = Options::new().seed(5).recorded();
    let (mut straight, mut reloaded, mut transitions) = (start(&options), start(&options), 0);
    let (mut dice, mut same_dice) = (Dice(1), Dice(1));
    for _ in 0..400 {
        assert_eq!(poke(&mut reloaded, &mut same_dice), poke(&mut straight, &mut dice));
        reloaded = Boss::load(&reloaded.save()).unwrap();
        assert_eq!(reloaded.hash(), straight.hash());
        transitions += usize::from(reloaded.in_transition());
    }
    assert!(transitions > 0);
    let replay = reloaded.replay().unwrap();
    assert!(replay.to_bytes() == straight.replay().unwrap().to_bytes());
    assert_eq!(replay.verify().unwrap(), None);
}

pub fn phases() -> Phases {
    Phases::new([Phase::new(), Phase::at_hp(Percent::new(70)).duration(90).enrage_after(10)])
}

pub fn in_mid_transition() -> PhaseController {
    let mut boss = PhaseController::new(1000, &phases()).unwrap();
    boss.damage(300);
    boss.advance(40);
    boss
}

#[test]
fn a_phase_controller_resumes_in_mid_transition_exactly() {
    let mut boss = PhaseController::load(&in_mid_transition().save(), &phases()).unwrap();
    assert_eq!(Vec::from_iter(boss.events()), [BossEvent::Transition { phase: 1 }]);
    boss.advance(49);
    assert_eq!((boss.in_transition(), boss.damage(5), boss.hp()), (true, 0, 700));
    boss.advance(1);
    assert!(!boss.in_transition());
    boss.restart();
    assert_eq!((boss.hp(), boss.phase()), (1000, 0));
}

#[test]
fn a_phase_controller_is_refused_phases_that_lack_its_own() {
    let error = PhaseController::load(&in_mid_transition().save(), &Phases::new([Phase::new()]));
    assert!(error.unwrap_err().to_string().contains("at `boss.mind.phase.current`"));
}

#[test]
fn going_back_to_a_snapshot_of_a_boss_allocates_nothing() {
    let mut boss = poked(&Options::new(), 50);
    let (mut snapshot, hash) = (Snapshot::of(&start(&Options::new())), boss.hash());
    let allocations = allocation_counter::measure(|| {
        snapshot.retake(&boss);
        boss.damage(10_000);
        snapshot.restore(&mut boss);
    });
    assert_eq!((allocations.count_total, boss.hash()), (0, hash));
}
