"""The season planner's compiled code."""

from game.shell.warm_up import Kernels
from sim.director_career import form

KERNELS = Kernels(form.project_form, form.load_kernels)
