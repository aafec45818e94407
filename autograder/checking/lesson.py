"""A lesson's manifest: its exercises, quiz questions and written questions, in order."""

from dataclasses import dataclass
from string import ascii_lowercase

from autograder.checking.exercise import Exercise


@dataclass(frozen=True)
class Option:
    text: str
    explanation: str
    right: bool = False


@dataclass(frozen=True)
class Question:
    """A quiz question. Its id is the lesson's number and its own, such as "2.3"."""

    id: str
    prompt: str
    options: tuple[Option, ...]

    @property
    def lettered(self) -> dict[str, Option]:
        return dict(zip(ascii_lowercase, self.options, strict=False))

    def chosen(self, choice: object) -> Option | None:
        """The option that a learner means by "b", "B" or "(b)"."""
        return self.lettered.get(str(choice).strip(" ().").lower())


@dataclass(frozen=True)
class Written:
    """A question answered in prose. Each line of the rubric is (points, what earns them)."""

    id: str
    prompt: str
    rubric: tuple[tuple[int, str], ...]
    model_answer: str

    @property
    def points(self) -> int:
        return sum(points for points, _ in self.rubric)


def written_item(id: str) -> str:
    """Its name in marks and points. A bare `2.1` would come back from a spreadsheet as a date."""
    return f"written {id}"


@dataclass(frozen=True, eq=False)
class Lesson:
    notebook: str
    """The notebook's name without its suffix, such as "02_knn_by_hand"."""
    title: str
    exercises: tuple[Exercise, ...]
    questions: tuple[Question, ...] = ()
    written: tuple[Written, ...] = ()

    @property
    def number(self) -> str:
        return self.notebook.partition("_")[0]

    @property
    def file_name(self) -> str:
        return f"{self.notebook}.ipynb"

    @property
    def handout(self) -> str:
        """The name of its hand-out, which can then lie beside the ordinary notebook."""
        return f"{self.notebook}_assignment"
