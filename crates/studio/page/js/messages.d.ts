// Generated from crates/session/src/protocol by its tests.

/**
 * An action under way. A roll is invulnerable, and a parry catches, in its active stage.
 */
export type Act = { id: string, name: string, kind: ActionKind,
/**
 * It changes with each use.
 */
ticket: number,
/**
 * The gap before a later strike is a windup.
 */
stage: Stage,
/**
 * How many ticks of this stage are over, and how many it has.
 */
progress: [number, number],
/**
 * Whether a charge or a delay is holding its windup still.
 */
is_held: boolean,
/**
 * The strike that is open or comes next, and in the recovery the last one.
 */
strike: Strike | null,
/**
 * Whether it makes zones, which are then its attack.
 */
makes_zones: boolean,
/**
 * Where its leap is going, until it is there.
 */
lands_at: [number, number] | null,
/**
 * `lunge`, `smash`, `leap`, `spin` or `shoot`, if the pack names one.
 */
motion: string | null, };

/**
 * What playing the path or a card would do.
 */
export type Aim = { target: number | null,
/**
 * For each enemy, from the left.
 */
blows: Array<Blow>,
/**
 * What it leaves the player with, in words.
 */
text: string,
/**
 * Whether the player may not outlast the round.
 */
is_lethal: boolean, };

/**
 * Something to animate. `by` is the other actor.
 */
export type ArenaBeat = { "beat": "damage", actor: string, by: string | null, amount: number, cause: Cause, is_critical: boolean,
/**
 * What a barrier took, besides `amount`.
 */
absorbed: number,
/**
 * The id of the limb that it was on.
 */
limb: string | null, } | { "beat": "heal", actor: string, amount: number, } | { "beat": "swing", actor: string, } | { "beat": "roll", actor: string, } | { "beat": "evade", actor: string, } | { "beat": "immune", actor: string, } | { "beat": "block", actor: string, } | { "beat": "guard_break", actor: string, } | { "beat": "parried", actor: string, by: string, } | { "beat": "seized", actor: string, by: string, } | { "beat": "groggy", actor: string, } | { "beat": "death", actor: string, } | { "beat": "teleport", actor: string, from: [number, number], to: [number, number], } | { "beat": "grab", actor: string, by: string, } | { "beat": "escape", actor: string, } | { "beat": "knockdown", actor: string, } | { "beat": "limb_breaks", actor: string, limb: Look, text: string, } | { "beat": "barrier_breaks", actor: string, } | { "beat": "pick_up", text: string, } | { "beat": "advice", text: string, } | { "beat": "surge", actor: string, surge: Surge, };

export type ArenaFrame = { tick: number,
/**
 * Which of the scene's grounds it is on.
 */
ground: number,
/**
 * The player, any partners, and then each monster. The dead are among them.
 */
fighters: Array<Fighter>, player: Kit, shots: Array<Shot>, zones: Array<Zone>, loot: Array<Loot>,
/**
 * What happened since the frame before. There are none after a jump in time.
 */
beats: Array<ArenaBeat>, journey: Journey | null, interlude: Interlude | null, verdict: GameResult | null, };

export type ArenaInput = { "do": "ticks", count: number, controls: Pad, } | { "do": "gear", change: GearChange | null, };

/**
 * A status that an actor has.
 */
export type Badge = { look: Look,
/**
 * What stands beside its icon.
 */
figure: string,
/**
 * Its amount and its time, in words.
 */
text: string,
/**
 * How far it has built up, as a percentage, if it has not yet taken hold.
 */
build_up: number | null, };

export type BalanceInput = { "do": "open" } | { "do": "measure", changes: Array<[string, number]>, bot: string, } | { "do": "close" } | { "do": "save", changes: Array<[string, number]>, };

/**
 * Something to animate. `actor` is `player` or a foe's.
 */
export type BattleBeat = { "beat": "path", cells: Array<[number, number]>, colour: Look, } | { "beat": "card", look: Look, } | { "beat": "move", actor: string, name: string, motion: string | null, boost: Look | null, } | { "beat": "damage", actor: string, lost: number, blocked: number, hp: number, status: Look | null, } | { "beat": "heal", actor: string, amount: number, hp: number, } | { "beat": "defense", actor: string, amount: number, defense: number, } | { "beat": "coins", amount: number, } | { "beat": "note", actor: string, text: string, } | { "beat": "surge", actor: string, surge: Surge, } | { "beat": "leave", actor: string, is_dead: boolean, };

