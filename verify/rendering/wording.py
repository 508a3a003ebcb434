"""What `report.md` and `report.html` both say, as plain text. Each escapes it in its own way."""

import shlex
from collections.abc import Iterator
from decimal import MAX_EMAX, MIN_EMIN, ROUND_FLOOR, Context

from verify.evidence.model import ClaimReport, Report
from verify.rendering.groups import Group, grouped, listed
from verify.results import Verdict
from verify.witness import Witness, describe

TITLE = "Matrix Lunch report"
VERDICTS = {
    Verdict.REFUTED: "an exact input in the domain, at which ball arithmetic shows a strict violation.",
    Verdict.PROVED: (
        "exact algebra or ball arithmetic covers every input of the stated scope, and no more."
        " Any steps by hand that the statement also rests on are listed, and no machine has proved those."
    ),
    Verdict.SURVIVED: "no witness was found, which is not a proof.",
    Verdict.INCONCLUSIVE: "nothing can honestly be said.",
    Verdict.ERROR: "the claim could not be evaluated.",
}
TERMS = (
    "An alarm is a float result on the wrong side; rounding raises them wherever a claim is tight. "
    "The alarms that stand out from rounding noise, and the closest calls, go to ball arithmetic: "
    '"rejected" counts those that were no witness. A negative gap means that the claim holds. '
    '"Floats against mpmath" is the largest disagreement on ordinary inputs, then with the closest calls. '
    "A proof by boxes splits the domain until ball arithmetic shows the claim on each; one undecided box is no proof."
)
CASE_COLUMNS = (
    "Case",
    "Verdict",
    "Effort",
    "Undefined",
    "Excluded",
    "Alarms",
    "Rejected",
    "Gap",
    "Floats against mpmath",
)
BY_MACHINE, BY_HAND = "By machine", "By hand, and not proved by machine"
_METHODS = {"boxes": "ball arithmetic", "identity": "exact algebra"}


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def rounded_down(number: str) -> str:
    """To four digits, so that a lower bound stays one."""
    short = Context(4, ROUND_FLOOR, MIN_EMIN, MAX_EMAX).create_decimal(number)
    return f"{short:e}" if short.adjusted() < -3 else f"{short:g}"


def caveat(claim: ClaimReport) -> str:
    """What has to follow the verdict wherever it stands without the proof."""
    is_needed = claim.verdict is Verdict.PROVED and claim.by_hand
    return f"given {counted(len(claim.by_hand), 'step')} by hand" if is_needed else ""


def run_facts(report: Report) -> dict[str, str]:
    settings, machine = report.settings, report.machine
    labels = {"budget_seconds": "budget in seconds", "precision_cap_bits": "precision cap in bits"}
    given = settings.model_dump(exclude={"sizes"}, exclude_none=True)
    chosen = [f"{labels.get(name, name)} {x}" for name, x in given.items()]
    chosen += [f"{name}={','.join(values)}" for name, values in settings.sizes.items()]
    return {
        "Created": f"{report.created:%Y-%m-%d %H:%M} UTC",
        "Settings": ", ".join(chosen),
        "Versions": ", ".join(f"{name} {version}" for name, version in report.versions.items()),
        "Source digest": report.source_digest,
        "Machine": f"{machine.system}, {machine.processor}, {machine.cores} cores",
    }


def claim_facts(claim: ClaimReport) -> dict[str, list[str]]:
    """The lines under each label."""
    whole = Group(claim.cases)
    facts = {"Scope": list(map(_scope, grouped(claim.cases, lambda case: case.part, lambda _: 0)))}
    if evaluations := whole.total("evaluations"):
        met, undefined = evaluations - whole.total("excluded"), whole.total("undefined")
        facts["Effort"] = [f"{counted(evaluations, 'evaluation')} in {claim.search_seconds:.2f} s: {_effort(whole)}"]
        facts["Hypotheses"] = [
            f"met by {met:,} of {counted(evaluations, 'input')} ({_percent(met, evaluations)})"
            if met < evaluations
            else "no input was excluded"
        ]
        facts["Undefined"] = [f"at {counted(undefined, 'input')} ({_percent(undefined, evaluations)})"] * bool(
            undefined
        )
        alarms, rejected = whole.total("alarms"), whole.total("rejected")
        facts["Alarms"] = [
            f"{alarms:,} in floats" + f"; balls rejected {counted(rejected, 'candidate')}" * bool(rejected)
        ]
    if (closest := whole.closest) and not claim.worst:
        facts["Closest"] = [f"a gap of {closest.gap}, between {closest.lhs} and {closest.rhs}"]
    if check := whole.cross_check:
        facts["Cross-check"] = [
            f"{'passed' if check.passed else 'failed'}, at {counted(check.points, 'point')} in {check.digits} digits:"
            f" floats and mpmath differ by up to {check.on_ordinary_inputs:.1g} on ordinary inputs,"
            f" and {check.largest_disagreement:.1g} with the closest calls"
        ]
    return {label: lines for label, lines in facts.items() if lines}


