//! The English and Korean words that sheets use, in lower case and with no spaces or marks.

use unicode_normalization::UnicodeNormalization;

use crate::field::TableKind::{self, Cards, Enemies, Moves, Player, Values, Weapons};

/// What a field may be headed.
pub(crate) struct Term {
    pub(crate) tables: &'static [TableKind],
    pub(crate) field: &'static str,
    pub(crate) sure: &'static str,
    /// These mean it only if no other column does.
    pub(crate) loose: &'static str,
}

const fn term(
    tables: &'static [TableKind],
    field: &'static str,
    sure: &'static str,
    loose: &'static str,
) -> Term {
    Term { tables, field, sure, loose }
}

const THINGS: &[TableKind] = &[Enemies, Moves, Weapons, Cards];

#[rustfmt::skip]
pub(crate) const TERMS: &[Term] = &[
    term(THINGS, "id", "id 아이디 식별자", "key code no index idx uid 키 코드 번호 인덱스"),
    term(THINGS, "name", "name displayname 이름 명칭", "title 명"),
    term(&[Enemies], "name", "", "monster enemy mob character unit npc boss 몬스터 적 캐릭터 유닛 보스"),
    term(&[Moves], "name", "", "move skill action pattern ability 스킬 기술 행동 패턴"),
    term(&[Weapons], "name", "", "weapon 무기"),
    term(THINGS, "name.en", "nameen nameeng enname engname englishname 영문이름 영어이름 영문명", ""),
    term(THINGS, "name.ko", "nameko namekr namekor koname krname korname koreanname 한글이름 한글명", ""),
    term(THINGS, "flavour", "flavour flavor description desc 설명", ""),
    term(&[Enemies, Weapons], "variant", "difficulty 난이도", "level lv 레벨"),
    term(&[Enemies, Player], "hp", "hp health hitpoints healthpoints mhp 체력 생명력", "life"),
    term(&[Enemies, Player, Weapons], "attack", "attack atk patk attackpower atkpower attackdamage damage dmg 공격력 물공 데미지 대미지 피해량", "att power ad 공격 피해"),
    term(&[Enemies], "attack", "", "normalattack normalatk normaldamage meleeattack meleeatk meleedamage meleedmg rangedattack rangedatk rangeddamage rangeddmg contactdamage 일반공격력 근접공격력 근거리공격력 원거리공격력 평타데미지 평타대미지"),
    term(&[Enemies, Moves], "magic", "", "matk mattack mdmg mdamage magatk atkm attackm magicatk magicattack magicdmg magicdamage magicalattack magicaldamage atkmagic attackmagic damagemagic 마공 마법공격 마법공격력 마법피해 마법데미지 마법대미지 공격력마법"),
    term(&[Enemies], "defense", "defense defence def pdef 방어력 물방", "armor armour 방어"),
    term(&[Enemies], "rank", "rank 등급 랭크", "grade type class tier 타입 종류 유형 구분 분류"),
    term(&[Enemies], "boss", "isboss 보스여부", "boss 보스"),
    term(&[Enemies], "reward", "", "reward gold coins rewardgold dropgold 보상 골드 보상골드"),
    term(&[Enemies], "moves", "moves skills skillids moveids skilllist movelist 스킬목록 행동목록 보유스킬 사용스킬", "skill skillid patterns actions 스킬 기술 행동 패턴"),
    term(&[Enemies], "poise", "poise 강인함 강인도", ""),
    term(&[Enemies, Moves], "stamina", "stamina staminacost 스태미너 스태미나 스테미나", ""),
    term(&[Moves], "enemy", "enemy monster owner enemyid monsterid mobid ownerid bossid 적 몬스터 사용자 소유자 적id 몬스터id", "enemyname monstername bossname mob boss 적이름 몬스터이름 몬스터명 보스"),
    term(&[Moves], "weapon", "weapon weaponid 무기 무기id", "weaponname 무기이름 무기명"),
    term(&[Moves, Cards], "attack", "attack damage dmg atk 공격력 데미지 대미지 피해 피해량", "power 위력"),
    term(&[Moves], "power", "multiplier damagerate damageratio damagemultiplier attackrate coefficient damagecoefficient attackmultiplier 배율 계수 피해배율 공격배율 공격력배율 데미지배율 대미지배율 피해계수 공격계수 공격력계수 데미지계수 대미지계수", ""),
    term(&[Moves], "weight", "weight 가중치", "chance probability prob 확률 사용확률 발동확률"),
    term(&[Moves, Cards], "hits", "hits hitcount 타수 타격수 타격횟수 공격횟수", ""),
    term(&[Moves, Cards], "defend", "defend block 방어", "shield 보호막"),
    term(&[Moves, Cards], "heal", "heal healing 회복 회복량", ""),
    term(&[Moves, Cards], "buff", "buff 버프", ""),
    term(&[Moves, Cards], "debuff", "debuff 디버프 상태이상", "status ailment"),
    term(&[Moves, Cards], "amount", "stacks 중첩 스택 효과수치 상태이상수치", "amount 수치"),
    term(&[Moves, Cards], "turns", "turns 지속턴 지속턴수", "duration 턴 지속 지속시간"),
    term(&[Moves], "cooldown", "cooldown cooltime 쿨타임 쿨다운 재사용대기시간", "cd"),
    term(&[Moves], "priority", "priority 우선순위", ""),
    term(&[Moves], "windup", "windup startup 선딜 선딜레이 준비", "casttime 시전시간"),
    term(&[Moves], "active", "activeframes 실행 판정", "active 지속"),
    term(&[Moves], "recovery", "recovery 후딜 후딜레이 복귀", ""),
    term(&[Moves], "reach", "reach 사거리 리치", "range attackrange 공격거리 공격범위 범위"),
    term(&[Moves], "poise", "poise poisedamage 강인함피해 강인도피해", ""),
    term(&[Moves], "parryable", "parryable canparry 패링가능 패리가능", ""),
    term(&[Weapons], "category", "category 분류 카테고리", "type class 종류 타입 유형"),
    term(&[Weapons], "weight", "weight 무게 중량", ""),
    term(&[Weapons], "requires.str", "requiresstr requiredstr reqstr strreq 요구근력 필요근력 요구힘", ""),
    term(&[Weapons], "requires.dex", "requiresdex requireddex reqdex dexreq 요구기량 필요기량 요구민첩", ""),
    term(&[Weapons], "scaling.str", "scalingstr strscaling strscale 근력보정 힘보정", ""),
    term(&[Weapons], "scaling.dex", "scalingdex dexscaling dexscale 기량보정 민첩보정", ""),
    term(&[Cards], "name", "", "card 카드"),
    term(&[Cards], "cost", "cost energycost manacost 비용 코스트 소모에너지 소모마나 에너지소모", "energy mana 에너지 마나"),
    term(&[Cards], "copies", "copies quantity qty 매수 장수 수량", "count 개수"),
    term(&[Cards], "kind", "kind", "type category 종류 타입 유형 분류"),
    term(&[Cards], "target", "target 대상 타겟", "range 범위"),
    term(&[Cards], "defend", "방어도 방어력", "defense defence def armor armour"),
    term(&[Cards], "draw", "draw drawcount 드로우 뽑기", ""),
    term(&[Cards], "discard", "discard discardcount 버리기", ""),
    term(&[Cards], "gain_energy", "gainenergy energygain gainmana managain 에너지획득 획득에너지 마나획득", ""),
    term(&[Cards], "exhaust", "exhaust exhausts 소멸", ""),
    term(&[Cards], "retain", "retain 보존", ""),
    term(&[Cards], "innate", "innate 선천성", ""),
    term(&[Cards], "fleeting", "fleeting ethereal 휘발성", ""),
    term(&[Cards], "unplayable", "unplayable 사용불가", ""),
    term(&[Values], "key", "key 키", "setting stat name 항목 이름 능력치"),
    term(&[Values], "value", "value 값", "수치"),
];