export type BattleFrame = {
/**
 * The round, in words.
 */
round: string, environment: Look | null,
/**
 * Whether the fight began with a boss.
 */
has_boss: boolean, enemies: Array<Foe>, player: Hero,
/**
 * From the left, each from the bottom up, as indexes into `blocks`.
 */
columns: Array<Array<number>>, blocks: Array<Block>,
/**
 * If the player has one in place of a board.
 */
deck: Deck | null,
/**
 * How paths or cards work in this pack.
 */
help: string,
/**
 * What led here, in order. There are none when the frame is not the result of a turn.
 */
beats: Array<BattleBeat>,
/**
 * The latest round, in words.
 */
recap: Array<string>, journey: Journey | null, interlude: Interlude | null, verdict: GameResult | null, };

export type BattleInput = { "do": "join", cell: [number, number], may_restart: boolean, } | { "do": "back" } | { "do": "clear" } | { "do": "play", target: number | null, } | { "do": "card", card: number, target: number | null, } | { "do": "choose", card: number, } | { "do": "item", item: number, target: number | null, } | { "do": "pass" } | { "do": "bot_turn" };

export type Block = { look: Look, colour: Look,
/**
 * Its effects, in words.
 */
effects: string,
/**
 * Whether the player has it, or it is on the board.
 */
is_in_play: boolean, };

export type Blow = {
/**
 * After armor and before defense, or the range of that.
 */
damage: string | null,
/**
 * The least HP that it may be left with.
 */
hp: number,
/**
 * That it falls or changes phase, in words.
 */
note: string | null, };

export type BossFrame = {
/**
 * The time, in words.
 */
now: string, boss: Foe,
/**
 * How far its move or its transition has gone, in thousandths.
 */
progress: number,
/**
 * How long until it enrages, in words.
 */
enrage: string | null, moves: Array<MoveBand>,
/**
 * If the game has reported any.
 */
player: Vitals | null, millimetres: number, degrees: number,
/**
 * Those that would be taken now.
 */
signals: Array<Signal>, beats: Array<BattleBeat>, verdict: GameResult | null, };

export type BossInput = { "do": "ticks", count: number, dps: number, gives_signals: boolean, } | { "do": "damage", amount: number, } | { "do": "target", millimetres: number, degrees: number, } | { "do": "signal", signal: Signal, };

export type Card = { look: Look, kind: CardKind,
/**
 * Who is in it.
 */
cast: Array<Look>, rank: Rank,
/**
 * A line of its figures.
 */
facts: string,
/**
 * Whether the user's own files have a part in it.
 */
is_own: boolean, is_won: boolean, };

export type CardKind = "run" | "encounter" | "enemy";

/**
 * A chart, laid out. y goes down.
 */
export type Chart = { size: [number, number],
/**
 * What it shows, for whoever cannot see it.
 */
summary: string, marks: Array<Mark>, };

/**
 * One entry of a menu.
 */
export type Choice = { id: string, name: string, is_locked: boolean, };

export type Deck = { energy: number,
/**
 * What each turn gives.
 */
turn_energy: number, hand: Array<HeldCard>,
/**
 * What the player must choose before anything else, in words.
 */
choice: string | null, draw_pile: Pile, discard_pile: Pile, exhaust_pile: Pile, };

export type Entry = {
/**
 * It is the same for the same entry each time.
 */
number: number, time: string, text: string, tone: Tone,
/**
 * How a hit's damage was worked out.
 */
working: string | null, why: Why | null, };

export type Fighter = {
/**
 * As beats name it: `player`, or an id and a number, such as `soldier#2` or `player#2`.
 */
actor: string, name: string,
/**
 * A monster's place in the scene's cast.
 */
kind: number | null,
/**
 * Whether it must die for the player to win.
 */
is_goal: boolean, at: [number, number], facing: number,
/**
 * For each second.
 */
velocity: [number, number], radius: number, state: State, act: Act | null,
/**
 * How far its block has got, if it is in one.
 */
block: Stage | null,
/**
 * Whether it is in hit-stop.
 */
is_frozen: boolean,
/**
 * Each as what is left, and the most.
 */
hp: [number, number], stamina: [number, number], poise: [number, number], is_exhausted: boolean, awareness: Awareness | null, phase: Look | null, marks: Array<PhaseMark>, in_transition: boolean, is_enraged: boolean,
/**
 * The colour of the phase or the buff that strengthens its attacks.
 */
aura: string | null, statuses: Array<Badge>,
/**
 * Whether it is on the players' side, as they are themselves.
 */
is_ally: boolean,
/**
 * Those with the same number fight together. The monsters' is 0, and the players' is 1.
 */
side: number,
/**
 * Whether its death loses the fight.
 */
is_vital: boolean,
/**
 * Whether its HP is one bar with that of the others of its side that say so.
 */
shares_hp: boolean, presence: Presence, stun: Stun | null,
/**
 * In a grab that can be escaped: the presses that it has made, and that it needs.
 */
escape: [number, number] | null, barrier: [number, number] | null, limbs: Array<Limb>,
/**
 * Whether it is a thing, which neither walks nor chooses moves.
 */
is_prop: boolean,
/**
 * Whether it is on another's back.
 */
is_riding: boolean,
/**
 * Whether the player's pick-up button would use it.
 */
is_usable: boolean, };

