"""What a report of this suite opens with."""

import verify as v

overview = v.Overview(
    "Matrix-Free Preconditioning in Online Learning",
    about=(
        "Cutkosky and Sarlos's slides (2019) leave out constants and logarithms on purpose. So a claim that is refuted"
        " as printed marks what a slide omits, and is no error in their paper. The constants in the corrected bounds"
        " are our own derivations, and the bettors are our reconstructions, not the authors' code."
    ),
    findings={
        "RecursiveOptimizer's bound for all gradients survives, once it has constants and logarithms.": [
            "recursive_bound",
            "recursive_bound_as_printed",
        ],
        "RecursiveOptimizer's better bound for a strong signal survives, with logarithms in its condition too.": [
            "preconditioned_bound",
            "preconditioned_bound_as_printed",
        ],
        "Slide 10's question has no one answer: either of √(dV) and ‖u‖√G can be the smaller.": [
            "matrix_rate_is_better",
            "matrix_rate_is_worse",
        ],
    },
    notation={
        "d, T": "The dimension, and the number of rounds.",
        "wₜ, gₜ, u": "The learner's point in round t, the gradient that it then sees, and a comparator.",
        "R(u)": "The regret, Σ⟨gₜ, wₜ − u⟩.",
        "G, Gᵢ, V, X": "Σ‖gₜ‖², Σ gₜᵢ², Σ⟨gₜ, u⟩² and −Σ⟨gₜ, u⟩.",
        "W, ε, vₜ": "A bettor's wealth, its first wealth, and the fraction that it bets: wₜ = Wₜ₋₁vₜ.",
        "v*": "The oracle's fraction u/√V. A fraction v is admissible if every |⟨gₜ, v⟩| ≤ ½.",
        "ρ(v)": "The inner regret: that of the fractions against v, for the losses −ln(1 − ⟨gₜ, v⟩).",
        "δ": "The first wealth of each coordinate of the diagonal bettor, which RecursiveOptimizer has inside it.",
        "Φ(r, a, B)": "2r max(√(BL), 2L), where L = max(1, ln(r max(√B, 2)/a)).",
        "Ψ(r, H)": "Φ(r, δ/√(1 + 4H), 3H + 5/2).",
        "N": "4 Σ |uᵢ| Ψ(½, Gᵢ).",
        "F(T, m)": "The gradients gₜ = (sₜ − m, −sₜ − m)/2 for sₜ = 1, −1, 1, …: a drift m under noise.",
        "KT": "The bettor of Krichevsky and Trofimov, whose fraction is −Σg/t.",
    },
)
