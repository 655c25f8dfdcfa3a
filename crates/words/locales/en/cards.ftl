## Events

event-card = { $actor } plays { $card } for { $cost } → { $energy } energy
event-draw = { $actor } draws { $card }
event-discard = { $actor } discards { $card }
event-exhaust = { $card } is exhausted
event-add-card = { $actor } adds { $card } × { $count } to { $pile }
event-energy = Energy { $change } → { $energy }
event-shuffle = The discard pile is shuffled into the draw pile

## Effects

pile = { $pile ->
        [draw] the draw pile
        [hand] the hand
        [exhaust] the exhaust pile
       *[discard] the discard pile
    }
part-cleanse = { $which ->
        [1] remove all debuffs
        [2] remove all buffs
       *[3] remove all statuses
    }
part-draw = draw { $amount }
part-energy = energy { $amount }
part-discard = discard { $amount }{ $random ->
        [1] {" "}at random
       *[0] {""}
    }
part-exhaust = exhaust { $amount }{ $random ->
        [1] {" "}at random
       *[0] {""}
    }
part-add-card = add { $card } × { $count } to { $pile }
part-fixed = { $part } (fixed when shown)

## Cards

card-kind = { $kind ->
        [attack] Attack
        [power] Power
        [junk] Junk
       *[skill] Skill
    }
card-on-self = { $part } on yourself
card-on-target = { $part } on the target
card-unplayable = Unplayable
card-when = Only if `{ $when }`
card-innate = In the first hand
card-retain = Stays in the hand
card-fleeting = Exhausted if not played
card-exhaust = Exhausts
card-trigger = { $on ->
        [on_draw] When drawn
        [on_discard] When discarded
        [on_exhaust] When exhausted
       *[on_turn_end] If held at the turn's end
    }: { $parts }

## Faults in a pack

deck-too-large = a deck can start with at most { $most } cards
card-never-played = these effects never run, since the card is unplayable
card-never-played-help = put them in `on_draw`, `on_discard` or `on_turn_end`
fixed-outside-move = only a move has an intent, so only its effects can be `fixed`
too-many-fixed = one move can have at most { $most } amounts that are `fixed`
card-without-deck = this pack has no deck, since no card has `copies`

## Refusals

refused-card = That card cannot be played now
refused-no-card = The hand has no such card
refused-energy = Not enough energy
refused-must-choose = First choose a card to discard or exhaust
refused-nothing-to-choose = There is no card to choose just now
refused-too-many-cards = At most { $most } cards can be played in a turn
refused-has-deck = This fight is played with cards
refused-has-board = This fight is played on the board

## Tools

trace-hand = energy { $energy } · hand: { $cards }
head-card = Card
head-copies = Copies
head-card-cost = Cost
head-card-kind = Kind
head-card-text = Does
habit-card = Play { $card } whenever you can.
habit-stall-cards = For { $turns } { PLURAL($turns, "turn", "turns") }, play { $first } and never attack. Then play { $card } whenever you can.
habit-next-card = Spend what is left on { $card }, and then on attacks.
habit-next-any = Spend what is left on attacks.
hand-help = Click a card to play it, or press its number.
hand-choose = { $pile ->
        [discard] Choose { $count } to discard
       *[exhaust] Choose { $count } to exhaust
    }
pile-name = { $pile ->
        [draw] Draw pile
        [exhaust] Exhausted
       *[discard] Discard pile
    }
