"""Recognise a listed mistake, when one of its wrong versions behaves just as the learner's function does."""

import copy
import re
from collections.abc import Sequence
from typing import NamedTuple

from ..common_mistakes import mistakes_in_any_result
from ..exercise import Exercise, Function, Mistake
from ..trials import Trial

# Other code can behave in the same way as these mistakes, so their sentences are true only with this sign.
SIGNS = {
    "returns_in_loop": r"(?m)^( +)(for|while) .*\n((\1 .*)?\n)*?(\1    return|\1    else:\n +return)",
    "edge_included": r"<= *(len|\w*(width|height|rows|col))|> *(len|\w*(width|height|rows|col))",
    "zero_excluded": r"0 *< *\w|> *0|<= *0",
    "no_outside": r"(?s)\A(?!.*(len\(|except))",
    "never_leaves": r"(?s)\A(?!.*len\()",
    "truncated_cell": r"\bint\(|floor|//",
    "truncated": r"\bint\(",
    "rounded_cell": r"round\(",
    "ceil_on_line": r"ceil\(",
    "whole_degrees": r"//|int\(|round\(",
    "wraps_too_soon": r"%",
    "no_wrap": r"(?s)\A(?!.*%)",
    "missing_brackets": r"[-+] *[\w.]+ *[*/%]|[*/] *[\w.]+ *[-+]",
    "always_true": r"or +['\"]",
    "one_axis_only": r"elif|else|return",
    "both_axes": r"if +\w+ *[<>=]=? *[a-zA-Z]",
    "atan_loses_side": r"atan\(",
    "too_few_samples": r"range\([\d, ]+\)|= *\d\d?\n|/ *2",
    "skips_one": r"for \w+ in world\.sprites:",
    "paints_nothing": r"(?s)\bframe = |\A(?!.*(\] *=|\n +paint_))",
    "never_moves": r"(?s)\A(?!.*\.x\b[^\n(]*=)",
    "world_unchanged": r"\bworld = ",
    "looks_past_target": r"(?s)\A(?!.*(hypot|dist\(|sqrt|\*\* *0?\.5))",
}


class Match(NamedTuple):
    mistake: Mistake
    is_exact: bool  # it explains every failure, and by results, since two crashes can have any two causes


def known_mistake(exercise: Exercise, trials: list[Trial], text: str | None) -> Match | None:
    """`text` is the learner's code, if it can be had."""
    mistakes = [
        mistake
        for mistake in exercise.mistakes
        if text is None or mistake.name == exercise.planted or re.search(SIGNS.get(mistake.name, ""), text)
    ]
    match = best_match(exercise, mistakes, trials)
    if match and text is None and match.mistake.name in SIGNS:
        return match._replace(is_exact=False)
    if not match and not exercise.works_in_place and not any(trial.broke for trial in trials):
        return best_match(exercise, mistakes_in_any_result(exercise.answer), trials)
    return match


def best_match(exercise: Exercise, mistakes: Sequence[Mistake], trials: list[Trial]) -> Match | None:
    scores = {
        mistake: max(likeness(exercise, version, trials) for version in mistake.versions)
        for mistake in mistakes
    }
    best = [mistake for mistake, score in scores.items() if score and score == max(scores.values())]
    if len(best) != 1:
        return None
    has_results = any(not trial.broke and not trial.passed for trial in trials)
    is_confirmed = has_results or best[0].name in SIGNS or best[0].name.startswith("zero_")
    return Match(best[0], scores[best[0]] == 1 and is_confirmed)


def likeness(exercise: Exercise, version: Function, trials: list[Trial]) -> float:
    """Return the share of the failures that a wrong version explains, or 0 if anything speaks against it."""
    explained = 0
    for trial in trials:
        if not trial.broke and exercise.agrees(version, trial.case, trial.value):
            explained += not trial.passed
            continue
        try:
            version(*copy.deepcopy(trial.case))
        except Exception as error:
            # A wrong version that would loop for ever raises TimeoutError instead.
            is_same = (
                isinstance(error, TimeoutError)
                if trial.outcome.is_endless
                else type(error) is type(trial.outcome.error)
            )
            if trial.passed:
                return 0
            explained += is_same
        else:
            # Two ways to make one mistake often differ in just where they crash, but not in what they return.
            if not trial.broke:
                return 0
    failures = [trial for trial in trials if not trial.passed]
    if len(failures) == 1 and failures[0].outcome.is_endless and len(trials) < 3:
        return 0  # one hang, so early on, could be anything
    return explained / len(failures) if explained > len(failures) / 2 else 0
