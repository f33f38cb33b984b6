"""How each bundled model is trained, as listed in bundle.toml."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter

from bundled_models.joints import fit_joint, heard_from_outside, heard_in_training
from bundled_models.sounds.layers import rebuild_layers
from bundled_models.symptoms import train_symptom_model
from bundled_models.transfer import fit_transfer
from tussis.engine.base.schema import Record
from tussis.engine.datasets.dataset import Source
from tussis.engine.jobs.job import Job
from tussis.engine.models.card import Card
from tussis.engine.models.joined_model import yes_or_no
from tussis.engine.models.library import Library
from tussis.engine.models.model_file import BUNDLED_FOLDER, MODEL_SUFFIX, borrowed_transfer, save_model
from tussis.engine.screening.joint import JOINTS_PATH, Joint, pair_key
from tussis.engine.screening.symptoms import SYMPTOM_MODEL_PATH, symptom_model
from tussis.engine.storage.files import replacing
from tussis.engine.storage.record_files import write_record
from tussis.engine.training.evaluate import evaluate_model
from tussis.engine.training.recipe import read_recipe
from tussis.engine.training.recipe_files import read_toml
from tussis.engine.training.train import About, train_model


class Bundled(Record):
    recipe: str
    source: Source
    about: About
    elsewhere: dict[str, Source] = {}
    """Other collections to measure the finished model on, by their titles. They calibrate it for a new site."""


def bundled_models() -> list[Bundled]:
    return [Bundled.model_validate(block) for block in read_toml(Path(__file__).with_name("bundle.toml"))["models"]]


def under(data: Path, source: Source) -> Source:
    paths = {name: getattr(source, name) for name in ("table", "noises", "unlabelled")}
    return source.model_copy(update={name: data / path for name, path in paths.items() if path})


def builders(data: Path) -> dict[str, Callable[[Job], str]]:
    """Each trains one thing in place and says how it did. The cough models need the classifier, and the joints all."""
    return {
        "sounds": partial(_rebuild_sounds, data),
        "cough-layers": rebuild_layers,
        **{each.about.name: partial(_rebuild, each, data) for each in bundled_models()},
        "covid-symptoms": partial(_rebuild_symptoms, data),
        "covid-joints": partial(_rebuild_joints, data),
    }


def _rebuild(bundled: Bundled, data: Path, job: Job) -> str:
    model = yes_or_no(
        train_model(under(data, bundled.source), read_recipe(bundled.recipe), bundled.about, 0, job).model
    )
    others = {title: evaluate_model(model, under(data, source), job) for title, source in bundled.elsewhere.items()}
    elsewhere = [each.evaluation.headline.model_copy(update={"title": title}) for title, each in others.items()]
    collections = [(each.dataset.sample, each.scores[0]) for each in others.values()]
    transfer = fit_transfer(model.card.calibration, collections) if collections else borrowed_transfer()
    card = model.card.model_copy(update={"elsewhere": elsewhere, "transfer": transfer})
    save_model(replace(model, card=card), BUNDLED_FOLDER / f"{card.name}{MODEL_SUFFIX}")
    return _headline(card)


def _rebuild_symptoms(data: Path, job: Job) -> str:
    model = train_symptom_model(data / "coswara/combined_data.csv")
    job.check()
    write_record(SYMPTOM_MODEL_PATH, model)
    return _headline(model.card)


def _rebuild_joints(data: Path, job: Job) -> str:
    bundle = {each.about.name: each for each in bundled_models()}
    coswara, joints = under(data, bundle["covid-cough"].source), dict[str, Joint]()
    for model in (yes_or_no(each) for each in Library.load().bundled if each.card.condition == "covid"):
        if (key := pair_key(symptom_model().card, model.card)) not in joints:
            own = bundle[model.card.name]
            heard = (
                heard_in_training(model, read_recipe(own.recipe), coswara, job)
                if under(data, own.source).table == coswara.table
                else heard_from_outside(model, coswara, job)
            )
            joints[key] = fit_joint(model, heard, data / "coswara/combined_data.csv")
    with replacing(JOINTS_PATH) as scratch:
        scratch.write_bytes(TypeAdapter(list[Joint]).dump_json(list(joints.values())))
    return " ".join(
        f"{each.model}: weight {each.weight}, AUC {each.everyone.together.auc}." for each in joints.values()
    )


def _rebuild_sounds(data: Path, job: Job) -> str:
    # Imported late, because it needs PyTorch.
    from bundled_models.sounds.train import rebuild_sound_classifier

    return rebuild_sound_classifier(data, job)


def _headline(card: Card) -> str:
    figures = card.evaluation.headline
    return f"AUC {figures.auc}, UAR {figures.uar}."