/**
 * One enemy's mind.
 */
export type Focus = { actor: string,
/**
 * Its latest choice.
 */
why: Why | null,
/**
 * Its phase, the phase's clock and the enrage timer, in words.
 */
clocks: Array<string>, timeline: Chart,
/**
 * What it can be forced to do. One that has left the fight has nothing.
 */
moves: Array<Choice>, };

export type Foe = {
/**
 * As beats name it, such as `goblin#2`.
 */
actor: string, name: string, look: Look, rank: Rank, elite: Look | null, vitals: Vitals, phase: Look | null, marks: Array<PhaseMark>, is_enraged: boolean,
/**
 * The first of its buffs that the pack gives a pose.
 */
boost: Look | null, is_targetable: boolean, intent: Intent, };

/**
 * What is being played, and what else it could be set up with.
 */
export type Game = { pack: number, genre: Genre, look: Look,
/**
 * Its difficulty and its seed, in words.
 */
subtitle: string,
/**
 * Whether none of it has been played, so that a bot can go ahead with nothing to lose.
 */
is_untouched: boolean, options: Options, menus: Array<Menu>, bots: Array<Choice>, };

/**
 * How a game ended.
 */
export type GameResult = { outcome: Outcome, title: string, lines: Array<string>,
/**
 * The difficulty that it has unlocked.
 */
unlocks: Choice | null, };

export type GearChange = { "change": "wear", id: string, } | { "change": "stat", stat: number, value: number, } | { "change": "grip", is_two_handed: boolean, } | { "change": "lend" };

export type GearSheet = { stats: Array<Stat>, max_stat: number,
/**
 * Weapons, shields, armor and parts, each with all that the pack has.
 */
racks: Array<Rack>, is_two_handed: boolean,
/**
 * The attack rating.
 */
attack: number,
/**
 * How that is worked out.
 */
attack_text: string,
/**
 * The weight, as a percentage of the limit.
 */
load: number,
/**
 * The weight, the limit and the roll that they allow.
 */
load_text: string,
/**
 * The most load that each roll allows, as percentages.
 */
rolls: Array<[string, number]>,
/**
 * HP, stamina, poise and defense, each with its name.
 */
figures: Array<[string, number]>, };

export type Genre = "battle" | "deck" | "arena" | "boss";

export type Ground = { arena: Look,
/**
 * The highest corner. The lowest is its opposite.
 */
corner: [number, number], walls: Array<Wall>, hazards: Array<Hazard>, };

export type Hazard = { look: Look, at: [number, number], radius: number, };

export type HeldCard = { look: Look,
/**
 * `attack`, `skill`, `power` or `junk`.
 */
kind: string, kind_name: string, cost: string,
/**
 * Its effects with the player's statuses counted in, and then all else that it says.
 */
effects: Array<string>, notes: Array<string>,
/**
 * The ways to play it: none if it cannot be played, and several if it needs a target.
 */
aims: Array<Aim>,
/**
 * Why it cannot be played.
 */
refusal: string | null, };

export type HeldItem = { badge: Badge,
/**
 * The ways to use it: none if it cannot be used, and several if it needs a target.
 */
aims: Array<Aim>, };

export type Hero = { vitals: Vitals, max_defense: number, coins: number, is_stunned: boolean,
/**
 * What passing would cost, in words.
 */
threat: string | null,
/**
 * Whether that may be the player's life.
 */
is_lethal: boolean,
/**
 * Its upgrades and relics.
 */
upgrades: Array<Badge>, items: Array<HeldItem>, };

