"""The staff PIN, stored as a salted hash. Wrong tries are counted on disk, so a restart does not reset the delay."""

import hashlib
import hmac
import math
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal

from tussis.engine.base.errors import TussisError
from tussis.engine.base.schema import Record
from tussis.engine.kiosk.folder import kiosk_folder
from tussis.engine.storage.record_files import read_record, write_record
from tussis.engine.words.language import tr

SHORTEST = 6
_FREE_TRIES = 3
_FIRST_DELAY, _LONGEST_DELAY = 30, 3600


class _Stored(Record):
    version: Literal[1] = 1
    salt: str
    digest: str
    failures: int = 0
    locked_until: float = 0


class Pin:
    def __init__(self) -> None:
        self._path: Path = kiosk_folder() / "pin.json"
        self._unsaved: _Stored | None = None
        """Counts the tries while the disk is full."""

    @property
    def is_set(self) -> bool:
        return self._path.exists()

    def set(self, pin: str) -> None:
        if len(pin) < SHORTEST or not (pin.isascii() and pin.isdigit()):
            raise TussisError(tr("The PIN must have at least {count} digits.", count=SHORTEST))
        salt = secrets.token_hex(16)
        write_record(self._path, _Stored(salt=salt, digest=_digest(pin, salt)))
        self._unsaved = None

    def unlock(self, pin: str) -> None:
        """Raises a TussisError unless the PIN is right and no delay is running."""
        if len(pin) < SHORTEST:
            # A visitor who taps OK must not lock out the staff who come to an alarm.
            raise TussisError(tr("That is not the PIN."))
        stored = self._unsaved or read_record(self._path, _Stored)
        # A clock that was set back must not lock staff out for longer.
        if 0 < (wait := stored.locked_until - time.time()) <= _LONGEST_DELAY:
            raise TussisError(tr("Too many wrong tries. Try again in {seconds} s.", seconds=math.ceil(wait)))
        failures = stored.failures + 1
        delay = min(_FIRST_DELAY * 2 ** (failures - _FREE_TRIES), _LONGEST_DELAY) if failures >= _FREE_TRIES else 0
        # Counted before the check, so that pulling the plug gains no try.
        self._save(stored.model_copy(update={"failures": failures, "locked_until": time.time() + delay}))
        if not hmac.compare_digest(_digest(pin, stored.salt), stored.digest):
            raise TussisError(tr("That is not the PIN."))
        self._save(_Stored(salt=stored.salt, digest=stored.digest))

    def _save(self, stored: _Stored) -> None:
        self._unsaved = stored
        with suppress(TussisError):
            write_record(self._path, stored)
            self._unsaved = None


def _digest(pin: str, salt: str) -> str:
    return hashlib.scrypt(pin.encode(), salt=bytes.fromhex(salt), n=2**14, r=8, p=5).hex()
