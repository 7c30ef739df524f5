//! A run, with every event so far, and its tables.

use std::time::Instant;

use numpy::PyReadonlyArray2;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use shoal::{RunTable, Steering};

use crate::arrays::{self, Indices, Vectors, indices, rows_of, vectors};
use crate::errors::raise;
use crate::scene::Scene;
use crate::threads::{SLICE, Shared, Threads, alone, compute};

/// The engine splits no step of fewer fish over threads.
const FEWEST_FISH_FOR_THREADS: usize = 768;

type Given<'py> = PyReadonlyArray2<'py, f32>;

/// The fields of Python's `Pairs`.
type Pairs<'py> = (Indices<'py>, Indices<'py>, Vectors<'py>, usize);

struct Run {
    simulation: shoal::Simulation,
    events: shoal::Record,
}

impl Run {
    fn compute<R: Send>(&mut self, threads: &Threads, work: impl FnOnce(&mut Self) -> R + Send) -> R {
        if self.simulation.alive() < FEWEST_FISH_FOR_THREADS {
            alone(|| work(self))
        } else {
            threads.run(|| work(self))
        }
    }
}

#[pyclass(frozen, module = "shoal._native")]
pub struct Simulation(Shared<Run>);

#[pyclass(frozen, module = "shoal._native")]
pub struct Snapshot {
    moment: shoal::Snapshot,
    events: shoal::Record,
}

impl Simulation {
    fn compute<R: Send>(&self, py: Python<'_>, work: impl FnOnce(&mut Run) -> R + Send) -> PyResult<R> {
        let threads = Threads::get(py)?;
        Ok(self.0.visit(py, |run| run.compute(&threads, work)))
    }
}

#[pymethods]
impl Simulation {
    #[new]
    fn new(py: Python<'_>, scene: &Scene) -> PyResult<Self> {
        let simulation = compute(py, || shoal::Simulation::new(&scene.0))?;
        Ok(Self(Shared::new(Run { simulation, events: shoal::Record::new(RunTable::Events) })))
    }

    /// Takes at least one step and at most `most`, within a slice of time. Gives how many.
    fn step(&self, py: Python<'_>, most: u64) -> PyResult<u64> {
        self.compute(py, |run| {
            let deadline = Instant::now() + SLICE;
            let mut taken = 0;
            loop {
                run.simulation.step();
                run.events.add(&run.simulation);
                taken += 1;
                if taken >= most || Instant::now() >= deadline {
                    return taken;
                }
            }
        })
    }

    fn step_with(
        &self,
        py: Python<'_>,
        rows: Given<'_>,
        are_headings: bool,
        types: Option<Vec<String>>,
    ) -> PyResult<()> {
        let rows = rows_of(&rows)?;
        let steering = if are_headings { Steering::Headings(&rows) } else { Steering::Terms(&rows) };
        self.compute(py, |run| {
            run.simulation.step_with(steering, types.as_deref()).map_err(raise)?;
            run.events.add(&run.simulation);
            Ok(())
        })?
    }

    fn apply(&self, py: Python<'_>, scene: &Scene) -> PyResult<()> {
        self.compute(py, |run| run.simulation.apply(&scene.0))
    }

    fn steps(&self, py: Python<'_>) -> u64 {
        self.0.visit(py, |run| run.simulation.steps())
    }

    fn time(&self, py: Python<'_>) -> f64 {
        self.0.visit(py, |run| run.simulation.time())
    }

    fn state_hash(&self, py: Python<'_>) -> u64 {
        self.0.visit(py, |run| run.simulation.state_hash())
    }

