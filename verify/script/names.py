"""Makes a script's names from a claim's. Whatever a user called something, its name here is only a name."""

import builtins
import keyword
import unicodedata
from collections.abc import Iterator
from itertools import count

from verify.script import helpers

_OWN = ("mp", "mpf", "sides", "recheck", "recheck_tie", "clenshaw_curtis", "Any", "k", "z", "_")
_LONGEST = 40


class Names:
    def __init__(self) -> None:
        self._fixed = {*_OWN, *helpers.sources(), *vars(builtins), *keyword.kwlist}
        self._reserved = set(self._fixed)

    def of_function(self, wish: str) -> str:
        """Returns a name that nothing else will get."""
        name = next(self.candidates(wish))
        self._reserved.add(name)
        return name

    def candidates(self, wish: str) -> Iterator[str]:
        """Yields names that no function has, with the nearest to the wish first."""
        wish = unicodedata.normalize("NFKC", wish).strip("_")
        if not (wish.isidentifier() and wish.isprintable() and len(wish) <= _LONGEST):
            wish = "y"
        for k in count(1):
            name = f"{wish}_{k}" if k > 1 else f"{wish}_" if wish in self._fixed else wish
            if name not in self._reserved:
                yield name
