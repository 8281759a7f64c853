"""The catalogues, and how their templates are filled in."""

import ast
import re
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.base import text
from game.base.korean import PARTICLES, particle
from game.base.paths import ASSETS, ROOT
from game.base.text import Span, phrase, placeholders, raw_templates, say, speaking
from game.core.seats import Seat, SeatKind
from tests.game.support import quick

ENGLISH, KOREAN = raw_templates("en"), raw_templates("ko")
PLURALS = {key.removesuffix(".one") for key in ENGLISH if key.endswith(".one")}


def stem(key):
    start, _, form = key.rpartition(".")
    return start if start in PLURALS and form in ("one", "other") else key


def test_korean_has_every_key_and_no_other():
    singulars = {f"{key}.one" for key in PLURALS}
    assert sorted((KOREAN.keys() ^ ENGLISH.keys()) - singulars) == []


def test_korean_has_the_same_placeholders_and_lines():
    def shape(template):
        return {name for name, _ in placeholders(template)}, template.count("\n")

    assert [key for key in KOREAN if shape(KOREAN[key]) != shape(ENGLISH[key])] == []


def test_no_english_sentence_was_left_as_it_was():
    same = (each for each in KOREAN.values() if not re.search("[가-힣]", each))
    left = {
        word for each in same for word in re.findall("[A-Za-z]{4,}", re.sub(r"{.*?}", "", each))
    }
    assert left == {"Sandglass", "WASD"}


def test_no_korean_template_is_set_aside(capsys):
    text.catalogue.cache_clear()
    assert KOREAN.items() <= text.catalogue("ko").items()
    assert capsys.readouterr().err == ""


def test_no_particle_after_a_value_is_fixed():
    fixed = re.compile(r"\}[*”]?(이|가|을|를|은|는|과|와|으로|로|이나|나)(?![가-힣])")
    assert [key for key, template in KOREAN.items() if fixed.search(template)] == []


def test_a_number_that_can_be_1_has_a_singular():
    """Limits, seat counts and the tutorials' fixed numbers are never 1."""
    never_one = {"most", "high", "seats", "gaps", "needed", "wanted", "gain"}
    always_several = ("tutorial.", "levels.many_cards")
    plural = re.compile(r"\{(\w+)[^}]*\}\*? (?:more |new |different )?([a-z]+s)\b")
    nouns = re.compile(
        r"(second|point|card|square|pyramid|field|weight|game|move|score|bid)s|.+ies"
    )
    verbs = {"name", "names"}  # "{name} bids"
    assert [
        key
        for key, template in ENGLISH.items()
        for value, word in plural.findall(template)
        if nouns.fullmatch(word) and value not in never_one | verbs
        if not (value == "count" and stem(key) in PLURALS) and not key.startswith(always_several)
    ] == []
    assert [say("race.seconds_left", count=n) for n in (1, 2)] == ["second left", "seconds left"]


@pytest.mark.parametrize(
    ("language", "other_words"),
    [
        ("en", r"\b[Bb]ots?\b|\bthe glass\b|\bboards\b|relaxed game|cut-off|Level on|offers? earn"),
        ("ko", r"접시|(?<![가-힣])추[를의 ]|제\{\w+\}왕국|명 중 \*|되돌리기|다시 하기"),
        (
            "ko",
            r"봇|경주|관람객|순위 집계|시간제한|느긋한|남는 (장치|게임패드)|시스템.*완성|완성된",
        ),
    ],
)
def test_the_screens_have_one_word_for_each_thing(language, other_words):
    shown = (each for each in raw_templates(language).items() if not each[0].startswith("cli."))
    assert [key for key, template in shown if re.search(other_words, template)] == []


def test_korean_tells_apart_what_english_does():
    assert KOREAN["button.log"] != KOREAN["player_page.bests"]
    assert KOREAN["button.undo"] == KOREAN["bench.undo"] != KOREAN["bench.redo"]
    assert KOREAN["kiosk.visitor"] == KOREAN["setup.guest"] not in KOREAN["kiosk.staff.players"]


@pytest.mark.parametrize(
    ("gloss", "first_met"),
    [
        ("(칠교)", "bench.shards.rule tutorial.enigma.shards.heading rules.puzzles.shards.heading"),
        ("(블록)", "bench.blocks.rule tutorial.enigma.blocks.heading rules.puzzles.blocks.heading"),
        ("(파이프)", "bench.conduits.rule tutorial.enigma.conduits.heading kiosk.lesson.conduits"),
        ("(낙타 상인)", "tip.amunre.caravan tutorial.amunre.caravan.text coach.amunre.bid.text"),
    ],
)
def test_a_hard_korean_term_is_glossed_where_it_is_first_met(gloss, first_met):
    assert [key for key in first_met.split() if gloss not in KOREAN[key]] == []