/// What may stand before a heading, and after it, and change nothing.
pub(crate) const BEFORE: &str = "base basic default init initial start starting stat stats data \
    info attr flat lv1 lvl1 level1 기본 기초 초기 시작 스탯 스텟 의 1레벨 레벨1";
pub(crate) const AFTER: &str = "base value val amount point points pts pt in unit units perhit \
    flat lv1 lvl1 level1 기본 값 수치 량 포인트 단위 타당 1레벨 레벨1";

/// The same, before a heading in a table of enemies.
pub(crate) const OF_ENEMIES: &str =
    "foe zombie minion character char actor entity total final 캐릭터 좀비 총 최종";

/// The rules have one kind of damage, and a table's physical figures are taken for it.
pub(crate) const PHYSICAL: &str = "physical physic phys phy p 물리";

/// "Per turn" in each language, and the ways that a heading writes it.
pub(crate) const PER_TURN: [(&str, &str); 2] =
    [("per turn", "perturn eachturn perround"), ("턴당", "턴당 매턴")];

/// Above or below a heading, these make it another figure.
pub(crate) const OTHER_KINDS: &str =
    "magic magical per growth bonus regen 마법 성장 성장치 증가 증가량 추가 초당 턴당 레벨당";

/// In a heading of a table of moves, these suggest what the move deals.
pub(crate) const HARM: &str = "damage dmg 공격력 데미지 대미지 피해";

