//! Where the work happens: on Shoal's threads, without the GIL.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::{FairMutex, FairMutexGuard, Mutex};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Ctrl+C waits this long, and the GIL is taken back this often.
pub const SLICE: Duration = Duration::from_millis(100);

/// It is locked only while the GIL is held, so no fork finds it locked.
static WORKERS: Mutex<Workers> = Mutex::new(Workers { count: 0, pool: None });

struct Workers {
    /// 0 leaves it to rayon: `RAYON_NUM_THREADS`, or else one for each core.
    count: usize,
    /// With the process that started it. rayon's global pool could not be replaced after a fork.
    pool: Option<(u32, Arc<ThreadPool>)>,
}

impl Workers {
    fn pool(&mut self) -> PyResult<Arc<ThreadPool>> {
        self.forget_if_forked();
        if let Some((_, pool)) = &self.pool {
            return Ok(pool.clone());
        }
        let built = ThreadPoolBuilder::new().num_threads(self.count).build();
        let pool = built.map_err(|error| PyOSError::new_err(format!("cannot start Shoal's threads: {error}")))?;
        Ok(self.pool.insert((std::process::id(), Arc::new(pool))).1.clone())
    }

    /// A forked process has its parent's pool without the threads, which can neither work nor be told to end.
    fn forget_if_forked(&mut self) {
        std::mem::forget(self.pool.take_if(|(process, _)| *process != std::process::id()));
    }
}

#[pyfunction]
pub fn set_threads(count: usize) {
    let mut workers = WORKERS.lock();
    workers.forget_if_forked();
    *workers = Workers { count, pool: None };
}

/// Whatever may use rayon has to go through this, or through [`alone`].
pub struct Threads(Arc<ThreadPool>);

impl Threads {
    pub fn get(_gil: Python<'_>) -> PyResult<Self> {
        WORKERS.lock().pool().map(Self)
    }

    pub fn run<R: Send>(&self, work: impl FnOnce() -> R + Send) -> R {
        if self.0.current_num_threads() == 1 { alone(work) } else { self.0.install(work) }
    }
}

/// Does `work` on this thread only. Handing it to another and waiting costs more than a small school's step.
pub fn alone<R: Send>(work: impl FnOnce() -> R + Send) -> R {
    thread_local! {
        static JUST_THIS_THREAD: ThreadPool = {
            let builder = ThreadPoolBuilder::new().num_threads(1).use_current_thread();
            builder.build().expect("it starts no thread, and none of Python's is in another pool")
        };
    }
    JUST_THIS_THREAD.with(|pool| pool.install(work))
}

pub fn compute<R: Send>(py: Python<'_>, work: impl FnOnce() -> R + Send) -> PyResult<R> {
    let threads = Threads::get(py)?;
    Ok(py.detach(|| threads.run(work)))
}

/// What several Python threads may use. They take turns, and wait without the GIL.
///
/// Its lock is taken outside the pool, whose threads pick up other work while they wait. It is fair, or a thread that
/// steps would take it again before one that looks had woken.
pub struct Shared<T: ?Sized>(FairMutex<T>);

impl<T> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(FairMutex::new(value))
    }
}

impl<T: Send + ?Sized> Shared<T> {
    pub fn compute<R: Send>(&self, py: Python<'_>, work: impl FnOnce(&mut T) -> R + Send) -> PyResult<R> {
        let threads = Threads::get(py)?;
        Ok(self.visit(py, |value| threads.run(|| work(value))))
    }

    /// For what does not use rayon.
    pub fn visit<R: Send>(&self, py: Python<'_>, work: impl FnOnce(&mut T) -> R + Send) -> R {
        py.detach(|| work(&mut self.lock()))
    }

    /// Only within the visit of another.
    pub fn lock(&self) -> FairMutexGuard<'_, T> {
        self.0.lock()
    }
}
