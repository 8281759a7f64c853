"""The ways to a table, by a new deal, a save or a record, and the questions on the way."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from game.base.text import say, shortened
from game.levels.folder import edited_files
from game.match.match import AnyMatch, MatchConfig, fresh_seed
from game.solo.ledger import ResultLedger
from game.solo.results import Earned, why_not_rated
from game.storage.autosave import SaveLock, time_begun
from game.storage.data_folder import DataFolder
from game.storage.opening import OpenedRecord, later_save, note_help_in_saves, open_record
from game.storage.personalising import for_todays_players, personalised
from game.storage.players import Profile
from scenes.app.open_table import OpenTable
from scenes.kit.skin import LAPIS
from scenes.stack import routes
from scenes.stack.attempts import attempt
from scenes.stack.context import Context
from scenes.stack.dialogs import ErrorDialog, Question, QuestionButton, RecoverDialog, confirm
from scenes.stack.routes import Route
from scenes.stack.stack import SceneStack
from scenes.ui import Style


class GameRoutes:
    def __init__(
        self,
        context: Context,
        stack: SceneStack,
        data: DataFolder,
        ledger: ResultLedger,
        table: OpenTable,
        upgrade: Callable[[AnyMatch], None],
    ) -> None:
        """`upgrade` brings a record of an earlier release up to date before it is played on."""
        self._context, self._stack, self._data = context, stack, data
        self._ledger, self._table, self._upgrade = ledger, table, upgrade

    def deal(self, config: MatchConfig) -> None:
        """Deal a new game. Somebody who plays alone becomes the current player."""
        context, players = self._context, self._context.players
        config = for_todays_players(config, players)
        if sum(seat.is_human for seat in config.seats) == 1:
            for player in players.at_table(config.seats).values():
                players.choose(player)
        config = personalised(config, context.history)
        rated = not why_not_rated(config, bool(edited_files(context.levels, config.game)))
        self.begin(config.deal(context.levels, fresh_seed(), rated))

    def begin(self, match: AnyMatch) -> None:
        """Sit down to a new deal, once the players have settled the rated game that they left."""
        save = self._ledger.left_unfinished(match) if match.record.rated else None
        if save is None or (left := open_record(save.path).match) is None:
            self._table.reseat(match)
            return
        present = {seat.profile for seat in match.seats if seat.profile is not None}

        def give_up() -> None:
            self._ledger.give_up(left, only=present)
            attempt(self._context, partial(self.begin, match))

        costs = self._ledger.cost_of_giving_up(left, only=present)
        go_on, game = partial(self.resume, save.path), partial(say, f"{left.game.name}.name")
        self._ask_to_give_up("rated_unfinished", costs, give_up, go_on, game=game)

    def resume(self, path: Path) -> None:
        """Go on with a saved game in its own file, or in a new one if another copy has that."""
        if self._data.is_saving_to(path) and self._table.match and not self._table.match.over:
            return  # it is at the table already
        lock = SaveLock(path)
        claimed, opened = lock.take(), open_record(path)
        if claimed and opened.match and not opened.fault and not opened.match.over:
            self._table.leave(partial(self._take_up, opened.match, lock))
        else:
            lock.release()
            self.show(opened)

    def play_on(self, match: AnyMatch) -> None:
        """Go on with a record from anywhere, after a question if that costs its rating."""

        is_at_stake = self._ledger.has_gain_at_stake(match)

        def take_up() -> None:
            match.note_help(*range(len(match.seats)))  # they may have seen how it goes on
            self._take_up(match)
            if is_at_stake:
                note_help_in_saves(match.record, self._data.saves)

        go_on = partial(self._table.leave, take_up)
        if is_at_stake:
            confirm(self._stack.top, "rated_play_on", go_on)
        else:
            go_on()

    def ask_to_concede(self, match: AnyMatch, then: Route) -> None:
        def give_up() -> None:
            self._ledger.give_up(match)
            self._context.go(then)

        self._ask_to_give_up("rated_restart", self._ledger.cost_of_giving_up(match), give_up)

    def show_file(self, path: Path, opened: OpenedRecord) -> None:
        """Go on with a record from anywhere, or replay it. Offer a later save of it first.

        One of the player's saves, or a copy that stands where the save does, is simply continued.
        """
        match, saves = opened.match, self._data.saves
        is_own = path.resolve().parent == saves.resolve()
        if match and not is_own:
            self._ledger.unseat_strangers(match)
        self._data.writer.wait()
        later = later_save(match.record, saves) if match else None
        if later and later.more_moves:
            resume = partial(self._context.go, routes.ResumeSave(later.path))
            ways = (
                QuestionButton("older", partial(self.show, opened)),
                QuestionButton("later", resume, Style.PRIMARY),
            )
            self._stack.push(
                Question(self._context, LAPIS, "later_save", *ways, count=later.more_moves)
            )
        elif is_own and time_begun(path):  # by its name, the game wrote it
            self.resume(saves / path.resolve().name)
        elif later and match and match.record.id:
            self.resume(later.path)
        else:
            self.show(opened)

    def show(self, opened: OpenedRecord, replay: bool = False) -> None:
        """Go on with an opened record or replay it, after a question if it is damaged."""
        match = opened.match
        if match is None:
            assert opened.fault
            self._stack.push(ErrorDialog(self._context, opened.fault))
            return
        go = partial(
            self._context.go, (routes.Replay if replay or match.over else routes.PlayOn)(match)
        )
        if opened.fault:
            self._stack.push(RecoverDialog(self._context, opened.fault, match.length, go))
        else:
            go()

    def _ask_to_give_up(
        self,
        topic: str,
        costs: Mapping[Profile, Earned],
        give_up: Callable[[], None],
        go_on: Callable[[], None] | None = None,
        **values: object,
    ) -> None:
        """Ask before a rated game counts as lost, and say what that would cost each player."""

        def notes() -> list[str]:
            return [
                f"{shortened(who.shown_name)}: {cost.note}"
                for who, cost in costs.items()
                if cost.change
            ]

        ways = (
            QuestionButton("yes", give_up, Style.DANGER),
            QuestionButton("no", go_on, Style.PRIMARY),
        )
        skin = self._stack.top.skin
        self._stack.push(Question(self._context, skin, topic, *ways, notes=notes, **values))

    def _take_up(self, match: AnyMatch, lock: SaveLock | None = None) -> None:
        """Go on with a record, after asking who plays it if it does not say."""
        from scenes.table.people import PersonDialog

        self._upgrade(match)
        go_on = partial(attempt, self._context, partial(self._table.reseat, match, lock))
        if (seat := self._ledger.find_players(match)) is None:
            go_on()
            return

        def seat_player(player: Profile) -> None:
            match.give_seat(seat, player.id)
            go_on()

        name = match.seats[seat].shown_name
        self._stack.push(PersonDialog(self._context, LAPIS, seat_player, go_on, name=name))
