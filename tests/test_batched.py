import numpy as np
import pytest

import verify as v


@pytest.mark.parametrize("batch", [(), (0,), (3,), (5, 41)])
def test_a_formula_runs_on_any_batch(batch):
    formula = v.batched(lambda A, x, t: v.exp(t) * A @ x, (2, 3), (3,), ())
    rng = np.random.default_rng(0)
    A, x, t = rng.standard_normal((2, 3)), rng.standard_normal((*batch, 3)), rng.standard_normal(batch)
    np.testing.assert_allclose(formula(A, x, t), np.exp(t)[..., None] * (x @ A.T), atol=1e-13)


def test_a_wrong_shape_is_refused():
    with pytest.raises(v.UsageError, match="end in the shapes"):
        v.batched(v.entropy, (3,))(np.ones((3, 2)))


@pytest.mark.parametrize("batch", [(), (0,), (3,), (5, 41)])
def test_there_is_a_gradient_for_each_array_and_each_member_of_the_batch(batch):
    formula = v.batched(lambda A, x, t: v.exp(t) * (A @ x).sum(), (2, 3), (3,), ())
    rng = np.random.default_rng(0)
    A, x, t = rng.standard_normal((2, 3)), rng.standard_normal((*batch, 3)), rng.standard_normal(batch)
    values, [in_A, in_x, in_t] = formula.value_and_grad(A, x, t)
    growth = np.exp(t)[..., None]
    np.testing.assert_allclose(values, np.exp(t) * (x @ A.sum(0)), atol=1e-13, strict=True)
    np.testing.assert_allclose(in_A, np.stack([growth * x] * 2, -2), atol=1e-13, strict=True)
    np.testing.assert_allclose(in_x, growth * A.sum(0), atol=1e-13, strict=True)
    np.testing.assert_allclose(in_t, values, atol=1e-13, strict=True)


def test_a_value_that_is_not_finite_has_no_gradient():
    _, [slopes] = v.batched(v.log, ()).value_and_grad([-1, 0, 2])
    np.testing.assert_array_equal(slopes, [np.nan, np.nan, 0.5])


def test_a_gradient_needs_one_number_and_all_the_arrays():
    with pytest.raises(v.UsageError, match=r"one number, not shape \(3,\)"):
        v.batched(v.exp, (3,)).value_and_grad(np.ones(3))
    with pytest.raises(v.UsageError, match="end in the shapes"):
        v.batched(v.exp, ()).value_and_grad(1, 2)


def test_a_batch_of_several_pieces_and_an_empty_one():
    x, form = np.random.default_rng(0).integers(-9, 9, (1001, 100)), v.batched(lambda x, t: t * x @ x, (100,), ())
    values, [in_x, in_t] = form.value_and_grad(x, 3)
    np.testing.assert_array_equal([values, form(x, 3), 3 * in_t], [3 * (x * x).sum(1)] * 3)
    np.testing.assert_array_equal(in_x, 6 * x)
    assert form(x[:0], 3).shape == (0,)
