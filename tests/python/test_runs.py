import copy
import gc
import pickle

import numpy as np
import pytest
from support import ROOT, assert_is_csv, command, command_json, hunt, open_water, saved, stepped

import shoal


@pytest.mark.parametrize("name", ["reef", "tetras", "sardine-run", "mill-2d"])
def test_the_hash_is_the_command_lines(name):
    path = ROOT / "scenes" / f"{name}.ron"
    scene = shoal.Scene.load(path)
    key = f"{scene.type_names[0]}.length"
    scene[key] = 0.7
    scene.seed = 5
    printed = command_json("run", path, "--steps", 30, "--seed", 5, "--set", f"{key}=0.7")
    assert stepped(scene, 30).state_hash == printed["state_hash"]


def test_the_tables_are_the_command_lines(tmp_path):
    sim = stepped(hunt(), 0)
    traits = sim.traits()
    recorder = sim.record(every=7)
    sim.step(50)
    sim.step(100)
    files = {name: tmp_path / f"{name}.csv" for name in ("trajectory", "metrics", "events", "traits")}
    flags = [word for name, path in files.items() for word in (f"--{name}", path)]
    command("run", saved(hunt(), tmp_path), "--steps", 150, "--every", 7, *flags)
    tables = {"trajectory": recorder.trajectory, "metrics": recorder.metrics, "events": sim.events(), "traits": traits}
    for name, table in tables.items():
        # Only a file needs a guard against spreadsheets.
        assert_is_csv(table, files[name].read_text().replace("'=Boid", "=Boid"))
    assert set(sim.events()["event"]) == {"catch", "miss"}


def test_the_arrays_have_the_living_fish_in_the_order_of_their_ids():
    sim = stepped(hunt(), 100)
    # The first type's new fish get the highest ids.
    sim.scene["Sardine.count"] += 5
    rows = sim.record().trajectory
    order = np.argsort(rows["particle"])
    fish = order[rows["type"][order] != "shark"]
    caught = sim.events()["particle"][sim.events()["event"] == "catch"]
    assert sim.ids.tolist() == sorted(set(range(56)) - set(caught) - set(sim.shark_ids))
    np.testing.assert_array_equal(sim.positions, np.column_stack([rows[axis][fish] for axis in "xyz"]))
    np.testing.assert_array_equal(sim.velocities, np.column_stack([rows[f"v{axis}"][fish] for axis in "xyz"]))
    assert [sim.scene.type_names[index] for index in sim.types] == rows["type"][fish].tolist()
    assert sim.shark_positions[0, 0] == rows["x"][-1]


def test_measures_follow_from_the_state():
    sim = stepped(open_water(), 20)
    assert sim.measures()["polarization"][0] == pytest.approx(np.linalg.norm(sim.headings.mean(axis=0)), abs=1e-6)
    assert (sim.steps, sim.time) == (20, 2.0)


def test_a_run_without_fish_has_empty_arrays():
    sim = stepped(shoal.Scene(), 3, shoal.Headings(lambda state, pairs: pairs.mean(pairs.offsets)))
    sim.positions = sim.positions
    assert sim.positions.shape == sim.shark_velocities.shape == (0, 3)
    assert len(sim.events()["particle"]) == len(sim.measures()["alive"]) == 0


def test_a_run_has_its_own_scene_whose_changes_act_at_once():
    scene = open_water()
    sim = stepped(scene, 5)
    scene["Fish.speed"] = 1
    sim.step()
    np.testing.assert_allclose(np.linalg.norm(sim.velocities, axis=1), 3, rtol=1e-5)
    before = sim.positions
    sim.scene["Fish.speed"] = 8
    sim.scene.add(shoal.Shark(position=(500, 0, 0)))
    sim.scene.copy()["Fish.speed"] = 2
    np.testing.assert_array_equal(sim.positions, before)
    sim.step()
    np.testing.assert_allclose(np.linalg.norm(sim.velocities, axis=1), 8, rtol=1e-5)
    assert len(sim.shark_ids) == 1
    sim.scene = scene
    assert len(sim.shark_ids) == 0


def test_fish_that_are_set_swim_as_if_they_had_started_there():
    rng = np.random.default_rng(1)
    positions = rng.uniform(-5, 5, (20, 2))
    headings = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)] * 5)
    sim = stepped(open_water(), 0)
    sim.positions = positions
    sim.velocities = 2 * headings
    sim.step(5)
    listed = stepped(open_water(spawn=shoal.Listed(positions, headings)), 5)
    np.testing.assert_allclose(sim.positions, listed.positions, atol=1e-4)


def test_setting_the_present_state_changes_nothing():
    sim = stepped(hunt(), 40)
    for name in ("positions", "velocities", "shark_positions", "shark_velocities"):
        setattr(sim, name, getattr(sim, name))
    sim.step(20)
    assert sim.state_hash == stepped(hunt(), 60).state_hash


def test_swimmers_are_put_in_free_water_and_a_still_one_keeps_its_heading():
    scene = hunt()
    scene.add(shoal.Wall(position=(0, 0, 0), scale=(4, 4, 4)))
    sim = stepped(scene, 0)
    headings = sim.headings
    sim.positions = np.array([(1e9, 0), (0.5, 0)] * 25)
    sim.velocities = np.zeros((50, 3))
    sim.shark_positions = [[3, -99]]
    assert np.abs(sim.positions).max() <= 15
    assert np.abs(sim.positions).max(axis=1).min() >= 2
    np.testing.assert_array_equal(sim.headings, headings)
    np.testing.assert_array_equal(sim.shark_positions, [[3, -15, 0]])


