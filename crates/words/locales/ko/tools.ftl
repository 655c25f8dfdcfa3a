## Errors

more-problems = …외 { $count }건
load-failed = 팩에 오류가 { $count }개 있습니다.
dummy-amounts = `{ $name }`에는 0부터 { $most }까지의 수 목록이 필요합니다
dummy-amounts-help = 예: dummy:30,0,45
no-board = `{ $bot }` 봇은 보드나 덱이 필요한데 이 팩에는 블록도, `copies`가 있는 카드도 없습니다
no-board-help = 팩에 `extends = "match"`나 `"deck"`을 넣거나, dummy:20처럼 둘 다 필요 없는 봇을 쓰세요
no-weapon = `{ $bot }` 봇은 무기로 싸우는데 플레이어에게 무기가 없습니다
no-weapon-help = 팩에 `extends = "souls"`를 넣거나, `player.build`에 무기가 있는 빌드를 지정하거나, dummy:20 같은 봇을 쓰세요
too-many-bots = 봇은 { $bots }개인데 전투의 플레이어는 { $players }명입니다
too-many-bots-help = --players나 인카운터의 `partners`로 플레이어를 늘리세요
vary-syntax = `--vary { $text }` 값을 읽을 수 없습니다
vary-syntax-help = enemy.orc.hp=100..200:25처럼 낮은 값부터 범위를 쓰거나 enemy.orc.hp=100,150처럼 목록을 쓰세요
vary-too-many = 스윕은 { $most }개 지점까지 가능합니다
orders-need-group = `{ $id }`{ JOSA($id, "은", "는") } 적이 두 종 이상인 조우가 아니라서 처치 순서가 없습니다
file-exists = `{ $path }` 파일이 이미 있어 그대로 두었습니다
file-exists-help = 다른 경로를 고르거나, 덮어쓰려면 `--force`를 붙이세요
write-failed = `{ $path }`에 쓸 수 없습니다: { $reason }
not-a-file = `{ $path }`에 쓸 수 없습니다: 파일이 아니라 폴더나 장치입니다
file-in-use-help = Excel이나 다른 프로그램에서 열려 있다면 닫은 뒤 다시 시도하세요
saves-unwritable-help = 런과 해금이 저장되지 않습니다. `--saves`로 다른 폴더를 고르세요
threads-failed = 스레드를 시작할 수 없습니다: { $reason }
no-targets = 팩에 검사할 목표나 시나리오가 없습니다
no-targets-help = `encounter`와 `win_rate`가 있는 [[target]]이나, `expect`가 있는 [scenario.ID]를 추가하세요

## new, check, bundle

new-done = { $path } 파일을 만들었습니다. 다음 단계:
check-done = 팩에 오류가 없습니다. 적 { $enemies }종, 경고 { $warnings }개.
bundle-done = { $path } 파일을 만들었습니다({ $bytes }바이트).

## Headings

head-id = Id
head-name = 이름
head-enemy = 적
head-encounter = 조우
head-rank = 등급
head-role = 역할
head-hp = HP
head-attack = 공격력
head-defense = 방어력
head-reward = 보상
head-move = 행동
head-moves = 행동
head-phases = 페이즈
head-reactions = 반응
head-enemies = 적
head-uses = 사용
head-share = 비율
head-win-rate = 승률
head-interval = 95% 구간
head-outcomes = 결과
head-turns = 턴
head-turns-won = 승리 시 턴
head-hp-lost = 잃은 HP
head-stage = 스테이지
head-fought = 전투
head-ended = 여기서 끝남
head-order = 처치 순서
head-bot = 봇
head-difficulty = 난이도
head-wanted = 목표
head-measured = 측정값
head-runs = 횟수
built-in-pack = 내장 팩 `{ $name }`
list-of = { $kind ->
        [run] 런
        [event] 이벤트
        [relic] 유물
        [difficulty] 난이도
        [bot] 봇
        [elite] 엘리트
        [environment] 환경
        [status] 상태 효과
        [block] 블록
        [build] 빌드
        [weapon] 무기
        [shield] 방패
        [armor] 방어구
        [part] 파츠
        [item] 아이템
        [roll] 구르기
        [category] 무기 카테고리
        [curve] 곡선
        [loot] 드랍 테이블
        [arena] 전장
        [hazard] 위험 지대
        [zone] 장판
        [damage_type] 피해 속성
        [resource] 자원
       *[upgrade] 강화
    }
