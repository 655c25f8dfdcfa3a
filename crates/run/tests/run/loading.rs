use crate::*;

#[test]
fn a_mistake_is_named() {
    let with_event = |keys: &str| format!("event.it = {{ {keys} }}\n{}", trip("events = ['it']"));
    for (toml, wanted) in [
        (trip("weight = 1"), "nothing at the node `event`"),
        (trip("do = [{ gain = 'gme' }]"), "block, card or gear `gme`"),
        (trip("do = [{ fight = 'rat' }]"), "only a choice of an event"),
        (trip("events = ['feast']"), "no event `feast`"),
        (with_event(""), "no `choice` and no `stock`"),
        (with_event("choice.a.outcome.b.weight = 0"), "`weight` of 0"),
        (with_event("choice.a.do = [{ fight = 'rat' }, { fight = 'rat' }]"), "only one fight"),
        ("run.trip.act.one = { floors = 2, node.treasure.do = [{ heal = 1 }] }".into(), "begins with a fight"),
        ("run.trip.act.one = { floors = 2, node.fight = { until_floor = 1, encounters = ['rat'] } }".into(), "on floor 2"),
        ("relic.it.reaction = [{ on = 'death', do = [{ heal = 1 }] }]".into(), "cannot have `death`"),
        ("relic.it.on_win = [{ remove = 'any' }]".into(), "cannot ask"),
        ("target = [{ encounter = 'rat', floor = 1, win_rate = ['0%', '9%'] }]".into(), "is one fight"),
        ("run.trip.act.one = { floors = 1, node.figth.encounters = ['rat'] }".into(), "mean `fight`"),
        (format!("target = [{{ encounter = 'trip', floor = 1, turns = [1, 2] }}]\n{}", trip("do = [{ heal = 1 }]")), "`win_rate` is missing"),
    ] {
        let error = Pack::from_toml(&format!("{TURNS}{toml}")).unwrap_err().to_string();
        assert!(error.contains(wanted), "{error}");
    }
}

#[test]
fn a_pack_that_needs_an_id_of_the_built_in_run_does_without_that_run() {
    for own in [
        "enemy.expedition = { hp = 9, attack = 1 }",
        "run.expedition.stage = [{ encounters = ['slime'] }]",
        "status.war_paint.hit_bonus = 1\nrun.expedition.stage = [{ encounters = ['slime'] }]",
    ] {
        let pack =
            Pack::from_toml(&format!("format = 1\nrules = 'turn'\nextends = 'match'\n{own}"))
                .unwrap();
        let game = AnyGame::start(&pack, "expedition", &Options::new(), |_| {}).unwrap();
        assert!(game.run().is_none_or(|run| run.map.is_empty()), "{own}");
    }
}

#[test]
fn a_node_that_fits_no_floor_is_warned_of() {
    let warnings = |keys: &str| {
        let node = format!("node.treasure = {{ {keys}, do = [{{ heal = 1 }}] }}");
        pack(&(trip("do = [{ heal = 1 }]") + &node)).warnings().count()
    };
    assert_eq!(
        ["floors = [9]", "from_floor = 2", "floors = [2]", "weight = 0"].map(warnings),
        [1, 1, 0, 0]
    );
}
