//! One fight in real time.

use bossforge_action::rules::{Gear, Loadout, Rules};
use bossforge_action::{ActorId, Controls, Event, Quiet, Refusal, Report, View};
use bossforge_core::saved::Json;
use bossforge_core::{Outcome, StateHash};
use bossforge_record::arena::{Arena, Call};
use bossforge_record::{Holds, Kind, RuleSet, RunCall};
use bossforge_run::{RunRefusal, RunView};

use crate::ledger::Ledger;
use crate::{Error, Options, Pack, Replay};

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
/// A clone is a [`Snapshot`](crate::Snapshot), and has the same future.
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
#[derive(Debug)]
pub struct Fight {
    pub(crate) ledger: Ledger,
    pub(crate) arena: Arena,
}

impl Clone for Fight {
    fn clone(&self) -> Self {
        Self { ledger: self.ledger.clone(), arena: self.arena.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.ledger.clone_from(&source.ledger);
        self.arena.copy_from(&source.arena);
    }
}

impl Fight {
    /// Starts a fight against a monster or an encounter. No tick is played.
    pub fn start<'p>(
        pack: &'p Pack,
        id: &str,
        options: &Options,
        on_event: impl FnMut(Event<'p>),
    ) -> Result<Self, Error> {
        Self::begin(pack, Ledger::new(pack, Kind::Fight, id, options), on_event)
    }

    /// Starts the first fight of a [run](crate::run). [`pick`](Self::pick) makes it into each next one.
    pub fn start_run<'p>(
        pack: &'p Pack,
        id: &str,
        options: &Options,
        on_event: impl FnMut(Event<'p>),
    ) -> Result<Self, Error> {
        Self::begin(pack, Ledger::new(pack, Kind::Run, id, options), on_event)
    }

    fn begin<'p>(
        pack: &'p Pack,
        ledger: Ledger,
        mut on_event: impl FnMut(Event<'p>),
    ) -> Result<Self, Error> {
        let begin = |rules| Arena::begin(rules, ledger.history.start(), None, &mut on_event);
        Ok(Self { arena: pack.0.action().and_then(begin).map_err(Error::new)?, ledger })
    }

    /// Opens what [`save`](Self::save) gave, on the pack that is in it. A file that is cut short or
    /// changed is refused.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let (ledger, state) = Ledger::load(bytes, &[Holds::Fight, Holds::Run])?;
        Self::resume(ledger, Some(&state))
    }

    /// The fight in a saved state, or with none, as it begins.
    pub(crate) fn resume(ledger: Ledger, state: Option<&Json>) -> Result<Self, Error> {
        let begin = |rules| Arena::begin(rules, ledger.history.start(), state, &mut Quiet);
        Ok(Self { arena: ledger.pack.0.action().and_then(begin).map_err(Error::new)?, ledger })
    }

    /// The fight as it stands between two ticks, with its pack, as the bytes of one file. Actors'
    /// ids and tickets stay good.
    pub fn save(&self) -> Vec<u8> {
        self.ledger.save(self.arena.state(rules(self.pack())))
    }

    /// All that has been played and reported, if it is [recorded](Options::recorded).
    pub fn replay(&self) -> Option<Replay> {
        self.ledger.replay()
    }

    /// The pack that it is played on.
    pub fn pack(&self) -> &Pack {
        &self.ledger.pack
    }

    /// Plays one tick. It allocates only when projectiles, zones or timers outgrow the room that the fight
    /// starts with.
    ///
    /// A button that cannot be obeyed is no error: the tick passes, and an event says why. A report
    /// that makes no sense is refused, and then nothing changes and no tick passes.
    pub fn step<'a>(
        &'a mut self,
        controls: &Controls,
        reports: &[Report],
        on_event: impl FnMut(Event<'a>),
    ) -> Result<(), Refusal> {
        self.step_all(std::slice::from_ref(controls), reports, on_event)
    }

