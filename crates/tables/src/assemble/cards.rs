//! Records as cards.

use bossforge_pack::importer::{Node, Value, overlay};
use bossforge_words::msg;

use super::Assembler;
use crate::field::TableKind;
use crate::language::vocabulary::{CARD_KINDS, CARD_TARGETS, has, squashed};
use crate::nodes::{entries, nested, table, text};
use crate::records::Record;
use crate::records::mapped::MappedTable;
use crate::table::row::quoted;

/// Below this, the amount of a status that is a percentage was probably meant as turns.
const FEW: i64 = 10;

impl Assembler<'_> {
    pub(super) fn add_cards(&mut self, mapped: &[MappedTable]) {
        let roster = self.roster(mapped, TableKind::Cards, "card");
        for (mut record, id) in roster.records.into_iter().zip(&roster.ids) {
            let counts =
                |it: &MappedTable| it.number == record.table && it.columns.has(&["copies"]);
            if !mapped.iter().any(counts) {
                let one = Node { value: Value::Integer(1), origin: record.origin.clone() };
                record.fields.push(("copies".to_owned(), one));
            }
            self.complete_card(&mut record);
            self.add_thing("card", id, record);
        }
    }

    /// Where tables give the deck, this takes the built-in cards out of it. They stay in the pack.
    pub(crate) fn built_in_deck_removed(&self, base: &Node) -> Node {
        let (own, mut all) = (self.tree.get("card"), table(&base.origin, []));
        let gives_deck =
            own.into_iter().flat_map(entries).any(|(_, it)| it.get("copies").is_some());
        for (id, card) in base.get("card").into_iter().flat_map(entries).filter(|_| gives_deck) {
            let is_given = own.and_then(|it| it.get(id)?.get("copies")).is_some();
            if let Some(copies) =
                card.get("copies").filter(|it| it.origin.is_built_in() && !is_given)
            {
                overlay(
                    &mut all,
                    nested(["card", id, "copies"].into_iter(), copies.with(Value::Integer(0))),
                );
            }
        }
        all
    }

    fn complete_card(&mut self, record: &mut Record) {
        let [kind, target] = [("kind", &CARD_KINDS[..]), ("target", &CARD_TARGETS)]
            .map(|(field, words)| self.keyword(record, field, words));
        let is_junk = kind.as_ref().is_some_and(|it| it.text() == Some("junk"));
        record.fields.extend(kind.map(|node| ("kind".to_owned(), node)));
        let gain = record.take("gain_energy");
        record.fields.extend(gain.map(|node| ("energy".to_owned(), node)));
        self.complete_effects(record);

        let has_effects = record.get("do").is_some();
        match record.blank("cost").cloned().filter(|_| record.get("unplayable").is_none()) {
            Some(origin) if has_effects => self.problems.error(&origin, msg!("card-no-cost")),
            Some(origin) => {
                record
                    .fields
                    .push(("unplayable".to_owned(), Node { value: Value::Bool(true), origin }));
            }
            None => {}
        }
        let says_more =
            ["unplayable", "like", "on_draw", "on_discard", "on_exhaust", "on_turn_end"];
        if !has_effects && !is_junk && says_more.iter().all(|key| record.get(key).is_none()) {
            self.used(record).warn(&record.origin, msg!("card-idle"));
        }
        let effects = record.fields.iter_mut().find(|(key, _)| key == "do");
        let Some((_, Node { value: Value::List(effects), .. })) = effects else { return };
        for effect in effects {
            let is_aimed = ["attack", "debuff"].iter().any(|key| effect.get(key).is_some());
            if let Some(target) = target.clone().filter(|it| is_aimed && it.text() != Some("")) {
                overlay(effect, nested(["target"].into_iter(), target));
            }
            if let Some(status) = self.small_percentage(effect) {
                let message = msg!("card-small-percentage", status);
                self.report.tables[record.table].warn(&effect.origin, message);
            }
        }
    }

    /// The word of the pack that a game's own stands for. One that is not known is left out.
    fn keyword(
        &mut self,
        record: &mut Record,
        field: &str,
        words: &[(&str, &str)],
    ) -> Option<Node> {
        let node = record.take(field)?;
        let written = node.text()?;
        let found = words.iter().find(|(_, known)| has(known, &squashed(written)));
        if found.is_none() {
            self.used(record)
                .warn(&node.origin, msg!("card-word-unknown", text = quoted(written), field));
        }
        found.map(|(word, _)| text(&node.origin, *word))
    }

    /// The status that an effect gives, if that is a percentage and the effect gives hardly any.
    fn small_percentage(&self, effect: &Node) -> Option<String> {
        let status = effect.get("debuff").or(effect.get("buff"))?.text()?;
        let keys = ["dealt_percent", "taken_percent", "defend_percent"];
        let is_percentage =
            keys.iter().any(|key| self.known(&["status", status, key]).next().is_some());
        let is_small =
            effect.get("amount").is_none_or(|it| matches!(it.value, Value::Integer(..FEW)));
        (is_percentage && is_small).then(|| status.to_owned())
    }
}
