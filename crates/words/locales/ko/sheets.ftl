## Files

sheet-over = `{ $path }` 파일이 스프레드시트 한도를 넘습니다: { $what ->
        [size] 크기 { $most } MB
        [unpacked] 압축을 푼 크기 { $most } MB
        [sheets] 탭 { $most }개
        [rows] { $most }행
        [columns] { $most }열
        [cells] 값이 있는 셀 { $most }개
        [area] .xls나 .ods 파일에서 사이의 빈 셀을 포함해 셀 { $most }개
        [length] 한 셀에 { $most }자
       *[styles] 셀 서식 { $most }개
    }
sheet-over-help = 팩에 필요한 표만 별도의 파일로 옮기세요
sheet-over-cell-help = { $cell } 셀이 한도를 벗어납니다
sheet-not-text = `{ $path }` 파일은 통합 문서도, UTF-8·UTF-16·CP949 텍스트도 아닙니다
sheet-other-format = `{ $path }` 파일은 읽을 수 있는 .xlsx, .xls, .ods 통합 문서가 아닙니다. .xlsb 형식이거나, Excel 97 이전 형식이거나, 암호가 걸려 있을 수 있습니다
sheet-save-as-help = "Excel 통합 문서(.xlsx)"나 "CSV UTF-8" 형식으로 다시 저장하세요
sheet-lock-file = `{ $path }` 파일은 스프레드시트가 아니라, Excel이나 LibreOffice에서 문서가 열려 있다는 표시입니다
sheet-lock-file-help = 통합 문서 자체를 지정하세요. 열려 있어도 읽을 수 있습니다
sheet-open-quote = `{ $path }` 파일의 { $cell } 셀에서 연 따옴표가 닫히지 않았습니다
sheet-damaged = 스프레드시트 `{ $path }` 파일이 손상되었습니다: { $detail }
sheet-empty = `{ $path }` 파일에 데이터 행이 없습니다
sheet-all-skipped = 읽은 표가 없습니다. `{ $name }` 표를 건너뛴 이유: { $reason }
sheet-other-rules = 이 파일은 `{ $rules }` 규칙의 팩에서 내보낸 것이어서 그 규칙으로만 읽을 수 있습니다
sheets-off = 이 팩은 스프레드시트를 쓰는데, 이 빌드는 스프레드시트를 읽지 못합니다
sheets-off-help = `bossforge bundle`로 만든 파일을 불러오거나 cargo 기능 `sheets`를 켜세요
too-many-tables = `{ $path }` 파일에 표가 { $most }개보다 많습니다
too-many-moves = 사용자마다 행동을 복사하면 셀 { $most }개를 넘습니다

## Tables and columns

table-unknown = 체력 열이 없고, 행동이나 무기 표도 아닙니다
table-no-names = 머리글이 세로로 놓여 있는데 그중에 이름이 없습니다
table-of-goods = 아이템이나 장비 표로 보입니다
table-hidden = 숨겨진 탭입니다
table-comment = 이름이 #으로 시작합니다
table-not-picked = 지정한 탭이 아닙니다
table-needs-action = 무기는 `--rules action`에서만 읽습니다
table-no-owners = 이 행동을 쓰는 적이 없고, `몬스터` 열도 없습니다
table-kind-help = 표의 종류를 직접 지정하려면: { $how }
tab-missing = `{ $name }` 탭이 없습니다
no-key-row = `{ $path }` 파일에 이름, 체력, 공격력 같은 머리글 행이 없습니다
no-key-row-help = 데이터 위에 머리글 행을 넣거나 열 문자로 지정하세요: { $how }
tables-side-by-side = { $column }열에서 다른 표가 시작되는 것 같습니다. 옆으로 나란히 놓인 표는 읽지 못합니다
tables-apart-help = 그 표를 별도의 탭으로 옮기거나, 빈 행을 하나 두고 첫 표 아래에 놓으세요
enemy-down-column = 적 하나를 { $column }열에 세로로 적은 것 같습니다. `{ $heading }` 머리글은 옆에 있는데 맨 위에 `이름` 행이 없습니다
enemy-down-column-help = 첫 행의 한 칸에 `이름`, 다음 칸에 적의 이름을 쓰고, 각 수치는 머리글 옆 칸에 쓰세요. 플레이어의 수치라면 탭 이름을 `플레이어`로 하세요
column-missing = 이 표에 { $field ->
        [hp] 체력(HP)
        [attack] 공격력
        [name] 이름
       *[other] { $field }
    } 열이 없습니다
