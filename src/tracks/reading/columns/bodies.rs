//! Tells which of a row's points are different fish, and which are parts of one.

use std::collections::{HashMap, HashSet};

use super::name::is_among;
use super::points::{Point, has_number};
use crate::tracks::reading::error::{Remedy, TracksError};
use crate::tracks::reading::tables::Head;
use crate::tracks::reading::words::{listed, quoted};

/// The best first. The nameless point is last, since TRex's is the head.
const CENTERS: &[&str] = &["wcentroid", "centroid", "pcentroid", "center", "centre", "body", "com", "c", ""];
const ANATOMY: &[&str] = &[
    "head", "nose", "snout", "mouth", "eye", "fin", "spine", "bladder", "mid", "middle", "tail", "tailbase", "tailtip",
];
const OTHER_PART_WORDS: &[&str] = &[
    "left",
    "right",
    "base",
    "tip",
    "raw",
    "smooth",
    "smoothed",
    "filtered",
    "corrected",
    "interpolated",
    "real",
    "norm",
];

/// One fish of a row. Its position is the mean of those of its points that are there.
#[derive(Clone, Debug)]
pub struct Body {
    /// Empty if it is the row's only one.
    pub name: String,
    pub points: Vec<Point>,
}

pub struct Bodies {
    pub bodies: Vec<Body>,
    /// Those on offer.
    pub parts: Vec<String>,
    /// Those that make the positions.
    pub used_parts: Vec<String>,
}

/// A body whose parts are still to be chosen from.
struct Whole {
    name: String,
    parts: Vec<(String, Point)>,
}

impl Bodies {
    /// In a table with ids, a row has one fish.
    pub fn of(points: Vec<Point>, head: &Head, has_ids: bool, wanted: Option<&str>) -> Result<Self, TracksError> {
        // DeepLabCut's and SLEAP's parts are all named by the user, so "body" is just one of them.
        let is_pose = points.iter().all(|point| {
            let heading = &head.headings[point.x];
            heading.individual_and_part.is_some() || (has_ids && heading.name.to_lowercase().ends_with(".x"))
        });
        let wholes = wholes_of(points, head, has_ids);
        let parts = distinct(wholes.iter().flat_map(|whole| &whole.parts).map(|(part, _)| part));

        let mut bodies = Vec::new();
        let mut used_parts = Vec::new();
        for whole in wholes {
            let (names, points): (Vec<String>, _) = chosen(whole.parts, wanted, is_pose, head)?.into_iter().unzip();
            used_parts.extend(names);
            bodies.push(Body { name: whole.name, points });
        }
        Ok(Self { bodies, parts, used_parts: distinct(used_parts.iter()) })
    }
}

fn distinct<'a>(parts: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut seen = HashSet::new();
    parts.filter(|part| !part.is_empty() && seen.insert(*part)).cloned().collect()
}

fn is_part_word(word: &str) -> bool {
    [CENTERS, ANATOMY, OTHER_PART_WORDS].iter().any(|known| is_among(word, known))
}

fn wholes_of(points: Vec<Point>, head: &Head, has_ids: bool) -> Vec<Whole> {
    // In "A_x, B_x, C_x" the C is a fish, and in "cx" it is the center.
    let is_part = |word: &String| is_part_word(word) && (word.len() > 1 || points.len() == 1);
    let names_only_a_part = |point: &Point| !point.owner.is_empty() && point.owner.iter().all(is_part);
    let has_plain = points.iter().any(|point| point.owner.is_empty());
    let has_numbers =
        points.iter().any(|point| point.repeat > 0 || (point.owner.len() == 1 && has_number(&point.owner)));
    let is_one_fish =
        has_ids || points.len() == 1 || points.iter().any(names_only_a_part) || (has_plain && !has_numbers);

    let mut wholes: Vec<Whole> = Vec::new();
    let mut places = HashMap::new();
    for point in &points {
        let (mut name, part) = match &head.headings[point.x].individual_and_part {
            Some(told) => told.clone(),
            None if is_one_fish => (String::new(), part_name(point, head)),
            None => {
                let (part, fish): (Vec<String>, Vec<String>) = point.owner.iter().cloned().partition(is_part);
                (fish.concat(), part.join(" "))
            }
        };
        if point.repeat > 0 && !has_ids {
            name = format!("{name} ({})", point.repeat + 1).trim().to_owned();
        }
        let place = *places.entry(name.clone()).or_insert(wholes.len());
        if place == wholes.len() {
            wholes.push(Whole { name, parts: Vec::new() });
        }
        wholes[place].parts.push((part, point.clone()));
    }
    // Of "x, y, x, y" nothing names the fish but their order.
    if wholes.len() > 1 && wholes.iter().any(|whole| whole.name.is_empty()) {
        for (number, whole) in (1_usize..).zip(&mut wholes) {
            whole.name = number.to_string();
        }
    }
    wholes
}

/// As the file spells it, where that is plain to see.
fn part_name(point: &Point, head: &Head) -> String {
    let name = &head.headings[point.x].name;
    let spelled = name.strip_suffix(".x").or(name.strip_suffix("_x")).filter(|_| point.owner.len() > 1);
    spelled.map_or_else(|| point.owner.join(" "), str::to_owned)
}

fn chosen(
    mut parts: Vec<(String, Point)>,
    wanted: Option<&str>,
    is_pose: bool,
    head: &Head,
) -> Result<Vec<(String, Point)>, TracksError> {
    let on_offer = |parts: &[(String, Point)]| {
        listed(distinct(parts.iter().map(|(part, _)| part)).iter().map(|part| quoted(part)))
    };
    if let Some((_, again)) = parts.iter().find(|(_, point)| point.repeat > 0).filter(|_| parts.len() > 1) {
        let message = format!("more than one column is named {}; choose one by its number", head.shown(again.x));
        return Err(TracksError::of_columns(message));
    }
    let place_of = |wanted: &str| parts.iter().position(|(part, _)| part.eq_ignore_ascii_case(wanted));
    if let Some(wanted) = wanted {
        let Some(place) = place_of(wanted) else {
            let offer = Some(on_offer(&parts)).filter(|offer| !offer.is_empty()).unwrap_or_else(|| "none".into());
            let message = format!("there is no body part {}; the file has {offer}", quoted(wanted));
            return Err(TracksError::new(message).mended_by(Remedy::Part));
        };
        return Ok(vec![parts.swap_remove(place)]);
    }
    if let Some(place) = CENTERS.iter().find_map(|center| place_of(center)).filter(|_| !is_pose) {
        return Ok(vec![parts.swap_remove(place)]);
    }
    let is_anatomy = parts.iter().flat_map(|(_, point)| &point.owner).any(|word| is_among(word, ANATOMY));
    if parts.len() > 1 && !is_pose && !is_anatomy {
        let columns = listed(parts.iter().map(|(_, point)| head.shown(point.x)));
        return Err(TracksError::of_columns(format!(
            "each of {columns} could be a fish's x; choose the columns of x and y"
        )));
    }
    Ok(parts)
}
