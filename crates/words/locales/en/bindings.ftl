## Games in JSON

bad-options = These are not a game's options: { $reason }
bad-whole = `{ $key }` must be a whole number from 0 to 2⁶⁴ − 1, and is { $text }
no-such-option = There is no option `{ $name }`

## Learning agents

gym-fights = The number of environments must be from 1 to { $most }
gym-ticks = `ticks` must be from 1 to { $most }
gym-shaping = `shaping` must be a finite number
gym-count = Each environment takes one action, but the counts are { $fights } and { $given }
gym-action = There is no action { $action }; they go from 0 to { $last }

## Many machines

other-release = A worker has another release of Bossforge than this one, { $own }

## The web player

player-no-bundle = `{ $name }` could not be fetched from beside this page: { $reason }
player-no-bundle-help = write it with `{ $command }`, and put it in the player's folder
player-same-rules = Two bundles have the same rules; the player takes one of each kind
player-storage = The browser would not store or give back `{ $name }`: { $reason }
