"""Four loops on one scale: D major, B minor, and the Phrygian mode on F sharp.

A tune is bars of `NOTE:beats`, one beat by default, with `-` for a rest.
"""

from collections.abc import Callable, Iterator
from functools import cache

from scenes.sound import Music

from . import instruments as play
from .waves import Track, Wave, hertz, rng

Voice = Callable[[float, float], Wave]  # from a pitch and a length in seconds

_CHORDS = {
    "D": "D3 A3 D4 F#4 A4",
    "Em": "E3 B3 E4 G4 B4",
    "F#m": "F#2 C#3 F#3 A3 C#4",
    "F#5": "F#2 C#3 F#3 C#4 F#4",
    "G": "G2 D3 G3 B3 D4",
    "A": "A2 E3 A3 C#4 E4",
    "Bm": "B2 F#3 B3 D4 F#4",
}


class _Score:
    def __init__(self, chords: str, beats_a_bar: int, tempo: int) -> None:
        self._chords = [[hertz(note) for note in _CHORDS[name].split()] for name in chords.split()]
        self._beats_a_bar = beats_a_bar
        self._beat = 60 / tempo
        self.bar_seconds = beats_a_bar * self._beat
        self.seconds = len(self._chords) * self.bar_seconds
        self.track = Track(self.seconds)

    def bars(self) -> Iterator[tuple[int, list[float]]]:
        return enumerate(self._chords)

    def note(self, bar: int, beat: float, wave: Wave, gain: float, pan: float = 0) -> None:
        """Add a note, with a little random variation in its strength and timing."""
        at = bar * self.bar_seconds + beat * self._beat + rng.uniform(0.04, 0.052)
        self.track.add(at, wave, gain * rng.uniform(0.85, 1.1), pan)

    def figure(
        self, bar: int, steps: str, voice: Callable[[float], Wave], gain: float, pan: float
    ) -> None:
        """Spread a bar's chord evenly over it. A step is a note's place in the chord, or a dot."""
        for index, step in enumerate(steps):
            if step != ".":
                beat = index * self._beats_a_bar / len(steps)
                wave = voice(self._chords[bar][int(step)])
                self.note(bar, beat, wave, gain * (0.7 if beat % 1 else 1), pan + int(step) / 10)

    def hold(self, bar: int, pitches: list[float], gain: float) -> None:
        for index, pitch in enumerate(pitches):
            wave = play.horn(pitch, 1.6 * self.bar_seconds, 0.5 * self.bar_seconds)
            self.note(bar, -0.5, wave, gain, 0.4 if index % 2 else -0.4)

    def tune(self, first_bar: int, bars: str, voice: Voice, gain: float, pan: float) -> None:
        for bar, notes in enumerate(bars.split("|"), first_bar):
            beat = 0.0
            for word in notes.split():
                name, _, length = word.partition(":")
                beats = float(length or 1)
                if name != "-":
                    self.note(bar, beat, voice(hertz(name), beats * self._beat + 0.2), gain, pan)
                beat += beats
            assert beat == self._beats_a_bar, f"bar {bar} has {beat} beats"


def _title() -> Wave:
    """Make the title's music: a slow waltz for harp, with the tune on bells and then on flute."""
    chords = "D A Bm G D Em G A  D A Bm G Em A D D  Bm F#m G D Em Bm G A"
    score, harp = _Score(chords, 3, 76), cache(play.harp)
    for bar, chord in score.bars():
        score.figure(bar, ("012343", "012432", "012343", "0123..")[bar % 4], harp, 0.45, -0.45)
        score.hold(bar, chord[:2] if bar < 8 else [chord[0], chord[1], chord[3]], 0.07)
    first = "A4 D5 F#5 | E5:2 C#5 | D5:1.5 E5:.5 F#5 | B4:3 | A4 D5 F#5 | G5:2 E5 | D5 B4 D5 | E5:3"
    again = "A4 D5 F#5 | A5:2 E5 | F#5:1.5 E5:.5 D5 | B4:2 D5 | G5 F#5 E5 | C#5:2 E5 | D5:3"
    away = "F#5:2 D5 | C#5:2 A4 | B4 D5 G5 | F#5:3 | G5:2 E5 | F#5 D5 B4 | D5:2 B4 | A4:2 -"
    score.tune(0, first, lambda pitch, _: play.bell(pitch, 3), 0.3, 0.25)
    score.tune(8, again, play.flute, 0.17, 0.2)
    score.tune(16, away, lambda pitch, _: play.harp(pitch), 0.5, 0.3)
    return score.track.with_reverb(2.6, 0.55)


