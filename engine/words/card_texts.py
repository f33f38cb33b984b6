"""The wording of each key that a model's card may hold. Cards are stored, so a key and its fields never change."""

from tussis.engine.words.language import translatable

TERMS = (
    # What can give a label away.
    translatable("age"),
    translatable("channel"),
    translatable("date"),
    translatable("duration"),
    translatable("gender"),
    translatable("month"),
    translatable("sample rate"),
    translatable("sex"),
    translatable("silence after the sound"),
    translatable("silence before the sound"),
    # The parts of a model.
    translatable("breathing"),
    translatable("cough"),
    translatable("speech"),
    translatable("symptom answers"),
    translatable("vowel"),
    # Why a row is left out.
    translatable("changed"),
    translatable("conflict"),
    translatable("duplicate"),
    translatable("excluded"),
    translatable("missing"),
    translatable("narrow band"),
    translatable("near duplicate"),
    translatable("not measurable"),
    translatable("other class"),
    translatable("rare class"),
    translatable("silent"),
    translatable("talk in the background"),
    translatable("too much echo"),
    translatable("too noisy"),
    translatable("too short"),
    translatable("unlabelled"),
    translatable("unreadable"),
)
"""Names that are their own keys."""

TITLES = {
    "all-recordings": translatable("All recordings"),
    "in-rooms": translatable("Recordings in ordinary rooms"),
    "pairs": translatable("pairs from the same {strata}"),
    "pairs-in-rooms": translatable("Pairs from the same {strata}, in ordinary rooms"),
    "pairs-in-group": translatable("{group}, pairs from the same {strata}"),
    "from-parts": translatable("The result from {parts}"),
    "of-sound": translatable("{sound}: {text}"),
    "by-speaker": translatable("Each speaker's clips together"),
    "is": translatable("{name} is {value}"),
    "is-not": translatable("{name} is not {value}"),
    "from": translatable("{name} from {value}"),
    "up-to": translatable("{name} up to {value}"),
    "above": translatable("{name} above {value}"),
    "below": translatable("{name} below {value}"),
    "alone": translatable("{name} alone"),
    "all-metadata": translatable("all of this metadata"),
    "shuffled-labels": translatable("shuffled labels"),
    "with-auc": translatable("{name} ({auc:.2f})"),
    "with-count": translatable("{name} ({count:d})"),
    "imagenet": translatable("ImageNet, whose images are for non-commercial research"),
    "youtube": translatable("the sound of YouTube videos"),
    "web-speech": translatable("speech from the web"),
    "ordinary-room": translatable("An ordinary room: a living room, a fan 30 dB down and a laptop"),
    "laptop": translatable("A laptop's microphone"),
    "desk": translatable("Over a desk"),
    "muffled": translatable("A muffled microphone"),
    "aac": translatable("Saved as AAC"),
    "fan-30": translatable("A fan 30 dB down"),
    "fan-20": translatable("A fan 20 dB down"),
    "fan-10": translatable("A fan 10 dB down"),
    "talk-35": translatable("Talk 35 dB down"),
    "talk-25": translatable("Talk 25 dB down"),
    "talk-15": translatable("Talk 15 dB down"),
    "living-room": translatable("A living room"),
    "bare-room": translatable("A bare room, from 2 m"),
    "hall": translatable("A hall, from 6 m"),
    "to-8000": translatable("Nothing above 8 kHz"),
    "to-5500": translatable("Nothing above 5.5 kHz"),
    "to-4000": translatable("Nothing above 4 kHz"),
}