column-missing-help = 머리글이나 열 문자로 지정하세요: { $how }
column-near-help = { $headings } 열({ $count }개)은 배수나 다른 수치일 수 있어 쓰지 않았습니다. 맞는 열을 머리글이나 열 문자로 지정하세요: { $how }
column-typo = `{ $heading }` 열을 건너뜀. `{ $word }`의 오타일 수 있습니다
column-typo-help = `{ $heading }`{ JOSA($heading, "은", "는") } `{ $word }`의 오타인가요? 머리글을 고치거나, 머리글 또는 열 문자로 지정하세요: { $how }
column-doubt = `{ $heading }`에는 `{ $word }` 표시가 있어 `{ $field }` 값이 아닐 수 있습니다
column-doubt-help = 그대로 읽으려면 { $same } / 이 열을 빼려면 { $how }
column-doubt-needed-help = 맞는 열을 지정하려면 { $how } / 이 열을 그대로 읽으려면 { $same }
value-doubt-help = 이름에서 표시를 지우거나, 행 맨 앞에 #을 붙여 건너뛰세요
column-scale = `{ $text }`에 적힌 단위가 `{ $heading }` 열에도 적용되는지 알 수 없습니다
column-scale-help = 단위를 적용하려면 { $one } / 적힌 그대로 읽으려면 { $other }
column-chance = `{ $heading }` 열이 행동이 뽑힐 확률인지, `{ $status }`의 확률인지 알 수 없습니다
column-chance-help = 행동의 가중치로 읽으려면 { $same } / 이 열을 빼려면 { $how }
column-harm = 행동의 피해량으로 읽은 열이 없습니다. `{ $heading }` 열이 피해량일 수 있습니다
column-harm-help = 피해량이면 { $amount } / 배율이면 { $share } / 피해 없이 가져오려면 { $none }
column-spare = 보상은 수치 하나여야 해서 `{ $heading }` 열을 건너뜀
columns-tie = `{ $first }` 열과 `{ $second }` 열이 모두 `{ $field }`일 수 있는데, 값이 서로 다릅니다
sheet-either-help = 둘 중 하나를 지정하세요: { $one } 또는 { $other }
leave-out-help = 이 열을 통째로 빼려면: { $how }
sheet-two-helps = { $first } (또는 { $second })
map-syntax = 필드, 등호, 열이 필요합니다
map-syntax-help = 예: hp=생명, cooldown=F:seconds
map-no-field = 이 규칙의 표에는 `{ $field }` 필드가 없습니다
map-no-column = 어느 표에도 `{ $column }` 열이 없습니다
map-unused = 이 열이 있는 표는 `{ $field }` 필드를 쓰는 표로 읽히지 않습니다

## Rows

row-heading = 제목·머리글 행을 건너뜀: `{ $text }`
row-comment = 주석 행을 건너뜀: `{ $text }`
row-note = 메모를 건너뜀: `{ $text }`
row-aside = 표 아래 메모에 딸린 행을 건너뜀: `{ $text }`
row-total = 합계 행을 건너뜀: `{ $text }`
row-no-figures = 수치가 없는 행을 건너뜀: `{ $text }`
row-unused = 쓰는 적이 없는 행동을 건너뜀: `{ $text }`
row-player = 이 행은 플레이어로 읽음
row-no-name = 이 행에는 이름도 id도 없습니다
row-skip-help = 값을 채우거나, 행 맨 앞에 #을 붙여 건너뛰세요
row-too-long = 이 행의 셀이 머리글보다 많습니다
row-too-long-help = "1,200" 같은 값은 따옴표로 감싸고, 메모는 #으로 시작하세요
sheet-more-alike = 같은 경우 { $count }건 더

