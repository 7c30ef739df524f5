"""Times steps of 10,000 fish from Python and on the command line: python benches/stepping.py target/release/shoal"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import shoal

FISH: int = 10_000
WARMUP: int = 100
STEPS: int = 300
ROUNDS: int = 15


def scene_of_fish() -> shoal.Scene:
    """The example of 50,000 fish, cut down at the same density."""
    scene = shoal.example("fifty-thousand")
    (fish_type,) = scene.fish_types
    shrink = (FISH / fish_type.count) ** 0.5
    scene[f"{fish_type.name}.count"] = FISH
    for side in ("world.size_x", "world.size_y"):
        scene[side] *= shrink
    return scene


def on_command_line(program: str, scene: Path, threads: int) -> float:
    flags = ["--warmup", str(WARMUP), "--steps", str(STEPS), "--threads", str(threads), "--json"]
    return float(json.loads(subprocess.check_output([program, "run", scene, *flags]))["step_seconds"])


def in_python(scene: shoal.Scene, take_steps: Callable[[shoal.Simulation], None]) -> float:
    sim = shoal.Simulation(scene)
    sim.step(WARMUP)
    start = time.perf_counter()
    take_steps(sim)
    return time.perf_counter() - start


def at_once(sim: shoal.Simulation) -> None:
    sim.step(STEPS)


def one_by_one(sim: shoal.Simulation) -> None:
    for _ in range(STEPS):
        sim.step()


def reading_each(sim: shoal.Simulation) -> None:
    for _ in range(STEPS):
        sim.step()
        _ = sim.positions


def main(program: str) -> None:
    scene = scene_of_fish()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "scene.ron"
        scene.save(path)
        for threads in (1, 2):
            shoal.set_threads(threads)
            baselines = []
            ratios: dict[Callable[[shoal.Simulation], None], list[float]] = {
                at_once: [],
                one_by_one: [],
                reading_each: [],
            }
            # In turns, so that a drift in the machine's speed falls on both.
            for _ in range(ROUNDS):
                baselines.append(on_command_line(program, path, threads))
                for way, own in ratios.items():
                    own.append(in_python(scene, way) / baselines[-1])
            print(f"threads: {threads}; command line: {statistics.median(baselines) / STEPS * 1e3:.2f} ms a step")
            for way, own in ratios.items():
                print(f"  {way.__name__}: {statistics.median(own):.3f} times ({min(own):.2f} to {max(own):.2f})")


if __name__ == "__main__":
    main(sys.argv[1])
