"""Collects the licence of everything that went into a bundle."""

import re
import shutil
import subprocess
import sysconfig
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

HERE = Path(__file__).resolve().parent
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|copyright", re.IGNORECASE)
_COMMON_TEXTS = Path("/usr/share/common-licenses")


def write_licences(folder: Path, sources: list[str], with_opensmile: bool) -> None:
    folder.mkdir()
    taken = {Path(source).resolve() for source in sources}
    packages = [each for each in distributions() if any(Path(file.locate()).resolve() in taken for file in each.files)]
    packages += [distribution(name) for name in ("pyinstaller", *(["opensmile"] if with_opensmile else []))]
    lines = sorted({_copy_package(each, folder / "python-packages") for each in packages}, key=str.casefold)
    if shutil.which("dpkg-query"):
        lines += _copy_debian([source for source in sources if source.startswith(("/lib", "/usr/lib"))], folder)
    shutil.copy(HERE.parents[1] / "LICENSE", folder / "TUSSIS.txt")
    for place in (Path(sysconfig.get_path("stdlib")), Path(sysconfig.get_path("stdlib")).parent):
        if (place / "LICENSE.txt").exists():
            shutil.copy(place / "LICENSE.txt", folder / "PYTHON.txt")
    notice = (HERE / "NOTICE.txt").read_text(encoding="utf-8")
    (folder / "README.txt").write_text("\n".join([notice, *lines, ""]), encoding="utf-8")


def _copy_package(package: Distribution, folder: Path) -> str:
    for file in package.files:
        if _LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc") and ".." not in file.parts:
            (folder / package.name / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file.locate(), folder / package.name / file)
    metadata = package.metadata
    classified = [each.rpartition(":: ")[2] for each in metadata.get_all("Classifier", []) if "License ::" in each]
    # Its metadata says MIT, which its licence file does not.
    classified = ["audEERING's licence for non-commercial use"] if package.name == "opensmile" else classified
    stated = ", ".join(classified) or metadata.get("License-Expression") or metadata.get("License") or "see its folder"
    return f"{package.name} {package.version}: {stated.strip().splitlines()[0]}"


def _copy_debian(libraries: list[str], folder: Path) -> list[str]:
    patterns = [f"*/{Path(each).resolve().name}" for each in libraries]
    owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True).stdout
    names = sorted(set(re.findall(r"^([^\s:]+):", owners, re.MULTILINE)))
    shutil.copytree(_COMMON_TEXTS, folder / "common-licenses")
    (folder / "system").mkdir()
    for name in names:
        shutil.copy(f"/usr/share/doc/{name}/copyright", folder / "system" / f"{name}.txt")
    return [f"{name}: system/{name}.txt" for name in names]