/// How a title or a note says that figures are in a larger unit. The first that fits counts.
pub(crate) const SCALE_NOTES: [(&str, &str); 4] = [
    ("millions", "inmillions unitmillion unitsmillion 단위백만 백만단위"),
    ("만", "단위만 만단위 단위10000"),
    ("억", "단위억 억단위"),
    ("k", "inthousands unitthousand unitsthousand 단위천 천단위 단위1000 단위k"),
];

/// The ends of a range.
pub(crate) const LOW: &str = "min minimum 최소 최저 하한";
pub(crate) const HIGH: &str = "max maximum 최대 최고 상한";

/// The words for each kind of table, in a tab's name or before a heading. The first that fits a
/// name counts, so `MonsterSkill` holds moves.
pub(crate) const SUBJECTS: [(TableKind, &str); 5] = [
    (Moves, "move skill pattern ability 스킬 기술 행동 패턴"),
    (Weapons, "weapon 무기"),
    (Enemies, "enemy enemies monster mon mob boss npc unit creature 몬스터 적 보스 유닛 몹"),
    (Player, "player hero 플레이어 주인공"),
    (Cards, CARDS),
];
pub(crate) const CARDS: &str = "card deck 카드 덱";

/// What a card's `kind` and `target` may be called.
pub(crate) const CARD_KINDS: [(&str, &str); 4] = [
    ("attack", "attack atk 공격"),
    ("skill", "skill defense defence defend block utility 스킬 기술 방어 수비"),
    ("power", "power 파워 지속"),
    ("junk", "junk curse status 저주 상태 상태이상 방해"),
];
pub(crate) const CARD_TARGETS: [(&str, &str); 2] = [
    ("all_foes", "all allfoes allenemies allenemy aoe 전체 적전체 모든적 광역"),
    ("", "foe enemy single one self player none 적 단일 적단일 자신 본인 플레이어"),
];

/// Tables that have HP and attack, but no enemies, and the columns that give them away.
pub(crate) const GOODS: &str = "item equip equipment armor gear shop 아이템 장비 방어구 상점";
pub(crate) const PRICES: &str = "price buyprice sellprice 가격 구매가 판매가 구매가격 판매가격";

pub(crate) const TYPES: &str = "int integer uint long short byte float double decimal number num \
    string str text bool boolean enum list array int32 int64 정수 실수 문자열 숫자 문자";
pub(crate) const PLAYER: &str = "player 플레이어 주인공";
pub(crate) const TOTALS: &str = "total totals sum subtotal average avg mean median 합계 총계 소계 평균 총합 중앙값 최솟값 최소값 최댓값 최대값";
/// What the name of a row of multipliers ends in.
pub(crate) const FACTORS: &str = "multiplier multipliers modifier factor 배율 계수 보정";
/// What a note or a summary below a table may start with.
pub(crate) const NOTES: &str = "note notes nb memo remark remarks comment comments legend todo \
    version updated lastupdated date author source min max minimum maximum 최소 최대 \
    비고 참고 메모 주의 범례 설명 버전 작성자 작성일 수정일 최종수정 최종수정일 출처";
pub(crate) const NOTHING: &str = "none null nil n/a na x - – — 없음 해당없음";
pub(crate) const YES: &str = "true yes y o 1 ○ ✓ 예 네 참 가능 있음";
pub(crate) const NO: &str = "false no n x 0 × 아니오 아니요 거짓 불가 불가능";

pub(crate) const RANKS: [(&str, &str); 4] = [
    ("tutorial", "tutorial 튜토리얼"),
    ("normal", "normal common regular 일반 보통 노말 노멀"),
    ("elite", "elite miniboss midboss 정예 엘리트 중간보스"),
    ("boss", "boss finalboss 보스 우두머리 최종보스"),
];

pub(crate) fn has(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|known| known == word)
}

/// Only the letters and digits, in lower case.
pub(crate) fn squashed(text: &str) -> String {
    text.nfkc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub(crate) fn rank(text: &str) -> Option<&'static str> {
    let word = squashed(text);
    RANKS.iter().find(|(_, words)| has(words, &word)).map(|(rank, _)| *rank)
}

pub(crate) fn is_nothing(text: &str) -> bool {
    text.len() <= 12 && has(NOTHING, &text.to_lowercase())
}

/// `101.0` is how a script writes the id `101`.
pub(crate) fn plain_id(text: &str) -> &str {
    let whole = text.trim_end_matches('0').strip_suffix('.');
    whole.filter(|whole| whole.parse::<u64>().is_ok()).unwrap_or(text)
}

pub(crate) fn is_called_player(text: &str) -> bool {
    has(PLAYER, &text.to_lowercase())
}
