"""A private PulseAudio server whose null sink serves as a microphone."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path


def installed():
    return all(map(shutil.which, ("pulseaudio", "pactl", "paplay")))


class VirtualMicrophone:
    def __init__(self):
        # A socket's path must be short.
        self._folder = Path(tempfile.mkdtemp(prefix="mic"))
        self.environment = {
            "PULSE_SERVER": f"unix:{self._folder}/socket",
            "PULSE_RUNTIME_PATH": f"{self._folder}/run",
            "PULSE_STATE_PATH": f"{self._folder}/state",
            "PULSE_COOKIE": f"{self._folder}/cookie",
        }
        self._modules = {}
        self.server = self._start(
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            # With shared memory, libpulse deadlocks in about 1 in 70 of the times that a test kills the server.
            "--disable-shm=yes",
            *("-L", f"module-native-protocol-unix socket={self._folder}/socket auth-anonymous=1"),
        )
        deadline = time.monotonic() + 20
        while self._start("pactl", "info").wait():
            assert time.monotonic() < deadline, "PulseAudio did not start"
            time.sleep(0.05)
        self.plug_in("vmic")

    def plug_in(self, name):
        options = ("rate=48000", "channels=1", "format=s16le", "norewinds=1")
        self._modules[name] = self.control("load-module", "module-null-sink", f"sink_name={name}", *options)

    def unplug(self, name):
        self.control("unload-module", self._modules.pop(name))

    def control(self, *arguments):
        return subprocess.check_output(["pactl", *arguments], env=self._environment(), text=True).strip()

    def play(self, path, name="vmic"):
        return self._start("paplay", "-d", name, str(path))

    def close(self):
        self.server.kill()
        self.server.wait()
        shutil.rmtree(self._folder)

    def _environment(self):
        return os.environ | self.environment | {"HOME": str(self._folder)}

    def _start(self, *command):
        return subprocess.Popen(command, env=self._environment(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
