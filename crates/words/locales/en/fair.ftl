## Attacks in real time

fair-title = { $name } · { $difficulty } · reaction { $ticks ->
    [one] 1 tick
   *[other] { $ticks } ticks
}
fair-head-build = Build
fair-head-cases = Cases
fair-way = { $way ->
    [roll] Roll
    [block] Block
    [parry] Parry
    [step] Step away
   *[mixed] Mixed
}
fair-unanswered = no answer to the last case; any others were not searched
fair-tight = tight
fair-key = Each figure is the ticks in which the press works, from the hardest case to the easiest. In brackets: the cases in which it works, if not all.
fair-searched = Searched: { $count } { PLURAL($count, "case that hits", "cases that hit") } a player who stands still, over the builds, phases, enrage, distances, angles, and shortest and longest delays.
fair-not-searched = Not searched: several monsters at once, a player who is cornered, tired, hurt or busy, criticals, statuses and hazards, and the places and delays in between.
fair-skipped = { $enemy }, { $name }: { $why ->
    [never_chosen] not searched, since nothing leads to it
    [never_hits] no case was found in which it hits a player who stands still
    [too_long] not searched past its first { $most } moves
   *[stopped] not searched, since the search was stopped
}
fair-tight-at = { $enemy }, { $name }: in its hardest case, the best answer works for only { $ticks ->
    [one] 1 tick
   *[other] { $ticks } ticks
}
fair-no-attacks = No attack was searched.
fair-fair = Every attack that was searched has an answer. The hardest is { $name } ({ $enemy }), with { $ticks ->
    [one] 1 tick
   *[other] { $ticks } ticks
}.
fair-unfair = Attacks with no answer: { $count } of { $total }.

## A case with no answer

fair-no-answer-to = No answer to { $name } ({ $enemy })
fair-build = build { $name }
fair-phase = phase { $name }
fair-place = { $distance } m away, { $angle }° off its front
fair-delays = ticks held back: { $ticks }
fair-attempt = Best attempt: { $presses }
fair-no-attempt = No press comes in time to help.
fair-press = { $input } on tick { $tick }
fair-press-roll = roll { $side }
fair-press-step = step { $side }
fair-press-block = block
fair-press-parry = parry
fair-press-sprint = sprint away
fair-side = { $side ->
    [left] left
    [right] right
    [forward] forward
   *[back] back
}
fair-held = The swing is held back. If its release leaves no time to react, one press must work for every delay: try an earlier `hold_at`, or a narrower `delay`.
fair-notice = Ticks from the start of that move to its hit: { $ticks }. Reacting takes { $reaction }.
fair-incomplete = There were too many sequences of presses to try them all, so an answer may have been missed.

## Rounds of the match battle

fair-no-runs = `fair` searches one fight at a time, and this is a run
fair-no-runs-help = name one of its encounters, or use --all
fair-head-round = Worst round
fair-head-damage = Damage
fair-worst = { $name } · { $difficulty } · the worst round found is round { $round }, for { $damage } damage
fair-endures = Survived from { $hp } HP with no defense
fair-defends = Survived from { $hp } HP only by defending ({ $defense } defense)
fair-dies = Kills from { $hp } HP, even after a turn of defending (up to { $defense } defense)
fair-rounds-searched = Searched: { $count } { PLURAL($count, "state", "states") } up to round { $rounds }, in which the player has passed, defended, healed, wounded or killed. Each round starts from full HP and no defense.
fair-rounds-not-searched = Not searched: later rounds, every fall of the dice, the board, the player's own buffs and debuffs, and attacking as an answer.
fair-of = { $name } ({ $enemy })
fair-unseen = { $name }: never saw { $moves }
fair-rounds-fair = A player with full HP can survive every round that was found.
fair-rounds-unfair = { $count ->
    [one] 1 fight has
   *[other] { $count } fights have
} a round that kills a player with full HP.

## Fairness as a target

fair-target-run-help = give `fair` to a target on one of its encounters
fair-answer = { $answer ->
    [roll] a roll
    [block] a block
    [parry] a parry
    [step] stepping away
    [endure] with no defense
    [defend] by defending
   *[any] the best answer
}
test-fair = { $count ->
    [0] fair
   *[other] fair: { $parts }
}
test-fair-window = { $ticks }+ { PLURAL($ticks, "tick", "ticks") }
test-fair-reaction = reacting in { $ticks }
test-fair-rounds = for { $rounds } { PLURAL($rounds, "round", "rounds") }
test-fair-damage = { $damage } damage
test-fair-nothing = no attack
flaw-attack = { $enemy }, { $name }: in its hardest case, { $answer } { $ticks ->
    [0] still gets the player hit
    [one] works for only 1 tick
   *[other] works for only { $ticks } ticks
}
flaw-round = { $name }: round { $round } can deal { $damage } damage, which kills a player with full HP { $answer ->
    [endure] and no defense
   *[other] who defends
}
flaw-on = { $flaw } (on { $difficulty })
