import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.base.errors import DataError
from game.base.parsing import decode_text, read_toml
from tests.game.support import quick


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp949") for name in ("박", "김민수")),
        *((name, "cp1252") for name in ("José", "Zoë", "Müller", "Éloïse", "Mira’s", "Åsa")),
        *(("박 Zoë", encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")),
    ],
)
def test_one_short_name_in_a_sheet_is_decoded(name, encoding):
    text = f"name,points\r\n{name},12\r\n"
    assert decode_text(text.encode(encoding)) == text


def test_in_korean_a_rare_syllable_is_decoded_too(speak):
    speak("ko")
    assert decode_text("똠,Jose".encode("cp949")) == "똠,Jose"
    assert decode_text("Zoë,1".encode("cp1252")) == "Zoë,1"


@pytest.mark.parametrize("system", ["ko_KR.UTF-8", "Korean_Korea.949"])
def test_on_a_korean_computer_a_rare_syllable_needs_no_option(monkeypatch, system):
    monkeypatch.setattr("locale.setlocale", lambda category: system)
    assert decode_text("김민수,똠".encode("cp949")) == "김민수,똠"


def test_big_endian_utf_16_is_decoded():
    assert decode_text(codecs.BOM_UTF16_BE + "박,1".encode("utf-16-be")) == "박,1"


@pytest.mark.parametrize("content", [b"", codecs.BOM_UTF8])
def test_an_empty_file_is_empty_text_and_logs_nothing(content, caplog):
    assert decode_text(content) == ""
    assert not caplog.records


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        (r'logo = "D:\Fair\logo.png"', r"logo = 'D:\Fair\logo.png'"),
        (r'logo = "D:\event.png"', r"logo = 'D:\event.png'"),
        (r"logo = “D:\Fair\logo.png”", r"logo = 'D:\Fair\logo.png'"),
        (r"logo = D:\Fair\logo.png", r"logo = 'D:\Fair\logo.png'"),
        ("pin = 0815  # staff", 'pin = "0815"'),
        ("event = “Mira’s day!”", 'event = "Mira’s day!"'),
        ("modes = [“enigma”, “amunre”]", 'modes = ["enigma", "amunre"]'),
        ("modes = [enigma, amunre]", 'modes = ["enigma", "amunre"]'),
        ("event = Games Day", 'event = "Games Day"'),
        ('event = "Games Day', 'event = "Games Day"'),
        ("menu: 30", "menu = 30"),
        ("menu\u00a0= 30", "menu = 30"),
        ("// a note", "# a note"),
        ("flood = 6, 11, 16", "flood = [6, 11, 16]"),
        ("flood = [06 11 16]", "flood = [6, 11, 16]"),
        ("format = 2", "Keep only one: format = 2"),
        ("[idle", "close any quote or bracket"),
    ],
)
@pytest.mark.parametrize("rest", ["", "\r\nlast = 1\r\n"])
def test_a_toml_mistake_names_its_line_and_what_to_write(tmp_path, typed, advice, rest):
    (tmp_path / "typed.toml").write_bytes(f"format = 1\r\n{typed}{rest}".encode())
    with pytest.raises(DataError, match=r"^line 2\b") as raised:
        read_toml(tmp_path / "typed.toml")
    assert advice in str(raised.value)


@quick(200)
@given(st.text("a0 =:\"'“[]{},#\\\n", max_size=20))
def test_any_toml_is_read_or_gets_a_line_number(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any.toml"
    path.write_text(text, "utf-8")
    try:
        assert isinstance(read_toml(path).value, dict)
    except DataError as error:
        assert str(error).startswith("line ")
