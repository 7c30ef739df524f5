import pickle
import re

import numpy as np
import pandas as pd
import pytest
from support import TETRAS, assert_is_csv, command, command_json, hunt, open_water, saved

import shoal

QUICK_FIT = {"model": "couzin", "free": {"speed": (1, 20), "noise": None}, "effort": 0.01}


def small_arena():
    scene = shoal.example("evolution")
    scene.evolution = scene.evolution.replace(species=3, fish_per_species=4, generation_time=3, trials=1)
    return scene


def stop_at(share):
    def progress(done):
        if done >= share:
            raise KeyboardInterrupt

    return progress


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        (
            {"vary": {"Fish.speed": np.array([4, 2.5]), "Fish.noise": "1:5:2"}},
            "--vary Fish.speed=2.5,4 Fish.noise=1:5:2",
        ),
        ({"vary": {"Fish.count": range(1, 4)}, "ramp": True}, "--ramp Fish.count=1,2,3"),
        ({"vary": {"world.solid_bodies": [True, False]}, "shard": (2, 3)}, "--vary world.solid_bodies=0,1 --shard 2/3"),
    ],
)
def test_a_sweep_is_the_command_lines(tmp_path, options, flags):
    out = tmp_path / "out.csv"
    summary = tmp_path / "summary.csv"
    scene = saved(open_water(), tmp_path)
    command("sweep", scene, *flags.split(), "--steps", 20, "--replicates", 3, "--out", out, "--summary", summary)
    sweep = shoal.Sweep(open_water(), steps=20, replicates=3, checkpoint=tmp_path / "own.csv", **options)
    assert_is_csv(sweep.run(), out)
    assert_is_csv(sweep.summary(), summary)
    assert (tmp_path / "own.csv").read_bytes() == out.read_bytes()


def test_a_sweep_keeps_its_checkpoints_runs_and_refuses_any_other_file(tmp_path):
    path = tmp_path / "sweep.csv"
    shoal.Sweep(open_water(), {"Fish.speed": [1]}, steps=10, checkpoint=path).run()
    wider = shoal.Sweep(open_water(), {"Fish.speed": [1, 2]}, steps=10, checkpoint=path)
    assert wider.progress == 0.5
    assert wider.run()["Fish.speed"].tolist() == [1, 2]
    with pytest.raises(shoal.ShoalError, match="another scene"):
        shoal.Sweep(open_water(21), {"Fish.speed": [1, 2]}, steps=10, checkpoint=path)
    with pytest.raises(shoal.ShoalError, match="cannot resume"):
        shoal.Sweep(open_water(), {}, steps=10, checkpoint=saved(hunt(), tmp_path))
    with pytest.raises(FileNotFoundError):
        shoal.Sweep(open_water(), {}, steps=10**12, checkpoint=tmp_path / "no folder" / "sweep.csv").run()


def test_an_older_study_never_replaces_a_newer_checkpoint(tmp_path):
    path = tmp_path / "sweep.csv"
    older = shoal.Sweep(open_water(), {"Fish.speed": [1]}, steps=2, checkpoint=path)
    older.run()
    shoal.Sweep(open_water(), {"Fish.speed": [1, 2]}, steps=2, checkpoint=path).run()
    newer = path.read_bytes()
    with pytest.raises(shoal.ShoalError, match="cannot resume"):
        older.run()
    assert path.read_bytes() == newer


def test_a_checkpoint_that_is_written_meanwhile_is_left_alone(tmp_path):
    path = tmp_path / "sweep.csv"
    sweep = shoal.Sweep(open_water(), {}, steps=2, checkpoint=path)
    with pytest.raises(OSError, match="has written to it meanwhile"):
        sweep.run(lambda done: path.write_text("theirs"))
    assert path.read_text() == "theirs"
    sweep.checkpoint = tmp_path / "other.csv"
    assert_is_csv(sweep.run(), tmp_path / "other.csv")


def test_a_file_that_a_command_holds_is_refused(tmp_path):
    fcntl = pytest.importorskip("fcntl")
    with open(tmp_path / "sweep.csv", "w") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        with pytest.raises(OSError, match="still writing"):
            shoal.Sweep(open_water(), {}, steps=2, checkpoint=held.name)


def test_a_swept_choice_has_its_name():
    results = shoal.Sweep(hunt(), {"Bruce.target": ["Center", "Nearest"]}, steps=1).run()
    assert results["Bruce.target"].tolist() == ["Nearest"] * 3 + ["Center"] * 3


