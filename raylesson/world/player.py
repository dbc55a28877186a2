"""Who is looking, from where, and which way."""

from dataclasses import dataclass

from .limits import number, set_fields

STEEPEST = 45


@dataclass(frozen=True, repr=False)
class Player:
    """A place on the map and a heading in degrees: 0 is along +x and 90 along +y."""

    x: float
    y: float
    heading: float = 0
    pitch: float = 0  # degrees above the level
    z: float = 0  # height of the feet
    eye: float = 0.5  # height of the eye above the feet

    def __post_init__(self) -> None:
        set_fields(
            self,
            x=number("x", self.x),
            y=number("y", self.y),
            heading=number("heading", self.heading),
            pitch=number("pitch", self.pitch, -STEEPEST, STEEPEST),
            z=number("z", self.z, 0, 100),
            eye=number("eye", self.eye, 0.01, 0.99),
        )

    @property
    def eye_level(self) -> float:
        """The height of the eye above the ground."""
        return self.z + self.eye

    def __repr__(self) -> str:
        # The last three stay out of sight until the lesson that changes them.
        usual = {"pitch": 0, "z": 0, "eye": 0.5}
        shown = (f"{name}={value:g}" for name, value in vars(self).items() if value != usual.get(name))
        return f"Player({', '.join(shown)})"
