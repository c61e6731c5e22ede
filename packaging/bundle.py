"""Builds a bundle that needs no Python, and an archive of it, in dist/."""

import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import PyInstaller.__main__

import icons

HERE = Path(__file__).resolve().parent
DIST = HERE.parent / "dist"
# Windows's has folders of its own, since it may be built beside Linux's, under Wine.
_OWN = "windows" if sys.platform == "win32" else ""
WORK, UNPACKED = HERE.parent / "build" / _OWN, DIST / _OWN


def main() -> None:
    spec = str(HERE / "hairpin.spec")
    PyInstaller.__main__.run(
        [spec, "--noconfirm", "--clean", f"--workpath={WORK}", f"--distpath={UNPACKED}"]
    )
    if sys.platform == "darwin":
        bundle = DIST / "Hairpin.app"
    else:
        bundle = UNPACKED / "hairpin"
        (bundle / "_internal" / "licences").rename(bundle / "licences")
        (_finish_windows if sys.platform == "win32" else _finish_linux)(bundle)
    for made in (bundle, _archive(bundle)):
        print(f"{made}: {_size(made) / 1e6:.0f} MB")


def _finish_linux(bundle: Path) -> None:
    shutil.copy(HERE / "linux" / "install.sh", bundle)
    share = bundle / "share"
    share.mkdir()
    for source in (HERE / "linux" / "hairpin.desktop", HERE / "linux" / "hairpin.xml", icons.SVG):
        shutil.copy(source, share)
    shutil.copy(WORK / "hairpin" / "icons" / "hairpin.png", share)
    # A Python built from source is mostly debugging symbols. The wheels' libraries are left as
    # they are, because stripping breaks some that have been patched to find each other.
    inside = bundle / "_internal"
    python = [*inside.glob("libpython*"), *inside.glob("**/lib-dynload/*.so")]
    if python and shutil.which("strip"):
        subprocess.run(["strip", "--strip-debug", *python], check=True)


def _finish_windows(bundle: Path) -> None:
    script = (HERE / "windows" / "file-types.cmd").read_text("utf-8")
    # cmd misses labels in a file that has Unix line ends.
    (bundle / "file-types.cmd").write_text(script, "utf-8", newline="\r\n")


def _archive(bundle: Path) -> Path:
    name = f"hairpin-{version('hairpin')}-{platform.system()}-{platform.machine()}".lower()
    # The other systems' bundles hold symbolic links, which a zip file would lose.
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(DIST / name), kind, UNPACKED, bundle.name))


def _size(path: Path) -> int:
    return sum(each.lstat().st_size for each in (path, *path.rglob("*")) if not each.is_dir())


if __name__ == "__main__":
    main()
