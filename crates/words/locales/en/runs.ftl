## Maps and things

node-kind = { $kind ->
        [elite] Elite
        [shop] Shop
        [rest] Rest
        [treasure] Treasure
        [event] Event
        [boss] Boss
       *[fight] Fight
    }
thing-kind = { $kind ->
        [upgrade] Upgrade
        [relic] Relic
        [item] Item
        [block] Block
        [card] Card
       *[gear] Gear
    }
a-thing = { $kind ->
        [upgrade] an upgrade
        [relic] a relic
        [item] an item
        [block] a kind of block
        [card] a card
        [gear] a piece of gear
       *[mixed] a reward
    }
run-floor = Floor { $number }
run-stage = Stage { $number }
run-floor-with = { $floor }: { $name }
run-standing = HP { $hp }/{ $max } · { $coins } { PLURAL($coins, "coin", "coins") }
thing-card-cost = cost { $cost }
thing-max-defense = defense cap +{ $amount }
thing-keeps-defense = defense stays from turn to turn
thing-every = every { $time }: { $parts }
thing-moment = { $on ->
        [start] each fight
        [win] after each win
        [turn] each turn
        [turn_end] at the end of each turn
        [hit] when you are hit
        [hurt] when you lose HP
        [would_die] when you would die
        [foe_dies] when an enemy dies
        [strike_lands] when your hit lands
        [strike_blocked] when your hit is blocked
        [player_drinks] as you use an item
        [player_attacks] as you attack
        [player_rolls] as you roll
        [player_shoots] as you shoot or cast
        [player_plays] when you play a card
        [player_discards] when you discard a card
        [player_exhausts] when a card is exhausted
        [player_heals] when you heal
       *[player_guards] when you guard
    }: { $parts }
thing-modifier = { $key ->
        [hit_bonus] each hit { $amount }
        [dealt_percent] damage dealt { $amount }%
        [taken_percent] damage taken { $amount }%
        [armor] armor { $amount }
        [evade_percent] chance to evade { $amount }%
        [defend_bonus] each gain of defense { $amount }
        [defend_percent] defense gained { $amount }%
        [speed_percent] speed { $amount }%
        [haste_percent] haste { $amount }%
        [stamina_percent] stamina recovery { $amount }%
       *[max_hp_percent] max HP { $amount }%
    }

## Effects between fights

run-effect-chance = { $chance }: { $part }
run-effect-heal = heal { $amount }
run-effect-lose-hp = lose { $amount } HP
run-effect-max-hp = max HP { $amount }
run-effect-coins = coins { $amount }
run-effect-gain = gain { $what }
run-effect-offer = { $count ->
        [1] you may take { $what }
       *[other] pick { $what } out of { $count }
    }
run-effect-remove = give up { $what }
run-effect-upgrade = upgrade { $what }
run-effect-fight = fight { $name }
run-at-random = { $what } at random
run-needs = needs { $name }
run-goes-on = it goes on
run-nothing = nothing

## Choices, and what comes of them

run-prompt = { $prompt ->
        [route] Choose your path
        [reward] The spoils
        [shop] On sale
        [remove] Give one up
        [upgrade] Upgrade one
       *[event] What will you do?
    }
run-leave = Move on
run-keep-coins = Keep the coins
run-take-one = Take one.
run-buy-one = Buy one thing, or save up.
run-picks = The player picks: { $what }
news-event = { $name }
news-outcome = { $text }
news-gain = Gained { $what }
news-lose = Lost { $what }
news-heal = HP +{ $amount }
news-hurt = HP −{ $amount }
news-fatal = HP −{ $amount }, and none is left
event-item = Player uses { $item }
refused-no-item = The player has no such item
run-refused-dear = There are too few coins for that
run-refused-closed = That cannot be chosen now
run-refused-step = There is nothing to pick just now
card-floors = { $map ->
        [1] { $count } { PLURAL($count, "floor", "floors") } in { $acts } { PLURAL($acts, "act", "acts") }
       *[0] { $count } { PLURAL($count, "stage", "stages") }
    }
