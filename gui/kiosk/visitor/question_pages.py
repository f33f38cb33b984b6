"""What a visitor is asked before the recordings."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tussis.engine.kiosk.units import period
from tussis.engine.kiosk.visit import Visitor
from tussis.engine.screening.self_report import COUGH_LENGTHS, DANGER_SIGNS
from tussis.engine.screening.symptoms import SYMPTOMS
from tussis.engine.words.language import LANGUAGES, tr
from tussis.gui.kiosk.visitor.page import Action, Page, back_button, skip_button
from tussis.gui.kiosk.visitor.tiles import Choices, Tile
from tussis.gui.widgets.basics import label


class Welcome(Page):
    def __init__(self, chosen: Callable[[str], None]) -> None:
        self.buttons = {code: Tile(name, "next", partial(chosen, code), "primary") for code, name in LANGUAGES.items()}
        # Nobody has chosen a language yet.
        others = [
            label(line, "large") for line in ("Ein Hustencheck in zwei Minuten", "Una prueba de tos en dos minutos")
        ]
        super().__init__("welcome", "A cough check in two minutes", others, list(self.buttons.values()))


class DangerSigns(Page):
    def __init__(self, reported: Callable[[str], None], none: Action, back: Action) -> None:
        self.choices = {
            name: Tile(tr(text), name, partial(reported, name), "choice") for name, text in DANGER_SIGNS.items()
        }
        self.back_button, self.next_button = back_button(back), Tile(tr("None of these"), "next", none, "primary")
        body = [label(tr("If so, tap it. That calls the staff at once.")), Choices(list(self.choices.values()))]
        super().__init__("", tr("Do you have any of these right now?"), body, [self.back_button, self.next_button])


class Help(Page):
    """Silence is an answer here too, since the visitor may be unable to give another."""

    def __init__(self, reported: Callable[[str], None], back: Action) -> None:
        self.back_button = back_button(back)
        self.call_button = Tile(tr("Call the staff"), "help", partial(reported, ""), "primary")
        body = [
            label(tr("This sounds an alarm, and ends the check. If you do nothing, it sounds in a moment."), "large")
        ]
        super().__init__("help", tr("Do you need help now?"), body, [self.back_button, self.call_button])


class Consent(Page):
    may_scroll = True

    def __init__(self, visitor: Visitor, agreed: Action, declined: Action, back: Action) -> None:
        def tick() -> None:
            visitor.may_keep = self.keep_button.isChecked()

        self.back_button, self.decline_button = back_button(back), Tile(tr("No check for me"), "stop", declined)
        self.next_button = Tile(tr("I agree"), "yes", agreed, "primary")
        body: list[QWidget] = [
            label(
                tr(
                    "This station listens to you and estimates how likely an illness is. It is not a medical device, "
                    "it is often wrong, and it cannot rule anything out."
                )
            ),
            label(
                tr(
                    "It stores the day, your answers and your scores under a random code, without your name. Staff "
                    "delete them if you give them the code. If you leave early, it counts only that someone left."
                )
            ),
        ]
        if days := visitor.station.keep_days:
            choice = tr(
                "If you choose so below, your recordings are kept for {period}, for research and to improve this "
                "station. You get your result either way.",
                period=period(days),
            )
            self.keep_button = Tile(tr("Keep my recordings"), "consent", tick, ticked=visitor.may_keep)
            body.append(label(choice))
        else:
            body.append(label(tr("Your recordings are not kept.")))
        buttons = [self.back_button, self.decline_button, self.next_button]
        super().__init__("consent", tr("Before you start"), body, buttons)
        if days:
            self.keep_in_sight(self.keep_button)


class CoughLength(Page):
    def __init__(self, told: Callable[[int | None], None], skip: Action, back: Action) -> None:
        pictures = dict(zip(COUGH_LENGTHS, ("no-cough", "days", "weeks", "many-weeks"), strict=True))
        self.choices = {
            days: Tile(tr(text).replace("&", ""), pictures[days], partial(told, days), "choice")
            for days, text in COUGH_LENGTHS.items()
        }
        self.back_button, self.skip_button = back_button(back), skip_button(skip)
        body = [Choices(list(self.choices.values()))]
        super().__init__("", tr("How long have you been coughing?"), body, [self.back_button, self.skip_button])


class Symptoms(Page):
    def __init__(self, visitor: Visitor, told: Action, skip: Action, back: Action) -> None:
        self._visitor, asked_before = visitor, {*DANGER_SIGNS, *(["cough"] * visitor.told_length)}
        self.choices = {
            name: Tile(tr(text), name, self._tick, "choice", ticked=name in visitor.ticked)
            for name, text in SYMPTOMS.items()
            if name not in asked_before
        }
        self.back_button, self.skip_button = back_button(back), skip_button(skip)
        self.next_button = Tile("", "next", told, "primary")
        buttons = [self.back_button, self.skip_button, self.next_button]
        super().__init__("", tr("Do you have any of these today?"), [Choices(list(self.choices.values()))], buttons)
        self._tick()

    def _tick(self) -> None:
        self._visitor.ticked = {name for name, tile in self.choices.items() if tile.isChecked()}
        self.next_button.say(tr("Continue") if self._visitor.ticked else tr("None of these"))