## Cells

cell-broken = 이 셀에 수식 오류가 있습니다: `{ $text }`
cell-unsolved = 파일에 이 수식의 결과가 저장되어 있지 않습니다
cell-unsolved-help = 스프레드시트 프로그램에서 열어 수식을 모두 다시 계산한 뒤 저장하세요
cell-date = 이 셀에 날짜가 들어 있습니다: `{ $text }`
cell-date-help = Excel은 `1-3`이나 `1/2`을 날짜로 바꿉니다. 셀 서식을 텍스트로 바꾸고 다시 입력하세요
cell-empty = 이 행에 `{ $field }` 값이 없습니다
cell-not-a-number = `{ $text }`{ JOSA($text, "은", "는") } `{ $field }`에 쓸 수 있는 숫자가 아닙니다
cell-digits-help = 12000처럼 숫자만으로 쓰세요
cell-not-a-bool = `{ $field }` 값은 예 또는 아니요여야 합니다: `{ $text }`
cell-not-a-range = `{ $field }` 값은 2~5 같은 범위여야 합니다: `{ $text }`
cell-range-order = 범위의 최솟값이 최댓값보다 큽니다
cell-half-unit = `{ $text }`에는 단위가 한쪽 끝에만 있습니다. 양쪽에 모두 쓰세요
cell-not-toml = `{ $field }` 값은 팩에서처럼 중괄호나 대괄호로 적어야 합니다: `{ $text }`
cell-ambiguous = `{ $text }`{ JOSA($text, "은", "는") } 두 가지로 읽힙니다: { $first ->
        [point] 마침표가 소수점인 수
        [seconds] 초
       *[other] 1이 100%인 0–1 비율
    } 또는 { $second ->
        [comma] 쉼표가 소수점인 수
        [ticks] 틱(프레임)
        [amount] 수치 그대로
       *[other] 0–100 백분율
    }
cell-unit-help = 25%, 1.5s, 1200처럼 단위를 붙이고 천 단위 구분 없이 적으세요
cell-rounded = `{ $text }`{ JOSA($text, "을", "를") } { $to }{ JOSA($to, "으로", "로") } 반올림함
attack-none = 공격력이 없어 0으로 읽음
attack-magic = 물리 공격력이 없어 마법 공격력을 대신 읽음
attack-magic-higher = 마법 공격력이 더 높지만 물리 공격력만 읽음
hits-none = 공격이 있는데 타수가 0이어서 1타로 읽음
move-idle = 읽은 열에 효과가 없어 턴만 보내는 행동으로 읽음
move-harmless = 읽은 열에 효과가 없어 피해를 주지 않는 행동으로 읽음
weight-none = 가중치가 없어 1로 읽음
rank-unknown = `{ $text }`{ JOSA($text, "은", "는") } 모르는 등급이어서 `normal`로 읽음
category-none = 분류가 없어 `{ $category }`의 동작을 씀
category-unknown = `{ $text }`{ JOSA($text, "은", "는") } 모르는 분류여서 `{ $category }`의 동작을 씀
move-unknown = 행동 표에 없어 건너뜀: `{ $text }`
owner-unknown = `{ $text }`{ JOSA($text, "이", "가") } 팩에 없어 이 행동을 건너뜀
owner-none = 사용자가 없어 이 행동을 건너뜀
value-unknown = 팩의 키가 아니어서 건너뜀: `{ $text }`
id-taken = `{ $wish }`{ JOSA($wish, "은", "는") } 이미 쓰여서 이 행의 id는 `{ $id }`
id-variant = `{ $wish }` 행이 여럿이어서 이 행의 id는 `{ $id }`
id-respelled = `{ $text }`{ JOSA($text, "은", "는") } id로 쓸 수 없어 이 행의 id는 `{ $id }`
id-built-in = `{ $id }`{ JOSA($id, "은", "는") } 내장 팩에도 있어서, 이 행에 없는 값은 내장 값을 따름

