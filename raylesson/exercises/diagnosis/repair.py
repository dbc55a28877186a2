"""Search for a few small edits that make a learner's own code pass. They prove where its mistake is."""

import math
import time
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from ..exercise import Case, Exercise
from ..trials import Trial, run_trial
from .borrowed_edits import think_about
from .edit import LIKELY, Edit
from .listing import Listing, Place
from .model import Model
from .ranking import Ranking
from .sandbox import Sandbox
from .small_edits import TRIG

MOST_EDITS = 3
LEADS_TO_FOLLOW = 4
WHOLE_VALUES = 12
LONGEST_CALL = 0.15  # seconds
TIME_TO_RANK = 0.1  # seconds
TIME_TO_SIMPLIFY = 0.4  # seconds
CAN_CANCEL = ("wrong_sign", "wrong_order", "wrong_size", "off_by_one", "changed_places", "missing_operation")
NEEDS_SUPPORT = (*CAN_CANCEL, "needs_radians", "needs_degrees", "needs_size", "needs_part")
ADDS_NOTHING = ("inverted_test", "wrong_operator", "changed_places")
CAN_HIDE_A_MOVE = ("missing_test", "missing_step", "wrong_test")
CRASHED = 2.0  # as a share of a result that is wrong


class Repair(NamedTuple):
    edit: Edit  # the first
    old: str  # the text that it replaces
    place: Place
    is_enough: bool  # no other edit is needed
    is_proved: bool  # with the others, it makes every case pass


class Score(NamedTuple):
    failing: list[Case]
    wrongness: float  # of the first of them


class Lead(NamedTuple):
    """An edit that has not mended everything, but may be the first of several."""

    gain: float
    edit: Edit
    score: Score


