//! `sim --csv`: a row for each fight, written as it comes.

use std::io::{self, Write};

use bossforge_boss::Stay;
use bossforge_lab::{Blame, Named, Plan, Row};

use crate::lines::keyword;

const HEADINGS: [&str; 11] = [
    "id",
    "fight",
    "outcome",
    "turns",
    "seconds",
    "hp_left",
    "hp_lost",
    "killer",
    "killer_move",
    "phase",
    "helpless",
];

pub struct Rows<'f> {
    writer: csv::Writer<&'f mut dyn Write>,
    /// The enemy and the phase of each further pair of columns.
    phases: Vec<[String; 2]>,
    /// The first failure. Nothing more is written after it.
    result: io::Result<()>,
}

impl<'f> Rows<'f> {
    pub fn new<'a, 'p: 'a>(
        file: &'f mut dyn Write,
        mut plans: impl Iterator<Item = &'a Plan<'p>> + Clone,
    ) -> Self {
        let mut phases = Vec::new();
        for plan in plans.clone() {
            let kinds = plan.catalog.kinds_in(&plan.label().id);
            let enemies = plan.catalog.enemies().into_iter();
            for enemy in enemies.filter(|it| it.phases.are_timed() && kinds.contains(&it.label)) {
                let own = enemy.phases.list.ids().map(|id| [enemy.label.id.clone(), id.to_owned()]);
                phases.extend(Vec::from_iter(own.filter(|it| !phases.contains(it))));
            }
        }
        let more = phases.iter().flat_map(|[enemy, phase]| {
            ["length", "enraged"].map(|what| as_text(&format!("{enemy}.{phase}.{what}")))
        });
        let headings = HEADINGS.into_iter().map(str::to_owned).chain(more);
        // Excel needs the mark to read Hangul, and some scripts trip on it.
        let needs_mark = plans.any(|plan| {
            let ids = plan.catalog.enemies().into_iter().flat_map(|enemy| {
                [enemy.label.id.as_str()]
                    .into_iter()
                    .chain(enemy.selector.moves.ids())
                    .chain(enemy.phases.list.ids())
            });
            let things = ["status", "hazard"].map(|kind| plan.catalog.labels(kind)).concat();
            let things = things.into_iter().map(|label| label.id.as_str());
            ids.chain(things).chain([plan.label().id.as_str()]).any(|id| !id.is_ascii())
        });
        let marked = file.write_all(if needs_mark { "\u{feff}" } else { "" }.as_bytes());
        let mut writer = csv::Writer::from_writer(file);
        let result = marked.and(writer.write_record(headings).map_err(io::Error::from));
        Self { writer, phases, result }
    }

    pub fn write(&mut self, plan: &Plan, row: &Row) {
        let unit = plan.unit();
        let time = |steps: u64| {
            let seconds = steps as f64 / f64::from(unit.per_length());
            unit.pick(steps.to_string(), format!("{seconds:.3}"))
        };
        let mut length = [time(row.steps), String::new()];
        length.rotate_left(unit.pick(0, 1));
        let [turns, seconds] = length;
        let [killer, used] = match row.killer {
            Some(Blame::Move(Named(enemy), Named(used))) => [&*enemy.id, &used.id],
            Some(
                Blame::Enemy(Named(cause))
                | Blame::Thing(Named(cause))
                | Blame::Vital(Named(cause)),
            ) => [&*cause.id, ""],
            Some(Blame::Own) => ["player", ""],
            None => ["", ""],
        };
        let cells = [
            as_text(&plan.label().id),
            row.number.to_string(),
            keyword(row.outcome),
            turns,
            seconds,
            row.hp_left.to_string(),
            row.hp_lost.to_string(),
            as_text(killer),
            as_text(used),
            as_text(row.phase.map_or("", |(_, phase)| &phase.0.id)),
            time(row.helpless),
        ];
        let enemies = if row.stays.is_empty() { Vec::new() } else { plan.catalog.enemies() };
        let more = self.phases.iter().flat_map(|[enemy, phase]| {
            let is_it = |(kind, stay): &&(usize, Stay)| {
                let kind = enemies[*kind];
                kind.label.id == *enemy && kind.phases.list[stay.phase].label.id == *phase
            };
            // Of several such enemies, the first to end that phase stands for all.
            row.stays.iter().find(is_it).map_or(Default::default(), |(_, stay)| {
                [time(stay.length.into()), u8::from(stay.has_enraged).to_string()]
            })
        });
        if self.result.is_ok() {
            self.result =
                self.writer.write_record(cells.into_iter().chain(more)).map_err(io::Error::from);
        }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.result.and(self.writer.flush())
    }
}

/// An id that a spreadsheet will not take for a formula.
fn as_text(id: &str) -> String {
    if id.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{id}") } else { id.to_owned() }
}
