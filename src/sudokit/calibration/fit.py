"""Fits the weights to the order of the times, and the minutes to the first source's times."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares
from scipy.stats import rankdata

from sudokit.calibration.samples import Sample, Source
from sudokit.core.errors import SudokitError
from sudokit.grader.difficulty import FEATURES, PEOPLE, Model
from sudokit.grader.rules import Rules

Array: TypeAlias = NDArray[np.float64]
Groups: TypeAlias = Sequence[Sequence[Sample]]

# How firmly a weight is held to its starting value. It rules a small sample and fades in a large one.
FIRMNESS = 0.1
# A time that is the mean of this many solvers counts half as much as an exact one.
HALF_TRUST = 2
FEWEST_IN_LABEL = 10


@dataclass(frozen=True, slots=True)
class Agreement:
    """Spearman correlations of `difficulty` with time. `within_labels` is the mean over a source's labels."""

    source: str
    puzzles: int
    overall: float
    within_labels: float | None


def fit(sources: Sequence[Source], rules: Rules, fresh: bool = False) -> dict[str, Any]:
    """The `weights` and `levels` of the difficulty section. `fresh` starts from equal shares."""
    groups = [source.samples for source in sources]
    weights = _weights(groups, rules, fresh)
    model = _with_weights(rules, weights)
    efforts = np.log([model.effort(sample.rated.features) for sample in groups[0]])
    times = np.log([sample.minutes for sample in groups[0]])
    slope, level = np.polyfit(efforts, times, 1, w=_trust(groups[0])) if np.ptp(efforts) else (0, 0)
    if slope < 0.02:
        raise SudokitError(f"{sources[0].name}: the times don't rise with difficulty; are the columns right?")
    levels = {
        name: {"effort": start["effort"], "minutes": _rounded(np.exp(level) * start["effort"] ** slope)}
        for name, start in rules.settings["difficulty"]["levels"].items()
    }
    return {"weights": weights, "levels": levels}


def cross_validate(sources: Sequence[Source], rules: Rules, fresh: bool = False) -> list[Agreement]:
    """Each puzzle is graded by weights that were fitted without its fold."""
    models = {}
    for fold in {sample.fold for source in sources for sample in source.samples}:
        rest = [[sample for sample in source.samples if sample.fold != fold] for source in sources]
        models[fold] = _with_weights(rules, _weights(rest, rules, fresh))
    return [agreement(s, [_difficulty(models[sample.fold], sample) for sample in s.samples]) for s in sources]


def agreement(source: Source, difficulties: Sequence[float] | None = None) -> Agreement:
    """Of these difficulties, or else of those that the puzzles were given as they were read."""
    graded = np.array(difficulties or [sample.rated.rating.difficulty for sample in source.samples])
    times = np.array([sample.minutes for sample in source.samples])
    labels = np.array([sample.label for sample in source.samples])
    chosen = (labels == label for label in sorted(set(labels) - {""}))
    within = [spearman(graded[rows], times[rows]) for rows in chosen if rows.sum() >= FEWEST_IN_LABEL]
    mean = float(np.mean(within)) if within else None
    return Agreement(source.name, len(times), spearman(graded, times), mean)


def spearman(first: Sequence[float] | Array, second: Sequence[float] | Array) -> float:
    """0 where either side never varies."""
    if not np.ptp(first) or not np.ptp(second):
        return 0.0
    return float(np.corrcoef(rankdata(first), rankdata(second))[0, 1])


def _weights(groups: Groups, rules: Rules, fresh: bool) -> dict[str, float]:
    """Least squares on ranks. Each source has its own S-curve from log effort to rank: players differ."""
    features = np.array([sample.rated.features for group in groups for sample in group]) / PEOPLE
    known = np.array([rules.settings["difficulty"]["weights"][name] for name in FEATURES]) + 1e-6
    start = np.log(1 / np.maximum(features.mean(axis=0), 0.1) if fresh else known)
    centre = np.log(features @ np.exp(start)).mean()
    source = np.repeat(range(len(groups)), [len(group) for group in groups])
    ranks = np.concatenate([rankdata([s.minutes for s in group]) / len(group) for group in groups])
    trust = np.concatenate([_trust(group) for group in groups])

    def misses(unknowns: Array) -> Array:
        logs, curves = np.split(unknowns, [len(FEATURES)])
        steepness, shift, height, middle = curves.reshape(-1, 4)[source].T
        effort = np.log(features @ np.exp(logs)) - centre
        miss = height * np.tanh(steepness * effort + shift) + middle - ranks
        return np.concatenate([trust * miss, FIRMNESS * (unknowns - first_guess)])

    first_guess = np.concatenate([start, np.tile([1, 0, 0.5, 0.5], len(groups))])
    weights = np.exp(least_squares(misses, first_guess, method="lm").x[: len(FEATURES)])
    # The typical puzzle keeps its effort, so that the levels keep their meaning.
    weights *= np.exp(np.log(features @ known).mean() - np.log(features @ weights).mean())
    return {name: _rounded(weight) for name, weight in zip(FEATURES, weights, strict=True)}


def _trust(group: Sequence[Sample]) -> Array:
    return np.sqrt([sample.solvers / (sample.solvers + HALF_TRUST) for sample in group])


def _with_weights(rules: Rules, weights: dict[str, float]) -> Model:
    return Model(rules.settings["difficulty"] | {"weights": weights})


def _difficulty(model: Model, sample: Sample) -> float:
    return model.grade(model.effort(sample.rated.features), sample.rated.least_level)[0]


def _rounded(value: float) -> float:
    return float(f"{value:.3g}")
