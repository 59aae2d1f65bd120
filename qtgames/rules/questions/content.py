"""What is shown: a question's body, one of its options, or its explanation."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Content:
    text: str = ""  # exactly as typed; it is never markup

    def __bool__(self) -> bool:
        return bool(self.text)


NOTHING = Content()
