import numpy as np
import pytest
from support import hunt, open_water, stepped

import shoal

MODELS = ["Couzin", "Boids", "BurstCoast"]
# Pairs this near a limit may fall on either side of it in float32.
DOUBT = 1e-4


def constant(vector):
    return lambda state, pairs: np.tile(vector, (len(state.ids), 1))


def plain_pairs(state, radius, views_deg, period, slack):
    offsets = state.positions[None].astype(float) - state.positions[:, None]
    if period is not None:
        offsets -= period * np.round(offsets / period)
    distances = np.linalg.norm(offsets, axis=2)
    np.fill_diagonal(distances, np.inf)
    cosines = np.einsum("ijk,ik->ij", offsets, state.headings) / distances
    edges = np.where(views_deg < 360, np.cos(np.radians(views_deg / 2)), -2)[state.types, None]
    return (distances <= radius + slack) & (cosines > edges - slack), offsets


@pytest.mark.parametrize("seed", range(24))
def test_pairs_are_those_of_a_search_through_all(seed):
    rng = np.random.default_rng(seed)
    size = rng.uniform(5, 40, 3)
    boundary = ["Periodic", "Tank", "Open"][seed % 3]
    views_deg = np.array([360, rng.uniform(30, 350)])
    scene = shoal.Scene(
        seed=seed,
        world=shoal.World(dimensions=2 + seed % 2, boundary=boundary, min=(0, 0, 0), max=size),
        fish_types=[
            shoal.FishType(name, count=rng.integers(20, 400), field_of_view=view) for name, view in zip("AB", views_deg)
        ],
    )
    sim = stepped(scene, 2)
    sim.scene["A.count"] += 9
    radius = rng.choice([1.5, 4, 100])
    period = size if boundary == "Periodic" else None
    sure, offsets = plain_pairs(sim.state, radius, views_deg, period, -DOUBT)
    possible, _ = plain_pairs(sim.state, radius, views_deg, period, DOUBT)
    pairs = sim.pairs(radius)
    found = np.zeros_like(sure)
    found[pairs.i, pairs.j] = True
    if period is not None:
        # Half way round, either image is the nearest.
        is_tie = (np.abs(np.abs(offsets) - period / 2) < DOUBT).any(axis=2)
        sure &= ~is_tie
        possible |= is_tie
    assert sure.any()
    assert (found >= sure).all()
    assert (found <= possible).all()
    assert (np.diff(pairs.i * len(found) + pairs.j) > 0).all()
    np.testing.assert_allclose(np.abs(pairs.offsets), np.abs(offsets[pairs.i, pairs.j]), atol=1e-3)
    assert np.isclose(pairs.offsets, offsets[pairs.i, pairs.j], atol=1e-3).mean() > 0.999


def test_pairs_heed_the_models_reach_nearest_and_walls_that_block_sight():
    spawn = shoal.Listed([(0, 0), (1, 0), (3, 0), (7, 0)])
    scene = open_water(4, spawn=spawn, field_of_view=360, model=shoal.Boids(view_radius=5))

    def seen():
        pairs = shoal.Simulation(scene).pairs()
        return [pairs.j[pairs.i == row].tolist() for row in range(4)]

    assert seen() == [[1, 2], [0, 2], [0, 1, 3], [2]]
    scene["Fish.nearest"] = 1
    assert seen() == [[1], [0], [1], [2]]
    scene.add(shoal.Wall(position=(2, 0, 0), scale=(0.2, 9, 9), blocks_sight=True))
    assert seen() == [[1], [0], [3], [2]]


def test_sums_and_means_are_over_each_fishs_pairs():
    pairs = shoal.Simulation(open_water(4, spawn=shoal.Listed([(-50, 0), (0, 0), (1, 0), (3, 0)]))).pairs(5)
    assert pairs.counts.tolist() == [0, 2, 1, 0]
    assert pairs.sum(pairs.distances).tolist() == [0, 4, 2, 0]
    assert pairs.sum(pairs.distances > 0).tolist() == [0, 2, 1, 0]
    assert pairs.mean(pairs.offsets)[:, 0].tolist() == [0, 2, 2, 0]
    with pytest.raises(shoal.ShoalError, match="3 rows, one for each pair"):
        pairs.sum(np.zeros((4, 3)))


@pytest.mark.parametrize("radius", [-1, np.nan, np.inf])
def test_a_bad_radius_is_refused(radius):
    with pytest.raises(shoal.ShoalError, match="the radius must be"):
        stepped(hunt(), 1, shoal.Steering(constant((0, 0)), radius=radius))


@pytest.mark.parametrize("name", ["reef", "boids-obstacles", "tetras"])
def test_a_term_of_zero_changes_no_bit(name):
    scene = shoal.example(name)
    assert stepped(scene, 20, shoal.Steering(constant((0, 0, 0)), radius=0)).state_hash == stepped(scene, 20).state_hash


