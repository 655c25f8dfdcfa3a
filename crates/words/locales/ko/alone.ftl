
## A boss alone

short-timeout = 이 값이 행동의 `duration`보다 짧아서 행동을 끝까지 재생할 수 없습니다
defaults-player = `[player]`에 없어서 기본값을 쓴 항목: { $keys }
defaults-boss = 보스에 없어서 기본값을 쓴 항목: { $keys }
show-takes = { $time } 소요
show-move-deals = 피해 { $amount }
show-parts = { $parts }
playtest-borrowed-boss = 보스만 따로 플레이한 기록이지만 팩이 `boss` 규칙이 아니어서 비교할 플레이어가 없습니다
fit-title-profile = { $tester }의 전투 { $fitted }회로 맞춘 프로필
alone-idle = 대기 중
alone-changing = { $phase } 전환 중
alone-enrages = 격노까지 { $time }
alone-over = { $time } 만에 끝났습니다
alone-stale = 보스가 그 신호를 기다리고 있지 않습니다
