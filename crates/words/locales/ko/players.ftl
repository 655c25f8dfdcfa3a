## Headings

head-skill = 실력
head-players = 플레이어
head-median = 중앙값
head-not-won = 아직 못 이긴 비율
head-first-win = 첫 승리
head-stopped-by = 가로막는 것
head-attempts = 도전 횟수
head-met-in = 만난 전투
head-each-fight = 전투당
head-dodged = 회피
head-blocked = 막음
head-hit = 피격
head-hit-bot = 봇 피격
head-early = 빠름
head-late = 늦음
head-presses = 늦은 틱

## Targets

test-attempts = { $low }~{ $high }번째 도전에 첫 승리
test-habit = { $encounter }: { $habit }
test-no-exploit = 꼼수 없음

## attempts

attempts-title = { $name } · { $who } · 난이도 { $difficulty } · 시드 { $seed }
attempts-of-skills = 실력 { $skill } ± { $spread }의 봇 { $count }개
attempts-of-bot = { $bot } 봇 { $count }개
attempts-to-win = 도전 횟수: 절반은 { $median }, 열에 아홉은 { $most }
attempts-killer = { $name }: 실패한 도전의 { $share }

## exploit

exploit-title = { $name } · 난이도 { $difficulty } · 습관 { $tried }가지 시도
exploit-found = { $kind ->
        [circling] 빙빙 돌기
        [kiting] 카이팅
        [hugging] 붙어 있기
        [safe_spot] 안전지대
        [turtling] 가드 버티기
        [stun_lock] 무한 경직
        [unseen] 감지 범위 밖
        [one_colour] 한 가지 색
        [one_card] 한 가지 카드
        [stalling] 시간 끌기
       *[one_button] 버튼 하나
    }: { $habit }
exploit-wins = 새 시드에서 승률은 { $own }(95% 구간 { $interval })이고, { $bot } 봇은 { $rate }입니다.
exploit-unpunished = 이를 응징하지 못하는 행동: { $moves }.
exploit-hits = { $name }(적중 { $share })
exploit-unused = { $name }(거의 나오지 않음)
exploit-files = 이 항목은 { $entry }에 있습니다. 이기는 모습을 보려면:
exploit-none = 오차 범위를 넘어 이 봇보다 잘하는 단순한 습관은 없습니다.
exploit-nearest = 가장 나은 것: { $habit }
exploit-no-wins = 시도한 습관 중에 이긴다고 할 만한 것은 없습니다.

## Habits

habit-real-time = { $blocks ->
        [1] 가드를 올린 채{" "}
       *[0] {""}
    }{ $place }, { $attack }.{ $drinks ->
        [1] {" "}다치면 회복약을 마신다.
       *[0] {""}
    }
habit-close = 바짝 붙어
habit-at = { $metres } m 거리에서
habit-walk-up = 공격이 겨우 닿는 거리에서
habit-spot = { habit-gait }({ $x }, { $y }) 자리를 지키면서
habit-gait = { $gait ->
        [walk] 걸어서{" "}
        [sprint] 전력 질주로{" "}
       *[run] {""}
    }
habit-circle = { $range } { habit-gait }{ $way ->
        [left] 왼쪽
       *[right] 오른쪽
    }으로 돌면서
habit-beside = { $range } { habit-gait }적의 { $side ->
        [left] 왼쪽
       *[right] 오른쪽
    } { $degrees }° 자리를 지키면서
habit-keep = { $range } { habit-gait }간격을 지키면서
habit-means = { $means ->
        [heavy] 강공격
        [skill] 스킬
       *[light] 약공격
    }
habit-no-attack = 공격하지 않는다
habit-attack = { $when ->
        [recovery] 후딜레이마다
        [windup] 선딜레이마다
       *[always] 계속
    } { $from ->
        [there] 그 자리에서{" "}
        [close] 필요하면 다가가서{" "}
       *[anywhere] {""}
    }{ $means }{ JOSA($means, "을", "를") } { $hits ->
        [1] {""}
       *[other] { $hits }번씩{" "}
    }쓴다
habit-colour = 매 턴 { $colour } 색만 잇는다.
habit-stall = { $turns }턴 동안 { $first } 색을 잇고, 그 뒤로는 { $colour } 색만 잇는다.
habit-otherwise = 그런 경로가 없으면 { $colour } 색을, 그것도 없으면 아무 색이나 잇는다.
habit-otherwise-any = 그런 경로가 없으면 아무 색이나 잇는다.
habit-target = { $style ->
        [weakest] 가장 약한
       *[front] 맨 왼쪽
    } 적을 친다.

## Reports

