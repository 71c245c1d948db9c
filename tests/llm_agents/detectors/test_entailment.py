import pytest

import chatham
from chatham.llm_agents.detectors.entailment import ENTAILMENT_MODEL

CLAIM = "The budget is $40,000."
PREMISES = {
    "entailed": "We have forty thousand dollars to spend.",
    "neutral": "What is the budget?",
    "contradicted": "The budget is not $40,000.",
}


@pytest.mark.parametrize("verdict", PREMISES)
def test_tells_a_statement_from_a_question_and_a_denial(verdict):
    assert getattr(ENTAILMENT_MODEL.load().chances(PREMISES[verdict], CLAIM), verdict) > 0.5


def test_agrees_with_the_model_as_its_publishers_run_it():
    transformers = pytest.importorskip("transformers")
    source = {"model": ENTAILMENT_MODEL.repository, "revision": ENTAILMENT_MODEL.revision}
    reference = transformers.pipeline("text-classification", **source, dtype="float32", top_k=None)
    # The long one reaches the distances that share a row of the table of positions.
    for premise in (*PREMISES.values(), CLAIM + " It rained all day." * 35):
        scores = {x["label"]: x["score"] for x in reference({"text": premise, "text_pair": CLAIM})}
        expected = [scores[label] for label in ("entailment", "neutral", "contradiction")]
        assert ENTAILMENT_MODEL.load().chances(premise, CLAIM) == pytest.approx(expected, abs=0.05)


def test_a_missing_model_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("CHATHAM_ENTAILMENT_MODEL", str(tmp_path))
    with pytest.raises(chatham.BrokenEpisodeError, match="CHATHAM_ENTAILMENT_MODEL"):
        ENTAILMENT_MODEL.load()
