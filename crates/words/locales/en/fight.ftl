## Actors

player = Player
numbered = { $name } #{ $number }
with-elite = { $elite } { $name }

## Events

event-path = { $actor } joins { $length } { $colour } { PLURAL($length, "block", "blocks") } ({ $cells }){ $value ->
        [0] {""}
       *[other] , worth { $value }
    }
event-reshuffle = The board has no path, and is dealt again
event-scatter = { $count } { PLURAL($count, "block turns", "blocks turn") } to { $block }
event-replace = { $actor } switches to { $name }
event-windup = { $actor } winds up { $name }, which lands in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
event-move = { $actor } uses { $name }
event-stunned = { $actor } is stunned and loses the turn
event-status-damage = { $actor } takes { $amount } from { $source } → { $hp } HP
event-damage = { $actor } takes { $amount } from { $source }{ $blocked ->
        [0] {""}
       *[other] {" "}({ $blocked } blocked)
    } → { $hp } HP
event-self-damage = { $actor } loses { $amount } HP → { $hp } HP
event-evade = { $actor } evades the hit
event-immune = { $actor } is changing phase, and takes no damage
event-heal = { $actor } heals { $amount } → { $hp } HP
event-max-hp = { $actor } now has { $hp }/{ $max } HP
event-defense = { $actor }: defense { $change } → { $defense }
event-status = { $actor }: { $status }{ $same ->
        [1] {""}
       *[other] {" "}→ { $total }
    }
event-status-end = { $actor }: { $status } ends
event-coins = Coins { $change } → { $coins }
event-skip = { $actor } skips the phase { $phase }
event-transition = { $actor } begins changing to the phase { $phase }
event-phase = { $actor } enters the phase { $phase }
event-enrage = { $actor } is enraged
event-summon = { $actor } joins the fight with { $hp } HP
event-split = { $actor } splits
event-flee = { $actor } flees
event-death = { $actor } dies
event-end = { $outcome ->
        [win] The player wins in round { $round }
        [loss] The player loses in round { $round }
       *[timeout] Time runs out after round { $round }
    }

## Intents

intent-move = { $name }: { $parts }
intent-windup = { $what }, in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
intent-total = { $what } = { $damage } damage
intent-transition = changing to the phase { $phase }
intent-stunned = stunned
intent-wait = waits

## Effects

part-attack = attack { $amount }{ $hits ->
        [1] {""}
       *[other] {" "}× { $hits }
    }
part-past-defense = { $attack } past defense
part-drains = { $attack } that drains
part-defend = defend { $amount }
part-lose-defense = remove { $amount } defense
part-heal = heal { $amount }
part-lose-hp = lose { $amount } HP
part-set-hp = set HP to { $amount }
part-max-hp = change max HP by { $amount }
part-status = { $status } { $amount }{ $turns ->
        [0] {""}
        [one] {" "}for 1 turn
       *[other] {" "}for { $turns } turns
    }
part-remove = remove { $status }
part-summon = summon { $enemy } × { $count }
part-split = split into { $enemy } × { $count }
part-flee = flee
part-coins = coins { $amount }
part-scatter = turn { $count } { PLURAL($count, "block", "blocks") } to { $block }
part-transform = change to the phase { $phase }
part-add-counter = add { $amount } to { $counter }
part-set-counter = set { $counter } to { $amount }
part-cycle-step = go to step { $step } of the cycle
part-on = { $part } on { $target ->
        [self] itself
        [allies] its allies
        [team] its whole side
        [weakest_ally] its weakest ally
        [strongest_ally] its strongest ally
        [leader] its leader
        [minions] its minions
        [foes] all its foes
        [struck] the foe
       *[foe] the player
    }
part-when = { $part } if `{ $when }`
part-chance = { $part } ({ $chance } chance)
trigger = { $on ->
        [spawn] on arrival
        [hit] when hit
        [hurt] when hurt
        [would_die] when it would die
        [death] on death
        [ally_dies] when an ally dies
        [foe_dies] when an enemy dies
        [player_drinks] as the player starts to use an item
        [player_attacks] as the player starts an attack
        [player_rolls] as the player starts a roll
        [player_shoots] as the player starts a shot or a spell
        [tick] on each tick of combat
        [strike_lands] when its strike lands
        [strike_blocked] when its strike is blocked
        [crash] when its move runs into a wall
        [used] when a player uses it
        [arrives] when it gets where it was sent
        [player_plays] when the player plays a card
        [player_discards] when the player discards a card
        [player_exhausts] when a card is exhausted
        [player_heals] when the player heals
       *[player_guards] when the player guards
    }
turns = { $count ->
        [one] 1 turn
       *[other] { $count } turns
    }
ticks = { $count ->
        [one] 1 tick
       *[other] { $count } ticks
    }

## Why a move was chosen

why = why: { $reason }
reason = { $reason ->
        [reaction] a reaction called for it
        [follow_up] it follows the last move
        [opener] it opens the phase
        [cycle] it is next in the cycle
        [fallback] no move was eligible
       *[drawn] drawn by weight
    }
out-forced = { $name } is forced
out-weight = its weight is 0
out-from-phase = not before the phase { $phase }
out-until-phase = not after the phase { $phase }
out-enraged = only while enraged
out-calm = only while calm
out-cooldown = its cooldown has { $time } to run
out-in-a-row = at most { $most } in a row
out-not-within = { $moves ->
        [one] not right after itself
       *[other] not within { $moves } moves of itself
    }
out-max-uses = no uses left
out-distance = the target is out of range
out-angle = the target is at the wrong angle
out-when = needs `{ $when }`
out-no-room = needs room to summon
out-priority = a move of higher priority is eligible
limit-cooldown = cooldown { $time }
limit-max-uses = { $most ->
        [one] once a fight
       *[other] { $most } times a fight
    }
limit-distance = from { $low } to { $high } m
limit-angle = from { $low }° to { $high }°
working = ({ $base } base + { $bonus } bonus) × { $dealt }% dealt × { $taken }% taken − { $armor } armor
