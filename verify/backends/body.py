"""The function under an integral or a supremum, as data that each arithmetic can run."""

from dataclasses import dataclass
from typing import Any

from verify.primitives.leaves import INPUT
from verify.primitives.over_a_variable import GRID, INTEGRAL, PARABOLAS, PEAKS
from verify.primitives.record import Primitive
from verify.programs.program import Program

_LARGEST_CHEAP = 40  # nanoseconds in floats
_STEPS_IN_MPMATH = 40_000  # for one integral, unless that is fewer than 300 calls


@dataclass(frozen=True)
class Body:
    """A program whose first input is the variable. Its other inputs are all that does not depend on the variable."""

    program: Program

    @property
    def primitives(self) -> set[Primitive]:
        return {step.primitive for step in self.program.steps} - {INPUT}

    @property
    def cost(self) -> float:
        """The nanoseconds of one call in floats."""
        return self._cost(is_wide=False)

    def _cost(self, is_wide: bool) -> float:
        steps = (step for step in self.program.steps if step.primitive is not INPUT)
        return 1 + sum(x.nanoseconds(len(args), data, is_wide) for x, args, data in steps)

    # The effort of floats is fixed beforehand, since all the inputs of a batch take the same steps.

    @property
    def is_total(self) -> bool:
        """Whether it is finite everywhere, and so has no singularity at an end."""
        return all(x.is_total is True for x in self.primitives)

    @property
    def quadrature(self) -> tuple[int, int]:
        """The degree of the rule on one panel, and how often the worst panel is halved."""
        if self.is_total and all(x.slopes for x in self.primitives):
            return 32, 2
        return 16, 14 if self.cost < _LARGEST_CHEAP else 4

    @property
    def golden_sections(self) -> int:
        """How many of them narrow each peak."""
        return 44 if self.cost < _LARGEST_CHEAP / 4 else 6

    def calls(self, primitive: Primitive) -> int:
        """Returns how often floats call the body."""
        if primitive is INTEGRAL:
            degree, splits = self.quadrature
            return (degree + 1) * (1 + 2 * splits)
        return GRID + 2 + PEAKS * (self.golden_sections + PARABOLAS)

    def nanoseconds(self, primitive: Primitive, is_wide: bool) -> float:
        return self.calls(primitive) * (1 + self._cost(is_wide))

    # The rules of the two primitives, by their names. What they use is slow to import.

    def in_balls(self, name: str, balls: Any, lo: Any, hi: Any, *outer: Any) -> list[Any]:
        from verify.backends.over_a_range import enclose

        return enclose(name, self.program, balls, lo, hi, outer)

    def in_mpmath(self, name: str, mp: Any, lo: Any, hi: Any, *outer: Any) -> list[Any]:
        from verify.arithmetic import quadrature
        from verify.backends.interpreter import Interpreter
        from verify.backends.precise import Precise

        interpreter = Interpreter(self.program, Precise(mp))

        def function(t: Any) -> list[Any]:
            return interpreter.on(dict(enumerate((t, *outer))))

        calls = int(_STEPS_IN_MPMATH / (8 + 4 * self.cost))
        if name == "integral":
            return quadrature.integral(mp, function, lo, hi, max(300, calls))
        return quadrature.supremum(mp, function, lo, hi, max(160, min(600, calls)))

    def in_script(self, name: str, lo: str, hi: str, *outer: str) -> str:
        names, lines = ["t", *outer], list[str]()
        for primitive, args, data in self.program.steps[len(names) :]:
            rule, operands = primitive.rule("script"), [names[k] for k in args]
            if isinstance(rule, str):
                formula = rule.format(*operands)
            else:
                formula = rule(*operands) if data is None else rule(data, *operands)
            names.append(f"u{len(lines)}")
            lines.append(f"{names[-1]} := {formula}")
        lines.append(f"[{', '.join(names[k] for k in self.program.outputs)}]")
        steps = "".join(f"        {line},\n" for line in lines)
        return f"{name}(mp, lambda t: (\n{steps}    )[-1], {lo}, {hi})"