export type Intent = {
/**
 * Each kind of effect in it.
 */
kinds: Array<Look>,
/**
 * The damage that it deals in this round, or the range of that.
 */
damage: string | null,
/**
 * How many rounds away it is.
 */
windup: number, is_heavy: boolean,
/**
 * The move's name and its effects.
 */
text: string, flavour: string | null, };

/**
 * A run that waits for the player's pick.
 */
export type Interlude = { prompt: Prompt, title: string, text: string | null,
/**
 * The event, shop or rest that the player is at, and the kind of its node.
 */
event: Look | null, place: NodeKind | null, act: Look | null,
/**
 * The floor, in words.
 */
floor: string, hp: number, max_hp: number, coins: number,
/**
 * What the latest pick or fight did, in words.
 */
news: Array<string>,
/**
 * A pick is a place in this list.
 */
options: Array<Pickable>,
/**
 * The act's nodes, floor by floor. A list of stages has none.
 */
map: Array<Spot>, owned: Array<Badge>, };

export type Item = { look: Look, slot: number, count: number,
/**
 * Whether it is kept when it is used, as a spell is.
 */
is_reusable: boolean, };

/**
 * How far a run has come.
 */
export type Journey = {
/**
 * From 0, in its act.
 */
stage: number, stages: number, act: Look | null, text: string, };

export type KeptRun = {
/**
 * Its name and its stage.
 */
text: string,
/**
 * Whether another game is under way meanwhile.
 */
is_aside: boolean, };

/**
 * What only the player has.
 */
export type Kit = {
/**
 * The actor that it is locked on to.
 */
lock: string | null,
/**
 * How far away it can be heard.
 */
noise: number, weapon: Look | null,
/**
 * The id of the weapon's category.
 */
category: string | null,
/**
 * The `look` of each part on the weapon.
 */
looks: Array<string>,
/**
 * The shield in its hand.
 */
shield: Look | null,
/**
 * Each item that it has, or began with.
 */
items: Array<Item>, resources: Array<Resource>, };

export type Language = "en" | "ko";

/**
 * All that is within `radius` of a line.
 */
export type Limb = { look: Look, from: [number, number], to: [number, number], radius: number,
/**
 * If it can break. With none left, it has.
 */
hp: [number, number] | null,
/**
 * Whether it can be hit now.
 */
is_exposed: boolean, };

/**
 * How the pack names and shows something.
 */
export type Look = { id: string, name: string, flavour: string | null, icon: string | null,
/**
 * A colour.
 */
aura: string | null,
/**
 * One of the pack's files, or with no extension, one of the page's drawings. With none,
 * the id may name a drawing.
 */
image: string | null, };

export type Loot = { look: Look,
/**
 * Its name and its count.
 */
text: string, at: [number, number], is_in_reach: boolean, };

/**
 * `role` says what it stands for, and the page styles it by that.
 */
export type Mark = { "mark": "line", role: string, points: Array<[number, number]>, } | { "mark": "band", role: string, at: [number, number], size: [number, number], title: string, } | { "mark": "text", role: string, at: [number, number], text: string, };

/**
 * The values that one of the options can take.
 */
export type Menu = { option: string, name: string, choices: Array<Choice>, };

export type Monster = { look: Look, rank: Rank,
/**
 * 0 is blind. Walls stop sight, and in combat it looks all round.
 */
sight: number, cone: number,
/**
 * The percentage of a noise's range at which it hears it.
 */
hearing: number, };

/**
 * A move, along the line from the boss to its target.
 */
export type MoveBand = { name: string,
/**
 * In millimetres, if it has one.
 */
range: [number, number] | null, is_current: boolean, is_ruled_out: boolean,
/**
 * Its chance of being drawn next, or what rules it out.
 */
text: string, };

export type Odds = { name: string,
/**
 * In thousandths.
 */
chance: number,
/**
 * Its chance, or what ruled it out.
 */
text: string, is_chosen: boolean, is_ruled_out: boolean, };

/**
 * How a game is set up: its seed, and the conditions that menus choose. What is left out is as the
 * pack has it, and the seed is a new one.
 */
export type Options = Partial<Record<string, string | null>>;

/**
 * The player's controls.
 */
export type Pad = {
/**
 * Which way to move or roll.
 */
heading: number | null,
/**
 * Which way to face while no target is locked. With none, the heading.
 */
aim: number | null, gait: Gait, block: boolean,
/**
 * Whether a move that can be charged is held back.
 */
charge: boolean,
/**
 * The `slot` of the item to use.
 */
item: number, presses: Array<Button>, };

