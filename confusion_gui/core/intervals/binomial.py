"""Binomial probabilities and their inverse, accurate and quick from one trial to trillions."""

import math
from functools import lru_cache
from statistics import NormalDist

# From here on the Cornish-Fisher expansion is good to about ten digits, and summing terms grows slow.
_EXPANSION_FROM = 3000


def _stirling_error(n: int) -> float:
    return 1 / (12 * n) - 1 / (360 * n**3)


def log_choose(n: int, k: int) -> float:
    """The logarithm of n choose k, for k up to n / 2."""
    if n < 1000:
        return math.log(math.comb(n, k))
    # lgamma(n) - lgamma(n - k) would cancel away every digit where n is huge and k is small.
    falling = k * (math.log(n) - 1) - (n - k + 0.5) * math.log1p(-k / n) + _stirling_error(n) - _stirling_error(n - k)
    return falling - math.lgamma(k + 1)


def tail_ratio(k: int, n: int, odds: float) -> float:
    """P(X >= k) / P(X = k), for k at or above the mode."""
    term = total = 1.0
    for i in range(k, n):
        term *= (n - i) / (i + 1) * odds
        total += term
        if term < total * 1e-15:
            break
    return total


def _beta_quantile_expansion(a: float, b: float, z: float) -> float:
    """Cornish-Fisher, through the fifth cumulant."""
    n = a + b
    spread = math.sqrt(a * b / (n + 1)) / n
    tilt = (b - a) / n / spread
    skew = 2 * tilt / (n + 2)
    fourth = 3 * (tilt * skew + n + 1) / (n + 3)
    fifth = 4 * (tilt * fourth + (n + 1) * skew) / (n + 4) - 10 * skew
    excess = fourth - 3
    deviations = (
        z
        + skew * (z**2 - 1) / 6
        + excess * (z**3 - 3 * z) / 24
        - skew**2 * (2 * z**3 - 5 * z) / 36
        + fifth * (z**4 - 6 * z**2 + 3) / 120
        - skew * excess * (z**4 - 5 * z**2 + 2) / 24
        + skew**3 * (12 * z**4 - 53 * z**2 + 17) / 324
    )
    return a / n + spread * deviations


def _lower_log_odds(k: int, n: int, tail: float) -> float:
    """The log odds at which P(X >= k) is `tail`."""
    if k == 0:
        return -math.inf
    rarer = min(k, n - k)
    z = NormalDist().inv_cdf(tail)
    if rarer < 30:
        log_odds = math.log(k / (n - k + 1)) + z * math.sqrt(1 / k + 1 / (n - k + 1))
    else:
        success, failure = _beta_quantile_expansion(k, n - k + 1, z), _beta_quantile_expansion(n - k + 1, k, -z)
        log_odds = math.log(success / failure)
    if rarer >= _EXPANSION_FROM:
        return log_odds
    # The log of the tail is concave in the log odds, so Newton's method converges from any start.
    choose = log_choose(n, rarer)
    for _ in range(50):
        odds = math.exp(log_odds)
        ratio = tail_ratio(k, n, odds)
        log_mass = choose - k * math.log1p(1 / odds) - (n - k) * math.log1p(odds)
        step = (log_mass + math.log(ratio / tail)) * ratio * (1 + odds) / k
        log_odds -= step
        if abs(step) < 1e-7:
            break
    return log_odds


# A proportion and its complement (recall and the miss rate) share their two limits.
_cached_lower_log_odds = lru_cache(maxsize=32)(_lower_log_odds)


def clopper_pearson(hits: int, trials: int, tail: float) -> tuple[float, float]:
    low = _cached_lower_log_odds(hits, trials, tail)
    high = -_cached_lower_log_odds(trials - hits, trials, tail)
    return 1 / (1 + math.exp(-low)), 1 / (1 + math.exp(-high))
