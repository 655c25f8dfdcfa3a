## Mistakes in a scenario

unknown-event = `{ $event }`{ JOSA($event, "이라는", "라는") } 이벤트가 없습니다
not-in-event = `{ $event }` 이벤트에는 비교할 `{ $key }` 키가 없습니다
not-its-own = `{ $actor }`에게는 `{ $id }`{ JOSA($id, "이", "가") } 없습니다
bad-actor = `{ $actor }`에 해당하는 대상은 있을 수 없습니다
bad-actor-help = 번호는 적에게만 붙고 1부터 셉니다. 예: "goblin#2"
idle-scenario = `{ $id }` 시나리오는 아무것도 검사하지 않습니다
idle-scenario-help = 시나리오나 그 단계의 `expect` 또는 `never`에 이벤트를 적으세요
idle-step = 이 단계에는 플레이어가 할 일이 없습니다
path-without-board = 이 팩에는 경로를 이을 보드가 없습니다
board-and-effects = 한 전투에서 보드나 덱을 쓰는 단계와 쓰지 않는 단계를 섞을 수 없습니다
board-and-effects-help = `path`, `play`와 대부분의 봇은 보드나 덱을 쓰고, `deal`, `defend`, `heal`, 상태 효과, `dummy`는 쓰지 않습니다. 전투 중간부터 시작하려면 시나리오에 `phase`를 지정하세요

## Steps that cannot be taken

scenario-after-end = 이 단계를 시작하기 전에 전투가 끝났습니다.
scenario-cut-short = 이 단계 도중에 전투가 끝났습니다. 의도한 것이라면 until = "end"를 넣고, 플레이어가 더 버텨야 한다면 시나리오에 set = ["player.hp=100000"]을 넣으세요.
scenario-nobody-has = 이 단계의 대상 중에 `{ $name }` 행동을 가진 적이 없어 강제할 수 없습니다.
scenario-no-target = 대상 `{ $target }`{ JOSA($target, "이", "가") } 전투에 없습니다. 지금 있는 적: { $present }
scenario-no-enemy = 대상으로 삼을 적이 남아 있지 않습니다.
scenario-needs-target = 이 단계에는 `target`이 필요합니다. 지금 있는 적: { $present }
scenario-untargetable = 지금은 그 적을 대상으로 고를 수 없습니다.
scenario-stunned = 플레이어가 기절해서 턴을 넘길 수밖에 없습니다.
scenario-no-room = 상태 효과를 더 걸 자리가 없습니다.
scenario-path-short = 경로에는 블록이 { $min }개 이상 필요합니다.
scenario-path-off-board = 경로가 보드를 벗어납니다.
scenario-path-gap = { $cell } 칸이 앞 칸과 붙어 있지 않습니다.
scenario-path-twice = 경로가 { $cell } 칸을 두 번 지납니다.
scenario-path-colour = { $cell } 칸의 블록은 경로와 색이 다릅니다.
scenario-refused = 이 단계의 입력이 거부되었습니다: { $why }
scenario-press-refused = 버튼 입력이 거부되었습니다({ $event }). 의도한 것이라면 `expect`에 `refused` 이벤트를 넣으세요.

## Expectations that are not met

scenario-missing = { $event } 이벤트를 기대했지만 일어나지 않았습니다.
scenario-none-came = `{ $event }` 이벤트는 한 번도 없었습니다.
scenario-too-early = 기대한 시점보다 앞에서만 일어났습니다. { $event }
scenario-nearest = 가장 비슷한 이벤트는 다음과 같습니다({ $differences }). { $event }
scenario-key-differs = `{ $key }`: 기대 { $wanted }, 실제 { $found }
scenario-key-absent = `{ $key }`: 기대 { $wanted }, 실제로는 없음
scenario-forbidden = 일어나면 안 되는 { $event } 이벤트가 일어났습니다.
scenario-came = 해당 이벤트는 다음과 같습니다. { $event }

## The report

head-scenario = 시나리오
scenario-failed = `{ $id }` 시나리오가 { $place }에서 실패했습니다
scenario-happened = 실제로 일어난 일:
scenario-left-out = … { $count }개 생략
scenario-event = { $when }: { $what }
scenario-round = { $round }라운드
scenario-tick = { $tick }틱
scenario-intent = { $actor }의 의도: { $intent }
