## Files

sheet-over = `{ $path }` is past the limit of { $most } { $what ->
        [size] MB for a spreadsheet
        [unpacked] MB for a spreadsheet once it is unpacked
        [sheets] tabs
        [rows] rows
        [columns] columns
        [cells] filled cells
        [area] cells, with the empty ones among them, for an .xls or .ods file
        [length] characters in a cell
       *[styles] cell styles
    }
sheet-over-help = keep the tables that the pack needs in a file of their own
sheet-over-cell-help = cell { $cell } is past it
sheet-not-text = `{ $path }` is neither a workbook nor text in UTF-8, UTF-16 or CP949
sheet-other-format = `{ $path }` is not an .xlsx, .xls or .ods workbook that can be read: it may be .xlsb, be from before Excel 97, or have a password
sheet-save-as-help = save it as "Excel Workbook (.xlsx)" or "CSV UTF-8"
sheet-lock-file = `{ $path }` is no spreadsheet: it only marks one as open in Excel or LibreOffice
sheet-lock-file-help = name the workbook itself, which can be read while it is open
sheet-open-quote = in `{ $path }`, the quotation mark that opens cell { $cell } is never closed
sheet-damaged = the spreadsheet `{ $path }` is damaged: { $detail }
sheet-empty = `{ $path }` has no rows of data
sheet-all-skipped = nothing was read, and `{ $name }` was skipped: { $reason }
sheet-other-rules = this file was exported from a pack with `{ $rules }` rules, and can only be read as one
sheets-off = this pack names spreadsheets, and this build does not read them
sheets-off-help = load the file that `bossforge bundle` writes, or turn on the cargo feature `sheets`
too-many-tables = `{ $path }` has more than { $most } tables
too-many-moves = once each owner has its copy, the moves fill more than { $most } cells

## Tables and columns

table-unknown = it has no HP column, and is not a table of moves or weapons
table-no-names = its headings run down the side, and none of them is Name
table-of-goods = it looks like a table of items or equipment
table-hidden = it is hidden
table-comment = its name starts with #
table-not-picked = it was not asked for
table-needs-action = weapons need `--rules action`
table-no-owners = no enemy lists its moves, and it has no `enemy` column
table-kind-help = to say what the table holds, add { $how }
tab-missing = there is no tab `{ $name }`
no-key-row = `{ $path }` has no row of known headings, such as Name, HP and Attack
no-key-row-help = add one above the data, or name the columns by their letters: { $how }
tables-side-by-side = another table seems to start in column { $column }, and tables side by side are not read
tables-apart-help = move it to a tab of its own, or below the first with an empty row between them
enemy-down-column = this seems to be one enemy written down column { $column }, with `{ $heading }` at the side and no `Name` row at the top
enemy-down-column-help = start with a row that has `Name` in one cell and the enemy's name in the next, and put each figure beside its heading. If these are the player's figures, call the tab `Player`
column-missing = this table has no { $field ->
        [hp] HP
       *[other] { $field }
    } column
column-missing-help = name it by its heading or its letter: { $how }
column-near-help = { $headings } { $count ->
        [one] was not taken for it, since it may be a multiplier or some other figure.
       *[other] were not taken for it, since they may be other figures.
    } Name the right column by its heading or its letter: { $how }
column-typo = skipped the column `{ $heading }`, which may be a typo for `{ $word }`
column-typo-help = is `{ $heading }` a typo for `{ $word }`? Correct it, or name the column by its heading or its letter: { $how }
column-doubt = `{ $heading }` is marked `{ $word }`, so it may not be `{ $field }`
column-doubt-help = read it all the same with { $same } or leave it out with { $how }
column-doubt-needed-help = name the right column with { $how } or read this one all the same with { $same }
value-doubt-help = give it its plain name, or start the row with # to skip it
column-scale = `{ $text }` gives a unit, which may be that of `{ $heading }`
column-scale-help = apply it with { $one } or read the figures as they stand with { $other }
column-chance = `{ $heading }` may be how often the move is chosen, or the chance of its `{ $status }`
column-chance-help = read it as the move's weight with { $same } or leave it out with { $how }
column-harm = no column was read as these moves' damage, though `{ $heading }` may be it
column-harm-help = name an amount with { $amount } or a multiplier with { $share }, or import moves that deal none with { $none }
column-spare = skipped `{ $heading }`, since a reward is one plain figure
columns-tie = `{ $first }` and `{ $second }` could each be `{ $field }`, and their figures differ
sheet-either-help = say which with { $one } or { $other }
leave-out-help = to leave the whole column out, add { $how }
sheet-two-helps = { $first } (or else: { $second })
map-syntax = a field, an equals sign and a column are needed
map-syntax-help = such as hp=Life, or cooldown=F:seconds
map-no-field = a table has no field `{ $field }` under these rules
map-no-column = no table has a column `{ $column }`
map-unused = the table with this column is not read as one that has `{ $field }`

