"""Which configs of a launch are worth timing. That depends on the launch and the chip alone."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from .._capi import PerfError
from ._candidates import Candidate, make_candidates
from ._fallback import check_version
from ._policy import Policy
from ._values import ValueReader

# The model errs alike on configs that are alike, so a shortlist should vary. The similarity of two
# configs starts at 1, and is multiplied by one of these for each key in which they differ.
SIMILARITY_BY_KEY, SIMILARITY = {"num_stages": 0.75}, 0.5
# A config that is just like a chosen one counts as so much slower, as a logarithm.
SIMILARITY_PENALTY = 0.15

# A config whose time grows by more than this once it is compiled must earn its place again.
FALL_RATIO = 1.05
# For each config that is chosen, about so many may be compiled.
COMPILES_PER_CHOICE = 3

Compile = Callable[[Sequence[Candidate]], None]
"""Has each of some candidates accept what the compiler made of it, or rejects it."""


def rank(
    kernel: Any,
    arguments: Mapping[str, Any],
    configs: Sequence[Any],
    policy: Policy,
    reader: ValueReader | None = None,
) -> list[Candidate]:
    """Takes the arguments of `kernel.run`, by name. The predicted best comes first."""
    check_version()
    # `warmup` has no grid, and any will do for telling what fits.
    grid, chip = arguments.get("grid") or (1,), policy.get_target()
    candidates = make_candidates(
        kernel, grid, arguments, configs, chip, policy.assumed_length, reader, skips_errors=True
    )
    return sorted(candidates, key=lambda each: each.seconds)


class _Contender:
    """A candidate, and how it compares with those that are chosen so far."""

    def __init__(self, candidate: Candidate) -> None:
        self.candidate, self.options = candidate, candidate.config.all_kwargs()
        self.num_ties, self.similarity = 0, 0.0

    def compare(self, chosen: "_Contender") -> None:
        keys = self.options | chosen.options
        differing = (key for key in keys if self.options.get(key) != chosen.options.get(key))
        similarity = math.prod(SIMILARITY_BY_KEY.get(key, SIMILARITY) for key in differing)
        self.similarity = max(self.similarity, similarity)
        self.num_ties += math.isclose(self.candidate.seconds, chosen.candidate.seconds)

    def get_order(self) -> tuple[int, float]:
        """Lower is better. A tie differs only in options that the model ignores, so it waits."""
        penalty = SIMILARITY_PENALTY * self.similarity
        return self.num_ties, self.candidate.seconds * math.exp(penalty)


def _fill(candidates: Sequence[Candidate], count: int, kept: list[Candidate]) -> list[Candidate]:
    """`kept`, and then the best others until there are `count`."""
    chosen = [_Contender(each) for each in kept]
    rest = [_Contender(each) for each in candidates if each not in kept]
    for contender in rest:
        for each in chosen:
            contender.compare(each)
    while len(chosen) < count:
        rest = [each for each in rest if each.candidate.seconds < math.inf]
        if not rest:
            break
        best = min(rest, key=_Contender.get_order)
        # Asking the compiler is slow, so only a config that would be chosen is asked about.
        if best.candidate.is_doubtful:
            best.candidate.settle()
            continue
        chosen.append(best)
        rest.remove(best)
        for contender in rest:
            contender.compare(best)
    return [each.candidate for each in chosen]


def choose(
    candidates: Sequence[Candidate], count: int, compile_all: Compile | None = None
) -> list[Candidate]:
    """The `count` candidates to time, or all that can launch if those are fewer."""
    kept: list[Candidate] = []
    while added := _fill(candidates, count, kept)[len(kept) :]:
        guesses = {each: each.seconds for each in added}
        if compile_all and (fresh := [each for each in added if not each.is_compiled]):
            compile_all(fresh)
        kept += [each for each in added if each.seconds <= FALL_RATIO * guesses[each]]
        compiled = [each for each in candidates if each.is_compiled and each.seconds < math.inf]
        if len(compiled) >= COMPILES_PER_CHOICE * count:
            candidates = compiled
    return kept


def choose_some(
    candidates: Sequence[Candidate], count: int, compile_all: Compile | None = None
) -> list[Candidate]:
    """As `choose`, for an autotuner, which needs at least one."""
    if kept := choose(candidates, count, compile_all):
        return kept
    raise PerfError("it expects no config to launch")
