"""`./run bench [PART...]`: measures everything, or the parts that are named."""

import os
import pkgutil
import platform
import subprocess
import sys
from tempfile import TemporaryDirectory

PARTS = {
    "play-outs": "rules:play_outs",
    "jobs": "rules:jobs",
    "start": "start:start",
    "memory": "window:memory",
    "frames": "window:frames",
    "devices": "devices:devices",
    "drags": "window:drags",
    "canvases": "canvases:canvases",
    "results": "results:results",
    "history": "window:history",
    "bots": "bots:bots",
    "parts": "parts:parts",
    "circuits": "circuits:circuits",
    "review": "reviews:reviews",
}


def measure(name):
    with TemporaryDirectory() as home:
        os.environ |= {"HAIRPIN_HOME": home, "LANGUAGE": "en"}
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        pkgutil.resolve_name(f"tests.benchmarks.{PARTS[name]}")()


def measure_each(names):
    """In a process of its own, so that none has the games or the imports of the one before."""
    for name in names:
        print(f"\n{name}: ", end="", flush=True)
        subprocess.run([sys.executable, "-m", "tests.benchmarks", name], check=True)


if __name__ == "__main__":
    names = sys.argv[1:] or [*PARTS]
    if unknown := set(names) - set(PARTS):
        sys.exit(f"no such part: {', '.join(unknown)} (there is: {', '.join(PARTS)})")
    if len(names) > 1:
        measure_each(names)
    else:
        print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} CPUs")
        measure(*names)
