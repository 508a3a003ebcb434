"""Tiles, clipped inputs and the reuse of registers, against NumPy."""

import pickle

import numpy as np
import pytest

import verify as v
from verify.backends.tape import Tape
from verify.programs.products import Product, scheduled
from verify.tracing.placeholders import placeholders, program_of

PRODUCTS = {
    "plain": lambda A, B: A @ B.T,
    "a Gram matrix": lambda A, B: A @ A.T,
    "a chain": lambda A, B: A @ B.T @ A @ A.T @ B,
    "two that share a factor": lambda A, B: A @ B.T + A @ (A * B).T,
    "a triangle": lambda A, B: (A @ B.T)[np.triu_indices(len(A))],
    "complex": lambda A, B: ((A + 1j * B) @ (A - 2j * B).T).imag,
    "a diagonal": lambda A, B: ((A + 1j * B) @ (A.T - 2j)).diagonal().imag,
    "a diagonal that is not square": lambda A, B: (A @ B[1:].T).diagonal(),
    "another diagonal": lambda A, B: (A @ B.T).diagonal(1),
}


def traced(formula, shape):
    return program_of([formula(placeholders(0, np.prod(shape)).reshape(shape))], rigorous=False)


@pytest.mark.parametrize("shape", [(2, 3), (3, 4), (4, 3), (7, 5)])
@pytest.mark.parametrize("name", PRODUCTS)
def test_products_of_whole_numbers_are_exact(name, shape):
    pairs = np.random.default_rng(0).integers(-9, 10, (40, 2, *shape))
    expected = [PRODUCTS[name](*pair).ravel() for pair in pairs]
    program = traced(lambda x: PRODUCTS[name](*x), (2, *shape))
    for wide in (False, True):
        np.testing.assert_array_equal(Tape(program, wide=wide)(pairs.reshape(40, -1).T).T, expected)


def test_a_product_is_found_as_a_whole_and_each_entry_gets_jitter():
    program = traced(lambda x: x[0] @ x[1], (2, 4, 4))
    [product] = [work for work in scheduled(program) if isinstance(work, Product)]
    assert sorted(product.results) == sorted(program.outputs)
    moves = abs(Tape(program)(np.ones((32, 32)), 1e-6) - 4).max(axis=1)
    assert ((moves > 1e-6) & (moves < 2e-5)).all()


@pytest.mark.parametrize("wide", [False, True])
@pytest.mark.parametrize(("low", "high"), [(-1, 2), (2, -1)])
def test_a_clipped_input_beside_the_plain_one(low, high, wide):
    x = np.array([-np.inf, -3, -1, 0.5, 2, 7, np.inf, np.nan])
    program = traced(lambda x: v.array([v.clip(x, low, high), v.maximum(x, low), x]), (1,))
    np.testing.assert_array_equal(Tape(program, wide=wide)(x[None]), [x.clip(low, high), np.maximum(x, low), x])


def test_jitter_does_not_move_an_input_past_its_bounds():
    moved = Tape(traced(lambda x: v.clip(x, 0, 1), (1,)))(np.ones((1, 32)), 1e-6)
    assert moved.min() < moved.max() == 1


def test_exp_does_not_depend_on_the_neighbouring_lanes():
    x, exp = np.linspace(-699, 699, 31), v.batched(v.exp, ())
    np.testing.assert_array_equal(exp(np.append(x, 1e9))[:-1], exp(x))


def test_a_program_comes_back_from_a_pickle():
    program = traced(lambda x: v.expm(x + x.T) @ x / 3, (3, 3))
    assert pickle.loads(pickle.dumps(program)) == program
