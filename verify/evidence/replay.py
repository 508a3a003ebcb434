"""Does a report's mathematics again, from the claims as they are here. From the report it takes only numbers."""

import secrets
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TypeAlias

import numpy as np

from verify.arithmetic.balls import text
from verify.claims import Claim, Part
from verify.errors import RefusalError
from verify.evidence.constants import at_holds_at, require_brackets, witnesses_of_constants
from verify.evidence.model import ClaimReport, Report
from verify.evidence.privacy import anonymous_data
from verify.problem import Problem
from verify.results import Case, Sample, Verdict
from verify.running.options import Options
from verify.running.plan import name_of, select_cases
from verify.search.confirm import Confirmer
from verify.search.proving import check_proof
from verify.search.searcher import Chunk, Searcher
from verify.sizes import from_record
from verify.verdict import of_claim
from verify.witness import Sizes, Witness, describe

_CaseKey: TypeAlias = tuple[str, tuple[tuple[str, int | str], ...]]  # a part's name, and the sizes
_LONGEST_CHUNK = 5e9  # nanoseconds by the cost model; a planned one is far shorter
_SAME_BOUND = Decimal("1.000001")  # another machine's ball may be a little wider


@dataclass
class _CaseEvidence:
    """All that is to be replayed at one part and one choice of sizes, so that the claim is traced there once."""

    witnesses: list[Witness] = field(default_factory=list)
    proved: list[Case] = field(default_factory=list)
    chunks: list[tuple[Case, Sample]] = field(default_factory=list)


def rounds_alike(report: Report) -> bool:
    """Tells whether floats here must repeat the report's exactly. That needs the same code and compile target."""
    here = Report.of([], Options.checked())
    return all(getattr(report, name) == getattr(here, name) for name in ("source_digest", "versions", "machine"))


def replay(entry: ClaimReport, claim: Claim, report: Report, must_repeat: bool) -> Counter[str]:
    """Returns how many witnesses, certificates and chunks it replayed, or raises a `RefusalError`."""
    if not _is_recorded_as([claim.statement, claim.latex], [entry.statement, entry.latex]):
        raise RefusalError("its statement is not the one in the report")
    require_brackets(entry, claim)
    witnesses = _witnesses(entry) + witnesses_of_constants(entry)
    if entry.verdict is Verdict.PROVED:
        _require_whole_scope(entry, claim, report)
        _require_steps_by_hand(entry, claim, report)
    done = Counter[str]()
    for (name, sizes), evidence in _by_case(entry, witnesses).items():
        part = _part(claim, name, dict(sizes))
        for case in [*evidence.proved, *(case for case, _ in evidence.chunks)]:
            if not _is_recorded_as({key: str(domain) for key, domain in part.domains.items()}, case.domains):
                raise RefusalError("its parts, sizes or domains are not those in the report")
        done += _replay_case(evidence, _traced(part, dict(sizes)), must_repeat)
    return done


def _is_recorded_as(texts: object, recorded: object) -> bool:
    return recorded in (texts, anonymous_data(texts))


def _witnesses(entry: ClaimReport) -> list[Witness]:
    """Returns the entry's witnesses, if they bear out its verdicts and its headline."""
    headline = (entry.worst.inputs, entry.worst.violation) if entry.worst else (None, None)
    verdicts = [(entry.verdict, entry.worst), *((case.verdict, case.witness) for case in entry.cases)]
    agree = all((verdict is Verdict.REFUTED) == (witness is not None) for verdict, witness in verdicts)
    if not agree or headline != (entry.witness, entry.violation):
        raise RefusalError("its verdict and its witnesses do not agree")
    return [witness for witness in (entry.worst, entry.simplest, *(case.witness for case in entry.cases)) if witness]


def _require_whole_scope(entry: ClaimReport, claim: Claim, report: Report) -> None:
    """Refuses a proof unless its cases are those that a run would select, and would make the verdict `proved`."""
    sizes = {name: list(map(from_record, values)) for name, values in report.settings.sizes.items()}
    selected = select_cases(claim, Options.checked(profile=report.settings.profile, sizes=sizes))
    proved = {describe(case.part, case.sizes) for case in entry.cases if case.verdict is Verdict.PROVED}
    for name in (name_of(at_holds_at(entry, scope)) for scope in selected):
        if name not in proved:
            raise RefusalError(f"it is called proved, but has no proof of {name or 'its one case'}")
    if len(entry.cases) != len(selected) or of_claim(entry.cases, [], claim)[0] is not Verdict.PROVED:
        raise RefusalError("it is called proved, but its cases are not those of all its parts")


