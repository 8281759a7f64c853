"""What the `kiosk` command does without a window: it lists events, merges, draws and exports."""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial

from game.base.errors import DataError, UsageError
from game.base.text import say
from game.kiosk import exchange, health
from game.kiosk.config import Config
from game.kiosk.events import read_id, written_id
from game.kiosk.store import KioskStore
from game.kiosk.succession import Role

_NEEDS = {"seed": "draw", "more": "draw", "event": "export"}


def asks_for_job(args: argparse.Namespace) -> bool:
    return bool(args.merge or args.export or args.draw or args.events)


def is_job(args: argparse.Namespace) -> bool:
    """Whether the arguments ask for a job. Raise if they make no sense together."""
    for option, needed in _NEEDS.items():
        given = getattr(args, option)
        if given is not None and given is not False and not getattr(args, needed):
            raise UsageError("kiosk.cli.needs", option=option, needed=needed)
    asked = asks_for_job(args)
    if args.standings and asked:
        raise UsageError("kiosk.cli.standings_alone")
    return asked


def run(args: argparse.Namespace, config: Config) -> None:
    """Do the jobs. If one prints JSON lines, standard output holds nothing else."""
    tell = partial(print, file=sys.stderr if args.draw or args.events else sys.stdout)
    with closing(KioskStore(args.data, config, role=Role.COMMAND, levels=args.levels)) as store:
        file = store.scores.file
        if file.write_error and (args.merge or args.draw or not store.scores.total()):
            raise DataError("unsaved.scores", cause=file.write_error)
        if file.set_aside:
            tell(say("kiosk.staff.set_aside", file=file.set_aside))
        with _exchanging(store):
            if args.merge:
                merged = exchange.merge(store.scores, args.merge)
                for conflict in merged.conflicts:
                    _warn(conflict)
                tell(merged)
            events = _chosen_events(store, args.event)
            if args.draw:
                _draw(store, args)
            if args.export:
                exported = exchange.export(map(store.boards_of, events), args.export)
                if exported.old_file:
                    tell(say("kiosk.cli.kept_old", file=exported.old_file))
                tell(say("kiosk.cli.exported", count=exported.written, file=args.export))
            if args.events:
                _list_events(store)


@contextmanager
def _exchanging(store: KioskStore) -> Iterator[None]:
    """Read the shared folder before a job, and write to it afterwards."""
    if not store.sharing:
        yield
        return
    store.sharing.catch_up()
    faults = list(health.sharing_faults(store))
    yield
    store.sharing.catch_up()
    for fault in dict.fromkeys([*faults, *health.sharing_faults(store)]):
        _warn(fault)


def _chosen_events(store: KioskStore, typed: str | None) -> list[int]:
    events = store.scores.events
    if typed is None:
        return [events.current]
    if typed.strip().lower() == "all":
        return events.in_order()
    if (event := read_id(typed)) is None or event not in events:
        known = ", ".join(written_id(each.id) for each in store.events())
        raise DataError("kiosk.cli.no_event", id=typed, options=known)
    return [events.resolve(event)]


def _list_events(store: KioskStore) -> None:
    for event in store.events():
        first, last = (time and time.isoformat() for time in (event.first, event.last))
        is_current = event.id == store.scores.event
        described = {"name": event.name, "current": is_current, "scores": event.scores}
        _print_line(id=written_id(event.id), **described, first=first, last=last)


def _draw(store: KioskStore, args: argparse.Namespace) -> None:
    if not args.more:
        store.prizes.start_afresh()
    winners = store.prizes.draw(store.entrants(), args.draw, args.seed)
    for score in winners:
        _print_line(name=score.name, code=score.code)
    if len(winners) < args.draw:
        _warn(say("kiosk.draw.too_few", count=len(winners)))


def _print_line(**values: object) -> None:
    print(json.dumps(values, ensure_ascii=False), flush=True)


def _warn(message: object) -> None:
    print(f"sandglass: {message}", file=sys.stderr)
