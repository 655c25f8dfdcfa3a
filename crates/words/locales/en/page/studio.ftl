## The frame

studio = Studio
gallery = Gallery
other-language = 한국어
effects = Effects
sound = Sound
designer = Designer
link-lost = The studio is not answering. Your fight is kept while it runs, and this page keeps trying.
displaced = The studio is open in another tab.
play-here = Play here
pack-broken = The pack has errors. The last good version is still running.
pack-warnings = The pack has warnings
again = Play again
same-dice = Same seed

## The gallery

genre-battle = Match battle
genre-battle-line = Join blocks, read each enemy's intent, and choose who falls first.
genre-arena = Real-time combat
genre-arena-line = Watch the windup. Roll, block or parry, and mind your stamina.
resume = Resume
yours = Yours
runs = Runs
bosses = Bosses
encounters = Encounters
enemies = Enemies
difficulty = Difficulty
build = Build
weapon = Weapon
own-weapon = The build's own
own-build = The fight's own
locked = win a run to unlock
won = Won

## The match battle

board = The board
hp = HP
defense = Defense
coins = Coins
play-path = Play
clear-path = Clear
pass = Pass
choose-target = Choose a target
stunned = You are stunned, and can only pass.
heavy = Heavy
enraged = Enraged
untargetable = Cannot be targeted
blocks = Blocks
recap = Just now
key-move = move
key-start = start a path
key-back = step back
key-play = play
key-target = target

## The designer's panel

pause = Pause
go-on = Resume
step = Step
rewind = Rewind
history = Position in the fight
speed = Speed
pilot = Controls
you = You
overlay-shapes = Hit shapes
overlay-sight = Sight
overlay-noise = Noise
follow = Follow the fight
enemy = Enemy
why-this-move = Why this move
no-choice = It has not chosen a move yet.
force = Choose a move…
timeline = Timeline
legend-threshold = threshold
legend-transition = transition
legend-enraged = enraged
setup = Set-up
seed = Seed
restart = Restart
log = What happened

## The Balance tab

tab-fight = Fight
tab-balance = Balance
win-rate = Win rate
bot = Bot
reset = Reset
save = Save to the pack
cannot-save = A built-in pack has no files to save to.
report = Balance report
measuring = Measuring…

## Asking first

force-now = Force it
abandon-run = A run is under way. End it, and start this instead?

## Saves and replays

continue-run = Continue your run
dismiss = Dismiss
save-attempts = Save all attempts
save-replay = Save replay
open-replay = Open a replay
replay = Replay
take-over = Take over from here
watch-on = Watch on
recorded-from-there = Recorded from there on

## The deck

genre-deck = Deck
genre-deck-line = Read each enemy's intent, and spend your energy on the right cards.
hand = Your hand
energy = Energy
end-turn = End turn
key-card = card
key-cancel = cancel

## A boss alone

genre-boss = Boss alone
genre-boss-line = Stand in for your game: deal damage, move, send signals, and watch the boss decide.
damage = Damage
deal = Deal
each-second = Damage / s
distance = Distance
angle = Angle
signals = Signals
own-signals = I end each move myself
signal-safe-point = Safe point
signal-finish = Finish move
signal-cancel = Cancel move
signal-complete-transition = End transition
signal-player-heals = Player heals
signal-player-guards = Player guards
signal-ally-dies = Ally dies
