"""Uses an installed Tussis or a bundle as a user would: python -m tests.installed PROGRAM

It runs from another folder, with accents in its paths and no Python on the path. On Linux, the window is driven under
Xvfb, and the network is taken away where the system allows that. The one download is from a stand-in on this computer.
"""

import csv
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import psutil
from pyarrow import parquet
from safetensors.numpy import save

from tests.engine.features.weight_files import seeded_weights
from tests.engine.sounds.synthetic import cough
from tests.sounds import QUICK_RECIPE, corpus, encode, write


def without_network():
    command = [shutil.which("unshare"), "--map-current-user", "--net"]
    if command[0] and subprocess.run([*command, "true"], capture_output=True).returncode == 0:
        return command
    print("The network cannot be taken away here.")
    return []


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def hub(content):
    """The address of a stand-in for the Hugging Face hub, on which every file has this content."""

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.send_response_only(200)
            self.send_header("X-Repo-Commit", "0" * 40)
            self.send_header("ETag", f'"{hashlib.sha256(content).hexdigest()}"')
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(content)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def check_download(program, environment, folder):
    with hub(save(seeded_weights("mobilenet"))) as address:
        command = [program, "models", "fetch", "mobilenet"]
        subprocess.run(command, cwd=folder, env=environment | {"HF_ENDPOINT": address}, check=True, timeout=300)


def check_licences(bundle):
    listed = (bundle / "licences/README.txt").read_text(encoding="utf-8")
    assert all(f"\n{name} " in listed for name in ("av", "matplotlib", "pyarrow", "PySide6_Essentials")), listed
    assert any((bundle / "licences/python-packages/pyarrow").rglob("LICENSE*"))


def check_commands(start, environment, folder):
    def run(*arguments, status=(0,)):
        done = subprocess.run([*start, *arguments], cwd=folder, env=environment, capture_output=True, timeout=300)
        printed = (done.stdout + done.stderr).decode(errors="replace")
        assert done.returncode in status, printed
        assert "Traceback" not in printed, printed
        return printed

    def screened(*options):
        run("screen", "tös.wav", "--out", "out.csv", *options)
        with (folder / "out.csv").open(encoding="utf-8") as file:
            return next(csv.DictReader(file))

    row = screened()
    assert 0 < float(row["covid"]) < 1, row
    print(f"screen: {row['covid_model']} gives {row['covid']}")
    assert "Coughs: 3." in run("count", "tös.m4a", "--out", "counts.csv", "--report", "counts.html")
    assert "<svg" in (folder / "counts.html").read_text(encoding="utf-8")
    # There may be no microphone and no screen.
    report = run("doctor", status=(0, 1))
    assert all(f"ok       {part}" in report for part in ("Models", "Networks", "Data folder")), report
    assert "libportaudio2" not in report, report
    if "whisper-tiny" in report:
        assert screened("--model", "covid-cough-phone-large")["covid"]
    run("features", "tös.wav", "--set", "mobilenet", "--out", "out.parquet")
    assert parquet.read_table(folder / "out.parquet").shape == (1, 1 + 1024)
    (folder / "recipe.toml").write_text(QUICK_RECIPE.replace("egemaps", "spectrum"))
    run("train", corpus(folder), "--label", "asthma", "--recipe", "recipe.toml", "--out", "own.tussis")
    assert screened("--model", "own.tussis", "--sound", "cough")["asthma"]
    run("dataset", "import", "a.tussis-project", "labels.csv", "--label", "asthma")
    for name in ("export.xlsx", "audformat"):
        run("dataset", "export", "a.tussis-project", name)
        assert "24" in run("dataset", "import", f"from-{name}.tussis-project", name, "--label", "asthma")
    assert any((folder / "audformat").glob("*.parquet"))
    assert "Coughs in them: 3." in run("diary", "add", "tös.m4a", "--started", "2026-01-01T23:40")
    run("diary", "export", "doctor.pdf")
    assert (folder / "doctor.pdf").read_bytes().startswith(b"%PDF")
    print("doctor, features, train, dataset and diary: they work")


def check_window(start, environment, folder):
    """Opens a recording and saves its result as a PDF, from the keyboard."""

    def xdotool(*arguments):
        """Returns once the window has done all that this set off."""
        printed = subprocess.check_output(["xdotool", *arguments], env=os.environ | display, timeout=90)
        while psutil.Process(window.pid).cpu_percent(0.7) > 5:
            pass
        return printed

    def focus(title):
        xdotool("windowfocus", "--sync", xdotool("search", "--sync", "--onlyvisible", "--name", title).split()[0])

    def answer(key, title, name):
        xdotool("key", key)
        focus(title)
        xdotool("key", "ctrl+a", "type", name)
        xdotool("key", "Return")
        focus("^Tussis$")

    def loaded(program):
        return {Path(each.path).name for each in psutil.Process(program.pid).memory_maps()}

    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with running(server, stdout=subprocess.PIPE) as screen:
        display = {"DISPLAY": f":{int(screen.stdout.readline())}"}
        with (
            (folder / "errors").open("w") as errors,
            running(start, cwd=folder, env=environment | display, stderr=errors) as window,
        ):
            focus("^Tussis$")
            for key in ("alt+i", "alt+n"):
                xdotool("key", key)
            answer("alt+o", "Open a recording", "cough.wav")
            for key in ("alt+n", "alt+k", "alt+k"):
                xdotool("key", key)
            answer("alt+p", "Save the result", "result.pdf")
            for key in ("alt+y", "alt+d", "alt+m"):
                xdotool("key", key)
            assert window.poll() is None
            # Without these plugins, Qt leaves the icons out and says nothing.
            assert {"libqsvg.so", "libqsvgicon.so"} <= loaded(window)
        with running(start, cwd=folder, env=environment | display | {"LANGUAGE": "de"}) as window:
            focus("^Tussis$")
            assert {"qtbase_de.qm", "tussis_de.qm"} <= loaded(window)
    complaints = (folder / "errors").read_text()
    assert "Traceback" not in complaints, complaints
    text = subprocess.check_output(["pdftotext", folder / "result.pdf", "-"], text=True)
    assert "COVID-19" in text, text
    print("window: a recording was screened, and its result saved. It also opens in German")


def main(program):
    with tempfile.TemporaryDirectory(prefix="Zoë's ") as name:
        folder = Path(name)
        for file in ("tös.wav", "cough.wav"):
            write(folder / file, cough())
        encode(folder / "tös.m4a", cough(), "mp4", "aac")
        kept = {name: value for name, value in os.environ.items() if name.upper() in ("SYSTEMROOT", "TEMP", "TMP")}
        own = {"HOME": name, "USERPROFILE": name, "TUSSIS_DATA": f"{name}/data", "TUSSIS_CACHE": f"{name}/cache"}
        environment = kept | own | {"PATH": name, "LANG": "C.UTF-8"}
        start = [*without_network(), program]
        if (program.parent / "_internal").is_dir():
            check_licences(program.parent)
        check_download(program, environment, folder)
        check_commands(start, environment, folder)
        if sys.platform == "linux":
            check_window(start, environment, folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
