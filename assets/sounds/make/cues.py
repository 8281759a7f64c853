"""The short sounds. Their notes come from the scale of D major, as all the music's do."""

from collections.abc import Callable

from scenes.sound import Ambience, Cue

from . import instruments as play
from .waves import RATE, Track, Wave, fade, hertz, noise

Hit = tuple[float, Wave, float]  # a start time, a sound and its gain


def _run(
    voice: Callable[[float], Wave], notes: str, gap: float, at: float = 0, gain: float = 1
) -> list[Hit]:
    return [(at + gap * i, voice(hertz(note)), gain) for i, note in enumerate(notes.split())]


def _chord(notes: str, at: float, seconds: float, gain: float) -> list[Hit]:
    return _run(lambda pitch: play.horn(pitch, seconds), notes, 0, at, gain)


_RECIPES: dict[Cue, Callable[[], list[Hit]]] = {
    Cue.BUTTON: lambda: [(0, play.wood(740, 0.08), 1), (0, play.wood(294, 0.1), 0.5)],
    Cue.REFUSAL: lambda: [
        *_run(lambda pitch: play.wood(pitch, 0.18), "D4 B3", 0.11),
        *_run(lambda pitch: play.marimba(pitch, 0.3), "D3 B2", 0.11, gain=0.6),
    ],
    Cue.YOUR_TURN: lambda: [*_run(play.harp, "A4 D5", 0.13), (0.13, play.glass(hertz("D6")), 0.2)],
    Cue.POINT: lambda: [(0, play.bell(hertz("B5"), 0.6), 1), (0, play.marimba(hertz("B4")), 0.5)],
    Cue.STAR: lambda: [
        *_run(play.glass, "D6 F#6 A6 D7", 0.05, gain=0.5),
        (0, play.bell(hertz("D5")), 0.8),
    ],
    Cue.WIN: lambda: [
        *_chord("D3 A3 F#4", 0, 0.42, 0.6),
        *_chord("G3 B3 G4", 0.34, 0.3, 0.6),
        *_chord("A3 E4 A4", 0.56, 0.3, 0.7),
        *_chord("D3 A3 F#4 A4 D5", 0.8, 1.7, 0.7),
        *_run(play.harp, "D4 F#4 A4 D5 F#5 A5 D6", 0.06, 0.8, 0.4),
        (0, play.drum(hertz("D2")), 0.6),
        (0.8, play.drum(hertz("D2"), 1), 0.9),
        (1.22, play.bell(hertz("D6")), 0.3),
    ],
    Cue.PICK_UP: lambda: [(0, play.wood(520, 0.08), 0.8), (0, play.swish(0.11, 900, 2200), 0.2)],
    Cue.SNAP: lambda: [
        (0, play.wood(1100, 0.04), 0.45),
        (0.022, play.wood(370, 0.14), 1),
        (0.022, play.coin(2220, 0.12), 0.12),
    ],
    Cue.TURN: lambda: [
        *((0.034 * i, play.wood(820 + 110 * i, 0.05), 0.5 + 0.25 * i) for i in range(3)),
        (0, play.swish(0.13, 700, 1300), 0.12),
    ],
    Cue.FLIP: lambda: [(0, play.swish(0.14, 600, 2000), 0.3), (0.11, play.wood(470, 0.1), 1)],
    Cue.SOLVE: lambda: [
        (0, play.wood(370), 0.7),
        *_run(play.bell, "D5 F#5 A5 D6", 0.085, gain=0.7),
        *_chord("D4 A4", 0.1, 1, 0.3),
    ],
    Cue.FAIL: lambda: [*_run(play.marimba, "F#4 D4 B3", 0.16), *_chord("B2 F#3", 0.3, 0.9, 0.4)],
    Cue.HOURGLASS: lambda: [
        (0, play.swish(0.3, 500, 1400), 0.2),
        (0.08, fade(play.sand(0.6), 0.2, 0.38), 0.08),
        (0.26, play.wood(247, 0.2), 0.9),
        (0.26, play.glass(hertz("F#6")), 0.4),
    ],
    Cue.POUR_BACK: lambda: [
        (0, fade(play.sand(0.9), 0.4, 0.45), 0.3),
        *_run(play.glass, "A5 B5 D6 E6", 0.14, 0.1, 0.25),
    ],
    Cue.LAY_TILE: lambda: [
        (0, play.swish(0.08, 1400, 700), 0.15),
        (0.05, play.wood(196, 0.22), 1),
        (0.05, play.stone(440, 0.1), 0.4),
    ],
    Cue.TOKEN: lambda: [
        (0, play.wood(440, 0.1), 0.9),
        *((at, play.coin(hertz("A6")), gain) for at, gain in ((0, 0.6), (0.08, 0.3), (0.13, 0.12))),
    ],
    Cue.CLOSING: lambda: [
        (0, play.stone(220), 0.7),
        (0, play.swish(0.6, 600, 3200), 0.06),
        *_run(lambda pitch: play.horn(pitch, 1.1, 0.3), "B2 F#3 B3 F#4", 0.04, gain=0.45),
        *_run(play.glass, "B4 D5 F#5 B5 D6 F#6", 0.075, 0.12, 0.35),
    ],
    Cue.DEAL: lambda: [
        (0, play.swish(0.11, 3600, 1700), 0.5),
        (0.075, play.wood(260, 0.05), 0.6),
    ],
    Cue.BID: lambda: [
        (0, play.wood(300, 0.08), 0.9),
        (0.01, play.coin(hertz("B6")), 0.5),
        (0.075, play.coin(hertz("E7")), 0.35),
    ],
    Cue.OUTBID: lambda: [
        (0, play.drum(hertz("B2"), 0.35), 0.9),
        *_run(play.coin, "A6 D7 B6 F#7", 0.045, gain=0.25),
        *_run(lambda pitch: play.lyre(pitch, 1), "F#4 B4", 0.1, 0.03, 0.8),
    ],
    Cue.SEAL: lambda: [
        (0, play.swish(0.13, 2400, 900), 0.2),
        (0.1, play.drum(hertz("F#3"), 0.2), 1),
        (0.1, play.stone(330, 0.1), 0.4),
    ],
    Cue.FLOOD: lambda: [
        (0, fade(play.water(2.2, 90), 0.6, 1.4), 1),
        (0.2, play.swish(1.6, 800, 2600), 0.1),
        *_run(play.harp, "F#3 C#4 E4 F#4 A4 C#5", 0.11, gain=0.3),
    ],
    Cue.BUILD: lambda: [
        (0, play.swish(0.2, 350, 700), 0.22),
        (0.15, play.stone(185, 0.26), 1),
        (0.15, play.drum(hertz("F#2"), 0.35), 0.7),
        (0.24, play.stone(415, 0.1), 0.3),
    ],
    Cue.PHARAOH: lambda: [
        (0, play.gong(hertz("F#2")), 0.6),
        *_chord("F#3 C#4", 0.02, 0.3, 0.6),
        *_chord("F#3 C#4 F#4", 0.27, 1.2, 0.7),
        (0.27, play.coin(hertz("F#6"), 1), 0.1),
    ],
}


def cue(name: Cue) -> Wave:
    hits = _RECIPES[name]()
    seconds = max(at + len(wave) / RATE for at, wave, _ in hits)
    ring = 0.25 if seconds < 0.7 else 1.1
    track = Track(seconds + ring)
    for hit in hits:
        track.add(*hit)
    return track.with_reverb(ring, 0.25)[:, 0]


def ambience(name: Ambience) -> Wave:
    track = Track(4)
    track.add(0, play.sand(4) + 0.15 * noise(4, 200, 500))
    if name is Ambience.LAST_SECONDS:
        for beat in range(8):
            pitch, gain = (hertz("F#5"), 7) if beat % 2 else (hertz("B5"), 12)
            track.add(0.1 + beat / 2, play.wood(pitch, 0.13), gain)
        for second in range(4):
            track.add(0.1 + second, play.drum(hertz("B2"), 0.35), 7)
    return track.with_reverb(0.3, 0.2)[:, 0]
