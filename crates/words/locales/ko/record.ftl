## Bundles, saves and replays as files

stored-kind = { $kind ->
    [bundle] 번들
    [save] 세이브
    [playtest] 플레이테스트
    *[replay] 리플레이
    }
stored-stranger = `{ $path }` 파일은 Bossforge { stored-kind } 파일이 아닙니다
stored-other = `{ $path }` 파일은 { stored-kind } 파일이 아니라 { $other ->
    [bundle] 번들
    [save] 세이브
    [playtest] 플레이테스트
    *[replay] 리플레이
    } 파일입니다
stored-damaged = { stored-kind } `{ $path }` 파일이 손상되었습니다. 잘렸거나 바뀌었습니다
stored-damaged-help = { $kind ->
    [bundle] `bossforge bundle`로 팩에서 다시 만드세요
    *[other] 이전 사본을 쓰거나, 바이너리 파일로 다시 받으세요
    }
stored-too-new = { stored-kind } `{ $path }`의 형식은 { $format }인데, 이 버전은 { $newest }까지만 읽습니다
stored-too-large = `{ $path }` 파일이 세이브와 리플레이의 한도인 { $most } MB보다 큽니다
stored-too-many = `{ $path }` 파일에 든 값이 세이브와 리플레이의 한도인 { $most }개보다 많습니다

## Saves

save-other = `{ $path }`에 든 것은 { $wanted ->
    [fight] 전투가
    [run] 런이
    [boss] 보스가
    [phases] 페이즈 컨트롤러가
    *[unlocks] 해금 기록이
    } 아니라 { $holds ->
    [fight] 전투
    [run] 런
    [boss] 보스
    [phases] 페이즈 컨트롤러
    *[unlocks] 해금 기록
    }입니다
state-invalid = 저장된 상태가 규칙에 맞지 않습니다 (`{ $key }`)
state-invalid-help = 파일을 고쳤거나, 페이즈 컨트롤러에 저장할 때와 다른 페이즈를 주었습니다

## Replays

step-senseless = 이 전투에서는 의미가 없는 입력입니다
refused-no-board = 이 전투에는 보드가 없어서 턴을 넘길 수만 있습니다
replay-title = { $name } · 시드 { $seed }
recorded-intent = { $actor } (HP { $hp }/{ $max }) ▸ { $intent }
recorded-cut = { $actor }의 { $name } 동작이 중단되었다
recorded-timeout = { $actor }의 { $name } 동작이 신호 없이 끝났다
recorded-restart = { $actor }: 처음부터 다시 시작한다
diverges = 규칙이 다릅니다. 이 버전은 { $step ->
    [0] 전투가 시작할 때
    *[other] { $step }번째 입력에서
    } 기록과 갈라집니다: { $how }
diverges-refused = 입력을 받지 않습니다 ({ $reason })
diverges-events = 다른 일이 일어납니다
diverges-hash = 이벤트는 같지만 상태의 해시가 다릅니다
diverges-other-revision = 규칙 리비전 { $then }에서 기록했고, 이 버전은 리비전 { $now }입니다
diverges-same-revision = 둘 다 규칙 리비전 { $revision }이므로, 파일을 고치지 않았다면 Bossforge의 버그입니다

## The command line

trace-recorded = { $path }에 기록했습니다.
replay-verified = 검증 완료: 입력 { $steps }개 모두 이벤트와 해시가 기록과 같습니다. 마지막 해시는 { $hash }입니다.
replay-today = 그 입력에서 이 버전의 규칙대로 일어나는 일:
replay-recorded = 그 입력부터 기록된 일:
play-saves = 런과 해금 기록은 { $path }에 저장됩니다.
play-resumed = { $path }에 저장된 `{ $id }` 런을 이어서 합니다.
play-aside = { $path }에 저장된 `{ $id }` 런은 다른 런에서 턴을 진행하기 전까지 갤러리에서 이어 할 수 있습니다.

## The studio

resumed-changed = 이 런을 저장한 뒤에 팩이 바뀌었습니다. 바뀐 팩으로 이번 전투를 다시 진행해 이어 갑니다.
resumed-saved-pack = 이 런을 저장한 뒤에 팩이 바뀌었고, 런이 바뀐 팩에 맞지 않습니다. 저장할 때의 팩으로 이어 갑니다.
save-kept-help = 이 파일은 `{ $path }`에 보관했고, 스튜디오는 이 파일 없이 계속합니다
save-stuck-help = 이 파일은 그대로 두었으므로, 그 자리에는 아무것도 저장하지 않습니다
save-failed-help = 이전 세이브는 안전하며, 플레이하는 동안 다시 저장을 시도합니다
guest-pack = 이 게임은 리플레이나 세이브에 든 팩으로 진행 중이라, 측정할 내 팩이 없습니다.
review-pilot = 리플레이
review-more = 나머지 { $count }개는 `bossforge replay`로 볼 수 있습니다.
battle-hosted-help = 보드가 없습니다. 이 전투를 기록한 게임이나 봇이 플레이어 쪽을 맡았습니다.
reloaded-run-stays = 다시 불러왔습니다. 진행 중인 런은 바뀐 팩에 맞지 않아 이전 팩으로 계속합니다.
