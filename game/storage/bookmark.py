"""Where a player stands on the journey, so that the title can say it without loading the maps."""

from typing import NamedTuple

from game.base.text import catalogue, current_language, translated


class Bookmark(NamedTuple):
    stop_id: str
    region: str  # the title that its author wrote
    written_name: str  # of the stop; it may be empty
    usual_name_key: str

    @property
    def words(self) -> str:
        usual = catalogue(current_language()).get(self.usual_name_key, "")
        name = translated("stop", self.written_name) or usual
        return f"{translated('region', self.region)} · {name}"
