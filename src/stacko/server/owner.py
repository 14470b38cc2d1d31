"""How a browser becomes the server's owner, and stays so. All of it rests on the host key."""

import hmac
import secrets

from stacko.errors import RefusedError
from stacko.host.api.host import Host
from stacko.host.short_codes import tidy_code
from stacko.protocol.requests import OwnerProof

LINK_MINUTES = 15


def owner_link(base: str, key: str, now: int) -> str:
    """It is signed, so any server on this store can take it. It works once."""
    ticket = f"{now + 60 * LINK_MINUTES:x}.{secrets.token_hex(4)}"
    return f"{base}/#owner={ticket}.{_sign(key, f'ticket {ticket}')}"


class Ownership:
    def __init__(self, host: Host) -> None:
        self._services = host.services
        self._key = host.services.site.host_key or secrets.token_hex()
        self._spent: set[str] = set()
        """The store knows too, but a restored backup does not."""
        # Cookies ignore ports, so each server on a machine has a name of its own.
        self.cookie_name = f"stacko-owner-{self._sign('name')[:8]}"
        self.cookie = self._sign("cookie")

    def link(self, base: str) -> str:
        return owner_link(base, self._key, self._services.clock.unix_time())

    def is_owner(self, cookie: str) -> bool:
        return hmac.compare_digest(cookie.encode(), self.cookie.encode())

    async def check(self, proof: OwnerProof) -> None:
        if not proof.ticket:
            if not self._services.site.is_key(proof.key):
                raise RefusedError("wrong_key", "that is not this server's key")
        elif not await self._spend(proof.ticket):
            raise RefusedError("link_used", "that link has been used, or is too old")

    async def _spend(self, signed: str) -> bool:
        ticket, _, signature = signed.rpartition(".")
        if not hmac.compare_digest(signature.encode(), self._sign(f"ticket {ticket}").encode()):
            return False
        left = int(ticket.partition(".")[0], 16) - self._services.clock.unix_time()
        if left < 0 or ticket in self._spent:
            return False
        first = await self._services.store.set_fact(f"spent {ticket}", "", replace=False)
        self._spent.add(ticket)
        return first

    def _sign(self, text: str) -> str:
        return _sign(self._key, text)


def _sign(key: str, text: str) -> str:
    return hmac.new(tidy_code(key).encode(), text.encode(), "sha256").hexdigest()[:32]
