## Events

event-roll = { $actor }{ JOSA($actor, "이", "가") } 구른다
event-parry = { $actor }{ JOSA($actor, "이", "가") } 패링을 시도한다
event-release = { $actor }{ JOSA($actor, "이", "가") } { $ticks }틱 동안 멈췄던 공격을 내지른다
event-guard = { $actor }{ JOSA($actor, "이", "가") } 가드를 올린다
event-refused = { $button ->
        [roll] 구르기
        [parry] 패링
        [block] 막기
        [light] 약공격
        [heavy] 강공격
        [skill] 스킬
        [item] 아이템
        [pick_up] 줍기
        [sprint] 질주
       *[lock_on] 락온
    } 입력 무효: { $why }
denial = { $why ->
        [busy] 진행 중인 동작을 제때 캔슬할 수 없음
        [stunned] 경직 중
        [no_stamina] 스태미너 부족
        [outranked] 같은 틱에 우선순위가 높은 입력이 있음
        [replaced] 새 입력으로 대체됨
        [hit] 피격으로 취소됨
        [too_heavy] 너무 무거워 구를 수 없음
        [no_shield] 쓸 수 있는 방패가 없음
        [no_move] 무기에 그런 행동이 없음
        [no_item] 남은 것이 없음
        [would_kill] HP 비용을 내면 죽게 됨
       *[nothing_there] 대상이 없음
    }
event-exhausted = { $actor }의 스태미너가 바닥난다
event-chip = { $actor }{ JOSA($actor, "이", "가") } 가드 너머로 { $source }의 피해 { $amount }{ JOSA($amount, "을", "를") } 받는다 → HP { $hp }
event-pays = { $actor }{ JOSA($actor, "이", "가") } HP { $amount }{ JOSA($amount, "을", "를") } 소모한다 → HP { $hp }
event-invulnerable = { $actor }{ JOSA($actor, "은", "는") } 무적이라 피해를 받지 않는다
event-block = { $actor }{ JOSA($actor, "이", "가") } 막아 낸다 (스태미너 { $stamina }, 경직 { $ticks }틱)
event-guard-break = { $actor }의 가드가 무너진다
event-parried = { $by }{ JOSA($by, "이", "가") } { $actor }의 공격을 패링한다{ $left ->
        [0] {""}
       *[other] {" "}(그로기까지 { $left }회)
    }
event-mistimed = { $actor }의 { $roll ->
        [1] 구르기가
       *[0] 패링이
    } { $time } { $late ->
        [1] 늦었다
       *[0] 빨랐다
    }
event-seized = { $by }{ JOSA($by, "이", "가") } { $actor }에게 { $behind ->
        [1] 뒤잡
       *[0] 앞잡
    }을 건다
event-flinch = { $actor }{ JOSA($actor, "이", "가") } { $ticks }틱 동안 경직된다
event-groggy = { $actor }{ JOSA($actor, "이", "가") } { $ticks }틱 동안 그로기에 빠진다
event-afflicted = { $actor }: { $status } ({ $ticks }틱)
event-awareness = { $actor }{ JOSA($actor, "이", "가") } { $awareness ->
        [suspicious] 낌새를 채고 살피러 간다
        [combat] 전투에 들어간다
        [searching] 플레이어를 놓치고 수색한다
        [returning] 포기하고 돌아간다
       *[unaware] 제자리로 돌아왔다
    }
event-lock = 플레이어가 { $target }에게 락온한다
event-drop = { $actor }{ JOSA($actor, "이", "가") } { $gear }{ JOSA($gear, "을", "를") } 떨어뜨린다
event-pick-up = { $actor }{ JOSA($actor, "이", "가") } { $gear }{ JOSA($gear, "을", "를") } 줍는다
event-over = { $outcome ->
        [win] 플레이어 승리
        [loss] 플레이어 패배
       *[timeout] 시간 초과
    }
hit-working = 공격력 { $attack }{ $scale }, 방어력 { $defense } 적용 → { $defended }{ $guard } · 강인함 피해 { $poise }
cause = { $cause ->
        [hit] 피격
        [chip] 가드 관통
        [over_time] 지속 피해
        [hazard] 위험 지대
       *[consumption] 소모
    }

## Strikes and effects

