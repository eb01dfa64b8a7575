class NotDelivered(Exception):
    """The text is stored for staff to read, so it names the cause and holds no secret."""

    def __init__(self, cause: str, *, final: bool = False, wait: float = 0) -> None:
        super().__init__(cause)
        self.final, self.wait = final, wait
