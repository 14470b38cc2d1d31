"""The list of trials. Each is played at a table."""

from stacko import trials
from stacko.host.api.host import ApiCall, Host
from stacko.protocol.trials import Chapter, TrialList


async def listing(host: Host, call: ApiCall) -> TrialList:
    await host.limiter.count_read(call.caller.address)
    return TrialList(
        tuple(
            Chapter(chapter.name, tuple(trial.view for trial in chapter.trials))
            for chapter in trials.chapters()
        )
    )
