"""Threads, signals and other processes."""

import _thread
import multiprocessing
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import joblib
import numpy as np
import pytest
from support import hunt, open_water, stepped

import shoal

# Without Ctrl+C these steps end too, so that a test fails and does not hang.
MANY_STEPS = 5_000_000
# Only a run that hangs takes this long.
PATIENCE_SECONDS = 120


@pytest.fixture(autouse=True)
def answer_ctrl_c():
    """A shell has a job in the background ignore it."""
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, earlier)


def hash_after_steps(scene):
    return stepped(scene, 5).state_hash


def interrupt_when(is_time):
    """Presses Ctrl+C from another thread, which can run only if the GIL is released."""

    def wait_and_press():
        while not is_time():
            threading.Event().wait(0.01)
        _thread.interrupt_main()

    threading.Thread(target=wait_and_press, daemon=True).start()


@pytest.mark.parametrize("every", [1, 1000])
def test_ctrl_c_leaves_whole_steps_and_every_frame(every):
    sim = shoal.Simulation(open_water())
    recorder = sim.record(every, trajectory=False)
    with pytest.raises(KeyboardInterrupt):
        interrupt_when(lambda: sim.steps > 100)
        sim.step(MANY_STEPS)
    assert sim.state_hash == stepped(open_water(), sim.steps).state_hash
    assert recorder.metrics["frame"].tolist() == list(range(0, sim.steps + 1, every))


def test_ctrl_c_keeps_a_sweeps_finished_runs(tmp_path):
    options = {"vary": {}, "steps": 200, "replicates": 10_000, "checkpoint": tmp_path / "sweep.csv"}
    sweep = shoal.Sweep(open_water(), **options)
    with pytest.raises(KeyboardInterrupt):
        interrupt_when(lambda: sweep.progress > 0)
        sweep.run()
    assert 0 < sweep.progress < 1
    np.testing.assert_array_equal(shoal.Sweep(open_water(), **options).results()["seed"], sweep.results()["seed"])


def test_other_threads_run_during_one_call_into_the_engine():
    sim = shoal.Simulation(open_water())
    happened = []
    is_calling = threading.Event()
    thread = threading.Thread(target=lambda: is_calling.wait() and happened.append("other thread"))
    thread.start()
    # The interpreter then hands the GIL over only where it is released.
    usual_interval = sys.getswitchinterval()
    sys.setswitchinterval(PATIENCE_SECONDS)
    try:
        is_calling.set()
        sim.step(20_000)
        happened.append("stepped")
    finally:
        sys.setswitchinterval(usual_interval)
    thread.join()
    assert happened == ["other thread", "stepped"]


def test_threads_take_turns_on_one_run():
    sim = shoal.Simulation(hunt())

    def step_and_look(_):
        sim.step(5)
        return sim.positions

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(step_and_look, range(20)))
    assert sim.state_hash == stepped(hunt(), 100).state_hash


def test_no_result_depends_on_the_threads():
    def flock(state, pairs):
        return pairs.mean(pairs.offsets)

    hashes = set()
    for count in (1, 3, None):
        shoal.set_threads(count)
        hashes.add(stepped(open_water(3000), 3, shoal.Steering(flock, radius=2)).state_hash)
    assert len(hashes) == 1


def test_joblib_spreads_scenes_over_processes():
    scenes = [hunt() for _ in range(4)]
    for seed, scene in enumerate(scenes):
        scene.seed = seed
    hashes = joblib.Parallel(n_jobs=2)(joblib.delayed(hash_after_steps)(scene) for scene in scenes)
    assert hashes == [hash_after_steps(scene) for scene in scenes]
    assert len(set(hashes)) == 4


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="there is no fork here")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_gets_threads_of_its_own():
    scene = open_water(3000)
    expected = hash_after_steps(scene)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(hash_after_steps, [scene]).get(PATIENCE_SECONDS) == expected


def test_errors_cross_from_a_worker():
    with pytest.raises(shoal.UnknownKeyError, match="Did you mean `reef`"):
        joblib.Parallel(n_jobs=2)([joblib.delayed(shoal.example)("reeff")])
