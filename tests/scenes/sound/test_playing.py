"""The real mixer, with SDL's `disk` driver as a device that can be heard, removed and put back."""

import os
import sys
import time

import numpy as np
import pygame
import pytest
from pygame import mixer

from scenes.sound import Ambience, Cue, Music
from scenes.sound.playback import FrameSounds, Playback, Volumes
from scenes.sound.queue import SoundQueue


@pytest.fixture
def output(tmp_path, monkeypatch):
    """The file that the device writes. Without its folder there is no device."""
    path = tmp_path / "socket" / "output.raw"
    path.parent.mkdir()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))
    return path


@pytest.fixture
def playback(output):
    playback = Playback()
    until(mixer.get_init, lambda: playback.play(FrameSounds(0.1)))
    yield playback
    playback.close()


@pytest.fixture
def queue(output):
    pygame.display.init()
    queue = SoundQueue()
    yield queue
    queue.stop()


def until(done, step=lambda: None):
    deadline = time.monotonic() + 30
    while not done():
        assert time.monotonic() < deadline
        step()
        time.sleep(0.01)


def frame(queue, music=Music.TITLE):
    for event in pygame.event.get():
        queue.handle(event)
    queue.update(0.1, music, None)


def is_audible(output):
    if sys.platform == "win32":  # which lets nobody read the file while it is written
        return mixer.get_init() and (mixer.get_busy() or mixer.music.get_busy())
    return output.is_file() and np.abs(np.fromfile(output, np.int16)).max(initial=0) > 300


def playing():
    channels = map(mixer.Channel, range(mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def test_before_the_start_nothing_is_opened(queue, output):
    queue.play(Cue.SNAP)
    queue.update(1, Music.ENIGMA, Ambience.SAND)
    assert not output.exists()


def test_a_cue_asked_for_twice_in_a_frame_plays_once(queue, output):
    queue.start()
    until(mixer.get_init, lambda: frame(queue, None))
    queue.play(Cue.WIN)
    queue.play(Cue.WIN)
    until(lambda: is_audible(output), lambda: frame(queue, None))
    assert len(playing()) == 1
    queue.stop()
    assert mixer.get_init() is None


def test_a_missing_device_is_silence_until_one_is_plugged_in(queue, output, capfd):
    output.parent.rmdir()
    queue.start()
    for _ in range(100):
        queue.play(Cue.SNAP)
        frame(queue)
        time.sleep(0.01)
    assert mixer.get_init() is None
    assert capfd.readouterr() == ("", "")
    output.parent.mkdir()
    until(lambda: is_audible(output), lambda: frame(queue))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_music_comes_back_after_the_device_vanishes_while_playing(queue, output):
    os.mkfifo(output)
    with os.fdopen(os.open(output, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as cable:
        queue.start()
        until(lambda: any(cable.read(65536) or b""), lambda: frame(queue))
        output.unlink()
        output.parent.rmdir()
    until(lambda: mixer.get_init() is None, lambda: frame(queue))
    queue.play(Cue.SNAP)
    frame(queue)
    output.parent.mkdir()
    until(lambda: is_audible(output), lambda: frame(queue))


def test_removing_an_output_that_is_not_in_use_leaves_the_sound_on(queue, output, monkeypatch):
    queue.start()
    until(lambda: is_audible(output), lambda: frame(queue))
    closings, close = [], mixer.quit
    monkeypatch.setattr(mixer, "quit", lambda: closings.append(close()))
    queue.handle(pygame.Event(pygame.AUDIODEVICEREMOVED, which=0, iscapture=False))
    queue.play(Cue.WIN)
    until(lambda: closings or playing(), lambda: frame(queue))
    assert closings == []


def test_a_button_gives_way_to_the_sound_of_what_it_does(playback):
    playback.play(FrameSounds(0, frozenset({Cue.BUTTON, Cue.WIN})))
    assert [sound.get_length() > 2 for sound in playing()] == [True]


def test_a_loop_fades_and_ends_when_it_is_no_longer_asked_for(playback):
    playback.play(FrameSounds(1, ambience=Ambience.SAND))
    [sand] = playing()
    full = sand.get_volume()
    playback.play(FrameSounds(0.1))
    assert sand.get_volume() == pytest.approx(full / 2, abs=0.01)
    playback.play(FrameSounds(0.11))
    assert playing() == []


def test_a_flurry_of_cues_leaves_room_for_the_sand(playback):
    for _ in range(30):
        playback.play(FrameSounds(0, frozenset({Cue.WIN})))
    before = len(playing())
    playback.play(FrameSounds(1, ambience=Ambience.SAND))
    assert len(playing()) == before + 1


def test_music_changes_only_once_it_has_faded_out(playback, monkeypatch):
    loads, load = [], mixer.music.load

    def note_load(path):
        loads.append((path, mixer.music.get_volume()))
        load(path)

    monkeypatch.setattr(mixer.music, "load", note_load)
    volumes = []
    for music in (
        [Music.TITLE] * 100 + [Music.ENIGMA] * 3 + [Music.TITLE] * 9 + [Music.AMUNRE] * 150
    ):
        playback.play(FrameSounds(1 / 60, music=music, volumes=Volumes(1, 1)))
        volumes.append(mixer.music.get_volume())
    assert loads == [(Music.TITLE.path, 0), (Music.AMUNRE.path, 0)]
    assert np.abs(np.diff(volumes)).max() < 0.05
    assert volumes[-1] == 1


@pytest.mark.parametrize("volumes", [Volumes(0, 1), Volumes(1, 0), Volumes(-3, 7)])
def test_each_volume_silences_its_own_sounds_only(playback, volumes):
    for _ in range(2):
        playback.play(FrameSounds(1, frozenset({Cue.WIN}), Music.TITLE, Ambience.SAND, volumes))
    assert (bool(playing()), mixer.music.get_busy()) == (volumes.sound > 0, volumes.music > 0)


def test_a_lost_or_damaged_file_is_silent_and_logged_once(playback, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("scenes.sound.names.ASSETS", tmp_path)
    Cue.WIN.path.parent.mkdir(parents=True)
    Cue.WIN.path.write_bytes(b"OggS and no more")
    for _ in range(3):
        playback.play(FrameSounds(1, frozenset({Cue.WIN}), Music.TITLE, Ambience.SAND))
    assert (playing(), mixer.music.get_busy(), len(caplog.records)) == ([], False, 3)
