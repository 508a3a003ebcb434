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
