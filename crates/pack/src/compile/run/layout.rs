//! A run's acts and nodes. A list of stages becomes one act with no map.

use std::collections::BTreeSet;

use bossforge_core::{Label, Percent};
use bossforge_run::Boost;
use bossforge_run::rules::{Act, Change, Draw, Effect, Node, NodeKind, RunRules};
use bossforge_words::msg;
use indexmap::IndexMap;

use super::Compiler;
use super::effect::Home;
use crate::RuleSetKind;
use crate::compile::common::label;
use crate::origin::Origin;
use crate::problem::Problem;
use crate::schema::run::{self as keys, MAX_OFFERS};
use crate::schema::{Chance, Field, List};
use crate::suggest::closest;
use crate::tree::At;
use crate::words_for;

const USUAL_OFFERS: u8 = 3;
const USUAL_WIDTH: u8 = 5;
const USUAL_PATHS: u8 = 4;

/// The tables that give one node its keys, with the one that counts most last.
struct Layers<'k, T>(Vec<&'k T>);

impl<'k, T> Layers<'k, T> {
    fn key<V>(&self, of: impl Fn(&'k T) -> &'k Field<V>) -> &'k Field<V> {
        let mut fields = self.0.iter().rev().map(|layer| of(layer));
        fields.find(|field| !field.is_absent()).unwrap_or(of(self.0[0]))
    }
}

fn boost(keys: &keys::Boost) -> Boost {
    Boost { hp: keys.hp.percent_or_full(), attack: keys.attack.percent_or_full() }
}

