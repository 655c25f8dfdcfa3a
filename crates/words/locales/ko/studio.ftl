## Starting, and the server

play-no-board = 이 팩에는 블록도, `copies`가 있는 카드도 없어 플레이할 보드나 덱이 없습니다
play-no-board-help = 팩에 `extends = "match"`나 `"deck"`을 넣거나, 블록이나 카드를 직접 정의하세요
play-open = 스튜디오 주소: { $address }
play-watching = 팩 파일을 저장하면 전투에 바로 반영됩니다. Ctrl-C로 종료합니다.
play-built-in = 내장 팩입니다. 직접 만들려면 `bossforge new`를 실행하세요. Ctrl-C로 종료합니다.
play-no-browser = 브라우저를 열지 못했습니다. 위 주소를 직접 여세요.
port-busy = 포트 { $port }{ JOSA($port, "은", "는") } 이미 사용 중입니다
port-busy-help = 다른 스튜디오가 실행 중일 수 있습니다. `--port`로 다른 포트를 고르거나, 빈 포트를 쓰려면 이 옵션을 빼세요
serve-failed = 스튜디오 서버를 실행할 수 없습니다: { $reason }
watch-failed = `{ $path }` 폴더를 감시할 수 없어, 저장해도 전투에 반영되지 않습니다: { $reason }
image-missing = 팩 폴더에 이미지 `{ $path }`{ JOSA($path, "이", "가") } 없습니다
drawing-missing = 스튜디오에 `{ $name }`{ JOSA($name, "이라는", "라는") } 그림이 없습니다

## Refusals

bad-request = 메시지를 읽을 수 없어 무시했습니다: { $reason }
request-too-long = 메시지가 { $most }바이트를 넘어 무시했습니다
request-not-text = 텍스트가 아닌 메시지라 무시했습니다
no-such-pack = 그런 팩이 없습니다
no-such-actor = `{ $actor }`{ JOSA($actor, "은", "는") } 전투에 없습니다
no-game = 진행 중인 게임이 없습니다
wrong-game = 다른 종류의 게임에 쓰는 입력입니다
bad-seed = 시드는 0 이상의 정수여야 합니다: `{ $seed }`
too-many-ticks = 메시지 하나로는 최대 { $most }틱까지 진행할 수 있습니다
stat-range = 능력치는 0부터 { $most }까지입니다
not-on-sale = 지금은 살 수 없습니다
refused-over = 전투가 끝났습니다
refused-stunned = 기절 상태라 턴을 넘길 수만 있습니다
refused-short = 블록을 { $min }개 이상 이어야 합니다
refused-needs-target = 대상을 선택하세요
refused-target = 그 적은 대상으로 고를 수 없습니다
refused-path = 쓸 수 없는 경로입니다
refused-busy = 동작 중에는 장비를 바꿀 수 없습니다. 전투로 돌아가 동작을 끝내세요
refused-not-owned = 아직 얻지 못한 장비입니다

## Reloading

reloaded = 팩을 다시 읽었습니다.
reloaded-replayed = 팩을 다시 읽고, 지금까지의 턴을 새 규칙으로 다시 진행했습니다.
reloaded-partly = 팩을 다시 읽었습니다. 새 규칙에서는 { $wanted }스텝 중 { $played }스텝까지만 진행됩니다.
reloaded-restart = 팩을 다시 읽어 처음부터 시작합니다.
reloaded-without = 팩을 다시 읽었습니다. `{ $id }`{ JOSA($id, "이", "가") } 없어져 이 게임은 이전 규칙으로 계속됩니다.

## The gallery, and setting a game up

card-enemies = 적 { $count }체
card-hp = HP { $hp }
card-phases = { $count }페이즈
game-subtitle = { $difficulty } · 시드 { $seed }
menu-as-written = 팩 설정대로
menu-phase = 시작 페이즈
menu-elite = 엘리트
menu-environment = 환경
menu-build = 빌드
menu-weapon = 무기
bot-name = { $kind ->
        [random] 무작위
        [novice] 초보
        [expert] 고수
        [average] 보통
       *[other] { $own }
    } 봇{ $style ->
        [roll] {" "}(구르기)
        [block] {" "}(막기)
        [parry] {" "}(패링)
        [sneak] {" "}(잠입)
       *[mixed] {""}
    }

## How a game ends

verdict-win = 승리
verdict-loss = 패배
verdict-timeout = 시간 초과
verdict-won = { $round }라운드에 HP { $hp }{ JOSA($hp, "을", "를") } 남기고 이겼습니다.
verdict-lost = { $round }라운드에 끝났습니다.
verdict-run-won = HP { $hp }{ JOSA($hp, "을", "를") } 남기고 런을 클리어했습니다.
verdict-won-in = { $time } 만에 이겼습니다.
verdict-lost-after = { $time } 동안 버텼습니다.

## The match battle

battle-help = 같은 색 블록을 { $min }개 이상 드래그해 이으세요.
block-all = 모든 적에게 { $part }
block-pierce = 대상과 그 뒤 { $more }체에게 { $part }
trail = 블록 { $count }개 × { $bonus }
trail-short = { $more }개 더
blow-falls = 처치
blow-may-fall = 처치 가능
blow-changes-phase = 페이즈 전환
aim-leaves = 라운드 종료 시 HP { $hp }
aim-dies = 이번 라운드에 쓰러집니다
threat-leaves = 턴을 넘기면 HP { $hp }
threat-dies = 이대로면 이번 라운드에 쓰러집니다
float-windup = 준비 중…
float-evade = 회피
float-immune = 무적

## Gear

stat = { $stat ->
        [vigor] 생명력
        [endurance] 지구력
        [str] 근력 STR
       *[dex] 기량 DEX
    }
gear-load = { $load } / { $limit } · { $roll }
gear-rating = 기본 { $base } + STR 보정 { $str } + DEX 보정 { $dex }
gear-no-weapon = 무기를 들지 않았습니다.
gear-weapon = AR { $ar } · 요구 STR { $str }, DEX { $dex }
gear-shield = 피해 감소 { $absorption } · 안정도 { $stability }
gear-parry = 패링 { $ticks }틱
gear-armor = 방어력 { $defense } · 강인함 { $poise }
gear-share = { $what ->
        [attack] 공격력
        [poise] 강인함 피해
       *[stamina] 스태미너 소모
    } × { $share }
gear-scaling = { $stat } 보정치에 { $added } 추가
gear-weight = 무게 { $weight }

## The designer's panel

seconds = { $seconds }초
round-short = { $round }R
now-turns = { $count ->
        [0] 시작
       *[other] { $count }라운드 종료
    }
now-ticks = { $time } · { $tick }틱
log-forced = { $actor }의 다음 행동을 { $name }{ JOSA($name, "으로", "로") } 강제한다
why-title = { $actor }: { $name }
why-forced = 디자이너가 강제함
clock-phase = { $phase } 페이즈 { $time } 경과
clock-changing = { $phase } 페이즈로 전환 중
clock-enrages = { $time } 뒤 격노
clock-enraged = 격노
chart-enrage = 격노
chart-transition = 전환
chart-summary = 시간에 따른 { $name }의 HP, 현재 { $hp }/{ $max }
log-path = { $colour } 블록 { $length }개를 잇는다{ $value ->
        [0] {""}
       *[other] {" "}(값 { $value })
    }
step-lost = 새 규칙에서는 다음 스텝을 진행할 수 없습니다. 팩을 되돌리거나 여기서부터 새로 플레이하세요
