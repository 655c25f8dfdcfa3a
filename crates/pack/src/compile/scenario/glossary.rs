//! The names that a scenario may use. A typo in one would match no event, and so pass a `never`.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use bossforge_action::rules::{ActionKind, Gear};
use bossforge_boss::{Mind, Phases, Selector};
use bossforge_core::Label;
use bossforge_words::msg;
use indexmap::{IndexMap, IndexSet};

use crate::Content;
use crate::problem::Problem;

const PLAYER: &str = "player";

pub(super) struct Glossary<'r> {
    content: &'r Content,
    enemies: IndexMap<&'r str, Enemy<'r>>,
    /// What has been listed so far, by kind and owner. Some lists are as long as the pack.
    lists: RefCell<BTreeMap<(String, Option<String>), Ids<'r>>>,
}

type Ids<'r> = Rc<IndexSet<&'r str>>;

struct Enemy<'r> {
    selector: &'r Selector,
    phases: &'r Phases,
}

impl<'r> Enemy<'r> {
    fn entry<E>(label: &'r Label, mind: &'r Mind<E>) -> (&'r str, Self) {
        (&label.id, Self { selector: &mind.selector, phases: &mind.phases })
    }
}

impl<'r> Glossary<'r> {
    pub(super) fn new(content: &'r Content) -> Self {
        let enemies = match content {
            Content::Turn(rules) => {
                rules.enemies.rows().iter().map(|it| Enemy::entry(&it.label, &it.mind)).collect()
            }
            Content::Action(rules) => {
                rules.enemies.rows().iter().map(|it| Enemy::entry(&it.label, &it.mind)).collect()
            }
            Content::Boss(bosses) => {
                bosses.list.iter().map(|it| Enemy::entry(&it.label, &it.mind)).collect()
            }
        };
        Self { content, enemies, lists: RefCell::default() }
    }

    /// Whether `name` is one of a `kind` of thing. A move or a phase must be the `owner`'s, if that
    /// actor is known.
    pub(super) fn check(&self, kind: &str, name: &str, owner: Option<&str>) -> Result<(), Problem> {
        let (id, number) = match name.split_once('#') {
            Some((id, number)) if ["actor", "enemy", "source"].contains(&kind) => {
                (id, Some(number))
            }
            _ => (name, None),
        };
        let known = self.known(kind, owner.and_then(|actor| actor.split('#').next()));
        if !known.contains(&id) {
            let unknown = Problem::unknown(kind, id, known.iter().copied());
            return Err(match owner.filter(|_| self.known(kind, None).contains(&id)) {
                Some(owner) => {
                    Problem { message: msg!("not-its-own", actor = owner, id), ..unknown }
                }
                None => unknown,
            });
        }
        let is_sound = |number: &str| {
            // The first player is plain `player`.
            let least = if id == PLAYER { 2 } else { 1 };
            (self.enemies.contains_key(id)
                || (id == PLAYER && matches!(self.content, Content::Action(_))))
                && number.parse::<u32>().is_ok_and(|n| n >= least && n.to_string() == number)
        };
        if number.is_none_or(is_sound) {
            Ok(())
        } else {
            Err(Problem::new(msg!("bad-actor", actor = name)).help(msg!("bad-actor-help")))
        }
    }

    fn known(&self, kind: &str, owner: Option<&str>) -> Ids<'r> {
        let owner = owner.filter(|_| ["phase", "move", "cue"].contains(&kind));
        let mut lists = self.lists.borrow_mut();
        let list = lists.entry((kind.to_owned(), owner.map(str::to_owned)));
        Rc::clone(list.or_insert_with(|| Rc::new(self.list(kind, owner).into_iter().collect())))
    }

    fn list(&self, kind: &str, owner: Option<&str>) -> Vec<&'r str> {
        let is_asked = |id: &str| owner.is_none_or(|owner| owner == id);
        let ids = self.enemies.keys().copied();
        let owners = match owner {
            Some(id) => Vec::from_iter(self.enemies.get(id)).into_iter(),
            None => Vec::from_iter(self.enemies.values()).into_iter(),
        };
        let named = |label: &'r Label| label.id.as_str();
        match (kind, self.content) {
            ("enemy", _) => ids.collect(),
            ("actor", _) => [PLAYER].into_iter().chain(ids).collect(),
            ("source", _) => ["actor", "status", "hazard"].map(|it| self.list(it, None)).concat(),
            ("phase", _) => owners.flat_map(|enemy| enemy.phases.list.ids()).collect(),
            // The player's moves are not kept apart from the monsters'.
            ("move", Content::Action(rules)) if is_asked(PLAYER) => {
                let moves = rules.actions.rows().iter().filter(|it| it.kind == ActionKind::Move);
                moves.map(|action| named(&action.label)).collect()
            }
            // The player is hurt by the boss's moves.
            ("move" | "action", Content::Boss(_)) if is_asked(PLAYER) => {
                self.enemies.values().flat_map(|enemy| enemy.selector.moves.ids()).collect()
            }
            ("move", _) => owners.flat_map(|enemy| enemy.selector.moves.ids()).collect(),
            ("status", Content::Turn(rules)) => rules.statuses.ids().collect(),
            ("block", Content::Turn(rules)) => rules.board.blocks.ids().collect(),
            ("card", Content::Turn(rules)) => rules.deck.cards.ids().collect(),
            ("kind", Content::Turn(rules)) => rules.kinds.iter().map(named).collect(),
            ("colour", Content::Turn(rules)) => {
                rules.board.colour_labels.iter().map(named).filter(|id| !id.is_empty()).collect()
            }
            ("status", Content::Action(rules)) => rules.statuses.ids().collect(),
            ("hazard" | "zone", Content::Action(rules)) => rules.zones.ids().collect(),
            ("arena", Content::Action(rules)) => rules.arenas.ids().collect(),
            ("resource", Content::Action(rules)) => rules.resources.ids().collect(),
            ("limb", Content::Action(rules)) => {
                rules.enemies.rows().iter().flat_map(|enemy| enemy.limbs.ids()).collect()
            }
            ("wearable", Content::Action(rules)) => {
                let worn = Gear::all(rules).filter(|gear| !matches!(gear, Gear::Item(_)));
                worn.map(|gear| named(gear.label(rules))).collect()
            }
            ("action", Content::Action(rules)) => {
                rules.actions.rows().iter().map(|action| named(&action.label)).collect()
            }
            ("item", Content::Action(rules)) => {
                rules.items.rows().iter().map(|id| named(&rules.actions[*id].label)).collect()
            }
            ("gear", Content::Action(rules)) => {
                Gear::all(rules).map(|gear| named(gear.label(rules))).collect()
            }
            ("cue", Content::Action(rules)) => {
                let phases = owners.flat_map(|enemy| enemy.phases.list.rows()).map(|it| &it.label);
                let actions = rules.actions.rows().iter().map(|action| &action.label);
                actions.chain(phases).filter_map(|label| label.cue.as_deref()).collect()
            }
            _ => Vec::new(),
        }
    }
}
