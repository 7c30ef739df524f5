//! Numbers as people type them, and as they fit into a field.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use crate::scene::Unit;
use crate::scene::params::{Kind, Spec};
use crate::ui::widgets::text::shorten;

const MOST_QUOTED_CHARS: usize = 24;
const DIGITS_PER_GROUP: usize = 3;
const DECIMAL_MARKS: [char; 2] = ['.', ','];
/// Besides these, either decimal mark may part the thousands.
const GROUP_MARKS: [char; 4] = [' ', '\'', '’', '_'];
/// Other ways to write a sign or a unit, each with ours.
const SPELLINGS: [(&str, &str); 7] =
    [("−", "-"), ("–", "-"), ("degrees", "°"), ("deg", "°"), ("º", "°"), ("x", "×"), ("。", ".")];
/// East Asian keyboards type ASCII's characters in these wide forms, which are in the same order.
const WIDE_FORMS: RangeInclusive<char> = '！'..='～';
/// Up to here an `f64` holds every whole number.
const LARGEST_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// The numbers that a field takes.
#[derive(Clone)]
pub struct Numbers {
    pub limits: RangeInclusive<f64>,
    pub is_whole: bool,
    /// With the space that goes before it, if any does.
    pub unit: Cow<'static, str>,
}

impl Numbers {
    pub const fn number(limits: RangeInclusive<f64>, unit: &'static str) -> Self {
        Self { limits, is_whole: false, unit: Cow::Borrowed(unit) }
    }

    pub const fn whole(limits: RangeInclusive<f64>, unit: &'static str) -> Self {
        Self { limits, is_whole: true, unit: Cow::Borrowed(unit) }
    }

    pub fn of(spec: &Spec) -> Self {
        Self { limits: spec.limits.clone(), is_whole: spec.kind != Kind::Number, unit: spec.unit.into() }
    }

    /// The same, with a length's unit under its name in the scene.
    pub fn in_unit(&self, unit: Unit) -> Self {
        Self { unit: unit.spell(&self.unit).into(), ..self.clone() }
    }

    /// The number that `text` means, or what is wrong with it, to follow the field's label.
    pub fn read(&self, text: &str) -> Result<f64, String> {
        let kind = if self.is_whole { "a whole number" } else { "a number" };
        let wanted = if self.unit.is_empty() { kind.to_owned() } else { format!("{kind} ({})", self.unit.trim()) };
        let plain = plain_form(text, &self.unit, self.is_whole).map_err(|flaw| flaw.describe(text, &wanted))?;
        let value: f64 = plain.parse().map_err(|_| Flaw::NoNumber.describe(text, &wanted))?;
        if !self.limits.contains(&value) || (self.is_whole && value.fract() != 0.0) {
            let typed = shorten(text.trim(), MOST_QUOTED_CHARS);
            return Err(format!("must be {kind} from {} to {}, not {typed}", self.limits.start(), self.limits.end()));
        }
        // Adding zero turns -0 into 0.
        Ok(value + 0.0)
    }

    /// The allowed value that is nearest to `value`.
    pub(super) fn nearest(&self, value: f64) -> f64 {
        let value = if self.is_whole { value.round() } else { value };
        value.clamp(*self.limits.start(), *self.limits.end()) + 0.0
    }
}

/// Like [`Numbers::read`], but exact in all of a seed's twenty digits.
pub fn read_seed(text: &str) -> Result<u64, String> {
    let wanted = format!("a whole number from 0 to {}", u64::MAX);
    let plain = plain_form(text, "", true).map_err(|flaw| flaw.describe(text, &wanted))?;
    if let Ok(seed) = plain.parse() {
        return Ok(seed);
    }
    let with_exponent = Numbers::whole(0.0..=LARGEST_EXACT - 1.0, "").read(text);
    with_exponent.map(|seed| seed as u64).map_err(|_| Flaw::NoNumber.describe(text, &wanted))
}

enum Flaw {
    NoNumber,
    /// Its one mark may be a decimal mark, or part the thousands.
    Ambiguous {
        as_decimal: String,
        as_thousands: String,
    },
}

