interrupted = 중간에 멈췄습니다. 그때까지 측정한 결과입니다.
wrote = { $path } 파일을 저장했습니다.
same-file = `--csv`, `--xlsx`, `--report` 중 둘이 같은 파일을 가리킵니다
target-met = 충족
target-missed = 미달
target-some-builds = 일부 빌드만

## Figures, and writing them back

not-a-figure = `{ $key }`{ JOSA($key, "은", "는") } 숫자, 퍼센트, 시간이 아닙니다
no-files = 내장 팩에는 수정할 파일이 없습니다
cannot-encode = `{ $path }` 파일은 CP949로 되어 있어, 이 변경에 든 문자를 기록할 수 없습니다
cannot-edit = `{ $key }`{ JOSA($key, "을", "를") } 이 팩의 파일에 기록할 수 없습니다
cannot-edit-help = 이 팩을 `extends`하는 TOML 팩에서 작업하세요. `bossforge new`로 만들 수 있습니다

## Headings

head-length = 평균 길이
head-target = 목표
head-deaths = 사망 원인
head-reached = 도달
head-begins = 시작 시점
head-chosen = 선택 방식
head-by-build = 빌드별
head-used = 실제 사용
head-figure = 수치
head-tried = 시험한 값
head-before = 이전
head-after = 이후
head-change = 변화
head-range = 추정 범위

## diff

diff-usage = `diff`에는 비교할 두 버전이 필요하고, id는 하나까지 줄 수 있습니다
diff-usage-help = 예: `diff old.bundle my-game`, `diff orc --set enemy.orc.hp=160`
diff-other-rules = 두 팩의 규칙이 달라 비교할 수 없습니다
diff-real = 실제 변화
diff-noise = 오차 범위
diff-same = 동일
diff-nothing = 차이가 없습니다. 모든 전투의 결과가 양쪽에서 같습니다.
diff-done = 실제로 바뀜: { $real }, 오차 범위: { $noise }, 완전히 동일: { $same }.
diff-method = 두 버전은 같은 시드로 실행했습니다. 모든 범위가 동시에 맞을 확률은 95%이고, 승률 변화의 단위는 %p입니다.
diff-added = 새 팩에만 있음: { $ids }
diff-removed = 이전 팩에만 있음: { $ids }

## sweep and tune

rank-method = 팩에 적힌 적의 각 수치를 { $nudge } 낮춘 값에서 { $nudge } 높인 값으로(최소 한 단계) 바꿔 같은 시드로 비교했습니다. 승률 변화의 단위는 %p입니다.
rank-rest = 오차 범위를 넘는 영향이 없는 수치: { $count }개
rank-unranked = 영향이 있을 수 있지만 측정하지 않은 것: { $keys }. `diff --set`으로 다른 값을 시험해 보세요.
tune-too-many = 한 번에 조정할 수 있는 수치는 { $most }개까지입니다. `--vary`로 지정하세요
tune-twice = `{ $key }`{ JOSA($key, "이", "가") } 두 번 지정되었습니다
tune-bounds-help = { $example }처럼 그 수치의 단위로 낮은 값부터 적으세요
tune-no-targets = 맞출 목표가 없습니다
tune-no-targets-help = `tune ID --win-rate 60%`처럼 지정하거나 팩에 [[target]]을 추가하세요
tune-stray-set = 결과는 `--set { $set }`{ JOSA($set, "이", "가") } 있어야 성립하는데, `--write`는 이 값을 저장하지 않습니다
tune-stray-set-help = 그 값을 팩에 적거나 `--vary`로 조정 대상에 넣으세요
tune-already = 지금 그대로 목표를 충족합니다.
tune-found = 시험한 { $tried }가지 중 목표를 충족하는 가장 작은 변경입니다:
tune-failed = { $tried }가지를 시험했지만 이 범위 안에서는 목표를 충족할 수 없습니다. 가장 근접한 결과:
tune-failed-help = 범위를 넓히거나, 스텝을 줄이거나, 다른 수치를 조정 대상에 넣으세요. `bossforge sweep ID`가 영향이 큰 수치를 알려 줍니다.
tune-unchanged = 없음 (어떤 변경도 지금의 팩보다 목표에 가깝지 않았습니다)
tune-unsure = 횟수를 늘려도 목표를 확실히 충족하는 변경이 없었습니다. 가장 근접한 결과:
tune-unsure-help = 경계에 너무 가까워 판단할 수 없습니다. 목표 범위나 조정 범위를 넓히세요.
tune-unfair = { $tried }가지를 시험했지만 이 범위 안에서는 공정함을 지키면서 목표를 충족할 수 없습니다. 공정한 것 중 가장 근접한 결과:
tune-unfair-help = 다른 수치를 조정 대상에 넣으세요. 일부러 불공정하게 만든 전투라면 목표에 `fair = false`를 적으세요.
tune-more-runs = { $asked }회로는 판단할 수 없어, 마지막 탐색에서는 버전마다 최대 { $runs }회를 실행했습니다.
tune-fair = `fair` 통과: { $ids }.
tune-followers = `like`로 함께 바뀌는 적: { $ids }
tune-was-unfair = 이 팩은 원래부터 `fair`를 통과하지 못하며, 더 나빠지지는 않습니다:
tune-less-fair = `fair`를 통과하지 못합니다:
tune-refused = 목표 범위에는 맞지만 공정하지 않아 제외한 변경: { $changes }
tune-keep-target = `bossforge test`가 이 범위를 지키게 하려면 팩에 다음을 추가하세요:
tune-fresh = 이전과 이후는 탐색에 쓰지 않은 시드로 측정했습니다.
tune-not-written = 파일은 바꾸지 않았습니다. 적용하려면 `--write`를 붙이세요.
tune-flags = 적용해 보려면: { $flags }