## The player

player-more-rows = 플레이어는 첫 행만 읽음
player-hp = 플레이어의 체력은 { $hp }입니다.
player-blocks = 방패와 물약도 그 비율에 맞췄습니다.
player-path = 기본 공격 블록 { $blocks }개를 이으면 피해가 { $attack }이고, 다른 공격 블록도 그 비율에 맞췄습니다.
player-weapon = 플레이어의 무기 `{ $id }`의 공격력은 { $attack }입니다.
player-attack-unused = 플레이어 공격력은 내장 팩의 블록이나 무기에 적용되는데, 이 팩은 둘 다 쓰지 않습니다
scale-certain = 이 수치로는 모든 전투의 { $outcome ->
        [win] 승리가 정해져 있습니다
        [loss] 패배가 정해져 있습니다
       *[either] 승패가 정해져 있습니다
    }. average 봇이 적 { $enemies }종과 { $fights }번씩 싸워 { $outcome ->
        [win] 모두 이겼습니다
        [loss] 한 번도 이기지 못했습니다
       *[either] 적마다 전승하거나 전패했습니다
    }
scale-fitted = 플레이어 수치가 없고 내장 플레이어는 이 적들과 규모가 맞지 않아, 적에 맞는 플레이어를 만들었습니다. 실제 수치는 `--player-hp`와 `--player-attack`으로 지정하세요.
scale-certain-help = `플레이어` 탭이나 옵션으로 실제 플레이어의 수치를 알려 주세요. 우선 써 볼 값: --player-hp { $hp } --player-attack { $attack } --force
scale-plain-help = 실시간 전투에서 행동이 없는 적은 기본 공격 하나뿐이어서 익숙한 플레이어는 잘 피합니다. 행동 표를 더해 보세요

## import

import-exact = 머리글 그대로 읽은 열:
import-read = { $holds ->
        [enemies] 적 { $count }종
        [moves] 행동 { $count }개
        [weapons] 무기 { $count }종
        [cards] 카드 { $count }종
        [player] 플레이어 수치 { $count }행
       *[values] 값 { $count }개
    }
import-key-row = 머리글은 { $row }행
import-key-column = 머리글은 { $column }열
import-open = { $path } 파일이 스프레드시트 프로그램에 열려 있습니다. 마지막으로 저장한 내용을 읽었습니다.
import-end = 범위의 { $end ->
        [low] 최솟값
       *[high] 최댓값
    }
import-skipped = { $name }: 건너뜀. { $reason }
import-field = { $field ->
        [variant] 이름이 같은 행을 구분
        [magic] 물리 공격력이 0일 때의 공격력
        [boss] 등급을 `boss`로 지정
        [power] 사용자 공격력에 대한 배율
        [enemy] 이 행동을 쓰는 적
        [weapon] 이 행동을 쓰는 무기
       *[other] { "" }
    }
import-unit = { $unit ->
        [seconds] 초 단위
        [ms] 밀리초 단위
        [ticks] 틱 단위(1초에 60틱)
        [amount] 수치 그대로
        [k] 천 단위
        [ten-thousands] 만 단위
        [millions] 백만 단위
        [hundred-millions] 억 단위
        [cm] 센티미터 단위
        [point] 소수점은 마침표
        [comma] 소수점은 쉼표
       *[other] { $unit } 척도
    }
