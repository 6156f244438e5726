"""The back end stays near the timings that it was fitted to."""

from perf_opt import Target
from perf_opt.calibration.scores import combine_by_name

from tools.calibrate.iree.fit import Iree
from tools.calibrate.priors import NUM_FOLDS

MOST_ERRORS = {"plain products": 0.12, "fused products": 0.15, "convolutions": 0.17}


def test_fitted_timings():
    constants = Target("h100-sxm").to_dict()["calibration"]
    stage = Iree(every=4)
    scores = combine_by_name(each for i in range(NUM_FOLDS) for each in stage.score(constants, i))
    assert scores.keys() == MOST_ERRORS.keys()
    for name, each in scores.items():
        assert each.error < MOST_ERRORS[name] and each.top3 > 0.95, name
