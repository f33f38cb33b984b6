from string import Formatter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from tussis.engine.models.sentence_cards import _paragraph, _title
from tussis.engine.words.card_texts import SENTENCES, TITLES
from tussis.engine.words.phrases import Text, in_words, joined, phrase, term

TEXT = TypeAdapter(Text)


def example(key):
    items = joined([phrase("with-auc", name=term(name), auc=0.71) for name in ("age", "ward (old)")], ", ")
    known = {"items": items, "group": phrase("from", name=term("date"), value="2020"), "data": phrase("web-speech")}
    known |= {"auc": 0.71, "strata": term("month"), "name": term("sample rate")}
    fields = (part[1:3] for part in Formatter().parse((SENTENCES | TITLES)[key]) if part[1])
    return phrase(key, **{name: known.get(name, 1234 if spec else "{x} y") for name, spec in fields})


@pytest.mark.parametrize("key", [*SENTENCES, *TITLES])
def test_each_phrase_is_stored_whole_and_found_again_in_its_old_sentence(key):
    text = example(key)
    assert TEXT.validate_json(TEXT.dump_json(text)) == text
    assert (_paragraph if key in SENTENCES else _title)(in_words(text)) == text


@given(st.lists(st.text() | st.sampled_from([in_words(example(key)) for key in SENTENCES])))
def test_migration_changes_no_word(sentences):
    assert in_words(_paragraph(" ".join(sentences))) == " ".join(sentences)


@pytest.mark.parametrize(
    "stored",
    [{"key": "{0.__class__}"}, {"key": "nested"}, {"key": "nested", "values": {"outer": "5", "inner": {"key": "age"}}}],
)
def test_a_strangers_phrase_that_cannot_be_worded_is_refused_when_it_is_read(stored):
    with pytest.raises(ValidationError, match="no known text"):
        TEXT.validate_python(stored)
