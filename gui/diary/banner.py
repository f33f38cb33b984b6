"""Says in every place that the diary is listening, and offers to stop."""

from PySide6.QtWidgets import QFrame

from tussis.engine.words.language import tr
from tussis.gui.diary.listener import DiaryListener
from tussis.gui.widgets.basics import Notice, button, row


class ListeningBanner(QFrame):
    def __init__(self, listener: DiaryListener) -> None:
        super().__init__()
        self._listener = listener
        self.notice, self.stop_button = Notice(), button(tr("Stop listening"), listener.stop)
        self.close_button = button(tr("Close"), listener.dismiss_trouble)
        layout = row(self.notice, self.stop_button, self.close_button)
        layout.setStretch(0, 1)
        layout.setContentsMargins(24, 8, 24, 0)
        self.setLayout(layout)
        listener.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        listener = self._listener
        self.stop_button.setVisible(listener.on)
        self.close_button.setVisible(not listener.on)
        if not listener.on:
            sentences = []
        elif listener.problem:
            sentences = [tr("Not counting just now."), listener.problem, tr("It goes on by itself when it can.")]
        else:
            sentences = [tr("●  Listening for coughs, for “{name}”. No sound is kept.", name=listener.name)]
            sentences += (
                [] if listener.keeps_awake else [tr("Tussis cannot keep this computer awake, so turn its sleep off.")]
            )
        text = " ".join(filter(None, [*sentences, listener.trouble]))
        self.notice.say(text, caution=bool(listener.trouble or (listener.on and listener.problem)))
        self.setVisible(bool(text))
