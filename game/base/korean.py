"""Korean particles, whose form depends on the last sound of the word before them."""

import re
import unicodedata
from enum import Enum, auto

# Each particle's form after a consonant, and its form after a vowel.
PARTICLES = ("이/가", "을/를", "은/는", "과/와", "으로/로", "아/야")


class _Sound(Enum):
    VOWEL = auto()
    RIEUL = auto()
    CONSONANT = auto()


# Patterns for the end of a word, of which the first that matches gives its last sound. Hangul is
# matched as separate jamo, digits are read in Korean, and Latin names as usually put into Hangul.
_ENDINGS = (
    (r"[\u1105\u11af]", _Sound.RIEUL),
    (r"[\u1100-\u1112\u11a8-\u11c2]", _Sound.CONSONANT),
    (r"[\u1161-\u1175]", _Sound.VOWEL),
    (r"[178]", _Sound.RIEUL),
    (r"[036]", _Sound.CONSONANT),
    (r"[2459]", _Sound.VOWEL),
    (r"(?<![A-Za-z])[A-Z]?R|(?i:le?)", _Sound.RIEUL),  # the letter R, Paul, Nicole
    (r"(?<![A-Za-z])[A-Z]?[A-KO-Z]", _Sound.VOWEL),  # initials, read letter by letter
    (r"(?i:[mn]|ng|[aeiouy](me|nn?e))", _Sound.CONSONANT),  # Tom, Young, Jane
    (r"(?i:(?<![aeiou])[aeiou](c?k|c|pp?|tt?|b))", _Sound.CONSONANT),  # Jack and Matt, but not Mark
    (r"[A-Za-z]", _Sound.VOWEL),
)
_LOOK_BACK = 40  # characters, enough to get past any closing punctuation


def particle(before: str, pair: str) -> str:
    """Choose the particle of a pair such as 이/가 that follows a text.

    After an unknown script, both are written: 이(가).
    """
    after_consonant, after_vowel = pair.split("/")
    sound = _last_sound(before[-_LOOK_BACK:])
    if sound is None:
        return "(으)로" if after_vowel == "로" else f"{after_consonant}({after_vowel})"
    return (
        after_vowel
        if sound is _Sound.VOWEL or (sound is _Sound.RIEUL and after_vowel == "로")
        else after_consonant
    )


def _last_sound(text: str) -> _Sound | None:
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c)
    )
    trimmed = re.sub(r"[\W_]+$", "", letters)
    return next((sound for end, sound in _ENDINGS if re.search(f"(?:{end})$", trimmed)), None)
