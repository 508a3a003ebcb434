"""The parts of a script around its function `sides`: the comments, the helpers and the check."""

from decimal import Decimal

from verify.arithmetic.balls import parameters
from verify.claims import Claim, Part
from verify.problem import Problem
from verify.script import helpers
from verify.witness import Entries, Witness, describe, printable

_VIOLATION = """\
def recheck(k, claim):  # mpmath gives no error bounds, so the violation has to come out the same at two precisions
    earlier = mp.nan
    for digits in {precisions}:
        with mp.workdps(digits):
            left, right, gap, meets_hypotheses = sides(k)
        if meets_hypotheses == 1 and gap > 0 and (gap == earlier or abs(gap - earlier) < gap / 10**10 < mp.inf):
            print("left side: ", mp.nstr(left, {shown}), "\\nright side:", mp.nstr(right, {shown}))
            return print("violation: ", mp.nstr(gap, 20), f"\\n{{claim}} fails here.")
        earlier = gap if meets_hypotheses == 1 else mp.nan
    raise SystemExit("This is no counterexample.")"""

_TIE = """\
def recheck_tie(k, claim):  # mpmath gives no error bounds, so the sides have to agree at two precisions
    was_tie = False
    for digits in {precisions}:
        with mp.workdps(digits):
            left, right, gap, meets_hypotheses = sides(k)
            scale = abs(left) + abs(right) if left and right else 1
            is_tie = meets_hypotheses == 1 and mp.isfinite(gap) and abs(gap) <= noise() * scale
        if is_tie and was_tie:
            print("left side: ", mp.nstr(left, {shown}), "\\nright side:", mp.nstr(right, {shown}))
            print(f"The two sides agree at {{digits}} digits.")
            return print(claim, "fails here.")
        was_tie = is_tie
    raise SystemExit("This is no counterexample.")"""

_NO_NOISE = (
    "def noise(): return mpf(0)  # the matrices are diagonal, so a tiny eigenvalue beside a vast one is no rounding"
)
_MOST_EXTRA_DIGITS = 2000  # for a small violation


def heading(claim: Claim, part: Part, problem: Problem, witness: Witness) -> str:
    """Returns the script up to its import. A user's text stands only here, in comments of one line."""
    case = describe(witness.part, witness.sizes)
    comments = [f"Claim: {claim.id}, at {case}" if case else f"Claim: {claim.id}", claim.statement]
    comments.append("; ".join(f"{name} is in {domain}" for name, domain in part.domains.items()))
    comments += [f"{name} is {words}" for name, words in witness.in_words.items()]
    given = witness.inputs.items() if witness.exact_parameters else ()
    comments += [f"{name} = {_in_a_line(entries)}" for name, entries in (*witness.shown.items(), *given)]
    comments += [f"Note: {remark}" for remark in witness.remarks]
    if problem.data:
        comments.append("Note: the claim takes floats as data. They are known only up to rounding, and exact here.")
    lines = "".join(f"# {printable(comment)}\n" for comment in comments if comment)
    # Python takes a comment on the first two lines for the file's encoding, if it looks like one.
    return (
        f'"""Rechecks a counterexample. It needs mpmath and nothing else."""\nfrom mpmath import mp, mpf\n\n{lines}\n'
    )


def completed(sides: str, problem: Problem, witness: Witness) -> str:
    """Returns the code that follows the heading, given the source of `sides(k)`.

    That function returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses
    hold.
    """
    failures, digits = witness.comparisons, _digits_for(witness)
    shown = max(20, *(len(side) for x in failures for side in (x.lhs, x.rhs)))
    templates = dict.fromkeys(_TIE if x.is_tie else _VIOLATION for x in failures)
    checks = [x.format(precisions=[digits * 2**k for k in range(5)], shown=shown) for x in templates]
    calls = []
    for k, failure in enumerate(failures):
        claim = f"The claim{f' for {failure.name}' if failure.name else ''}, left {failure.relation} right,"
        calls.append(f"{'recheck_tie' if failure.is_tie else 'recheck'}({k}, {claim!r})")
    is_diagonal = problem.largest_matrix and any(map(parameters.POWER.fullmatch, witness.exact_parameters))
    functions = helpers.needed_by("\n".join([sides, *checks]), {"noise": _NO_NOISE} if is_diagonal else {})
    return "\n\n".join(filter(None, [sides, functions, *checks, "\n".join(calls)])) + "\n"


def _digits_for(witness: Witness) -> int:
    """Returns a precision that resolves the violation, and each parameter that is the sum of a power and a number."""
    powers = filter(None, map(parameters.POWER.fullmatch, witness.exact_parameters))
    near_ends = [abs(int(match[3])) * 10 ** int(match[4]) for match in powers if match[1]]
    smallness = min(_MOST_EXTRA_DIGITS, max(0, -Decimal(witness.violation).adjusted()))
    return witness.bits // 2 + 60 + smallness + max(near_ends, default=0)


def _in_a_line(entries: Entries) -> str:
    return entries if isinstance(entries, str) else f"[{', '.join(map(_in_a_line, entries))}]"