impl Flaw {
    fn describe(self, text: &str, wanted: &str) -> String {
        let typed = shorten(text.trim(), MOST_QUOTED_CHARS);
        match self {
            Self::NoNumber if typed.is_empty() => format!("must be {wanted}, not empty"),
            Self::NoNumber => format!("must be {wanted}, not \"{typed}\""),
            Self::Ambiguous { as_decimal, as_thousands } => {
                format!("\"{typed}\" could mean {as_decimal} or {as_thousands}; type one of those")
            }
        }
    }
}

/// `text` as Rust writes numbers: without its unit or marks between the thousands, and with a decimal point.
fn plain_form(text: &str, unit: &str, is_whole: bool) -> Result<String, Flaw> {
    let text = in_our_spelling(text);
    let number = text.trim().strip_suffix(&in_our_spelling(unit.trim())).unwrap_or(&text).trim();
    let sign = if number.starts_with('-') { "-" } else { "" };
    let unsigned = number.strip_prefix(['-', '+']).unwrap_or(number).trim_start();
    let (digits, exponent) = unsigned.split_at(unsigned.find('e').unwrap_or(unsigned.len()));

    let (integer, fraction) = match decimal_mark(digits) {
        Some(at) => (&digits[..at], &digits[at + 1..]),
        None => (digits, ""),
    };
    if !is_digits(fraction) {
        return Err(Flaw::NoNumber);
    }
    let may_be_thousands = is_first_group(integer) && fraction.len() == DIGITS_PER_GROUP && exponent.is_empty();
    if may_be_thousands {
        let as_thousands = format!("{sign}{integer}{fraction}");
        // Fields show decimals after a point, and a count has none. The other two cases are anyone's guess.
        let has_comma = digits.contains(',');
        if has_comma && is_whole {
            return Ok(as_thousands);
        }
        if has_comma || is_whole {
            let decimal = format!("{sign}{integer}.{fraction}");
            let as_decimal = decimal.trim_end_matches('0').trim_end_matches('.').to_owned();
            return Err(Flaw::Ambiguous { as_decimal, as_thousands });
        }
    }
    let integer = without_groups(integer).ok_or(Flaw::NoNumber)?;
    let point = if fraction.is_empty() { "" } else { "." };
    Ok(format!("{sign}{integer}{point}{fraction}{exponent}"))
}

fn in_our_spelling(text: &str) -> String {
    let mut text = text.chars().map(narrow_form).collect::<String>().to_lowercase();
    for (theirs, ours) in SPELLINGS {
        text = text.replace(theirs, ours);
    }
    text
}

fn narrow_form(letter: char) -> char {
    if letter.is_whitespace() {
        ' '
    } else if WIDE_FORMS.contains(&letter) {
        let place = u32::from(letter) - u32::from(*WIDE_FORMS.start());
        char::from(b'!' + place as u8)
    } else {
        letter
    }
}

/// Where the last point or comma is, unless there are several like it: then they part thousands.
fn decimal_mark(digits: &str) -> Option<usize> {
    let (at, mark) = digits.rmatch_indices(DECIMAL_MARKS).next()?;
    (!digits[..at].contains(mark)).then_some(at)
}

/// `None` unless it is digits, with any marks where thousands part: "1 5" is not fifteen.
fn without_groups(integer: &str) -> Option<String> {
    let Some(mark) = integer.chars().find(|letter| !letter.is_ascii_digit()) else { return Some(integer.to_owned()) };
    let groups: Vec<&str> = integer.split(mark).collect();
    let is_full_group = |group: &&str| group.len() == DIGITS_PER_GROUP && is_digits(group);
    let is_group_mark = GROUP_MARKS.contains(&mark) || DECIMAL_MARKS.contains(&mark);
    (is_group_mark && is_first_group(groups[0]) && groups[1..].iter().all(is_full_group)).then(|| groups.concat())
}

fn is_first_group(text: &str) -> bool {
    (1..=DIGITS_PER_GROUP).contains(&text.len()) && is_digits(text) && !text.starts_with('0')
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|letter| letter.is_ascii_digit())
}

/// Every digit that a scene stores.
pub fn exact_text(value: f64) -> String {
    (value as f32).to_string()
}

