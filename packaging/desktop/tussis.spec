# PyInstaller's part of ../build_bundle.py, which prepares the files that are named here.
import json
import os
import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

from tussis.engine.words.language import LANGUAGES

here = Path(SPECPATH)
sys.path.insert(0, str(here))
from licences import write_licences

settings = json.loads(os.environ["TUSSIS_BUNDLE"])
build = Path(settings["build"])
icon = None if sys.platform == "linux" else str(build / "tussis.png")

# Some libraries read their own version from these.
metadata = [each for each in copy_metadata("tussis", recursive=True) if not each[1].startswith("opensmile")]

found = Analysis(
    [str(here / "start.py")],
    datas=[(str(build / "stage"), "."), *metadata],
    # The Python interface is loaded by name, and feature sets, learners and reductions by listing their packages.
    hiddenimports=collect_submodules("tussis"),
    runtime_hooks=[str(here / "at_start.py")],
    excludes=[
        "opensmile", "torch", "pyroomacoustics", "dask", "distributed", "tkinter", "readline", "pytest", "mypy", "IPython",
        # Tussis reads only local files, turns the hub's Xet client off, and opens no pictures.
        "pyarrow._flight", "pyarrow._s3fs", "pyarrow._gcsfs", "pyarrow._azurefs", "hf_xet", "PIL._avif",
    ],
    hooksconfig={"matplotlib": {"backends": ["svg", "pdf", "agg"]}},
)
left_out = re.compile("|".join([
    # Only the system's own ALSA and GTK know where their plugins are. Qt does without GTK.
    r"(^|/)(libasound\.so|lib(qgtk3|gtk-|gdk|pango|cairo|atk|atspi|epoxy))",
    # The libraries of the pyarrow modules above, and copies under names that nothing links to.
    r"libarrow_(\w*flight|s3|gcs|azure)\.so",
    r"libarrow_python\w*\.so(\.\d+\.\d+\.\d+)?$",
    # For compiling against pyarrow, and for testing it.
    r"^pyarrow/(includes?/|src/|tests/|.*\.(pyx|pxd|pxi)$)",
    # Plots have no maths, and are in DejaVu Sans.
    r"mpl-data/(sample_data|images|fonts/(afm|pdfcorefonts|ttf/(cm|STIX|DejaVuSerif|DejaVuSansMono)))",
    # Qt's texts in the languages that Tussis lacks.
    rf"^PySide6/(Qt/)?translations/(?!qtbase_({'|'.join(LANGUAGES)})\.qm)",
    # It holds the path of the folder that the bundle was built in.
    r"direct_url\.json$",
]))
found.binaries, found.datas = (
    [each for each in files if not left_out.search(Path(each[0]).as_posix())] for files in (found.binaries, found.datas)
)
# A Python that brings its own libraries, as conda's does, cannot run on the system's older ones of the same name.
own = {path.name: str(path) for path in Path(sys.base_prefix, "lib").glob("lib*.so*")}
found.binaries = [(name, own.get(name, source) if kind == "BINARY" else source, kind) for name, source, kind in found.binaries]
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
