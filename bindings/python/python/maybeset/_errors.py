"""The one exception of this package."""


class MaybesetError(Exception):
    """A call failed. The filter is still usable, with all its keys.

    `code` is for a program to act on, such as "CORRUPT_DATA" or "FILTER_FULL". `option` is the name
    of the option that is wrong or would mend the error, if there is one.
    """

    def __init__(self, code: str, message: str, option: str | None = None) -> None:
        # Pickling passes these three to the constructor again.
        super().__init__(code, message, option)
        self.code = code
        self.option = option

    def __str__(self) -> str:
        return str(self.args[1])
