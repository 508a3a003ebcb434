"""Shows progress and results in a terminal, or as plain lines where there is none."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.progress import BarColumn, TextColumn, TimeElapsedColumn
from rich.progress import Progress as Display
from rich.table import Column, Table
from rich.text import Text

from verify.evidence.model import ClaimReport
from verify.rendering.constants import bracket
from verify.rendering.outline import findings
from verify.rendering.wording import about_the_worst, by_machine, outcome, tally, violation
from verify.results import Agreement, Progress, Reproduction, Result, Verdict
from verify.witness import counted, printable

_LOG_SECONDS = 10
_WIDEST_FINDING = 60  # characters. A figure may be a whole paragraph, which then wraps
_LONGEST_TABLE = 12  # claims


def console(*, stderr: bool) -> Console:
    """Returns a console that prints a user's text as it is."""
    plain = Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)
    if not plain.is_terminal:
        plain.width = 1000
    return plain


@contextmanager
def live_progress(screen: Console) -> Iterator[Callable[[Progress], None]]:
    """Yields a function that shows progress: as a bar in a terminal, and otherwise as a line now and then."""
    if not screen.is_terminal:
        yield _at_most_every(_LOG_SECONDS, lambda x: screen.print(f"{time.strftime('%H:%M:%S')}  {_described(x)}"))
        return
    columns = TextColumn("{task.description}", markup=False), BarColumn(20), TimeElapsedColumn()
    with Display(
        *columns, console=screen, transient=True, auto_refresh=False, redirect_stdout=False, redirect_stderr=False
    ) as display:
        task = display.add_task("starting", total=1)
        yield _at_most_every(
            0.1, lambda x: display.update(task, description=_described(x), completed=x.share, refresh=True)
        )


def _described(progress: Progress) -> str:
    return "  ".join(map(printable, (progress.claim, progress.case, f"{progress.evaluations:,} evaluations")))


def _at_most_every(seconds: float, show: Callable[[Progress], None]) -> Callable[[Progress], None]:
    shown = time.monotonic()

    def sometimes(progress: Progress) -> None:
        nonlocal shown
        if time.monotonic() >= shown + seconds:
            shown = time.monotonic()
            show(progress)

    return sometimes


def show_result(screen: Console, result: Result) -> None:
    screen.print(Text.assemble(f"{printable(result.id)}: ", _verdict(result), f". {printable(result.reason)}"))
    proofs = by_machine(ClaimReport.of(result)) if result.verdict is Verdict.PROVED else []
    details = [*(printable(f"by machine: {line}") for line in proofs), *result.details()]
    if worst := about_the_worst(result):
        details.append(printable(worst))
    if details:
        screen.print("\n".join(f"    {line}" for line in details))


def show_figure(screen: Console, figure: Reproduction) -> None:
    screen.print(Text.assemble(f"{printable(figure.id)}: ", _agreement(figure), f". {printable(figure.description)}"))
    for label, text in (("published", figure.published), ("computed", figure.computed), ("reading", figure.reading)):
        if text:
            screen.print(f"    {label:9}  {printable(text)}")


def show_figure_table(screen: Console, figures: Sequence[Reproduction]) -> None:
    """Lists the figures, with those that need a reader's attention first."""
    order = [Agreement.DIFFERS, Agreement.ERROR, Agreement.AS_READ, Agreement.MATCHES]
    table = _table(
        Column("Figure", overflow="fold"),
        "Agreement",
        *(Column(heading, overflow="fold", max_width=_WIDEST_FINDING) for heading in ("Published", "Computed")),
    )
    for figure in sorted(figures, key=lambda figure: order.index(figure.agreement)):
        table.add_row(printable(figure.id), _agreement(figure), printable(figure.published), printable(figure.computed))
    screen.print(table, soft_wrap=False)


def show_summary(screen: Console, results: Sequence[Result]) -> None:
    """Ends a run. A short one gets a table of all its claims, and a long one gets its findings and surprises."""
    if len(results) <= _LONGEST_TABLE:
        _show_table(screen, results)
        return
    verdicts = tally(Counter(result.qualified_verdict for result in results))
    screen.print(f"\n{counted(len(results), 'claim')}: {verdicts}.")
    for finding in findings(results):
        claims = ", ".join(claim.id for claim in finding.claims)
        screen.print(printable(f"- {finding.text} ({claims})"))
    if surprises := [result for result in results if not result.as_expected]:
        screen.print(f"{counted(len(surprises), 'surprise')}, where the verdict is not the expected one:", style="bold")
        _show_table(screen, surprises)
    else:
        screen.print("There is no surprise: each verdict is the expected one.")


def _show_table(screen: Console, results: Sequence[Result]) -> None:
    numbers = (Column(heading, justify="right") for heading in ("Evaluations", "Seconds", "Violation"))
    table = _table(Column("Claim", overflow="fold"), "Verdict", "Expected", *numbers)
    has_constants = any(result.constant for result in results)
    if has_constants:
        table.add_column("Best constant", overflow="fold")
    for result in results:
        constant = [printable(bracket(result.constant))] if has_constants else []
        table.add_row(
            printable(result.id),
            _verdict(result),
            result.expected,
            f"{result.evaluations:,}",
            f"{result.search_seconds:.1f}",
            violation(result),
            *constant,
        )
    screen.print(table, soft_wrap=False)


def _table(*columns: Column | str) -> Table:
    return Table(*columns, box=SIMPLE_HEAD, collapse_padding=True, pad_edge=False)


def _agreement(figure: Reproduction) -> Text:
    style = "green" if figure.agreement in (Agreement.MATCHES, Agreement.AS_READ) else "bold yellow"
    return Text(figure.agreement, style)


def _verdict(result: Result) -> Text:
    if result.as_expected:
        style = "green"
    elif result.verdict in (Verdict.INCONCLUSIVE, Verdict.ERROR):
        style = "bold yellow"
    else:
        style = "bold red"
    return Text(outcome(result), style)
