"""Break each model answer in every small way. If its behaviour changes, the exercise's cases must notice."""

import ast
import copy
from random import Random

import pytest

import raylesson as rl
from raylesson.exercises import EXERCISES
from raylesson.exercises.linking import runnable
from raylesson.exercises.values import normalised

OPERATORS = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Div,
    ast.Div: ast.Mult,
    ast.Mod: ast.Mult,
    ast.And: ast.Or,
}
COMPARISONS = {
    ast.Lt: ast.Gt,
    ast.LtE: ast.Gt,
    ast.Gt: ast.Lt,
    ast.GtE: ast.Lt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.In: ast.NotIn,
}
NAMES = {
    "cos": "sin",
    "sin": "cos",
    "tan": "sin",
    "floor": "ceil",
    "radians": "degrees",
    "degrees": "radians",
}
CALLS = {"min": "max", "max": "min", "round": "int", "abs": "float", "int": "round"}
MOST_TURNS = 3000


def mutate(node):
    """Change one node in place, and return whether there was anything to change."""
    if isinstance(node, (ast.BinOp, ast.AugAssign, ast.BoolOp)) and type(node.op) in OPERATORS:
        node.op = OPERATORS[type(node.op)]()
    elif isinstance(node, ast.Compare) and type(node.ops[-1]) in COMPARISONS:
        node.ops[-1] = COMPARISONS[type(node.ops[-1])]()
    elif isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        node.value = not node.value if isinstance(node.value, bool) else node.value * 2 + 1
    elif isinstance(node, ast.Attribute) and node.attr in NAMES:
        node.attr = NAMES[node.attr]
    elif isinstance(node, ast.Name) and node.id in CALLS:
        node.id = CALLS[node.id]
    else:
        return False
    return True


def mutants(name):
    tree = ast.parse(rl.solution(name))
    for place in range(len(list(ast.walk(tree)))):
        mutant = copy.deepcopy(tree)
        if mutate(list(ast.walk(mutant))[place]):
            source, namespace = ast.unparse(mutant), {}
            exec(source.replace("while True:", f"for _ in range({MOST_TURNS}):"), namespace)
            yield source, namespace[EXERCISES[name].name]


def is_right(exercise, function, case):
    try:
        return exercise.agrees(exercise.answer, case, normalised(exercise.result_of(function, case)))
    except Exception:
        return False


@pytest.mark.parametrize("name", [name for name, exercise in EXERCISES.items() if not exercise.planted])
def test_no_mutant_with_different_behaviour_passes(name):
    exercise, dice, caught = EXERCISES[name], Random(99), 0
    for source, function in mutants(name):
        function = runnable(exercise, function)
        if not all(is_right(exercise, function, case) for case in exercise.all_cases):
            caught += 1
            continue
        # A survivor is allowed only if 300 cases that it has never seen cannot tell it from the model either.
        unseen = (
            [exercise.random_case(dice) for _ in range(300)]
            if exercise.random_case
            else [(size,) for size in range(2, 99) if name in ("make_table", "shade_table")]
        )
        assert all(is_right(exercise, function, case) for case in unseen), source
    assert caught
