"""Build the kiosk's Debian package from tools/deb, the game, and wheels of what pyproject.toml depends on.

It needs dpkg-deb and pip, and builds for either architecture on any Linux machine.

Two lines of tools/deb/DEBIAN/control are there for the size. X's evdev driver needs 30 MB less than libinput, and
"Provides: vulkan-icd" keeps apt from adding 80 MB of recommended Vulkan drivers, which nothing on a kiosk loads.
"""

import argparse
import gzip
import hashlib
import shutil
import subprocess
import sys
import tempfile
import tomllib
from email.utils import formatdate
from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).resolve().parents[1]
NAME: Final = "ferjekoen-kiosk"
MACHINES: Final = {"amd64": "x86_64", "arm64": "aarch64"}
PYTHONS: Final = ("3.11", "3.13")
"""Those of Debian 12 and 13. The Depends line of tools/deb/DEBIAN/control says the same."""
_GLIBC_MINORS: Final = range(17, 37)
_UNUSED: Final = ("bin", "pygame/docs", "pygame/examples", "pygame/tests", "pygame/include", "pygame/__pyinstaller")


def _pip(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True)


def _install_libraries(requirement: str, machine: str, target: Path, scratch: Path) -> None:
    """One folder serves both Pythons, as a compiled module has its Python's version in its file name."""
    platforms = [f"--platform=manylinux_2_{minor}_{machine}" for minor in _GLIBC_MINORS]
    options = [*platforms, f"--platform=manylinux2014_{machine}", "--only-binary=:all:", "--no-compile"]
    for python in PYTHONS:
        folder = scratch / python
        pins = [found.stem.replace("-", "==") for found in target.glob("*.dist-info")]
        (scratch / "pins").write_text("\n".join(pins), "utf-8")
        _pip("install", *options, "--python-version", python, "-c", scratch / "pins", "--target", folder, requirement)
        shutil.copytree(folder, target, dirs_exist_ok=True)
    for unused in _UNUSED:
        shutil.rmtree(target / unused, ignore_errors=True)
    for record in target.glob("*.dist-info/direct_url.json"):  # It names the folder that the build was made in.
        record.unlink()


def _add_documents(folder: Path, version: str) -> None:
    shutil.copy(ROOT / "docs/kiosk.md", folder)
    (folder / "NEWS.gz").write_bytes(gzip.compress((ROOT / "CHANGELOG.md").read_bytes(), mtime=0))
    control = (ROOT / "tools/deb/DEBIAN/control").read_text("utf-8")
    maintainer = control.partition("Maintainer: ")[2].splitlines()[0]
    entry = f"{NAME} ({version}) stable; urgency=medium\n\n  * NEWS.gz lists the changes.\n\n"
    (folder / "changelog.gz").write_bytes(gzip.compress(f"{entry} -- {maintainer}  {formatdate()}\n".encode(), mtime=0))


def _finish(tree: Path, version: str, architecture: str) -> None:
    """Set the permissions, and write what dpkg wants to know of the files."""
    sums, kilobytes = [], 0
    for path in sorted([tree, *tree.rglob("*")]):
        if path.is_dir():
            path.chmod(0o755)
            continue
        content = path.read_bytes()
        path.chmod(0o755 if content.startswith(b"#!") else 0o644)
        if path.parent.name != "DEBIAN":
            sums.append(f"{hashlib.md5(content).hexdigest()}  {path.relative_to(tree)}\n")
            kilobytes += -(-len(content) // 1024)
    (tree / "DEBIAN/md5sums").write_text("".join(sums), "utf-8")
    (tree / "DEBIAN/md5sums").chmod(0o644)
    control = tree / "DEBIAN/control"
    fields = control.read_text("utf-8").format(version=version, architecture=architecture, kilobytes=kilobytes)
    control.write_text(fields, "utf-8")


def build(architecture: str, output: Path, *, heic: bool = False) -> Path:
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    package = output / f"{NAME}_{version}_{architecture}.deb"
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        scratch, tree = Path(name), Path(name) / "tree"
        shutil.copytree(ROOT / "tools/deb", tree)
        _pip("wheel", "--no-deps", "--wheel-dir", scratch, ROOT)
        (wheel,) = scratch.glob("*.whl")
        requirement = f"{wheel}[heic]" if heic else str(wheel)
        _install_libraries(requirement, MACHINES[architecture], tree / "usr/lib/ferjekoen/python", scratch)
        _add_documents(tree / "usr/share/doc" / NAME, version)
        _finish(tree, version, architecture)
        command = ["dpkg-deb", "--root-owner-group", "-Zgzip", "-z6", "--build", str(tree), str(package)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return package


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--architecture", choices=MACHINES, help="default: both")
    parser.add_argument("--output", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist")
    parser.add_argument("--heic", action="store_true", help="add pillow-heif (GPL 2), for HEIC photos")
    args = parser.parse_args()
    for architecture in [args.architecture] if args.architecture else MACHINES:
        print(build(architecture, args.output, heic=args.heic))


if __name__ == "__main__":
    main()
