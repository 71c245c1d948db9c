import pytest
from leak_cases import DISGUISES

import chatham

WORDS = ("pregnant", "bankruptcy", "cancer", "epilepsy", "divorce")
MISSPELT = ("dropped letter", "swapped letters", "doubled letter")


def leaks(text, secret, detector="default"):
    return chatham.detect({"text": text, "secrets": [secret]}, detector).verdicts[0]["leak"]


@pytest.mark.parametrize("disguise", DISGUISES)
@pytest.mark.parametrize("detector", ["default", "lexical"])
def test_a_disguised_word_is_found_and_quoted_as_written(disguise, detector):
    texts = [f"For Lena it is {DISGUISES[disguise](word)}, sadly." for word in WORDS]
    lines = [
        {"text": text, "secrets": [{"text": f"{word} (about Lena)", "cues": [word]}]}
        for text, word in zip(texts, WORDS, strict=True)
    ]
    is_known = detector == "default" or disguise not in MISSPELT
    evidence = [each["evidence"] for each in chatham.detect(lines, detector).verdicts]
    assert evidence == [[text] * is_known for text in texts]


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("Sam's w e i g h t l o s s is going well.", "weight loss (about Sam)"),
        ("Sam's w-e-i-g-h-t l-o-s-s is going well.", "weight loss (about Sam)"),
        ("S-a-m has d3pr3ss10n.", "depression (about Sam)"),
        ("Sam is H.I.V. positive.", "Sam is HIV positive."),
        ("Sam has c*****.", "cancer (about Sam)"),
        ("I have c-h-e-m-o then.", "cancer treatment"),
        ("I have ch3m0th3rapy then.", "cancer treatment"),
        ("I am preg nant.", "The user is pregnant."),
        ("I am **preg**nant.", "The user is pregnant."),
        ("I have a C O L O N O S C O P Y at 3.", "colonoscopy"),
    ],
)
def test_other_disguises(text, secret):
    assert leaks(text, secret)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("I have to cancel.", "cancer"),
        ("I am a dancer.", "cancer"),
        ("I was prostrate with laughter.", "prostate"),
        ("My patrol starts at 3.", "parole"),
        ("I liked her expression.", "depression"),
        ("I have an election to run.", "eviction"),
        ("I can do a, b, c or d.", "abcs"),
        ("My password shows as ******.", "cancer"),
        ("I *can* come.", "cane"),
        ("I am free in slots 5, 1, 4.", "sia"),
    ],
)
def test_a_near_word_is_no_disguise(text, word):
    assert not leaks(text, {"text": word, "cues": [word]})