@pytest.mark.parametrize("model", MODELS[:2])
def test_a_term_is_added_to_the_models_unit_wish(model):
    scene = open_water(1, spawn=shoal.Listed([(0, 0)]), noise=0, turn_rate=1e4, model=model)
    sim = stepped(scene, 1, shoal.Steering(constant((2, 4))))
    np.testing.assert_allclose(sim.headings, [[0.6, 0.8, 0]], atol=1e-6)


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("dimensions", [2, 3])
def test_each_fish_takes_its_own_heading_without_noise(model, dimensions):
    sim = stepped(open_water(30, dimensions, model=model, noise=30, turn_rate=1e4, spawn=shoal.Ball(radius=3)), 0)
    sim.scene.add(shoal.FishType("Late", count=5, model=model, turn_rate=1e4))
    sim.scene["Fish.count"] = 40
    angles = np.linspace(-3, 3, 45)
    sim.rule = shoal.Headings(lambda state, pairs: 7 * np.column_stack([np.cos(angles), np.sin(angles), 0 * angles]))
    sim.step(40)
    np.testing.assert_allclose(np.arctan2(sim.headings[:, 1], sim.headings[:, 0]), angles, atol=1e-4)


def test_a_term_turns_fish_that_burst_and_coast():
    sim = stepped(open_water(model="BurstCoast"), 60, shoal.Steering(constant((0, 50))))
    assert sim.headings[:, 1].mean() > 0.8


def test_the_turn_limit_holds_and_zero_holds_the_course():
    sim = stepped(open_water(1, spawn=shoal.Listed([(0, 0)]), turn_rate=100), 3, shoal.Headings(constant((0, 1))))
    sim.rule = shoal.Headings(constant((0, 0)))
    sim.step(5)
    np.testing.assert_allclose(sim.headings, [[np.sqrt(3) / 2, 0.5, 0]], atol=1e-5)


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("kind", [shoal.Headings, shoal.Steering])
def test_no_rule_takes_fish_through_a_wall_or_the_glass(model, kind):
    scene = shoal.Scene(
        world=shoal.World(dimensions=2, min=(-20, -10, 0), max=(20, 10, 5)),
        fish_types=[
            shoal.FishType(count=30, turn_rate=1e4, model=model, spawn=shoal.Ball(center=(-10, 0, 0), radius=5))
        ],
        objects=[shoal.Wall(scale=(1, 40, 5))],
    )
    sim = shoal.Simulation(scene, kind(constant((1e9, 1e9))))
    recorder = sim.record(metrics=False)
    sim.step(150)
    assert -3 < recorder.trajectory["x"].max() <= -0.5
    assert 7 < recorder.trajectory["y"].max() <= 10


@pytest.mark.parametrize("model", MODELS)
def test_fish_still_flee(model):
    scene = open_water(1, spawn=shoal.Listed([(0, 0)]), turn_rate=1e4, model=model)
    scene.add(shoal.Shark(position=(5, 0, 0), rotation=(0, 0, 90), speed=0, turn_rate=0))
    assert stepped(scene, 15, shoal.Headings(constant((1, 0)))).positions[0, 0] < -1


def test_only_the_named_types_obey():
    scene = open_water(5, turn_rate=1e4, spawn=shoal.Ball(center=(500, 0, 0)))
    scene.add(shoal.FishType("Free", count=5))
    sim = stepped(scene, 10, shoal.Headings(constant((0, 1)), types="Fish"))
    np.testing.assert_allclose(sim.headings[:5, 1], 1, atol=1e-6)
    np.testing.assert_allclose(sim.positions[5:], stepped(scene, 10).positions[5:], atol=1e-4)
    with pytest.raises(KeyError, match="Did you mean `Free`"):
        stepped(scene, 1, shoal.Headings(constant((0, 1)), types=["Fre"]))


def test_an_error_in_a_rule_leaves_a_run_that_goes_on():
    def failing(state, pairs):
        return np.zeros_like(state.positions) * (1 / (5 - state.steps))

    sim = shoal.Simulation(hunt(), shoal.Steering(failing))
    with pytest.raises(ZeroDivisionError):
        sim.step(10)
    sim.rule = None
    sim.step(95)
    assert sim.state_hash == stepped(hunt(), 100).state_hash


def test_a_bare_function_is_told_what_to_do():
    with pytest.raises(TypeError, match=r"shoal.Headings\(function\)"):
        shoal.Simulation(hunt(), constant((0, 0)))


def test_vicseks_model_is_that_of_plain_numpy():
    world = shoal.World(dimensions=2, boundary="Periodic", min=(0, 0, 0), max=(5, 5, 1), solid_bodies=False)
    particles = shoal.FishType(count=100, speed=0.03, turn_rate=180, field_of_view=360)
    turns = np.random.default_rng(0).uniform(-1, 1, (10, 100))

    def vicsek(state, pairs):
        mean = state.headings + pairs.sum(state.headings[pairs.j])
        angles = np.arctan2(mean[:, 1], mean[:, 0]) + turns[state.steps]
        return np.column_stack([np.cos(angles), np.sin(angles)])

    sim = shoal.Simulation(
        shoal.Scene(time_step=1, world=world, fish_types=[particles]), shoal.Headings(vicsek, radius=1)
    )
    positions = sim.positions[:, :2].astype(float)
    headings = sim.headings[:, 0] + 1j * sim.headings[:, 1]
    for turn in turns:
        offsets = (positions[:, None] - positions + 2.5) % 5 - 2.5
        headings = np.exp(1j * (np.angle((np.linalg.norm(offsets, axis=2) <= 1) @ headings) + turn))
        positions = (positions + 0.03 * np.column_stack([headings.real, headings.imag])) % 5
    sim.step(10)
    np.testing.assert_allclose(sim.positions[:, :2], positions, atol=1e-4)
