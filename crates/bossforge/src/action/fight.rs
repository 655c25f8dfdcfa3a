//! One fight in real time.

use bossforge_action::rules::{Gear, Loadout, Rules};
use bossforge_action::{Controls, Event, Refusal, Report, Setup, View};
use bossforge_core::{Fingerprint, Outcome, StateHash};

use crate::{Error, Options, Pack};

/// A fight in real time, at 60 ticks a second.
///
/// 1. [`start`](Self::start) it on a monster or an encounter.
/// 2. On each frame, ask a [`Ticker`](super::Ticker) how many ticks have passed.
/// 3. [`step`](Self::step) it once for each, with the player's controls, and show the events.
/// 4. Draw its [`view`](Self::view), and go back to 2 until it has an [`outcome`](Self::outcome).
///
/// A game with its own movement starts it [`hosted`](Options::hosted) or
/// [`host_timed`](Options::host_timed), and gives each step its [`Report`]s.
///
/// A clone is a snapshot, and has the same future.
///
/// ```
/// use bossforge::action::{ActorId, Button, Controls, Fight, State};
/// use bossforge::{Options, Pack};
///
/// let pack = Pack::built_in("souls")?;
/// let mut fight = Fight::start(&pack, "soldier", &Options::new(), |_| {})?;
/// fight.step(&Controls::new().press(Button::Light), &[], |event| println!("{event:?}"))?;
///
/// let player = fight.view().actor(ActorId::PLAYER).unwrap();
/// assert_eq!((player.state, player.stamina.now), (State::Hit, 85));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Fight {
    pack: Pack,
    state: bossforge_action::Fight,
}

impl Fight {
    /// Starts a fight against a monster or an encounter. No tick is played.
    pub fn start<'p>(
        pack: &'p Pack,
        id: &str,
        options: &Options,
        mut on_event: impl FnMut(Event<'p>),
    ) -> Result<Self, Error> {
        let rules = pack.0.action().map_err(Error::new)?;
        let setup = options.conditions.for_action(rules, id).map_err(Error::new)?;
        let setup = Setup { hosting: options.hosting, ..setup };
        let state = bossforge_action::Fight::start(rules, &setup, options.key(), &mut on_event);
        Ok(Self { pack: pack.clone(), state })
    }

    /// Plays one tick. It allocates nothing.
    ///
    /// A button that cannot be obeyed is no error: the tick passes, and an event says why. A report
    /// that makes no sense is refused, and then nothing changes and no tick passes.
    pub fn step<'a>(
        &'a mut self,
        controls: &Controls,
        reports: &[Report],
        mut on_event: impl FnMut(Event<'a>),
    ) -> Result<(), Refusal> {
        self.state.step(rules(&self.pack), controls, reports, &mut on_event)
    }

    /// Puts on a weapon, shield, suit of armour or part that the player owns, in place of what was
    /// there. It takes no time, and needs the player to be free.
    pub fn equip(&mut self, id: &str) -> Result<(), Refusal> {
        let gear = self.wearable(id)?;
        self.change(|rules, loadout| loadout.put_on(rules, gear))
    }

    /// Takes gear off. It stays in the inventory.
    pub fn unequip(&mut self, id: &str) -> Result<(), Refusal> {
        let gear = self.wearable(id)?;
        self.change(|_, loadout| loadout.take_off(gear))
    }

    /// Holds the weapon in both hands, or in one.
    pub fn set_two_handed(&mut self, is_two_handed: bool) -> Result<(), Refusal> {
        self.change(|_, loadout| loadout.is_two_handed = is_two_handed)
    }

    /// The fight as it stands.
    pub fn view(&self) -> View<'_> {
        self.state.view(rules(&self.pack))
    }

    /// How the fight ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.state.now()
    }

    /// A hash of the whole state, dice included. It is the same on every platform.
    pub fn hash(&self) -> StateHash {
        self.state.state_hash()
    }

    fn wearable(&self, id: &str) -> Result<Gear, Refusal> {
        let gear = Gear::find(rules(&self.pack), id);
        gear.filter(|gear| !matches!(gear, Gear::Item(_))).ok_or(Refusal::NoSuchThing)
    }

    fn change(&mut self, change: impl FnOnce(&Rules, &mut Loadout)) -> Result<(), Refusal> {
        let (rules, mut loadout) = (rules(&self.pack), self.state.loadout());
        change(rules, &mut loadout);
        self.state.equip(rules, loadout)
    }
}

#[inline]
fn rules(pack: &Pack) -> &Rules {
    pack.0.action().expect("only a pack with action rules can start this fight")
}
