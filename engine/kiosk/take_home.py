"""What a visitor takes home: the advice and the code, and no figure."""

from datetime import date

import numpy as np
import segno

from tussis.engine.base.arrays import Flags
from tussis.engine.kiosk.visit import Visitor
from tussis.engine.words.language import local_date, tr


def site_advice(visitor: Visitor) -> str:
    """In another language, if staff wrote none in the visitor's."""
    advice = visitor.station.advice
    return advice.get(visitor.language) or next(filter(None, advice.values()), "")


def take_home_lines(visitor: Visitor, code: str) -> list[str]:
    heading = tr("Cough check on {day}", day=local_date(date.today(), year=True))
    return list(
        filter(
            None, [heading, code and tr("Your code: {code}", code=code), visitor.report.advice, site_advice(visitor)]
        )
    )


def qr_modules(text: str) -> Flags:
    """True is dark. It holds the text itself, so reading it needs no network, and has its blank border."""
    code = segno.make_qr(text, error="L", encoding="utf-8", eci=True)
    return np.array(list(code.matrix_iter(border=4)), bool)