def _enigma() -> Wave:
    """Make Enigma's music: clockwork ticks, a marimba figure, low brass and the hiss of valves."""
    chords = "Bm Bm G G D D A A  Bm Bm G G Em Em F#m F#m  G A Bm Bm G D Em F#m"
    score, marimba = _Score(chords, 4, 84), cache(play.marimba)
    for bar, chord in score.bars():
        steps = ("2.42.3.4", "2.42.313") if bar < 16 else ("24342434", "2434.3.1")
        score.figure(bar, steps[bar % 2], marimba, 0.3, -0.55)
        score.figure(bar, "0.....0." if bar % 2 else "0.......", play.harp, 0.35, 0)
        score.hold(bar, chord[:2] if bar < 8 else [chord[0], chord[1], chord[3]], 0.09)
        for beat in range(4):
            tick = play.wood(1180 if beat % 2 else 1480, 0.04)
            score.note(bar, beat + 0.5, tick, 0.03, 0.6 if beat % 2 else 0.3)
        if bar % 4 == 3:
            score.note(bar, 2, play.swish(1.6, 2600, 900), 0.012, rng.uniform(-0.7, 0.7))
            score.note(bar, 4, play.coin(hertz("B5"), 1.2), 0.025, -0.6)
    call = "G5:1.5 D5:.5 B4:2 | -:4 | F#5 A5 F#5 E5 | D5:4 | E5:1.5 C#5:.5 A4:2"
    answer = "F#4:3 B3 | D4:2 F#4:2 | G4:3 D4 | B3:3 - | E4:3 G4 | B4:2 G4:2 | F#4:4 | C#4:3 -"
    both = (
        "B5:2 G5:2 | A5 E5 C#5:2 | D5:1.5 F#5:.5 B5:2 | -:4 | B5 G5 D5:2 | F#5:2 A5:2 | G5:2 E5:2"
    )
    score.tune(2, call, lambda pitch, _: play.bell(pitch, 3), 0.17, 0.35)
    score.tune(8, answer, lambda pitch, seconds: play.horn(pitch, seconds + 0.3, 0.25), 0.22, 0.15)
    score.tune(16, f"{both} | C#5:4", lambda pitch, _: play.glass(pitch, 3), 0.14, 0.35)
    return score.track.with_reverb(2.2, 0.5)


def _chase() -> Wave:
    """Make the music for falling sand: Enigma's instruments, at the pace of the last seconds."""
    chords = "Bm Bm G F#5  Bm Bm Em F#5  G A Bm Bm  G Em F#5 F#5"
    score, marimba, harp = _Score(chords, 4, 120), cache(play.marimba), cache(play.harp)
    for bar, chord in score.bars():
        steps = "2.22.242.2.23242" if bar < 8 else "2424342424243434"
        score.figure(bar, steps, marimba, 0.26, -0.55)
        score.figure(bar, "0.00.0.0", harp, 0.3, 0)
        for beat in (0, 1.5, 3):
            score.note(bar, beat, play.drum(hertz("B2"), 0.3), 0.14)
            for pitch in chord[1:3]:
                score.note(bar, beat, play.horn(pitch, 0.3, 0.03), 0.1, 0.3)
    climb = "B4:3 D5 | C#5:3 E5 | D5:2 F#5:2 | B5:4 | B5:2 G5:2 | G5:2 E5:2 | F#5:4 | C#5:2 F#5:2"
    score.tune(8, climb, lambda pitch, _: play.glass(pitch, 2), 0.16, 0.35)
    return score.track.with_reverb(1.2, 0.35)


def _amunre() -> Wave:
    """Make Amun-Re's music: a lyre, a reed flute, a frame drum and running water."""
    chords = "F#5 F#5 G F#5  F#5 Bm G F#5  Bm A G F#5  Bm D G F#5  F#5 Em G F#5"
    score, lyre = _Score(chords, 4, 66), cache(play.lyre)
    for pan in (-0.8, 0.8):
        score.track.add(0, play.water(score.seconds, 4), 0.028, pan)
    for bar, chord in score.bars():
        steps = ("0.12.32.", "0.12.4.3", "0.123.21", "0.1.2...")[bar % 4]
        score.figure(bar, steps, lyre, 0.36, -0.45)
        score.hold(bar, chord[:2], 0.055)
        if 4 <= bar < 18:
            _drum_bar(score, bar)
    opening = "-:2 C#5 D5:.5 C#5:.5 | A4 G4 F#4:2 | G4:1.5 A4:.5 B4 G4 | F#4:4"
    low = "- F#4:.5 A4:.5 C#5:2 | D5:1.5 C#5:.5 B4:2 | B4 A4:.5 B4:.5 G4:2 | F#4:3 -"
    high = "B4 D5 F#5:2 | E5:1.5 D5:.5 C#5:2 | D5 B4 A4:.5 G4:1.5 | F#4:3 -"
    reply = "F#5 E5:.5 D5:.5 B4:2 | D5 E5:.5 F#5:.5 A5:2 | G5 F#5:.5 E5:.5 D5:2 | C#5:4"
    home = "- C#5:2 A4 | B4:2 G4:2 | A4:.5 B4:1.5 G4:2 | F#4:4"
    score.tune(0, opening, lambda pitch, _: lyre(pitch), 0.36, 0.3)
    score.tune(4, f"{low} | {high}", play.flute, 0.15, 0.2)
    score.tune(12, reply, lambda pitch, _: lyre(pitch), 0.4, 0.3)
    score.tune(16, home, play.flute, 0.13, 0.2)
    return score.track.with_reverb(3, 0.55)


def _drum_bar(score: _Score, bar: int) -> None:
    for beat, gain in ((0.0, 0.28), (2.0, 0.18)):
        score.note(bar, beat, play.drum(hertz("F#2")), gain)
    for beat in (1.5, 3, 3.5, 3.75) if bar % 4 == 3 else (1.5, 3):
        score.note(bar, beat, play.drum(hertz("C#4"), 0.14), 0.08, 0.35)
    if bar % 4 == 0:
        score.note(bar, 0, play.coin(hertz("F#7"), 2), 0.015, 0.6)


def piece(name: Music) -> Wave:
    makers = {
        Music.TITLE: _title,
        Music.ENIGMA: _enigma,
        Music.CHASE: _chase,
        Music.AMUNRE: _amunre,
    }
    return makers[name]()
