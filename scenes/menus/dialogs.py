"""Overlays that ask or tell one thing."""

from collections.abc import Callable, Iterable

from pygame import FRect

from game.match import AnyMatch
from game.text import say
from scenes.app import App
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import METAL, paragraph, words
from scenes.kit.controls import Button, Style, around, side_by_side, stacked
from scenes.kit.form import Field, Scroll
from scenes.kit.panels import panel, recess, veil
from scenes.kit.skin import LAPIS, Skin
from scenes.scene import Scene


class Dialog(Scene):
    is_overlay = True
    size = (760, 400)

    def __init__(self, app: App, skin: Skin, heading: str) -> None:
        super().__init__(app)
        self.skin = skin
        self.heading = heading

    @property
    def frame(self) -> FRect:
        return around(self.screen.center, self.size)

    @property
    def body(self) -> FRect:
        frame = self.frame
        return FRect(frame.x + 40, frame.y + 124, frame.width - 80, frame.height - 264)

    @property
    def footer(self) -> FRect:
        frame = self.frame
        return FRect(frame.x + 40, frame.bottom - 116, frame.width - 80, 80)

    def fields(self) -> Iterable[Field]:
        rect = around(self.footer.center, (320, self.footer.height))
        yield Button("close", rect, self.back, say("button.close"), style=Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        frame = self.frame
        canvas.draw(veil(self.screen.size, 0.72), self.screen.center)
        canvas.draw(panel(self.skin, frame.size, ornate=True), frame.center)
        heading = words(self.heading, 52, METAL, self.skin.heading, frame.width - 100)
        canvas.draw(heading, (frame.centerx, frame.y + 68))

    def draw_message(self, canvas: Canvas, message: str) -> None:
        canvas.draw(paragraph(message, 28, self.body.width, centred=True), self.body.center)

    def back(self) -> None:
        self.app.pop()


class Confirm(Dialog):
    """Asks before something that cannot be taken back. `topic` names its part of the catalogue."""

    def __init__(self, app: App, skin: Skin, topic: str, agreed: Callable[[], object]) -> None:
        super().__init__(app, skin, say(f"confirm.{topic}.heading"))
        self._topic = topic
        self._agreed = agreed

    def fields(self) -> Iterable[Field]:
        left, right = side_by_side(self.footer, 2, 24)
        yield Button("yes", left, self._agree, say(f"confirm.{self._topic}.yes"), "", Style.DANGER)
        yield Button("no", right, self.back, say("confirm.no"), "", Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_message(canvas, say(f"confirm.{self._topic}.message"))

    def _agree(self) -> None:
        self.app.pop()
        self._agreed()


def confirm_leaving(app: App, skin: Skin, topic: str, leave: Callable[[], object]) -> None:
    app.push(Confirm(app, skin, topic, leave))


class Pause(Dialog):
    size = (600, 560)

    def __init__(self, app: App, skin: Skin, match: AnyMatch) -> None:
        super().__init__(app, skin, say("pause.heading"))
        self._match = match

    def fields(self) -> Iterable[Field]:
        resume, restart, leave, close = stacked(self.body.union(self.footer), 4, 20)
        flow = self.app.flow
        yield Button("resume", resume, self.back, say("pause.resume"), "play", Style.PRIMARY)
        yield self._asking("restart", restart, "reset", lambda: flow.play_again(self._match))
        yield self._asking("leave", leave, "home", flow.to_title)
        yield self._asking("quit", close, "close", self.app.quit)

    def _asking(self, topic: str, rect: FRect, icon: str, action: Callable[[], object]) -> Button:
        def ask() -> None:
            confirm_leaving(self.app, self.skin, topic, action)

        return Button(topic, rect, ask, say(f"pause.{topic}"), icon)


class Complaint(Dialog):
    size = (1200, 480)

    def __init__(self, app: App, message: str) -> None:
        super().__init__(app, LAPIS, say("complaint.heading"))
        self.message = message

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_message(canvas, self.message[:400])


class Reader(Dialog):
    """Lines of text that scroll."""

    size = (1240, 940)

    def __init__(
        self, app: App, skin: Skin, heading: str, lines: Iterable[tuple[str, str]]
    ) -> None:
        super().__init__(app, skin, heading)
        self.lines = tuple(lines)

    def fields(self) -> Iterable[Field]:
        yield Scroll("lines", self.body.inflate(-12, -12), self.lines)
        yield from super().fields()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.draw(recess(self.skin, self.body.size), self.body.center)
