//! The path that the player is building, and what playing it would do.

use bossforge_turn::board::{Cell, Path};
use bossforge_turn::{EnemyPreview, Input, Likelihood, Preview, Refusal};
use bossforge_words::{msg, narrate};

use super::Battle;
use crate::locale::Locale;
use crate::protocol::{Aim, Blow, Place, Trail};

pub(super) fn places(cells: impl Iterator<Item = Cell>) -> Vec<Place> {
    cells.map(|cell| [cell.column(), cell.row()]).collect()
}

impl Battle {
    pub(super) fn join(&mut self, cell: Cell, may_restart: bool) {
        let can_join =
            |path: &Path| self.live.game.fight.next_cells(&self.rules, path).contains(cell);
        match *self.path.cells() {
            [.., last] if last == cell => {}
            [.., earlier, _] if earlier == cell && !may_restart => drop(self.path.pop()),
            _ if can_join(&self.path) => self.path.push(cell),
            _ if may_restart => {
                self.path = can_join(&Path::new()).then_some(cell).into_iter().collect()
            }
            _ => {}
        }
    }

    /// The ways to give an input: one, or one for each enemy if it needs a target.
    pub(super) fn aims(
        &self,
        input: impl Fn(Option<u8>) -> Input<'static>,
        locale: Locale,
    ) -> Result<Vec<Aim>, Refusal> {
        let (rules, fight) = (&*self.rules, &self.live.game.fight);
        let at = |target| Ok(aim(target, &fight.preview(rules, &input(target))?, locale));
        match at(None) {
            Err(Refusal::NeedsTarget) => {
                Ok(fight.insights(rules).flat_map(|enemy| at(Some(enemy.index as u8))).collect())
            }
            only => only.map(|aim| vec![aim]),
        }
    }

    pub(super) fn trail(&self, locale: Locale) -> Trail {
        let (rules, fight, path) = (&*self.rules, &self.live.game.fight, self.path);
        let aims = self.aims(|target| Input::Path { path, target }, locale).unwrap_or_default();
        let text = match usize::from(rules.board.min_path).saturating_sub(path.len()) {
            0 => msg!("trail", count = path.len(), bonus = rules.board.chain_bonus(path.len())),
            more => msg!("trail-short", more),
        };
        let next = Some(fight.next_cells(rules, &path)).filter(|_| !path.is_empty());
        Trail {
            cells: places(path.cells().iter().copied()),
            next: places(next.into_iter().flatten()),
            value: fight.path_value(rules, &path),
            text: locale.say(text),
            aims,
        }
    }
}

fn aim(target: Option<u8>, preview: &Preview, locale: Locale) -> Aim {
    let blow = |enemy: &EnemyPreview| Blow {
        damage: (enemy.damage.high > 0).then(|| narrate::span(enemy.damage)),
        hp: enemy.hp.low,
        note: match (enemy.dies, enemy.changes_phase) {
            (Likelihood::Yes, _) => Some(msg!("blow-falls")),
            (Likelihood::Maybe, _) => Some(msg!("blow-may-fall")),
            (_, Likelihood::No) => None,
            _ => Some(msg!("blow-changes-phase")),
        }
        .map(|note| locale.say(note)),
    };
    let hp = narrate::span(preview.hp_after_round);
    Aim {
        target,
        blows: preview.enemies.iter().map(blow).collect(),
        text: locale.say(match preview.dies {
            Likelihood::Yes => msg!("aim-dies"),
            _ => msg!("aim-leaves", hp),
        }),
        is_lethal: preview.dies != Likelihood::No,
    }
}
