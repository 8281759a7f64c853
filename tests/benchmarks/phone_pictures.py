"""Renders the manual's picture of four phones, in Chromium and in each language.

python -m tests.benchmarks.phone_pictures
"""

import os

import pygame

from scenes.amunre.together import OfferTogether
from scenes.enigma.table.phone import LayPane
from tests.benchmarks.manual_pictures import FOLDERS, PLAYERS
from tests.benchmarks.phone_games import four_phones
from tests.scenes import solving
from tests.scenes.phones import playing
from tests.scenes.phones.browser import UPRIGHT

GAP = 16


def enigma(driver, players):
    mina = players[0]
    playing.choose_chambers(driver, players)
    playing.reach_puzzles(driver, players)
    bench = solving.bench_of(mina.scene)
    piece, _, place = solving.wanted_layout(bench)[0]
    mina.down(bench.home_of(piece))
    mina.move(bench.centre_of(piece, place) + pygame.Vector2(30, 50))
    yield mina.page.look()
    mina.up(bench.home_of(piece))
    playing.finish_race(driver, players)
    playing.play_until(
        driver, players, lambda: driver.match.length > 24 and isinstance(mina.scene, LayPane)
    )
    mina.wait()
    camera, board = mina.scene.map.camera, mina.scene.lay.draft.table.board
    mina.tap(
        min(
            map(camera.point_of, board.free_squares),
            key=lambda at: at.distance_to(mina.scene.map_area.rect.center),
        )
    )
    playing.press(mina, "token")
    yield mina.page.look()


def amunre(driver, players):
    jo = players[1]
    playing.play_until(
        driver, players, lambda: driver.match.length > 6 and jo.scene.tree.rect_of("lot-0")
    )
    jo.wait()
    playing.press(jo, f"gold-{playing.gold_of(jo)[-1]}")
    yield jo.page.look()
    playing.play_until(driver, players, lambda: isinstance(driver.scene, OfferTogether))
    jo.wait()
    playing.press(players[2], f"gold-{playing.gold_of(players[2])[-1]}")
    yield players[2].page.look()


def render(language):
    pictures = []
    for walk, options in ((enigma, {"first": 0}), (amunre, {})):
        with four_phones((UPRIGHT,) * 4, language) as (driver, pages, _):
            names = PLAYERS[language]
            players = playing.sit_down(driver, walk.__name__, pages, seed=4, names=names, **options)
            pictures += walk(driver, players)
    sheet = pygame.Surface((4 * (UPRIGHT[0] + GAP) - GAP, UPRIGHT[1]))
    sheet.fill("white")
    sheet.blits(
        [(picture, (index * (UPRIGHT[0] + GAP), 0)) for index, picture in enumerate(pictures)]
    )
    pygame.image.save(sheet, FOLDERS[language] / "phones.jpg")


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    for each in FOLDERS:
        render(each)
