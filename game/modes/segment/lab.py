"""`derny lab segment`: every named segment, or one of any kind, ridden well and in every lazy way."""

import os

from game.modes.lab import Findings, LabRequest, Section, run_batch, unjudged
from game.modes.segment.kernels import KERNELS
from levels.segments import Segment, find_segment, segments
from saves.routes import RouteLibrary
from sim.lab import segment as lab
from sim.segment.setup import SegmentSetup


def segment_lab(request: LabRequest, options: object) -> Findings:
    """Nothing in it is drawn by chance, so the seed changes nothing."""
    named = segments()
    chosen = (
        [*named.values()] if request.level is None else [find_segment(request.level, kept=RouteLibrary())]
    )
    chosen = chosen[: request.races]
    workers = min(request.jobs or os.cpu_count() or 1, len(chosen))
    studies = run_batch("Riding", _study, chosen, workers, warm=KERNELS.load)
    sections = []
    for segment, study in zip(chosen, studies, strict=True):
        measures = lab.measure(study)
        if named.get(segment.level) is not segment:
            measures = unjudged(measures, "The targets are for the named segments")
        sections.append(Section(f"segment, {segment.level}: {segment.kind}", measures, {}))
    return Findings(
        [study.skilled for study in studies], [*sections, Section("The physics", lab.overall(studies), {})]
    )


def _study(segment: Segment) -> lab.Study:
    return lab.study(SegmentSetup(segment.level, segment.road, segment.conditions), segment.kind)
