## Errors

more-problems = …and { $count } more
load-failed = The pack has { $count ->
        [one] 1 error
       *[other] { $count } errors
    }.
dummy-amounts = `{ $name }` needs a list of amounts from 0 to { $most }
dummy-amounts-help = for example: dummy:30,0,45
no-board = the bot `{ $bot }` needs a board or a deck, and this pack has no blocks and no card with `copies`
no-board-help = add `extends = "match"` or `"deck"` to the pack, or use a bot that needs neither, such as dummy:20
no-weapon = the bot `{ $bot }` fights with a weapon, and the player has none
no-weapon-help = add `extends = "souls"` to the pack, give `player.build` a build with a weapon, or use a bot such as dummy:20
too-many-bots = { $bots } bots are named, and the fight has { $players } { PLURAL($players, "player", "players") }
too-many-bots-help = give it more with --players, or with `partners` in the encounter
vary-syntax = cannot read `--vary { $text }`
vary-syntax-help = give a range from low to high, as in enemy.orc.hp=100..200:25, or a list, as in enemy.orc.hp=100,150
vary-too-many = a sweep can have at most { $most } points
orders-need-group = `{ $id }` is not an encounter with two or more kinds of enemy, so it has no kill orders
file-exists = `{ $path }` is already there, and was left as it is
file-exists-help = choose another path, or add `--force` to replace it
write-failed = cannot write `{ $path }`: { $reason }
not-a-file = cannot write `{ $path }`: it is a folder or a device, and not a file
file-in-use-help = if it is open in Excel or another program, close it there and try again
saves-unwritable-help = runs and unlocks will not be saved; choose another folder with `--saves`
threads-failed = cannot start the threads: { $reason }
no-targets = the pack has no targets or scenarios to test
no-targets-help = add a [[target]] with an `encounter` and a `win_rate`, or a [scenario.ID] with what to `expect`

## new, check, bundle

new-done = Wrote { $path }. Next:
check-done = The pack is sound: { $enemies ->
        [one] 1 enemy
       *[other] { $enemies } enemies
    }, { $warnings ->
        [0] no warnings
        [one] 1 warning
       *[other] { $warnings } warnings
    }.
bundle-done = Wrote { $path } ({ $bytes } bytes).

## Headings

head-id = Id
head-name = Name
head-enemy = Enemy
head-encounter = Encounter
head-rank = Rank
head-role = Role
head-hp = HP
head-attack = Attack
head-defense = Defense
head-reward = Reward
head-move = Move
head-moves = Moves
head-phases = Phases
head-reactions = Reactions
head-enemies = Enemies
head-uses = Uses
head-share = Share
head-win-rate = Win rate
head-interval = 95% interval
head-outcomes = Outcomes
head-turns = Turns
head-turns-won = Turns when won
head-hp-lost = HP lost
head-stage = Stage
head-fought = Fought
head-ended = Ended here
head-order = Kill order
head-bot = Bot
head-difficulty = Difficulty
head-wanted = Wanted
head-measured = Measured
head-runs = Runs
built-in-pack = The built-in pack `{ $name }`
list-of = { $kind ->
        [run] Runs
        [event] Events
        [relic] Relics
        [difficulty] Difficulties
        [bot] Bots
        [elite] Elites
        [environment] Environments
        [status] Statuses
        [block] Blocks
        [build] Builds
        [weapon] Weapons
        [shield] Shields
        [armor] Armour
        [part] Parts
        [item] Items
        [roll] Rolls
        [category] Categories
        [curve] Curves
        [loot] Loot
        [arena] Arenas
        [hazard] Hazards
        [zone] Zones
        [damage_type] Damage types
        [resource] Resources
       *[upgrade] Upgrades
    }
rank = { $rank ->
        [tutorial] tutorial
        [elite] elite
        [boss] boss
       *[normal] normal
    }
role = { $role ->
        [attacker] attacker
        [defender] defender
        [support] support
       *[special] special
    }

## show

show-odds = Odds of a draw as each phase begins, with no allies and no move yet used
show-odds-at = Odds of a draw as each phase begins, with the target at { $distance } m and no move yet used
show-enraged = { $phase }, enraged
show-in-cycle = cycle
show-weight = weight { $weight }
show-priority = priority { $priority }
show-windup = winds up for { $time }
show-then = then { $name }
show-instead = hands over to { $names }
show-fallback = the fallback{ $limits ->
        [0] {""}
       *[other] , whatever its limits
    }
show-in-a-draw = { $limit } (only when drawn)
show-cue = cue { $cue }
show-first = from the start
show-at-hp = at { $share } ({ $hp } HP)
show-when = when `{ $when }`
show-gate = gate
show-interrupts = interrupts
show-duration = transition takes { $time }
show-timeout = transition ends on a signal, or after { $time }
show-min-stay = lasts at least { $time }
show-enrage = enrages after { $time }
show-opener = opens with { $names }
show-cycle = cycles { $names }
show-on-enter = on entry: { $parts }
show-on-enrage = on enrage: { $parts }
show-next-move = next move { $name }
show-leader = leader
show-environment = Environment: { $name }
show-elite = Elite: { $name }
show-start-phase = Starts in the phase { $name }
show-loadout = Loadout: { $names }
show-order = Kill order: { $names }

## trace

bot-called = { $bot }
title = { $name } · { $bot } bot · { $difficulty } · seed { $seed }
title-fight = { $title } · fight { $number }
title-run = { $title } · run { $number }
trace-round = Round { $round }
trace-defense = defense { $defense }
trace-enraged = enraged
trace-offers = On offer, with { $coins } { PLURAL($coins, "coin", "coins") } in hand: { $offers }
trace-buys = The player buys { $name }
trace-buys-nothing = The player buys nothing
trace-hash = state hash { $hash }
trace-run-won = The run is won
trace-run-lost = The run ends here
trace-unlocks = This unlocks { $level }

## sim, sweep, test

title-fights = { $title } · { $count } { PLURAL($count, "fight", "fights") }
title-runs = { $title } · { $count } { PLURAL($count, "run", "runs") }
title-each = { $bot } bot · { $difficulty } · seed { $seed } · { $count } of each
sim-win-rate = { $rate }  (95% interval { $interval })
sim-outcomes = { $wins } won, { $losses } lost, { $timeouts } timed out
sim-length = { $mean } on average, { $won } when won; median { $median }, nine in ten within { $most }, longest { $longest }
sim-hp-lost = { $mean } on average, before healing
sim-timed-out = Some fights ran out of time: { $ids }
sim-loadout-mark = * fought with the upgrades of its loadout
sim-took = Played { $count } in { $seconds } s on { $threads ->
        [one] 1 thread
       *[other] { $threads } threads
    }.
test-pass = pass
test-fail = FAIL
test-win-rate = wins { $low } to { $high }
test-turns = { $low } to { $high } turns
test-seconds = { $low } to { $high } seconds
test-harder = harder than { $other }
test-no-easier = no easier than { $other }
test-against = { $own } against { $other }
test-no-wins = no wins
test-close = { $measured } (too close to be sure)
test-failed-at = The target at { $place } is not met.
test-done = { $passed } passed, { $failed } failed
