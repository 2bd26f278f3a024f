"""Generated cases of two classes, and of three."""

import numpy as np
from scipy.special import softmax

RANDOM = np.random.default_rng(0)
Y = (RANDOM.random(300) < 0.3).astype(int)
MARGIN = RANDOM.normal(2 * Y - 1)
P = 1 / (1 + np.exp(-MARGIN))
PRED = (P > 0.6).astype(int)
SITE = RANDOM.choice(["north", "south"], 300)
FRUIT = np.array(["apple", "fig", "pear"])
CODES = RANDOM.integers(0, 3, 300)
LOGITS = RANDOM.normal(1.5 * np.eye(3)[CODES]) + RANDOM.normal(0, 5, (300, 1))
SHARES = softmax(LOGITS, axis=1)
