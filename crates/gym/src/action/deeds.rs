//! What an agent can do in real time: a fixed list, and then each of the pack's items.

use bossforge_action::geometry::{Angle, HALF_TURN, Turn, turned};
use bossforge_action::rules::{Gear, Rules};
use bossforge_action::{Button, Controls, Gait, Observation};

use crate::course::named;

const AHEAD: Option<Turn> = Some(0);
const BACK: Option<Turn> = Some(HALF_TURN);
const LEFT: Option<Turn> = Some(HALF_TURN / 2);
const RIGHT: Option<Turn> = Some(-HALF_TURN / 2);

/// A name, the way to go, and the button.
const DEEDS: [(&str, Option<Turn>, Option<Button>); 18] = [
    ("wait", None, None),
    ("run.ahead", AHEAD, None),
    ("run.back", BACK, None),
    ("run.left", LEFT, None),
    ("run.right", RIGHT, None),
    ("sprint.ahead", AHEAD, Some(Button::Sprint)),
    ("sprint.back", BACK, Some(Button::Sprint)),
    ("roll.ahead", AHEAD, Some(Button::Roll)),
    ("roll.back", BACK, Some(Button::Roll)),
    ("roll.left", LEFT, Some(Button::Roll)),
    ("roll.right", RIGHT, Some(Button::Roll)),
    ("block", None, Some(Button::Block)),
    ("parry", None, Some(Button::Parry)),
    ("light", None, Some(Button::Light)),
    ("heavy", None, Some(Button::Heavy)),
    ("skill", None, Some(Button::Skill)),
    ("pick_up", None, Some(Button::PickUp)),
    ("charge", None, None),
];

/// It holds back a move that can be charged.
const CHARGE: usize = DEEDS.len() - 1;

pub(super) fn names(rules: &Rules) -> Vec<String> {
    let items = rules.items.iter().map(|(id, _)| &Gear::Item(id).label(rules).id);
    DEEDS.iter().map(|(name, ..)| (*name).to_owned()).chain(named("item", items)).collect()
}

#[inline]
pub(super) fn controls(action: usize, ahead: Angle) -> Controls {
    let mut controls = Controls::new();
    (controls.aim, controls.charge) = (Some(ahead), action == CHARGE);
    let Some(&(_, way, button)) = DEEDS.get(action) else {
        controls.item = (action - DEEDS.len()) as u16;
        return controls.press(Button::Item);
    };
    if let Some(turn) = way {
        controls = controls.moving(turned(ahead, turn), Gait::Run);
    }
    button.map_or(controls, |button| controls.press(button))
}

/// Masks what the player lacks the gear or the stamina for. Being busy masks nothing, since a press
/// waits for its turn.
#[inline]
pub(super) fn allow(seen: Observation, mask: &mut [i8]) {
    let (rules, player) = (seen.rules(), seen.player());
    let has_stamina = player.stamina() > 0;
    let guard = player.body().guard.filter(|_| has_stamina).map(|id| &rules.guards[id]);
    let moves = seen.loadout().weapon.filter(|_| has_stamina).map(|id| &rules.weapons[id].moveset);
    let can = |button| match button {
        Button::Roll => has_stamina && seen.sheet().roll.is_some(),
        Button::Block => guard.is_some(),
        Button::Parry => guard.is_some_and(|guard| guard.parry.is_some()),
        Button::Light => moves.is_some_and(|moves| !moves.light.is_empty()),
        Button::Heavy => moves.is_some_and(|moves| !moves.heavy.is_empty()),
        Button::Skill => moves.is_some_and(|moves| moves.skill.is_some()),
        Button::PickUp => seen.drops().next().is_some(),
        _ => has_stamina,
    };
    let (deeds, items) = mask.split_at_mut(DEEDS.len());
    deeds.copy_from_slice(&DEEDS.map(|(.., button)| button.is_none_or(can).into()));
    for (allowed, (id, _)) in items.iter_mut().zip(rules.items.iter()) {
        *allowed = (seen.owned(Gear::Item(id)) > 0).into();
    }
}
