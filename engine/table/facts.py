"""What the journal can say of the table as a whole."""

from engine.table.journal import Fact


class DiceWanted(Fact, tag="dice-wanted"):
    who: str
    purpose: str


class Unnamed(Fact, tag="step"):
    pass


class RollDropped(Fact, tag="roll-dropped"):
    who: str
    why: str


class SceneStarted(Fact, tag="scene-started"):
    scene: str
    title: str
    opponents: str


class SceneClosed(Fact, tag="scene-closed"):
    scene: str
    title: str
    over: bool


class SceneEnded(Fact, tag="scene-ended"):
    """`result` is a `Result`. A scene that is taken up again ends once more, and the last word stands."""

    scene: str
    title: str
    result: str


class RiskRevealed(Fact, tag="risk-revealed"):
    risk: str


class Lost(Fact, tag="lost"):
    pass
