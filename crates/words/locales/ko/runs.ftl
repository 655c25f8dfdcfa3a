## Maps and things

node-kind = { $kind ->
        [elite] 엘리트
        [shop] 상점
        [rest] 휴식
        [treasure] 보물
        [event] 이벤트
        [boss] 보스
       *[fight] 전투
    }
thing-kind = { $kind ->
        [upgrade] 강화
        [relic] 유물
        [item] 아이템
        [block] 블록
        [card] 카드
       *[gear] 장비
    }
a-thing = { $kind ->
        [upgrade] 강화 하나
        [relic] 유물 하나
        [item] 아이템 하나
        [block] 블록 한 종류
        [card] 카드 한 장
        [gear] 장비 하나
       *[mixed] 보상 하나
    }
run-floor = { $number }층
run-stage = { $number }스테이지
run-floor-with = { $floor }: { $name }
run-standing = HP { $hp }/{ $max } · 코인 { $coins }
thing-card-cost = 비용 { $cost }
thing-max-defense = 방어력 상한 +{ $amount }
thing-keeps-defense = 방어력이 다음 턴까지 유지됨
thing-every = { $time }마다: { $parts }
thing-moment = { $on ->
        [start] 전투마다
        [win] 승리할 때마다
        [turn] 턴마다
        [turn_end] 턴이 끝날 때
        [hit] 공격받을 때
        [hurt] HP를 잃을 때
        [would_die] 쓰러지기 직전
        [foe_dies] 적이 쓰러질 때
        [strike_lands] 공격이 적중할 때
        [strike_blocked] 공격이 막힐 때
        [player_drinks] 아이템을 쓸 때
        [player_attacks] 공격할 때
        [player_rolls] 구를 때
        [player_shoots] 사격이나 주문을 쓸 때
        [player_plays] 카드를 쓸 때
        [player_discards] 카드를 버릴 때
        [player_exhausts] 카드가 소멸할 때
        [player_heals] 회복할 때
       *[player_guards] 방어할 때
    }: { $parts }
thing-modifier = { $key ->
        [hit_bonus] 타격마다 { $amount }
        [dealt_percent] 주는 피해 { $amount }%
        [taken_percent] 받는 피해 { $amount }%
        [armor] 피해 감소 { $amount }
        [evade_percent] 회피 확률 { $amount }%
        [defend_bonus] 방어력을 얻을 때마다 { $amount }
        [defend_percent] 얻는 방어력 { $amount }%
        [speed_percent] 이동 속도 { $amount }%
        [haste_percent] 행동 속도 { $amount }%
        [stamina_percent] 스태미나 회복 { $amount }%
       *[max_hp_percent] 최대 HP { $amount }%
    }

## Effects between fights

run-effect-chance = { $chance }: { $part }
run-effect-heal = 회복 { $amount }
run-effect-lose-hp = HP { $amount } 잃음
run-effect-max-hp = 최대 HP { $amount }
run-effect-coins = 코인 { $amount }
run-effect-gain = { $what } 획득
run-effect-offer = { $count ->
        [1] { $what } 선택 가능
       *[other] { $count }개 중 { $what } 선택
    }
run-effect-remove = { $what } 제거
run-effect-upgrade = { $what } 강화
run-effect-fight = 전투: { $name }
run-at-random = 무작위로 { $what }
run-needs = { $name } 필요
run-goes-on = 이야기가 이어짐
run-nothing = 아무 일도 없음

## Choices, and what comes of them

run-prompt = { $prompt ->
        [route] 갈 길을 고르세요
        [reward] 전리품
        [shop] 판매 중
        [remove] 버릴 것을 고르세요
        [upgrade] 강화할 것을 고르세요
       *[event] 어떻게 할까요?
    }
run-leave = 계속 가기
run-keep-coins = 사지 않고 계속
run-take-one = 하나를 가져갈 수 있습니다.
run-buy-one = 하나를 사거나 코인을 아낄 수 있습니다.
run-picks = 플레이어의 선택: { $what }
news-event = { $name }
news-outcome = { $text }
news-gain = { $what } 획득
news-lose = { $what } 잃음
news-heal = HP +{ $amount }
news-hurt = HP −{ $amount }
news-fatal = HP −{ $amount }, 남은 HP가 없다
event-item = 플레이어: { $item } 사용
refused-no-item = 그런 아이템이 없습니다
run-refused-dear = 코인이 부족합니다
run-refused-closed = 지금은 고를 수 없습니다
run-refused-step = 지금은 고를 것이 없습니다
card-floors = { $map ->
        [1] { $acts }막 { $count }층
       *[0] 스테이지 { $count }개
    }
kept-run = { $map ->
        [1] { $name }, { $stage }층
       *[0] { $name }, 스테이지 { $stage }
    }
verdict-run-lost = { $map ->
        [1] 런이 { $stage }층에서 끝났습니다.
       *[0] 런이 { $stage }스테이지에서 끝났습니다.
    }

## Measuring a run

