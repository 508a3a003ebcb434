"""Rewrites a syntax tree so that its functions' operators, calls and conditions go through `hooks`.

Every new node takes the position of the one that it replaces, so errors name the user's own lines.
"""

import ast
import copy
import itertools
import types
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from fractions import Fraction
from typing import Any

from verify.as_written import hooks
from verify.as_written.scalars import looks_exact
from verify.constants import fraction_of

_HOOKS = "<hooks>"  # this constant is replaced by the module, so that the user's globals need no new name
_OPERATORS = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "truediv",
    ast.FloorDiv: "floordiv",
    ast.Mod: "mod",
    ast.Pow: "pow",
    ast.MatMult: "matmul",
    ast.Lt: "lt",
    ast.LtE: "le",
    ast.Gt: "gt",
    ast.GtE: "ge",
    ast.Eq: "eq",
    ast.NotEq: "ne",
}
_FLOAT_DIGITS = 15  # a decimal of 16 or 17 digits that a float prints as was copied from a computation
_LARGEST_EXPONENT = 100_000


def rewritten(tree: ast.Module, lines: list[str], filename: str, flags: int) -> types.CodeType:
    """Returns the code of a module whose functions are exact. It changes the tree."""
    tree = ast.fix_missing_locations(_Rewriter(lines).visit(tree))
    return _with_hooks(compile(tree, filename, "exec", flags, dont_inherit=True))


def is_rewritten(code: types.CodeType) -> bool:
    return any(constant is hooks for constant in code.co_consts)


def _with_hooks(code: types.CodeType) -> types.CodeType:
    def replaced(constant: Any) -> Any:
        if isinstance(constant, types.CodeType):
            return _with_hooks(constant)
        return hooks if isinstance(constant, str) and constant == _HOOKS else constant

    constants = tuple(map(replaced, code.co_consts))
    return code.replace(co_consts=(*constants, hooks))  # the last one marks even code that needs no hook


def _attribute(name: str) -> ast.expr:
    return ast.Attribute(ast.Constant(_HOOKS), name, ast.Load())


