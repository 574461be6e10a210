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
from sudokit.core.model.results import LEVELS
from sudokit.grader.rating.difficulty import FEATURES, HEAVY, LIGHT, PEOPLE, Model, combined, model_of
from sudokit.grader.rules import Rules, with_overrides

Array: TypeAlias = NDArray[np.float64]
Groups: TypeAlias = Sequence[Sequence[Sample]]

# How firmly a weight is held to its starting value. It rules a small sample and fades in a large one.
FIRMNESS = 0.1
# How firmly the spread of the efforts is held to the present one, so that the levels keep their meaning.
STEADINESS = 0.1
# How firmly the minutes are held to a power of effort.
BENDING = 0.5
# A time that is the mean of this many solvers counts half as much as an exact one.
HALF_TRUST = 2
FEWEST_IN_LABEL = 10
# The most straight pieces in the curve from effort to rank, and the puzzles that each takes.
MOST_KNOTS, PER_KNOT = 16, 8
# A fresh start: what each feature adds to the mean puzzle, and the patience.
FRESH_SHARES = (*[0.2] * len(LIGHT), *[1] * len(HEAVY), 1)


@dataclass(frozen=True, slots=True)
class Agreement:
    """Spearman correlations of `difficulty` with time. `within_labels` is the mean over a source's labels."""

    source: str
    puzzles: int
    overall: float
    within_labels: float | None


def fit(sources: Sequence[Source], rules: Rules, fresh: bool = False) -> dict[str, Any]:
    """The `weights`, `patience` and `levels` of the difficulty section. `fresh` ignores the present ones."""
    weights = _weights([source.samples for source in sources], rules, fresh)
    return weights | fit_minutes(sources[0], with_overrides({"difficulty": weights}, rules))


def fit_minutes(source: Source, rules: Rules) -> dict[str, Any]:
    """The `levels` alone. They change no grade."""
    minutes = _minutes(source, Model(rules.settings["difficulty"]))
    starts = rules.settings["difficulty"]["levels"]
    levels = {name: starts[name] | {"minutes": time} for name, time in zip(LEVELS[1:], minutes, strict=True)}
    return {"levels": levels}


def cross_validate(
    sources: Sequence[Source], rules: Rules, fresh: bool = False, refit: bool = False
) -> list[Agreement]:
    """Each puzzle is graded by weights that were fitted without its fold.

    With `refit`, the weights that all sources gave are then fitted to each alone, still without that fold.
    """
    models = {}
    for fold in {sample.fold for source in sources for sample in source.samples}:
        rest = [[sample for sample in source.samples if sample.fold != fold] for source in sources]
        shared = _with_weights(rules, rest, fresh)
        for index, group in enumerate(rest):
            models[index, fold] = model_of(_with_weights(shared, [group]) if refit else shared)
    return [
        agreement(source, [_difficulty(models[index, sample.fold], sample) for sample in source.samples])
        for index, source in enumerate(sources)
    ]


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


def _weights(groups: Groups, rules: Rules, fresh: bool) -> dict[str, Any]:
    """Least squares between the ranks of effort and of time, within each source: players differ."""
    present = rules.settings["difficulty"]
    tables = [np.array([sample.rated.features for sample in group]) / PEOPLE for group in groups]
    features = np.concatenate(tables)
    known = np.array([*(present["weights"][name] for name in FEATURES), present["patience"]]) + 1e-6
    guess = FRESH_SHARES / np.append(np.maximum(features.mean(axis=0), 0.1), 1) if fresh else known
    spread = _knots(_log_efforts(features, known))
    start = np.log(guess) + np.mean(spread - _knots(_log_efforts(features, guess)))
    ranks = np.concatenate([(rankdata([s.minutes for s in group]) - 0.5) / len(group) for group in groups])
    # Each source counts alike, so that a large one doesn't drown a small one.
    shares = [trust / np.linalg.norm(trust) for trust in map(_trust, groups)]
    trust = np.concatenate(shares) * np.sqrt(len(features) / len(groups))

    def misses(logs: Array) -> Array:
        efforts = [_log_efforts(table, np.exp(logs)) for table in tables]
        wrong = trust * (np.concatenate([_smooth_ranks(values) for values in efforts]) - ranks)
        drift = STEADINESS * np.sqrt(len(features)) * (_knots(np.concatenate(efforts)) - spread)
        return np.concatenate([wrong, drift, FIRMNESS * (logs - start)])

    *weights, patience = map(_rounded, np.exp(least_squares(misses, start, diff_step=1e-3, ftol=1e-6).x))
    return {"weights": dict(zip(FEATURES, weights, strict=True)), "patience": patience}


def _minutes(source: Source, model: Model) -> list[float]:
    """At each level's start: a power of effort, then bent towards the times wherever there are any."""
    efforts = [model.effort(sample.rated.features) for sample in source.samples]
    times, trust = np.log([sample.minutes for sample in source.samples]), _trust(source.samples)
    slope, level = np.polyfit(np.log(efforts), times, 1, w=trust) if np.ptp(efforts) else (0, 0)
    if slope < 0.02:
        raise SudokitError(f"{source.name}: the times don't rise with difficulty; are the columns right?")
    # The unknowns are the logs of the rises from level to level, so that the minutes can only rise.
    start = np.log(np.diff(np.exp(level) * np.array(model.efforts) ** slope))

    def misses(rises: Array) -> Array:
        model.times = [0, *np.cumsum(np.exp(rises)).tolist()]
        expected = np.log([model.minutes(effort) for effort in efforts])
        return np.concatenate([trust * (expected - times), BENDING * (rises - start)])

    return [_rounded(time, 4) for time in np.cumsum(np.exp(least_squares(misses, start).x))]


def _log_efforts(features: Array, unknowns: Array) -> Array:
    """`Model.effort` for a table of puzzles. The unknowns are the weights and then the patience."""
    light, heavy = np.hsplit(features * unknowns[:-1], [len(LIGHT)])
    return np.asarray(np.log(combined(light.sum(axis=1), heavy.sum(axis=1), unknowns[-1])))


def _knots(values: Array) -> Array:
    """The means of equal slices of the values, in order."""
    count = min(MOST_KNOTS, 1 + len(values) // PER_KNOT)
    return np.array([part.mean() for part in np.array_split(np.sort(values), count)])


def _smooth_ranks(values: Array) -> Array:
    """From 0 to 1. True ranks move in jumps, which would give the fit no slope to follow."""
    knots = _knots(values)
    middles = (np.arange(len(knots)) + 0.5) / len(knots)
    return np.asarray(np.interp(values, [values.min(), *knots, values.max()], [0, *middles, 1]))


def _trust(group: Sequence[Sample]) -> Array:
    return np.sqrt([sample.solvers / (sample.solvers + HALF_TRUST) for sample in group])


def _with_weights(rules: Rules, groups: Groups, fresh: bool = False) -> Rules:
    return with_overrides({"difficulty": _weights(groups, rules, fresh)}, rules)


def _difficulty(model: Model, sample: Sample) -> float:
    return model.grade(model.effort(sample.rated.features), sample.rated.least_level)[0]


def _rounded(value: float, digits: int = 3) -> float:
    return float(f"{value:.{digits}g}")