def test_every_key_is_used():
    """The source spells it out, or builds it in an f-string from words that it has."""
    paths = [ROOT / "main.py", *ROOT.glob("game/**/*.py"), *ROOT.glob("scenes/**/*.py")]
    sources = [path.read_text(encoding="utf-8") for path in paths]
    data = [
        *ASSETS.glob("tutorials/*"),
        *ROOT.glob("levels/**/*.tmx"),
        *ROOT.glob("levels/*/*.csv"),
    ]
    everything = "\n".join([*sources, *(path.read_text(encoding="utf-8") for path in data)])
    spelt, known = (
        set(re.findall(r'"([\w. ]+)"', everything)),
        re.findall("[A-Za-z0-9]+", everything),
    )
    known = {*known, *map(str.lower, known)}
    built = {
        "".join(re.escape(p.value) if isinstance(p, ast.Constant) else "(.+)" for p in node.values)
        for source in sources
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.JoinedStr)
    }
    patterns = [re.compile(each) for each in built if re.search(r"[a-z]\\\.|\\\.[a-z]", each)]
    patterns += [
        re.compile(rf"{section}\.(.+)")
        for section in ("province", "pack", "figure", "region", "stop")
    ]
    patterns.append(
        re.compile(r"(?:tutorial\.\w+\.ask|learn\.(?:card|welcome|graduation|back_to_setup))\.(.+)")
    )

    def is_built(key):
        matches = filter(None, (pattern.fullmatch(key) for pattern in patterns))
        return any(set(re.split("[._ -]", ".".join(m.groups()))) <= known for m in matches)

    assert [key for key in map(stem, ENGLISH) if key not in spelt and not is_built(key)] == []


@pytest.mark.parametrize(
    ("words", "particles"),
    [
        (
            "미라 티예 ㅏ 2 4 5 19 Mira Ramose Chris Mark Kate Peter José AJ K “Tiye”",
            "가를는와로야",
        ),
        ("민준 부헨 ㅋㅋ 0 3 6 10 100 Tom Ann Jane Young Jack Matt Philip M 수빈!", "이을은과으아"),
        ("하늘 ㄹ 1 7 8 21 Paul Nicole Zoël R JR 서울…", "이을은과로아"),
    ],
)
def test_a_particle_suits_the_last_sound(words, particles):
    for word in words.split():
        assert "".join(particle(word, pair)[0] for pair in PARTICLES) == particles, word


@pytest.mark.parametrize("word", ["李", "Иван", "🙂", ""])
def test_both_particles_follow_what_cannot_be_read(word):
    assert (particle(word, "이/가"), particle(word, "으로/로")) == ("이(가)", "(으)로")


def test_a_particle_looks_across_emphasis_and_is_not_stressed_itself(speak):
    speak("ko")
    assert phrase("enigma.event.chosen", name="민준", chamber="도관 퍼즐") == (
        Span("민준이 ", False),
        Span("도관 퍼즐", True),
        Span("을 골랐습니다", False),
    )
    assert say("amunre.beats", gold=3, bid=1) == "3으로 1 밀어내기"


@quick(60)
@given(st.lists(st.sampled_from(["*", "{", "}", "{name}", "{이/가}", "<b>", "민", "%s"])))
def test_a_name_is_never_markup(pieces):
    name = "".join(pieces) + "수"
    with speaking("ko"):
        spans = phrase("enigma.event.laid_token", name=name)
    assert spans[:2] == (Span(f"{name}가 타일과 ", False), Span("에너지 토큰", True))


def test_one_form_serves_for_every_count(speak):
    speak("ko")
    assert [say("amunre.build", count=n) for n in (1, 2)] == [
        "피라미드 1개 건축",
        "피라미드 2개 건축",
    ]


def test_only_the_names_that_the_game_gave_follow_the_language(speak):
    seats = [Seat(name, SeatKind.HUMAN) for name in ("Mira", "티예", "Guest", "Mina", "민수")]
    assert [seat.shown_name for seat in seats] == ["Mira", "Tiye", "Guest", "Mina", "민수"]
    speak("ko")
    assert [seat.shown_name for seat in seats] == ["미나", "티예", "손님", "Mina", "민수"]


@pytest.fixture
def speak_esperanto(speak, tmp_path, monkeypatch):
    folder = shutil.copytree(text._FOLDER, tmp_path / "text")
    monkeypatch.setattr(text, "_FOLDER", folder)

    def write(content):
        (folder / "eo.toml").write_bytes(content)
        speak("eo")

    text._default_name_keys.cache_clear()
    yield write
    for cached in (text.catalogue, text.raw_templates, text.own_texts, text._default_name_keys):
        cached.cache_clear()


@pytest.mark.parametrize("table", ["seat_name.0 =", "[ seat_name ]\n0 =", '["seat_name"]\n"0" ='])
def test_a_third_languages_default_names_are_known_however_its_file_is_laid_out(
    speak_esperanto, speak, table
):
    speak_esperanto(f'{table} "Miro"'.encode())
    speak("en")
    assert Seat("Miro", SeatKind.HUMAN).shown_name == "Mira"


def test_english_fills_the_gaps_of_a_third_language(speak_esperanto, capsys):
    speak_esperanto('button.menu = "Menuo"\nenigma.tiles_left = "{count} k."'.encode("utf-8-sig"))
    said = say("button.menu"), say("enigma.tiles_left", count=1), say("button.undo")
    assert said == ("Menuo", "1 k.", "Undo")
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("content", [b"button.menu = ", b'button.menu = "\xff"'])
def test_an_unreadable_catalogue_is_named_once_and_gives_english(speak_esperanto, content, capsys):
    speak_esperanto(content)
    assert (say("button.menu"), say("button.undo")) == ("Menu", "Undo")
    (line,) = capsys.readouterr().err.splitlines()
    assert "eo.toml" in line


@pytest.mark.parametrize(
    "bad",
    ['"{nomo}"', '"{name"', '"}"', '"{}"', '"{name:d}"', '"{name.x}"', '"{name!z}"', '"*a"', "[1]"],
)
def test_a_bad_template_is_named_and_the_others_are_kept(speak_esperanto, bad, capsys):
    speak_esperanto(f'button.menu = "Menuo"\ncouch.turn = {bad}'.encode())
    assert (say("button.menu"), say("couch.turn", name="Mina")) == ("Menuo", "Mina’s turn")
    assert "couch.turn" in capsys.readouterr().err