## Rows

row-heading = skipped a title or heading row: `{ $text }`
row-comment = skipped a comment row: `{ $text }`
row-note = skipped a note: `{ $text }`
row-aside = skipped a row of the notes below the table: `{ $text }`
row-total = skipped a row of totals: `{ $text }`
row-no-figures = skipped a row with no figures: `{ $text }`
row-unused = skipped a move that no enemy lists: `{ $text }`
row-player = read this row as the player
row-no-name = this row has neither a name nor an id
row-skip-help = fill it in, or start the row with # to skip it
row-too-long = this row has more cells than its headings
row-too-long-help = put a cell such as "1,200" in quotation marks, or start a note with #
sheet-more-alike = and { $count } more like it

## Cells

cell-broken = this cell shows the formula error `{ $text }`
cell-unsolved = the file does not hold the result of this formula
cell-unsolved-help = open the file in a spreadsheet program, have it work out all formulas, and save it again
cell-date = this cell holds the date `{ $text }`
cell-date-help = Excel makes a date of `1-3` or `1/2`. Format the cell as text, and type it again
cell-empty = this row has no `{ $field }`
cell-not-a-number = `{ $text }` is not a number that `{ $field }` can take
cell-digits-help = write the whole figure in digits, such as 12000
cell-not-a-bool = `{ $field }` is yes or no, but this cell says `{ $text }`
cell-not-a-range = `{ $field }` is a range such as 2~5, but this cell says `{ $text }`
cell-range-order = the low end of this range is above its high end
cell-half-unit = `{ $text }` has a unit after only one end; give it after both
cell-not-toml = `{ $field }` is written as in a pack, in braces or square brackets, but this cell says `{ $text }`
cell-ambiguous = `{ $text }` can be read in two ways: { $first ->
        [point] with a decimal point
        [seconds] as seconds
       *[other] on a scale of 0–1, where 1 is 100%
    }, or { $second ->
        [comma] with a decimal comma
        [ticks] as ticks (frames)
        [amount] as a plain amount
       *[other] on a scale of 0–100
    }
cell-unit-help = write it with its unit and no thousands mark, such as 25%, 1.5s or 1200
cell-rounded = rounded `{ $text }` to { $to }
attack-none = this enemy has no attack, so it deals 0
attack-magic = there is no physical attack here, so the magic one is read in its place
attack-magic-higher = this magic attack is the higher, but only the physical one is read
hits-none = this move has an attack but 0 hits, so it hits once
move-idle = this move has no effect in the columns that were read, so it only spends a turn
move-harmless = this move has no effect in the columns that were read, so it hurts no one
weight-none = this move has no weight, so it gets 1
rank-unknown = `{ $text }` is not a known rank, so this enemy is `normal`
category-none = this weapon has no category, so it moves like a `{ $category }`
category-unknown = `{ $text }` is not a known category, so this weapon moves like a `{ $category }`
move-unknown = skipped `{ $text }`, which no table of moves has
owner-unknown = skipped this move for `{ $text }`, which is not in the pack
owner-none = skipped this move, which belongs to no one
value-unknown = skipped `{ $text }`, which is no key of a pack
id-taken = the id `{ $wish }` is taken, so this row is `{ $id }`
id-variant = several rows are `{ $wish }`, so this one is `{ $id }`
id-respelled = `{ $text }` cannot be an id, so this row is `{ $id }`
id-built-in = `{ $id }` is built in, and keeps whatever this row does not give

## The player

player-more-rows = only the first row is read as the player
player-hp = The player has { $hp } HP.
player-blocks = Its shields and potions are scaled to match.
player-path = A path of { $blocks } plain attack blocks deals { $attack }, and the other attack blocks are scaled to match.
player-weapon = The player's weapon, `{ $id }`, has an attack rating of { $attack }.
player-attack-unused = the player's attack scales a built-in pack's blocks or weapon, and this pack uses neither
scale-certain = { $outcome ->
        [win] at this scale every fight is a certain win: the average bot won
        [loss] at this scale every fight is a certain loss: the average bot failed to win
       *[either] at this scale every fight is a certain win or a certain loss: the average bot won all or none of
    } { $outcome ->
        [win] all
        [loss] any of
       *[either] its
    } { $fights } { PLURAL($fights, "fight", "fights") } against { $enemies ->
        [one] the one enemy
       *[other] each of { $enemies } enemies
    }
