import shutil
from contextlib import closing
from random import Random

import pygame
import pytest

from game.base.paths import LEVELS
from game.base.text import say
from game.kiosk.config import Config
from game.kiosk.puzzle_sets import load_offered_packs
from game.kiosk.store import KioskStore
from game.levels.folder import LevelFile
from game.puzzles.codes import puzzle_of
from game.puzzles.kinds import KINDS, fingerprint
from game.puzzles.packs import load_pack, load_packs
from game.puzzles.packs.adding import read_given_pack
from scenes.stack import routes
from tests.scenes.editor.opening import passes_check, resave_in_tiled
from tests.scenes.setting_up import click
from tests.scenes.solving import put_piece, solve


def saved(levels, name="pack"):
    return load_pack(LevelFile(levels, f"packs/{name}.tmx"))


def arrange(driver, pieces):
    bench = driver.scene.bench
    for piece, pose, place in bench.steps_to(pieces):
        put_piece(driver, bench, piece, pose, place, by_dragging=True)
        driver.wait()


def load_cups(driver, *cups):
    for cup in cups:
        driver.tap(driver.scene.bench.cup_point(cup))
        driver.wait()


def play(driver):
    if "ready" in driver.targets():
        click(driver, "ready")
    driver.wait_until(lambda: driver.scene.solving)
    solve(driver, driver.scene.bench)
    driver.wait()


def open_copy(driver, levels, name="ladder-1"):
    (levels / "packs").mkdir(parents=True)
    shutil.copy(LEVELS / "packs" / f"{name}.tmx", levels / "packs" / "pack.tmx")
    driver.go(routes.Edit())
    driver.wait()
    click(driver, "pack-pack")


def type_name(driver, name):
    driver.scene.keyboard.clear()
    driver.type(name)
    click(driver, "save")
    driver.wait()


@pytest.mark.parametrize("kind", ["shards", "conduits", "blocks"])
def test_an_arrangement_becomes_a_puzzle_that_is_saved_tried_and_played(editor, levels, kind):
    editor.go(routes.Packs())  # so that the packs have been read before the new one exists
    editor.go(routes.Edit())
    editor.wait()
    model = KINDS[kind].make(Random(3), 4)
    click(editor, "new-pack", f"add-{kind}", "try")
    assert editor.notice == say(f"editor.puzzle.how.{kind}")
    arrange(editor, next(model.solutions()))
    bench = editor.scene.bench
    piece = min(bench.placed, key=lambda piece: (piece.place[-1], piece.place))
    editor.tap(bench.lock_point(piece))
    editor.wait()
    locked = bench.selected.name
    click(editor, "lock")

    (entry,) = saved(levels).entries
    puzzle = entry.puzzle
    assert fingerprint(puzzle) == fingerprint(model)
    assert [piece.name for piece in puzzle.fixed] == [locked]
    solutions = say("editor.puzzle.solutions", count=len(list(puzzle.solutions())))
    assert {f"Grade {puzzle.grade}", solutions, "Saved in the pack"} <= set(editor.texts())
    click(editor, "code")
    assert puzzle_of(editor.scene.code).mirrored() == puzzle.mirrored()
    assert "enter" not in editor.targets()

    click(editor, "close", "try")
    play(editor)
    assert editor.scene.session.solved
    click(editor, "next", "back", "back", "back")
    editor.go(routes.Packs(pack_id="pack"))
    editor.wait()
    click(editor, "play")
    assert editor.scene.session.puzzle == puzzle
    play(editor)
    assert editor.scene.session.solved

    assert passes_check(levels)
    resave_in_tiled(levels / "packs" / "pack.tmx")
    assert saved(levels).entries == (entry,)


def test_a_balance_is_made_from_its_cups_and_its_weights(editor, levels):
    click(editor, "new-pack", "add-weights", "cups", "left-2-plus", "right-1-plus", "close")
    load_cups(editor, 0, 3)
    assert say("wrong.unbalanced") in editor.texts()
    assert not levels.exists()
    click(editor, "back", "no")
    load_cups(editor, 2, 2)
    (entry,) = saved(levels).entries
    assert (entry.puzzle.left, entry.puzzle.right, entry.puzzle.count) == ((2, 3, 1), (4, 6), 4)
    click(editor, "try")
    play(editor)
    assert editor.scene.session.solved
    click(editor, "menu", "leave")
    assert "Saved in the pack" in editor.texts()
    assert passes_check(levels)
    resave_in_tiled(levels / "packs" / "pack.tmx")
    assert saved(levels).entries == (entry,)


def test_a_visit_to_the_workbench_is_one_step_of_undo(editor, levels):
    click(editor, "new-pack", "add-weights")
    load_cups(editor, 0, 0, 2, 0, 0, 2)
    assert saved(levels).entries[0].puzzle.count == 6
    click(editor, "back", "undo")
    assert not (levels / "packs" / "pack.tmx").exists()
    click(editor, "redo")
    assert saved(levels).entries[0].puzzle.count == 6