head-floor = 층
head-act = 막
head-survival = 생존율
head-coins = 코인
head-max-hp = 최대 HP
head-ended-by = 런을 끝낸 것
head-thing = 항목
head-gained = 런당 획득
head-node = 노드
head-where = 위치
head-odds = 가중치
head-holds = 내용
head-choice = 선택지
head-price = 가격
head-does = 효과
show-act = { $name }: { $floors }층, 너비 { $width }
show-stock = 판매: { $what }
show-price = 가격 { $price }
show-upgrades-to = 강화하면 { $name }
test-floor = { $floor }층 승률 { $low }~{ $high }
test-survival = { $floor }층까지 생존 { $low }~{ $high }
test-unreached = 도달한 런 없음
tune-no-fight = { $floor }층에는 조정할 전투가 없습니다
tune-no-fight-help = 전투가 있는 층을 지정하거나 --vary로 수치를 지정하세요
exploit-no-runs = 실시간 규칙에서는 습관을 전투 하나씩 탐색하므로 런에는 쓸 수 없습니다
exploit-no-runs-help = 런에 나오는 조우 하나를 지정하세요
no-worth = 가치를 측정할 항목이 없습니다
no-worth-help = --worth는 보상이 있는 런이나 덱을 쓰는 전투에 쓸 수 있습니다
report-survival = 런이 어디까지 가는가
report-survival-note = 전체 런 가운데 각 층이나 스테이지를 통과한 비율입니다.
report-hp = 진행에 따른 HP
report-coins = 진행에 따른 코인
report-on-arrival = 그곳에 도착한 런들의 도착 시점 평균입니다.
report-worth = 각 항목의 가치
report-worth-note = 각 항목을 시작할 때 하나 주고, 같은 봇과 주사위로 그것 없이 한 판과 { $runs }번 이상 비교했습니다. 오차 범위 안의 변화는 회색입니다.
report-worth-wins = 승률 (%p)
flag-dominant = 지배적
flag-useless = 쓸모없음
found-ender = 실패한 런의 { $share }가 { $name }에서 끝납니다.
found-floor = { $floor }에서 가장 많은 런이 끝납니다. 도달한 런의 { $share }입니다.
found-dominant = { $name }{ JOSA($name, "은", "는") } 지배적입니다. 승률이 { $before }에서 { $after }가 됩니다.
found-broken-pair = { $first }{ JOSA($first, "과", "와") } { $second }의 조합이 지나치게 강합니다. 함께면 승률 { $both }, 따로면 각각 { $one }, { $other }입니다.
found-useless = 쓸모를 찾지 못한 항목: { $names }.
found-best-thing = { $name }{ JOSA($name, "이", "가") } 승률을 가장 많이 올립니다: { $points }%p.

## Mistakes in a pack

not-for-relics = 유물에는 `{ $word }`{ JOSA($word, "을", "를") } 쓸 수 없습니다
not-for-relics-help = 전투 시작에는 `on_start`를 쓰고, 그 밖에는 `hit`, `foe_dies`처럼 플레이어에게 일어나는 트리거를 쓰세요
too-many-rationed-relics = `cooldown`이나 `max_uses`가 있는 유물 반응은 모두 합쳐 { $most }개까지입니다
too-many-relics = 상태 효과와 유물은 합쳐서 { $most }개까지입니다
only-relics = `foe_dies`는 플레이어의 유물과 상태 효과에만 쓸 수 있습니다
only-relics-help = 적이 다른 적의 죽음에 반응하려면 `ally_dies`를 쓰세요
fight-outside-event = `fight`는 이벤트의 선택지에서만 쓸 수 있습니다
fight-outside-event-help = 노드의 전투는 `encounters`에 적으세요
choice-after-win = `on_win`에서는 플레이어에게 선택을 요구할 수 없습니다
idle-event = 이 이벤트에는 `choice`도 `stock`도 없습니다
idle-event-help = `[event.ID.choice.leave]` 같은 테이블을 추가하세요
no-outcome = 이 선택지는 모든 결과의 `weight`가 0입니다
two-fights = 선택지 하나는 전투를 하나만 시작할 수 있습니다
two-fights-help = `then`으로 다른 이벤트로 넘어가 그곳에서 두 번째 전투를 시작하세요
idle-node = 이 막의 `{ $node }` 노드에 내용이 없습니다
idle-node-help = `act.{ $act }.node.{ $node }`에 `{ $key }`를 적거나 `weight`를 0으로 하세요
run-opens-with-fight = 런은 전투로 시작해야 하는데, 1층에 올 수 있는 노드 중 `encounters`가 있는 것이 없습니다
empty-floor = 이 막의 { $floor }층에 올 수 있는 노드가 없습니다
empty-floor-help = 노드의 `weight`, `from_floor`, `until_floor`를 확인하세요
unplaced-node = `{ $node }` 노드는 놓일 층이 없어 나오지 않습니다
unplaced-node-help = 노드의 `floors`, `from_floor`, `until_floor`를 막의 `floors` 및 다른 노드가 차지한 층과 비교해 보세요
floor-outside-run = `floor`는 런에만 쓸 수 있는데 `{ $id }`{ JOSA($id, "은", "는") } 전투 하나입니다
no-such-floor = `{ $id }`의 층은 1부터 { $most }까지입니다