scale-fitted = No player was given, and the built-in one is not on these enemies' scale, so one was made for them. `--player-hp` and `--player-attack` give your own.
scale-certain-help = give your own player's figures, in a tab called Player or as flags. For a start: --player-hp { $hp } --player-attack { $attack } --force
scale-plain-help = in real time an enemy with no moves has one plain swing, which a good player learns to avoid; a table of moves gives it more

## import

import-exact = under their own names:
import-read = { $count } { $holds ->
        [enemies] { $count ->
            [one] enemy
           *[other] enemies
        }
        [moves] { $count ->
            [one] move
           *[other] moves
        }
        [cards] { $count ->
            [one] card
           *[other] cards
        }
        [weapons] { $count ->
            [one] weapon
           *[other] weapons
        }
       *[other] { $count ->
            [one] row
           *[other] rows
        } of { $holds ->
            [player] the player's figures
           *[values] values
        }
    }
import-key-row = headings in row { $row }
import-key-column = headings in column { $column }
import-open = { $path } is open in a spreadsheet program. It was read as it was last saved.
import-end = the { $end } end of its range
import-skipped = { $name }: skipped, since { $reason }
import-field = { $field ->
        [variant] tells apart rows of one name
        [magic] the attack, where the physical one is 0
        [boss] makes the rank `boss`
        [power] the attack, as a share of its owner's
        [enemy] whose move it is
        [weapon] whose move it is
       *[other] { "" }
    }
import-unit = { $unit ->
        [seconds] in seconds
        [ms] in milliseconds
        [ticks] in ticks, 60 a second
        [amount] as plain amounts
        [k] in thousands
        [ten-thousands] in tens of thousands
        [millions] in millions
        [hundred-millions] in hundreds of millions
        [cm] in centimetres
        [point] with decimal points
        [comma] with decimal commas
       *[other] on a scale of { $unit }
    }
import-unused = skipped { $lines ->
        [rows] { $count ->
            [one] one row
           *[other] { $count } rows
        } (`--map FIELD=ROW` reads one):
       *[columns] { $count ->
            [one] one column
           *[other] { $count } columns
        } (`--map FIELD=COLUMN` reads one):
    }
import-done = Wrote { $path }, with { $enemies ->
        [one] one enemy
       *[other] { $enemies } enemies
    }.
import-backup = `{ $path }` had lines that `import` did not write, so the old file is kept as `{ $copy }`
import-backup-help = move them to another .toml file in the pack's folder, which `import` leaves alone
import-linked = The pack reads the sheet each time that it loads. Next:
import-copied = The figures are copied; `--link` would keep the sheet as their source. Next:

## export

export-format = `{ $path }` must end in .xlsx, .csv or .tsv
output-is-source = the pack is read from `{ $path }`, so that file was left as it is
output-is-source-help = choose another path; `--force` never replaces a file of the pack with a command's output
export-empty = this pack has nothing for such a table
export-rows = { $count ->
        [one] 1 row
       *[other] { $count } rows
    }
export-table = { $table ->
        [enemies] stats, phases and reactions
        [moves] the enemies' moves
        [weapons] attack, requirements and scaling
        [cards] costs, copies and effects
        [frames] frame data; worked out from the rest, so `import` skips it
        [ar] attack ratings; worked out from the rest, so `import` skips it
       *[values] the rules, and whatever else differs from the built-in basics
    }
export-things = { $kind ->
        [encounter] encounters
        [run] runs
        [event] events
        [pool] pools
        [target] targets
       *[scenario] scenarios
    } ({ $count })
export-left-out = Left out, since no table holds them: { $things }.
export-unasked = Not asked for: { $tables }. `import` may need them to rebuild the pack.

## tune

tune-cells = Change these cells in the sheet:
tune-cells-help = Bossforge writes into no sheet, and adds no override that would hide a cell.
figure-in-cell = this figure comes from a sheet: change { $cell } from { $from } to { $to } there

## Headings

head-seed = Seed
head-wins = Wins
head-losses = Losses
head-timeouts = Timeouts
head-low = 95% low
head-high = 95% high
head-button = Button
head-total = Total
head-strikes = Strikes
head-damage = Damage
head-reach = Reach (m)

## Cards

table-needs-deck = it holds cards, and this pack's player has no deck; extend `deck-basics` to give it one
card-no-cost = this card has effects and no cost; write 0 if it is free, or X if it takes all energy
card-idle = no column gives this card an effect, so it does nothing; a `do` column can say whatever a pack can
card-word-unknown = `{ $text }` is no known `{ $field }` of a card, so it is left out
card-small-percentage = the amount of `{ $status }` is a percentage, and this gives hardly any; write one such as 50 under `amount`, and its length under `turns`
scale-deck-help = set the player's HP with `--player-hp`, and give a table of cards whose figures fit these enemies
