"""A lab's report: one HTML page that needs nothing else."""

from collections.abc import Sequence
from html import escape

import numpy as np

from game.modes.lab import Section

_STYLE = """
body { background: #080E1E; color: #F5F8FF; font: 16px sans-serif; max-width: 56em; margin: 2em auto }
table { border-collapse: collapse; width: 100% }
th, td { padding: .45em .8em; text-align: left; border-bottom: 1px solid #1E2D52 }
th, figcaption { color: #A3B3D4; font-weight: normal }
.met { color: #4ADB8B } .MISSED { color: #FFB325; font-weight: bold }
figure { margin: 2em 0 } rect { fill: #3B92FF } text { fill: #A3B3D4; font-size: 13px; text-anchor: middle }
"""
_BINS = 30


def report_html(sections: Sequence[Section]) -> str:
    return f"""<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Derny lab</title><style>{_STYLE}</style>
<h1>Derny lab</h1>
{"".join(map(_section, sections))}</html>
"""


def _section(section: Section) -> str:
    rows = "".join(
        f"<tr><td>{escape(measure.name)}<td>{escape(measure.figure)}<td>{measure.target}"
        f'<td class="{measure.verdict}">{measure.verdict}\n'
        for measure in section.measures
    )
    figures = "".join(
        f"<figure>{_histogram(values)}<figcaption>{escape(caption)}</figcaption></figure>\n"
        for caption, values in section.plots.items()
    )
    table = f"<table><tr><th>Measure<th>Figure<th>Target<th>\n{rows}</table>"
    return f"<h2>{escape(section.title)}</h2>\n{table}\n{figures}"


def _histogram(values: Sequence[float]) -> str:
    counts, edges = np.histogram(values, _BINS)
    heights = (180 * counts / max(1, counts.max())).tolist()
    bars = "".join(
        f'<rect x="{30 + index * 28}" y="{190 - height:.1f}" width="26" height="{height:.1f}">'
        f"<title>{counts[index]} races</title></rect>"
        for index, height in enumerate(heights)
    )
    labels = "".join(
        f'<text x="{29 + index * 28}" y="210">{edges[index]:.2f}</text>' for index in range(0, _BINS + 1, 5)
    )
    return f'<svg viewBox="0 0 900 220" role="img" aria-label="Histogram">{bars}{labels}</svg>'