@pytest.mark.parametrize(
    "reshape",
    [
        lambda rows: rows.set_index(["frame", "particle"]),
        lambda rows: rows.set_index("frame", drop=False),
        lambda rows: rows.pivot(index="t", columns="particle", values=["x", "y"]),
        lambda rows: rows.assign(t=pd.to_timedelta(rows.t, unit="s").astype("timedelta64[ns]")),
        lambda rows: rows.assign(t=pd.to_datetime(rows.t + 1e6, unit="s", utc=True)).drop(columns="frame"),
    ],
)
def test_a_data_frames_index_and_times_count(reshape):
    rows = pd.DataFrame(shoal.example_tracks().trajectory()).query("frame < 100")[["frame", "t", "particle", "x", "y"]]
    expected = shoal.read_tracks(rows).measure()
    measured = shoal.read_tracks(reshape(rows)).measure()
    assert (measured["fish"], measured["median_speed"]) == (5, pytest.approx(expected["median_speed"], rel=1e-4))


def test_the_largest_seed_stays_exact():
    scene = open_water()
    scene.seed = 2**64 - 1
    assert shoal.Sweep(scene, {}, steps=1).run()["seed"].tolist() == [2**64 - 1]


def test_an_evolution_is_the_command_lines_however_it_is_stopped(tmp_path):
    printed = command_json("evolve", saved(small_arena(), tmp_path), "--generations", 6, "--out", tmp_path)
    checkpoint = tmp_path / "own.json"
    with pytest.raises(KeyboardInterrupt):
        shoal.Evolution(small_arena(), generations=4, checkpoint=checkpoint).run(stop_at(0.4))
    evolution = shoal.Evolution(small_arena(), generations=4, checkpoint=checkpoint)
    assert evolution.history()["generation"].tolist() == [1, 2]
    evolution.run()
    evolution.generations = 6
    winner = pickle.loads(pickle.dumps(evolution.run()))
    assert winner.summary == printed
    assert winner.scene == shoal.Scene.load(tmp_path / "winner.ron")
    assert_is_csv(winner.history, tmp_path / "history.csv")
    with pytest.raises(shoal.ShoalError, match="at least 6"):
        evolution.generations = 5
    with pytest.raises(shoal.ShoalError, match="already at generation 6"):
        shoal.Evolution(small_arena(), generations=5, checkpoint=tmp_path / "checkpoint.json")


def test_tracks_are_measured_as_by_the_command_line():
    flags = ["--scale", 2, "--unit", "mm", "--smooth", 0.2, "--fill", 0.5, "--flip-y", "--body-length", 6]
    tracks = shoal.read_tracks(TETRAS, scale=2, unit="mm", smooth=0.2, fill=0.5, flip_y=True, body_length=6)
    assert pickle.loads(pickle.dumps(tracks)).measure() == command_json("measure", TETRAS, *flags)
    assert_is_csv(tracks.metrics(), command("measure", TETRAS, *flags, "--metrics", "-"))
    assert_is_csv(tracks.plots()["neighbors"], command("measure", TETRAS, *flags, "--plot", "neighbors", "--out", "-"))
    assert shoal.example_tracks().measure() == command_json("measure", TETRAS)


def test_arrays_tables_and_folders_are_read_alike(tmp_path):
    frames = np.arange(6)
    array = np.stack([np.column_stack([frames * 0.5, np.full(6, y)]) for y in (0, 3)], axis=1)
    array[4, 1] = np.nan
    table = {"frame": frames.repeat(2), "who": ["a", "b"] * 6, "x": array[..., 0].ravel(), "y": array[..., 1].ravel()}
    pd.DataFrame(table).to_csv(tmp_path / "fish.csv", index=False)
    for source in (array, np.asfortranarray(array, np.float32), table, pd.DataFrame(table), tmp_path):
        columns = None if isinstance(source, np.ndarray) else {"id": "who"}
        tracks = shoal.read_tracks(source, fps=10, columns=columns)
        rows = tracks.trajectory()
        assert rows["x"].tolist() == [0, 0, 0.5, 0.5, 1, 1, 1.5, 1.5, 2, 2.5, 2.5]
        np.testing.assert_array_equal(rows["vx"][rows["particle"] == 1], [np.nan, 5, 5, np.nan, np.nan])
        assert tracks.measure()["nearest_neighbor"] == 3


def test_a_runs_trajectory_and_a_recordings_are_tracks():
    sim = shoal.Simulation(open_water(speed=2))
    recorder = sim.record()
    sim.step(20)
    tracks = shoal.read_tracks(recorder.trajectory)
    assert tracks.measure()["median_speed"] == pytest.approx(2, rel=0.01)
    assert shoal.read_tracks(tracks.trajectory()).measure() == tracks.measure()