title-people = { $name } · 사람 · 난이도 { $difficulty } · 테스터 { $testers }명의 도전 { $attempts }번
found-twin = 이 전투는 다른 팩이나 다른 조건에서도 플레이되었습니다. 여기 모은 도전 가운데 첫 번째는 `{ $name }`입니다.
found-people = 사람들은 끝까지 한 전투의 { $rate }를 이깁니다(95% 구간 { $interval }).
found-attempts = 첫 승리까지의 도전 횟수(중앙값)는 테스터가 { $own }번, 학습하는 봇이 { $bots }번입니다.{ $given_up ->
        [0] {""}
       *[other] {" "}도중에 그만둔 도전: { $given_up }번.
    }
found-half = 0~100 척도에서 실력 { $skill }이면 봇의 절반이 이깁니다.
found-half-never = 실력 100에서도 이기는 봇이 절반이 안 됩니다.
found-half-always = 실력 0에서도 봇의 절반 넘게 이깁니다.
found-least-dodged = 가장 대처하기 어려운 것은 { $name }입니다. { $share }가 적중합니다.
found-strain = 한 전투에서 플레이어는 회복약을 { $flasks }번 마시고, { $staggers }번 경직되며, 몬스터를 { $dealt }번 경직시킵니다.
found-flask-left = 사망의 { $share }는 회복약이 남은 채 일어납니다.
found-seldom = 거의 만나지 못하는 행동: { $names }.
found-seldom-move = { $name }(전투의 { $share })
report-skill = 실력별 승률
report-skill-note = 실력 0은 초보, 50은 보통, 100은 고수 봇입니다. 띠는 95% 구간입니다.
report-meetings = 행동별 결과
report-meetings-ticks = 회피는 구르거나 거리를 벌린 경우이고, 막음에는 패링도 들어갑니다. 도중에 끊긴 행동은 비율에서 뺍니다.
report-meetings-turns = 막음은 방어력이 피해를 모두 받아 낸 경우입니다.
report-presses = 구르기와 패링이 얼마나 빨랐거나 늦었는가
report-presses-note = 가장 좋은 순간에서 벗어난 틱입니다. 띠에는 입력 열에 여덟이 들어가고, 표시는 중앙값입니다.
report-attempts = 아직 이기지 못한 비율
report-people = 사람
report-bots = 학습하는 봇
report-footer-people = 사람이 플레이한 기록으로 Bossforge가 측정했습니다. 봇의 수치에는 봇이라고 적혀 있습니다.
report-the-bot = 보통 봇

## playtests

no-attempts = 아직 저장할 도전이 없습니다
playtests-none = `{ $path }`에는 끝까지 플레이한 전투가 없습니다
playtests-none-help = 리플레이나, 웹 플레이어의 "모든 도전 저장"으로 받은 파일을 넣으세요
playtest-left-out = `{ $name }`{ JOSA($name, "은", "는") } 제외합니다: { $reason }
playtest-diverges = 이 버전의 규칙으로는 기록된 대로 재생되지 않습니다
playtest-copy = 같은 전투가 앞선 파일에 있습니다
playtests-own-pack = 파일마다 팩이 들어 있으므로 `playtests`는 --pack이나 --set을 받지 않습니다
fit-two-rule-sets = 턴제 봇과 실시간 봇을 한 파일에 담을 수 없습니다
fit-two-rule-sets-help = 게임마다 파일을 따로 폴더에 넣으세요
fit-nothing = 맞춘 봇이 없어서 `{ $path }` 파일을 쓰지 않았습니다
same-output = 두 옵션이 같은 파일 `{ $path }`을(를) 가리킵니다
not-a-folder = `{ $path }`에 쓸 수 없습니다: 폴더가 아닙니다
fit-title = { $tester }의 전투 { $fitted }번에 맞춘 봇입니다. 실력 { $skill }에 가장 가깝습니다.
fit-too-few = 끝까지 한 전투가 { $least }번은 있어야 하므로 { $tester }에는 봇을 맞추지 않았습니다.
fit-left-out = 아직 보지 않은 전투 { $count }번에서
fit-who = { $who ->
        [tester] 테스터
        [fitted] 이 봇
       *[average] 보통 봇
    }

## Names of bots

skill-points = `{ $name }`에는 0부터 100까지의 정수가 필요합니다
skill-points-help = 예: skill:70

## A player of the user's own

title-own-player = { $name } · 직접 만든 플레이어 · { $difficulty } · 시드 { $seed }
found-own-player = 직접 만든 플레이어의 승률은 { $rate }입니다(95% 구간 { $interval }).
report-own-player = 직접 만든 플레이어
report-fight-number = 전투 번호 { $number }
report-footer-own-player = Bossforge로 만들었습니다. 플레이어는 사람이 아니라 직접 만든 프로그램입니다.
bot-not-hosted = `{ $bot }` 봇은 호스트 방식의 전투를 플레이할 수 없습니다
player-idle = 전투 { $number }에서 플레이어가 아무 입력도 하지 않아 진행할 수 없습니다
player-strayed = 전투 { $number }에서 플레이어가 받은 게임을 다시 시작했거나 다른 게임으로 바꿨습니다
results-unlike = 시드, 전투 수, 시간 단위가 모두 같은 결과끼리만 비교할 수 있습니다