class Search:
    """Tries the likeliest single edits. Then it starts again from the few that helped most."""

    def __init__(self, exercise: Exercise, sandbox: Sandbox, trials: list[Trial]) -> None:
        self.exercise = exercise
        self.sandbox = sandbox
        self.failures = [trial for trial in trials if not trial.passed]
        samples = [self.failures[0], *sorted(trials[1:], key=lambda trial: trial.passed)[-2:]]
        self.ranking = Ranking(exercise, sandbox, Model(exercise, sandbox, [trial.case for trial in samples]))
        self.tried: set[str] = set()
        self.helpful: list[Edit] = []  # likely edits of the learner's own text, each of which mends a case

    def repair(self, deadline: float) -> Repair | None:
        """`deadline` is in processor time, so a busy machine finds what an idle one does."""
        listing = self.sandbox.listing
        failing = [trial.case for trial in self.failures]
        score = self.score(listing.text, Score(failing, math.inf))
        if not score or not score.failing or score.failing[0] is not failing[0]:
            return None  # the copy does not fail as the original does
        edits = self.mend(listing, self.with_quicker_case(listing.text, score), MOST_EDITS, deadline)
        is_proved = bool(edits)
        edits = edits or self.half_way(listing)
        if not edits:
            return None
        first = edits[0]
        old = listing.text[first.start : first.end]
        place = listing.places[first.line - 1]
        is_enough = is_proved and len(edits) == 1
        return Repair(self.as_told(first, old), old, place, is_enough, is_proved)

    def as_told(self, edit: Edit, old: str) -> Edit:
        """An edit proves that a change there is enough. To say why, the model answer has to bear it out."""
        listing = self.sandbox.listing
        feeds_trig = edit.kind == "needs_radians" and TRIG.search(listing.text[: edit.start])
        if edit.kind in NEEDS_SUPPORT and not feeds_trig and self.ranking.drift(listing, edit) > 0:
            edit = edit._replace(words="a value is not the one that is needed", borrowed="", is_vague=True)
        is_new_if = edit.kind == "missing_test" and edit.is_vague
        words = edit.words + think_about(listing, edit.borrowed, "" if is_new_if else old)
        line = listing.lines[edit.line - 1]
        for helper in listing.functions[1:]:
            is_own = helper.name not in self.ranking.model.outside  # the lesson's helpers are right
            if is_own and f"{helper.name}(" in line:
                words = f"{words}. The cause may be inside your `{helper.name}`".replace("?.", "?")
        return edit._replace(words=words)

    def with_quicker_case(self, text: str, score: Score) -> Score:
        function = self.sandbox.compiled(text)
        for case in self.exercise.quicker_cases(score.failing[0]):
            trial = run_trial(self.exercise, function, case, LONGEST_CALL)
            if trial.broke:  # right code may do that too, in a frame that is smaller than it expects
                break
            if not trial.passed and (wrongness := self.wrongness(trial)) > score.wrongness / 2:
                return Score([case, *score.failing], wrongness)
        return score

    def half_way(self, listing: Listing) -> list[Edit]:
        """With no whole repair, settle for a likely slip whose mending rights many cases and spoils none."""
        failed = {id(trial.case) for trial in self.failures}
        for edit in islice((edit for edit in self.helpful if self.may_come_first(listing, edit)), 2):
            function = self.sandbox.compiled(edit.applied(listing.text))
            cases = self.exercise.all_cases
            trials = (run_trial(self.exercise, function, case, LONGEST_CALL) for case in cases)
            failing = set()
            for trial in trials:
                if not trial.passed:
                    failing.add(id(trial.case))
                if trial.outcome.is_endless:
                    return []
            if failing < failed and len(failing) <= len(failed) / 2:
                return [edit]
        return []

    def mend(self, listing: Listing, score: Score, most: int, deadline: float) -> list[Edit]:
        ranked = list(self.ranking.ranked(listing, score.failing[0]))
        edits = [edit for _, edit in ranked]
        untried = iter(whole_values_first(ranked))
        now = time.process_time()
        own_deadline = deadline if most == 1 else now + 0.4 * (deadline - now)
        leads: list[Lead] = []
        for rank, edit in untried:
            new = self.score(edit.applied(listing.text), score)
            if new and not new.failing:
                return [self.plainest(listing, edit, edits, score, deadline)]
            if new and (gain := progress(score, new, edit, rank)):
                leads.append(Lead(gain, edit, new))
                is_likely = most == MOST_EDITS and rank < LIKELY and not edit.is_vague
                if is_likely and len(new.failing) < len(score.failing):
                    self.helpful.append(edit)
            if time.process_time() > own_deadline:
                break

        several = self.follow(listing, leads, score, most, deadline)
        if most < MOST_EDITS:
            return several
        for _, edit in untried:  # one edit is surer evidence than several
            if time.process_time() > deadline:
                break
            if self.is_right(edit.applied(listing.text), score):
                return [self.plainest(listing, edit, edits, score, deadline)]
        return several

    def follow(
        self, listing: Listing, leads: list[Lead], score: Score, most: int, deadline: float
    ) -> list[Edit]:
        """Make each of the most promising edits in turn, and search on from there."""
        best: Iterable[Lead] = sorted(leads, key=lambda lead: -lead.gain)
        if most == MOST_EDITS:
            best = (lead for lead in best if self.may_come_first(listing, lead.edit))
        for _, edit, new in islice(best, LEADS_TO_FOLLOW if most == MOST_EDITS else most - 1):
            now = time.process_time()
            if now + TIME_TO_RANK > deadline:
                break
            rest = self.mend(Listing(edit.applied(listing.text)), new, most - 1, now + 0.6 * (deadline - now))
            # Pieces of the model can make up for a harmful edit, so before those it must have helped.
            has_helped = len(new.failing) < len(score.failing) or edit.kind == "missing_step"
            if rest and not has_helped and any(later.is_vague for later in rest):
                continue
            if rest and self.is_needed(listing.text, edit, rest):
                return [edit, *rest]
        return []

    def may_come_first(self, listing: Listing, edit: Edit) -> bool:
        """The first of several edits is the one that is named, and the others could be covering for it.

        So it must lead towards the model, and not be an added test, which can hide nearly anything.
        """
        return edit.kind != "missing_test" and self.ranking.drift(listing, edit) < 0

    def plainest(
        self, listing: Listing, found: Edit, edits: list[Edit], score: Score, deadline: float
    ) -> Edit:
        """Look on for an edit that is more to the point: a part of a vague one, a removal, or one further up.

        One slip can be cancelled by making another, and the learner must be told of the first.
        """
        deadline = min(deadline, time.process_time() + TIME_TO_SIMPLIFY)
        plainer = [edit for edit in edits if listing.places and is_plainer(edit, found)]
        for edit in sorted(plainer, key=lambda edit: not is_within(edit, found)):
            if time.process_time() > deadline:
                break
            if self.is_right(edit.applied(listing.text), score):
                return self.plainest(listing, edit, edits, score, deadline)
        return found

    def is_needed(self, text: str, first: Edit, rest: list[Edit]) -> bool:
        """Return False if the later edits undo the first, or would do as well without it."""
        start = first.start
        end = first.start + len(first.new)
        mended = first.applied(text)
        for edit in rest:
            if edit.start < end and start < edit.end:
                builds_on_it = not edit.is_vague and edit.kind != "needless_part"
                return builds_on_it and first.new.strip("()") in edit.applied(mended)
            shift = len(edit.new) - (edit.end - edit.start) if edit.end <= start else 0
            start += shift
            end += shift
            mended = edit.applied(mended)
        self.tried.discard(without := mended[:start] + text[first.start : first.end] + mended[end:])
        return not self.is_right(without, Score([self.failures[0].case], 0))

    def is_right(self, text: str, before: Score) -> bool:
        score = self.score(text, before)
        return score is not None and not score.failing

    def score(self, text: str, before: Score) -> Score | None:
        """Return None as soon as it is plain that the text is no better than the one before."""
        if text in self.tried:
            return None
        self.tried.add(text)
        try:
            function = self.sandbox.compiled(text)
        except Exception:  # not every edit makes Python
            return None
        first = run_trial(self.exercise, function, before.failing[0], LONGEST_CALL)
        if not first.passed:
            return Score(before.failing, self.wrongness(first))
        others = [case for case in self.exercise.all_cases if case is not first.case]
        failed_before = set(map(id, before.failing))
        for case in sorted(others, key=lambda case: id(case) in failed_before):
            trial = run_trial(self.exercise, function, case, LONGEST_CALL)
            if not trial.passed:
                place = next((place for place, old in enumerate(before.failing) if old is case), None)
                failing = [case, *before.failing] if place is None else before.failing[place:]
                return Score(failing, self.wrongness(trial))
        return Score([], 0)

    def wrongness(self, trial: Trial) -> float:
        return CRASHED if trial.broke else self.exercise.share_wrong(trial.value, trial.case)


