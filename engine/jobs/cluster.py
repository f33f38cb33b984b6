"""Runs a job's work on a Dask cluster. The workers need Tussis installed, but no disk in common with the client."""

import hashlib
import importlib.metadata
import logging
import pickle
import threading
import warnings
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from typing import Any

from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job

_PATIENCE_SECONDS = 15
_QUEUED_PER_THREAD = 4
# A scheduler takes about a millisecond for each task, so quick items travel together.
_MOST_IN_A_BATCH = 16
# A night's recording takes hundreds of megabytes, and the scheduler holds each until it is done.
_MOST_BYTES_IN_A_BATCH, _MOST_BYTES_PENDING = 16 * 1024**2, 4 * 1024**3
_THIS_MACHINE = ("localhost", "127.0.0.1", "[::1]")

_unpacked: dict[str, Any] = {}
_unpacking = threading.Lock()


@contextmanager
def connected(address: str) -> Iterator[Cluster]:
    if "://" not in address and address.rpartition(":")[0] not in _THIS_MACHINE:
        raise TussisError(
            f"--scheduler {address}: write tls://{address}, or tcp://{address} to send the recordings unencrypted."
        )
    try:
        from distributed import Client, Security
    except ImportError as error:
        raise TussisError("--scheduler needs Dask. Install Tussis with its “cluster” extra.") from error
    if address.startswith("tls://") and not Security().tls_ca_file:
        raise TussisError(f"--scheduler {address}: Dask's configuration names no certificate for TLS.")
    # Dask advises loading large data on the workers, which need not have it.
    warnings.filterwarnings("ignore", "Sending large graph")
    # It would log a traceback for each failure that is explained below.
    for name in ("distributed", "distributed.client", "tornado.application"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=_PATIENCE_SECONDS, set_as_default=False)
    except (OSError, TypeError, ValueError, RuntimeError) as error:
        raise TussisError(f"--scheduler {address}: no Dask scheduler can be reached there ({error}).") from error
    try:
        _check_workers(client, address)
        yield Cluster(client, address)
    finally:
        client.close()


class Cluster:
    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address
        self._sent: tuple[object, str, Any] | None = None

    def outcomes[Item, Outcome](
        self, work: Callable[[Item, Job], Outcome], items: Sequence[Item], check: Callable[[], None]
    ) -> Iterator[Outcome]:
        """In order, with only a few on their way at a time."""
        key, packed = self._send(work)
        most_pending = _QUEUED_PER_THREAD * max(sum(self._client.nthreads().values()), 1)
        size = min(len(items) // (4 * most_pending) + 1, _MOST_IN_A_BATCH)
        pending: deque[tuple[Any, int]] = deque()
        for batch in _batches(items, size):
            check()
            pending.append((self._client.submit(_work_on, key, packed, batch, pure=False), sum(map(len, batch))))
            while len(pending) >= most_pending or sum(length for _, length in pending) > _MOST_BYTES_PENDING:
                yield from self._result(pending.popleft()[0], check)
        while pending:
            yield from self._result(pending.popleft()[0], check)

    def _send(self, work: object) -> tuple[str, Any]:
        if self._sent is None or self._sent[0] is not work:
            packed = pickle.dumps(work)
            key = f"work-{hashlib.sha256(packed).hexdigest()[:32]}"
            # As a task, which the scheduler can hand out again. Scattered data would die with its worker.
            self._sent = work, key, self._client.submit(bytes, packed, key=key)
        return self._sent[1:]

    def _result(self, future: Any, check: Callable[[], None]) -> Any:
        from distributed import KilledWorker

        try:
            while True:
                check()
                with suppress(TimeoutError):
                    return future.result(timeout=0.25)
        except (TussisError, ImportError) as error:
            raise TussisError(f"On a worker of {self._address}: {error}") from error
        except KilledWorker as error:
            raise TussisError(f"{self._address}: one task ended several workers. They may need more memory.") from error
        except (CancelledError, OSError) as error:
            raise TussisError(f"{self._address}: the connection to the scheduler was lost.") from error


def _check_workers(client: Any, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
    except TimeoutError as error:
        raise TussisError(f"--scheduler {address}: has no workers. Start some with: dask worker {address}") from error
    own = importlib.metadata.version("tussis")
    for worker, version in client.run(importlib.metadata.version, "tussis", on_error="return").items():
        if version != own:
            raise TussisError(f"--scheduler {address}: the worker {worker} does not have Tussis {own} installed.")


def _batches[Item](items: Sequence[Item], size: int) -> Iterator[list[bytes]]:
    batch = []
    for item in items:
        batch.append(pickle.dumps(item))
        if len(batch) == size or sum(map(len, batch)) > _MOST_BYTES_IN_A_BATCH:
            yield batch
            batch = []
    if batch:
        yield batch


def _work_on(key: str, packed: bytes, batch: list[bytes]) -> list[Any]:
    with _unpacking:
        if key not in _unpacked:
            _unpacked.clear()
            _unpacked[key] = pickle.loads(packed)
        work = _unpacked[key]
    return [work(pickle.loads(item), Job(workers=0)) for item in batch]
