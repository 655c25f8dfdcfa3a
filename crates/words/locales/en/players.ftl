## Headings

head-skill = Skill
head-players = Players
head-median = Median
head-not-won = Not yet won
head-first-win = First win
head-stopped-by = Stopped by
head-attempts = Attempts
head-met-in = Met in
head-each-fight = Per fight
head-dodged = Dodged
head-blocked = Blocked
head-hit = Hit
head-hit-bot = Bot hit
head-early = early
head-late = late
head-presses = Ticks late

## Targets

test-attempts = a first win in { $low } to { $high } attempts
test-habit = { $encounter }: { $habit }
test-no-exploit = no exploit

## attempts

attempts-title = { $name } · { $who } · { $difficulty } · seed { $seed }
attempts-of-skills = { $count } { PLURAL($count, "bot", "bots") } of skill { $skill } ± { $spread }
attempts-of-bot = { $count } { PLURAL($count, "copy", "copies") } of the { $bot } bot
attempts-to-win = attempts: { $median } for half of them, and { $most } for nine in ten
attempts-killer = { $name }: { $share } of failed attempts

## exploit

exploit-title = { $name } · { $difficulty } · { $tried } habits tried
exploit-found = { $kind ->
        [circling] Circling
        [kiting] Kiting
        [hugging] Hugging
        [safe_spot] A safe spot
        [turtling] Turtling
        [stun_lock] A stun lock
        [unseen] Out of its senses
        [one_colour] One colour
        [one_card] One card
        [stalling] Stalling
       *[one_button] One button
    }: { $habit }
exploit-wins = It wins { $own } on fresh seeds (95% interval { $interval }), against the { $bot } bot's { $rate }.
exploit-unpunished = These fail to punish it: { $moves }.
exploit-hits = { $name } (hits { $share })
exploit-unused = { $name } (hardly ever comes)
exploit-files = That entry is in { $entry }. To watch it win:
exploit-none = No dull habit beats it by more than noise.
exploit-nearest = The best: { $habit }
exploit-no-wins = None that was tried can be counted on to win at all.

## Habits

habit-real-time = { $place }{ $blocks ->
        [1] {" "}with the guard up
       *[0] {""}
    }, and { $attack }.{ $drinks ->
        [1] {" "}Drink when hurt.
       *[0] {""}
    }
habit-close = close to it
habit-at = { $metres } m away
habit-walk-up = Stay just within reach
habit-spot = Keep to ({ $x }, { $y }){ habit-gait }
habit-gait = { $gait ->
        [walk] , at a walk
        [sprint] , at a sprint
       *[run] {""}
    }
habit-circle = Circle to the { $way }, { $range }{ habit-gait }
habit-beside = Stay { $degrees ->
        [180] behind it
       *[other] { $degrees }° to its { $side }
    }, { $range }{ habit-gait }
habit-keep = Keep { $range }{ habit-gait }
habit-means = { $means ->
        [heavy] the heavy attack
        [skill] the skill
       *[light] the light attack
    }
habit-no-attack = never attack
habit-attack = use { $means }{ $hits ->
        [1] {""}
       *[other] {" "}{ $hits } times
    } { $when ->
        [recovery] in each recovery
        [windup] at each windup
       *[always] again and again
    }{ $from ->
        [there] , from there
        [close] , going in for it if need be
       *[anywhere] {""}
    }
habit-colour = Play { $colour } on every turn.
habit-stall = Play { $first } for { $turns } { PLURAL($turns, "turn", "turns") }, and then only { $colour }.
habit-otherwise = With no such path, play { $colour }, or else any colour.
habit-otherwise-any = With no such path, play any colour.
habit-target = Attack the { $style ->
        [weakest] weakest
       *[front] leftmost
    } enemy.

## Reports

title-people = { $name } · people · { $difficulty } · { $attempts } { PLURAL($attempts, "attempt", "attempts") } by { $testers } { PLURAL($testers, "tester", "testers") }
found-twin = This fight was also played under another pack or other conditions. The first of these attempts is `{ $name }`.
found-people = People win { $rate } of the fights that they finish (95% interval { $interval }).
found-attempts = The median of attempts to a first win is { $own } for the testers, and { $bots } for bots who learn.{ $given_up ->
        [0] {""}
       *[other] {" "}Attempts given up: { $given_up }.
    }
found-half = Half of the bots win at skill { $skill }, on a scale from 0 to 100.
found-half-never = Even at skill 100, fewer than half of the bots win.
found-half-always = Even at skill 0, more than half of the bots win.
found-least-dodged = { $name } is the hardest to answer: { $share } of them hit.
found-strain = In a fight, the player drinks { $flasks } times, is staggered { $staggers } times, and staggers a monster { $dealt } times.
found-flask-left = { $share } of deaths come with a flask left.
found-seldom = Hardly ever met: { $names }.
found-seldom-move = { $name } (in { $share } of fights)
report-skill = Win rate by skill
report-skill-note = Skill 0 is the novice bot, 50 the average one and 100 the expert. The band is the 95% interval.
report-meetings = What came of each move
report-meetings-ticks = Dodged is by a roll or by distance, and blocked has the parries too. Moves that were cut short are left out of the shares.
report-meetings-turns = Blocked means that defense took all of it.
report-presses = How early or late each roll and parry was
report-presses-note = In ticks from the best moment. The band holds eight presses in ten, and the mark is the median.
report-attempts = Who has not yet won
report-people = People
report-bots = Bots who learn
report-footer-people = Measured by Bossforge from people's recorded fights. Whatever is a bot's says so.
report-the-bot = the average bot

## playtests

no-attempts = There is no attempt to save yet
playtests-none = `{ $path }` has no fight that was played to its end
playtests-none-help = put replays in it, or the files from the web player's "Save all attempts"
playtest-left-out = `{ $name }` is left out: { $reason }
playtest-diverges = this release's rules do not play it as it was played
playtest-copy = an earlier file has the same fight
playtests-own-pack = `playtests` takes no --pack or --set, since each file holds its pack
fit-two-rule-sets = one file cannot hold bots both for turns and for real time
fit-two-rule-sets-help = put the files of each game in a folder of their own
fit-nothing = no bot was fitted, so `{ $path }` was not written
same-output = two flags name the same file, `{ $path }`
not-a-folder = cannot write into `{ $path }`: it is not a folder
fit-title = A bot like { $tester }, fitted to { $fitted } fights. It is nearest to skill { $skill }.
fit-too-few = No bot was fitted to { $tester }, since that takes { $least } finished fights.
fit-left-out = On { $count } { PLURAL($count, "fight", "fights") } not yet seen
fit-who = { $who ->
        [tester] The tester
        [fitted] This bot
       *[average] The average bot
    }

## Names of bots

skill-points = `{ $name }` needs a whole number from 0 to 100
skill-points-help = for example: skill:70

## A player of the user's own

title-own-player = { $name } · your own player · { $difficulty } · seed { $seed }
found-own-player = Your player wins { $rate } of fights (95% interval { $interval }).
report-own-player = Your player
report-fight-number = fight number { $number }
report-footer-own-player = Made by Bossforge. The player is a program of your own, and not a person.
bot-not-hosted = the bot `{ $bot }` plays only whole fights, and these are hosted
player-idle = in fight { $number }, the player took no step, so the fight could not go on
player-strayed = in fight { $number }, the player restarted the game that it was given, or put another in its place
results-unlike = only results with the same seed, the same number of fights and the same unit of time can be compared
