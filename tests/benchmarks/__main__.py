"""`./run bench [PART...]`: measures everything, or the parts that are named."""

import os
import platform
import sys
from tempfile import TemporaryDirectory

from tests.benchmarks import (
    bots,
    canvases,
    circuits,
    devices,
    parts,
    results,
    reviews,
    rules,
    start,
    window,
)

PARTS = {
    "play-outs": rules.play_outs,
    "jobs": rules.jobs,
    "start": start.start,
    "memory": window.memory,
    "frames": window.frames,
    "devices": devices.devices,
    "drags": window.drags,
    "canvases": canvases.canvases,
    "results": results.results,
    "history": window.history,
    "bots": bots.bots,
    "parts": parts.parts,
    "circuits": circuits.circuits,
    "review": reviews.reviews,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"no such part: {', '.join(unknown)} (there is: {', '.join(PARTS)})")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} CPUs")
    with TemporaryDirectory() as home:
        os.environ |= {"HAIRPIN_HOME": home, "LANGUAGE": "en"}
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        for name in sys.argv[1:] or PARTS:
            PARTS[name]()
