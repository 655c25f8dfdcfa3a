## Mistakes in a scenario

unknown-event = there is no event `{ $event }`
not-in-event = the event `{ $event }` has no `{ $key }` to compare
not-its-own = `{ $id }` does not belong to `{ $actor }`
bad-actor = `{ $actor }` cannot name anyone
bad-actor-help = only enemies have numbers, which count from 1, as in "goblin#2"
idle-scenario = the scenario `{ $id }` expects nothing
idle-scenario-help = list events under `expect` or `never`, on the scenario or on one of its steps
idle-step = this step does not say what the player does
path-without-board = this pack has no board to make a path on
board-and-effects = one fight cannot be played both with the board or deck and without it
board-and-effects-help = `path`, `play` and most bots need it, while `deal`, `defend`, `heal`, statuses and `dummy` do without; to start later in a fight, give the scenario a `phase`

## Steps that cannot be taken

scenario-after-end = The fight was over before this step.
scenario-cut-short = The fight ended before this step did. If it should, add until = "end"; if the player must last longer, add set = ["player.hp=100000"] to the scenario.
scenario-nobody-has = `{ $name }` cannot be forced, since no enemy that this step aims at has that move.
scenario-no-target = The target `{ $target }` is not in the fight, which has: { $present }
scenario-no-enemy = No enemy is left to aim at.
scenario-needs-target = This step needs a `target`, one of: { $present }
scenario-untargetable = The target cannot be chosen just now.
scenario-stunned = The player is stunned, and can only pass.
scenario-no-room = There is no room for another status.
scenario-path-short = A path needs at least { $min } { PLURAL($min, "block", "blocks") }.
scenario-path-off-board = The path leaves the board.
scenario-path-gap = The cell { $cell } is not next to the one before it.
scenario-path-twice = The path uses the cell { $cell } twice.
scenario-path-colour = The block at { $cell } is not of the path's colour.
scenario-refused = The fight refused this step: { $why }
scenario-press-refused = A button did nothing ({ $event }). If it should not work, expect the event `refused`.

## Expectations that are not met

scenario-missing = Expected { $event }, but it did not come.
scenario-none-came = There was no `{ $event }` event at all.
scenario-too-early = It came only before the point where it is expected. { $event }
scenario-nearest = The nearest miss ({ $differences }) was this. { $event }
scenario-key-differs = `{ $key }` is { $found }, not { $wanted }
scenario-key-absent = `{ $key }` is empty, not { $wanted }
scenario-forbidden = Expected no { $event }, but one came.
scenario-came = It was this. { $event }

## The report

head-scenario = Scenario
scenario-failed = The scenario `{ $id }` fails at { $place }
scenario-happened = What happened:
scenario-left-out = … { $count } more
scenario-event = { $when }: { $what }
scenario-round = Round { $round }
scenario-tick = Tick { $tick }
scenario-intent = { $actor } shows its intent, { $intent }