kept-run = { $map ->
        [1] { $name }, floor { $stage }
       *[0] { $name }, stage { $stage }
    }
verdict-run-lost = { $map ->
        [1] The run ends on floor { $stage }.
       *[0] The run ends at stage { $stage }.
    }

## Measuring a run

head-floor = Floor
head-act = Act
head-survival = Still going
head-coins = Coins
head-max-hp = Max HP
head-ended-by = What ends runs
head-thing = Thing
head-gained = Gained per run
head-node = Node
head-where = Where
head-odds = Weight
head-holds = What is there
head-choice = Choice
head-price = Price
head-does = What it does
show-act = { $name }: { $floors } { PLURAL($floors, "floor", "floors") }, { $width } wide
show-stock = On sale: { $what }
show-price = price { $price }
show-upgrades-to = upgrades to { $name }
test-floor = wins { $low } to { $high } on floor { $floor }
test-survival = { $low } to { $high } get past floor { $floor }
test-unreached = no run gets there
tune-no-fight = floor { $floor } has no fight to tune
tune-no-fight-help = aim at a floor with a fight, or name the figures with --vary
exploit-no-runs = in real time, habits are searched in one fight at a time, and this is a run
exploit-no-runs-help = name one of its encounters
no-worth = there is nothing here whose worth can be measured
no-worth-help = --worth needs a run that gives things, or a fight with a deck
report-survival = How far runs get
report-survival-note = The share of all runs that got past each floor or stage.
report-hp = HP along the way
report-coins = Coins along the way
report-on-arrival = The mean of the runs that got there, as they arrived.
report-worth = What each thing is worth
report-worth-note = Each was given to the player at the start, { $runs } times or more, beside the same bot and dice without it. A change within the noise is grey.
report-worth-wins = Win rate, in points
flag-dominant = dominant
flag-useless = useless
found-ender = { $share } of failed runs end at { $name }.
found-floor = { $floor } ends the most runs: { $share } of those that reach it.
found-dominant = { $name } is dominant: it takes the win rate from { $before } to { $after }.
found-broken-pair = { $first } and { $second } are a broken pair: together they win { $both }, and apart { $one } and { $other }.
found-useless = No use was found for: { $names }.
found-best-thing = { $name } adds the most to the win rate: { $points } points.

## Mistakes in a pack

not-for-relics = a relic cannot have `{ $word }`
not-for-relics-help = use `on_start` for the start of a fight, or a trigger that happens to the player, such as `hit` or `foe_dies`
too-many-rationed-relics = at most { $most } of all the relics' reactions can have `cooldown` or `max_uses`
too-many-relics = a pack can have at most { $most } statuses and relics together
only-relics = `foe_dies` is for the player's relics and statuses
only-relics-help = an enemy hears of another enemy's death by `ally_dies`
fight-outside-event = only a choice of an event can start a `fight`
fight-outside-event-help = a node's own fight is its `encounters`
choice-after-win = `on_win` cannot ask the player to choose
idle-event = this event has no `choice` and no `stock`
idle-event-help = add a table such as `[event.ID.choice.leave]`
no-outcome = every outcome of this choice has a `weight` of 0
two-fights = a choice can start only one fight
two-fights-help = go on to another event with `then`, and start the second there
idle-node = there is nothing at the node `{ $node }` in this act
idle-node-help = give it `{ $key }` under `act.{ $act }.node.{ $node }`, or a `weight` of 0 there
run-opens-with-fight = a run begins with a fight, and no node with `encounters` can be on its first floor
empty-floor = no node can be on floor { $floor } of this act
empty-floor-help = check the nodes' `weight`, `from_floor` and `until_floor`
unplaced-node = the node `{ $node }` fits no floor, so it never comes
unplaced-node-help = check its `floors`, `from_floor` and `until_floor` against the act's `floors`, and the floors that other nodes have to themselves
floor-outside-run = `floor` is for a run, and `{ $id }` is one fight
no-such-floor = `{ $id }` has floors 1 to { $most }