export type Panel = {
/**
 * How many steps have been played, and how many there are with those that were undone.
 */
step: number, steps: number,
/**
 * The round or the time.
 */
now: string, actors: Array<Choice>, focus: Focus | null,
/**
 * The latest first.
 */
log: Array<Entry>, };

/**
 * One message to the page.
 */
export type Parcel = { "answer": Array<Reply> } | { "news": Array<Reply> };

/**
 * A threshold on a health bar.
 */
export type PhaseMark = { name: string, hp: number, is_passed: boolean, };

export type Pickable = { kind: OptionKind, name: string,
/**
 * The thing or the choice. An upgrade shows what the thing becomes.
 */
look: Look | null,
/**
 * The kind of thing, in words.
 */
tag: string | null,
/**
 * What it does.
 */
lines: Array<string>, price: number, is_open: boolean, };

export type Piece = { look: Look,
/**
 * What it does and weighs. A weapon's attack rating is the one that it would have now.
 */
facts: string, is_owned: boolean, is_worn: boolean, };

export type Pile = { name: string, count: number,
/**
 * Each kind of card in it, with its number.
 */
lines: Array<string>, };

export type Rack = { name: string, pieces: Array<Piece>, };

export type Reading = {
/**
 * The win rate, unless the figures make a pack that does not load.
 */
rate: string | null,
/**
 * Its interval, the other measures and the targets; or else what is wrong.
 */
lines: Array<string>, };

/**
 * To the page.
 */
export type Reply = { "type": "words", lang: Language, words: { [key in string]: string }, } | { "type": "gallery", shelves: Array<Shelf>, edition: number, } | { "type": "problems", is_broken: boolean, reports: Array<string>, } | { "type": "game", game: Game | null, } | { "type": "pilot", bot: string | null, } | { "type": "review", review: Review | null, } | { "type": "recording", name: string, text: string, } | { "type": "kept", run: KeptRun | null, } | { "type": "attempts", count: number, } | { "type": "notice", text: string, } | { "type": "battle", frame: BattleFrame, } | { "type": "trail", trail: Trail, } | { "type": "scene", scene: Scene, } | { "type": "arena", frame: ArenaFrame, } | { "type": "boss", frame: BossFrame, } | { "type": "gear", sheet: GearSheet, } | { "type": "panel", panel: Panel, } | { "type": "sliders", groups: Array<SliderGroup>, can_save: boolean, } | { "type": "reading", reading: Reading, } | { "type": "report", edition: number, } | { "type": "reloaded", text: string, } | { "type": "refused", text: string, } | { "type": "displaced" };

/**
 * From the page. Each gets one list of replies.
 */
export type Request = { "type": "hello", lang: Language | null, } | { "type": "start", pack: number, id: string, options: Options, } | { "type": "again", new_dice: boolean, } | { "type": "resume" } | { "type": "record" } | { "type": "playtest" } | { "type": "bot", name: string | null, } | { "type": "seek", step: number, } | { "type": "shift", steps: number, } | { "type": "force", actor: string, id: string, } | { "type": "inspect", actor: string | null, } | { "type": "pick", option: number | null, } | { "type": "battle", input: BattleInput, } | { "type": "arena", input: ArenaInput, } | { "type": "boss", input: BossInput, } | { "type": "balance", input: BalanceInput, };

export type Resource = { look: Look, amount: [number, number], };

export type Review = { title: string,
/**
 * Whether it has the controls.
 */
is_followed: boolean, is_at_end: boolean,
/**
 * Where today's rules diverge from it, and what was recorded from there on.
 */
divergence: string | null, recorded: Array<Entry>,
/**
 * How much more was recorded than is listed.
 */
more: string | null, };

/**
 * What stays the same through a fight.
 */
export type Scene = {
/**
 * The arena that it begins in, and any that it can change to.
 */
grounds: Array<Ground>,
/**
 * Each kind of monster that can be in it.
 */
cast: Array<Monster>, };

/**
 * What one pack has to play.
 */
export type Shelf = { genre: Genre, cards: Array<Card>, difficulties: Array<Choice>, builds: Array<Choice>, weapons: Array<Choice>, };

export type Shot = { id: number,
/**
 * The move or the item that it came from.
 */
look: Look, at: [number, number], velocity: [number, number], radius: number,
/**
 * How high a lobbed one is, and where it will land.
 */
height: number, lands_at: [number, number] | null,
/**
 * Whether it harms the players.
 */
is_dangerous: boolean, };

