## The frame

studio = 스튜디오
gallery = 갤러리
other-language = English
effects = 연출
sound = 소리
designer = 디자이너
link-lost = 스튜디오와 연결이 끊어졌습니다. 스튜디오가 실행 중인 동안 전투는 보존되며, 계속 다시 연결을 시도합니다.
displaced = 스튜디오가 다른 탭에서 열려 있습니다.
play-here = 여기서 계속하기
pack-broken = 팩에 오류가 있습니다. 마지막으로 정상이던 버전이 계속 실행됩니다.
pack-warnings = 팩에 경고가 있습니다
again = 다시 하기
same-dice = 같은 시드로

## The gallery

genre-battle = 매치 배틀
genre-battle-line = 블록을 잇고, 적의 예고를 읽고, 누구부터 쓰러뜨릴지 정하세요.
genre-arena = 실시간 전투
genre-arena-line = 준비 동작을 보고 구르거나 막거나 패링하세요. 스태미너를 잊지 마세요.
resume = 이어 하기
yours = 내 팩
runs = 런
bosses = 보스
encounters = 인카운터
enemies = 적
difficulty = 난이도
build = 빌드
weapon = 무기
own-weapon = 빌드의 무기
own-build = 전투 기본값
locked = 런을 클리어하면 해금
won = 승리

## The match battle

board = 보드
hp = HP
defense = 방어력
coins = 코인
play-path = 사용
clear-path = 취소
pass = 턴 넘기기
choose-target = 대상을 선택하세요
stunned = 기절 상태라 턴을 넘길 수만 있습니다.
heavy = 강타
enraged = 격노
untargetable = 대상 지정 불가
blocks = 블록
recap = 방금
key-move = 이동
key-start = 경로 시작
key-back = 한 칸 되돌리기
key-play = 사용
key-target = 대상

## The designer's panel

pause = 일시정지
go-on = 재개
step = 한 스텝
rewind = 되감기
history = 전투 진행 위치
speed = 속도
pilot = 조작
you = 직접
overlay-shapes = 판정 범위
overlay-sight = 시야
overlay-noise = 소음
follow = 자동 선택
enemy = 적
why-this-move = 이 행동을 고른 이유
no-choice = 아직 행동을 고르지 않았습니다.
force = 행동 고르기…
timeline = 타임라인
legend-threshold = 임계값
legend-transition = 전환
legend-enraged = 격노
setup = 설정
seed = 시드
restart = 다시 시작
log = 전투 기록

## The Balance tab

tab-fight = 전투
tab-balance = 밸런스
win-rate = 승률
bot = 봇
reset = 초기화
save = 팩에 저장
cannot-save = 내장 팩에는 저장할 파일이 없습니다.
report = 밸런스 보고서
measuring = 측정 중…

## Asking first

force-now = 강제하기
abandon-run = 진행 중인 런이 있습니다. 그만두고 새로 시작할까요?

## Saves and replays

continue-run = 런 이어 하기
dismiss = 닫기
save-attempts = 모든 도전 저장
save-replay = 리플레이 저장
open-replay = 리플레이 열기
replay = 리플레이
take-over = 여기서부터 직접 하기
watch-on = 이어서 보기
recorded-from-there = 그 뒤에 기록된 일

## The deck

genre-deck = 덱
genre-deck-line = 적의 의도를 읽고, 알맞은 카드에 에너지를 쓰세요.
hand = 손패
energy = 에너지
end-turn = 턴 종료
key-card = 카드
key-cancel = 취소

## A boss alone

genre-boss = 보스 단독
genre-boss-line = 게임을 대신해 피해를 주고, 움직이고, 신호를 보내며 보스의 판단을 지켜보세요.
damage = 피해
deal = 피해 주기
each-second = 초당 피해
distance = 거리
angle = 각도
signals = 신호
own-signals = 행동 종료 신호를 직접 보내기
signal-safe-point = 안전 지점
signal-finish = 행동 종료
signal-cancel = 행동 취소
signal-complete-transition = 전환 완료
signal-player-heals = 플레이어 회복
signal-player-guards = 플레이어 방어
signal-ally-dies = 아군 사망
