class NotDelivered(Exception):
    """The text is stored for staff to read, so it names the cause and holds no secret."""

    def __init__(self, cause: str, *, final: bool = False, wait: float = 0) -> None:
        super().__init__(cause)
        self.final, self.wait = final, wait


class InDoubt(NotDelivered):
    """The request may have arrived, and may have been carried out."""


class CannotRead(Exception):
    """Another system that a reply depends on cannot be read. The text is said to the caller."""


def cause_of(error: BaseException) -> str:
    """Another library's message may quote a secret or a caller."""
    return str(error) if isinstance(error, NotDelivered) else type(error).__name__