def whole_values_first(ranked: list[tuple[float, Edit]]) -> list[tuple[float, Edit]]:
    """Trying the model's own value finds a wrong line in one go, where small edits would need dozens."""
    whole = [pair for pair in ranked if pair[1].is_vague and pair[1].kind == "wrong_value"][:WHOLE_VALUES]
    return whole + [pair for pair in ranked if pair not in whole]


def is_within(edit: Edit, other: Edit) -> bool:
    return other.start <= edit.start and edit.end <= other.end


def is_plainer(edit: Edit, found: Edit) -> bool:
    if edit.is_vague or found.kind == "needless_line":
        return False
    if edit.kind == "needless_line":  # moving it, or changing its test, may only have switched it off
        return edit.line == found.line
    if found.kind == "needless_part":
        return False
    if found.is_vague:
        return True
    if edit.kind == "needless_part":
        return edit.line == found.line or found.kind in CAN_CANCEL
    if edit.kind == "wrong_place":
        return found.kind in CAN_HIDE_A_MOVE
    if edit.new == "0" and is_within(found, edit):  # as `n - n` only makes 0
        return True
    if edit.kind in ADDS_NOTHING and found.kind in CAN_CANCEL:
        return edit.line < found.line
    if found.kind == "missing_test":
        return is_within(edit, found) and edit.kind != "missing_test"
    return is_within(edit, found) and (found.kind, edit.kind) == ("missing_operation", "wrong_value")


def progress(before: Score, after: Score, edit: Edit, rank: float) -> float:
    """Return how promising an edit is that has not mended everything, or 0."""
    mended = len(before.failing) - len(after.failing)
    if edit.kind == "needless_line":  # taking work away hides crashes, and proves nothing
        return 0
    if mended > 0:
        return max(0.1, 4 + mended / len(before.failing) - rank)
    if after.wrongness == CRASHED or (mended == 0 and after.wrongness == before.wrongness < 1):
        return 0
    is_closer = mended < 0 or after.wrongness < before.wrongness
    return max(0, (2.5 if is_closer else 0.5) - rank)
