"""The manual's notebook, in a real kernel."""

from pathlib import Path

import nbclient
import nbformat


def test_each_cell_shows_what_the_text_promises(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    notebook = nbformat.read(Path(__file__).parents[1] / "docs/notebook.ipynb", as_version=4)
    nbclient.execute(notebook, cwd=tmp_path)
    outputs = {cell.id: cell.outputs for cell in notebook.cells if cell.cell_type == "code"}
    assert outputs.pop("helpers") == []
    shown = {cell: output.data for cell, [*_, output] in outputs.items()}
    remarks = [output.text for cell in outputs.values() for output in cell[:-1]]
    assert all(remark.startswith("Compiling") for remark in remarks)

    for verdict in ("refuted", "proved", "survived", "error"):
        assert f": {verdict}</h4>" in shown[verdict]["text/html"]
    assert "In[7]:3: this value depends on the input" in shown["error"]["text/html"]
    assert r"\begin{align*}" in shown["witness"]["text/latex"]
    assert shown["witness"]["text/plain"].startswith("at n=2\nA = [[")
    assert "gap=mpf('0.3027756377')" in shown["at"]["text/plain"]  # (√13 − 3)/2