def by_machine(claim: ClaimReport) -> list[str]:
    """What the prover did, part by part."""
    tried = [case for case in claim.cases if case.proof or case.verdict is Verdict.PROVED]
    groups = grouped(tried, lambda case: (case.part, case.verdict), lambda case: case.verdict)
    return [f"{_name(group) or 'Every input'}: {_proof(group)}." for group in groups]


def by_hand(claim: ClaimReport, report: Report) -> Iterator[tuple[str, str, ClaimReport | None]]:
    """Each step, how it is checked, and the claim that checks it if the report has that."""
    suite = claim.id.rpartition(".")[0]
    for step, name in claim.by_hand.items():
        if other := next((x for x in report.claims if x.id in (name, f"{suite}.{name}")), None):
            yield step, f"Searched as {other.id}: {other.verdict} {caveat(other)}".strip() + ".", other
        else:
            yield step, f"Searched as {name}, which is not in this report." if name else "No claim searches it.", None


def case_row(group: Group) -> tuple[str, ...]:
    """Under CASE_COLUMNS."""
    worst, closest, check = group.worst, group.closest, group.cross_check
    reasons = listed([case.reason for case in group.cases if case.reason], "; ")
    return (
        _name(group),
        ": ".join(filter(None, (group.cases[0].verdict, reasons))),
        "; ".join(filter(None, (_effort(group), _proof(group) if group.proofs else ""))),
        *(f"{group.total(count):,}" for count in ("undefined", "excluded", "alarms", "rejected")),
        rounded_down(worst.violation) if worst else closest.gap if closest else "",
        f"{check.on_ordinary_inputs:.0e}, {check.largest_disagreement:.0e}" if check else "",
    )


def witnesses(claim: ClaimReport) -> dict[str, Witness]:
    found = {"Simplest witness": claim.simplest, "Worst witness": claim.worst != claim.simplest and claim.worst}
    return {title: witness for title, witness in found.items() if isinstance(witness, Witness)}


def run_command(claim: ClaimReport, report: Report) -> str:
    """A size that the claim lacks would be refused, and a budget was shared with the other claims."""
    settings, names = report.settings, {name for case in claim.cases for name in case.sizes}
    budget = settings.budget_seconds and f"{max(0.001, settings.budget_seconds / len(report.claims)):.3f}s"
    options = [
        *{"--profile": settings.profile, "--seed": settings.seed, "--samples": settings.samples}.items(),
        *{"--budget": budget, "--strategy": settings.strategy}.items(),
        *(("--set", f"{name}={','.join(x)}") for name, x in settings.sizes.items() if name in names or not claim.cases),
    ]
    words = [str(word) for option in options if option[1] is not None for word in option]
    return shlex.join(["verify", "run", claim.target or claim.id, *words])


def reproduce_command(figure: str, report: Report) -> str:
    return shlex.join(["verify", "reproduce", figure, "--seed", str(report.settings.seed)])


def _name(group: Group) -> str:
    if len(group.cases) == 1:
        return describe(group.cases[0].part, group.cases[0].sizes)
    return ", ".join(filter(None, (group.parts, group.sizes))) + f" ({len(group.cases):,} cases)"


def _scope(group: Group) -> str:
    inputs = listed([f"{name} in {domain}" for case in group.cases for name, domain in case.domains.items()])
    return f"{group.parts}: " * bool(group.parts) + "; ".join(filter(None, (inputs or "no inputs", group.sizes)))


def _effort(group: Group) -> str:
    return ", ".join(f"{count:,} {strategy}" for strategy, count in group.effort.items())


def _proof(group: Group) -> str:
    proofs = group.proofs
    methods = " and ".join(dict.fromkeys(_METHODS.get(proof.method, proof.method) for proof in proofs))
    boxes = counted(sum(proof.boxes for proof in proofs), "box", "boxes")
    if undecided := sum(proof.undecided for proof in proofs):
        example = next((box for proof in proofs for box in proof.examples), {})
        where = ", ".join(f"{name} from {low} to {high}" for name, (low, high) in example.items())
        return f"no proof: it holds on {boxes}, with {undecided:,} undecided" + f", such as {where}" * bool(where)
    outcome = "proved" if group.cases[0].verdict is Verdict.PROVED else "no proof"
    return outcome + f" by {methods}" * bool(methods) + f", on {boxes}" * any(x.method == "boxes" for x in proofs)


def _percent(count: int, total: int) -> str:
    """Neither 0% nor 100%, unless it is just that."""
    share = 100 * count / total
    return "under 0.1%" if 0 < share < 0.1 else "over 99.9%" if 99.9 < share < 100 else f"{share:.3g}%"