def test_a_pack_is_named_ordered_and_pruned_and_its_first_file_is_kept(editor, levels):
    open_copy(editor, levels)
    original, before = (levels / "packs" / "pack.tmx").read_bytes(), saved(levels)
    click(editor, "puzzle-2", "edit", "back")
    assert (levels / "packs" / "pack.tmx").read_bytes() == original
    click(editor, "title")
    assert editor.scene.keyboard.text == before.title
    type_name(editor, "<Zoo> & 동물")
    assert str(levels / "packs" / "pack.tmx.kept") in editor.texts()[-1]
    assert (levels / "packs" / "pack.tmx.kept").read_bytes() == original
    click(editor, "close", "earlier", "rename")
    type_name(editor, "Cat")
    click(editor, "puzzle-0", "remove")

    pack, old = saved(levels), before.entries
    assert (pack.title, pack.rung, pack.entries[0].name) == ("<Zoo> & 동물", 1, "Cat")
    assert [entry.id for entry in pack.entries] == [e.id for e in (old[2], old[1], *old[3:])]
    assert passes_check(levels)
    click(editor, "undo", "undo", "undo", "undo")
    assert (levels / "packs" / "pack.tmx").read_bytes() == original


def test_a_pack_goes_to_a_friend_and_once_to_the_kiosk(editor, levels, tmp_path):
    open_copy(editor, levels)
    for _ in range(2):
        click(editor, "friend")
        editor.scene.drop(tmp_path)
        editor.wait()
        click(editor, "close")
    files = sorted(tmp_path.glob("*.tmx"))
    assert [f.stem for f in files] == ["Sandglass First Grains-2", "Sandglass First Grains"]
    assert len(read_given_pack(files[0]).entries) == 6

    click(editor, "kiosk", "close", "remove")
    editor.wait()
    click(editor, "close", "kiosk", "close")
    with closing(KioskStore(editor.data.folder, Config(), levels=levels)) as store:
        (offered,) = load_offered_packs(store.config.packs, levels)
        assert "packs" in store.config.modes
    assert (offered.title, len(offered.entries)) == ("First Grains", 5)


def test_a_deleted_pack_leaves_the_list_and_a_copy(editor, levels):
    open_copy(editor, levels)
    click(editor, "delete", "yes")
    assert "pack-pack" not in editor.targets()
    assert [path.name for path in (levels / "packs").iterdir()] == ["pack.tmx.kept"]


def test_a_faulty_pack_says_why_and_is_left_alone(editor, levels):
    (levels / "packs").mkdir(parents=True)
    (levels / "packs" / "bad.tmx").write_text("{}")
    editor.go(routes.Edit())
    editor.wait()
    click(editor, "pack-bad")
    assert say("levels.json") in " ".join(editor.texts())
    assert (levels / "packs" / "bad.tmx").read_text() == "{}"


def test_a_save_that_fails_is_reported_and_not_called_saved(editor, levels):
    levels.mkdir(parents=True)
    (levels / "packs").write_text("a file in the folder's way")
    click(editor, "new-pack", "add-weights")
    load_cups(editor, 0, 0, 2)
    editor.wait()
    assert str(levels / "packs") in " ".join(editor.texts())
    click(editor, "close")
    assert "Saved in the pack" not in editor.texts()


def test_the_shipped_folder_is_refused(driver):
    click(driver, "settings", "editor")
    assert say("levels.shipped_folder") in driver.texts()


def test_removing_the_last_puzzle_asks_and_keeps_a_copy(editor, levels):
    click(editor, "new-pack", "add-weights")
    load_cups(editor, 0, 0, 2)
    click(editor, "back", "remove", "no")
    content = (levels / "packs" / "pack.tmx").read_bytes()
    click(editor, "remove", "yes")
    assert [(f.name, f.read_bytes()) for f in (levels / "packs").glob("pack.*")] == [
        ("pack.tmx.kept", content)
    ]


def test_a_pack_that_tiled_saves_meanwhile_is_read_again(editor, levels):
    open_copy(editor, levels)
    path = levels / "packs" / "pack.tmx"
    path.write_bytes(path.read_bytes().replace(b"First Grains", b"From Tiled"))
    editor.wait(1)
    click(editor, "remove")
    assert (saved(levels).title, len(saved(levels).entries)) == ("From Tiled", 5)


def test_closing_the_window_asks_about_an_unfinished_arrangement(editor):
    click(editor, "new-pack", "add-weights")
    load_cups(editor, 0)
    editor.send(pygame.QUIT)
    editor.wait()
    assert say("confirm.leave_making.heading") in editor.texts()
    assert editor.app.running
    click(editor, "yes")
    assert not editor.app.running


def test_packs_are_put_in_order_for_the_game_without_a_change_to_their_files(launch, levels):
    (levels / "packs").mkdir(parents=True)
    for name in ("a", "b", "다"):
        shutil.copy(LEVELS / "packs/figures.tmx", levels / f"packs/{name}.tmx")
    driver = launch(levels=levels)
    click(driver, "settings", "editor", "earlier-다", "earlier-다", "earlier-b")
    listed = [name[5:] for name in driver.targets() if name.startswith("pack-")]
    in_game = [pack.id for pack in load_packs([LEVELS, levels])[0]]
    assert listed == in_game[-3:] == ["다", "b", "a"]
    assert (levels / "packs/다.tmx").read_bytes() == (LEVELS / "packs/figures.tmx").read_bytes()


def test_typing_replaces_a_new_packs_first_title(editor):
    click(editor, "new-pack", "title")
    editor.type("Zoo")
    click(editor, "save")
    assert editor.scene.document.value.title == "Zoo"
