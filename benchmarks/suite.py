"""How long `./dev test` takes, here and in the released tree. Run: python -m benchmarks.suite

Each runs once, in turn, after its packages are installed and with only downloads in its cache.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.printing import new_cache
from benchmarks.released import REPOSITORY, unpack_released


def seconds(tree: Path, cache: Path) -> float:
    command = [sys.executable, tree / "dev", "test", "--quiet"]
    settings = os.environ | {"PLAYAID_CACHE": str(new_cache(cache))}
    subprocess.run([*command, "--collect-only"], env=settings, check=True, capture_output=True)
    start = time.perf_counter()
    subprocess.run(command, env=settings, check=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        theirs = seconds(unpack_released(Path(folder, "tree")), Path(folder, "released"))
        ours = seconds(REPOSITORY, Path(folder, "now"))
    print(f"This tree {ours:.0f} s, released {theirs:.0f} s. Ratio {ours / theirs:.2f}")