import-unused = { $lines ->
        [rows] 건너뛴 행 { $count }개(읽으려면 `--map 필드=행`):
       *[columns] 건너뛴 열 { $count }개(읽으려면 `--map 필드=열`):
    }
import-done = { $path } 파일을 만들었습니다. 적 { $enemies }종.
import-backup = `{ $path }` 파일에 `import`가 쓰지 않은 내용이 있어, 이전 파일을 `{ $copy }` 파일로 남겨 두었습니다
import-backup-help = 그 내용을 팩 폴더의 다른 .toml 파일로 옮기면 `import`가 건드리지 않습니다
import-linked = 팩을 불러올 때마다 시트를 다시 읽습니다. 다음 단계:
import-copied = 수치를 복사했습니다. 시트를 원본으로 계속 쓰려면 `--link`를 붙이세요. 다음 단계:

## export

export-format = `{ $path }` 파일의 확장자는 .xlsx, .csv, .tsv 중 하나여야 합니다
output-is-source = 팩이 `{ $path }` 파일을 읽고 있어 그대로 두었습니다
output-is-source-help = 다른 경로를 고르세요. `--force`를 붙여도 팩의 파일을 명령의 결과로 덮어쓰지 않습니다
export-empty = 이 팩에는 그 표에 넣을 내용이 없습니다
export-rows = { $count }행
export-table = { $table ->
        [enemies] 적의 수치, 페이즈, 반응
        [moves] 적의 행동
        [weapons] 무기의 공격력, 요구치, 보정치
        [cards] 카드의 비용, 매수, 효과
        [frames] 프레임 데이터. 계산한 값이어서 `import`는 건너뜁니다
        [ar] 능력치별 공격력. 계산한 값이어서 `import`는 건너뜁니다
       *[values] 규칙, 그리고 내장 기본 팩과 다른 나머지 값
    }
export-things = { $kind ->
        [encounter] 조우
        [run] 런
        [event] 이벤트
        [pool] 풀
        [target] 목표
       *[scenario] 시나리오
    } { $count }개
export-left-out = 표에 담을 수 없어 뺀 것: { $things }.
export-unasked = 지정하지 않은 표: { $tables }. `import`로 팩을 되살리려면 필요할 수 있습니다.

## tune

tune-cells = 시트에서 다음 셀을 고치세요:
tune-cells-help = Bossforge는 시트를 고치지 않으며, 셀을 가리는 덮어쓰기 값도 넣지 않습니다.
figure-in-cell = 시트에서 온 수치입니다. { $cell } 셀을 { $from }에서 { $to }{ JOSA($to, "으로", "로") } 고치세요

## Headings

head-seed = 시드
head-wins = 승리
head-losses = 패배
head-timeouts = 시간 초과
head-low = 95% 하한
head-high = 95% 상한
head-button = 버튼
head-total = 전체
head-strikes = 타격 수
head-damage = 피해
head-reach = 사거리(m)

## Cards

table-needs-deck = 카드 표이지만 이 팩의 플레이어에게는 덱이 없습니다. 덱을 쓰려면 `deck-basics`를 확장하세요
card-no-cost = 효과가 있는 카드인데 비용이 없습니다. 비용이 들지 않으면 0, 에너지를 모두 쓰면 X라고 적으세요
card-idle = 이 카드에 효과를 주는 열이 없어서 아무 일도 하지 않습니다. `do` 열에는 팩에 쓸 수 있는 모든 효과를 적을 수 있습니다
card-word-unknown = `{ $text }`: 카드의 `{ $field }` 값으로 알 수 없어서 뺐습니다
card-small-percentage = `{ $status }`의 수치는 백분율인데 값이 거의 없습니다. `amount` 열에 50 같은 백분율을, `turns` 열에 지속 턴을 적으세요
scale-deck-help = `--player-hp`로 플레이어의 HP를 정하고, 이 적들에게 맞는 수치의 카드 표를 함께 주세요
