//! Words and numbers as a figure sets them. The reader's font is not known, so widths are generous guesses.

/// The size of the type. All other lengths follow from it, and it is large because plotters has only whole coordinates.
pub const EM: f64 = 100.0;
/// plotters takes a font's size to be the height of its line.
pub const FONT_SIZE_PER_EM: f64 = 1.24;
pub(super) const LINE_HEIGHT: f64 = 1.3 * EM;

/// Of a narrow letter, a capital, a letter of an East Asian script, and any other.
const NARROW_WIDTH: f64 = 0.3 * EM;
const CAPITAL_WIDTH: f64 = 0.74 * EM;
const FULL_WIDTH: f64 = EM;
const USUAL_WIDTH: f64 = 0.56 * EM;
const NARROW_LETTERS: &str = " .,:;()/'|!fijlt";
const WIDE_LETTERS: &str = "mw%";
const FIRST_FULL_WIDTH_LETTER: char = '\u{2e80}';
const SIGNIFICANT_DIGITS: f64 = 3.0;
const MOST_DECIMALS: f64 = 6.0;

pub(super) fn width(text: &str) -> f64 {
    text.chars().map(letter_width).sum()
}

fn letter_width(letter: char) -> f64 {
    if NARROW_LETTERS.contains(letter) {
        NARROW_WIDTH
    } else if letter.is_uppercase() || WIDE_LETTERS.contains(letter) {
        CAPITAL_WIDTH
    } else if letter >= FIRST_FULL_WIDTH_LETTER {
        FULL_WIDTH
    } else {
        USUAL_WIDTH
    }
}

/// `text` on one line, without the characters that XML cannot hold.
pub(super) fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'), " ")
}

/// `text`, cut off with an ellipsis if it is wider than `room`.
pub(super) fn cut_to(text: &str, room: f64) -> String {
    if width(text) <= room {
        return text.to_owned();
    }
    let mut used = FULL_WIDTH;
    let fitting = text.chars().take_while(|&letter| {
        used += letter_width(letter);
        used <= room
    });
    fitting.chain(['…']).collect()
}

/// `text` in lines of at most `room`, broken between words.
pub(super) fn wrapped(text: &str, room: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(line) + NARROW_WIDTH + width(word) <= room => *line += &format!(" {word}"),
            _ => lines.push(cut_to(word, room)),
        }
    }
    lines
}

/// With a true minus sign, and none before a zero.
pub(super) fn with_decimals(value: f64, decimals: usize) -> String {
    let digits = format!("{:.decimals$}", value.abs());
    let is_zero = digits.chars().all(|digit| matches!(digit, '0' | '.'));
    if value < 0.0 && !is_zero { format!("−{digits}") } else { digits }
}

/// A reading, with the decimals that give `largest` three digits.
pub fn number(value: f64, largest: f64) -> String {
    let whole_digits = if largest == 0.0 { 1.0 } else { largest.abs().log10().floor() + 1.0 };
    with_decimals(value, (SIGNIFICANT_DIGITS - whole_digits).clamp(0.0, MOST_DECIMALS) as usize)
}