def _require_steps_by_hand(entry: ClaimReport, claim: Claim, report: Report) -> None:
    if not _is_recorded_as(dict(claim.by_hand), entry.by_hand):
        raise RefusalError("its steps by hand are not those in the report")
    for name in entry.by_hand.values():
        if (step := report.step_of(entry, name)) and step.verdict is Verdict.REFUTED:
            raise RefusalError(f"it is called proved, but rests on a step by hand that is refuted as {step.id}")


def _by_case(entry: ClaimReport, witnesses: list[Witness]) -> dict[_CaseKey, _CaseEvidence]:
    """Groups each distinct witness, each proof and one chunk, chosen at random, by part and sizes."""
    groups: dict[_CaseKey, _CaseEvidence] = defaultdict(_CaseEvidence)

    def group_of(item: Case | Witness) -> _CaseEvidence:
        return groups[item.part, tuple(item.sizes.items())]

    for witness in witnesses:
        if witness not in group_of(witness).witnesses:
            group_of(witness).witnesses.append(witness)
    for case in entry.cases:
        if case.verdict is Verdict.PROVED:
            group_of(case).proved.append(case)
    if chunks := [(case, sample) for case in entry.cases for sample in case.samples]:
        case, sample = secrets.choice(chunks)
        group_of(case).chunks.append((case, sample))
    return groups


def _part(claim: Claim, name: str, sizes: Sizes) -> Part:
    for part in claim.parts:
        if part.name == name and set(part.size_names) == set(sizes):
            return part
    raise RefusalError("its parts, sizes or domains are not those in the report")


def _traced(part: Part, sizes: Sizes) -> Problem:
    exact = {name: from_record(size) for name, size in sizes.items()}
    if objection := part.objection(exact):
        raise RefusalError(objection)
    return Problem.of(part, exact)


def _replay_case(evidence: _CaseEvidence, problem: Problem, must_repeat: bool) -> Counter[str]:
    done = Counter[str]()
    for witness in evidence.witnesses:
        _confirm(witness, problem)
        done["witness"] += 1
    for case in evidence.proved:
        _check_certificate(case, problem)
        done["certificate"] += 1
    for case, sample in evidence.chunks:
        is_same = _repeats(case, sample, problem)
        if must_repeat and not is_same:
            raise RefusalError(f"a chunk of the strategy {sample.strategy} does not repeat")
        done["chunk" if is_same else "chunk with other roundings"] += 1
    return done


def _confirm(witness: Witness, problem: Problem) -> None:
    if (found := Confirmer(problem).again(witness)) is None:
        raise RefusalError("ball arithmetic does not confirm a witness")
    if not _have_same_inputs(found, witness) or Decimal(witness.violation) > Decimal(found.violation) * _SAME_BOUND:
        raise RefusalError("a witness has other entries, or a smaller violation, than the report says")
    if witness.equations != found.equations and (witness.equations or found.equations != "exact"):
        raise RefusalError("a witness does not meet the equations in the way that the report says")
    if witness.in_words not in ({}, found.in_words):
        raise RefusalError("a witness is put into words that do not describe its entries")


def _have_same_inputs(found: Witness, recorded: Witness) -> bool:
    """Reports may have a number such as 1e+300 with all its digits."""
    if found.inputs.keys() != recorded.inputs.keys():
        return False
    for name, entries in found.inputs.items():
        ours, theirs = np.array(entries, object), np.array(recorded.inputs[name], object)
        if ours.shape != theirs.shape or not all(map(_is_same_number, ours.flat, theirs.flat)):
            return False
    return True


def _is_same_number(ours: str, theirs: object) -> bool:
    return ours == theirs or (isinstance(theirs, str) and ours == text.shortened(theirs))


def _check_certificate(case: Case, problem: Problem) -> None:
    try:
        if case.proof is None:
            raise RefusalError("there is no certificate")
        check_proof(problem, case.proof)
    except RefusalError as error:
        raise RefusalError(f"{describe(case.part, case.sizes) or 'the proof'}: {error}") from None


def _repeats(case: Case, sample: Sample, problem: Problem) -> bool:
    """Runs a chunk again, and tells whether floats saw just what the report says."""
    if not 0 < sample.evaluations * problem.nanoseconds < max(_LONGEST_CHUNK, 2 * problem.nanoseconds):
        raise RefusalError("a chunk is longer than any that a run plans")
    chunk = Chunk(sample.strategy, sample.evaluations, sample.seed, sample.first, sample.turn, sample.stops_early)
    tally = Searcher(problem).search(chunk)
    if tally.witnesses and case.verdict.meets(Verdict.SURVIVED):
        raise RefusalError(f"it is called {case.verdict}, but one of its chunks finds a witness")
    return tally.samples == [sample]
