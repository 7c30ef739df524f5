//! A task that panics, on a thread and between frames.

use std::collections::VecDeque;
use std::sync::Arc;

use rayon::prelude::*;

use super::*;

const ON_A_THREAD: Option<Duration> = None;
const BETWEEN_FRAMES: Option<Duration> = Some(Duration::from_millis(1));
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
enum Order {
    Report(u32),
    PanicInHandle,
    PanicInWork,
    PanicInRayon,
    PanicWithoutText,
}

/// Does as it is told, one order in each turn.
struct Obedient {
    orders: VecDeque<Order>,
    /// Never sent on: its receiver learns when the task is dropped.
    _lifeline: Sender<()>,
}

impl Task for Obedient {
    type Command = Order;
    type Report = u32;

    fn handle(&mut self, order: Order) {
        if matches!(order, Order::PanicInHandle) {
            panic!("handle broke");
        }
        self.orders.push_back(order);
    }

    fn is_busy(&self) -> bool {
        !self.orders.is_empty()
    }

    fn work(&mut self, _deadline: Instant) -> Option<u32> {
        match self.orders.pop_front()? {
            Order::Report(number) => Some(number),
            // A formatted message is a `String`, where a plain one is a `&str`.
            Order::PanicInWork => panic!("work broke with {} to go", self.orders.len()),
            Order::PanicInRayon => panic_in_a_rayon_job(),
            Order::PanicWithoutText => panic::panic_any(7),
            Order::PanicInHandle => unreachable!("it is never queued"),
        }
    }
}

fn panic_in_a_rayon_job() -> Option<u32> {
    let job = |number: u32| {
        assert!(number != 50, "a job broke");
        number
    };
    // A pool of its own, so that no job can run on the calling thread.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    pool.install(|| (0..100).into_par_iter().map(job).max())
}

/// Stands in for the user interface, which runs a frame only when it is woken.
struct Interface {
    worker: Worker<Obedient>,
    wakes: Receiver<()>,
    lifeline: Receiver<()>,
    reports: Vec<u32>,
}

impl Interface {
    /// Starts a task that already has `orders`.
    fn start(slice: Option<Duration>, orders: &[Order]) -> Self {
        let (waker, wakes) = mpsc::channel();
        let wake = Arc::new(move || {
            waker.send(()).ok();
        });
        let (held_end, lifeline) = mpsc::channel();
        let task = Obedient { orders: orders.iter().copied().collect(), _lifeline: held_end };
        let worker = Executor { wake, slice }.spawn(task);
        Self { worker, wakes, lifeline, reports: Vec::new() }
    }

    fn run_frame_when_woken(&mut self) {
        self.wakes.recv_timeout(PATIENCE).expect("the interface is woken");
        self.reports.extend(self.worker.poll());
    }

    fn wait_for_crash(&mut self) -> String {
        loop {
            self.run_frame_when_woken();
            if let Some(message) = self.worker.take_crash() {
                return message;
            }
        }
    }

    fn wait_until_task_is_dropped(&self) {
        assert_eq!(self.lifeline.recv_timeout(PATIENCE), Err(mpsc::RecvTimeoutError::Disconnected));
    }
}

/// The message that the interface gets when an idle task is sent `order`.
fn crash_after(slice: Option<Duration>, order: Order) -> String {
    let mut interface = Interface::start(slice, &[]);
    // The wake of a start must not pass for that of the crash.
    while interface.wakes.try_recv().is_ok() {}
    interface.worker.send(order);
    interface.wait_for_crash()
}

#[test]
fn a_sound_task_reports_and_has_no_crash() {
    for slice in [ON_A_THREAD, BETWEEN_FRAMES] {
        let mut interface = Interface::start(slice, &[Order::Report(1)]);
        interface.worker.send(Order::Report(2));
        while interface.reports.len() < 2 {
            interface.run_frame_when_woken();
        }
        assert_eq!(interface.reports, [1, 2]);
        assert_eq!(interface.worker.take_crash(), None);
    }
}

#[test]
fn a_panic_in_handle_is_told() {
    assert_eq!(crash_after(ON_A_THREAD, Order::PanicInHandle), "handle broke");
    assert_eq!(crash_after(BETWEEN_FRAMES, Order::PanicInHandle), "handle broke");
}

#[test]
fn a_panic_in_work_is_told() {
    assert_eq!(crash_after(ON_A_THREAD, Order::PanicInWork), "work broke with 0 to go");
    assert_eq!(crash_after(BETWEEN_FRAMES, Order::PanicInWork), "work broke with 0 to go");
}

#[test]
fn a_panic_in_a_rayon_job_is_told() {
    assert_eq!(crash_after(ON_A_THREAD, Order::PanicInRayon), "a job broke");
    assert_eq!(crash_after(BETWEEN_FRAMES, Order::PanicInRayon), "a job broke");
}

#[test]
fn a_panic_without_text_is_told() {
    assert_eq!(crash_after(ON_A_THREAD, Order::PanicWithoutText), "a panic without a message");
    assert_eq!(crash_after(BETWEEN_FRAMES, Order::PanicWithoutText), "a panic without a message");
}

#[test]
fn reports_from_before_a_panic_arrive_and_later_ones_do_not() {
    let orders = [Order::Report(1), Order::Report(2), Order::PanicInWork, Order::Report(3)];
    for slice in [ON_A_THREAD, BETWEEN_FRAMES] {
        let mut interface = Interface::start(slice, &orders);
        assert_eq!(interface.wait_for_crash(), "work broke with 1 to go");
        assert_eq!(interface.reports, [1, 2]);
    }
}

#[test]
fn a_crash_does_not_overtake_reports_that_wait() {
    let mut interface = Interface::start(ON_A_THREAD, &[Order::Report(1), Order::PanicInWork]);
    interface.wait_until_task_is_dropped();
    interface.worker.send(Order::Report(2));
    assert_eq!(interface.worker.take_crash(), None);
    assert_eq!(interface.worker.poll(), [1]);
    assert_eq!(interface.worker.take_crash().as_deref(), Some("work broke with 0 to go"));
}

#[test]
fn a_crash_is_told_once_and_the_task_is_then_gone() {
    for slice in [ON_A_THREAD, BETWEEN_FRAMES] {
        let mut interface = Interface::start(slice, &[Order::PanicInWork]);
        interface.wait_for_crash();
        interface.wait_until_task_is_dropped();
        interface.worker.send(Order::Report(1));
        interface.worker.send(Order::PanicInHandle);
        assert!(interface.worker.poll().is_empty());
        assert_eq!(interface.worker.take_crash(), None);
    }
}
