## Actors

player = 플레이어
numbered = { $name } #{ $number }
with-elite = { $elite } { $name }

## Events

event-path = { $actor }{ JOSA($actor, "이", "가") } { $colour } 블록 { $length }개를 잇는다 ({ $cells }){ $value ->
        [0] {""}
       *[other] , 값 { $value }
    }
event-reshuffle = 이을 경로가 없어 보드를 다시 섞는다
event-scatter = 블록 { $count }개가 { $block }{ JOSA($block, "으로", "로") } 바뀐다
event-replace = { $actor }{ JOSA($actor, "이", "가") } 행동을 { $name }{ JOSA($name, "으로", "로") } 바꾼다
event-windup = { $actor }{ JOSA($actor, "이", "가") } { $name }{ JOSA($name, "을", "를") } 준비한다 ({ $turns }턴 뒤 발동)
event-move = { $actor }의 { $name }
event-stunned = { $actor }{ JOSA($actor, "이", "가") } 기절해 턴을 잃는다
event-status-damage = { $actor }{ JOSA($actor, "이", "가") } { $source }{ JOSA($source, "으로", "로") } 피해 { $amount }{ JOSA($amount, "을", "를") } 받는다 → HP { $hp }
event-damage = { $actor }{ JOSA($actor, "이", "가") } { $source }에게서 피해 { $amount }{ JOSA($amount, "을", "를") } 받는다{ $blocked ->
        [0] {""}
       *[other] {" "}({ $blocked } 방어)
    } → HP { $hp }
event-self-damage = { $actor }{ JOSA($actor, "이", "가") } HP { $amount }{ JOSA($amount, "을", "를") } 잃는다 → HP { $hp }
event-evade = { $actor }{ JOSA($actor, "이", "가") } 공격을 피한다
event-immune = { $actor }{ JOSA($actor, "은", "는") } 페이즈 전환 중이라 피해를 받지 않는다
event-heal = { $actor }: { $amount } 회복 → HP { $hp }
event-max-hp = { $actor }: HP { $hp }/{ $max }
event-defense = { $actor }: 방어력 { $change } → { $defense }
event-status = { $actor }: { $status }{ $same ->
        [1] {""}
       *[other] {" "}→ { $total }
    }
event-status-end = { $actor }: { $status } 종료
event-coins = 코인 { $change } → { $coins }
event-skip = { $actor }{ JOSA($actor, "이", "가") } { $phase } 페이즈를 건너뛴다
event-transition = { $actor }{ JOSA($actor, "이", "가") } { $phase } 페이즈로 전환하기 시작한다
event-phase = { $actor }{ JOSA($actor, "이", "가") } { $phase } 페이즈에 들어간다
event-enrage = { $actor }{ JOSA($actor, "이", "가") } 격노한다
event-summon = { $actor } 등장 (HP { $hp })
event-split = { $actor }{ JOSA($actor, "이", "가") } 분열한다
event-flee = { $actor }{ JOSA($actor, "이", "가") } 달아난다
event-death = { $actor }{ JOSA($actor, "이", "가") } 쓰러진다
event-end = { $outcome ->
        [win] { $round }라운드에 플레이어 승리
        [loss] { $round }라운드에 플레이어 패배
       *[timeout] { $round }라운드를 끝으로 시간 초과
    }

## Intents

intent-move = { $name }: { $parts }
intent-windup = { $what } ({ $turns }턴 뒤)
intent-total = { $what } = 피해 { $damage }
intent-transition = { $phase } 페이즈로 전환 중
intent-stunned = 기절
intent-wait = 대기

## Effects

part-attack = 공격 { $amount }{ $hits ->
        [1] {""}
       *[other] {" "}× { $hits }
    }
