"""What the desktop program and the kiosk share: a stack of scenes, and following routes."""

from abc import ABC, abstractmethod

from pygame import Event, Rect, Surface

from game.base.text import speaking
from game.storage.settings import Settings
from scenes.stack.routes import Route, Speak
from scenes.stack.scene import Pop, Push
from scenes.stack.stack import SceneStack


class App(ABC):
    """A program with no window and no clock of its own, so a test can play an hour in a moment."""

    def __init__(self, surface: Surface, settings: Settings) -> None:
        self.running = True
        self.stack = SceneStack(surface, settings)

    @abstractmethod
    def follow(self, route: Route) -> None:
        """Do what a route means in this app."""

    @abstractmethod
    def recover(self, error: Exception) -> None:
        """Carry on after an unforeseen error in a frame, or raise if that is hopeless."""

    def go(self, route: Route) -> None:
        match route:
            case Push(scene, fade):
                self.stack.push(scene, fade)
            case Pop(scene):
                self.stack.pop(scene)
            case Speak(language):
                self.stack.speak(language)
            case _:
                with speaking(self.stack.language):  # a phone's touch may have led here
                    self.follow(route)

    def handle(self, event: Event) -> None:
        self.stack.handle(event)

    def update(self, seconds: float) -> None:
        self.stack.update(seconds)

    def draw(self) -> list[Rect]:
        """Paint the frame, and return the parts of the surface that may have changed."""
        return self.stack.draw()

    def is_away(self) -> bool:
        """Return whether another program stands in for this one, whose window is then hidden."""
        return False

    def close(self) -> None:
        self.stack.close()
