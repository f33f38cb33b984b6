"""What a journal asks of a prediction model's report beyond its accuracy, following the topics of TRIPOD+AI."""

import json
import platform
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.evaluation.sample import Sample
from tussis.engine.evaluation.usefulness import calibration_line, decision_curve
from tussis.engine.models.joined_model import WholeModel, listeners
from tussis.engine.reports.plots import decision_plot
from tussis.engine.reports.sections import Section
from tussis.engine.screening.joined import questions_of

_LIBRARIES = ("tussis", "numpy", "scipy", "scikit-learn", "onnxruntime", "opensmile", "av", "soxr", "torch")
_ODDS_FACTORS, _TABLED = 2 ** np.linspace(-2, 2, 17), slice(None, None, 4)

FOR_THE_AUTHORS = Section(
    "What only the authors can add",
    ["TRIPOD+AI also asks for these, and Tussis cannot know them."],
    [
        ["Topic", "What to say"],
        ["Purpose", "Who would use the model, on whom, and for which decision"],
        ["Setting", "Where and how people were recruited, who was eligible, and what treatment they had"],
        [
            "Outcome",
            "Which test or judgement it is, when it was made, by whom, and whether without hearing the recording",
        ],
        ["Recording", "The devices, the rooms and the instructions"],
        ["Exclusions", "Why recordings or people were excluded by hand, and whether that was decided in advance"],
        ["Sample size", "How it was arrived at"],
        ["Other attempts", "Every other recipe, label or subgroup that was tried on this data"],
        ["Fairness", "Which groups are missing or few, and what was done about it"],
        ["Ethics", "The approval, the consent, and how patients or the public were involved"],
        [
            "Openness",
            "Funding, conflicts of interest, the protocol, the registration, and where data and code can be had",
        ],
    ],
)


def threshold_section(sample: Sample, log_ratios: Floats) -> Section:
    threshold = (
        "A recording counts as positive if its score is above 0. That lies midway between the two classes' mean scores "
        "on validation data within the training that gave the score. The classes were weighted evenly."
    )
    if not (line := calibration_line(sample, log_ratios)):
        return Section(
            "Threshold and calibration slope",
            [threshold, "No slope can be estimated, because the classes' scores do not overlap or vary."],
        )
    slope = (
        f"The calibration slope is {line[0]}, and the intercept {line[1]}. A slope of 1 with an intercept of 0 is "
        "perfect. Below 1, the likelihood ratios are too far from 1, and above it too near."
    )
    return Section("Threshold and calibration slope", [threshold, slope, *_matched_note(sample)])


def decision_section(sample: Sample, log_ratios: Floats, prevalence: float) -> Section:
    odds = prevalence / (1 - prevalence) * _ODDS_FACTORS
    curve = decision_curve(sample, log_ratios, prevalence, odds / (1 + odds))
    note = (
        f"At an assumed prevalence of {prevalence:.0%}. The net benefit is the true positives in 1,000 people, less "
        "the false ones weighted by the odds of the risk at which one would act. The model helps only where it is "
        "above both acting on everyone and acting on nobody, which is 0. At another site it would help less."
    )
    rows = [
        [
            f"{risk:.1%}",
            f"{1000 * each.value:z.1f} ({1000 * each.low:z.1f} to {1000 * each.high:z.1f})",
            f"{1000 * everyone:z.1f}",
        ]
        for risk, each, everyone in zip(
            curve.risks[_TABLED], curve.model[_TABLED], curve.everyone[_TABLED], strict=True
        )
    ]
    return Section(
        "Decision curve",
        [note, *_matched_note(sample)],
        [["Acting from a risk of", "With the model", "Acting on everyone"], *rows],
        decision_plot(curve),
    )


def provenance_section(model: WholeModel) -> Section:
    manifests = [part.manifest for part in listeners([model])]
    blocks = [block for each in manifests if isinstance(own := each.recipe.get("members"), list) for block in own]
    asked = [each.name for each in questions_of(listeners([model]))]
    recipe: dict[str, object] = {**manifests[0].recipe, "members": blocks, "answers": asked}
    rows = [["Seed", str(recipe.pop("seed", ""))], ["Python", platform.python_version()]]
    for name in _LIBRARIES:
        with suppress(PackageNotFoundError):
            rows.append([name, version(name)])
    rows += [
        [f"Features: {name}", revision]
        for name, revision in {(each.features, each.revision): 0 for part in manifests for each in part.members}
    ]
    rows += [[f"Recipe: {name}", json.dumps(value, ensure_ascii=False)] for name, value in recipe.items() if value]
    return Section(
        "Seed, versions and recipe", ["The versions are those that wrote this report."], [["", "Value"], *rows]
    )


def _matched_note(sample: Sample) -> list[str]:
    note = (
        "As for the headline, the classes are matched within each stratum, and one with a single class does not count."
    )
    return [note] * (len(set(sample.strata.tolist())) > 1)
