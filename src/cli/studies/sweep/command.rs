//! The subcommand's flags, and the order of its work.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::figure::FigureArguments;
use super::rows::{OrderedRows, Progress};
use crate::cli::files::{Export, Keeping, Start};
use crate::cli::scene_arguments::SceneArguments;
use crate::cli::terminal::{Failure, Interrupt, next_pause, print_aside, progress_bar, warn};
use crate::export::{FIGURE_EXTENSIONS, Sink, TABLE_EXTENSIONS};
use crate::scene::Scene;
use crate::study::{Axis, Plan, Results, Shard, Sweep, summary_csv};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("ranges"))]
pub struct SweepCommand {
    #[command(flatten)]
    scene: SceneArguments,
    /// Try each value in a fresh run, as in KEY=1:4:0.5 or KEY=1,2,4,8; repeat the flag for a grid
    #[arg(long, value_name = "KEY=VALUES", group = "ranges", num_args = 1..)]
    vary: Vec<Axis>,
    /// Carry the same fish up through the values and down again
    #[arg(long, value_name = "KEY=VALUES", group = "ranges")]
    ramp: Option<Axis>,
    /// Steps at each value; measures are means over the last half
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    steps: u64,
    /// Runs of each value, with the seeds S, S+1, ...
    #[arg(long, value_name = "R", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    replicates: u32,
    /// The CSV file to write (- for standard output)
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Do only part K (from 1) of N
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// Keep the results that --out already has, and play only the rest
    #[arg(long)]
    resume: bool,
    /// Also write the mean of each quantity, with its 95% interval, as CSV
    #[arg(long, value_name = "FILE")]
    summary: Option<PathBuf>,
    #[command(flatten)]
    figure: FigureArguments,
    #[command(flatten)]
    keeping: Keeping,
}

impl SweepCommand {
    pub fn execute(self) -> Result<(), Failure> {
        let scene = self.scene.prepare()?;
        let plan = Arc::new(self.plan(scene)?);
        let extremes = plan.extremes();
        self.scene.warn_about(&extremes.each_ref());
        self.scene.warn_about_idle_keys(&extremes.each_ref(), plan.axes.iter().map(|axis| axis.key.as_str()));
        let wanted_figure = self.figure.check(&plan)?;
        let mut results = Results::new(plan.clone(), self.shard.unwrap_or(Shard::WHOLE));
        if results.planned() == 0 {
            warn(format_args!("this shard is empty, since the whole sweep has only {} runs", plan.runs()));
        }

        let open = |path: &PathBuf, extensions| Export::open(path, extensions, self.scene.path());
        let table = open(&self.out, TABLE_EXTENSIONS)?;
        let summary = self.summary.as_ref().map(|path| open(path, TABLE_EXTENSIONS)).transpose()?;
        let figure = wanted_figure.as_ref().map(|wanted| open(&wanted.path, FIGURE_EXTENSIONS)).transpose()?;
        let progress = self.progress_of(&table, &mut results)?;
        let interrupt = Interrupt::catch();
        let mut starts = vec![(&table, progress.start)];
        starts.extend(summary.iter().chain(&figure).map(|export| (export, Start::EMPTY)));
        Export::start_all(&starts, self.keeping)?;

        let table = table.into_sink();
        let name = table.name.clone();
        play(&mut results, table, progress, &interrupt)?;
        if let Some(summary) = summary {
            write_whole(summary, &summary_csv(&results))?;
        }
        if let Some((figure, wanted)) = figure.zip(wanted_figure) {
            write_whole(figure, &wanted.draw(&results)?)?;
        }

        if results.finished() < results.planned() {
            let share = format!("{} of {}", results.finished(), results.planned());
            return Err(Failure::Work(format!("interrupted; {share} results are in {name}; --resume carries on")));
        }
        Ok(())
    }

    /// `--resume` starts from the beginning if there is no file yet, so that one command serves a job that is restarted.
    fn progress_of(&self, table: &Export, results: &mut Results) -> Result<Progress, Failure> {
        if !self.resume {
            return Ok(Progress::NONE);
        }
        if !table.claim_file()? {
            return Err(Failure::usage("--resume needs --out to be a file, which it can read back"));
        }
        let progress = Progress::of_file(&self.out, results)?;
        if results.finished() > 0 {
            let share = format!("{} of {}", results.finished(), results.planned());
            print_aside(format_args!("note: {} already has {share} results", self.out.display()));
        }
        Ok(progress)
    }

    fn plan(&self, scene: Arc<Scene>) -> Result<Plan, Failure> {
        let axes = match &self.ramp {
            Some(axis) => vec![axis.clone()],
            None => self.vary.clone(),
        };
        let is_ramp = self.ramp.is_some();
        Plan::new(scene, axes, is_ramp, self.steps, self.replicates as usize).map_err(Failure::usage)
    }
}

/// Plays what `results` lack, to the end or to Ctrl+C.
fn play(results: &mut Results, table: Sink, progress: Progress, interrupt: &Interrupt) -> Result<(), Failure> {
    let cannot_write = Failure::writing(Path::new(&table.name));
    let mut rows = OrderedRows::new(table.stream, results, progress).map_err(&cannot_write)?;
    let mut sweep = Sweep::completing(results);
    let bar = progress_bar(results.planned() as u64, "results").with_position(results.finished() as u64);
    while !sweep.is_done() && !interrupt.is_requested() {
        results.add(sweep.work(next_pause()));
        rows.catch_up(results).map_err(&cannot_write)?;
        bar.set_position(results.finished() as u64);
    }
    rows.finish(results).map_err(&cannot_write)
}

fn write_whole(export: Export, contents: &[u8]) -> Result<(), Failure> {
    let Sink { name, mut stream } = export.into_sink();
    stream.write_all(contents).and_then(|()| stream.flush()).map_err(Failure::writing(Path::new(&name)))
}
