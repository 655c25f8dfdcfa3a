//! Cards, energy and the piles.

use bossforge::Options;
use bossforge::turn::{HostEffect, Input, Refusal};

use crate::game::{Game, effect, pack};

const WALL: &str = "hp = 100\nattack = 0";

fn with(foe: &str, cards: &str) -> Game {
    Game::of(&format!("{foe}\n[card]\n{cards}"))
}

impl Game {
    fn hand(&self) -> Vec<String> {
        self.fight.view().deck.unwrap().hand.iter().map(|it| it.card.id.clone()).collect()
    }

    /// How many cards the draw pile, the hand, the discard pile and the exhaust pile have.
    fn piles(&self) -> [usize; 4] {
        let deck = self.fight.view().deck.unwrap();
        [deck.draw_pile.len(), deck.hand.len(), deck.discard_pile.len(), deck.exhaust_pile.len()]
    }

    fn energy(&self) -> i32 {
        self.fight.view().deck.unwrap().energy
    }

    #[track_caller]
    fn place(&self, id: &str) -> u8 {
        self.hand().iter().position(|it| it == id).unwrap() as u8
    }

    #[track_caller]
    fn play(&mut self, id: &str) -> &mut Self {
        self.step(&Input::Card { card: self.place(id), target: Some(0) })
    }

    #[track_caller]
    fn choose(&mut self, id: &str) -> &mut Self {
        self.step(&Input::Choose { card: self.place(id) })
    }
}

#[test]
fn a_turn_gives_three_energy_and_five_cards_and_the_rest_is_discarded() {
    let mut game = with(WALL, "cut = { copies = 12, do = [{ attack = 7 }] }");
    assert_eq!((game.piles(), game.energy()), ([7, 5, 0, 0], 3));
    game.play("cut").play("cut");
    assert_eq!((game.piles(), game.energy(), game.row()), ([7, 3, 2, 0], 1, vec![86]));
    assert_eq!((game.pass().piles(), game.energy(), game.count("shuffle")), ([2, 5, 5, 0], 3, 0));
    assert_eq!((game.pass().piles(), game.count("shuffle")), ([7, 5, 0, 0], 1));
}

#[test]
fn every_card_comes_once_before_any_comes_again() {
    let cards = ('a'..='j').map(|id| format!("{id} = {{ copies = 1, do = [{{ defend = 1 }}] }}\n"));
    let pack = pack(&format!("{WALL}\n[card]\n{}", String::from_iter(cards)));
    let first_hands = (0..200).map(|seed| {
        let mut game = Game::start(&pack, "foe", &Options::new().seed(seed));
        let mut both = [game.hand(), game.pass().hand()].concat();
        let has_a = both[..5].contains(&"a".to_owned());
        both.sort();
        assert_eq!(both.concat(), "abcdefghij");
        has_a
    });
    assert!((80..=120).contains(&first_hands.filter(|has_a| *has_a).count()));
}

#[test]
fn a_card_that_cannot_be_played_is_refused_with_the_reason() {
    let mut game = with(
        WALL,
        "dear = { copies = 1, cost = 4, do = [{ attack = 1 }] }
        curse = { copies = 1, unplayable = true }
        last = { copies = 1, when = 'cards_played > 0', do = [{ attack = 1 }] }",
    );
    let card = |game: &Game, id| Input::Card { card: game.place(id), target: None };
    game.refuses(&card(&game, "dear"), Refusal::NotEnoughEnergy);
    game.refuses(&card(&game, "curse"), Refusal::Unplayable);
    game.refuses(&card(&game, "last"), Refusal::Unplayable);
    game.refuses(&Input::Card { card: 3, target: None }, Refusal::NoSuchCard(3));
    game.refuses(&Input::Choose { card: 0 }, Refusal::NothingToChoose);
    game.refuses(&effect(HostEffect::Attack(1), None), Refusal::HasDeck);
}

#[test]
fn a_card_that_takes_all_energy_reads_it_as_its_amount() {
    let cards = "spin = { copies = 2, cost = 'all', do = [{ attack = 5, hits = 'amount' }] }";
    let mut game = with(WALL, cards);
    assert_eq!((game.play("spin").row(), game.energy()), (vec![85], 0));
    assert_eq!(game.play("spin").row(), [85]);
}

#[test]
fn each_card_goes_where_its_keys_say() {
    let mut game = with(
        WALL,
        "once = { copies = 1, exhaust = true, do = [{ defend = 1 }] }
        power = { copies = 1, kind = 'power', do = [{ buff = 'strength', amount = 2 }] }
        kept = { copies = 1, retain = true, do = [{ defend = 1 }] }
        ghost = { copies = 1, fleeting = true, do = [{ defend = 1 }] }",
    );
    game.play("once").play("power").pass();
    assert_eq!((game.hand(), game.piles()), (vec!["kept".to_owned()], [0, 1, 0, 2]));
}

