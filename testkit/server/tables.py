"""Ways to get guests to a table, for a server on a socket and for one in memory alike."""


class Tables:
    """A subclass has `table(**options)`, which gives a code, and `join(code, token)`."""

    async def host(self, **options):
        return await self.join(await self.table(**options))

    async def friends(self, count=2, **options):
        """A game under way between guests with a seat each."""
        guests = [await self.host(**{"seats": [{"name": "P0"}], "physics": False, **options})]
        for seat in range(1, count):
            guests.append(await self.join(guests[0].code))
            assert await guests[-1].do("sit", name=f"P{seat}") == "done"
        assert await guests[0].do("start") == await guests[0].do("lift") == "done"
        for guest in guests:
            await guest.until(lambda guest=guest: guest.room["stage"] == "play" and guest.head)
        return guests
