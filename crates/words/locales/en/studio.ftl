## Starting, and the server

play-no-board = this pack has no blocks and no card with `copies`, so there is no board or deck to play with
play-no-board-help = add `extends = "match"` or `"deck"` to the pack, or give it blocks or cards of its own
play-open = The studio is at { $address }
play-watching = Save a file of the pack, and the fight reloads. Ctrl-C stops the studio.
play-built-in = These are the built-in packs; `bossforge new` starts one of your own. Ctrl-C stops the studio.
play-no-browser = No browser could be opened, so open that address yourself.
port-busy = port { $port } is in use
port-busy-help = another studio may be running there; choose another with `--port`, or leave that out to take a free one
serve-failed = cannot run the studio's server: { $reason }
watch-failed = cannot watch `{ $path }`, so saving there will not reload the fight: { $reason }
image-missing = the pack's folder has no image `{ $path }`
drawing-missing = the studio has no drawing called `{ $name }`

## Refusals

bad-request = The studio could not read a message, and changed nothing: { $reason }
request-too-long = A message was longer than { $most } bytes, and changed nothing
request-not-text = A message was not text, and changed nothing
no-such-pack = There is no such pack
no-such-actor = `{ $actor }` is not in the fight
no-game = No game is under way
wrong-game = That is for the other kind of game
bad-seed = A seed is a whole number from 0, and `{ $seed }` is not
too-many-ticks = One message can play at most { $most } ticks
stat-range = A stat goes from 0 to { $most }
not-on-sale = That cannot be bought now
refused-over = The fight is over
refused-stunned = You are stunned, and can only pass
refused-short = A path needs at least { $min } { PLURAL($min, "block", "blocks") }
refused-needs-target = Choose a target
refused-target = That enemy cannot be targeted
refused-path = That path cannot be played
refused-busy = Gear cannot be changed in the middle of an action. Go back to the fight, and let it end
refused-not-owned = You have not found that yet

## Reloading

reloaded = Reloaded.
reloaded-replayed = Reloaded, with your turns played again under the new rules.
reloaded-partly = Reloaded. Under the new rules, { $played } of your { $wanted } { PLURAL($wanted, "step", "steps") } can be played again.
reloaded-restart = Reloaded, from the start.
reloaded-without = Reloaded. The pack no longer has `{ $id }`, so this game goes on under the old rules.

## The gallery, and setting a game up

card-enemies = { $count } enemies
card-hp = { $hp } HP
card-phases = { $count } phases
game-subtitle = { $difficulty } · seed { $seed }
menu-as-written = As the pack has it
menu-phase = Start in phase
menu-elite = Elite
menu-environment = Environment
menu-build = Build
menu-weapon = Weapon
bot-name = { $kind ->
        [random] Random
        [novice] Novice
        [expert] Expert
        [average] Average
       *[other] { $own }
    } bot{ $style ->
        [roll] , rolling
        [block] , blocking
        [parry] , parrying
        [sneak] , sneaking
       *[mixed] {""}
    }

## How a game ends

verdict-win = Victory
verdict-loss = Defeat
verdict-timeout = Out of time
verdict-won = Won in round { $round }, with { $hp } HP left.
verdict-lost = It ended in round { $round }.
verdict-run-won = The run is won, with { $hp } HP left.
verdict-won-in = Won in { $time }.
verdict-lost-after = You lasted { $time }.

## The match battle

battle-help = Drag through { $min } or more blocks of one colour.
block-all = { $part } on every enemy
block-pierce = { $part } on the target and the next { $more }
trail = { $count } { PLURAL($count, "block", "blocks") } × { $bonus }
trail-short = { $more } more to go
blow-falls = Finishes it
blow-may-fall = May finish it
blow-changes-phase = New phase
aim-leaves = You end the round on { $hp } HP
aim-dies = You will fall this round
threat-leaves = Passing leaves you on { $hp } HP
threat-dies = This round is lethal as it stands
float-windup = Winding up…
float-evade = Miss
float-immune = Immune

## Gear

stat = { $stat ->
        [vigor] Vigor
        [endurance] Endurance
        [str] STR
       *[dex] DEX
    }
gear-load = { $load } / { $limit } · { $roll }
gear-rating = { $base } base + { $str } from STR + { $dex } from DEX
gear-no-weapon = No weapon is in hand.
gear-weapon = AR { $ar } · needs STR { $str }, DEX { $dex }
gear-shield = absorbs { $absorption } · stability { $stability }
gear-parry = parries for { $ticks } { PLURAL($ticks, "tick", "ticks") }
gear-armor = defense { $defense } · poise { $poise }
gear-share = { $what ->
        [attack] attack
        [poise] poise damage
       *[stamina] stamina cost
    } × { $share }
gear-scaling = adds { $added } to { $stat } scaling
gear-weight = weight { $weight }

## The designer's panel

seconds = { $seconds } s
round-short = R{ $round }
now-turns = { $count ->
        [0] The start
       *[other] After round { $count }
    }
now-ticks = { $time } · tick { $tick }
log-forced = You force { $actor } to use { $name }
why-title = { $actor }: { $name }
why-forced = you forced it
clock-phase = { $phase } for { $time }
clock-changing = Changing to { $phase }
clock-enrages = Enrages in { $time }
clock-enraged = Enraged
chart-enrage = enrage
chart-transition = Transition
chart-summary = The HP of { $name } over time, now { $hp } of { $max }
log-path = You join { $length } { $colour } { PLURAL($length, "block", "blocks") }{ $value ->
        [0] {""}
       *[other] , worth { $value }
    }
step-lost = The next step cannot be played under the new rules. Put the pack back, or play on from here
