"""Two LSTM layers over a clip's windows, with a random search. The defaults are the first paper's."""

import importlib.util
import math
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

import numpy as np
from pydantic import Field, PositiveFloat, PositiveInt

from tussis.engine.base.errors import TussisError
from tussis.engine.features.feature_set import Level
from tussis.engine.jobs.job import Job
from tussis.engine.learning.bags import Examples
from tussis.engine.learning.parts import Choices, Learner, Scorer, Setting


class Lstm(Learner):
    kind: Literal["lstm"]
    trials: PositiveInt = 10
    first_layer: Choices[PositiveInt] = [32, 64, 128, 256]
    second_layer: Choices[PositiveInt] = [16, 32, 64, 128]
    bidirectional: Choices[bool] = [False, True]
    dropout: Choices[Annotated[float, Field(ge=0, lt=1)]] = [0.2, 0.3, 0.4, 0.5]
    learning_rate: Choices[PositiveFloat] = [1e-4, 1e-3]
    """Drawn evenly on a log scale between the lowest and the highest value. Likewise `epochs`, on a linear one."""
    epochs: Choices[PositiveInt] = [10, 60]
    patience: int = Field(default=5, ge=0)
    """Stop after this many epochs without progress on a fifth of the training people. 0 trains on all to the end."""
    shares_work = False
    takes_numbers = False

    @property
    def title(self) -> str:
        return "LSTM"

    def check(self, level: Level) -> None:
        if level != "windows":
            raise ValueError('an LSTM needs level = "windows"')

    def require(self) -> None:
        if importlib.util.find_spec("torch") is None:
            raise TussisError("Training an LSTM needs PyTorch. In a checkout, use: uv run --extra train main.py …")

    def settings(self, seed: int) -> list[Setting]:
        random = np.random.default_rng(seed)
        slowest, fastest = math.log(min(self.learning_rate)), math.log(max(self.learning_rate))
        drawn: list[Setting] = [
            {
                "first layer": int(random.choice(self.first_layer)),
                "second layer": int(random.choice(self.second_layer)),
                "directions": 1 + int(random.choice(self.bidirectional)),
                "dropout": float(random.choice(self.dropout)),
                "learning rate": float(f"{math.exp(random.uniform(slowest, fastest)):.2g}"),
                "epochs": int(random.integers(min(self.epochs), max(self.epochs), endpoint=True)),
            }
            for _ in range(self.trials)
        ]
        return [setting for index, setting in enumerate(drawn) if setting not in drawn[:index]]

    def fit(self, examples: Examples, settings: Sequence[Setting], seed: int, job: Job) -> Iterator[Scorer]:
        from tussis.engine.learning.lstm_network import train_lstm

        for setting in settings:
            yield train_lstm(examples, setting, self.patience, seed, job)


LEARNERS = [Lstm]
