"""A game: a level, and a function of rules that runs once for each frame."""

import copy
import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Self

from ..fast.layout import WINDOW, Layout, layout_of
from ..fast.rendering import Rendering
from ..fast.stages import Stages
from ..world.blocks import Sprite
from ..world.limits import require
from ..world.map import Grid, Map, wall_at
from ..world.movement import ground_at
from ..world.rays import crossings
from ..world.style import TEXTURED, Style
from ..world.trig import Point
from .walking import Scene


def chase(x: float, y: float, target_x: float, target_y: float, stride: float) -> Point:
    """Return the position after one stride straight at the target, without passing it."""
    dx, dy = target_x - x, target_y - y
    distance = math.hypot(dx, dy)
    if distance <= stride:
        return target_x, target_y
    return x + dx * stride / distance, y + dy * stride / distance


def can_see(grid: Grid, x: float, y: float, target_x: float, target_y: float) -> bool:
    """Return True if no wall lies on the straight line between two points."""
    dx, dy = target_x - x, target_y - y
    lines = crossings(x, y, math.degrees(math.atan2(dy, dx)))
    while min((line := next(lines))[:2]) < math.hypot(dx, dy):
        if wall_at(grid, *line[2]):
            return False
    return True


@lru_cache(maxsize=2)
def screens(layout: Layout) -> Grid:
    """Return the ground floor without its windows and low blocks."""
    hides = (layout.heights >= 0.5) & (layout.shapes != WINDOW)
    return (layout.kinds[0] * hides[layout.kinds[0]]).reshape(-1, layout.stride)[1:-1, 1:-1].tolist()


@dataclass(eq=False)
class Thing:
    """A sprite as the rules see it. They may change any of these."""

    x: float
    y: float
    picture: str
    z: float
    size: float


class Turn:
    """What the rules are given: one moment of the game, with ways to look at it and to change it."""

    def __init__(self, scene: "Playing") -> None:
        self.player, self.level, self.stages = scene.player, scene.level, scene.stages
        self.things = [Thing(**vars(sprite)) for sprite in scene.level.sprites]
        self.bag = copy.deepcopy(scene.bag)  # a dictionary that is kept from one frame to the next
        self.message, self.outcome = scene.message, ""

    def find(self, picture: str) -> list[Thing]:
        """Return every thing with this picture."""
        return [thing for thing in self.things if thing.picture == picture]

    def is_near(self, thing: Thing, reach: float = 0.6) -> bool:
        """Return True if the player is within reach of a thing."""
        return math.dist((thing.x, thing.y, thing.z), (self.player.x, self.player.y, self.player.z)) < reach

    def sees_player(self, thing: Thing) -> bool:
        """Return True if nothing hides the player from a thing."""
        return bool(self.stages.use(can_see)(self.grid, thing.x, thing.y, self.player.x, self.player.y))

    def chase_player(self, thing: Thing, stride: float) -> None:
        """Move a thing one stride towards the player, sliding along anything in the way."""
        x, y = self.stages.use(chase)(thing.x, thing.y, self.player.x, self.player.y, stride)
        for place in [(x, y), (x, thing.y), (thing.x, y)]:
            ground = ground_at(self.level, *place, thing.z)
            if ground is not None:
                thing.x, thing.y, thing.z = *place, ground
                return

    @cached_property
    def grid(self) -> Grid:
        """The ground floor, with 0 for whatever can be seen over or through."""
        rows = list(screens(layout_of(self.level)))
        for (x, y), share in self.level.opened.items():
            rows[y] = [*rows[y][:x], 0, *rows[y][x + 1 :]] if share == 1 else rows[y]
        return rows

    def remove(self, thing: Thing) -> None:
        self.things = [other for other in self.things if other is not thing]

    def unlock_doors(self) -> None:
        if any(block.locked for block in self.level.blocks.values()):
            blocks = {kind: replace(block, locked=False) for kind, block in self.level.blocks.items()}
            self.level = self.level.changed(blocks=blocks)

    def say(self, message: object) -> None:
        self.message = str(message)[:200]

    def win(self, message: object = "") -> None:
        self.message, self.outcome = str(message)[:200], "won"

    def lose(self, message: object = "") -> None:
        self.message, self.outcome = str(message)[:200], "lost"


def rules(game: Turn, seconds: float) -> None:
    """The built-in rules: take the key, keep away from the guards and reach the flag."""
    for key in filter(game.is_near, game.find("key")):
        game.remove(key)
        game.unlock_doors()
        game.say("You have the key, so the locked door will open.")
    for guard in game.find("guard"):
        if game.sees_player(guard):
            game.chase_player(guard, 0.8 * seconds)
        if game.is_near(guard, 0.5):
            game.lose("The guard caught you.")
    if any(map(game.is_near, game.find("flag"))):
        game.win("You reached the flag.")


@dataclass(frozen=True)
class Playing(Scene):
    """A game under way. Its clock stops whenever the rules have nothing more to change."""

    bag: dict[Any, Any] = field(default_factory=dict)
    message: str = ""
    outcome: str = ""  # "won" or "lost", once it is over
    is_busy: bool = False

    layers: ClassVar[tuple[str, ...]] = ("banner",)

    @property
    def flags(self) -> list[tuple[float, float, float]]:
        return []  # in a game, the rules say what the goal is

    def act(self, action: str, presses: float = 1) -> Self:
        return self if self.outcome else super().act(action, presses)

    def placed(self, x: float, y: float) -> Self:
        return self if self.outcome else replace(super().placed(x, y), is_busy=True)

    def ticked(self, seconds: float) -> Self:
        if self.outcome:
            return self
        scene = super().ticked(seconds)
        turn = Turn(scene)
        self.stages.use(rules)(turn, seconds)
        level = turn.level.changed(
            sprites=[Sprite(thing.x, thing.y, thing.picture, thing.z, thing.size) for thing in turn.things]
        )
        is_busy = level.sprites != self.level.sprites or turn.bag != self.bag
        return replace(
            scene, level=level, bag=turn.bag, message=turn.message, outcome=turn.outcome, is_busy=is_busy
        )

    @property
    def is_moving(self) -> bool:
        return not self.outcome and (self.is_busy or super().is_moving)

    def look(self) -> Rendering:
        return replace(super().look(), banner=f"You {self.outcome}!" if self.outcome else "")

    def status(self) -> str:
        ending = f"You {self.outcome}! Press Reset to play again." if self.outcome else ""
        return ". ".join(filter(None, [super().status(), f"{self.message} {ending}".strip()]))


def game(level: Map, rules: Callable[[Turn, float], None] | None = None, style: Style = TEXTURED) -> Playing:
    """Return a game for rl.Explorer to play. `rules(game, seconds)` is called once for each frame."""
    require("level", level, Map, 'a Map such as rl.load_map("castle")')
    require("style", style, Style, "a style such as rl.TEXTURED")
    return Playing(
        level, level.start, style=style, stages=Stages(swaps={} if rules is None else {"rules": rules})
    )
