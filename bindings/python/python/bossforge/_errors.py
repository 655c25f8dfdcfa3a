"""What the engine raises."""

from typing import Literal


class Error(ValueError):
    """A pack, a save or a replay did not load, or a fight did not start."""

    __module__ = "bossforge"

    def say(self, lang: Literal["en", "ko"]) -> str:
        """Its message in English or Korean. A `Refusal` has only English."""
        return str(self.args[-1 if lang == "ko" else 0])

    def __str__(self) -> str:
        return self.say("en")


class Refusal(Error):
    """An input is illegal. The fight is as it was."""

    __module__ = "bossforge"
