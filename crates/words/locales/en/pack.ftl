## General

error = error
warning = warning
help = help
quoted = `{ $word }`
did-you-mean = did you mean `{ $word }`?
choose-from = choose from: { $words }
rename-help = give it another id
update-help = update Bossforge to read it

## Files

file-missing = there is no `{ $path }`
file-missing-help = a pack is a TOML file, a bundle, or a folder with bossforge.toml in it
file-unreadable = cannot read `{ $path }`: { $reason }
file-too-large = `{ $path }` is larger than the { $most } MB that a pack's file may be
pack-too-large = with `{ $path }`, the pack's files come to more than { $most } MB
pack-too-long = with `{ $path }`, the pack has more than { $most } words and signs
too-many-openings = with `{ $path }`, the pack has more than { $most } dots and opening brackets
split-pack-help = make several packs of it, or list what is not part of it under `ignore` in bossforge.toml
too-many-files = the pack's folder holds more than { $most } files and folders
value-too-long = line { $line } of `{ $path }` has a key or a value of more than { $most } KB
too-deep = line { $line } of `{ $path }` is more than { $most } brackets and dots deep
too-deep-help = look for brackets that are not closed, there and above
not-utf8 = `{ $path }` is not UTF-8 text
not-utf8-help = save it again with the encoding set to UTF-8
folder-too-deep = `{ $path }` is more than { $most } folders deep in the pack
ignore-help = list what is not part of the pack under `ignore` in bossforge.toml
only-in-root = only bossforge.toml can have this key
only-in-root-help = move it there, or list this file under `ignore` if it is a pack of its own
set-twice = two files of the pack give this key a value
set-twice-help = the other is at { $place }; keep one
toml-syntax = this is not valid TOML: { $detail }
quote-value-help = put it in quotes: "{ $word }"
quote-key-help = a key with spaces, or letters beyond A to Z, needs quotes: "{ $word }"
odd-space-help = the line has a special space (U+{ $code }); type an ordinary one in its place
curly-quotes-help = use straight quotes (") in place of curly ones
respell-help = write it as: { $line }
fence-help = this line is Markdown, and no part of the pack; take it out
no-format = the pack does not say which format it is in
no-format-help = begin the file with `format = { $format }`; if it is one file of a folder's pack, name the folder instead
format-too-new = this pack is in format { $format }, and this release reads up to { $newest }
no-rules = the pack does not say which rules it is for
no-rules-help = add `rules = "turn"`, `"action"` or `"boss"` near the top
extends-missing = there is no pack `{ $name }` to extend
extends-missing-help = give a path from this file's folder, or a built-in pack: { $packs }
extends-cycle = `{ $path }` ends up extending itself
extends-too-long = a chain of `extends` can be at most { $most } packs long
extends-other-rules = the pack that this one extends is for `{ $rules }` rules

## --set

set-syntax = this needs a key, an equals sign and a value
set-syntax-help = for example: --set enemy.orc.hp=180
set-missing = the pack has no `{ $word }` here
set-fixed = `{ $key }` can only be changed in the pack's file

## Keys and values

unknown-key = unknown key `{ $key }`
belongs-in-do = it is part of an effect: do = [{"{"} { $key } = … {"}"}]
belongs-on-phase = it belongs on a phase: phase = [{"{"} id = "…", { $key } = … {"}"}]
status-key-help = to deal damage write `attack = …`, and to give a status, `debuff = "…", amount = …` or `buff = "…"`
unknown-keyword = `{ $word }` is not a choice here
unknown-id = there is no { $kind ->
        [subject] enemy, encounter or run
        [encounter] enemy or encounter
        [gear] gear or item
        [loot] table of loot
        [damage_type] damage type
        [belonging] upgrade, relic, item, block, card or gear
        [drawn] pool, upgrade, relic, item, block, card or gear
        [thing] enemy, encounter, status or other entry called
       *[other] { $kind }
    } `{ $id }`
none-declared-help = this pack has none; declare it, or take the built-in ones with `extends = "match"`, `"deck"` or `"souls"`
missing-key = `{ $key }` is missing
missing-key-help = add `{ $key } = …`
either-key = give `{ $first }` or `{ $second }`, not both
mismatch = expected { $expected }, but this is { $found }
a-bool = true or false
a-number = a number
a-text = text
a-list = a list
a-table = a table
an-expression = a number or an expression
brackets-help = put it in square brackets: [ … ]
double-brackets-help = head each item with double brackets, [[ … ]], or put the table in [ … ]
single-brackets-help = head it with single brackets, as in [enemy.orc], or write {"{"} key = value {"}"}
unquote-help = write it without quotes: { $number }
number-unreadable = a number can be at most 1000000000, with 6 decimal places (4 in a percentage)
out-of-range = this must be a whole number from { $low } to { $high }
percent-out-of-range = this must be from { $low }% to { $high }%
negative = this cannot be negative
not-a-percent = expected a percentage
not-a-percent-help = write it in quotes with its sign, such as "{ $example }%"
not-a-time = expected a time
not-a-time-help = write a whole number of turns or ticks without quotes, or seconds as "1.5s"
name-for-id-help = that is a name; its id is `{ $id }`
not-a-range = expected [low, high], with the lower first
not-a-range-help = such as [4, 6], or with a unit, ["58%", "62%"]
seconds-in-turns = the match battle counts turns, not seconds
seconds-in-turns-help = write a whole number of turns
too-many-items = `{ $key }` has { $count } entries, and can have at most { $most }
empty-list = this list cannot be empty
bad-id = `{ $id }` cannot be an id
bad-id-help = an id has 1 to { $most } characters, and no quotes or any of . , : = #
id-twice = the id `{ $id }` is used twice
id-shared = `{ $id }` is already the id of an enemy or an encounter
name-taken = `{ $name }` already means something else in expressions

## Expressions

expr-expected = expected { $what } here
a-value = a number or a name
an-operator = an operator, such as `and` or `<`,
expr-bad-sign = an expression cannot have `{ $sign }` in it
expr-too-long = an expression can have at most { $most } words and signs
expr-unknown-name = an expression here cannot read `{ $name }`
expr-chained = comparisons cannot be chained
expr-chained-help = join them with `and`, as in `turn > 2 and turn < 6`
expr-not-a-condition = this is a number, where a condition is needed
expr-not-a-condition-help = compare it with something, as in `hp <= 50%`
expr-percent-of-what = it is not clear what this is a percentage of
expr-percent-of-what-help = compare it with `hp`, or multiply it, as in `max_hp * 30%`
expr-fraction-of-hp = HP is a whole number, so this is not a share of it
expr-fraction-of-hp-help = write a percentage: { $share }

## Effects and reactions

no-action = this effect does not say what it does
two-actions = one effect cannot be both `{ $first }` and `{ $second }`
two-actions-help = make it two: {"{"} { $first } = … {"}"}, {"{"} { $second } = … {"}"}
wrong-option = `{ $key }` does not go with `{ $action }`
no-stat = there is no stat here for a percentage to be a share of
no-stat-help = write a number; a percentage is a share of an enemy's own `attack` when it attacks, and of its own `defense` when it defends
status-not-percent = the amount of `{ $status }` is a plain number, not a percentage
status-needs-amount = `{ $status }` needs an `amount`, which is its percentage
status-negative = a negative amount of `{ $status }` would do nothing
status-negative-help = write its size without the sign; the status itself says which way it works
no-rolls-here = outside the match battle an amount is one figure, not a [low, high] roll
true-or-nothing = write `{ $key } = true`, or leave the effect out
only-enemies = only an enemy can summon, split or flee
needs-a-mind = only an enemy's own moves, phases and reactions can do this
idle-reaction = this reaction does nothing
idle-reaction-help = give it effects with `do`, or a `move`
not-for-statuses = a status's reaction cannot have `{ $key }`
not-for-statuses-help = put the reaction on the enemy, or have it `remove` the status

## Moves and phases

instead-weight = a weight in `instead` must be above 0
too-many-rationed = an enemy can have at most { $most } moves and reactions with a `cooldown` or `max_uses`
first-phase = a fight starts in the first phase, so that one cannot have `at_hp`, `when` or `gate`
first-phase-help = put a phase with only an `id` before it
threshold-rises = this threshold is above that of the earlier phase `{ $phase }`
threshold-rises-help = list phases from the highest `at_hp` to the lowest
gate-no-threshold = a gate needs a threshold to stop HP at
gate-no-heal = a gate at 0% needs a heal, or the boss would enter the phase dead
gate-no-heal-help = add on_enter = [{"{"} heal = "100%" {"}"}]
zero-no-gate = the boss dies at 0%, so it would never enter this phase
zero-no-gate-help = for a second health bar, add `gate = true` and a heal in `on_enter`
signal-in-turns = the match battle waits for no signal; use `duration`
angle-range = an angle is from 0 (ahead) to 180 (behind), to either side
zero-timeout = a timeout must be at least one tick
move-never = `{ $enemy }` can never choose its move `{ $name }`
move-never-weight-help = its weight is 0; raise it, or name the move in `opener`, `cycle`, `then`, `instead`, `fallback` or a reaction
move-never-enraged-help = it needs the enemy to be enraged, and none of its phases has `enrage_after`
move-never-limits-help = in every phase its limits rule it out, or a cycle or a move of higher priority always comes first
phase-no-move = `{ $enemy }` has no move in its phase `{ $phase }`, and will only wait
phase-may-run-dry = `{ $enemy }` may be left with no move in its phase `{ $phase }`, and would wait
enemy-may-run-dry = `{ $enemy }` may be left with no move, and would wait
no-move-help = give the enemy a `fallback`, or a move with no limits
after-leaving = this never runs, since the enemy has split or fled by then
after-leaving-help = put it before the `split` or the `flee`
phase-never = `{ $enemy }` can never enter its phase `{ $phase }`
phase-never-help = give it `at_hp` or `when`, or name it in a `transform` effect
entry-attack = no intent warns of this damage before the hit that starts the phase
entry-attack-help = make it a move, and name that in the phase's `opener`

## The match battle

defense-over-cap = this is more than the cap of { $cap }
defense-over-cap-help = raise `max_defense` too
row-size = an encounter has from 1 to { $most } enemies
leader-not-a-member = the leader `{ $id }` is not among this encounter's enemies
too-many-minions = `{ $id }` leads more minions here than its `max_minions` of { $most }
too-many-kinds = a fight against `{ $id }` could see more than { $most } different enemies, counting summons
board-too-small = a board of { $cells } { PLURAL($cells, "cell", "cells") } can never hold a path of { $least }
neighbours = a cell has 4 neighbours or 8
too-many-colours = blocks can have at most { $most } colours, besides `wild` and `none`
no-path-ever = these blocks can never make a path
no-path-ever-help = give a weight above 0 to a block whose colour is not `wild` or `none`
too-many-offers = `offers` and `always` can come to at most { $most }
empty-pool = the run lists no `{ $key }` to draw from
level-needed = `{ $id }` needs a level from 0 to { $most }
level-needed-help = for example: { $id }:5
no-levels = the difficulty `{ $id }` has no levels
idle-target = this target checks nothing
idle-target-help = give it `win_rate`, `attempts`, `harder_than`, `no_easier_than`, `fair`, `no_exploit`, or a length in `turns` or `seconds`

## Starting a fight

no-fights = this needs a whole fight, and a pack with `boss` rules has only the boss's side of one
no-fights-help = `sim`, `trace`, `sweep`, `tune`, `test` and `play` work on it, and your game drives it through the library's `Boss`
not-for-runs = a run decides its own elites, environments and phases
not-for-runs-help = name one enemy or encounter instead
max-turns-range = the turn limit must be from 1 to { $most }
phase-fault = phase { $index } cannot work: { $fault }
controller-size = a controller needs from 1 to { $hp } max HP, and from 1 to { $phases } phases

## Real-time combat

number-out-of-range = this must be from { $low } to { $high }
ticks-out-of-range = this must be from { $low } to { $high } ticks
not-a-pair = expected two numbers, as in [3, -4.5]
curve-start = a curve starts from "requirement", or from a stat such as 0
curve-empty = this curve needs `double_hill` or `points`
curve-both-help = if the other comes from the pack that this one extends, give the curve a new id
curve-point = a point's first number must be whole, above that of the point before, and at most { $most }
scaling-no-curve = this scaling has no curve to follow
scaling-no-curve-help = give the weapon a `curve`, or a `category` that has one
cancel-order = cancel points must not fall from one to the next: combo, roll, guard, item, move
cancel-past-recovery = a cancel point counts from the start of the recovery, which lasts only { $recovery } { PLURAL($recovery, "tick", "ticks") }
combo-recovery = the combo step `{ $name }` recovers no longer than `{ $before }` before it
combo-cancel = the combo step `{ $name }` can be cancelled no later than `{ $before }` before it
combo-help = going deeper should be a risk: give each step a longer `recovery` and later `cancel` points
hold-past-windup = a move is held during its windup, so this must be below { $windup }
safe-point-past-end = this is after the end of the move, which lasts { $length } { PLURAL($length, "tick", "ticks") }
too-fast = this is more than a metre a tick, since it is covered in { $ticks } active ticks
too-fast-help = shorten it, or raise `active`
one-shape = a strike needs exactly one shape
one-shape-help = give one of `arc`, `box`, `circle` and `projectile`, as in arc = {"{"} reach = 2, angle = 120 {"}"}
idle-strike = this strike does nothing
idle-strike-help = add do = [{"{"} attack = "100%" {"}"}]
two-attacks = a strike has one `attack`
two-attacks-help = for a second hit, add another strike
attack-outside-strike = in real time an `attack` needs a strike, which gives it a shape and a time
attack-outside-strike-help = it belongs in a strike: strikes = [{"{"} active = 4, arc = {"{"} reach = 2, angle = 120 {"}"}, do = [{"{"} attack = "100%" {"}"}] {"}"}]
status-amount = the amount of a status is at least 1
full-absorption = a block never removes all damage, so this must be below 100%
too-many-slots = parts can have at most { $most } different slots
build-too-weak = this build does not meet its weapon's requirements, so it gets { $share } of the attack and no scaling
build-too-weak-help = its `stats` need `str` { $strength } and `dex` { $dexterity }
slot-taken = `{ $other }` already has this part's slot
too-many-obstacles = an arena can have at most { $most } walls and pillars in all
too-many-placed = with this one, the pack's fights start with more than { $most } monsters in all
place-blocked = there is no room at this place in the arena `{ $arena }`
place-blocked-help = it is outside the arena, whose centre is [0, 0], or in a wall, a pillar or another body
no-room = the arena `{ $arena }` has no room for everyone in this fight
no-room-help = name a larger `arena`
needs-key = `{ $key }` has no effect without `{ $other }`
not-for-monsters = `{ $key }` has no effect on a monster's move
first-after = no strike comes before this one, so `after` only makes the windup longer
idle-hold = nothing holds this move: it needs a `charge`, or on a monster a `delay`
like-circle = this `like` leads round in a circle, or through more than { $most } others
like-too-much = with this one, the pack's `like` keys copy more than { $most } values
players-range = a fight has from 1 to { $most } players
not-an-anchor = expected "self", "target", a place such as [3, -4.5], or a list of places
split-not-whole = the shares of the damage types must be whole percentages that add up to 100%
split-not-whole-help = such as {"{"} slash = "70%", fire = "30%" {"}"}
leap-too-fast = this is more than a metre a tick, since the leap lasts { $ticks } { PLURAL($ticks, "tick", "ticks") }
leap-too-fast-help = shorten it, give it more time, or use a `teleport` effect
window-outside-move = from tick { $from } until { $until } is no part of a move that lasts { $length }
window-outside-move-help = both count from the start of the move; `until` is the end of the windup unless it is given
hazard-for-zone = `{ $id }` is a hazard, which only an arena can place
hazard-for-zone-help = declare a zone, such as [zone.pool] with radius = 2, duration = "5s" and do = [{"{"} lose_hp = 20 {"}"}]
zone-one-shape = a zone needs exactly one shape
zone-one-shape-help = give one of `radius`, `box` and `arc`
grab-too-short = a hold with { $hits } { PLURAL($hits, "hit", "hits") } must last for more ticks than that
cost-over-max = this is more than the { $most } of `{ $id }` that a player can have
who-summons = only a monster, or a player's move or item, can summon
needs-a-group = `{ $key }` picks among a group, so `target` must be `allies`, `team`, `minions` or `all_foes`
no-seat = a rider sits within { $most } m of its mount's centre, on a monster that rides nothing itself
limb-too-long = a limb ends within { $most } m of its owner's centre, and is at most { $times } times as long as its radius
too-many-shots = one use of this move makes more than { $most } projectiles or zones
too-many-shots-help = lower `count` or `active`, or raise `every`
every-past-active = the strike is active for only { $active } { PLURAL($active, "tick", "ticks") }, so it never opens anew
no-foes = every member is on the player's side, so there is nobody to fight
goal-must-live = an ally or a `vital` member cannot be a goal
two-leaders = a side has at most one leader
side-too-near = `{ $name }` would be a side of its own, which fights both the players and their enemies
too-many-sides = an encounter has at most { $most } sides, with `player` and `enemy`
later-arena-too-small = an effect changes this fight's arena to `{ $arena }`, in which `{ $enemy }` does not fit
reach-inside-body = a strike of `{ $name }` ends inside a body this wide, so it can never hit
reach-inside-body-help = reach is measured from the centre of the body: give the monster moves that reach past its `radius`
range-inside-body = this ends inside the monster's own body, so the player is never in range
range-past-reach = this begins beyond the { $reach } m that the move reaches, so it can hit only a player who comes to it
range-past-flight = its projectile flies only { $reach } m, so from the far end of this range it falls short
range-past-flight-help = raise the projectile's `range`, or end the move's `range` sooner
decimal-amount = this is { $whole } HP, and not { $share }
decimal-amount-help = for a share write `"{ $share }"`; for a figure write a whole number
fraction-of-percent = this is { $number }%, and not { $meant }%
fraction-of-percent-help = for { $meant }% write `{ $meant }`; if so little is meant, write `"{ $number }%"`
never-holds = what `{ $id }` gives of `{ $status }` builds up to at most { $most }, and it takes hold at { $threshold }
slow-to-hold = `{ $id }` must give `{ $status }` { $times } times before it takes hold at { $threshold }
never-holds-help = raise the effect's `amount`, which is 1 unless given, or lower the status's `threshold`
goal-sealed = in `{ $id }`, no way round the walls of `{ $arena }` leads from the player to `{ $enemy }`
goal-sealed-help = leave a gap of at least { $width } m, or move one of the two
newcomer-too-large = in `{ $id }`, `{ $enemy }` can never arrive, since it is wider than `{ $arena }`
idle-hazard = this hazard does nothing: it needs `damage` or `do`
never-parried = only a strike with an `arc`, a `box` or a `circle` can be parried
never-blocked = `impact` has no effect on a strike that cannot be blocked
weapon-no-moves = this weapon has no moves
weapon-no-moves-help = give it a `category`, or a `move` of its own that `light` names
move-no-button = no button plays the move `{ $name }`
move-no-button-help = name it in `light`, `heavy`, `sprint` or `skill`
wrong-rules = this needs a pack with `{ $wanted }` rules, and this pack has `{ $rules }` rules
other-rules = `{ $what }` means nothing in a pack with `{ $rules }` rules
max-seconds-range = the time limit must be from one tick to { $most } seconds

## Images

image-outside = an image must be inside the pack's folder
image-type = an image must be a PNG, JPEG, WebP, GIF or SVG file
image-help = give its path from that folder, such as "art/ogre.png", or one of the studio's drawings, such as "orc"

## Bots

reaction-too-slow = a bot's reaction can be at most 60 ticks, or "1s"
bot-name-taken = `{ $id }` already means something else to `--bot`
preset-start = `{ $id }` is a fixed point of the skill scale, so it cannot start from another bot or skill
preset-start-help = change its figures one by one, or give the bot an id of your own
