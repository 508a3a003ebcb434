"""Draws bump.svg, the picture of Conjecture 1's failure: python docs/bump.py"""

from pathlib import Path

from conjectures.eigenvectors.plots import bump
from verify.rendering.charts import draw

Path(__file__).with_suffix(".svg").write_text(draw(bump.function()), encoding="utf-8")
