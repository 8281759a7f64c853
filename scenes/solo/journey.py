"""The journey's screen: one region at a time, with the chosen stop's card beside it."""

from collections.abc import Sequence
from functools import partial

from game.base.errors import DataError
from game.base.text import say
from game.solo.journey.progress import Progress
from game.solo.journey.stops import Region, Stop
from scenes import theme
from scenes.arcade.menu import MenuPage
from scenes.draw.lettering import words
from scenes.kit.panels import pill
from scenes.kit.players import profile_portrait
from scenes.kit.stars import star_total
from scenes.solo.journey_map import TRAVELLER_SIZE, RegionMap, paint_stop
from scenes.solo.stop_card import refusal_of, stop_card
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.reader import FaultsDialog
from scenes.theme import Gap, Height, TypeSize, Width
from scenes.ui import (
    Align,
    Aligned,
    Along,
    Button,
    Child,
    FormFactor,
    Image,
    Layers,
    Node,
    Painted,
    Pressable,
    Style,
    main_button,
)


class JourneyScene(MenuPage):
    emblem = "journey"
    help_topic = "arcade.ladder"
    back_to = routes.LastMenu()

    def __init__(
        self, context: Context, progress: Progress, faults: Sequence[DataError], stop: Stop
    ) -> None:
        super().__init__(context)
        self.progress = progress
        self.chosen = stop
        self._faults = faults

    @property
    def region(self) -> Region:
        return self.progress.region_of(self.chosen)

    def after_input(self) -> None:
        """Choose the stop that the keys or a pad have moved to."""
        super().after_input()
        ringed = self.input.navigation.ringed(self)
        for index, stop in enumerate(self.region.stops):
            if ringed and ringed.name == f"stop-{index}":
                self.chosen = stop

    def heading(self) -> str:
        return say("arcade.journey.name")

    def corner(self) -> Child:
        return Image(star_total(self.progress.total, TypeSize.FIGURE))

    def body(self, form: FormFactor) -> Node:
        card = Layers(stop_card(self.chosen, self.progress), grow=3 if form.is_tall else 2)
        return Along(Layers(*self._map(), grow=3), card, gap=Gap.WIDE)

    def buttons(self) -> Sequence[Child]:
        refusal = refusal_of(self.chosen, self.progress)
        play = main_button("play", say("arcade.play"), self._play, "play", refusal)
        return self._turner("back", -1), self._turner("next", 1), play

    def _map(self) -> Sequence[Child]:
        region, label = self.region, say("journey.skipped", count=len(self._faults))
        markers = [self._marker(index, stop) for index, stop in enumerate(region.stops)]
        name = f"{self.progress.regions.index(region) + 1} · {region.title}"
        lettered = words(name, TypeSize.LARGE, theme.METAL, fit=Width.SIDEBAR)
        title = Image(pill(lettered, self.skin.panel, theme.GOLD, Height.COMPACT))
        faults = Button("faults", label, self._show_fault, "close", style=Style.DANGER)
        return (
            RegionMap(region, markers, lambda: self.now),
            Aligned(title, Align.START, Align.START, Gap.WIDE),
            Aligned(faults, Align.END, Align.START, Gap.WIDE) if self._faults else None,
        )

    def _marker(self, index: int, stop: Stop) -> Node:
        is_chosen, animal = stop is self.chosen, self.context.players.current.portrait
        traveller = profile_portrait(animal, TRAVELLER_SIZE) if is_chosen else None
        action = self._play if is_chosen else partial(setattr, self, "chosen", stop)
        picture = Painted(partial(paint_stop, stop, self.progress, traveller), still=True)
        return Pressable(f"stop-{index}", action, picture)

    def _turner(self, way: str, step: int) -> Child:
        regions = self.progress.regions
        if not 0 <= (index := regions.index(self.region) + step) < len(regions):
            return None
        stops, label = regions[index].stops, "" if self.form.is_tall else regions[index].title
        turn = partial(setattr, self, "chosen", self.progress.first_open(stops) or stops[0])
        width = Width.TOOL if self.form.is_tall else Width.MAIN_BUTTON
        return Button(f"region-{way}", label, turn, way, width=width)

    def _play(self) -> None:
        if refusal := refusal_of(self.chosen, self.progress):
            self.refuse(refusal)
        else:
            self.go(routes.PlayStop(self.chosen.id))

    def _show_fault(self) -> None:
        self.push(FaultsDialog(self.context, self._faults))
