//! What a pack holds, whatever its rules.

use bossforge_core::Label;
use bossforge_record::{catalog, fights};

use super::*;

fn ids<'p>(labels: impl IntoIterator<Item = &'p Label>) -> Vec<&'p str> {
    labels.into_iter().map(|label| label.id.as_str()).collect()
}

#[test]
fn every_rule_set_lists_its_enemies_and_its_fights() {
    for game in Game::all() {
        let [rat] = catalog(&game.pack).enemies()[..] else { panic!("there is one") };
        assert_eq!((ids([rat.label]), rat.hp.exact()), (vec!["rat"], Some(30)));
        assert_eq!(rat.selector.moves.ids().collect::<Vec<_>>(), ["bite"]);
        assert_eq!(fights(&game.pack), ["rat"]);
    }
}

#[test]
fn a_runs_cast_is_in_the_packs_order_and_summons_follow_it() {
    let pack = pack(
        "rules = 'turn'\nplayer.hp = 50
        enemy.egg = { hp = 1, move.wait.do = [] }
        enemy.hen = { hp = 9, move.lay.do = [{ summon = 'egg' }] }
        enemy.fox = { hp = 40, move.call.do = [{ summon = 'hen' }] }
        enemy.dog = { hp = 50, move.wait.do = [] }
        encounter.pair.enemies = ['dog', { id = 'fox', hp = '50%' }, 'dog']
        run.trip.stage = [{ encounters = ['pair'] }, { encounters = ['dog'] }]",
    );
    let all = catalog(&pack);
    let hp: Vec<_> = all.members("pair").iter().map(|it| it.hp.high).collect();
    assert_eq!(hp, [50, 20, 50]);
    assert_eq!(ids(all.kinds_in("trip")), ["fox", "dog", "hen", "egg"]);
    assert_eq!((all.is_run("trip"), all.is_run("pair")), (true, false));
    assert_eq!((ids(all.labels("run")), all.kinds_in("nobody").len()), (vec!["trip"], 0));
}
