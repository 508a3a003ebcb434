"""Words what `report.md` and `report.html` both say, as plain text. Each escapes it in its own way."""

import shlex
from collections.abc import Iterator, Mapping
from decimal import MAX_EMAX, MIN_EMIN, ROUND_FLOOR, Context

from verify.evidence.model import ClaimReport, Report
from verify.rendering.groups import MOST_ROWS, Group, grouped, listed
from verify.rendering.proofs import about_proofs
from verify.results import Coverage, CrossCheck, Verdict
from verify.witness import Witness, counted, describe

TITLE = "Matrix Lunch report"
_MOST_FORMULAS = 3  # of the proofs of one claim
VERDICTS = {
    Verdict.REFUTED: (
        "an exact input in the domain, at which ball arithmetic shows a violation, or an exact tie in a strict claim."
    ),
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
    "The alarms that stand out from rounding noise, and the closest approaches, go to ball arithmetic: "
    '"rejected" counts those that were no witness. A negative gap means that the claim holds. '
    '"Floats against mpmath" is the largest disagreement on ordinary inputs, then with the closest approaches. '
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
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")

SIGNS = {"<=": "≤", ">=": "≥", "==": "=", "!=": "≠", "<": "<", ">": ">"}


def rounded_down(number: str) -> str:
    """Rounds down to four digits, so that a lower bound stays one."""
    short = Context(4, ROUND_FLOOR, MIN_EMIN, MAX_EMAX).create_decimal(number)
    return f"{short:e}" if short.adjusted() < -3 else f"{short:g}"


def tally(counts: Mapping[str, int]) -> str:
    """Returns a text such as "2 proved, 1 refuted". Semicolons part the verdicts if one has a comma of its own."""
    separator = "; " if any("," in outcome for outcome in counts) else ", "
    return separator.join(f"{count} {outcome}" for outcome, count in counts.items())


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
        "Compiled for": machine.compile_target or "not recorded",
    }


def claim_facts(claim: ClaimReport) -> dict[str, list[str]]:
    """Returns the evidence about a claim, as the lines under each label."""
    whole = Group(claim.cases)
    facts = {"Scope": list(map(_scope, grouped(claim.cases, lambda case: case.part, lambda _: 0)))}
    if claim.constant:
        facts["Constant"] = [str(claim.constant)]
    facts |= taken_on_trust(claim)
    if whole.total("evaluations"):
        facts |= {label: [line] for label, line in _search_facts(whole, claim.search_seconds).items()}
    if (closest := whole.closest) and not claim.worst:
        facts["Closest"] = [f"a gap of {closest.gap}, between {closest.lhs} and {closest.rhs}"]
    if whole.cross_check:
        facts["Cross-check"] = [_cross_check(whole.cross_check)]
    facts["No proof"] = _distinct([case.unproved for case in claim.cases])
    return {label: lines for label, lines in facts.items() if lines}


def taken_on_trust(claim: ClaimReport) -> dict[str, list[str]]:
    """Returns the assumed bounds and the data floats that the verdict rests on, as the lines under each label."""
    facts = {"Assumed": _distinct([text for case in claim.cases for text in case.assumptions])}
    if data := _distinct([datum for case in claim.cases for datum in case.data]):
        facts["Data"] = [f"floats that are known only up to rounding: {', '.join(data)}"]
    return {label: lines for label, lines in facts.items() if lines}


def by_machine(claim: ClaimReport) -> list[str]:
    """Returns what the prover did, part by part."""
    tried = [case for case in claim.cases if case.proof or case.verdict is Verdict.PROVED]
    groups = grouped(tried, lambda case: (case.part, case.verdict), lambda case: case.verdict)
    return [f"{_name(group) or 'Every input'}: {about_proofs(group)}." for group in groups]


def proof_formulas(claim: ClaimReport) -> list[tuple[str, str]]:
    """Returns the first few formulas at the heart of a proof, such as sums of squares, each with its case's name."""
    found = [(describe(case.part, case.sizes), case.proof.latex) for case in claim.cases if case.proof]
    return [(name, latex) for name, latex in found if latex][:_MOST_FORMULAS]


def by_hand(claim: ClaimReport, report: Report) -> Iterator[tuple[str, str, ClaimReport | None]]:
    """Yields each step, how it is checked, and the claim that checks it if the report has that."""
    for step, name in claim.by_hand.items():
        if not name:
            yield step, "No claim searches it.", None
        elif other := report.step_of(claim, name):
            yield step, f"Searched as {other.id}: {other.qualified_verdict}.", other
        elif claim.verdict is Verdict.PROVED and report.checks_steps:
            yield step, f"Searched as {name}, which held in this run, and has no entry of its own here.", None
        else:
            yield step, f"Searched as {name}, which is not in this report.", None


