# PyInstaller's part of ../build_bundle.py, which prepares the files that are named here.
import json
import os
import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

here = Path(SPECPATH)
sys.path.insert(0, str(here))
from licences import write_licences

settings = json.loads(os.environ["TUSSIS_BUNDLE"])
build, root = Path(settings["build"]), here.parents[1]
icon = None if sys.platform == "linux" else str(build / "tussis.png")

# Some libraries read their own version from these.
metadata = [each for each in copy_metadata("tussis", recursive=True) if not each[1].startswith("opensmile")]

found = Analysis(
    [str(root / "main.py")],
    pathex=[str(root)],
    datas=[(str(build / "stage"), "."), *metadata, *collect_data_files("librosa")],
    # Feature sets, learners and reductions are found by listing their packages.
    hiddenimports=collect_submodules("engine"),
    runtime_hooks=[str(here / "at_start.py")],
    excludes=[
        "opensmile", "torch", "pyroomacoustics", "dask", "distributed", "tkinter", "readline", "pytest", "mypy", "IPython",
    ],
    hooksconfig={"matplotlib": {"backends": ["svg"]}},
)
# Only the system's own ALSA and GTK know where their plugins are. Qt does without GTK.
left_out = re.compile(r"libasound\.so|lib(qgtk3|gtk-|gdk|pango|cairo|atk|atspi|epoxy)")
found.binaries = [each for each in found.binaries if not left_out.match(Path(each[0]).name)]
# It holds the path of the folder that the bundle was built in.
found.datas = [each for each in found.datas if not each[0].endswith("direct_url.json")]
write_licences(build / "licences", [source for _, source, _ in found.pure + found.binaries], settings["opensmile"])
modules = PYZ(found.pure)


def program(name, console):
    entitlements = str(here / "entitlements.plist")
    options = {"icon": icon, "entitlements_file": entitlements, "exclude_binaries": True, "upx": False}
    return EXE(modules, found.scripts, name=name, console=console, **options)


# On Windows and macOS, a program has either a terminal or none.
programs = [*([] if sys.platform == "linux" else [program("tussis-window", False)]), program("tussis", True)]
files = found.datas + (Tree(str(build / "licences"), "licences") if sys.platform == "darwin" else [])
folder = COLLECT(*programs, found.binaries, files, name="tussis", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Tussis.app",
        icon=icon,
        bundle_identifier="app.tussis.desktop",
        version=version("tussis"),
        info_plist={
            "CFBundleExecutable": "tussis-window",
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
            "NSMicrophoneUsageDescription": "Tussis records your cough and voice, and analyses them on this computer.",
        },
    )
