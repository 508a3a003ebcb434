"""What a report of this suite opens with."""

import verify as v

overview = v.Overview(
    "Learning Eigenvectors for Free",
    about=(
        "Koolen, Kotłowski and Warmuth (NIPS 2011) ask whether predicting density matrices costs any more regret than"
        " predicting letters. The suite checks their theorems, the steps of their proofs and their three conjectures."
        " Some claims state what the paper itself denies or only asks, and their refutation is no error in it."
    ),
    findings={
        "Conjecture 3, the paper's open problem, is proved, given 8 steps by hand: for every n and T, the minimax"
        " regret of the matrix game is the classical one. The proof goes through Conjecture 2, with its sign corrected."
        " Language models wrote and checked the steps, and no person has refereed them.": ["minimax_theorem"],
        "Conjecture 1 is false, narrowly: Last Step Minimax has more regret on matrices than on letters.": [
            "conjecture1"
        ],
        "Conjecture 2 is printed with its sign reversed. With the intended sign, a search does not refute it.": [
            "conjecture2_as_printed",
            "conjecture2",
        ],
        "No counterexample was found to Lemma 1 or to Theorems 1 to 3.": ["lemma1", "theorem1", "theorem2", "theorem3"],
    },
    notation={
        "n, T, r": "The dimension, the number of rounds, and the number of rounds that are left.",
        "W, X, ℓ(W, X)": "The forecaster's density matrix, Nature's, and the loss: −tr(X log W), unless stated.",
        "Regret": "The forecaster's total loss, less that of the best fixed W.",
        "dyad": "xx* for a unit vector x.",
        "classical, letters": "Every matrix is diagonal, and each outcome is one of the n letters eᵢeᵢᵀ.",
        "free lunch": "A forecaster's worst-case regret on density matrices is no more than on letters.",
        "H, h": "The entropy H(A) = −tr(A log A), and h(x) = x log x.",
        "aᵢ, b, pᵢ": "The eigenvectors of A, the trace of B, and aᵢ* B aᵢ / b.",
        "φ_r(σ)": "The Shtarkov sum Σ r!/Πcᵢ! · exp(Σ h(σᵢ + cᵢ) − h(Σσᵢ + r)), over all counts c that add up to r.",
        "R_r(S)": "log φ_r of the eigenvalues of S. The classical minimax regret is log φ_T(0).",
        "Φ, Φ_r(d)": "The sum for two letters, Σ C(r, c) exp(h(m + d + c) + h(m − d + r − c)) over c from 0 to r.",
        "g, q": "Two functions in our proof of Conjecture 3. The page docs/minimax_theorem.md has that proof in full.",
        "Laplace, KT": "The forecasters that add 1, or ½ (Krichevsky and Trofimov), to each eigenvalue of the past.",
        "floored KT": "KT, with those eigenvalues rounded down.",
        "LSM": "Last Step Minimax, which plays as if each round were the last.",
        "Shtarkov": "The classical minimax forecaster, played in the eigenbasis of the past.",
        "paper's grid": "The 30 dyads of the plane on which the paper's experiments were run.",
        "paths of spectra": "The worst sequences that dynamic programming over the eigenvalues of the past finds.",
    },
)