    fn events<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        arrays::table(py, &self.0.visit(py, |run| run.events.table().clone()))
    }

    /// Some fields of Python's `State`, all of one moment.
    fn state<'py>(&self, py: Python<'py>, fields: Vec<String>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let (steps, time, fish, sharks) = self.0.visit(py, |Run { simulation, .. }| {
            (simulation.steps(), simulation.time(), simulation.fish_by_id(), simulation.sharks())
        });
        let value_of = |field: &String| match field.as_str() {
            "steps" => steps.into_bound_py_any(py),
            "time" => time.into_bound_py_any(py),
            "ids" => Ok(indices(py, fish.iter().map(|fish| fish.id.into())).into_any()),
            "types" => Ok(indices(py, fish.iter().map(|fish| fish.type_index as i64)).into_any()),
            "positions" => Ok(vectors(py, fish.iter().map(|fish| fish.position))?.into_any()),
            "velocities" => Ok(vectors(py, fish.iter().map(|fish| fish.velocity))?.into_any()),
            "headings" => Ok(vectors(py, fish.iter().map(|fish| fish.heading))?.into_any()),
            "shark_ids" => Ok(indices(py, sharks.iter().map(|shark| shark.id.into())).into_any()),
            "shark_positions" => Ok(vectors(py, sharks.iter().map(|shark| shark.position))?.into_any()),
            "shark_velocities" => Ok(vectors(py, sharks.iter().map(|shark| shark.velocity))?.into_any()),
            _ => Err(PyValueError::new_err(format!("a state has no `{field}`"))),
        };
        fields.iter().map(value_of).collect()
    }

    fn pairs<'py>(&self, py: Python<'py>, radius: Option<f32>) -> PyResult<Pairs<'py>> {
        let (pairs, fish_count) = self.compute(py, |run| (run.simulation.pairs(radius), run.simulation.alive()))?;
        let pairs = pairs.map_err(raise)?;
        let viewers = indices(py, pairs.iter().map(|pair| pair.viewer.into()));
        let others = indices(py, pairs.iter().map(|pair| pair.other.into()));
        Ok((viewers, others, vectors(py, pairs.iter().map(|pair| pair.offset))?, fish_count))
    }

    fn set_swimmers(
        &self,
        py: Python<'_>,
        are_sharks: bool,
        positions: Option<Given<'_>>,
        velocities: Option<Given<'_>>,
    ) -> PyResult<()> {
        let positions = positions.as_ref().map(rows_of).transpose()?;
        let velocities = velocities.as_ref().map(rows_of).transpose()?;
        let set = if are_sharks { shoal::Simulation::set_sharks } else { shoal::Simulation::set_fish };
        self.compute(py, |run| set(&mut run.simulation, positions.as_deref(), velocities.as_deref()))?.map_err(raise)
    }

    fn snapshot(&self, py: Python<'_>) -> Snapshot {
        self.0.visit(py, |run| Snapshot { moment: run.simulation.snapshot(), events: run.events.clone() })
    }

    fn restore(&self, py: Python<'_>, snapshot: &Snapshot) -> PyResult<()> {
        self.compute(py, |run| {
            *run = Run { simulation: shoal::Simulation::restore(&snapshot.moment), events: snapshot.events.clone() };
        })
    }
}

#[pyclass(frozen, module = "shoal._native")]
pub struct Record(Shared<Recording>);

struct Recording {
    record: shoal::Record,
    last_step: Option<u64>,
}

#[pymethods]
impl Record {
    #[new]
    fn new(name: &str) -> PyResult<Self> {
        let which = match name {
            "trajectory" => RunTable::Trajectory,
            "metrics" => RunTable::Metrics,
            "traits" => RunTable::Traits,
            _ => return Err(PyValueError::new_err(format!("a run has no table `{name}`"))),
        };
        Ok(Self(Shared::new(Recording { record: shoal::Record::new(which), last_step: None })))
    }

    /// A step is added once, so that the call can be repeated after Ctrl+C has left it in doubt.
    fn add(&self, py: Python<'_>, simulation: &Simulation) -> PyResult<()> {
        let threads = Threads::get(py)?;
        simulation.0.visit(py, |run| {
            let Recording { record, last_step } = &mut *self.0.lock();
            let step = run.simulation.steps();
            if last_step.replace(step) != Some(step) {
                run.compute(&threads, |run| record.add(&run.simulation));
            }
        });
        Ok(())
    }

    fn row_count(&self, py: Python<'_>) -> usize {
        self.0.visit(py, |recording| recording.record.table().row_count())
    }

    fn table<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        arrays::table(py, &self.0.visit(py, |recording| recording.record.table().clone()))
    }
}
