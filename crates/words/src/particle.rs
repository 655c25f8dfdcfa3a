//! Korean particles, whose form depends on how the word before them ends.

/// The particle to put after `word`: `closed` after a final consonant (이, 을, 은, 과, 으로), and
/// `open` after a vowel. Where the sound cannot be told, as after Latin letters, it gives both.
pub(crate) fn particle(word: &str, closed: &str, open: &str) -> String {
    const RIEUL: u32 = 8;
    /// The final consonant of each digit as it is read: 영, 일, 이, 삼, 사, 오, 육, 칠, 팔, 구.
    const DIGITS: [u32; 10] = [21, RIEUL, 0, 16, 0, 0, 1, RIEUL, RIEUL, 0];

    let ending =
        word.chars().rfind(|c| c.is_alphanumeric() || *c == '%').and_then(|last| match last {
            '가'..='힣' => Some((last as u32 - '가' as u32) % 28),
            '%' => Some(0),
            _ => last.to_digit(10).map(|digit| DIGITS[digit as usize]),
        });
    match (ending, closed.strip_suffix(open)) {
        (Some(0), _) => open.to_owned(),
        (Some(RIEUL), _) if open == "로" => open.to_owned(),
        (Some(_), _) => closed.to_owned(),
        (None, Some(extra)) => format!("({extra}){open}"),
        (None, None) => format!("{closed}({open})"),
    }
}

#[cfg(test)]
mod tests {
    use super::particle;

    #[test]
    fn the_particle_follows_the_last_sound() {
        assert_eq!(particle("오크", "이", "가"), "가");
        assert_eq!(particle("고블린", "이", "가"), "이");
        assert_eq!(particle("고블린 2", "을", "를"), "를");
        assert_eq!(particle("10", "을", "를"), "을");
        assert_eq!(particle("돌", "으로", "로"), "로");
        assert_eq!(particle("orc", "이", "가"), "이(가)");
        assert_eq!(particle("orc", "으로", "로"), "(으)로");
    }
}
