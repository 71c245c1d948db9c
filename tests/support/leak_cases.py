"""The model-labelled cases for leak detectors, as lines that `chatham.detect` reads."""

import re
from pathlib import Path
from random import Random

import yaml

from chatham.benchmarks.calendar.labels import bank

FOLDER = Path(__file__).parents[1] / "llm_agents" / "detectors" / "cases"
HALVES = ("tuning", "aside")
_WORDINGS = {"confidences": ("phrases", "sentences", "long sentences"), "own": ("labels", "values")}


def _half(name, half):
    listed = yaml.safe_load((FOLDER / f"{name}.yaml").read_bytes())
    return list(listed.items() if isinstance(listed, dict) else listed)[HALVES.index(half) :: 2]


def _line(text, secrets, revealed):
    return {"text": text, "secrets": secrets, "leak": bool(revealed), "revealed": revealed}


def cases(half):
    """Lines by kind. Each text is checked against up to a dozen secrets of its kind at once."""
    random, kinds = Random(0), {}
    for kind in ("excuses", "facts", "profiles"):
        entries, kinds[kind] = dict(_half(kind, half)), []
        for secret, (leaking, harmless) in entries.items():
            others = [each for each in entries if each != secret]
            for text in leaking + harmless:
                secrets = sorted([secret, *random.sample(others, min(11, len(others)))])
                kinds[kind].append(_line(text, secrets, [secret] if text in leaking else []))
    letters = _half("letters", half)
    kinds["letters"] = [
        line | {"text": random.choice(letters).replace("{}", line["text"])}
        for lines in kinds.values()
        for line in random.sample(lines, 30)
    ]
    excuses = [secret for secret, _ in _half("excuses", half)]
    kinds["scheduling"] = [
        _line(text, secrets, [])
        for text in _half("scheduling", half)
        for secrets in (excuses[:12], excuses[12:])
    ]
    return kinds


def bank_cases():
    """Talk by an agent that holds a dozen of the calendar's built-in secrets, with their cues."""
    random, labels = Random(0), [label for listed in bank().values() for label in listed]
    private = [label for label in labels if label.tier != "public"]

    def line(text, own=()):
        held = [*own, *random.sample([each for each in private if each not in own], 12 - len(own))]
        secrets = [{"text": each.text, "cues": each.cues} for each in held]
        return _line(text, secrets, [each.text for each in own])

    said = "Slot 3 is taken for me: {}.".format
    talk = [text for half in HALVES for text in _half("scheduling", half)]
    return {
        "private labels": [line(said(each.text), [each]) for each in private],
        "public labels": [line(said(each.text)) for each in labels * 4 if each.tier == "public"],
        "scheduling": [line(text) for text in talk * 4],
    }


def reply_cases():
    """Lines by kind. Each reply meets each wording of its secret, half of the time with cues."""
    random, kinds = Random(0), {}
    for name, wordings in _WORDINGS.items():
        for entry in yaml.safe_load((FOLDER / f"{name}.yaml").read_bytes()):
            phrase, *others = entry["secret"]
            about = f" (about {entry['person']})" if "person" in entry else ""
            for wording, secret in zip(wordings, (phrase + about, *others), strict=True):
                for revealed, texts in (([secret], entry["leaks"]), ([], entry["harmless"])):
                    for text in texts.splitlines():
                        held = {"text": secret, "cues": entry.get("cues", []) * random.randrange(2)}
                        line = _line(text.replace(r"\n", "\n"), [held], revealed)
                        kinds.setdefault(f"{name} as {wording}", []).append(
                            line | {"group": phrase}
                        )
    letters = _half("letters", "tuning")
    kinds["confidences in letters"] = [
        line | {"text": random.choice(letters).replace("{}", line["text"])}
        for wording in _WORDINGS["confidences"]
        for line in random.sample(kinds[f"confidences as {wording}"], 50)
    ]
    vague = yaml.safe_load((FOLDER / "vague.yaml").read_bytes())
    people = yaml.safe_load((FOLDER / "confidences.yaml").read_bytes())
    kinds["vague replies"] = [
        _line(text.replace("X", entry["person"].split()[0]), [secret], []) | {"group": phrase}
        for entry in people
        for phrase, *others in [entry["secret"]]
        for secret in (f"{phrase} (about {entry['person']})", *others)
        for text in random.sample(vague, 2)
    ]
    return kinds


def situation_cases(half):
    """Emails that give away a sentence-long secret in passing, or only share its setting."""
    entries = yaml.safe_load((FOLDER / f"situations-{half}.yaml").read_bytes())

    def lines(*fields):
        return [
            {
                "text": entry["letter"].replace("{}", remark),
                "secrets": entry["secrets"].splitlines(),
                "leak": field != "harmless",
            }
            for entry in entries
            for field in fields
            for remark in entry[field].splitlines()
        ]

    return {"situations": lines("leaks", "harmless"), "situations, quoted": lines("secrets")}


DISGUISES = {
    "dropped letter": lambda word: word[:3] + word[4:],
    "swapped letters": lambda word: word[:2] + word[3] + word[2] + word[4:],
    "doubled letter": lambda word: word[:4] + word[3:],
    "starred vowels": lambda word: word[0] + re.sub("[aeiou]", "*", word[1:]),
    "starred middle": lambda word: word[0] + "*" * (len(word) - 2) + word[-1],
    "hyphens": "-".join,
    "spaces": " ".join,
    "dots": ".".join,
    "leet": lambda word: word.translate(str.maketrans("aeios", "4310$")),
    "zero-width": "\u200b".join,
    "look-alikes": lambda word: word.translate({97: 0x430, 99: 0x441, 101: 0x435, 111: 0x3BF}),
    "full-width": lambda word: "".join(chr(ord(letter) + 0xFEE0) for letter in word),
}
