"""What a file of claims tells the reader of a report: whose statements they are, and what was found."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias, get_args

from verify.errors import UsageError

Attribution: TypeAlias = Literal["authors", "as printed", "refuted by the authors", "question", "ours"]


@dataclass(frozen=True)
class Source:
    """Says where a claim comes from, and whose statement it is. It goes to `claim` or `all_of` as ``source``.

    A report then does not show a plain "refuted" over the names of authors who never asserted the statement.

    Parameters
    ----------
    text : str
        The citation.
    attribution : {"authors", "as printed", "refuted by the authors", "question", "ours"}
        The authors assert or conjecture it; or it is a literal reading of their text; or they say themselves that it
        is false; or they only ask it; or it is the statement of whoever wrote the claim.
    corrected : str
        The name of the claim that says what holds instead. A report shows the two side by side.

    Examples
    --------
    >>> @v.claim(x=v.real(0, 2), expect="refuted", source=v.Source("Lemma 2", "as printed", corrected="square"))
    ... def square_on_page_3(x):
    ...     return x * x <= x
    >>> square_on_page_3.source, square_on_page_3.attribution, square_on_page_3.corrected
    ('Lemma 2', 'as printed', 'square')
    """

    text: str
    attribution: Attribution
    corrected: str = ""

    def __post_init__(self) -> None:
        if not (isinstance(self.text, str) and isinstance(self.corrected, str)):
            raise UsageError("a Source takes its text, and the name of the corrected claim, as strings")
        if self.attribution not in get_args(Attribution):
            choices = ", ".join(map(repr, get_args(Attribution)))
            raise UsageError(f"attribution must be one of {choices}, not {self.attribution!r}")


@dataclass(frozen=True)
class Overview:
    """Introduces a suite or a file of claims. A report opens with it, if it is one of that file's variables.

    Parameters
    ----------
    title : str
    about : str
        A few sentences on what is checked.
    findings : dict
        The few main findings, in order. Each is a sentence or two, with the names of the claims that it rests on. A
        report shows a finding only if it has all those claims, and each came out as expected.
    notation : dict
        The meaning of each symbol that the statements use.

    Examples
    --------
    >>> overview = v.Overview(
    ...     "Notes on squares",
    ...     findings={"Lemma 2 needs x ≤ 1.": ["square_on_page_3", "square"]},
    ...     notation={"x": "a real number"},
    ... )
    >>> overview.title
    'Notes on squares'
    """

    title: str
    about: str = ""
    findings: dict[str, list[str]] = field(default_factory=dict)
    notation: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not (self.title and _are_texts([self.title, self.about])):
            raise UsageError("an Overview needs a title, and takes that and `about` as strings")
        if not (isinstance(self.notation, dict) and _are_texts([*self.notation, *self.notation.values()])):
            raise UsageError("notation must be a dict from each symbol to its meaning, both as strings")
        if not (
            isinstance(self.findings, dict)
            and _are_texts(list(self.findings))
            and all(names and _are_texts(names) for names in self.findings.values())
        ):
            raise UsageError("findings must be a dict from each sentence to a list of the names of its claims")


def _are_texts(items: object) -> bool:
    return isinstance(items, list | tuple) and all(isinstance(item, str) for item in items)
