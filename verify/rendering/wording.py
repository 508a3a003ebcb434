"""Words what `report.md` and `report.html` both say, as plain text. Each escapes it in its own way."""

import shlex
from collections.abc import Iterator, Mapping
from decimal import MAX_EMAX, MIN_EMIN, ROUND_FLOOR, Context

from verify.evidence.model import ClaimReport, Report
from verify.rendering.groups import MOST_ROWS, Group, grouped, listed
from verify.rendering.proofs import about_proofs
from verify.results import Coverage, CrossCheck, Reproduction, Result, Verdict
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
ATTRIBUTIONS = {
    "authors": "The authors' own statement",
    "as printed": "A literal reading of the text",
    "refuted by the authors": "The authors say themselves that this is false",
    "question": "The authors ask this, and do not assert it",
    "ours": "Our statement, not the authors'",
}
_REFUTED = {
    "as printed": "refuted as printed",
    "question": "refuted, answering a question",
    "refuted by the authors": "refuted, as the authors say",
    "ours": "refuted, our own statement",
}
UNASSERTED = {
    _REFUTED["as printed"]: "the text fails if it is read literally. That marks a misprint, or something left unsaid.",
    _REFUTED["question"]: "the authors only ask whether it holds, so this is no error of theirs.",
    _REFUTED["refuted by the authors"]: "the authors say that it is false, and the witness bears them out.",
    _REFUTED["ours"]: "the authors never stated it, so this is no error of theirs.",
}
STRATEGIES = {
    "uniform": "samples from each domain's own distribution.",
    "aimed": "samples from where inequalities tend to break, such as low ranks and boundaries.",
    "ascent": "steps that climb towards a violation.",
    "escape": "a walk that rescales the inputs, and keeps away from the cases of equality.",
    "fine": "aimed samples, ascent and escape at about 30 digits.",
    "exhaustive": "every input of a finite domain.",
    "enumerated, of more": "some inputs of a finite domain, which there was no time to finish.",
    "proposed": "inputs that the claim lists as worth trying.",
    "known": "witnesses of earlier runs.",
}
TERMS = (
    "A case is one part of a claim at one choice of sizes. "
    "An alarm is a float result on the wrong side; rounding raises them wherever a claim is tight. "
    "The alarms that stand out from rounding noise, and the closest approaches, go to ball arithmetic: "
    '"rejected" counts those that were no witness. A negative gap means that the claim holds. '
    '"Floats against mpmath" is the largest disagreement on ordinary inputs. '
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
CHECK_COMMAND = "verify check . --trust signer.pub"
_AS_PRINTED = "_as_printed"
_NOTABLE_DISAGREEMENT = 1e-9
BY_MACHINE, BY_HAND = "By machine", "By hand, and not proved by machine"
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")

SIGNS = {"<=": "≤", ">=": "≥", "==": "=", "!=": "≠", "<": "<", ">": ">"}


def rounded_down(number: str) -> str:
    """Rounds down to four digits, so that a lower bound stays one."""
    short = Context(4, ROUND_FLOOR, MIN_EMIN, MAX_EMAX).create_decimal(number)
    return f"{short:f}" if -3 <= short.adjusted() <= 3 else f"{short:e}"


def tally(counts: Mapping[str, int]) -> str:
    """Returns a text such as "2 proved, 1 refuted". Semicolons part the verdicts if one has a comma of its own."""
    separator = "; " if any("," in outcome for outcome in counts) else ", "
    return separator.join(f"{count} {outcome}" for outcome, count in counts.items())


def attribution(claim: ClaimReport | Result) -> str:
    """Returns whose statement a claim is. One that does not say, and is named `x_as_printed`, is as printed."""
    return claim.attribution or ("as printed" if claim.id.endswith(_AS_PRINTED) else "")


def corrected(entry: ClaimReport | Reproduction) -> str:
    """Returns the name of an entry's corrected form. For `x_as_printed` that is `x`, unless it names another."""
    if isinstance(entry, ClaimReport) and entry.corrected:
        return entry.corrected
    return entry.id.removesuffix(_AS_PRINTED) if entry.id.endswith(_AS_PRINTED) else ""


def outcome(claim: ClaimReport | Result) -> str:
    """Returns the verdict as it is shown. A refutation of what the authors never asserted says so."""
    if claim.verdict is Verdict.REFUTED:
        return _REFUTED.get(attribution(claim), claim.qualified_verdict)
    return claim.qualified_verdict


def citation(claim: ClaimReport) -> str:
    """Returns whose statement a claim is, and then its source."""
    return ". ".join(filter(None, (ATTRIBUTIONS.get(attribution(claim)), claim.source)))


def violation(claim: ClaimReport | Result) -> str:
    """Returns the least violation for a table: that of the witness that is shown, and the worst one if it differs."""
    if not claim.worst:
        return ""
    shown, worst = (rounded_down(x.violation) for x in (claim.simplest or claim.worst, claim.worst))
    return shown if shown == worst else f"{shown} (simplest), {worst} (worst)"


def about_the_worst(claim: ClaimReport | Result) -> str:
    """Returns a sentence to go under the simplest witness, if the worst one fails by another amount."""
    if not (claim.simplest and claim.worst) or _amount(claim.simplest) == _amount(claim.worst):
        return ""
    return f"The worst witness found{_place(claim.worst)} fails by {_amount(claim.worst)}."


def about_the_failure(claim: ClaimReport) -> str:
    """Returns by how much a refuted claim fails, with each figure under the name of its own witness."""
    if not (shown := claim.simplest or claim.worst):
        return ""
    if worst := about_the_worst(claim):
        return f"The simplest witness{_place(shown)} fails by {_amount(shown)}. {worst}"
    return f"The witness{_place(shown)} fails by {_amount(shown)}."


def what_was_checked(report: Report) -> str:
    """Returns the sentences with which a page opens."""
    if not report.claims:
        return f"{counted(len(report.figures), 'published figure')} computed again, each beside what was printed."
    surprises = sum(not claim.verdict.meets(claim.expected) for claim in report.claims)
    return (
        f"This run checked {counted(len(report.claims), 'claim')},"
        f" and {f'{surprises:,} did not come' if surprises else 'each came'} out as expected."
        " A claim is a mathematical statement that is written as code, and is checked at the sizes listed with it."
        " Floats search for a counterexample, and only exact or ball arithmetic refutes or proves."
        " A claim that survived is not proved."
    )


def legend(report: Report) -> dict[str, str]:
    """Returns the meaning of each verdict, and of each kind of refutation that the report has."""
    outcomes = set(map(outcome, report.claims))
    return {**{str(x): text for x, text in VERDICTS.items()}, **{x: y for x, y in UNASSERTED.items() if x in outcomes}}


def strategies(report: Report) -> dict[str, str]:
    """Returns the meaning of each strategy that the report names."""
    used = Group([case for claim in report.claims for case in claim.cases]).effort
    return {name: meaning for name, meaning in STRATEGIES.items() if name in used}


def about_the_signature(report: Report) -> str:
    """Returns the sentences that lead up to CHECK_COMMAND."""
    signer = f"the key {report.signer[:16]}" if report.signer else "the key in signer.pub"
    return (
        f"This page, report.json and the witnesses' files are signed by {signer}."
        " In their folder, the command below checks that nothing has changed since, and prints the id of the key."
        " Whoever can change the report can replace signer.pub too, so compare that id with one that you got from the"
        " signer in another way."
    )


def about_replay(report: Report) -> str:
    text = "Add --replay to confirm each witness and each proof again"
    files = listed([claim.target.rpartition("::")[0] for claim in report.claims if claim.target])
    return f"{text}, and after it the path of your copy of {files}." if files else f"{text}."


def code_lines(code: str) -> list[str]:
    """Returns the lines of a listing, with their indentation and without control characters."""
    lines = code.expandtabs(4).split("\n")
    return ["".join(x if x.isprintable() else "\N{REPLACEMENT CHARACTER}" for x in line) for line in lines]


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
    """Returns what the prover was to show, for which inputs, and what it did, part by part."""
    tried = [case for case in claim.cases if case.proof or case.verdict is Verdict.PROVED]
    groups = grouped(tried, lambda case: (case.part, case.verdict), lambda case: case.verdict)
    return [f"{_goal(claim, group)}: {about_proofs(group)}." for group in groups]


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
            yield step, f"Searched as {other.id}: {outcome(other)}.", other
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
        f"{check.on_ordinary_inputs:.0e}" if check else "",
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
    text = (
        f"{'passed' if check.passed else 'failed'}: on ordinary inputs, floats differ from mpmath at {check.digits}"
        f" digits by up to {check.on_ordinary_inputs:.1g}"
    )
    if check.largest_disagreement > max(check.on_ordinary_inputs, _NOTABLE_DISAGREEMENT):
        text += (
            ". The closest approaches are no part of this test, since they seek out the places where floats fail."
            f" There the two differ by up to {check.largest_disagreement:.1g}, and ball arithmetic decides"
        )
    return text


def _amount(witness: Witness) -> str:
    return "an exact tie" if witness.is_tie else f"at least {rounded_down(witness.violation)}"


def _place(witness: Witness) -> str:
    return f", at {case}," if (case := describe(witness.part, witness.sizes)) else ""


def _goal(claim: ClaimReport, group: Group) -> str:
    """Returns what a group of cases states, and for which inputs and sizes."""
    part, *others = {case.part for case in group.cases}
    statement = "" if others else claim.parts.get(part, "").rstrip(".")
    subject = ", ".join(filter(None, (group.parts, statement and f"“{statement}”")))
    subject = subject or ("Its code" if claim.by_hand else "The statement")
    scope = "; ".join(filter(None, (_inputs(group), group.sizes)))
    count = f" ({len(group.cases):,} cases)" if len(group.cases) > 1 else ""
    return f"{subject}, for {scope}{count}" if scope else subject


def _inputs(group: Group) -> str:
    return listed([f"{name} in {domain}" for case in group.cases for name, domain in case.domains.items()])


def _gap(group: Group) -> str:
    if worst := group.worst:
        return rounded_down(worst.violation)
    return group.closest.gap if group.closest else ""


def _name(group: Group) -> str:
    if len(group.cases) == 1:
        return describe(group.cases[0].part, group.cases[0].sizes)
    return ", ".join(filter(None, (group.parts, group.sizes))) + f" ({len(group.cases):,} cases)"


def _scope(group: Group) -> str:
    scope = "; ".join(filter(None, (_inputs(group) or "no inputs", group.sizes)))
    return f"{group.parts}: {scope}" if group.parts else scope


def _effort(group: Group) -> str:
    return ", ".join(f"{count:,} {strategy}" for strategy, count in group.effort.items())


def _percent(count: int, total: int) -> str:
    """Returns a share in percent, which is neither 0% nor 100% unless it is just that."""
    share = 100 * count / total
    if 0 < share < 0.1:
        return "under 0.1%"
    return "over 99.9%" if 99.9 < share < 100 else f"{share:.3g}%"