## A report's findings

found-build-gap = 빌드에 따라 승률이 크게 갈립니다: { $rates }.
found-some-builds = 일부 빌드만 목표를 충족합니다. 벗어난 빌드: { $names }.
found-with-build = { $build } 빌드: { $finding }
found-win-rate = { $bot } 봇의 승률은 { $rate }입니다 (95% 구간 { $interval }).
found-target-met = 목표를 충족합니다: { $wanted }.
found-target-missed = 목표에서 벗어났습니다: { $wanted }.
found-killer = 사망의 { $share }가 { $name } 때문입니다.
found-hurter = 가장 큰 피해를 주는 것은 { $name }{ JOSA($name, "으로", "로") }, 잃은 HP의 { $share }입니다.
found-phase = 사망의 { $share }가 { $phase } 페이즈에서 일어납니다.
found-length = 이기는 데 평균 { $time }{ JOSA($time, "이", "가") } 걸립니다.
found-skill = 초보 봇은 { $novice }, 고수 봇은 { $expert } 이깁니다.
found-timeouts = { $share }는 시간 초과로 끝납니다.
found-unused = 한 번도 쓰이지 않은 행동: { $names }.
found-unreached = 한 번도 도달하지 않은 페이즈: { $names }.
found-helpless = 플레이어는 최장 { $time } 동안 행동할 수 없었습니다.

## A report's charts

report-all = 전체 전투
report-footer = Bossforge가 봇으로 측정했습니다. 봇은 버전끼리 비교하는 용도이며, 실제 플레이어의 성적을 예측하지 않습니다.
report-turns = { $turns }턴
report-of-enemy = { $enemy }의 { $name }
report-reaction = { $enemy }의 반응
report-own-cost = 플레이어 자신의 소모
report-vital = { $ally }의 죽음
report-win-rates = 봇·난이도별 승률
report-win-rates-note = 95% 구간을 함께 표시했습니다. 다른 봇과 난이도는 더 적은 횟수로 측정했습니다.
report-builds = 빌드별 승률
report-builds-note = 봇과 난이도는 같습니다. 다른 빌드는 더 적은 횟수로 측정했습니다.
report-build-misses = 목표에서 벗어남: { $wanted }
report-harm = 행동별 피해와 사망
report-top = { $all }개 중 상위 { $count }개입니다.
report-lengths = 전투 길이
report-won = 승리
report-lost = 패배
report-timed-out = 시간 초과
report-course = 시간에 따른 HP
report-course-note = 아직 진행 중인 전투의 평균입니다.
report-player-hp = 플레이어 HP
report-enemy-hp = 적 HP
report-going-on = 진행 중인 비율
report-stages = 런이 끝난 곳
report-phases = 페이즈 타임라인
report-phases-note = 띠는 전투의 80%가 속하는 범위이고, 표시는 중앙값입니다.
report-weights = 행동의 선택 방식과 실제 빈도
report-weights-note = 회색 막대는 추첨에서 뽑힐 확률이며, 가중치만으로 정해질 때에만 표시합니다.
report-opener = 첫 행동
report-follows = { $name }의 후속
report-replaces = { $name } 대체
report-never-drawn = 추첨되지 않음
report-gaps = 나오지 않은 것과 행동 불능
report-unused = 쓰이지 않은 행동
report-unreached = 도달하지 않은 페이즈
report-helpless = 최장 행동 불능
report-none = 없음
report-outliers = 눈에 띄는 전투와 다시 보는 명령
outlier-quickest-loss = 가장 빠른 패배: { $time }
outlier-quickest-win = 가장 빠른 승리: { $time }
outlier-closest-win = 가장 아슬아슬한 승리: 남은 HP { $hp }
outlier-longest = 가장 긴 전투: { $time }
outlier-helpless = 가장 긴 행동 불능: { $time }
outlier-timeout = 첫 시간 초과

