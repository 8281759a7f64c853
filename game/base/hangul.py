"""Turns the keys of the standard two-set Korean keyboard into syllables."""

import re

_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
# The vowels and final consonants in Unicode's order, each spelt as the keys that type it.
_VOWELS = "ㅏ,ㅐ,ㅑ,ㅒ,ㅓ,ㅔ,ㅕ,ㅖ,ㅗ,ㅗㅏ,ㅗㅐ,ㅗㅣ,ㅛ,ㅜ,ㅜㅓ,ㅜㅔ,ㅜㅣ,ㅠ,ㅡ,ㅡㅣ,ㅣ"
_FINALS = (
    ",ㄱ,ㄲ,ㄱㅅ,ㄴ,ㄴㅈ,ㄴㅎ,ㄷ,ㄹ,ㄹㄱ,ㄹㅁ,ㄹㅂ,ㄹㅅ,ㄹㅌ,ㄹㅍ,ㄹㅎ"
    ",ㅁ,ㅂ,ㅂㅅ,ㅅ,ㅆ,ㅇ,ㅈ,ㅊ,ㅋ,ㅌ,ㅍ,ㅎ"
)
_VOWEL_KEYS, _FINAL_KEYS = _VOWELS.split(","), _FINALS.split(",")


def _longest_first_pattern(options: list[str]) -> str:
    return "|".join(sorted(options, key=len, reverse=True))


# A consonant ends a syllable only if no vowel follows to take it for the next one.
_VOWEL, _FINAL = _longest_first_pattern(_VOWEL_KEYS), _longest_first_pattern(_FINAL_KEYS[1:])
_SYLLABLE = re.compile(f"([{_INITIALS}])({_VOWEL})(?:({_FINAL})(?![ㅏ-ㅣ]))?|({_VOWEL})")


def compose(keys: str) -> str:
    """Join typed keys into syllables. Other characters pass through unchanged.

    The result depends only on `keys`, so a backspace is composing them again without the last.
    """
    return _SYLLABLE.sub(_syllable, keys)


def _syllable(found: re.Match[str]) -> str:
    initial, vowel, final, lone_vowel = found.groups("")
    if lone_vowel:
        return chr(ord("ㅏ") + _VOWEL_KEYS.index(lone_vowel))
    without_final = _INITIALS.index(initial) * len(_VOWEL_KEYS) + _VOWEL_KEYS.index(vowel)
    return chr(ord("가") + without_final * len(_FINAL_KEYS) + _FINAL_KEYS.index(final))
