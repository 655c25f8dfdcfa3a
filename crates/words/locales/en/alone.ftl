
## A boss alone

short-timeout = this is shorter than the move's `duration`, so the move could never be played to its end
defaults-player = Taken for what `[player]` leaves out: { $keys }
defaults-boss = Taken for what the boss leaves out: { $keys }
show-takes = takes { $time }
show-move-deals = deals { $amount }
show-parts = { $parts }
playtest-borrowed-boss = its boss was played alone, but its pack is not for `boss` rules, so it has no player to set beside it
fit-title-profile = A profile like { $tester }, from { $fitted } fights
alone-idle = Waiting
alone-changing = Changing to { $phase }
alone-enrages = Enrages in { $time }
alone-over = After { $time }
alone-stale = the boss is not waiting for that signal
