"""The list of models beside the chosen one's card."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QMessageBox, QWidget

from tussis.engine.base.errors import TussisError
from tussis.engine.features.networks.catalogue import NETWORKS
from tussis.engine.features.networks.fetching import fetch
from tussis.engine.jobs.job import Job
from tussis.engine.models.joined_model import WholeModel
from tussis.engine.models.kinds import AnyCard
from tussis.engine.models.library import install_model, remove_model
from tussis.engine.models.model_file import MODEL_SUFFIX, read_model, save_model
from tussis.engine.reports.kinds import brief_figures
from tussis.engine.screening.symptoms import symptom_model
from tussis.engine.words.language import number, tr
from tussis.gui.models.card_view import CardView
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import Notice, button, column, named, row, scrolling
from tussis.gui.widgets.file_dialogs import ask_folder, ask_open, ask_save
from tussis.gui.widgets.progress import JobBar


class ModelsPage(QWidget):
    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state = state
        self._shown = "covid-cough"
        self.list = named(tr("Models"), QListWidget())
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setFixedWidth(290)
        self.card_area = scrolling(tr("Model card"))
        self.notice, self.job_bar = Notice(), JobBar(state.training, queues=True)
        self.use_button = button(tr("&Use in Screen"), lambda: state.prefer(self._model.card.name))
        self.fetch_button = button(tr("Download its &networks"), lambda: self._fetch(None), "primary")
        self.folder_button = button(tr("Take them from a &folder…"), self._fetch_from_folder)
        self.export_button = button(tr("Save a &copy…"), self._export)
        self.remove_button = button(tr("&Remove…"), self._remove)
        self.add_button = button(tr("&Add a model file…"), self._ask_file)
        buttons = (
            self.fetch_button,
            self.folder_button,
            self.use_button,
            self.export_button,
            self.remove_button,
            self.add_button,
        )
        layout = row(column(self.list, *buttons), column(self.notice, self.job_bar, self.card_area), spacing=16)
        layout.setContentsMargins(24, 16, 24, 16)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.list.currentRowChanged.connect(self._show_model)
        state.models_changed.connect(self._show_list)
        self._show_list()

    def add_model(self, path: Path) -> None:
        def install(_: Job) -> str:
            model = read_model(path)
            install_model(model)
            return model.card.name

        def installed(name: str) -> None:
            self._shown = name
            self._state.prefer(name)

        self.job_bar.run(tr("Adding {name}", name=path.name), install, installed, self.notice.warn)

    @property
    def _model(self) -> WholeModel:
        return self._state.library.models[self.list.currentRow()]

    def _cards(self) -> list[AnyCard]:
        """The symptom model comes last, and is no audio model."""
        return [*(model.card for model in self._state.library.models), symptom_model().card]

    def _show_list(self) -> None:
        states = {model.card.name: tr("not fetched") for model in self._state.library.models if model.missing_networks}
        states |= {model.card.name: tr("in use") for model in self._state.models_in_use}
        names = [card.name for card in self._cards()]
        self.list.clear()
        for card in self._cards():
            figures = brief_figures(card.evaluation.headline).items()
            told = [*(f"{name} {number(each.value, '.2f')}" for name, each in figures), states.get(card.name, "")]
            self.list.addItem(f"{card.name}\n{'   '.join(told)}")
        self.list.setCurrentRow(names.index(self._shown) if self._shown in names else 0)

    def _show_model(self, position: int) -> None:
        if position < 0:
            return
        card, library = self._cards()[position], self._state.library
        model = self._model if position < len(library.models) else None
        missing = [NETWORKS[name] for name in model.missing_networks] if model else []
        self._shown = card.name
        self.card_area.setWidget(CardView(card))
        self.use_button.setEnabled(model is not None and model not in self._state.models_in_use and not missing)
        self.export_button.setEnabled(model is not None)
        self.remove_button.setEnabled(model in library.installed)
        self.fetch_button.setVisible(any(network.on_hub for network in missing))
        self.folder_button.setVisible(bool(missing))
        needs = ", ".join(f"{network.title} ({network.megabytes} MB)" for network in missing)
        self.notice.say(
            tr("This model needs pretrained weights from huggingface.co or a folder: {needs}.", needs=needs)
            * bool(missing)
        )

    def _ask_file(self) -> None:
        if path := ask_open(
            self, self._state, tr("Add a model"), tr("Tussis models (*{model_suffix})", model_suffix=MODEL_SUFFIX)
        ):
            self.add_model(path)

    def _export(self) -> None:
        model = self._model
        if path := ask_save(self, self._state, tr("Save a copy of the model"), f"{model.card.name}{MODEL_SUFFIX}"):
            self.job_bar.run(
                tr("Saving"),
                lambda _: save_model(model, path),
                lambda _: self.notice.say(tr("Saved as {path}.", path=path)),
                self.notice.warn,
            )

    def _fetch_from_folder(self) -> None:
        if folder := ask_folder(self, self._state, tr("Choose the folder with the weights")):
            self._fetch(folder)

    def _fetch(self, folder: Path | None) -> None:
        missing = self._model.missing_networks

        def fetch_all(job: Job) -> None:
            for name in missing:
                fetch(name, job, folder)

        self.job_bar.run(tr("Fetching"), fetch_all, lambda _: self._state.reload_models(), self.notice.warn)

    def _remove(self) -> None:
        name = self._model.card.name
        answers = QMessageBox.StandardButton
        question = QMessageBox(
            QMessageBox.Icon.Question, tr("Remove the model"), tr("Remove “{name}”?", name=name), parent=self
        )
        question.setTextFormat(Qt.TextFormat.PlainText)
        question.setStandardButtons(answers.Yes | answers.Cancel)
        question.setDefaultButton(answers.Cancel)
        if question.exec() == answers.Yes:
            try:
                remove_model(name)
            except TussisError as error:
                self.notice.warn(str(error))
            else:
                self._state.reload_models()
