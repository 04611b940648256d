"""On a shared device, served guests stay face down. No move depends on them."""

from msgspec.structs import replace

from engine.da_luigi.view import View
from engine.sharing import Sharing

SHARING: Sharing[View] = Sharing(as_seat=lambda view, seat: replace(view, you=seat))
