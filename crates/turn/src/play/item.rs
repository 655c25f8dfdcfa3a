//! Using an item. It takes no energy, and the turn goes on.

use super::Play;
use super::cause::Cause;
use crate::event::Happening;
use crate::hand::Hand;
use crate::input::Refusal;
use crate::sink::Sink;
use crate::state::Seat;

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    #[inline(never)]
    pub(super) fn use_item(&mut self, place: u8, target: Option<u8>) -> Result<(), Refusal> {
        let (id, count) =
            *self.fight.items().get(usize::from(place)).ok_or(Refusal::NoSuchItem(place))?;
        if Hand::of(self.rules, self.fight).is_some_and(|hand| hand.choice().is_some()) {
            return Err(Refusal::MustChoose);
        }
        let (label, item) = self.rules.item(id);
        let foe = self.aim(target, || item.is_aimed)?;

        let (items, left) = (&mut self.fight.kit.get_or_insert_default().items, count - 1);
        items[usize::from(place)].1 = left;
        items.retain(|(_, count)| *count > 0);
        self.emit(Seat::Player, |_| Happening::Item { item: label, left });
        self.run(&item.effects, &Cause { foe, ..Cause::PLAYER });
        if self.fight.deck.is_some() {
            self.drop_empty_choices();
        }
        Ok(())
    }
}