impl Compiler<'_> {
    pub(super) fn run(&mut self, id: &At<&str>, keys: &keys::Run) -> RunRules {
        if self.names.rules != RuleSetKind::Turn {
            self.refuse_keys_of_turns(keys);
        }
        let has_map = !keys.act.is_absent();
        let acts = if has_map { self.acts(id, keys) } else { vec![self.stages(id, keys)] };
        RunRules {
            label: label(id, &keys.label),
            acts,
            has_map,
            elites: self.names.elites.list(&keys.elites, self.problems),
            environments: self.names.environments.list(&keys.environments, self.problems),
            loadout: self.names.things.list(&keys.loadout, self.problems),
        }
    }

    fn stages(&mut self, id: &At<&str>, run: &keys::Run) -> Act {
        self.require_items(&run.stage, "stage", &id.origin);
        if let Some(nodes) = run.node.get() {
            self.problems.push(Problem::either(&nodes.origin, "stage", "node"));
        }
        let count = run.offers.number().unwrap_or(USUAL_OFFERS);
        if usize::from(count) + run.always.items().len() > MAX_OFFERS {
            self.problems.error(&id.origin, msg!("too-many-offers", most = MAX_OFFERS));
        }
        let things = self.names.things;
        let pool =
            things.list(&run.upgrades, self.problems).into_iter().map(|id| (id, 1)).collect();
        let always = things.list(&run.always, self.problems).into_iter();
        let always = always.map(|id| Draw { pool: [(id, 1)].into(), count: 1 });
        let draws = [Draw { pool, count }].into_iter().chain(always).collect();
        let sale =
            Effect { change: Change::Offer { draws, is_priced: true }, chance: Percent::FULL };
        let nodes = Vec::from_iter((0..).zip(run.stage.items()).map(|(floor, stage)| {
            self.require_items(&stage.bout.encounters, "encounters", &stage.origin);
            let fight = self.fight(&Layers(vec![&stage.bout]), run, boost(&run.boost));
            Node { fixed: vec![floor], effects: vec![sale.clone()], ..fight }
        }));
        let (label, floors) = (Label::new(id.value), nodes.len() as u8);
        Act { label, floors, width: 1, paths: 1, nodes, is_first: true }
    }

    fn acts(&mut self, id: &At<&str>, run: &keys::Run) -> Vec<Act> {
        let of_stages = [
            run.stage.get().map(|it| ("stage", &it.origin)),
            run.upgrades.get().map(|it| ("upgrades", &it.origin)),
            run.offers.get().map(|it| ("offers", &it.origin)),
            run.always.get().map(|it| ("always", &it.origin)),
        ];
        for (key, origin) in of_stages.into_iter().flatten() {
            self.problems.push(Problem::either(origin, "act", key));
        }
        if run.act.is_whole() && run.act.ids().next().is_none() {
            self.problems.error(&id.origin, msg!("empty-list"));
        }
        let acts = run.act.each().enumerate();
        let acts =
            Vec::from_iter(acts.map(|(index, (id, keys))| self.act(&id, keys, run, index == 0)));
        self.check_placed(run, &acts);
        acts
    }

    /// Warns of a node that fits no floor of any act, unless a `weight` of 0 says that that is meant.
    fn check_placed(&mut self, run: &keys::Run, acts: &[Act]) {
        let placed =
            acts.iter().flat_map(|act| (0..act.floors).flat_map(|floor| act.nodes_on(floor)));
        let mut known = BTreeSet::from_iter(placed.map(|(_, node)| node.label.id.as_str()));
        let all = || run.node.each().chain(run.act.each().flat_map(|(_, act)| act.node.each()));
        known.extend(
            all().filter(|(_, it)| it.weight.number() == Some(0_u32)).map(|(id, _)| id.value),
        );
        for (id, _) in all().filter(|(id, _)| known.insert(id.value)) {
            if self.problems.errors() == 0 {
                self.problems.warn(
                    &id.origin,
                    msg!("unplaced-node", node = id.value),
                    msg!("unplaced-node-help"),
                );
            }
        }
    }

    fn act(&mut self, id: &At<&str>, keys: &keys::Act, run: &keys::Run, is_first: bool) -> Act {
        let errors = self.problems.errors();
        let floors = keys.floors.required("floors", &id.origin, self.problems);
        let floors = floors.map_or(1, |floors| floors.0 as u8);
        let mut layers = IndexMap::<_, (At<&str>, Layers<_>)>::new();
        for (id, node) in run.node.each().chain(keys.node.each()) {
            layers.entry(id.value).or_insert((id, Layers(Vec::new()))).1.0.push(node);
        }
        let outer = boost(&run.boost).times(boost(&keys.boost));
        let nodes = layers.values().map(|(id, keys)| self.node(id, keys, run, outer, floors));
        let act = Act {
            label: label(id, &keys.label),
            floors,
            width: keys.width.number().unwrap_or(USUAL_WIDTH),
            paths: keys.paths.number().unwrap_or(USUAL_PATHS),
            nodes: nodes.collect(),
            is_first,
        };
        if self.problems.errors() == errors && run.node.is_whole() && keys.node.is_whole() {
            let is_whole =
                layers.values().map(|(_, keys)| !keys.key(|it| &it.bout.encounters).is_bad());
            self.check_act(&act, &id.origin, &Vec::from_iter(is_whole));
        }
        act
    }

    /// Every floor needs a node, and every node that can stand on one needs something to do.
    fn check_act(&mut self, act: &Act, origin: &Origin, is_whole: &[bool]) {
        let (id, floors) = (&act.label.id, 0..act.floors);
        for (index, node) in act.nodes.iter().enumerate().filter(|(at, _)| is_whole[*at]) {
            let is_placed = |floor| act.nodes_on(floor).any(|(at, _)| usize::from(at) == index);
            let is_idle =
                node.encounters.is_empty() && node.events.is_empty() && node.effects.is_empty();
            let is_fight = matches!(node.kind, NodeKind::Fight | NodeKind::Elite | NodeKind::Boss);
            if (is_idle || (is_fight && node.encounters.is_empty()))
                && floors.clone().any(is_placed)
            {
                let key = if is_fight { "encounters" } else { "events" };
                let help = msg!("idle-node-help", key, act = id, node = &node.label.id);
                return self.problems.error_with(
                    origin,
                    msg!("idle-node", node = &node.label.id),
                    help,
                );
            }
        }
        match floors.into_iter().find(|floor| act.nodes_on(*floor).next().is_none()) {
            Some(0) if act.is_first => self.problems.error(origin, msg!("run-opens-with-fight")),
            Some(floor) => {
                let help = msg!("empty-floor-help");
                self.problems.error_with(origin, msg!("empty-floor", floor = floor + 1), help);
            }
            None => {}
        }
    }

    fn node(
        &mut self,
        id: &At<&str>,
        keys: &Layers<keys::MapNode>,
        run: &keys::Run,
        outer: Boost,
        floors: u8,
    ) -> Node {
        let named = words_for().iter().find(|(word, _)| *word == id.value).map(|(_, kind)| *kind);
        let given = keys.key(|it| &it.kind);
        let kind = named.filter(|_| given.is_absent());
        if kind.is_none() && given.is_absent() {
            let kinds = Vec::from_iter(words_for::<NodeKind>().iter().map(|(word, _)| *word));
            let help = closest(id.value, &kinds).map(|word| msg!("did-you-mean", word));
            let help = help.unwrap_or(msg!("missing-key-help", key = "kind"));
            self.problems.error_with(&id.origin, msg!("missing-key", key = "kind"), help);
        }
        let kind = kind.or(given.get().map(|it| it.0)).unwrap_or_default();
        let fixed = match keys.key(|it| &it.floors).get() {
            Some(listed) => Vec::from_iter(listed.iter().map(|floor| floor.0)),
            None => Vec::from_iter((kind == NodeKind::Boss).then_some(-1)),
        };
        let from_start =
            |floor: &i32| if *floor < 0 { floor + i32::from(floors) } else { floor - 1 };
        let [from, until] = [keys.key(|it| &it.from_floor), keys.key(|it| &it.until_floor)]
            .map(|floor| floor.number().map(|floor: u8| floor - 1));
        let named = keys.0.iter().rfind(|it| !it.label.name.is_absent()).unwrap_or(&keys.0[0]);
        let repeats = keys.key(|it| &it.repeats).get().map(|it| it.value);
        Node {
            label: label(id, &named.label),
            kind,
            weight: keys.key(|it| &it.weight).number().unwrap_or(fixed.is_empty().into()),
            floors: from.unwrap_or(0)..=until.unwrap_or(u8::MAX),
            fixed: fixed.iter().filter_map(|floor| from_start(floor).try_into().ok()).collect(),
            repeats: repeats.unwrap_or(matches!(kind, NodeKind::Fight | NodeKind::Event)),
            events: self.events.list(keys.key(|it| &it.events), self.problems),
            effects: self.effects(keys.key(|it| &it.r#do), Home::Node),
            ..self.fight(&Layers(keys.0.iter().map(|it| &it.bout).collect()), run, outer)
        }
    }

    /// A node that is only a fight.
    fn fight(&mut self, keys: &Layers<keys::Bout>, run: &keys::Run, outer: Boost) -> Node {
        let (elite, environment) = (keys.key(|it| &it.elite), keys.key(|it| &it.environment));
        if self.names.rules == RuleSetKind::Turn {
            self.require_pool(elite, &run.elites, "elites");
            self.require_pool(environment, &run.environments, "environments");
        }
        let [hp, attack] = [keys.key(|it| &it.boost.hp), keys.key(|it| &it.boost.attack)]
            .map(Field::percent_or_full);
        Node {
            label: Label::new("fight"),
            kind: NodeKind::Fight,
            weight: 0,
            floors: 0..=u8::MAX,
            fixed: Vec::new(),
            repeats: true,
            encounters: self.names.encounters.list(keys.key(|it| &it.encounters), self.problems),
            elite: elite.percent(),
            environment: environment.percent().unwrap_or_default(),
            boost: outer.times(Boost { hp, attack }),
            events: Vec::new(),
            effects: Vec::new(),
        }
    }

    fn refuse_keys_of_turns(&mut self, run: &keys::Run) {
        let nodes = run.node.each().chain(run.act.each().flat_map(|(_, act)| act.node.each()));
        let bouts =
            nodes.map(|(_, it)| &it.bout).chain(run.stage.items().iter().map(|it| &it.bout));
        let chances = bouts.flat_map(|it| [("elite", &it.elite), ("environment", &it.environment)]);
        let lists = [("elites", &run.elites), ("environments", &run.environments)];
        let given = (chances.map(|(key, it)| Some((key, &it.get()?.origin))))
            .chain(lists.map(|(key, it)| Some((key, &it.get()?.origin))));
        for (key, origin) in given.flatten() {
            self.problems.push(self.names.rules.lacks(key).placed(origin));
        }
    }

    fn require_items<T>(&mut self, list: &Field<List<T>>, key: &str, owner: &Origin) {
        let given = list.required(key, owner, self.problems);
        if let Some(empty) = given.filter(|given| given.is_empty() && list.is_whole()) {
            self.problems.error(&empty.origin, msg!("empty-list"));
        }
    }

    /// A fight that has a chance of something needs the run to list some.
    fn require_pool(&mut self, chance: &Field<Chance>, pool: &Field<List<String>>, key: &str) {
        let is_empty = pool.items().is_empty() && pool.is_whole();
        if let Some(chance) = chance.get().filter(|chance| chance.0 > 0 && is_empty) {
            let help = msg!("missing-key-help", key);
            self.problems.error_with(&chance.origin, msg!("empty-pool", key), help);
        }
    }
}