/**
 * What a game can tell a boss.
 */
export type Signal = "safe_point" | "finish" | "cancel" | "complete_transition" | "player_heals" | "player_guards" | "ally_dies";

export type Slider = { key: string,
/**
 * Its key within the enemy.
 */
name: string, value: number, min: number, max: number, step: number, unit: string, };

/**
 * One enemy's figures.
 */
export type SliderGroup = { name: string, sliders: Array<Slider>, };

/**
 * One node of a map.
 */
export type Spot = { kind: NodeKind, look: Look, floor: number, column: number,
/**
 * The columns of the next floor that it leads to.
 */
exits: Array<number>, is_visited: boolean,
/**
 * The option that goes there, if any does.
 */
option: number | null, };

export type Stat = { name: string, value: number, };

export type Strike = {
/**
 * From 0.
 */
number: number,
/**
 * It starts at its owner's centre. A projectile and a critical have none.
 */
shape: Shape | null,
/**
 * How far it carries its owner while it is open.
 */
advance: number, is_projectile: boolean, is_parryable: boolean, is_blockable: boolean, is_rollable: boolean, is_grab: boolean,
/**
 * How far to the left of its owner's facing it points now, and will as it closes.
 */
direction: number, sweeps_to: number, };

/**
 * What the pack stages for a buff, a phase, an enrage or an announced move.
 */
export type Surge = {
/**
 * The status, the phase or the move.
 */
look: Look, warning: string | null,
/**
 * `roar`, `swell`, `crouch` or `rise`.
 */
pose: string | null, shakes: boolean, };

export type Tone = "plain" | "move" | "harm" | "notable";

/**
 * The path so far.
 */
export type Trail = { cells: Array<[number, number]>,
/**
 * The blocks that could join it.
 */
next: Array<[number, number]>,
/**
 * What it is worth, with its chain bonus.
 */
value: number, text: string,
/**
 * The ways to play it: none while it is too short, and several if it needs a target.
 */
aims: Array<Aim>, };

export type Vitals = { hp: number, max_hp: number, defense: number, statuses: Array<Badge>, };

/**
 * A line with rounded ends. A pillar has no length.
 */
export type Wall = { from: [number, number], to: [number, number], radius: number, };

export type Why = { title: string, reason: string, odds: Array<Odds>, };

export type Zone = { id: number, look: Look, at: [number, number], facing: number,
/**
 * At the size that it has now.
 */
shape: Shape,
/**
 * For a ring, the radius of the safe ground inside it.
 */
hole: number,
/**
 * What is left of the time for which it is only a warning, and all of that time.
 */
warning: [number, number],
/**
 * How long it has left in all.
 */
ticks: number,
/**
 * Whether it harms the players.
 */
is_dangerous: boolean, };

/** What sort of thing an actor is doing. */
export type ActionKind =
  /** A move of a weapon or of a monster. */
  | "move"
  /** A critical, from the front or from behind. */
  | "critical"
  /** A roll. */
  | "roll"
  /** A parry. */
  | "parry"
  /** The use of an item. */
  | "item"
  /** Picking loot up. */
  | "pick_up"
  /** Holding the victim of a grab. */
  | "grab";

/** What a monster knows of its target. */
export type Awareness =
  /** It stands at its post. */
  | "unaware"
  /** It has seen or heard something, and goes to look. */
  | "suspicious"
  /** It fights. */
  | "combat"
  /** It has lost its target, and looks where it last was. */
  | "searching"
  /** It has given up, and goes back to its post. */
  | "returning";

/** Something that the player asks for. When several come on one tick, the first of these wins. */
export type Button =
  /** Roll. */
  | "roll"
  /** Parry. */
  | "parry"
  /** Raise the guard. */
  | "block"
  /** A light attack. It becomes a critical or a sprint attack where one is possible. */
  | "light"
  /** A heavy attack. */
  | "heavy"
  /** The weapon's skill. */
  | "skill"
  /** Use an item. */
  | "item"
  /** Pick up the nearest loot, or else use what is at hand. */
  | "pick_up"
  /** Sprint. It competes with nothing. */
  | "sprint"
  /** Lock on to the nearest monster in sight, or let go. It competes with nothing. */
  | "lock_on"
  /** Lock on to the next monster in sight. It competes with nothing. */
  | "next_target";