#[test]
fn an_innate_card_is_in_every_first_hand() {
    let cards =
        "cut = { copies = 30, do = [{ attack = 1 }] }\nfirst = { copies = 1, innate = true }";
    let pack = pack(&format!("{WALL}\n[card]\n{cards}"));
    for seed in 0..20 {
        let hand = Game::start(&pack, "foe", &Options::new().seed(seed)).hand();
        assert_eq!((hand.len(), &*hand[0]), (5, "first"));
    }
}

#[test]
fn a_discard_waits_for_the_players_choice_and_then_the_card_goes_on() {
    let mut game = with(
        WALL,
        "sift = { copies = 1, cost = 0, do = [{ discard = 1 }, { attack = 3 }] }
        knife = { copies = 1, do = [{ attack = 1 }], on_discard = [{ attack = 10 }] }
        cut = { copies = 1, do = [{ attack = 1 }] }",
    );
    assert_eq!(game.play("sift").row(), [100]);
    game.refuses(&Input::Card { card: 0, target: None }, Refusal::MustChoose);
    let loaded = bossforge::turn::Fight::load(&game.fight.save()).unwrap();
    assert_eq!(loaded.view().deck.unwrap().to_discard, 1);
    game.fight = loaded;
    assert_eq!((game.choose("knife").row(), game.piles()), (vec![87], [0, 1, 2, 0]));
    // The end of a turn is no effect, so it does not set the knife off.
    assert_eq!(game.pass().pass().row(), [87]);
}

#[test]
fn drawing_stops_at_a_full_hand() {
    let mut game = with(WALL, "look = { copies = 30, cost = 0, do = [{ draw = 4 }] }");
    assert_eq!(game.play("look").piles(), [21, 8, 1, 0]);
    assert_eq!(game.play("look").piles(), [18, 10, 2, 0]);
}

#[test]
fn a_deck_that_draws_itself_for_ever_still_ends_its_turn() {
    let mut game = with(WALL, "loop = { copies = 2, cost = 0, do = [{ draw = 1 }] }");
    (0..100).for_each(|_| _ = game.play("loop"));
    game.refuses(&Input::Card { card: 0, target: None }, Refusal::TooManyCards);
    game.pass().play("loop");
}

#[test]
fn an_enemy_adds_cards_and_takes_energy_from_the_next_turn() {
    let foe = "hp = 100\nmove.foul.do = [{ add_card = 'ash', count = 2, pile = 'hand' }, { energy = -1 }]";
    let cards = "cut = { copies = 10, do = [{ attack = 1 }] }
        ash = { unplayable = true, fleeting = true, on_turn_end = [{ lose_hp = 3 }] }";
    let mut game = with(foe, cards);
    assert_eq!((game.pass().hand().len(), game.energy()), (7, 2));
    assert_eq!(game.fight.preview(&Input::Pass).unwrap().hp_after_round.exact(), Some(94));
    assert_eq!((game.losses(1), game.piles()[3]), (vec![6], 2));
}

#[test]
fn an_enemy_answers_a_kind_of_card_before_its_effects() {
    let foe = "hp = 100
        reaction = [{ on = 'player_plays', when = 'card.attack', do = [{ defend = 4 }] }]";
    let mut game = with(
        foe,
        "cut = { copies = 1, do = [{ attack = 7 }] }\nduck = { copies = 1, do = [{ defend = 1 }] }",
    );
    assert_eq!(game.play("duck").enemy(0).defense, 0);
    assert_eq!(game.play("cut").row(), [97]);
}

#[test]
fn a_face_counts_the_players_statuses_and_a_preview_the_targets_too() {
    let cards = "whet = { copies = 1, do = [{ buff = 'strength', amount = 3 }] }
        pry = { copies = 1, do = [{ debuff = 'vulnerable', amount = 50 }] }
        cut = { copies = 1, do = [{ attack = 7 }] }";
    let mut game = with(WALL, cards);
    game.play("whet").play("pry");
    let face = serde_json::json!(game.fight.view().deck.unwrap().hand[0].parts[0]);
    let preview = game.fight.preview(&Input::Card { card: 0, target: None }).unwrap();
    assert_eq!((&face["amount"], preview.enemies[0].damage.exact()), (&10.into(), Some(15)));
    assert_eq!(game.play("cut").row(), [85]);
}

#[test]
fn a_hosted_fight_has_no_cards_and_its_host_is_told_of_those_to_add() {
    let pack =
        pack("hp = 9\nmove.foul.do = [{ add_card = 'ash', count = 2 }]\n[card]\nash.copies = 1");
    let mut game = Game::start(&pack, "foe", &Options::new().hosted());
    assert_eq!(game.pass().values("add_card", "count"), [2]);
    assert!(game.fight.view().deck.is_none());
}
