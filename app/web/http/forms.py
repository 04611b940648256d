"""What routes read from a posted form."""

from typing import Annotated

from fastapi import Form

Field = Annotated[str, Form()]