/// Ever shorter ways to write `value`, from the exact one on. None of them turns a small number into zero.
pub fn shortened_texts(value: f64) -> impl Iterator<Item = String> {
    let with_fewer_digits = (0..f32::DIGITS as usize).rev().map(move |decimals| format!("{value:.decimals$e}"));
    // Only decimals go: 123456 is not shown as 123000.
    let is_as_near_as_whole = move |rounded: &f64| (rounded - value).abs() <= 0.5;
    let rounded = with_fewer_digits.filter_map(|text| text.parse().ok()).filter(is_as_near_as_whole).map(exact_text);
    std::iter::once(exact_text(value)).chain(rounded)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SPEED: Numbers = Numbers::number(-1e9..=1e9, " u/s");
    const COUNT: Numbers = Numbers::whole(0.0..=2e6, " fish");

    #[test]
    fn numbers_are_read_as_people_write_them() {
        let cases = [
            ("2,5", 2.5),
            ("2.5", 2.5),
            (",5", 0.5),
            ("5.", 5.0),
            ("0,125", 0.125),
            ("1.125", 1.125),
            ("1234,567", 1234.567),
            ("1 000", 1000.0),
            ("1\u{202f}000,125", 1000.125),
            ("1'000", 1000.0),
            ("1,000.5", 1000.5),
            ("1.000,5", 1000.5),
            ("1,000,000", 1e6),
            ("1.000.000", 1e6),
            ("7 u/s", 7.0),
            (" 7U/S ", 7.0),
            ("1e3", 1000.0),
            ("2,5E-1", 0.25),
            ("−3", -3.0),
            ("- 3", -3.0),
            ("+3", 3.0),
            ("１２．５", 12.5),
        ];
        for (text, value) in cases {
            assert_eq!(SPEED.read(text), Ok(value), "{text}");
        }
        for (text, value) in [("1,000", 1000.0), ("12,500 fish", 12_500.0), ("1e3", 1000.0), ("30.0", 30.0)] {
            assert_eq!(COUNT.read(text), Ok(value), "{text}");
        }
        assert_eq!(Numbers::number(0.0..=360.0, "°").read("90 deg"), Ok(90.0));
        assert_eq!(Numbers::number(0.0..=100.0, "×").read("2x"), Ok(2.0));
    }

    #[test]
    fn what_is_no_number_is_quoted() {
        let texts = ["fast", "7 m/s", "1 5", "1,2,3", "1.5.", "--3", "-", ".", "e3", "1e", "nan", "inf", "0x10", "٣"];
        for text in texts {
            assert_eq!(SPEED.read(text), Err(format!("must be a number (u/s), not \"{text}\"")));
        }
        assert_eq!(SPEED.read(" ").unwrap_err(), "must be a number (u/s), not empty");
    }

    #[test]
    fn a_mark_that_could_mean_two_things_is_not_guessed_at() {
        assert_eq!(SPEED.read("1,000").unwrap_err(), "\"1,000\" could mean 1 or 1000; type one of those");
        assert_eq!(SPEED.read("-10,250").unwrap_err(), "\"-10,250\" could mean -10.25 or -10250; type one of those");
        assert_eq!(COUNT.read("20.000").unwrap_err(), "\"20.000\" could mean 20 or 20000; type one of those");
    }

    #[test]
    fn a_number_outside_the_limits_is_refused_and_not_clamped() {
        for text in ["-5", "2,5", "2000001", "1e999"] {
            assert_eq!(COUNT.read(text), Err(format!("must be a whole number from 0 to 2000000, not {text}")));
        }
    }

    #[test]
    fn a_seed_keeps_every_digit() {
        assert_eq!(read_seed("18446744073709551615"), Ok(u64::MAX));
        assert_eq!(read_seed("9,007,199,254,740,993"), Ok(9_007_199_254_740_993));
        assert_eq!(read_seed("1e3"), Ok(1000));
        for text in ["18446744073709551616", "-1", "1.5", "abc", ""] {
            assert!(read_seed(text).unwrap_err().starts_with("must be a whole number from 0 to 1844"), "{text}");
        }
    }

    #[test]
    fn shortening_drops_only_decimals_and_never_gives_zero() {
        let texts: Vec<String> = shortened_texts(-12.345_678).collect();
        assert_eq!(texts, ["-12.345678", "-12.3457", "-12.346", "-12.35", "-12.3", "-12"]);
        assert_eq!(shortened_texts(0.000_123).last().unwrap(), "0.0001");
        assert_eq!(shortened_texts(123_456.0).last().unwrap(), "123456");
    }
}
