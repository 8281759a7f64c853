"""What staff have to know about this station and the others: faults, clocks and disagreements."""

from collections.abc import Iterator

from game.base.text import say
from game.kiosk.roster import HeardStation
from game.kiosk.store import KioskStore
from game.kiosk.succession import Role, Station, station_key

_PLAUSIBLE_YEARS = range(2025, 2100)
_YEAR_SECONDS = 31_556_952
_MOST_DRIFT_SECONDS = 300
_RETIRED = "retired:"  # and a station's id: a fact that holds the clock of its last bulletin


def listed_stations(store: KioskStore) -> list[HeardStation]:
    """Return the other stations that staff would look for: kiosks and standings screens."""
    heard = store.sharing.roster.heard if store.sharing else []
    facts = store.scores.events.facts()
    running = [store.describe(), *(each.station for each in heard if not each.is_silent)]

    def is_gone(station: Station) -> bool:
        retired = facts.get(f"{_RETIRED}{station.id}")
        is_replaced = any(
            _label(each) == _label(station) or each.id == station.id for each in running
        )
        return is_replaced or bool(retired and retired.value == station.clock)

    screens = (each for each in heard if each.station.role is not Role.COMMAND)
    listed = (each for each in screens if not (each.is_silent and is_gone(each.station)))
    return sorted(listed, key=lambda each: _label(each.station))


def retire(store: KioskStore, station: Station) -> None:
    """Stop warning of a station that is off for good. It is listed again if it is heard."""
    store.scores.events.set_facts({f"{_RETIRED}{station.id}": station.clock})


def disagreements(store: KioskStore, station: Station) -> list[str]:
    """Return the keys in which a station's own configuration differs from its event."""
    if (
        not store.sharing
        or store.scores.events.resolve(station.opening.event) != store.scores.event
    ):
        return []
    of_event = store.settings.of_event
    return [key for key in of_event if station.configured.get(key, of_event[key]) != of_event[key]]


def faults(store: KioskStore) -> Iterator[str]:
    """Yield what is wrong, the gravest first."""
    if cause := store.scores.file.write_error:
        yield say("unsaved.scores", cause=cause)
    if cause := store.staff.write_error:
        yield say("kiosk.staff.unsaved", cause=cause)
    yield from sharing_faults(store)
    for heard in (None, *listed_stations(store)):
        yield from station_faults(store, heard)


def station_faults(store: KioskStore, heard: HeardStation | None) -> Iterator[str]:
    """Yield the faults of another station, or of this one if `heard` is None."""
    me = store.describe()
    station, ahead = (heard.station, heard.ahead or 0) if heard else (me, 0)
    if station.has_quit:
        return
    name, year = station_title(station), 1970 + station.clock // _YEAR_SECONDS
    if heard and heard.is_silent:
        # If a bulletin was there before we started, only its station's clock gives its age.
        is_sure = heard.is_live or year in _PLAUSIBLE_YEARS
        key = "kiosk.health.silent" if is_sure else "kiosk.health.wrong_year"
        yield say(key, station=name, span=span_text(heard.seconds_ago), year=year)
    elif year not in _PLAUSIBLE_YEARS:
        yield say("kiosk.health.wrong_year", station=name, year=year)
    elif abs(ahead) > _MOST_DRIFT_SECONDS:
        key = "kiosk.health.ahead" if ahead > 0 else "kiosk.health.behind"
        yield say(key, station=name, span=span_text(abs(ahead)))
    labels = [_label(each) for each in (me, *(h.station for h in listed_stations(store)))]
    if station.role is Role.KIOSK and labels.count(_label(station)) > 1:
        yield say("kiosk.health.same_name", station=name)
    if keys := disagreements(store, station):
        settings = ", ".join(say(f"kiosk.setting.{key}.name") for key in keys)
        yield say("kiosk.health.disagrees", station=name, settings=settings)


def sharing_faults(store: KioskStore) -> Iterator[str]:
    """Yield why the boards here may lack other stations' scores."""
    if not store.sharing:
        return
    if store.sharing.fault:
        yield store.sharing.fault
    if rivals := store.sharing.rivals:
        names = ", ".join(sorted({each.name for each in rivals}))
        yield say("kiosk.health.rivals", stations=names)


def station_title(station: Station) -> str:
    """Return a station's name, and say so if it is a TV."""
    is_tv = station.role is Role.STANDINGS
    return say("kiosk.stations.tv", station=station.name) if is_tv else station.name


def span_text(seconds: float) -> str:
    """Word a length of time in its largest whole unit."""
    for unit, length in (("days", 86_400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 0.99 * length:
            return say(f"kiosk.health.{unit}", count=round(seconds / length))
    return say("kiosk.health.seconds", count=int(seconds))


def _label(station: Station) -> tuple[str, Role]:
    return station_key(station.name), station.role
