## Bundles, saves and replays as files

stored-kind = { $kind ->
    [bundle] bundle
    [save] save
    [playtest] playtest
    *[replay] replay
    }
stored-stranger = `{ $path }` is not a Bossforge { stored-kind }
stored-other = `{ $path }` is { $other ->
    [bundle] a bundle
    [save] a save
    [playtest] a playtest
    *[replay] a replay
    }, not a { stored-kind }
stored-damaged = the { stored-kind } `{ $path }` is damaged: it has been cut short or changed
stored-damaged-help = { $kind ->
    [bundle] make it again from its pack with `bossforge bundle`
    *[other] use an earlier copy, or have it sent again as a binary file
    }
stored-too-new = the { stored-kind } `{ $path }` is in format { $format }, and this release reads up to { $newest }
stored-too-large = `{ $path }` is larger than the { $most } MB that a save or a replay may be
stored-too-many = `{ $path }` has more than { $most } values, which is the limit for a save or a replay

## Saves

save-other = `{ $path }` holds { $holds ->
    [fight] a fight
    [run] a run
    [boss] a boss
    [phases] a phase controller
    *[unlocks] unlocks
    }, not { $wanted ->
    [fight] a fight
    [run] a run
    [boss] a boss
    [phases] a phase controller
    *[unlocks] unlocks
    }
state-invalid = the saved state does not fit its rules, at `{ $key }`
state-invalid-help = the file has been edited, or a phase controller has been given other phases than it was saved with

## Replays

step-senseless = that input means nothing in this fight
refused-no-board = this fight has no board, so its player can only pass
replay-title = { $name } · seed { $seed }
recorded-intent = { $actor } (HP { $hp }/{ $max }) ▸ { $intent }
recorded-cut = { $actor }'s { $name } is cut short
recorded-timeout = { $actor }'s { $name } ends with no signal
recorded-restart = { $actor } starts again
diverges = different rules: this release diverges from the record { $step ->
    [0] as the fight begins
    *[other] at step { $step }
    }, where { $how }
diverges-refused = it refuses the input ({ $reason })
diverges-events = other things happen
diverges-hash = the events are the same and the state's hash is not
diverges-other-revision = it was recorded under revision { $then } of the rules, and this release has revision { $now }
diverges-same-revision = both have revision { $revision } of the rules, so unless the file was edited, this is a bug in Bossforge

## The command line

trace-recorded = Recorded in { $path }.
replay-verified = Verified: this release gives the recorded events and hash at { $steps ->
    [one] its one step
    *[other] each of its { $steps } steps
    }. The last hash is { $hash }.
replay-today = At that step, by this release's rules:
replay-recorded = From that step on, as recorded:
play-saves = Your run and unlocks are saved in { $path }.
play-resumed = Your run of `{ $id }` goes on from its save in { $path }.
play-aside = Your run of `{ $id }`, saved in { $path }, waits in the gallery until you play a turn of another run.

## The studio

resumed-changed = The pack has changed since this run was saved. The run goes on under the new one, with its fight played again.
resumed-saved-pack = The pack has changed since this run was saved, and the run does not fit the new one. It goes on under the pack that it was saved with.
save-kept-help = it has been kept as `{ $path }`, and the studio goes on without it
save-stuck-help = it has been left as it is, so nothing will be saved in its place
save-failed-help = any earlier save is safe, and the studio tries again as you play
guest-pack = This game is on the pack that came with its replay or save, so there is nothing of yours to measure.
review-pilot = The replay
review-more = And { $count } more, which `bossforge replay` prints.
battle-hosted-help = No board: the game or bot that this fight came from played the player's side.
reloaded-run-stays = Reloaded. Your run does not fit the new pack, so it goes on under the old one.
