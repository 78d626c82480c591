"""Which deal a scenario gets: the one asked for, its folder's, its pack's, or a fresh one.

`build`, `check`, `playtest`, `pack` and `api.deal` all ask here, so they always agree.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from foxhunt import limits
from foxhunt.build import answers
from foxhunt.build.answers import ANSWERS
from foxhunt.build.owners import Claim
from foxhunt.build.record import Record
from foxhunt.chance import fresh_seed
from foxhunt.encounters.keeping import Answers, Digests, Kept
from foxhunt.encounters.sections import GM_FILE
from foxhunt.errors import InputError, mistake
from foxhunt.files import Files, Folder, readable
from foxhunt.load.document import Document
from foxhunt.load.sources import Loaded

DIGESTS = "digests"  # the key that a pack's copy of answers.json adds


@dataclass(frozen=True)
class Wish:
    """What the user asks of kept deals."""

    deal: Path | None = None
    redeal: bool = False

    def __post_init__(self) -> None:
        if self.deal and self.redeal:
            raise mistake("--deal keeps a deal, and --redeal makes a new one", "give only one of them.", file="--deal")

    @property
    def takes_over(self) -> bool:
        return bool(self.deal or self.redeal)


@dataclass(frozen=True)
class Plan:
    """How to deal one scenario. A slot is a deal's place among those of --deals, counted from 1."""

    seed: str
    kept: Kept | None = field(default=None, compare=False)  # offered for the first slot
    more_in: Path | None = None  # the folder whose later slots are offered too

    def prepare(self, loaded: Loaded) -> Any:
        with loaded.document.blamed():
            return loaded.encounter.prepare(loaded.scenario, loaded.files, self.seed, self.kept)

    def deal(self, loaded: Loaded, setup: Any, slot: int = 1) -> Any:
        carried_on = self.kept and self.kept.answers["seed"] == self.seed
        first_number = self.kept.answers["deal"] if self.kept and carried_on else 1
        with loaded.document.blamed():
            return loaded.encounter.deal(setup, first_number + slot - 1, self._kept_in(slot))

    def _kept_in(self, slot: int) -> Kept | None:
        if slot == 1 or not self.kept:
            return self.kept
        if not self.more_in or not (path := self.more_in / answers.in_slot(ANSWERS, slot)).is_file():
            return None
        return Kept(_read_file(path), str(path), self.kept.holding)


class Decision(NamedTuple):
    plan: Plan
    record: Record  # for the folder, once the deal is built
    earlier: Answers | None  # the deal that the scenario's own folder holds now
    refusal: InputError | None  # set if the folder is another's, and may not be written to
    adopted: bool  # from a folder that has no digests


def decide(loaded: Loaded, output: Path, wish: Wish) -> Decision:
    """Call it while the scenario's folder is settled."""
    claim = Claim.of_scenario(loaded, output)
    record, refusal = Record.read(claim.folder), None
    if not _owns(loaded, claim, record):
        refusal = None if wish.takes_over else claim.refusal(record)
        record = Record()
    earlier = _folders_deal(claim.folder, record, wish)
    demanded = _demanded_deal(loaded, wish.deal) if wish.deal else None
    seed = loaded.seed or _seed_when_none_is_set(record, earlier, demanded, wish)
    digests = loaded.digests(seed)
    if demanded:
        plan = Plan(demanded.answers["seed"], demanded)
    elif wish.redeal:
        plan = Plan(seed)
    else:
        in_folder = _offer(loaded, earlier, str(claim.folder / ANSWERS), record.digests, digests, seed)
        plan = _best_plan(seed, digests, in_folder, _packs_offer(loaded, digests, seed), claim.folder)
    picked_seed = record.seed if loaded.asked_seed else seed  # --seed does not replace the folder's own
    if loaded.scenario.seed:
        picked_seed = None
    record = record.changed(origin=claim.origin, digests=digests, seed=picked_seed)
    adopted = bool(plan.kept and not plan.kept.vouched_for and not demanded)
    return Decision(plan, record, earlier, refusal, adopted)