def _hook(name: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(_attribute(name), list(arguments), [])


def _operator(name: str, left: ast.expr, right: ast.expr) -> ast.expr:
    return ast.Call(ast.Subscript(_attribute("operators"), ast.Constant(name), ast.Load()), [left, right], [])


def _unless(name: str, truth: bool, branch: ast.expr) -> ast.expr:
    """Returns `branch if name is not truth else None`."""
    test = ast.Compare(ast.Name(name, ast.Load()), [ast.IsNot()], [ast.Constant(truth)])
    return ast.IfExp(test, branch, ast.Constant(None))


def _assigns(*branches: ast.expr) -> bool:
    """Returns whether a branch has a `:=`, which would take effect whichever branch the input chooses."""
    return any(isinstance(node, ast.NamedExpr) for branch in branches for node in ast.walk(branch))


class _Rewriter(ast.NodeTransformer):
    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        self._names = (f"@{k}" for k in itertools.count())  # no variable of the user's can have these
        self._may_bind = False  # Python allows := neither in a class's body nor in what a comprehension runs over
        self._is_in_iterable = False

    @contextmanager
    def _scope(self, *, may_bind: bool, is_iterable: bool = False) -> Iterator[None]:
        before = self._may_bind, self._is_in_iterable
        self._is_in_iterable |= is_iterable
        self._may_bind = may_bind and not self._is_in_iterable
        yield
        self._may_bind, self._is_in_iterable = before

    def visit(self, node: ast.AST) -> Any:
        result = super().visit(node)
        for new in result if isinstance(result, list) else [result]:
            if new is not node:
                ast.copy_location(new, node)
        return result

    def _bound(self, expression: ast.expr) -> tuple[str, ast.expr]:
        name = next(self._names)
        return name, ast.NamedExpr(ast.Name(name, ast.Store()), expression)

    # Scopes

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        if any("jit" in ast.unparse(decorator) for decorator in node.decorator_list):
            return node  # Numba compiles it, and its results are data
        node.decorator_list = [self.visit(decorator) for decorator in node.decorator_list]
        node.args = self.visit(node.args)
        with self._scope(may_bind=True):
            node.body = self.generic_visit(ast.Module(node.body, [])).body  # type: ignore[attr-defined]
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        node.args = self.visit(node.args)
        with self._scope(may_bind=True):
            node.body = self._returned(node.body)
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        with self._scope(may_bind=False):
            return self.generic_visit(node)

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        with self._scope(may_bind=False, is_iterable=True):
            node.iter = self.visit(node.iter)
        node.ifs = [self.visit(test) for test in node.ifs]
        return node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return node  # an annotation is no arithmetic

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        node.value = node.value and self.visit(node.value)
        return node

    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        node.guard = node.guard and self.visit(node.guard)  # a pattern has to stay a literal
        node.body = self.generic_visit(ast.Module(node.body, [])).body  # type: ignore[attr-defined]
        return node

    def visit_Import(self, node: ast.Import) -> Any:
        return [*(ast.Expr(_hook("importing", ast.Constant(alias.name))) for alias in node.names), node]

    def visit_ImportFrom(self, node: ast.ImportFrom) -> Any:
        if node.module == "__future__" or not self._may_bind:
            return node
        return [ast.Expr(_hook("importing", ast.Constant("." * node.level + (node.module or "")))), node]

    # Arithmetic

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        if type(node.value) is not float:
            return node
        text = self._lines[node.lineno - 1].encode()[node.col_offset : node.end_col_offset].decode(errors="replace")
        try:
            decimal = Decimal(text)
        except ArithmeticError:  # before Python 3.12, positions inside an f-string are unreliable
            return node
        if float(decimal) != node.value or abs(decimal.adjusted()) > _LARGEST_EXPONENT:
            return node
        if looks_exact(node.value) and fraction_of(node.value) == Fraction(decimal):
            return node
        if len(decimal.normalize().as_tuple().digits) > _FLOAT_DIGITS and decimal == Decimal(repr(node.value)):
            return node
        return _hook("literal", node, ast.Constant(str(decimal)))

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        name = _OPERATORS.get(type(node.op))
        return _operator(name, node.left, node.right) if name else node

    def visit_AugAssign(self, node: ast.AugAssign) -> Any:
        name, target, before = _OPERATORS.get(type(node.op)), node.target, []
        if not name or not (self._may_bind or isinstance(target, ast.Name)):
            return self.generic_visit(node)
        if isinstance(target, ast.Attribute | ast.Subscript):  # its parts must be computed only once
            target.value, assignment = self._held(self.visit(target.value))
            before.append(assignment)
        if isinstance(target, ast.Subscript):
            target.slice, assignment = self._held(
                ast.Subscript(_attribute("index"), self.visit(target.slice), ast.Load())
            )
            before.append(assignment)
        old = copy.copy(target)
        old.ctx = ast.Load()
        return [*before, ast.Assign([self.visit(target)], _operator(f"i{name}", old, self.visit(node.value)))]

    def _held(self, expression: ast.expr) -> tuple[ast.expr, ast.stmt]:
        name = next(self._names)
        return ast.Name(name, ast.Load()), ast.Assign([ast.Name(name, ast.Store())], expression)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Store):
            node.value = _hook("Entries", node.value)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if node.attr in ("real", "imag") and isinstance(node.ctx, ast.Load):
            return _hook("part", node.value, ast.Constant(node.attr))
        if node.attr in ("all", "any", "sum", "mean", "astype", "item") and isinstance(node.ctx, ast.Load):
            node.value = _hook("as_numpys", node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        node.func = ast.copy_location(_hook("callee", node.func), node.func)
        return node

    # Comparisons and conditions

    def visit_Return(self, node: ast.Return) -> ast.AST:
        node.value = node.value and self._returned(node.value)
        return node

    def _returned(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Compare) and len(node.ops) == 1 and (name := _OPERATORS.get(type(node.ops[0]))):
            sides = self.visit(node.left), self.visit(node.comparators[0])
            return ast.copy_location(_hook("returned", ast.Constant(name), *sides), node)
        return self.visit(node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if len(node.ops) > 1 and not self._may_bind:
            return node
        return self._chain(node.left, node.ops, node.comparators)

    def _chain(self, left: ast.expr, relations: list[ast.cmpop], others: list[ast.expr]) -> ast.expr:
        """Returns `a <= x <= b` as `a <= x and x <= b`, with x computed once."""
        name, right = self._bound(others[0]) if len(relations) > 1 else ("", others[0])
        hook = _OPERATORS.get(type(relations[0]))
        first = _operator(hook, left, right) if hook else ast.Compare(left, relations[:1], [right])
        if len(relations) == 1:
            return first
        return self._joined(first, self._chain(ast.Name(name, ast.Load()), relations[1:], others[1:]), stops_at=False)

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        may_run_both = self._may_bind and not _assigns(*node.values[1:])
        self.generic_visit(node)
        if not may_run_both:
            return node
        result = node.values[-1]
        for first in reversed(node.values[:-1]):
            result = self._joined(first, result, stops_at=isinstance(node.op, ast.Or))
        return result

    def _joined(self, first: ast.expr, second: ast.expr, *, stops_at: bool) -> ast.expr:
        name, first = self._bound(first)
        truth, test = self._bound(_hook("truth", ast.Name(name, ast.Load())))
        return _hook("joined", first, test, _unless(truth, stops_at, second), ast.Constant(stops_at))

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        may_run_both = self._may_bind and not _assigns(node.body, node.orelse)
        self.generic_visit(node)
        if not may_run_both:
            return node
        truth, test = self._bound(_hook("truth", node.test))
        return _hook("chosen", test, _unless(truth, False, node.body), _unless(truth, True, node.orelse))

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        self.generic_visit(node)
        name = {ast.Not: "negation", ast.Invert: "inverted"}.get(type(node.op))
        return _hook(name, node.operand) if name else node