/** The five ways to lose HP. */
export type Cause =
  /** A hit that landed, a critical or a guard break. */
  | "hit"
  /** What came through a block. */
  | "chip"
  /** A status, as it ticked. */
  | "over_time"
  /** The arena, or a zone that does not strike. */
  | "hazard"
  /** A price that the actor paid itself. */
  | "consumption";

/** How fast an actor moves. */
export type Gait =
  /** Slow and quiet. */
  | "walk"
  /** The usual pace. */
  | "run"
  /** Fast and loud. It costs stamina. */
  | "sprint";

/** What a node of a map is shown as. */
export type NodeKind =
  /** An everyday fight. */
  | "fight"
  /** A harder fight. */
  | "elite"
  /** A shop. */
  | "shop"
  /** A place to rest. */
  | "rest"
  /** A reward with no fight. */
  | "treasure"
  /** An event. */
  | "event"
  /** The fight that ends an act. */
  | "boss";

/** What picking an option does. */
export type OptionKind =
  /** It goes to a node of the next floor. */
  | "go"
  /** It takes or buys a thing. */
  | "take"
  /** It gives a thing up. */
  | "remove"
  /** It upgrades a thing. */
  | "upgrade"
  /** It is one of an event's choices. */
  | "choose"
  /** It goes on with nothing more. */
  | "leave";

/** How a fight or run ended, for the player. */
export type Outcome =
  /** Every enemy that had to be beaten is gone. */
  | "win"
  /** The player died. */
  | "loss"
  /** Time ran out with both sides standing. */
  | "timeout";

/** How an actor can be reached. */
export type Presence =
  /** In every way. */
  | "present"
  /** It can be hit, but not seen or locked on to. */
  | "hidden"
  /** Strikes pass through it, as through a roll. */
  | "dodging"
  /** It can be hit, and it passes through bodies. */
  | "passing"
  /** Only projectiles reach it, and it passes over bodies and zones. */
  | "flying"
  /** No foe can reach it or lock on to it, and it passes under bodies and zones. */
  | "burrowed"
  /** It has left the arena. Nothing reaches it, and no wall hides its target from it. */
  | "away";

/** What a run asks the player. */
export type Prompt =
  /** Which node of the map to go to. */
  | "route"
  /** Which one of some things to take, or to buy. */
  | "reward"
  /** What to buy, until it leaves. */
  | "shop"
  /** What to do in an event, such as a rest. */
  | "event"
  /** Which of its things to give up. */
  | "remove"
  /** Which of its things to upgrade. */
  | "upgrade";

/** How much of a fight an enemy is meant to be. */
export type Rank =
  /** It teaches the game. */
  | "tutorial"
  /** An everyday enemy. */
  | "normal"
  /** Harder, and better paid. */
  | "elite"
  /** The end of a run. */
  | "boss";

/** The shape of a strike or a zone. A strike's starts at its owner's centre. */
export type Shape =
  /** A slice of a circle, this many degrees wide in all. */
  | { arc: { reach: number; degrees: number } }
  /** A rectangle. */
  | { box: { length: number; width: number } }
  /** A circle whose centre is `ahead` of its owner's. */
  | { circle: { radius: number; ahead: number } };

/** The three parts of every action. */
export type Stage =
  /** Before it works. */
  | "windup"
  /** While it works. */
  | "active"
  /** After it has worked. */
  | "recovery";

/** The state of an actor. A roll, a parry, a block and the use of an item are actions beside it. */
export type State =
  /** Standing. */
  | "idle"
  /** Moving at the usual pace. */
  | "move"
  /** Walking. */
  | "walk"
  /** Sprinting. */
  | "sprint"
  /** Attacking. */
  | "hit"
  /** Flinching, knocked down, or held in a critical or a grab. */
  | "hitted"
  /** Stiff after a block. */
  | "guard_hit"
  /** Open to a critical. */
  | "groggy"
  /** Picking loot up. */
  | "pick_up"
  /** Dead, for good. */
  | "dead";

/** The ways in which an actor can be unable to act. */
export type Stun =
  /** Flinching. */
  | "flinch"
  /** Stiff after a block. */
  | "guard_hit"
  /** Open to a critical. */
  | "groggy"
  /** Held in another's critical. */
  | "seized"
  /** Held in a grab. */
  | "grabbed"
  /** Knocked down. */
  | "down"
  /** Getting up. Strikes pass through it, and a player can roll. */
  | "rising";

