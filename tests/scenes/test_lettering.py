import pygame
import pygame.freetype
import pytest

from game.base.text import Span
from scenes.draw.display import Display
from scenes.draw.fonts import Typeface, can_show
from scenes.draw.lettering import caption, paragraph, paragraph_size, sentence, words
from scenes.draw.line_breaks import wrap
from scenes.draw.text_overflows import Fault, collecting_faults
from scenes.kit.buttons import INKS, plate_colours
from scenes.kit.controls import Style
from scenes.kit.panels import recess
from scenes.kit.skin import BRASS, LAPIS
from scenes.stack.scene import Scene
from scenes.theme import ALERT, ENERGY, GOLD, METAL, TEXT
from tests.scenes.proofreading import contrast, text_faults

pytestmark = pytest.mark.paints

LEAST_CONTRAST = 4.5


@pytest.fixture
def pictures(driver):
    return Display((1920, 1080)).pictures(1)


def pixels(pictures, recipe):
    return pygame.image.tobytes(pictures.surface(recipe), "RGBA")


@pytest.mark.parametrize("face", Typeface)
@pytest.mark.parametrize("pair", [("한", "글"), ("Ł", "Ş"), ("Ł님", "Ş님"), ("ά님", "ї님")])
def test_names_are_letters_and_not_boxes_in_every_face(pictures, face, pair):
    makers = (
        lambda text: words(text, 28, face=face),
        lambda text: sentence((Span("Mira ", False), Span(text, True)), 28, face=face),
        lambda text: paragraph(text, 28, 300),
        lambda text: paragraph((Span(text, True),), 28, 300),
        caption,
    )
    for make in makers:
        assert pixels(pictures, make(pair[0])) != pixels(pictures, make(pair[1]))


def test_a_letter_can_be_shown_only_if_some_font_has_it(pictures):
    assert all(map(can_show, "AŁŞễЖΩ한ㅁ李 "))
    assert not any(map(can_show, "🙂กא\n\t\u200b\ud800"))


@pytest.mark.parametrize(
    ("text", "longest", "lines"),
    [
        ("드러나지 않는 몰래 고르기를 쓰세요.", 12, ["드러나지 않는", "몰래 고르기를 쓰세요."]),
        ("타일을 놓을 수 있습니다", 10, ["타일을", "놓을 수 있습니다"]),
        ("카드를 한 장 내고 에너지 토큰을", 7, ["카드를 한 장", "내고", "에너지 토큰을"]),
        ("맞추세요. 컵 아래의 숫자", 8, ["맞추세요.", "컵 아래의 숫자"]),
        ("끌어서 옮겨도 됩니다.", 8, ["끌어서", "옮겨도 됩니다."]),
        ("걸리고, 질 걱정은", 7, ["걸리고,", "질 걱정은"]),
        ("몰래 고르기", 4, ["몰래", "고르기"]),
        ("see /a/long/path now", 8, ["see /a/", "long/", "path now"]),
        ("", 8, [""]),
        ("/home/mira/Documents/packs", 14, ["/home/mira/", "Documents/", "packs"]),
        (r"C:\Users\Mira\packs", 11, ["C:\\Users\\", "Mira\\packs"]),
    ],
)
def test_lines_break_inside_a_phrase_or_a_word_only_if_it_cannot_fit(text, longest, lines):
    assert [text[line] for line in wrap(text, lambda part: len(text[part]) <= longest)] == lines


