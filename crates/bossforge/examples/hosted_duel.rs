//! A game that keeps its own movement, collision and animation, and leaves the rules to Bossforge.
//!
//! Each frame it moves its bodies and plays its animations, and queues reports of what they did. Then
//! it steps the fight once for each tick that has passed, and the fight's events start and stop the
//! animations. Two things go wrong on purpose: one animation event is lost, and the soldier's slash
//! is slower than the pack says. The engine carries on, and tells of both.
//!
//! Run it with `cargo run -p bossforge --example hosted_duel`.

#![allow(clippy::float_arithmetic, reason = "only the engine has to be the same on every machine")]

use std::error::Error;
use std::time::Duration;

use bossforge::action::{
    ActorId, ActorView, Angle, Button, Controls, Event, Fight, Gait, Happening, Outcome, Position,
    Report, Signal, Stage, TICKS_PER_SECOND, Ticker, Ticket,
};
use bossforge::{Options, Pack};

/// A real game measures its frames.
const FRAME_MILLIS: [u64; 7] = [16, 9, 21, 17, 7, 24, 13];
/// How near two bodies' centres can come, and how near they are when a sword touches, in millimetres.
const BODIES: f32 = 850.0;
const SWORD: f32 = 2300.0;

/// The game's animations: the seconds at which each opens its strike, closes it, and ends.
fn clip(actor: ActorId, id: &str) -> [f32; 3] {
    match (actor == ActorId::PLAYER, id) {
        (true, _) => [0.23, 0.30, 0.67],
        // An animator has made this one a third slower, and has not told the designer.
        (false, "slash") => [0.67, 0.76, 1.51],
        (false, "backslash") => [0.50, 0.57, 1.30],
        (false, _) => [0.70, 0.82, 1.62],
    }
}

struct Animation {
    /// Signals quote it, so that those of a move that was cut cannot touch the next one.
    ticket: Ticket,
    clip: [f32; 3],
    time: f32,
}

/// An object in the game's scene.
struct Body {
    id: ActorId,
    at: [f32; 2],
    animation: Option<Animation>,
}

struct Game {
    bodies: [Body; 2],
    /// Reports wait here for the next tick, since a short frame has none.
    reports: Vec<Report<'static>>,
    has_lost_an_event: bool,
    log: Vec<String>,
}

impl Game {
    fn distance(&self) -> f32 {
        let [a, b] = self.bodies.each_ref().map(|body| body.at);
        (a[0] - b[0]).hypot(a[1] - b[1])
    }

    /// The view says how an actor wants to move and to face. The game decides where it gets to.
    fn move_body(&mut self, index: usize, actor: &ActorView, seconds: f32) {
        let (from, distance) = (self.bodies[index].at, self.distance());
        let step = [actor.velocity.x, actor.velocity.y].map(|speed| speed as f32 * seconds);
        self.bodies[index].at = [from[0] + step[0], from[1] + step[1]];
        if self.distance() < BODIES.min(distance) {
            self.bodies[index].at = from;
        }
        let [x, y] = self.bodies[index].at.map(|it| it.round() as i32);
        let at = Position::new(x, y);
        self.reports.push(Report::Place { actor: actor.id, at, facing: actor.facing });
    }

    /// Reports the animation events that a frame passes, and the sword's contacts between them.
    fn animate(&mut self, index: usize, seconds: f32) {
        let (actor, target) = (self.bodies[index].id, self.bodies[1 - index].id);
        let is_in_reach = self.distance() <= SWORD;
        let Some(animation) = &mut self.bodies[index].animation else { return };
        let (ticket, [open, close, end]) = (animation.ticket, animation.clip);
        let frame = animation.time..animation.time + seconds;
        animation.time = frame.end;

        let signal = |signal| Report::Signal { actor, ticket, signal };
        if frame.contains(&open) {
            self.reports.push(signal(Signal::Open(0)));
        }
        // A contact on every frame is fine, as the engine counts one for each strike and target.
        if is_in_reach && open < frame.end && frame.start <= close {
            self.reports.push(Report::Contact { attacker: actor, target });
        }
        if frame.contains(&close) {
            self.reports.push(signal(Signal::Close(0)));
        }
        // The first of these never arrives, as when an animator blends out of a clip too soon.
        if frame.contains(&end) && std::mem::replace(&mut self.has_lost_an_event, true) {
            self.reports.push(signal(Signal::Finish));
        }
    }

