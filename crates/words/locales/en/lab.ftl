interrupted = Stopped early. This is what had been measured by then.
wrote = Wrote { $path }.
same-file = two of `--csv`, `--xlsx` and `--report` name the same file
target-met = met
target-missed = MISSED
target-some-builds = only some builds

## Figures, and writing them back

not-a-figure = `{ $key }` is not a number, a percentage or a time
no-files = a built-in pack has no files to write to
cannot-encode = `{ $path }` is in CP949, which lacks a character that this change would write into it
cannot-edit = `{ $key }` cannot be written into this pack's files
cannot-edit-help = work in a TOML pack that `extends` it; `bossforge new` starts one

## Headings

head-length = Mean length
head-target = Target
head-deaths = Deaths
head-reached = Reached
head-begins = Begins
head-chosen = Chosen by
head-by-build = By build
head-used = As used
head-figure = Figure
head-tried = Tried
head-before = Before
head-after = After
head-change = Change
head-range = Likely range

## diff

diff-usage = `diff` needs two versions to compare, and at most one id
diff-usage-help = for example: `diff old.bundle my-game`, or `diff orc --set enemy.orc.hp=160`
diff-other-rules = the two packs have different rules, so they cannot be compared
diff-real = real
diff-noise = noise
diff-same = same
diff-nothing = No difference: every fight ended the same way in both.
diff-done = Really changed: { $real }. Within noise: { $noise }. Exactly the same: { $same }.
diff-method = Both versions played the same seeds. The ranges all hold together 95 times in 100, and win rates change by percentage points.
diff-added = Only in the new pack: { $ids }
diff-removed = Only in the old pack: { $ids }

## sweep and tune

rank-method = Each figure that the pack writes for these enemies went from { $nudge } below its value to { $nudge } above, or at least one step, on the same seeds. Win rates change by percentage points.
rank-rest = Figures with no effect beyond noise: { $count }
rank-unranked = Not measured, though they may matter: { $keys }. Try other values of each with `diff --set`.
tune-too-many = at most { $most } figures can be tuned at once; name them with `--vary`
tune-twice = `{ $key }` is given twice
tune-bounds-help = give bounds from low to high, in the figure's own unit, as in { $example }
tune-no-targets = there is no target to tune to
tune-no-targets-help = give one, as in `tune ID --win-rate 60%`, or add a [[target]] to the pack
tune-stray-set = the result would hold only with `--set { $set }`, which `--write` does not save
tune-stray-set-help = put that value in the pack, or let it be tuned with `--vary`
tune-already = The targets are met as the pack stands.
tune-found = This is the smallest change that met the targets, of { $tried } that were tried:
tune-failed = The targets cannot be met within these bounds, going by { $tried } { PLURAL($tried, "try", "tries") }. The nearest miss:
tune-failed-help = Widen the bounds, take finer steps, or let other figures vary; `bossforge sweep ID` ranks them.
tune-unchanged = none, since no change came nearer than the pack as it stands
tune-unsure = No change was sure to meet the targets, even with more runs. The nearest miss:
tune-unsure-help = It is too close to call. Widen the target's range, or the bounds.
tune-unfair = The targets cannot be met fairly within these bounds, going by { $tried } { PLURAL($tried, "try", "tries") }. The nearest fair miss:
tune-unfair-help = Let other figures vary. If the fight is meant to be unfair, give it a target with `fair = false`.
tune-more-runs = { $asked } runs were too few to tell, so the last search played up to { $runs } for each version.
tune-fair = `fair` passes: { $ids }.
tune-followers = These change with it, by `like`: { $ids }
tune-was-unfair = The pack already fails `fair`, and is left no worse:
tune-less-fair = It fails `fair`:
tune-refused = { $changes } would meet the ranges, but is not fair:
tune-keep-target = To have `bossforge test` guard this range, add it to the pack:
tune-fresh = Before and after were measured on seeds that the search did not use.
tune-not-written = Nothing was written. Add `--write` to make this change.
tune-flags = To try it: { $flags }

## A report's findings

found-build-gap = The build decides this fight. Win rates: { $rates }.
found-some-builds = Only some builds meet the target. These miss it: { $names }.
found-with-build = { $build } build: { $finding }
found-win-rate = The { $bot } bot wins { $rate } of the time (95% interval { $interval }).
found-target-met = It meets the target: { $wanted }.
found-target-missed = It misses the target: { $wanted }.
found-killer = { $share } of deaths come from { $name }.
found-hurter = { $name } does the most harm: { $share } of the HP lost.
found-phase = { $share } of deaths come in the phase { $phase }.
found-length = A win takes { $time } on average.
found-skill = The novice bot wins { $novice }, and the expert { $expert }.
found-timeouts = { $share } run out of time.
found-unused = Never used: { $names }.
found-unreached = Phases never reached: { $names }.
found-helpless = At worst, the player could do nothing for { $time }.

## A report's charts

report-all = Every fight
report-footer = Measured by Bossforge with bots. They compare versions of a fight, and do not predict how people will do.
report-turns = { $turns } { $turns ->
        [1] turn
       *[other] turns
    }
