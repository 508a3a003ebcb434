"""Does a report's mathematics again, from the claims as they are here. From the report it takes only numbers."""

import secrets
from collections import Counter
from decimal import Decimal

import numpy as np

from verify.claims import Claim
from verify.errors import RefusalError
from verify.evidence.model import ClaimReport, Report
from verify.problem import Problem
from verify.proof.checker import check
from verify.results import Case, Sample, Verdict
from verify.running.options import Options
from verify.running.plan import select_cases
from verify.search.confirm import Judge
from verify.search.searcher import Chunk, Searcher
from verify.search.tally import violation
from verify.sizes import from_record, recorded
from verify.witness import Sizes, Witness, describe

_LONGEST_CHUNK = 5e9  # nanoseconds by the cost model; a planned one is far shorter
_SAME_BOUND = Decimal("1.000001")  # another machine's ball may be a little wider


def replay(entry: ClaimReport, claim: Claim, report: Report, must_repeat: bool) -> Counter[str]:
    """Counts what it did, or refuses. Floats have to repeat exactly only with the same code on the same processor."""
    if (entry.statement, entry.latex) != (claim.statement, claim.latex):
        raise RefusalError("its statement is not the one in the report")
    witnesses = _witnesses(entry)
    if entry.verdict is Verdict.PROVED:
        _check_scope(entry, claim, report)
    done = Counter[str]()
    for witness in witnesses:
        _confirm(witness, _traced(claim, witness.part, witness.sizes))
        done["witness"] += 1
    for case in (case for case in entry.cases if case.verdict is Verdict.PROVED):
        try:
            if case.proof is None:
                raise RefusalError("there is no certificate")
            check(_traced(claim, case.part, case.sizes, case.domains).goal, case.proof)
        except RefusalError as error:
            raise RefusalError(f"{describe(case.part, case.sizes) or 'the proof'}: {error}") from None
        done["certificate"] += 1
    if samples := [(case, sample) for case in entry.cases for sample in case.samples]:
        case, sample = secrets.choice(samples)
        is_same = _repeats(case, sample, _traced(claim, case.part, case.sizes, case.domains))
        if must_repeat and not is_same:
            raise RefusalError(f"a chunk of the strategy {sample.strategy} does not repeat")
        done["chunk" if is_same else "chunk with other roundings"] += 1
    return done


def _witnesses(entry: ClaimReport) -> list[Witness]:
    """Each once, if they bear out what the entry says of them."""
    found = [x for x in (entry.worst, entry.simplest, *(case.witness for case in entry.cases)) if x]
    headline = (entry.worst.inputs, entry.worst.violation) if entry.worst else (None, None)
    verdicts = [(entry.verdict, entry.worst), *((case.verdict, case.witness) for case in entry.cases)]
    if headline != (entry.witness, entry.violation) or any((x is Verdict.REFUTED) != bool(w) for x, w in verdicts):
        raise RefusalError("its verdict and its witnesses do not agree")
    return [witness for k, witness in enumerate(found) if witness not in found[:k]]


def _check_scope(entry: ClaimReport, claim: Claim, report: Report) -> None:
    sizes = {name: list(map(from_record, values)) for name, values in report.settings.sizes.items()}
    selected = select_cases(claim, Options.checked(profile=report.settings.profile, sizes=sizes))
    proved = {describe(case.part, case.sizes) for case in entry.cases if case.verdict is Verdict.PROVED}
    for part, sizes in selected:
        if (name := describe(part.name, recorded(sizes))) not in proved:
            raise RefusalError(f"it is called proved, but has no proof of {name or 'its one case'}")
    if len(entry.cases) != len(selected) or {part.name for part, _ in selected} != {part.name for part in claim.parts}:
        raise RefusalError("it is called proved, but its cases are not those of all its parts")
    if entry.by_hand != dict(claim.by_hand):
        raise RefusalError("its steps by hand are not those in the report")


def _traced(claim: Claim, name: str, sizes: Sizes, domains: dict[str, str] | None = None) -> Problem:
    part = next((part for part in claim.parts if part.name == name and set(part.size_names) == set(sizes)), None)
    if part is None or (domains is not None and domains != {key: str(x) for key, x in part.domains.items()}):
        raise RefusalError("its parts, sizes or domains are not those in the report")
    exact = {key: from_record(size) for key, size in sizes.items()}
    if objection := part.objection(exact):
        raise RefusalError(objection)
    return Problem.of(part, exact)


def _confirm(witness: Witness, problem: Problem) -> None:
    found = Judge(problem)(np.array(witness.parameters)) if len(witness.parameters) == problem.space.count else None
    if not isinstance(found, Witness):
        raise RefusalError("ball arithmetic does not confirm a witness")
    if found.inputs != witness.inputs or violation(witness) > violation(found) * _SAME_BOUND:
        raise RefusalError("a witness has other entries, or a smaller violation, than the report says")


def _repeats(case: Case, sample: Sample, problem: Problem) -> bool:
    if not 0 < sample.evaluations * problem.nanoseconds < max(_LONGEST_CHUNK, 2 * problem.nanoseconds):
        raise RefusalError("a chunk is longer than any that a run plans")
    chunk = Chunk(sample.strategy, sample.evaluations, sample.seed, sample.first, sample.turn, sample.stops_early)
    tally = Searcher(problem).search(chunk)
    if tally.witnesses and case.verdict.meets(Verdict.SURVIVED):
        raise RefusalError(f"it is called {case.verdict}, but one of its chunks finds a witness")
    return tally.samples == [sample]