rank = { $rank ->
        [tutorial] 초급
        [elite] 엘리트
        [boss] 보스
       *[normal] 일반
    }
role = { $role ->
        [attacker] 공격형
        [defender] 방어형
        [support] 보조형
       *[special] 특수형
    }

## show

show-odds = 각 페이즈 시작 시의 추첨 확률 (동료 없음, 사용한 행동 없음)
show-odds-at = 각 페이즈 시작 시의 추첨 확률 (대상 거리 { $distance } m, 사용한 행동 없음)
show-enraged = { $phase }, 격노
show-in-cycle = 사이클
show-weight = 가중치 { $weight }
show-priority = 우선순위 { $priority }
show-windup = 준비 { $time }
show-then = 후속: { $name }
show-instead = 대체: { $names }
show-fallback = 기본 행동{ $limits ->
        [0] {""}
       *[other] (이때는 제한 무시)
    }
show-in-a-draw = { $limit }(추첨할 때만)
show-cue = 큐 { $cue }
show-first = 시작부터
show-at-hp = { $share } (HP { $hp }) 이하
show-when = `{ $when }`일 때
show-gate = 게이트
show-interrupts = 행동을 끊음
show-duration = 전환 시간 { $time }
show-timeout = 신호 또는 { $time } 뒤 전환 종료
show-min-stay = 최소 { $time } 유지
show-enrage = { $time } 뒤 격노
show-opener = 첫 행동: { $names }
show-cycle = 사이클: { $names }
show-on-enter = 진입 시: { $parts }
show-on-enrage = 격노 시: { $parts }
show-next-move = 다음 행동 { $name }
show-leader = 우두머리
show-environment = 환경: { $name }
show-elite = 엘리트: { $name }
show-start-phase = { $name } 페이즈에서 시작
show-loadout = 장비: { $names }
show-order = 처치 순서: { $names }

## trace

bot-called = { $bot ->
        [random] 무작위
        [novice] 초보
        [average] 보통
        [expert] 고수
       *[other] { $bot }
    }
title = { $name } · { $bot } 봇 · 난이도 { $difficulty } · 시드 { $seed }
title-fight = { $title } · { $number }번 전투
title-run = { $title } · { $number }번 런
trace-round = { $round }라운드
trace-defense = 방어력 { $defense }
trace-enraged = 격노
trace-offers = 판매 중 (보유 코인 { $coins }): { $offers }
trace-buys = 플레이어가 { $name }{ JOSA($name, "을", "를") } 산다
trace-buys-nothing = 플레이어는 아무것도 사지 않는다
trace-hash = 상태 해시 { $hash }
trace-run-won = 런 클리어
trace-run-lost = 런은 여기서 끝난다
trace-unlocks = { $level } 해금

## sim, sweep, test

title-fights = { $title } · 전투 { $count }회
title-runs = { $title } · 런 { $count }회
title-each = { $bot } 봇 · 난이도 { $difficulty } · 시드 { $seed } · 각 { $count }회
sim-win-rate = { $rate }  (95% 구간 { $interval })
sim-outcomes = 승리 { $wins }, 패배 { $losses }, 시간 초과 { $timeouts }
sim-length = 평균 { $mean }, 승리 시 { $won } · 중앙값 { $median }, 90%가 { $most } 이내, 최장 { $longest }
sim-hp-lost = 평균 { $mean } (회복 전)
sim-timed-out = 시간이 다 되어 끝난 전투가 있습니다: { $ids }
sim-loadout-mark = * 지정된 장비(강화)를 갖추고 싸움
sim-took = 스레드 { $threads }개로 { $seconds }초 동안 { $count }회 실행했습니다.
test-pass = 통과
test-fail = 실패
test-win-rate = 승률 { $low }~{ $high }
test-turns = { $low }~{ $high }턴
test-seconds = { $low }~{ $high }초
test-harder = { $other }보다 어려움
test-no-easier = { $other }보다 쉽지 않음
test-against = { $own } 대 { $other }
test-no-wins = 승리 없음
test-close = { $measured } (경계에 가까워 불확실)
test-failed-at = { $place }의 목표를 만족하지 못했습니다.
test-done = 통과 { $passed }, 실패 { $failed }