report-of-enemy = { $name } ({ $enemy })
report-reaction = a reaction of { $enemy }
report-own-cost = the player's own costs
report-vital = the loss of { $ally }
report-win-rates = Win rate by bot and difficulty
report-win-rates-note = With 95% intervals. The other bots and difficulties played fewer fights.
report-builds = Win rate by build
report-builds-note = With the same bot and difficulty. The other builds played fewer fights.
report-build-misses = misses the target: { $wanted }
report-harm = Damage and kills by move
report-top = The first { $count } of { $all }.
report-lengths = Length
report-won = won
report-lost = lost
report-timed-out = timed out
report-course = HP over time
report-course-note = The mean of those that are still going on.
report-player-hp = the player's HP
report-enemy-hp = the enemies' HP
report-going-on = still going on
report-stages = Where failed runs end
report-phases = Phase timeline
report-phases-note = The band holds eight fights in ten, and the mark is the median.
report-weights = How moves are chosen, and how often they came
report-weights-note = A grey bar is a move's chance in a draw. It is shown only where the weights alone settle that.
report-opener = opener
report-follows = follows { $name }
report-replaces = stands in for { $name }
report-never-drawn = never drawn
report-gaps = Never seen, and time helpless
report-unused = Moves never used
report-unreached = Phases never reached
report-helpless = Longest time helpless
report-none = none
report-outliers = Outliers, and how to replay them
outlier-quickest-loss = The quickest loss: { $time }
outlier-quickest-win = The quickest win: { $time }
outlier-closest-win = The closest win: { $hp } HP left
outlier-longest = The longest: { $time }
outlier-helpless = The longest time helpless: { $time }
outlier-timeout = The first timeout

## The studio's Balance tab

no-lab = Measuring needs the Bossforge program
save-hidden = `--set` gives `{ $key }`, and would hide the saved value
reading-interval = 95% interval { $interval }, from { $runs } played
reading-means = { $time } and { $hp } HP lost, on average

## Work that is stopped or cannot be done

tune-stopped = Stopped after { $tried } { PLURAL($tried, "try", "tries") }. The best so far, by a quick look that leaves fairness out:
tune-no-step = no value in `{ $text }` is a whole number of steps from { $value }
test-unchecked = Not checked: { $count } of the targets.
sweep-partial = { $done } of { $all } were finished.
read-only = `{ $path }` is read-only, and was left as it is

## show

part-lasting = { $part } for { $time }
part-with-hp = { $part } with { $hp } HP
show-drain = { $part } { $share }
show-times-out = times out after { $time }
show-counters = Counters start at: { $counters }
show-skips = A hit that crosses several thresholds plays only the last transition
show-shield-counts = Its shield, defense or barrier counts as HP for thresholds
show-initial-max-hp = Thresholds are shares of the max HP that it started with
show-pace = On this difficulty, { $turns ->
        [1] cooldowns, wind-ups
       *[0] cooldowns, pauses
    } and enrage timers take { $share } of the times above
show-max-defense = Holds up to { $most } defense
show-max-minions = Leads up to { $most } { PLURAL($most, "minion", "minions") }
show-minions-leave = they { $leave ->
        [1] leave with it
       *[0] fight on without it
    }
show-hold = holds at tick { $at }, and strikes { $left } { PLURAL($left, "tick", "ticks") } after its release
show-tracking-rate = tracks at { $rate }° a second
show-tracking-until = tracks until tick { $tick }
show-safe-point = a phase can cut it from tick { $tick }
show-mobility = can move at { $share } of its speed
show-lethal = which can kill
show-formula = by `{ $formula }`
show-flight = flies { $range } m, with a radius of { $radius } m
show-impact = impact { $impact }
show-hit-stop = hit-stop { $time }
show-physique = Radius { $radius } m · walks at { $walk } m/s · turns { $turn }° a second · stamina { $stamina }
show-notices = Attacks after { $ticks } { PLURAL($ticks, "tick", "ticks") } of suspicion
show-forgets = loses the player after { $ticks } { PLURAL($ticks, "tick", "ticks") }, and searches for { $search }
show-never-forgets = never loses the player
show-stance = Its guard covers { $arc }° · up in { $raise } { PLURAL($raise, "tick", "ticks") } for { $stamina } stamina, down in { $lower } · reacts to a swing in { $reaction }
show-critical-reach = Its critical reaches { $reach } m
show-alone-in = Alone, it is fought in { $name }
show-build = The player's build: { $name }
show-facing = faces { $angle }°
show-start = The player starts at { $place }, facing { $angle }° · time limit { $seconds } s
show-route = Bots pass: { $places }
show-sneak = Sneaking bots pass: { $places }

## Phases

head-phase = Phase
head-played = Played
head-skipped = Skipped
head-eight-in-ten = Eight in ten
head-enraged = Enraged
head-enrage-dps = DPS to beat it
report-phase-lengths = Phase lengths
report-phase-lengths-note = Without the transition, and of the phases that were played to their end. A phase is skipped if it is passed over, or gives way before any time has passed.
report-enrages = Who sees the enrage
found-skipped = { $phase } is skipped in { $share } of fights.
found-enraged = { $phase } enrages in { $share } of fights.
found-enrage-dps = A steady { $dps } damage a second ends { $phase } before it enrages.
found-enrage-sure = No damage ends { $phase } before it enrages.
