"""One step's recording, and what became of it."""

from dataclasses import dataclass
from pathlib import Path

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.sketch import Sketch
from tussis.engine.screening.head_start import HeadStart
from tussis.engine.screening.screen import Screening
from tussis.engine.words.language import tr


@dataclass(eq=False)
class Take:
    clip: Clip
    sketch: Sketch
    file: Path | None = None
    trouble: str = ""
    """What went wrong while it was recorded."""
    head_start: HeadStart | None = None
    screening: Screening | None = None
    failure: str = ""
    """Why there is no screening, when none is on its way."""

    @property
    def usable(self) -> bool:
        return bool(self.screening and self.screening.outcomes)

    @property
    def heard(self) -> str:
        """A sentence to follow another, with its space."""
        coughs = self.screening and self.screening.coughs
        return " " + tr("Coughs heard: {count}.", count=len(coughs)) if coughs else ""

    @property
    def problem(self) -> str:
        return self.screening.reason if self.screening else self.failure
