## General

error = 오류
warning = 경고
help = 도움말
quoted = `{ $word }`
did-you-mean = 혹시 `{ $word }`인가요?
choose-from = 다음 중에서 고르세요: { $words }
rename-help = 다른 id를 붙이세요
update-help = Bossforge를 업데이트하세요

## Files

file-missing = `{ $path }` 파일이 없습니다
file-missing-help = 팩은 TOML 파일, 번들, 또는 bossforge.toml이 들어 있는 폴더입니다
file-unreadable = `{ $path }` 파일을 읽을 수 없습니다: { $reason }
file-too-large = `{ $path }` 파일이 한도인 { $most } MB보다 큽니다
pack-too-large = `{ $path }` 파일까지 합치면 팩이 한도인 { $most } MB보다 큽니다
pack-too-long = `{ $path }` 파일까지 합치면 팩의 단어와 기호가 한도인 { $most }개를 넘습니다
too-many-openings = `{ $path }` 파일까지 합치면 팩의 점과 여는 괄호가 한도인 { $most }개를 넘습니다
split-pack-help = 여러 팩으로 나누거나, 팩에 속하지 않는 것은 bossforge.toml의 `ignore`에 적으세요
too-many-files = 팩 폴더 안의 파일과 폴더가 한도인 { $most }개를 넘습니다
value-too-long = `{ $path }` 파일의 { $line }번째 줄에 { $most } KB보다 긴 키나 값이 있습니다
too-deep = `{ $path }` 파일의 { $line }번째 줄은 괄호와 점이 { $most }단계보다 깊게 중첩되어 있습니다
too-deep-help = 그 줄과 그 위에 닫지 않은 괄호가 있는지 확인하세요
not-utf8 = `{ $path }` 파일이 UTF-8 텍스트가 아닙니다
not-utf8-help = 인코딩을 UTF-8로 바꿔 다시 저장하세요
folder-too-deep = `{ $path }` 폴더가 { $most }단계보다 깊습니다
ignore-help = 팩에 속하지 않는 것은 bossforge.toml의 `ignore`에 적으세요
only-in-root = 이 키는 bossforge.toml에만 쓸 수 있습니다
only-in-root-help = 그 파일로 옮기세요. 이 파일이 별개의 팩이라면 `ignore`에 적으세요
set-twice = 팩의 두 파일이 이 키에 값을 줍니다
set-twice-help = 다른 하나는 { $place }에 있습니다. 하나만 남기세요
toml-syntax = TOML 문법에 맞지 않습니다: { $detail }
quote-value-help = 따옴표로 감싸세요: "{ $word }"
quote-key-help = 공백이나 영문자가 아닌 글자가 든 키는 따옴표로 감싸세요: "{ $word }"
odd-space-help = 이 줄에 특수 공백(U+{ $code })이 있습니다. 일반 공백으로 바꾸세요
curly-quotes-help = 둥근 따옴표 대신 곧은 따옴표(")를 쓰세요
respell-help = 이렇게 쓰세요: { $line }
fence-help = 이 줄은 마크다운이며 팩의 내용이 아닙니다. 지우세요
no-format = 팩에 형식 버전이 없습니다
no-format-help = 파일 맨 위에 `format = { $format }` 줄을 넣으세요. 폴더 팩의 파일 하나라면 폴더를 지정하세요
format-too-new = 이 팩의 형식은 { $format }인데, 이 버전은 { $newest }까지만 읽습니다
no-rules = 팩에 어떤 규칙을 쓰는지 적혀 있지 않습니다
no-rules-help = 파일 위쪽에 `rules = "turn"`, `"action"`, `"boss"` 중 한 줄을 넣으세요
extends-missing = 확장할 팩 `{ $name }`{ JOSA($name, "이", "가") } 없습니다
extends-missing-help = 이 파일의 폴더를 기준으로 한 경로나 내장 팩을 적으세요: { $packs }
extends-cycle = `{ $path }` 팩이 결국 자기 자신을 확장합니다
extends-too-long = `extends`는 { $most }단계까지만 이을 수 있습니다
extends-other-rules = 확장하는 팩은 `{ $rules }` 규칙용입니다

## --set

set-syntax = 키, 등호, 값이 필요합니다
set-syntax-help = 예: --set enemy.orc.hp=180
set-missing = 팩의 이 위치에 `{ $word }`{ JOSA($word, "이", "가") } 없습니다
set-fixed = `{ $key }` 키는 팩 파일에서만 바꿀 수 있습니다

## Keys and values

unknown-key = 알 수 없는 키 `{ $key }`
belongs-in-do = 효과에 쓰는 키입니다: do = [{"{"} { $key } = … {"}"}]
belongs-on-phase = 페이즈에 쓰는 키입니다: phase = [{"{"} id = "…", { $key } = … {"}"}]
status-key-help = 피해는 `attack = …`, 상태 효과는 `debuff = "…", amount = …` 또는 `buff = "…"`로 쓰세요
unknown-keyword = 여기에는 `{ $word }`{ JOSA($word, "을", "를") } 쓸 수 없습니다
unknown-id = `{ $id }`{ JOSA($id, "이라는", "라는") } { $kind ->
        [subject] 적, 조우, 런이
        [encounter] 적이나 조우가
        [enemy] 적이
        [move] 행동이
        [phase] 페이즈가
        [counter] 카운터가
        [status] 상태 효과가
        [block] 블록이
        [card] 카드가
        [elite] 엘리트가
        [environment] 환경이
        [upgrade] 강화가
        [difficulty] 난이도가
        [run] 런이
        [bot] 봇이
        [colour] 색이
        [style] 스타일이
        [category] 무기 카테고리가
        [weapon] 무기가
        [shield] 방패가
        [armor] 방어구가
        [part] 파츠가
        [item] 아이템이
        [gear] 장비나 아이템이
        [build] 빌드가
        [loot] 드랍 테이블이
        [hazard] 위험 지대가
        [zone] 장판이
        [damage_type] 피해 속성이
        [resource] 자원이
        [limb] 부위가
        [arena] 전장이
        [curve] 곡선이
        [event] 이벤트가
        [belonging] 강화, 유물, 아이템, 블록, 카드, 장비가
        [drawn] 풀, 강화, 유물, 아이템, 블록, 카드, 장비가
       *[other] 항목이
    } 없습니다
none-declared-help = 이 팩에는 하나도 없습니다. 직접 정의하거나 `extends = "match"`, `"deck"` 또는 `"souls"`로 내장된 것을 가져오세요
missing-key = `{ $key }` 키가 빠졌습니다
missing-key-help = `{ $key } = …` 줄을 넣으세요
either-key = `{ $first }`, `{ $second }` 중 하나만 쓰세요
mismatch = { $expected }{ JOSA($expected, "이", "가") } 와야 하는데 { $found }입니다
a-bool = 참/거짓(true, false) 값
a-number = 숫자
a-text = 문자열
a-list = 목록
a-table = 테이블
an-expression = 숫자나 식
brackets-help = 대괄호로 감싸세요: [ … ]
double-brackets-help = 항목마다 이중 대괄호 [[ … ]] 머리글을 쓰거나, 테이블을 [ … ]로 감싸세요
single-brackets-help = [enemy.orc]처럼 대괄호를 한 겹만 쓰거나, {"{"} 키 = 값 {"}"} 꼴로 쓰세요
unquote-help = 따옴표 없이 쓰세요: { $number }
number-unreadable = 숫자는 1000000000 이하, 소수점 아래 6자리(백분율은 4자리)까지 쓸 수 있습니다
out-of-range = { $low }부터 { $high }까지의 정수여야 합니다
percent-out-of-range = { $low }%부터 { $high }%까지여야 합니다
negative = 음수는 쓸 수 없습니다
not-a-percent = 백분율이 와야 합니다
not-a-percent-help = "{ $example }%"처럼 % 기호를 붙이고 따옴표로 감싸세요
not-a-time = 시간이 와야 합니다
not-a-time-help = 턴이나 틱 수는 따옴표 없이, 초는 "1.5s"처럼 쓰세요
name-for-id-help = 이름 대신 id를 쓰세요: `{ $id }`
not-a-range = [낮은 값, 높은 값] 형태여야 합니다
not-a-range-help = 예: [4, 6], 단위가 있으면 ["58%", "62%"]
seconds-in-turns = 매치 전투는 초가 아니라 턴을 셉니다
seconds-in-turns-help = 턴 수를 정수로 쓰세요
too-many-items = `{ $key }`에 항목이 { $count }개 있는데, 최대 { $most }개까지 둘 수 있습니다
empty-list = 이 목록은 비워 둘 수 없습니다
bad-id = `{ $id }`{ JOSA($id, "은", "는") } id로 쓸 수 없습니다
bad-id-help = id는 1~{ $most }자이며 따옴표와 . , : = # 기호를 쓸 수 없습니다
id-twice = id `{ $id }`{ JOSA($id, "이", "가") } 두 번 쓰였습니다
id-shared = `{ $id }`{ JOSA($id, "은", "는") } 이미 적이나 조우의 id입니다
name-taken = `{ $name }`{ JOSA($name, "은", "는") } 식에서 이미 다른 뜻으로 쓰입니다

## Expressions

expr-expected = 여기에는 { $what }{ JOSA($what, "이", "가") } 와야 합니다
a-value = 숫자나 이름
an-operator = `and`, `<` 같은 연산자
expr-bad-sign = 식에는 `{ $sign }` 기호를 쓸 수 없습니다
expr-too-long = 식에는 단어와 기호를 { $most }개까지 쓸 수 있습니다
expr-unknown-name = 이 식에서는 `{ $name }`{ JOSA($name, "을", "를") } 읽을 수 없습니다
expr-chained = 비교는 이어 쓸 수 없습니다
expr-chained-help = `turn > 2 and turn < 6`처럼 `and`로 이으세요
expr-not-a-condition = 조건이 와야 할 자리에 숫자가 있습니다
expr-not-a-condition-help = `hp <= 50%`처럼 무언가와 비교하세요
expr-percent-of-what = 무엇의 백분율인지 알 수 없습니다
expr-percent-of-what-help = `hp`와 비교하거나 `max_hp * 30%`처럼 곱하세요
expr-fraction-of-hp = HP는 정수이므로 이 값은 비율로 읽히지 않습니다
expr-fraction-of-hp-help = 백분율로 쓰세요: { $share }

## Effects and reactions

no-action = 이 효과가 무엇을 하는지 적혀 있지 않습니다
two-actions = 효과 하나에 `{ $first }`, `{ $second }` 둘을 함께 쓸 수 없습니다
two-actions-help = 둘로 나누세요: {"{"} { $first } = … {"}"}, {"{"} { $second } = … {"}"}
wrong-option = `{ $key }` 키는 `{ $action }` 효과에 쓸 수 없습니다
no-stat = 백분율의 기준이 될 스탯이 없습니다
no-stat-help = 숫자를 쓰세요. 백분율은 공격에서는 그 적의 `attack`, 방어에서는 그 적의 `defense`가 기준입니다
status-not-percent = `{ $status }`의 수치는 백분율이 아니라 숫자입니다
status-needs-amount = `{ $status }`에는 백분율을 뜻하는 `amount`가 필요합니다
status-negative = `{ $status }`에 음수를 주면 아무 효과가 없습니다
status-negative-help = 부호 없이 크기만 쓰세요. 방향은 상태 효과가 정합니다
no-rolls-here = 매치 전투가 아닌 규칙에서는 [최소, 최대] 대신 값 하나를 써야 합니다
true-or-nothing = `{ $key } = true`로 쓰거나 이 효과를 빼세요
only-enemies = 소환, 분열, 도주는 적만 할 수 있습니다
needs-a-mind = 적 자신의 행동, 페이즈, 반응에서만 쓸 수 있습니다
idle-reaction = 이 반응은 아무것도 하지 않습니다
idle-reaction-help = `do`로 효과를 주거나 `move`를 지정하세요
not-for-statuses = 상태 효과의 반응에는 `{ $key }` 키를 쓸 수 없습니다
not-for-statuses-help = 반응을 적에게 두거나, `remove`로 상태 효과를 없애세요

## Moves and phases

instead-weight = `instead`의 가중치는 0보다 커야 합니다
too-many-rationed = `cooldown`이나 `max_uses`가 있는 행동과 반응은 적마다 { $most }개까지입니다
first-phase = 전투는 첫 페이즈에서 시작하므로 첫 페이즈에는 `at_hp`, `when`, `gate`를 쓸 수 없습니다
first-phase-help = 그 앞에 `id`만 있는 페이즈를 넣으세요
threshold-rises = 이 임계값이 앞선 페이즈 `{ $phase }`의 것보다 높습니다
threshold-rises-help = `at_hp`가 높은 페이즈부터 차례로 적으세요
gate-no-threshold = 게이트에는 HP를 멈출 임계값이 필요합니다
gate-no-heal = 0% 게이트에는 회복이 필요합니다. 없으면 보스가 죽은 채 페이즈에 들어갑니다
gate-no-heal-help = on_enter = [{"{"} heal = "100%" {"}"}] 줄을 넣으세요
zero-no-gate = 보스는 0%에서 죽으므로 이 페이즈에 들어갈 수 없습니다
zero-no-gate-help = 두 번째 체력 바를 원하면 `gate = true`와 `on_enter` 회복을 넣으세요
signal-in-turns = 매치 전투는 신호를 기다리지 않습니다. `duration`을 쓰세요
angle-range = 각도는 좌우 구분 없이 0(정면)부터 180(뒤)까지입니다
zero-timeout = 제한 시간은 1틱 이상이어야 합니다
move-never = `{ $enemy }`의 행동 `{ $name }`{ JOSA($name, "은", "는") } 절대 선택되지 않습니다
move-never-weight-help = 가중치가 0입니다. 가중치를 올리거나 `opener`, `cycle`, `then`, `instead`, `fallback`, 반응에서 이 행동을 지정하세요
move-never-enraged-help = 격노 상태가 필요한데 `enrage_after`가 있는 페이즈가 없습니다
move-never-limits-help = 모든 페이즈에서 제한에 걸리거나, 사이클 또는 우선순위가 더 높은 행동이 항상 먼저 나옵니다
phase-no-move = `{ $enemy }`의 페이즈 `{ $phase }`에는 행동이 없어 기다리기만 합니다
phase-may-run-dry = `{ $enemy }`의 페이즈 `{ $phase }`에서 쓸 행동이 없어 기다리게 될 수 있습니다
enemy-may-run-dry = `{ $enemy }`{ JOSA($enemy, "은", "는") } 쓸 행동이 없어 기다리게 될 수 있습니다
no-move-help = 적에게 `fallback`이나 제한 없는 행동을 주세요
after-leaving = 적이 이미 분열했거나 달아난 뒤이므로 이 효과는 실행되지 않습니다
after-leaving-help = `split`이나 `flee` 앞으로 옮기세요
phase-never = `{ $enemy }`의 페이즈 `{ $phase }`에는 절대 들어갈 수 없습니다
phase-never-help = `at_hp`나 `when`을 주거나 `transform` 효과에서 지정하세요
entry-attack = 페이즈를 시작시키는 공격 전에는 이 피해가 예고되지 않습니다
entry-attack-help = 행동으로 만들어 페이즈의 `opener`에 지정하세요

## The match battle

defense-over-cap = 상한인 { $cap }보다 큽니다
defense-over-cap-help = `max_defense`도 함께 올리세요
row-size = 조우의 적은 1~{ $most }체여야 합니다
leader-not-a-member = 우두머리 `{ $id }`{ JOSA($id, "이", "가") } 이 조우의 적 목록에 없습니다
too-many-minions = `{ $id }`의 부하가 `max_minions`인 { $most }보다 많습니다
too-many-kinds = `{ $id }` 전투에 소환을 포함해 { $most }종보다 많은 적이 나올 수 있습니다
board-too-small = { $cells }칸짜리 보드에는 { $least }칸 경로가 생길 수 없습니다
neighbours = 이웃 칸은 4 또는 8이어야 합니다
too-many-colours = 블록 색은 `wild`와 `none` 외에 { $most }가지까지입니다
no-path-ever = 이 블록들로는 경로를 만들 수 없습니다
no-path-ever-help = 색이 `wild`나 `none`이 아닌 블록에 0보다 큰 가중치를 주세요
too-many-offers = `offers`와 `always`는 합쳐서 { $most }개까지입니다
empty-pool = 런에 뽑을 `{ $key }` 목록이 없습니다
level-needed = `{ $id }`에는 0부터 { $most }까지의 단계가 필요합니다
level-needed-help = 예: { $id }:5
no-levels = 난이도 `{ $id }`에는 단계가 없습니다
idle-target = 이 목표는 아무것도 검사하지 않습니다
idle-target-help = `win_rate`, `attempts`, `harder_than`, `no_easier_than`, `fair`, `no_exploit`, 또는 길이(`turns`나 `seconds`) 중 하나를 넣으세요

## Starting a fight

no-fights = 이 작업에는 전투 전체가 필요하지만, `boss` 규칙의 팩에는 보스 쪽만 있습니다
no-fights-help = `sim`, `trace`, `sweep`, `tune`, `test`, `play`는 쓸 수 있으며, 게임에서는 라이브러리의 `Boss`로 구동합니다
not-for-runs = 런의 엘리트, 환경, 페이즈는 런이 직접 정합니다
not-for-runs-help = 런 대신 적이나 조우 하나를 지정하세요
max-turns-range = 턴 제한은 1부터 { $most }까지여야 합니다
phase-fault = { $index }번 페이즈가 잘못되었습니다: { $fault }
controller-size = 제어기에는 1~{ $hp }의 최대 HP와 1~{ $phases }개의 페이즈가 필요합니다

## Real-time combat

number-out-of-range = { $low } 이상 { $high } 이하여야 합니다
ticks-out-of-range = { $low }틱 이상 { $high }틱 이하여야 합니다
not-a-pair = [3, -4.5]처럼 숫자 두 개가 와야 합니다
curve-start = 곡선의 시작점은 "requirement"이거나 0 같은 능력치 값이어야 합니다
curve-empty = 이 곡선에는 `double_hill`이나 `points`가 있어야 합니다
curve-both-help = 다른 하나가 확장한 팩에서 온 것이라면 곡선에 새 id를 붙이세요
curve-point = 점의 첫 숫자는 앞 점보다 큰 { $most } 이하의 정수여야 합니다
scaling-no-curve = 이 보정치가 따를 곡선이 없습니다
scaling-no-curve-help = 무기에 `curve`를 주거나, 곡선이 있는 `category`를 지정하세요
cancel-order = 캔슬 시점은 combo, roll, guard, item, move 순서로 같거나 늦어져야 합니다
cancel-past-recovery = 캔슬 시점은 복귀가 시작될 때부터 세는데, 복귀는 { $recovery }틱뿐입니다
combo-recovery = 콤보 단계 `{ $name }`의 복귀가 앞 단계 `{ $before }`보다 길지 않습니다
combo-cancel = 콤보 단계 `{ $name }`의 캔슬 시점이 앞 단계 `{ $before }`보다 늦지 않습니다
combo-help = 콤보는 깊을수록 위험해야 합니다. 단계마다 `recovery`를 늘리고 `cancel` 시점을 늦추세요
hold-past-windup = 멈추는 시점은 준비 동작 안에 있어야 하므로 { $windup }보다 작아야 합니다
safe-point-past-end = 행동이 끝난 뒤의 시점입니다. 이 행동의 길이는 { $length }틱입니다
too-fast = 실행 구간 { $ticks }틱 동안 움직이기에는 틱당 1미터가 넘습니다
too-fast-help = 거리를 줄이거나 `active`를 늘리세요
one-shape = 타격에는 모양이 정확히 하나 있어야 합니다
one-shape-help = `arc`, `box`, `circle`, `projectile` 중 하나를 쓰세요. 예: arc = {"{"} reach = 2, angle = 120 {"}"}
idle-strike = 이 타격은 아무 일도 하지 않습니다
idle-strike-help = 다음을 추가하세요: do = [{"{"} attack = "100%" {"}"}]
two-attacks = 타격 하나에는 `attack`이 하나만 들어갑니다
two-attacks-help = 두 번 때리려면 타격을 하나 더 추가하세요
attack-outside-strike = 실시간 전투의 `attack`은 모양과 시간을 정하는 타격 안에 있어야 합니다
attack-outside-strike-help = 타격 안에 쓰세요: strikes = [{"{"} active = 4, arc = {"{"} reach = 2, angle = 120 {"}"}, do = [{"{"} attack = "100%" {"}"}] {"}"}]
status-amount = 상태 효과의 양은 1 이상이어야 합니다
full-absorption = 막기는 피해를 완전히 없애지 못하므로 100%보다 작아야 합니다
too-many-slots = 파츠 슬롯은 { $most }종류까지만 둘 수 있습니다
build-too-weak = 이 빌드는 무기의 요구치를 채우지 못해 공격력의 { $share }만 내고 보정도 받지 못합니다
build-too-weak-help = `stats`의 `str`은 { $strength }, `dex`는 { $dexterity } 이상이어야 합니다
slot-taken = 이 파츠의 슬롯에는 이미 `{ $other }` 파츠가 있습니다
too-many-obstacles = 전장에는 벽과 기둥을 합쳐 { $most }개까지만 둘 수 있습니다
too-many-placed = 여기까지 합치면 팩의 전투에 배치되는 몬스터가 한도인 { $most }마리를 넘습니다
place-blocked = 전장 `{ $arena }`의 이 위치에는 자리가 없습니다
place-blocked-help = 전장(중심은 [0, 0]) 밖이거나 벽, 기둥 또는 다른 몸과 겹칩니다
no-room = 전장 `{ $arena }`에 이 전투의 모두가 설 자리가 없습니다
no-room-help = 더 넓은 `arena`를 지정하세요
needs-key = `{ $other }` 항목이 없으면 `{ $key }` 항목은 효과가 없습니다
not-for-monsters = 몬스터의 행동에서는 `{ $key }` 항목이 효과가 없습니다
first-after = 앞선 타격이 없으므로 `after`는 준비 동작을 늘릴 뿐입니다
idle-hold = 이 행동은 멈추는 일이 없습니다. `charge`가, 몬스터라면 `delay`라도 있어야 합니다
like-circle = 이 `like`는 제자리로 돌아오거나 { $most }개를 넘게 거칩니다
like-too-much = 이것까지 더하면 팩의 `like`가 복사하는 값이 { $most }개를 넘습니다
players-range = 플레이어는 1명에서 { $most }명까지입니다
not-an-anchor = "self", "target", [3, -4.5] 같은 위치, 또는 위치의 목록이 와야 합니다
split-not-whole = 피해 속성의 비율은 합이 100%인 정수 백분율이어야 합니다
split-not-whole-help = 예: {"{"} slash = "70%", fire = "30%" {"}"}
leap-too-fast = 도약이 { $ticks }틱뿐이라 틱당 1미터를 넘습니다
leap-too-fast-help = 거리를 줄이거나, 시간을 늘리거나, `teleport` 효과를 쓰세요
window-outside-move = { $from }틱부터 { $until }틱까지는 길이가 { $length }틱인 행동의 구간이 될 수 없습니다
window-outside-move-help = 둘 다 행동의 시작부터 셉니다. `until`을 쓰지 않으면 선딜레이의 끝입니다
hazard-for-zone = `{ $id }`{ JOSA($id, "은", "는") } 전장에만 놓을 수 있는 위험 지대입니다
hazard-for-zone-help = 장판을 정의하세요. 예: [zone.pool] 아래에 radius = 2, duration = "5s", do = [{"{"} lose_hp = 20 {"}"}]
zone-one-shape = 장판에는 모양이 정확히 하나 필요합니다
zone-one-shape-help = `radius`, `box`, `arc` 중 하나를 쓰세요
grab-too-short = 타격이 { $hits }번인 잡기는 그보다 많은 틱 동안 이어져야 합니다
cost-over-max = 플레이어가 가질 수 있는 `{ $id }`의 최대치({ $most })보다 많습니다
who-summons = 소환은 몬스터나 플레이어의 행동, 아이템만 할 수 있습니다
needs-a-group = `{ $key }`{ JOSA($key, "은", "는") } 여럿 중에서 고르므로 `target`이 `allies`, `team`, `minions`, `all_foes` 중 하나여야 합니다
no-seat = 기수는 탈것의 중심에서 { $most }m 안에 앉아야 하고, 탈것은 다른 것을 탈 수 없습니다
limb-too-long = 부위는 몸의 중심에서 { $most }m 안에 있어야 하고, 길이는 반지름의 { $times }배까지입니다
too-many-shots = 이 행동은 한 번에 투사체나 장판을 { $most }개 넘게 만듭니다
too-many-shots-help = `count`나 `active`를 줄이거나 `every`를 늘리세요
every-past-active = 판정이 { $active }틱뿐이라 다시 열리지 않습니다
no-foes = 모두 플레이어 편이라 싸울 상대가 없습니다
goal-must-live = 아군이나 `vital` 구성원은 목표가 될 수 없습니다
two-leaders = 한 편의 우두머리는 하나까지입니다
side-too-near = `{ $name }`{ JOSA($name, "은", "는") } 플레이어와 적 모두와 싸우는 별도의 편이 됩니다
too-many-sides = 한 조우의 편은 `player`와 `enemy`를 포함해 { $most }개까지입니다
later-arena-too-small = 효과가 전장을 `{ $arena }`{ JOSA($arena, "으로", "로") } 바꾸는데, 거기에는 `{ $enemy }`의 몸이 들어가지 않습니다
reach-inside-body = `{ $name }` 행동의 타격이 몸 안에서 끝나므로 맞을 수 없습니다
reach-inside-body-help = 사거리는 몸의 중심에서 잽니다. `radius`보다 멀리 닿는 행동을 주세요
range-inside-body = 범위가 몬스터의 몸 안에서 끝나므로 플레이어가 범위에 들어올 수 없습니다
range-past-reach = 범위가 이 행동이 닿는 { $reach } m보다 멀리서 시작하므로, 플레이어가 다가오지 않으면 맞지 않습니다
range-past-flight = 투사체가 { $reach } m까지만 날아가므로, 이 범위의 먼 쪽에서는 닿지 않습니다
range-past-flight-help = 투사체의 `range`를 늘리거나 행동의 `range`를 줄이세요
decimal-amount = 이 값은 { $share } 비율이 아니라 HP { $whole }입니다
decimal-amount-help = 비율이면 `"{ $share }"`처럼, 수치이면 정수로 쓰세요
fraction-of-percent = 이 값은 { $meant }%가 아니라 { $number }%입니다
fraction-of-percent-help = { $meant }%이면 `{ $meant }`처럼, 정말 그만큼 작은 값이면 `"{ $number }%"`처럼 쓰세요
never-holds = `{ $id }`{ JOSA($id, "이", "가") } 거는 `{ $status }`{ JOSA($status, "은", "는") } 최대 { $most }까지만 쌓이는데, { $threshold }부터 발동합니다
slow-to-hold = `{ $id }`{ JOSA($id, "이", "가") } `{ $status }`{ JOSA($status, "을", "를") } { $times }번 걸어야 발동 기준인 { $threshold }에 닿습니다
never-holds-help = 효과의 `amount`(쓰지 않으면 1)를 올리거나 상태 효과의 `threshold`를 낮추세요
goal-sealed = `{ $id }`에서 `{ $arena }`의 벽 때문에 플레이어가 `{ $enemy }`에게 갈 길이 없습니다
goal-sealed-help = { $width } m 이상의 틈을 두거나 둘 중 하나를 옮기세요
newcomer-too-large = `{ $id }`에서 `{ $enemy }`{ JOSA($enemy, "은", "는") } `{ $arena }`보다 커서 등장할 수 없습니다
idle-hazard = 이 위험 지대는 아무 일도 하지 않습니다. `damage`나 `do`가 있어야 합니다
never-parried = `arc`, `box`, `circle` 모양의 타격만 패링할 수 있습니다
never-blocked = 막을 수 없는 타격에서는 `impact`가 효과가 없습니다
weapon-no-moves = 이 무기에는 행동이 없습니다
weapon-no-moves-help = `category`를 지정하거나, `move`를 만들고 `light`에 적으세요
move-no-button = 행동 `{ $name }`에 연결된 버튼이 없습니다
move-no-button-help = `light`, `heavy`, `sprint`, `skill` 중 하나에 적으세요
wrong-rules = `{ $wanted }` 규칙의 팩이 필요한데, 이 팩은 `{ $rules }` 규칙입니다
other-rules = `{ $rules }` 규칙의 팩에서는 `{ $what }` 항목을 쓸 수 없습니다
max-seconds-range = 제한 시간은 1틱 이상 { $most }초 이하여야 합니다

## Images

image-outside = 이미지는 팩 폴더 안에 있어야 합니다
image-type = 이미지는 PNG, JPEG, WebP, GIF, SVG 파일이어야 합니다
image-help = "art/ogre.png"처럼 팩 폴더 기준 경로를 적거나, "orc"처럼 스튜디오의 그림 이름을 적으세요

## Bots

reaction-too-slow = 봇의 반응 시간은 최대 60틱("1s")입니다
bot-name-taken = `{ $id }`{ JOSA($id, "은", "는") } `--bot`에서 이미 다른 뜻으로 쓰입니다
preset-start = `{ $id }`{ JOSA($id, "은", "는") } 실력 척도의 기준점이므로 다른 봇이나 실력에서 시작할 수 없습니다
preset-start-help = 수치를 하나씩 바꾸거나, 봇에 다른 id를 붙이세요