    fn on_event(&mut self, event: Event) {
        let body = &mut self.bodies[usize::from(event.id != ActorId::PLAYER)];
        let news = match event.what {
            Happening::Move { used, ticket, .. } => {
                body.animation =
                    Some(Animation { ticket, clip: clip(body.id, &used.id), time: 0.0 });
                format!("begins {}", used.id)
            }
            // It comes however a move ends, so a flinch or a death stops the animation too.
            Happening::Finish { .. } => return body.animation = None,
            Happening::Damage { amount, hp, .. } => format!("loses {amount} HP, and has {hp}"),
            Happening::Block { .. } => "blocks".into(),
            Happening::Death => "dies".into(),
            Happening::Drift { action, signal, ticks } => {
                format!("[drift] {signal:?} of {} is {ticks:+} ticks from the pack", action.id)
            }
            Happening::TimedOut { action, signal } => {
                format!("[timeout] {signal:?} of {} never came", action.id)
            }
            _ => return,
        };
        let seconds = event.t as f32 / TICKS_PER_SECOND as f32;
        self.log.push(format!("{seconds:6.2} s  {} {news}", event.actor));
    }
}

/// Stands in for a gamepad: it closes in, blocks, and swings between the soldier's swings.
fn read_gamepad(player: &ActorView, soldier: &ActorView, distance: f32) -> Controls {
    let mut controls = Controls::new();
    controls.aim = Angle::of(soldier.at.x - player.at.x, soldier.at.y - player.at.y);
    (controls.heading, controls.gait) = (controls.aim.filter(|_| distance > 1800.0), Gait::Run);
    match soldier.action.filter(|action| action.stage != Stage::Recovery) {
        Some(swing) if swing.clock > 16 => controls.press(Button::Block),
        None if distance <= SWORD && player.action.is_none() && player.stamina.now > 40 => {
            controls.press(Button::Light)
        }
        _ => controls,
    }
}

fn duel() -> Result<(Outcome, Vec<String>), Box<dyn Error>> {
    let pack = Pack::built_in("souls")?;
    let mut fight = Fight::start(&pack, "soldier", &Options::new().host_timed(), |_| {})?;
    let player = ActorId::PLAYER;
    let soldier = fight.view().actors().last().expect("monsters follow the player").id;
    let body = |id, x| Body { id, at: [x, 0.0], animation: None };
    let mut game = Game {
        bodies: [body(player, 0.0), body(soldier, 6000.0)],
        reports: vec![Report::Sight { monster: soldier, sees: true }],
        has_lost_an_event: false,
        log: Vec::new(),
    };

    let (mut ticker, mut controls) = (Ticker::new(), Controls::new());
    for frame in FRAME_MILLIS.map(Duration::from_millis).into_iter().cycle() {
        let actors =
            [player, soldier].map(|id| fight.view().actor(id).expect("members never go stale"));
        for (index, actor) in actors.iter().enumerate() {
            game.move_body(index, actor, frame.as_secs_f32());
            // Hit-stop pauses an animation.
            if !actor.is_frozen {
                game.animate(index, frame.as_secs_f32());
            }
        }
        // A press waits through frames that have no tick, as reports do.
        controls = read_gamepad(&actors[0], &actors[1], game.distance()).after(controls);
        for _ in 0..ticker.ticks(frame) {
            let reports = std::mem::take(&mut game.reports);
            fight.step(&controls, &reports, |event| game.on_event(event))?;
            controls = controls.held();
            if let Some(outcome) = fight.outcome() {
                return Ok((outcome, game.log));
            }
        }
    }
    unreachable!("the frames never run out, and every fight has a time limit")
}

fn main() -> Result<(), Box<dyn Error>> {
    let (outcome, log) = duel()?;
    println!("{}\nOutcome: {outcome:?}", log.join("\n"));
    Ok(())
}

#[test]
fn the_duel_is_fought_to_its_end_through_a_lost_event_and_a_slow_animation() {
    let (outcome, log) = duel().unwrap();
    let count = |text: &str| log.iter().filter(|line| line.contains(text)).count();
    assert_ne!(outcome, Outcome::Timeout);
    assert_eq!(count("[timeout]"), 1, "{log:#?}");
    assert!(count("soldier#1 [drift] Open(0) of slash is +") > 0, "{log:#?}");
    assert!(count("player loses") > 0 && count("soldier#1 loses") > 0, "{log:#?}");
}