part-past-defense = { $attack } (방어 무시)
part-drains = { $attack } (흡수)
part-defend = 방어 { $amount }
part-lose-defense = 방어력 { $amount } 감소
part-heal = 회복 { $amount }
part-lose-hp = HP { $amount } 손실
part-set-hp = HP를 { $amount }{ JOSA($amount, "으로", "로") }
part-max-hp = 최대 HP { $amount } 변경
part-status = { $status } { $amount }{ $turns ->
        [0] {""}
       *[other] {" "}({ $turns }턴)
    }
part-remove = { $status } 제거
part-summon = { $enemy } { $count }체 소환
part-split = { $enemy } { $count }체로 분열
part-flee = 도주
part-coins = 코인 { $amount }
part-scatter = 블록 { $count }개를 { $block }{ JOSA($block, "으로", "로") }
part-transform = { $phase } 페이즈로 변신
part-add-counter = { $counter }에 { $amount } 더하기
part-set-counter = { $counter } = { $amount }
part-cycle-step = 사이클 { $step }번째로 이동
part-on = { $part } ({ $target ->
        [self] 자신
        [allies] 동료 전체
        [team] 같은 편 전체
        [weakest_ally] 가장 약한 동료
        [strongest_ally] 가장 강한 동료
        [leader] 우두머리
        [minions] 부하
        [foes] 적 전체
        [struck] 상대
       *[foe] 플레이어
    }에게)
part-when = { $part } (조건: `{ $when }`)
part-chance = { $part } (확률 { $chance })
trigger = { $on ->
        [spawn] 등장할 때
        [hit] 공격받을 때
        [hurt] HP를 잃을 때
        [would_die] 쓰러지기 직전
        [death] 쓰러질 때
        [ally_dies] 동료가 쓰러질 때
        [foe_dies] 적이 쓰러질 때
        [player_drinks] 플레이어가 아이템을 쓰기 시작할 때
        [player_attacks] 플레이어가 공격을 시작할 때
        [player_rolls] 플레이어가 구르기 시작할 때
        [player_shoots] 플레이어가 사격이나 주문을 시작할 때
        [tick] 전투 중 매 틱
        [strike_lands] 자신의 공격이 적중할 때
        [strike_blocked] 자신의 공격이 막힐 때
        [crash] 행동 중 벽에 부딪힐 때
        [used] 플레이어가 사용할 때
        [arrives] 목적지에 도착할 때
        [player_plays] 플레이어가 카드를 쓸 때
        [player_discards] 플레이어가 카드를 버릴 때
        [player_exhausts] 카드가 소멸할 때
        [player_heals] 플레이어가 회복할 때
       *[player_guards] 플레이어가 방어할 때
    }
turns = { $count }턴
ticks = { $count }틱

## Why a move was chosen

why = 이유: { $reason }
reason = { $reason ->
        [reaction] 반응이 지정함
        [follow_up] 직전 행동의 후속
        [opener] 페이즈의 첫 행동
        [cycle] 사이클의 다음 순서
        [fallback] 쓸 수 있는 행동이 없음
       *[drawn] 가중치에 따라 추첨
    }
out-forced = { $name }{ JOSA($name, "이", "가") } 강제됨
out-weight = 가중치가 0
out-from-phase = { $phase } 페이즈부터
out-until-phase = { $phase } 페이즈까지만
out-enraged = 격노 중에만
out-calm = 격노하지 않았을 때만
out-cooldown = 쿨다운 { $time } 남음
out-in-a-row = 연속 { $most }회까지
out-not-within = 최근 { $moves }개 행동에 있으면 불가
out-max-uses = 사용 횟수 소진
out-distance = 대상이 사거리 밖
out-angle = 대상이 각도 밖
out-when = `{ $when }` 조건 필요
out-no-room = 소환할 자리가 필요
out-priority = 우선순위가 더 높은 행동이 있음
limit-cooldown = 쿨다운 { $time }
limit-max-uses = 전투당 { $most }회
limit-distance = 거리 { $low }~{ $high } m
limit-angle = 각도 { $low }°~{ $high }°
working = (기본 { $base } + 추가 { $bonus }) × 주는 피해 { $dealt }% × 받는 피해 { $taken }% − 철갑 { $armor }
