//! What evolved and what it gained, in plain words.

use crate::study::evolution::history::Record;
use crate::study::evolution::population::Population;
use crate::study::evolution::species::GENE_COUNT;

/// What a fish does when a gene falls, and when it rises.
const HABITS: [[&str; 2]; GENE_COUNT] = [
    ["line up less", "line up more"],
    ["keep together less", "keep together more"],
    ["let others come closer", "keep more distance"],
    ["fear sharks less", "flee from sharks harder"],
];
/// A gene that moved less than this has hardly changed.
const LEAST_TOLD_CHANGE: f32 = 10.0;
/// One generation is noisy, so the gain is that of the mean of up to this many.
const RECENT_GENERATIONS: usize = 5;

/// How the winner differs from the first generation, the greatest change first.
pub fn what_evolved(population: &Population) -> Option<String> {
    let first = population.first_genes?;
    let last = population.winner()?.genes;
    let change = |gene: usize| last[gene] - first[gene];
    let mut changed: Vec<usize> = (0..GENE_COUNT).filter(|&gene| change(gene).abs() >= LEAST_TOLD_CHANGE).collect();
    changed.sort_by(|&one, &other| change(other).abs().total_cmp(&change(one).abs()));
    let habits: Vec<&str> = changed.iter().map(|&gene| HABITS[gene][usize::from(change(gene) > 0.0)]).collect();
    Some(match habits[..] {
        [] => "The winner's fish behave much as the first generation did.".to_owned(),
        [only] => format!("Compared with the first generation, the winner's fish {only}."),
        [ref others @ .., last] => {
            format!("Compared with the first generation, the winner's fish {} and {last}.", others.join(", "))
        }
    })
}

/// How long fish live now and lived at first. Only whole generations in the same scene are compared.
pub fn what_it_gained(population: &Population) -> String {
    let history = &population.history;
    let start = history.iter().rposition(|record| record.follows_change).unwrap_or(0);
    let whole: Vec<(usize, &Record)> =
        history.iter().enumerate().skip(start).filter(|(_, record)| !record.is_cut_short).collect();
    let Some((&(first_index, first), later)) = whole.split_first().filter(|(_, later)| !later.is_empty()) else {
        return "It takes two whole generations in the same scene to see a gain.".to_owned();
    };
    let recent = &later[later.len().saturating_sub(RECENT_GENERATIONS)..];
    let lived = |record: &Record| record.share_lived(record.mean_fitness).unwrap_or_default() * record.seconds;
    let before = lived(first);
    let now = recent.iter().map(|(_, record)| lived(record)).sum::<f64>() / recent.len() as f64;

    let since = if start == 0 { "" } else { ", the first since the scene changed," };
    let lately = if recent.len() == 1 { "the last".to_owned() } else { format!("the last {}", recent.len()) };
    format!(
        "In generation {}{since} the average fish lived {before:.1} of {} s. In {lately} it lived {now:.1} s ({:+.0}%).",
        first_index + 1,
        first.seconds,
        100.0 * (now - before) / before.max(f64::MIN_POSITIVE),
    )
}