export type WordKey =
  | "studio"
  | "gallery"
  | "other-language"
  | "effects"
  | "sound"
  | "designer"
  | "link-lost"
  | "displaced"
  | "play-here"
  | "pack-broken"
  | "pack-warnings"
  | "again"
  | "same-dice"
  | "genre-battle"
  | "genre-battle-line"
  | "genre-arena"
  | "genre-arena-line"
  | "resume"
  | "yours"
  | "runs"
  | "bosses"
  | "encounters"
  | "enemies"
  | "difficulty"
  | "build"
  | "weapon"
  | "own-weapon"
  | "own-build"
  | "locked"
  | "won"
  | "board"
  | "hp"
  | "defense"
  | "coins"
  | "play-path"
  | "clear-path"
  | "pass"
  | "choose-target"
  | "stunned"
  | "heavy"
  | "enraged"
  | "untargetable"
  | "blocks"
  | "recap"
  | "key-move"
  | "key-start"
  | "key-back"
  | "key-play"
  | "key-target"
  | "pause"
  | "go-on"
  | "step"
  | "rewind"
  | "history"
  | "speed"
  | "pilot"
  | "you"
  | "overlay-shapes"
  | "overlay-sight"
  | "overlay-noise"
  | "follow"
  | "enemy"
  | "why-this-move"
  | "no-choice"
  | "force"
  | "timeline"
  | "legend-threshold"
  | "legend-transition"
  | "legend-enraged"
  | "setup"
  | "seed"
  | "restart"
  | "log"
  | "tab-fight"
  | "tab-balance"
  | "win-rate"
  | "bot"
  | "reset"
  | "save"
  | "cannot-save"
  | "report"
  | "measuring"
  | "force-now"
  | "abandon-run"
  | "continue-run"
  | "dismiss"
  | "save-attempts"
  | "save-replay"
  | "open-replay"
  | "replay"
  | "take-over"
  | "watch-on"
  | "recorded-from-there"
  | "genre-deck"
  | "genre-deck-line"
  | "hand"
  | "energy"
  | "end-turn"
  | "key-card"
  | "key-cancel"
  | "genre-boss"
  | "genre-boss-line"
  | "damage"
  | "deal"
  | "each-second"
  | "distance"
  | "angle"
  | "signals"
  | "own-signals"
  | "signal-safe-point"
  | "signal-finish"
  | "signal-cancel"
  | "signal-complete-transition"
  | "signal-player-heals"
  | "signal-player-guards"
  | "signal-ally-dies"
  | "arena-move"
  | "arena-aim"
  | "arena-light"
  | "arena-heavy"
  | "arena-block"
  | "arena-parry"
  | "arena-roll"
  | "arena-sprint"
  | "arena-walk"
  | "arena-lock-on"
  | "arena-next-target"
  | "arena-item"
  | "arena-next-item"
  | "arena-pick-up"
  | "arena-skill"
  | "arena-gear"
  | "arena-pause"
  | "arena-controls"
  | "arena-mouse"
  | "arena-left-click"
  | "arena-right-click"
  | "arena-left-stick"
  | "arena-right-stick"
  | "arena-tilt"
  | "arena-begin"
  | "arena-resume"
  | "arena-paused"
  | "arena-bot"
  | "arena-field"
  | "arena-devices"
  | "arena-cue-timing"
  | "arena-cue-parryable"
  | "arena-cue-blockable"
  | "arena-cue-unblockable"
  | "arena-cue-held"
  | "arena-cue-grab"
  | "arena-cue-unrollable"
  | "arena-cue-zone"
  | "arena-hp"
  | "arena-stamina"
  | "arena-poise"
  | "arena-exhausted"
  | "arena-enraged"
  | "arena-evaded"
  | "arena-immune"
  | "arena-blocked"
  | "arena-guard-break"
  | "arena-parried"
  | "arena-groggy"
  | "arena-critical"
  | "arena-barrier"
  | "arena-barrier-break"
  | "arena-grabbed"
  | "arena-struggle"
  | "arena-escaped"
  | "arena-knocked-down"
  | "arena-vital"
  | "arena-use"
  | "arena-stats"
  | "arena-raise"
  | "arena-lower"
  | "arena-attack-rating"
  | "arena-load"
  | "arena-two-handed"
  | "arena-worn"
  | "arena-not-owned"
  | "arena-lend"
  | "arena-close"
  | "run-map"
  | "run-owned"
  | "run-here"
  | "items";
