## Events

event-card = { $actor }의 { $card } (비용 { $cost }) → 에너지 { $energy }
event-draw = { $actor }: { $card } 뽑음
event-discard = { $actor }: { $card } 버림
event-exhaust = { $card } 소멸
event-add-card = { $actor }: { $pile }에 { $card } { $count }장 추가
event-energy = 에너지 { $change } → { $energy }
event-shuffle = 버린 더미를 섞어 뽑을 더미로 만든다

## Effects

pile = { $pile ->
        [draw] 뽑을 더미
        [hand] 손패
        [exhaust] 소멸 더미
       *[discard] 버린 더미
    }
part-cleanse = { $which ->
        [1] 모든 디버프 제거
        [2] 모든 버프 제거
       *[3] 모든 상태 효과 제거
    }
part-draw = { $amount }장 뽑기
part-energy = 에너지 { $amount }
part-discard = { $random ->
        [1] 무작위로{" "}
       *[0] {""}
    }{ $amount }장 버리기
part-exhaust = { $random ->
        [1] 무작위로{" "}
       *[0] {""}
    }{ $amount }장 소멸
part-add-card = { $pile }에 { $card } { $count }장 추가
part-fixed = { $part } (예고할 때 고정)

## Cards

card-kind = { $kind ->
        [attack] 공격
        [power] 파워
        [junk] 방해
       *[skill] 스킬
    }
card-on-self = 자신에게 { $part }
card-on-target = 대상에게 { $part }
card-unplayable = 사용 불가
card-when = 조건: `{ $when }`
card-innate = 첫 손패에 포함
card-retain = 손에 남음
card-fleeting = 쓰지 않으면 소멸
card-exhaust = 사용 후 소멸
card-trigger = { $on ->
        [on_draw] 뽑을 때
        [on_discard] 버릴 때
        [on_exhaust] 소멸할 때
       *[on_turn_end] 턴 종료 시 손에 있으면
    }: { $parts }

## Faults in a pack

deck-too-large = 덱은 최대 { $most }장으로 시작할 수 있습니다
card-never-played = 사용할 수 없는 카드라서 이 효과는 실행되지 않습니다
card-never-played-help = `on_draw`, `on_discard`, `on_turn_end` 중 한 곳에 쓰세요
fixed-outside-move = 예고는 행동에만 있으므로 `fixed`는 행동의 효과에만 쓸 수 있습니다
too-many-fixed = 한 행동에서 `fixed`로 고정할 수 있는 값은 최대 { $most }개입니다
card-without-deck = `copies`가 있는 카드가 없어서 이 팩에는 덱이 없습니다

## Refusals

refused-card = 지금은 그 카드를 쓸 수 없습니다
refused-no-card = 손에 그런 카드가 없습니다
refused-energy = 에너지가 부족합니다
refused-must-choose = 먼저 버리거나 소멸시킬 카드를 고르세요
refused-nothing-to-choose = 지금은 고를 카드가 없습니다
refused-too-many-cards = 한 턴에 카드를 { $most }장까지 쓸 수 있습니다
refused-has-deck = 이 전투는 카드로 진행합니다
refused-has-board = 이 전투는 보드에서 진행합니다

## Tools

trace-hand = 에너지 { $energy } · 손패: { $cards }
head-card = 카드
head-copies = 장수
head-card-cost = 비용
head-card-kind = 종류
head-card-text = 효과
habit-card = { $card } 카드를 쓸 수 있으면 항상 쓴다.
habit-stall-cards = { $turns }턴 동안 공격하지 않고 { $first } 카드부터 쓴다. 그 뒤로는 { $card } 카드를 쓸 수 있으면 항상 쓴다.
habit-next-card = 남은 에너지는 { $card } 카드에, 그다음 공격에 쓴다.
habit-next-any = 남은 에너지는 공격에 쓴다.
hand-help = 카드를 클릭하거나 숫자 키를 눌러 사용하세요.
hand-choose = { $pile ->
        [discard] 버릴 카드를 { $count }장 고르세요
       *[exhaust] 소멸시킬 카드를 { $count }장 고르세요
    }
pile-name = { $pile ->
        [draw] 뽑을 더미
        [exhaust] 소멸 더미
       *[discard] 버린 더미
    }