def test_korean_wraps_between_words(pictures):
    width = pictures.measure(paragraph("모래시계를 뒤집", 28, 900))[0] + 4
    wrapped = pictures.surface(paragraph("모래시계를 뒤집으세요", 28, width))
    first_line = wrapped.subsurface(0, 0, wrapped.width, wrapped.height // 2)
    word = pictures.surface(paragraph("모래시계를", 28, 900))
    assert first_line.get_bounding_rect().width == word.get_bounding_rect().width


@pytest.mark.parametrize(
    ("recipe", "faults"),
    [
        (words("Sandglass", 40, fit=160), set()),
        (words("Sandglass", 22, fit=80), {Fault.TOO_SMALL}),
        (words("Sandglass", 40, fit=80), {Fault.CUT}),
        (sentence((Span("Sandglass", False),), 40, fit=60), {Fault.TOO_SMALL}),
        (paragraph("sand " * 10, 30, 300, height=90), set()),
        (paragraph("sand " * 40, 30, 300, height=90), {Fault.OVERFLOWED}),
    ],
)
def test_lettering_tells_of_text_that_does_not_fit(pictures, recipe, faults):
    with collecting_faults() as found:
        pictures.surface(recipe)
    assert {fault.fault for fault in found} == faults


def test_larger_text_grows_where_it_has_room_and_is_never_cut_sooner(pictures):
    large = Display((1920, 1080), large_text=True).pictures(1)
    assert large.measure(words("Sand", 22))[0] > 1.2 * pictures.measure(words("Sand", 22))[0]
    with collecting_faults() as found:
        assert large.measure(words("Sandglass", 28, fit=105))[0] <= 105
    assert not found


def test_proofreading_finds_text_outside_its_box_or_on_other_text(driver):
    class Untidy(Scene):
        def draw(self, canvas):
            canvas.draw(recess(LAPIS, (200, 200)), (300, 300))
            for text, at in (
                ("neat", (300, 250)),
                ("far too long for its box", (300, 350)),
                ("first", (900, 300)),
                ("second", (920, 300)),
                ("off the edge", (10, 700)),
            ):
                canvas.draw(words(text, 30), at)

    driver.stack.switch_to(Untidy(driver.context))
    assert {m.text for m in text_faults(driver)} == {
        "far too long for its box",
        "second",
        "off the edge",
    }


def test_contrast_is_measured_as_wcag_does():
    assert contrast("black", "white") == pytest.approx(21)
    assert contrast("#767676", "white") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("skin", [BRASS, LAPIS])
def test_every_ink_stands_out_from_every_ground_of_a_skin(skin):
    for ink in (TEXT, GOLD, skin.soft, ENERGY, METAL[2], caption("").args[2]):
        for ground in (*skin.panel, skin.recess):
            assert contrast(ink, ground) >= LEAST_CONTRAST, (ink, ground)
    assert contrast(ALERT, skin.panel[1]) >= LEAST_CONTRAST


@pytest.mark.parametrize("skin", [BRASS, LAPIS])
@pytest.mark.parametrize("style", Style)
def test_every_label_stands_out_from_all_of_its_button_lit_or_not(skin, style):
    for lit in {False, style is not Style.DIMMED}:
        for ground in plate_colours(skin, style, lit):
            assert contrast(INKS[style][0], ground) >= LEAST_CONTRAST, ground


@pytest.mark.parametrize("face", Typeface)
def test_every_face_has_all_of_ascii(face):
    pygame.freetype.init()
    printable = "".join(map(chr, range(ord(" "), ord("~") + 1)))
    assert None not in pygame.freetype.Font(face.value, 20).get_metrics(printable)


@pytest.mark.parametrize("face", Typeface)
def test_no_size_cuts_the_tail_off_a_letter(pictures, face):
    for size in range(10, 60):
        whole = pygame.Font(face.value, size).render("gjpy", True, TEXT)
        shown = pictures.fresh(words("gjpy", size, TEXT, face))
        assert shown.get_bounding_rect(40).height == whole.get_bounding_rect(40).height


def test_large_text_breaks_no_word_in_the_room_that_a_paragraph_asks_for(driver):
    usual, large = (Display((1920, 1080), large_text=each).pictures(1) for each in (False, True))
    needed, two_lines = paragraph_size(usual, "Middle Kingdom", 22, 110, Typeface.BODY)
    width, _ = paragraph_size(large, "Middle Kingdom", 22, needed + 1, Typeface.BODY)
    assert large.measure(paragraph("Middle Kingdom", 22, width))[1] < 1.25 * two_lines
