"""A dialog closes itself, also from beneath what its answer has opened."""

import pygame


def test_a_picker_is_gone_once_the_report_on_its_folder_is_closed(driver, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    for name in ("settings", "files", "back-up"):
        driver.click(name)
    driver.app.handle(pygame.Event(pygame.DROPFILE, file=str(stick)))
    driver.wait()
    assert set(driver.targets()) == {"close"}
    driver.click("close")
    assert "back-up" in driver.targets()
