## Games in JSON

bad-options = 게임 옵션을 읽을 수 없습니다: { $reason }
bad-whole = `{ $key }` 값은 0 이상 2⁶⁴ − 1 이하의 정수여야 합니다: { $text }
no-such-option = `{ $name }` 옵션은 없습니다

## Learning agents

gym-fights = 환경의 수는 1 이상 { $most } 이하여야 합니다
gym-ticks = `ticks`는 1 이상 { $most } 이하여야 합니다
gym-shaping = `shaping`은 유한한 수여야 합니다
gym-count = 환경마다 행동이 하나씩 필요합니다. 환경은 { $fights }개이고 행동은 { $given }개입니다
gym-action = { $action }번 행동은 없습니다. 행동은 0번부터 { $last }번까지입니다

## Many machines

other-release = 워커의 Bossforge 릴리스가 이곳의 릴리스({ $own })와 다릅니다

## The web player

player-no-bundle = 이 페이지 옆에서 `{ $name }` 파일을 가져오지 못했습니다: { $reason }
player-no-bundle-help = `{ $command }` 명령으로 만든 파일을 플레이어 폴더에 넣으세요
player-same-rules = 규칙이 같은 번들이 둘 있습니다. 플레이어는 규칙마다 번들을 하나만 받습니다
player-storage = 브라우저가 `{ $name }` 항목을 저장하거나 읽지 못했습니다: { $reason }