def pack_member(loaded: Loaded) -> str:
    """Where a pack keeps a scenario's deal."""
    return f"deals/{loaded.entry.stem}/answers.json"


def _owns(loaded: Loaded, claim: Claim, record: Record) -> bool:
    if record.origin:
        same_deal = bool(loaded.seed and record.digests == loaded.digests(loaded.seed))
        return claim.is_owner(record.origin, same_deal)
    # A folder from release 1.0 does not name its source, so its seed and its title must speak for it.
    if ANSWERS not in record.files:
        return True
    if not loaded.seed and not record.seed:
        return False
    with suppress(InputError):
        earlier = _read_file(claim.folder / ANSWERS)
        same_seed = not loaded.seed or loaded.seed == earlier["seed"]
        if not (same_seed and earlier["encounter"] == loaded.scenario.encounter):
            return _has_title(claim.folder / f"{GM_FILE}.pdf", loaded.stationery.title)
    return True


def _has_title(pdf: Path, title: str) -> bool:
    from foxhunt.draw import reading

    with readable(pdf):
        return reading.title(pdf.read_bytes()).startswith(f"{title}: ")


def _folders_deal(folder: Path, record: Record, wish: Wish) -> Answers | None:
    if ANSWERS not in record.files or not (folder / ANSWERS).is_file():
        return None
    try:
        return _read_file(folder / ANSWERS)
    except InputError:
        if wish.takes_over:
            return None
        raise


def _demanded_deal(loaded: Loaded, path: Path) -> Kept:
    kept = Kept(_read_file(path), str(path), demanded=True)
    if kept.answers["encounter"] != loaded.scenario.encounter:
        kept.does_not_fit("it is for another kind of encounter")
    return kept


def _seed_when_none_is_set(record: Record, earlier: Answers | None, demanded: Kept | None, wish: Wish) -> str:
    if demanded:
        return str(demanded.answers["seed"])
    if wish.redeal:
        return fresh_seed()
    return record.seed or (earlier["seed"] if earlier else fresh_seed())


def _offer(
    loaded: Loaded, stored: Answers | None, file: str, then: Digests | None, now: Digests, seed: str
) -> Kept | None:
    """A stored deal, if any part of it can still be used."""
    if not stored or stored["encounter"] != loaded.scenario.encounter:
        return None
    if then is None:
        return Kept(stored, file) if stored["seed"] == seed else None
    holding = frozenset(part for part, value in now.items() if then.get(part) == value)
    return Kept(stored, file, holding) if holding else None


def _packs_offer(loaded: Loaded, digests: Digests, seed: str) -> Kept | None:
    name = pack_member(loaded)
    if not loaded.pack or not loaded.pack.files.exists(name):
        return None
    stored = _read(loaded.pack.files, name)
    then = stored.get(DIGESTS)
    return _offer(
        loaded, stored, loaded.pack.files.label(name), then if isinstance(then, dict) else None, digests, seed
    )


def _best_plan(seed: str, digests: Digests, in_folder: Kept | None, in_pack: Kept | None, folder: Path) -> Plan:
    """The offer with more to give. A tie goes to the folder, whose deal may be in print."""

    def parts_offered(kept: Kept) -> int:
        return sum(map(kept.offers, digests))

    kept = max(filter(None, (in_folder, in_pack)), key=parts_offered, default=None)
    if not kept:
        return Plan(seed)
    # A deal that came by --deal has a seed of its own, which it keeps for as long as it is whole.
    whole = parts_offered(kept) == len(digests)
    return Plan(kept.answers["seed"] if whole else seed, kept, folder if kept is in_folder else None)


def _read_file(path: Path) -> Answers:
    return _read(Folder(path.parent), path.name)


def _read(files: Files, name: str) -> Answers:
    with Document(files.label(name), "").blamed():
        return answers.parse(files.read(name, limits.FILE_BYTES), files.label(name))