def case_row(group: Group) -> tuple[str, ...]:
    """Returns a row of the table of cases, with a cell for each of CASE_COLUMNS."""
    check = group.cross_check
    reasons = listed([case.reason for case in group.cases if case.reason], "; ")
    return (
        _name(group),
        ": ".join(filter(None, (group.cases[0].verdict, reasons))),
        "; ".join(filter(None, (_effort(group), about_proofs(group) if group.proofs else ""))),
        *(f"{group.total(count):,}" for count in ("undefined", "excluded", "alarms", "rejected")),
        _gap(group),
        f"{check.on_ordinary_inputs:.0e}, {check.largest_disagreement:.0e}" if check else "",
    )


def witnesses(claim: ClaimReport) -> dict[str, Witness]:
    """Returns the witnesses to show, by their titles."""
    found = {}
    if claim.simplest:
        found["Simplest witness"] = claim.simplest
    if claim.worst and claim.worst != claim.simplest:
        found["Worst witness"] = claim.worst
    if not found and claim.constant and claim.constant.witness:
        found["Witness against a stronger constant"] = claim.constant.witness
    return found


def run_command(claim: ClaimReport, report: Report) -> str:
    """Returns the command that repeats one claim, with only its own sizes and its share of the budget."""
    settings = report.settings
    options = {"--profile": settings.profile, "--seed": settings.seed, "--samples": settings.samples}
    if settings.budget_seconds:
        options["--budget"] = f"{max(0.001, settings.budget_seconds / len(report.claims)):.3f}s"
    options["--strategy"] = settings.strategy
    words = ["verify", "run", claim.target or claim.id]
    for option, value in options.items():
        if value is not None:
            words += [option, str(value)]
    names = {name for case in claim.cases for name in case.sizes}
    for name, values in settings.sizes.items():
        if name in names or not claim.cases:
            words += ["--set", f"{name}={','.join(values)}"]
    return shlex.join(words)


def reproduce_command(figure: str, report: Report) -> str:
    return shlex.join(["verify", "reproduce", figure, "--seed", str(report.settings.seed)])


def _search_facts(whole: Group, seconds: float) -> dict[str, str]:
    evaluations = whole.total("evaluations")
    facts = {"Effort": f"{counted(evaluations, 'evaluation')} in {seconds:.2f} s: {_effort(whole)}"}
    if excluded := whole.total("excluded"):
        met = evaluations - excluded
        facts["Hypotheses"] = f"met by {met:,} of {counted(evaluations, 'input')} ({_percent(met, evaluations)})"
    else:
        facts["Hypotheses"] = "no input was excluded"
    if undefined := whole.total("undefined"):
        facts["Undefined"] = f"at {counted(undefined, 'input')} ({_percent(undefined, evaluations)})"
    if coverage := whole.coverage:
        facts["Coverage"] = _coverage(coverage)
    facts["Alarms"] = f"{whole.total('alarms'):,} in floats"
    if rejected := whole.total("rejected"):
        facts["Alarms"] += f"; balls rejected {counted(rejected, 'candidate')}"
    return facts


def _coverage(coverage: Coverage) -> str:
    text = f"the claim applied and was defined at {counted(coverage.admitted, 'input')} in floats"
    if coverage.in_balls:
        text += f", and at {coverage.in_balls:,} more in ball arithmetic"
    if coverage.smallest_scale and coverage.largest_scale:
        text += f"; their scales ran from about {coverage.smallest_scale} to {coverage.largest_scale}"
    return text


def _distinct(texts: list[str]) -> list[str]:
    """Returns each text once, and no more of them than a page has room for."""
    found = list(dict.fromkeys(filter(None, texts)))
    if len(found) > MOST_ROWS:
        found[MOST_ROWS:] = [f"and {len(found) - MOST_ROWS:,} more in report.json"]
    return found


def _cross_check(check: CrossCheck) -> str:
    return (
        f"{'passed' if check.passed else 'failed'}, at {counted(check.points, 'point')} in {check.digits} digits:"
        f" floats and mpmath differ by up to {check.on_ordinary_inputs:.1g} on ordinary inputs,"
        f" and {check.largest_disagreement:.1g} with the closest approaches"
    )


def _gap(group: Group) -> str:
    if worst := group.worst:
        return rounded_down(worst.violation)
    return group.closest.gap if group.closest else ""


def _name(group: Group) -> str:
    if len(group.cases) == 1:
        return describe(group.cases[0].part, group.cases[0].sizes)
    return ", ".join(filter(None, (group.parts, group.sizes))) + f" ({len(group.cases):,} cases)"


def _scope(group: Group) -> str:
    inputs = listed([f"{name} in {domain}" for case in group.cases for name, domain in case.domains.items()])
    scope = "; ".join(filter(None, (inputs or "no inputs", group.sizes)))
    return f"{group.parts}: {scope}" if group.parts else scope


def _effort(group: Group) -> str:
    return ", ".join(f"{count:,} {strategy}" for strategy, count in group.effort.items())


def _percent(count: int, total: int) -> str:
    """Returns a share in percent, which is neither 0% nor 100% unless it is just that."""
    share = 100 * count / total
    if 0 < share < 0.1:
        return "under 0.1%"
    return "over 99.9%" if 99.9 < share < 100 else f"{share:.3g}%"