    /// The same with the controls of each player, in order. Those that are left out touch nothing.
    pub fn step_all<'a>(
        &'a mut self,
        controls: &[Controls],
        reports: &[Report],
        mut on_event: impl FnMut(Event<'a>),
    ) -> Result<(), Refusal> {
        let rules = rules(&self.ledger.pack);
        self.arena.step(rules, controls, reports, &mut on_event)?;
        self.ledger.history.note(|| Call::tick(rules, controls, reports));
        Ok(())
    }

    /// Puts on a weapon, shield, suit of armour or part that the player owns, in place of what was
    /// there. It takes no time, and needs the player to be free.
    pub fn equip(&mut self, id: &str) -> Result<(), Refusal> {
        self.equip_for(ActorId::PLAYER, id)
    }

    /// Takes gear off. It stays in the inventory.
    pub fn unequip(&mut self, id: &str) -> Result<(), Refusal> {
        self.unequip_for(ActorId::PLAYER, id)
    }

    /// Holds the weapon in both hands, or in one.
    pub fn set_two_handed(&mut self, is_two_handed: bool) -> Result<(), Refusal> {
        self.set_two_handed_for(ActorId::PLAYER, is_two_handed)
    }

    /// [`equip`](Self::equip), for any of the players.
    pub fn equip_for(&mut self, player: ActorId, id: &str) -> Result<(), Refusal> {
        let gear = self.wearable(id)?;
        self.change(player, |rules, loadout| loadout.put_on(rules, gear))
    }

    /// [`unequip`](Self::unequip), for any of the players.
    pub fn unequip_for(&mut self, player: ActorId, id: &str) -> Result<(), Refusal> {
        let gear = self.wearable(id)?;
        self.change(player, |_, loadout| loadout.take_off(gear))
    }

    /// [`set_two_handed`](Self::set_two_handed), for any of the players.
    pub fn set_two_handed_for(
        &mut self,
        player: ActorId,
        is_two_handed: bool,
    ) -> Result<(), Refusal> {
        self.change(player, |_, loadout| loadout.is_two_handed = is_two_handed)
    }

    /// The fight as it stands.
    pub fn view(&self) -> View<'_> {
        self.arena.fight.view(rules(&self.ledger.pack))
    }

    /// What a player may see of the run that this fight is in.
    pub fn run_view(&self) -> Option<RunView<'_>> {
        self.arena.run.as_ref().map(|run| run.view(self.rules()))
    }

    /// While its run waits for a choice: picks one of the [`options`](RunView::options). If a fight
    /// comes next, it becomes that fight.
    pub fn pick<'a>(
        &'a mut self,
        option: usize,
        on_event: impl FnMut(Event<'a>),
    ) -> Result<(), RunRefusal> {
        self.answer(crate::run::pick(option), on_event)
    }

    pub(crate) fn answer<'a>(
        &'a mut self,
        call: RunCall,
        mut on_event: impl FnMut(Event<'a>),
    ) -> Result<(), RunRefusal> {
        self.arena.pick(rules(&self.ledger.pack), call, &mut on_event)?;
        self.ledger.history.note(|| call);
        Ok(())
    }

    /// How the fight ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.arena.fight.outcome()
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.arena.fight.now()
    }

    /// A hash of the whole state, dice included. It is the same on every platform.
    pub fn hash(&self) -> StateHash {
        Rules::hash(&self.arena)
    }

    fn wearable(&self, id: &str) -> Result<Gear, Refusal> {
        let gear = Gear::find(rules(&self.ledger.pack), id);
        gear.filter(|gear| !matches!(gear, Gear::Item(_))).ok_or(Refusal::NoSuchThing)
    }

    pub(crate) fn rules(&self) -> &Rules {
        rules(self.pack())
    }

    pub(crate) fn change(
        &mut self,
        player: ActorId,
        change: impl FnOnce(&Rules, &mut Loadout),
    ) -> Result<(), Refusal> {
        let (rules, mut loadout) = (rules(&self.ledger.pack), self.arena.fight.loadout(player)?);
        change(rules, &mut loadout);
        self.arena.fight.equip(rules, player, loadout)?;
        self.ledger.history.note(|| Call::equip(rules, player, &loadout));
        Ok(())
    }
}

#[inline]
fn rules(pack: &Pack) -> &Rules {
    pack.0.action().expect("only a pack with action rules can start this fight")
}