def test_a_comparison_is_the_command_lines(tmp_path):
    scene = shoal.example("tetras")
    path = saved(scene, tmp_path)
    comparison = shoal.compare(scene, shoal.example_tracks())
    printed = command_json("compare", path, TETRAS, "--plot", "leaders", "--out", tmp_path / "leaders.csv")
    assert (comparison.distance, comparison.distances) == (printed["distance"], printed["distances"])
    assert_is_csv(comparison.plots["leaders"], tmp_path / "leaders.csv")
    assert set(comparison.plots["speed"]["source"]) == {"recording", "simulation"}


def test_a_fit_is_the_command_lines_however_it_is_stopped(tmp_path):
    path = tmp_path / "tracks.csv"
    pd.DataFrame(shoal.example_tracks().trajectory()).query("frame < 150").to_csv(path, index=False)
    flags = ["--model", "couzin", "--free", "speed=1:20", "noise", "--effort", 0.01]
    printed = command_json("fit", path, *flags, "--out", tmp_path / "fitted.ron")
    tracks = shoal.read_tracks(path)
    with pytest.raises(KeyboardInterrupt):
        shoal.Fit(tracks, checkpoint=tmp_path / "fit.json", **QUICK_FIT).run(stop_at(0.3))
    fitted = shoal.Fit(tracks, checkpoint=tmp_path / "fit.json", **QUICK_FIT).run()
    assert fitted.summary == printed
    assert fitted.scene == shoal.Scene.load(tmp_path / "fitted.ron")
    assert [fitted.scene[key] for key in fitted.parameters["key"]] == fitted.parameters["value"].tolist()


@pytest.mark.parametrize(
    ("start", "error", "words"),
    [
        (lambda: shoal.Sweep(hunt(), {"Bruce.sped": [1]}, steps=1), KeyError, "did you mean `Bruce.speed`"),
        (lambda: shoal.Sweep(hunt(), {"Bruce.speed": [np.nan]}, steps=1), ValueError, "not NaN"),
        (lambda: shoal.Sweep(hunt(), {"Bruce.speed": []}, steps=1), ValueError, "a value is missing"),
        (lambda: shoal.Sweep(hunt(), {"Bruce.speed": 3}, steps=1), TypeError, "a list of values"),
        (lambda: shoal.Sweep(hunt(), {}, steps=0), ValueError, "`steps`"),
        (lambda: shoal.Sweep(hunt(), {}, steps=1, ramp=True), ValueError, "a ramp varies one key"),
        (lambda: shoal.Sweep(hunt(), {}, steps=1, shard=(0, 2)), ValueError, "`shard`"),
        (lambda: shoal.Sweep(hunt(), {}, steps=1, replicates=10**7), ValueError, "the limit is"),
        (lambda: shoal.Sweep("reef.ron", {}, steps=1), TypeError, "shoal.Scene"),
        (lambda: shoal.Evolution(hunt(), generations=0), ValueError, "`generations`"),
        (lambda: shoal.Fit(shoal.example_tracks(), model="vicsek"), ValueError, "couzin, boids"),
        (lambda: shoal.Fit(shoal.example_tracks(), effort=np.nan), ValueError, "`effort`"),
        (lambda: shoal.Fit(shoal.example_tracks(), free="sped"), ValueError, "sped"),
        (lambda: shoal.read_tracks("no such file.csv"), FileNotFoundError, "no such file.csv"),
        (lambda: shoal.read_tracks([]), ValueError, "no file of tracks"),
        (lambda: shoal.read_tracks({}), ValueError, "columns of one length"),
        (lambda: shoal.read_tracks(np.zeros((5, 2))), ValueError, "(frames, fish, 2 or 3)"),
        (lambda: shoal.read_tracks(np.full((5, 2, 2), np.nan)), ValueError, "no row has both an x and a y"),
        (lambda: shoal.read_tracks(TETRAS, fps=0), ValueError, "frame rate"),
        (lambda: shoal.read_tracks(TETRAS, smooth=np.nan), ValueError, "`smooth`"),
        (lambda: shoal.read_tracks(TETRAS, columns={"w": 1}), ValueError, "the roles are"),
    ],
)
def test_a_study_that_cannot_be_done_is_refused_at_once(start, error, words):
    with pytest.raises(error, match=re.escape(words)):
        start()


def test_what_is_hardly_meant_warns():
    with pytest.warns(shoal.ShoalWarning, match="`Fish.flee_radius` does nothing"):
        shoal.Sweep(open_water(), {"Fish.flee_radius": [1, 2]}, steps=1)
    with pytest.warns(shoal.ShoalWarning, match="no shark"):
        shoal.Evolution(open_water(), generations=1)
    with pytest.warns(shoal.ShoalWarning, match="Give the rate with fps"):
        tracks = shoal.read_tracks(np.arange(20.0).reshape(10, 1, 2))
    with pytest.raises(shoal.ShoalError, match="no frame rate"):
        shoal.compare(hunt(), tracks)
