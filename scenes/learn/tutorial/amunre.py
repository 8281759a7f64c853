"""Amun-Re's tutorial: one whole kingdom, and the first province of the next."""

from game.amunre.drafts import BidDraft, BuildDraft, CardsDraft
from game.amunre.gold import Cards
from game.amunre.moves import Bid, Build, Cover, Offer, PickHand
from game.amunre.table import Table
from game.core.move import Move
from game.learn.script import LEARNER, ScriptedMove
from scenes.amunre.scene import AmunReScene
from scenes.learn.places import locate
from scenes.learn.tutorial.guide import Instruction, side_of, tap
from scenes.learn.tutorial.lesson import Teacher


class AmunReTeacher(Teacher[AmunReScene]):
    @property
    def table(self) -> Table:
        table: Table = self.guide.match.view(None).table
        return table

    def next_step(self, scene: AmunReScene, scripted: ScriptedMove) -> Instruction | None:
        move, free = scripted.move, bool(scripted.free)
        values = self.values_of(move)
        match move, scene.decision and scene.decision.draft:
            case PickHand(), CardsDraft(refusal=refusal) if free:
                step, target = ("any_hand", "suggestion-0") if refusal else ("keep", "confirm")
                return _tap(scene, step, "stage", target, **values)
            case PickHand(gold=gold), CardsDraft(picked=picked):
                return self._pick(scene, "hand", "keep", "stage", gold, picked)
            case Offer(gold=gold), CardsDraft(picked=picked):
                return self._pick(scene, "offer", "seal", "gold", gold, picked)
            case Bid(), BidDraft(gold=in_hand):
                card = in_hand if free and in_hand is not None else move.gold
                lot, held = locate(scene, (f"lot-{move.province}", f"gold-{card}"))
                if in_hand == card:
                    return tap("province", lot, held, **values)
                return tap("card", held, lot, **values)
            case Build(pyramids=count), BuildDraft(count=chosen) if chosen != count:
                return _tap(scene, "count", "stage", f"build-{count}", **values)
            case Build(), _:
                return _tap(scene, "build", "stage", "confirm", **values)
            case Cover(stack=stack), _:
                return _tap(scene, "cover", "stage", f"cover-{stack}", **values)
        return None

    def _pick(
        self, scene: AmunReScene, step: str, last: str, area: str, wanted: Cards, picked: Cards
    ) -> Instruction:
        if extra := sorted(set(picked) - set(wanted)):
            return _tap(scene, "put_back", area, f"gold-{extra[0]}", gold=extra[0])
        if missing := sorted(set(wanted) - set(picked)):
            target = f"gold-{missing[0]}"
            return _tap(scene, step, area, target, gold=missing[0], cards=_sum(wanted))
        return _tap(scene, last, area, "confirm", purse=self.table.purse)

    def values_of(self, move: Move) -> dict[str, object]:
        match move:
            case PickHand(gold=gold) | Offer(gold=gold):
                return {"cards": _sum(gold), "purse": self.table.purse}
            case Bid(province=index, gold=card):
                return {"gold": card, "province": self.table.lots[index].card}
            case Build(pyramids=count):
                return {"pyramids": count, "cost": self.table.cost(count)}
            case Cover(stack=stack):
                return {"province": self.table.estates[LEARNER].stacks[stack].top}
        return {}


def _tap(scene: AmunReScene, step: str, area: str, target: str, **values: object) -> Instruction:
    lit = locate(scene, (area, target))
    return Instruction(step, side_of(lit[1]), lit, values)


def _sum(gold: Cards) -> str:
    return " + ".join(map(str, gold))