## The studio's Balance tab

no-lab = 측정하려면 Bossforge 프로그램이 필요합니다
save-hidden = `{ $key }`{ JOSA($key, "은", "는") } `--set`으로 지정되어 있어 저장한 값이 가려집니다
reading-interval = 95% 구간 { $interval }, { $runs }회 측정
reading-means = 평균 { $time }, 잃은 HP { $hp }

## Work that is stopped or cannot be done

tune-stopped = { $tried }가지를 시험하고 멈췄습니다. 지금까지의 최선을 공정성 검사 없이 간단히 측정한 결과입니다:
tune-no-step = `{ $text }` 범위에는 { $value }에서 정수 스텝만큼 떨어진 값이 없습니다
test-unchecked = 확인하지 못한 목표: { $count }개.
sweep-partial = { $all }개 중 { $done }개를 마쳤습니다.
read-only = `{ $path }`{ JOSA($path, "은", "는") } 읽기 전용이라 그대로 두었습니다

## show

part-lasting = { $part } ({ $time })
part-with-hp = { $part } (HP { $hp })
show-drain = { $part } { $share }
show-times-out = { $time } 뒤 자동 종료
show-counters = 카운터 시작값: { $counters }
show-skips = 한 번에 여러 임계값을 넘으면 마지막 전환만 재생
show-shield-counts = 보호막·방어력을 HP에 더해 임계값을 판정
show-initial-max-hp = 임계값은 전투 시작 시의 최대 HP 기준
show-pace = 이 난이도에서는 { $turns ->
        [1] 쿨다운, 준비 시간
       *[0] 쿨다운, 쉬는 시간
    }, 격노 타이머가 위에 적힌 시간의 { $share }
show-max-defense = 방어력 최대 { $most }
show-max-minions = 부하 최대 { $most }체
show-minions-leave = 우두머리가 쓰러지면 부하는 { $leave ->
        [1] 떠남
       *[0] 계속 싸움
    }
show-hold = { $at }틱에서 멈추고, 풀린 뒤 { $left }틱 만에 타격
show-tracking-rate = 초당 { $rate }°로 추적
show-tracking-until = { $tick }틱까지 추적
show-safe-point = { $tick }틱부터 페이즈 전환이 끊을 수 있음
show-mobility = { $share } 속도로 이동 가능
show-lethal = 이 소모로 죽을 수 있음
show-formula = 계산식 `{ $formula }`
show-flight = 사거리 { $range } m, 반지름 { $radius } m
show-impact = 충격량 { $impact }
show-hit-stop = 히트 스톱 { $time }
show-physique = 반지름 { $radius } m · 걷기 { $walk } m/s · 초당 { $turn }° 회전 · 스태미너 { $stamina }
show-notices = { $ticks }틱 동안 의심한 뒤 공격
show-forgets = 플레이어를 놓치면 { $ticks }틱 뒤 포기하고 { $search }틱 동안 수색
show-never-forgets = 플레이어를 놓치지 않음
show-stance = 가드 범위 { $arc }° · 올리는 데 { $raise }틱(스태미너 { $stamina }), 내리는 데 { $lower }틱 · 공격에 반응하는 데 { $reaction }틱
show-critical-reach = 치명타 거리 { $reach } m
show-alone-in = 단독 전투의 전장: { $name }
show-build = 플레이어 빌드: { $name }
show-facing = { $angle }° 방향
show-start = 플레이어 시작 위치 { $place }, { $angle }° 방향 · 제한 시간 { $seconds }초
show-route = 봇의 경로: { $places }
show-sneak = 잠행하는 봇의 경로: { $places }

## Phases

head-phase = 페이즈
head-played = 진행
head-skipped = 건너뜀
head-eight-in-ten = 80% 범위
head-enraged = 격노
head-enrage-dps = 격노 회피 DPS
report-phase-lengths = 페이즈 길이
report-phase-lengths-note = 전환 시간은 빼고, 끝까지 진행된 페이즈만 셉니다. 지나쳐 버렸거나 시간이 흐르기 전에 넘어간 페이즈는 건너뜀으로 셉니다.
report-enrages = 격노를 보는 비율
found-skipped = { $phase }: 전투의 { $share }에서 건너뜁니다.
found-enraged = { $phase }: 전투의 { $share }에서 격노합니다.
found-enrage-dps = { $phase }: 초당 피해 { $dps } 이상을 꾸준히 주면 격노 전에 끝납니다.
found-enrage-sure = { $phase }: 피해를 아무리 주어도 격노 전에 끝나지 않습니다.