SENTENCES = {
    "nested": translatable("Nested cross-validation with {outer:d} outer and up to {inner:d} inner folds."),
    "nested-repeated": translatable(
        "Nested cross-validation with {outer:d} outer and up to {inner:d} inner folds, repeated {repeats:d} times."
    ),
    "given-folds": translatable(
        "The data's own {count:d} folds, with settings chosen by cross-validation within each training part."
    ),
    "test-split": translatable(
        "Settings chosen by cross-validation within the training split, tested on the test split."
    ),
    "development-split": translatable(
        "Settings chosen by cross-validation within the training split, tested on the development split."
    ),
    "three-splits": translatable(
        "Settings chosen on the development split, refitted on it and the training split, tested on the rest."
    ),
    "stored-scores": translatable("Scores that were stored before the laboratory results were known."),
    "intervals": translatable("The 95% intervals come from resampling people."),
    "tested-on-people": translatable(
        "Tested on {count:d} people from “{table}”, with {positives:d} positive recordings."
    ),
    "tested-on-recordings": translatable(
        "Tested on {count:d} recordings from “{table}”, with {positives:d} positive recordings."
    ),
    "tested-on-all-people": translatable("Tested on {count:d} people from “{table}”."),
    "tested-on-all-recordings": translatable("Tested on {count:d} recordings from “{table}”."),
    "tested-on-volunteers": translatable("Tested on {people:,} volunteers from 2020 to 2022, most of them in India."),
    "tested-on-symptomatic": translatable(
        "Tested on {people:,} volunteers with at least one symptom from 2020 to 2022, most of them in India."
    ),
    "tested-at-station": translatable("Tested at this station, against visitors' later laboratory results."),
    "run-without": translatable("Run without {names}."),
    "no-speakers": translatable(
        "The data does not say who made each recording, so one person may lie on both sides of a split."
    ),
    "likely-leak": translatable("An AUC above 0.9 from audio is a leak until shown otherwise."),
    "look-for-leak": translatable("Look for what else differs."),
    "confounders": translatable("These predict the label without the model, with this AUC: {items}."),
    "controlled": translatable("The headline counts only pairs from one {strata}."),
    "auc-controlled": translatable(
        "The headline AUC counts only pairs from one {strata}, but the other figures may be flattered."
    ),
    "not-controlled": translatable("That may flatter it: see --strata."),
    "confounders-within": translatable("Even within one {strata}, so do: {items}."),
    "may-hear-that": translatable("A model may hear that, not the illness."),
    "cannot-control": translatable(
        "Too few people of each class share a {strata} with the other class, so the figures are not controlled for it."
    ),
    "unread-cells": translatable(
        "Cells under “{column}” that could not be read and count as blank, with their lines: {cells}."
    ),
    "wild-labels": translatable(
        "Values under “{column}” that lie far from all others, and spoil the error and the concordance, are in these "
        "lines: {lines}."
    ),
    "unanswered": translatable(
        "Visits whose answer under “{column}” is absent, odd or far out, and counts as the average: {count:d}."
    ),
    "untested-classes": translatable("Nobody was tested on these classes, so the figures leave them out: {names}."),
    "unread-dates": translatable(
        "The dates under “{column}” can be read in more than one way, so they were not checked."
    ),
    "unread-formula": translatable(
        "The column “{column}” was not checked, because cell {cell} holds a formula with no stored value."
    ),
    "spans": translatable(
        "Each recording is the span of its file that the table gives in seconds, from a start to an end."
    ),
    "visits": translatable(
        "One recording here means a visit, with whichever sounds one person gave that day, and one take of each."
    ),
    "overruled": translatable("Labels that people gave in the place of other, imported ones: {count:d}."),
    "left-out": translatable("{count:d} rows were left out: {items}."),
    "not-converged": translatable(
        "Some fits were stopped before they had converged, so the model may be worse than its recipe can be."
    ),
    "smaller-c": translatable("Smaller values of C converge sooner."),
    "rooms-untried": translatable(
        "It was not tried in other rooms, so nothing shows how far noise and echo move its scores."
    ),
    "rooms-move-it": translatable(
        "Some rooms or microphones that it does not refuse move its scores, as the table of them shows."
    ),
    "uses-opensmile": translatable(
        "Uses openSMILE, which is licensed for research, teaching and personal use only, not for products."
    ),
    "uses-network": translatable("Uses {network} weights ({licence}), trained on {data}."),
}

WORDING = {term: term for term in TERMS} | TITLES | SENTENCES
