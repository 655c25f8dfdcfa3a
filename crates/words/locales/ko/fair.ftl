## Attacks in real time

fair-title = { $name } · { $difficulty } · 반응 시간 { $ticks }틱
fair-head-build = 빌드
fair-head-cases = 상황 수
fair-way = { $way ->
    [roll] 구르기
    [block] 막기
    [parry] 패링
    [step] 벗어나기
   *[mixed] 혼합
}
fair-unanswered = 마지막 상황에 대응 불가, 이후는 탐색 생략
fair-tight = 빠듯함
fair-key = 숫자는 입력이 통하는 틱 수이며, 가장 어려운 상황부터 가장 쉬운 상황까지의 범위입니다. 일부 상황에서만 통하면 그 수를 괄호에 적었습니다.
fair-searched = 탐색한 것: 빌드, 페이즈, 격노, 거리, 각도, 최단·최장 지연을 조합해 가만히 서 있으면 맞는 상황 { $count }개.
fair-not-searched = 탐색하지 않은 것: 여러 몬스터의 동시 공격, 구석에 몰렸거나 지쳤거나 다쳤거나 다른 행동 중인 플레이어, 치명타, 상태 효과와 위험 지대, 표본 사이의 위치와 지연.
fair-skipped = { $enemy }의 { $name }: { $why ->
    [never_chosen] 선택될 일이 없어 탐색하지 않았습니다
    [never_hits] 가만히 서 있는 플레이어가 맞는 상황을 찾지 못했습니다
    [too_long] 처음 { $most }개 행동까지만 탐색했습니다
   *[stopped] 중간에 멈춰서 탐색하지 못했습니다
}
fair-tight-at = { $enemy }의 { $name }: 가장 어려운 상황에서는 최선의 대응도 { $ticks }틱 동안만 통합니다
fair-no-attacks = 탐색한 공격이 없습니다.
fair-fair = 탐색한 모든 공격에 대응할 수 있습니다. 가장 어려운 공격은 { $enemy }의 { $name }이며, 여유는 { $ticks }틱입니다.
fair-unfair = 공격 { $total }개 중 { $count }개에 대응할 방법이 없습니다.

## A case with no answer

fair-no-answer-to = 대응 불가: { $enemy }의 { $name }
fair-build = 빌드 { $name }
fair-phase = 페이즈 { $name }
fair-place = 거리 { $distance } m, 정면에서 { $angle }°
fair-delays = 지연 { $ticks }틱
fair-attempt = 최선의 시도: { $presses }
fair-no-attempt = 제때 넣을 수 있는 입력이 없습니다.
fair-press = { $tick }틱에 { $input }
fair-press-roll = { $side } 구르기
fair-press-step = { $side } 이동
fair-press-block = 막기
fair-press-parry = 패링
fair-press-sprint = 뒤로 달리기
fair-side = { $side ->
    [left] 왼쪽으로
    [right] 오른쪽으로
    [forward] 앞으로
   *[back] 뒤로
}
fair-held = 이 공격은 엇박입니다. 풀리는 순간을 보고 반응할 시간이 없다면 한 번의 입력이 모든 지연에 통해야 합니다. `hold_at`을 앞당기거나 `delay` 범위를 좁혀 보세요.
fair-notice = 이 행동은 시작하고 { $ticks }틱 뒤에 적중하며, 반응에는 { $reaction }틱이 걸립니다.
fair-incomplete = 입력 조합이 너무 많아 전부 시도하지는 못했습니다. 놓친 대응이 있을 수 있습니다.

## Rounds of the match battle

fair-no-runs = `fair`는 전투를 하나씩 탐색하므로 런에는 쓸 수 없습니다
fair-no-runs-help = 런에 나오는 조우 하나를 지정하거나 --all을 쓰세요
fair-head-round = 최악의 라운드
fair-head-damage = 피해
fair-worst = { $name } · { $difficulty } · 찾아낸 최악의 라운드는 { $round }라운드, 피해 { $damage }
fair-endures = HP { $hp }에서 방어 없이 생존
fair-defends = HP { $hp }에서 방어해야만 생존 (방어력 { $defense })
fair-dies = HP { $hp }에서 한 턴을 방어에 써도 사망 (방어력 최대 { $defense })
fair-rounds-searched = 탐색한 것: 플레이어가 턴 넘기기, 방어, 회복, 공격, 처치를 골라 가며 { $rounds }라운드까지 도달한 상태 { $count }개. 매 라운드는 최대 HP, 방어력 0에서 시작합니다.
fair-rounds-not-searched = 탐색하지 않은 것: 그 이후의 라운드, 확률의 모든 경우, 보드, 플레이어가 거는 버프와 디버프, 먼저 공격해서 막는 대응.
fair-of = { $enemy }의 { $name }
fair-unseen = { $name }에서 한 번도 나오지 않은 행동: { $moves }
fair-rounds-fair = HP가 가득한 플레이어는 찾아낸 모든 라운드에서 살아남을 수 있습니다.
fair-rounds-unfair = 전투 { $count }개에 HP가 가득한 플레이어도 죽는 라운드가 있습니다.

## Fairness as a target

fair-target-run-help = 런에 나오는 조우의 목표에 `fair`를 넣으세요
fair-answer = { $answer ->
    [roll] 구르기
    [block] 막기
    [parry] 패링
    [step] 벗어나기
    [endure] 방어 없이 생존
    [defend] 방어로 생존
   *[any] 최선의 대응
}
test-fair = { $count ->
    [0] 공정함
   *[other] 공정함: { $parts }
}
test-fair-window = { $ticks }틱 이상
test-fair-reaction = 반응 시간 { $ticks }틱
test-fair-rounds = { $rounds }라운드까지
test-fair-damage = 피해 { $damage }
test-fair-nothing = 공격 없음
flaw-attack = { $enemy }의 { $name }: 가장 어려운 상황에서 { $answer }{ JOSA($answer, "이", "가") } { $ticks ->
    [0] 통하지 않습니다
   *[other] { $ticks }틱 동안만 통합니다
}
flaw-round = { $name }: { $round }라운드에 피해 { $damage }, HP가 가득해도 { $answer ->
    [endure] 방어하지 않으면 죽습니다
   *[other] 방어 여부와 상관없이 죽습니다
}
flaw-on = { $flaw } (난이도 { $difficulty })
