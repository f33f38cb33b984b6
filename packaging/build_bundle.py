"""Builds the desktop bundle for this system into dist/:

uv run --isolated --no-dev --no-editable --reinstall-package tussis --group bundle packaging/build_bundle.py
"""

import argparse
import json
import os
import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from tussis.engine.base.errors import TussisError
from tussis.engine.cli.terminal import terminal_job
from tussis.engine.features.networks.catalogue import NETWORKS
from tussis.engine.features.networks.fetching import fetch
from tussis.engine.features.networks.weights import carry
from tussis.engine.features.smile_library import package_folder
from tussis.engine.kiosk.station import uses_opensmile
from tussis.engine.models.model_file import MODEL_SUFFIX, read_model
from tussis.engine.storage.folders import RESOURCES

HERE = Path(__file__).resolve().parent
BUILD, DIST = HERE.parent / "build", HERE.parent / "dist"


def stage_resources(stage: Path, with_opensmile: bool) -> None:
    """Tussis's own, with the models that can run and the networks that those need."""
    resources = shutil.copytree(RESOURCES, stage / "tussis/resources", ignore=shutil.ignore_patterns("*.ts"))
    needed = set()
    for path in (resources / "models").glob(f"*{MODEL_SUFFIX}"):
        model = read_model(path)
        if uses_opensmile(model) and not with_opensmile:
            path.unlink()
        else:
            needed |= {view.features for view in model.views} & set(NETWORKS)
    for name in sorted(needed):
        with terminal_job() as job:
            fetch(name, job)
        carry(NETWORKS[name], resources)
    if with_opensmile:
        # Tussis calls the C library itself, and needs none of the package's Python.
        for part in ("bin", "config"):
            shutil.copytree(package_folder() / part, stage / "opensmile/core" / part)


def draw_icon(path: Path) -> None:
    """PyInstaller turns it into the Windows and macOS formats."""
    from PySide6.QtGui import QGuiApplication, QIcon

    _app = QGuiApplication(["", "-platform", "offscreen"])
    if not QIcon(str(RESOURCES / "icons/tussis.svg")).pixmap(512).save(str(path)):
        raise TussisError(f"{path}: the icon could not be drawn.")


def strip_symbols(folder: Path) -> None:
    """Only where it saves megabytes, and never in the wheels' .libs folders, whose patched files strip can damage."""
    packages = ("av", "kiwisolver", "PIL", "pyarrow", "python3.*", "scipy", "sklearn", "yaml")
    patterns = ("libpython*", *(f"{package}/**/*.so*" for package in packages))
    libraries = [path for pattern in patterns for path in folder.glob(pattern) if not path.is_symlink()]
    subprocess.run(["strip", *libraries], check=True)
    # ldd fails on a file that the loader would refuse.
    subprocess.run(["ldd", *libraries], check=True, stdout=subprocess.DEVNULL)


def archive(name: str) -> str:
    if sys.platform == "darwin":
        # Only ditto keeps an application's links and signature.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", DIST / "Tussis.app", DIST / f"{name}.zip"], check=True)
        return str(DIST / f"{name}.zip")
    return shutil.make_archive(str(DIST / name), "zip" if sys.platform == "win32" else "gztar", DIST, "tussis")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--without-opensmile", action="store_true", help="Leave it out, with the models that need it.")
    with_opensmile = not parser.parse_args().without_opensmile
    if RESOURCES.parent == HERE.parent:
        raise TussisError("Tussis is loaded from the clone. Run this with uv's --no-editable, and without PYTHONPATH.")
    shutil.rmtree(BUILD, ignore_errors=True)
    stage_resources(BUILD / "stage", with_opensmile)
    draw_icon(BUILD / "tussis.png")
    settings = {"TUSSIS_BUNDLE": json.dumps({"build": str(BUILD), "opensmile": with_opensmile})}
    folders = ["--workpath", BUILD / "work", "--distpath", DIST]
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *folders]
    # From the clone's top level, PyInstaller would find the clone's package before the installed one.
    subprocess.run([*command, HERE / "desktop/tussis.spec"], check=True, cwd=BUILD, env=os.environ | settings)
    if sys.platform != "darwin":
        shutil.copytree(BUILD / "licences", DIST / "tussis/licences")
    if sys.platform == "linux":
        strip_symbols(DIST / "tussis/_internal")
        launchers = (
            "desktop/tussis.desktop",
            "desktop/install.sh",
            "kiosk/tussis-kiosk.service",
        )
        for path in (BUILD / "tussis.png", *(HERE / name for name in launchers)):
            shutil.copy(path, DIST / "tussis")
    kind = "" if with_opensmile else "-without-opensmile"
    print(archive(f"tussis-{version('tussis')}-{platform.system()}-{platform.machine()}{kind}".lower()))


if __name__ == "__main__":
    try:
        main()
    except TussisError as error:
        sys.exit(str(error))