def with_value(value):
    array = np.zeros((20, 3))
    array[7, 1] = value
    return array


@pytest.mark.parametrize(
    ("array", "error", "words"),
    [
        (np.zeros((19, 3)), ValueError, "need 20 rows, one for each living fish, not 19"),
        (np.zeros((20, 2)), ValueError, r"shape \(n, 3\), not \(20, 2\)"),
        (np.zeros((3, 20)), ValueError, r"not \(3, 20\)"),
        (np.zeros(60), ValueError, r"not \(60,\)"),
        ([[1, 2, 3], [1]], ValueError, "rows of one length"),
        (with_value(np.nan), ValueError, "row 7 has NaN"),
        (with_value(1e300), ValueError, "row 7 has inf"),
        (with_value(-2e9), ValueError, "row 7 has -2000000000"),
        (np.ma.masked_equal(with_value(1), 1), ValueError, "row 7 has NaN"),
        (np.zeros((20, 3), complex), TypeError, "real numbers"),
        (None, TypeError, "not None"),
    ],
)
def test_bad_arrays_are_refused_and_change_nothing(array, error, words):
    sim = stepped(open_water(dimensions=3), 2)
    before = sim.state_hash
    for name in ("positions", "velocities"):
        with pytest.raises(error, match=words):
            setattr(sim, name, array)
    for kind in (shoal.Headings, shoal.Steering):
        sim.rule = kind(lambda state, pairs: array)
        with pytest.raises(error, match=words):
            sim.step()
    assert sim.state_hash == before


def test_an_array_cannot_be_written_to():
    with pytest.raises(ValueError, match="read-only"):
        stepped(hunt(), 0).positions[0] = 1


@pytest.mark.parametrize(
    ("count", "error"), [(-1, ValueError), (1.5, ValueError), (np.nan, ValueError), ("1", TypeError)]
)
def test_a_bad_count_of_steps_is_refused(count, error):
    with pytest.raises(error, match="`count` must be a whole number"):
        stepped(hunt(), count)


def test_a_snapshot_goes_on_exactly_with_its_scene_and_events():
    sim = stepped(hunt(), 40)
    snapshot = sim.snapshot()
    twin = copy.deepcopy(sim)
    sim.scene.remove("Sardine")
    sim.step(30)
    sim.restore(snapshot)
    whole = stepped(hunt(), 100)
    for run in (sim, twin):
        run.scene["Bruce.speed"] = 12
        run.step(60)
        assert run.state_hash == whole.state_hash
        assert run.scene == hunt()
        np.testing.assert_array_equal(run.events()["frame"], whole.events()["frame"])


def test_what_cannot_be_pickled_says_what_can():
    sim = stepped(hunt(), 1)
    for thing in (sim, sim.snapshot()):
        with pytest.raises(TypeError, match="scene"):
            pickle.dumps(thing)
    np.testing.assert_array_equal(pickle.loads(pickle.dumps(sim.state)).positions, sim.positions)


def test_a_recorder_counts_from_its_start_and_can_be_stopped():
    sim = stepped(open_water(), 3)
    recorder = sim.record(every=4, trajectory=False)
    for _ in range(3):
        sim.step(3)
    recorder.stop()
    sim.step(10)
    assert recorder.metrics["frame"].tolist() == [3, 7, 11]
    with pytest.raises(shoal.ShoalError, match="trajectory=False"):
        _ = recorder.trajectory


def test_a_trajectory_past_the_limit_is_refused_at_once():
    sim = stepped(open_water(1000), 0)
    recorder = sim.record()
    with pytest.raises(shoal.ShoalError, match="limit is 50000000"):
        sim.step(50_000)
    assert sim.steps == 0
    assert len(recorder.trajectory["x"]) == 1000


def test_a_run_is_freed_without_the_garbage_collector():
    gc.collect()
    stepped(hunt(), 1).record()
    assert not any(isinstance(thing, shoal.Simulation) for thing in gc.get_objects())


def test_a_doubtful_scene_warns():
    with pytest.warns(shoal.ShoalWarning, match="outside") as warnings:
        shoal.Simulation(shoal.Scene(objects=[shoal.Shark(position=(900, 0, 0))]))
    assert warnings[0].filename == __file__


def test_a_key_that_does_nothing_warns_when_it_runs():
    scene = open_water()
    scene["Fish.leveling"] = 0.5
    with pytest.warns(shoal.ShoalWarning, match="`Fish.leveling` does nothing"):
        sim = shoal.Simulation(scene)
    with pytest.warns(shoal.ShoalWarning, match="`Fish.flee_radius` does nothing") as warnings:
        sim.scene["Fish.flee_radius"] = 3
    assert [warning.filename for warning in warnings] == [__file__]
    sim.scene["Fish.speed"] = 1


def test_a_table_without_rows_has_columns_of_text():
    assert stepped(open_water(), 1).events()["event"].dtype == object


def test_a_recorder_that_a_rule_starts_gets_every_frame():
    recorders = []

    def start_recording(state, pairs):
        recorders.append(sim.record())
        return [(0, 0) for _ in state.ids]

    sim = shoal.Simulation(open_water(0), shoal.Steering(start_recording))
    sim.step(3)
    assert recorders[0].metrics["frame"].tolist() == [0, 1, 2, 3]