strike-blow = 피해 { $damage }{ $poise ->
        [0] {""}
       *[other] , 강인함 피해 { $poise }
    }
strike-parryable = 패링 가능
strike-unblockable = 막기 불가
shape-arc = 부채꼴 { $reach } m, { $angle }°
shape-box = 직사각형 { $length } × { $width } m
shape-circle = 반지름 { $radius } m 원
shape-circle-ahead = { $ahead } m 앞의 반지름 { $radius } m 원
shape-projectile = 투사체 { $speed } m/s
part-stamina = 스태미너 { $amount }

## Headings

head-poise = 강인함
head-speed = 속도
head-place = 위치
head-stamina = 스태미너
head-load = 무게
head-impact = 충격량
head-guard-stun = 가드 경직(틱)
head-windup = 준비
head-active = 실행
head-recovery = 복귀
head-cancel = 캔슬
head-on-hit = 적중 시
head-on-block = 가드 시
head-stat = 능력치
head-requires = 요구치
head-scaling = 보정치
head-adds = 더해지는 값
head-seconds = 시간(초)
head-seconds-won = 승리 시 시간(초)
head-helpless = 행동 불능
sim-helpless = 최장 { $seconds }초

## show

show-two-handed = 무기를 양손으로 잡음
show-frames = 프레임 데이터 (틱)
show-strikes = 효과
show-slot = { $button ->
        [light] 약공격 { $step }
        [heavy] 강공격 { $step }
        [sprint] 질주 공격
        [skill] 스킬
       *[critical] 치명타
    }
show-cancel-key = 캔슬: 복귀 시작 후 다음 공격 / 구르기 / 막기·패링 / 아이템 / 이동이 가능해지는 틱.
show-follow-up-key = 캔슬: 복귀 시작 후 후속 행동이 나오는 틱. 괄호는 타격 사이의 간격.
show-advantage-key = 적중 시·가드 시: 경직된 상대{ $has ->
        [1] , 또는 { $shield }{ JOSA($shield, "으로", "로") } 막은 상대
       *[0] {""}
    }보다 공격자가 먼저 움직일 수 있는 틱.
show-carries = { $distance } m 이동
show-hyper-armor = 슈퍼아머
show-charge = 최대 { $ticks }틱 차지: 피해 { $attack }, 강인함 피해 { $poise }
show-hp-cost = HP { $amount } 소모
show-invulnerable = 실행 구간 동안 무적
show-sight = 시야 { $reach } m, { $cone }°
show-blind = 앞을 보지 못함
show-hearing = 청각 { $share }
show-flinches = 강인함 피해 { $poise } 이상에 경직
show-never-flinches = 경직 없음
show-groggy = 강인함 0 또는 패링 { $parries }회에 { $ticks }틱 그로기
show-no-backstab = 뒤잡 불가
show-pause = 행동 사이에 { $least }~{ $most }틱 쉬며 { $near }~{ $far } m 거리를 유지
show-guard = 가드: 피해 감소 { $absorption }, 안정도 { $stability } · 쉬는 동안 { $blocks } 확률로 막기 · { $parries } 확률로 패링 시도
show-loot = 드랍 테이블 `{ $id }`
show-goal = 목표
show-unaware = 플레이어를 모르는 채 시작
show-arena = 전장: { $name }, { $width } × { $depth } m · 동시 공격 최대 { $attackers }
show-lying = 바닥에 놓인 것: { $names }
show-rating = STR { $str }, DEX { $dex }에서 AR { $ar }
show-blocks = 막기 (올리는 데 { $raise }틱, 내리는 데 { $lower }틱)
show-no-gear = 장비 없음
show-values = 값

## ar

ar-title = { $name }: AR { $ar }
ar-base = 기본
ar-penalty = 요구치 미달
ar-formula = 능력치마다 기본 × 보정치 × f(Δ)를 더합니다. 곡선은 `{ $curve }`입니다.
ar-no-curve = 곡선이 없어 능력치 보정이 없습니다.
ar-unmet = 요구치를 채우지 못해 기본 공격력의 { $share }만 적용되고 보정이 없습니다.
ar-two-handed = 양손으로 잡으면 STR { $own }{ JOSA($own, "이", "가") } { $counted }{ JOSA($counted, "으로", "로") } 계산됩니다.
