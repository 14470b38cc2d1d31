"""Real servers, nginx and PostgreSQL, as the files in deploy set them up."""

import asyncio
import os
import re
import signal
import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from testkit.browser.chromium import LAN_NAME, find_nginx, launch
from testkit.browser.controls import button, choice, link, stack_first, take_flat
from testkit.browser.positions import NO_WEBGL
from testkit.server.cluster import DEPLOY, Cluster
from testkit.server.failover import Returning, Trial
from testkit.server.guest import Guest

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="the files in deploy are for Linux"),
    pytest.mark.skipif(
        not find_nginx() and not os.environ.get("CI"), reason="nginx is not installed"
    ),
]


@pytest.mark.anyio
async def test_nothing_is_lost_to_a_kill_a_freeze_a_new_server_or_a_rolling_restart(
    postgres, tmp_path
):
    database = postgres.new_database()
    with Cluster(tmp_path, database, 2) as cluster:
        async with Trial(cluster, database, 4) as trial:

            async def busiest():
                held = [len(await trial.held_by(server)) for server in cluster.servers]
                return cluster.servers[held.index(max(held))]

            await trial.tables[1].mover.until(lambda: trial.tables[1].mover.told)
            for how in (signal.SIGKILL, signal.SIGSTOP):
                assert (await trial.disturb(await busiest(), how))[1] > 0
            await asyncio.to_thread(cluster.add_server)
            for server in cluster.servers[:2]:
                await trial.disturb(server, signal.SIGTERM)
            # A code as a person would type it leads to the same room.
            table = trial.tables[1]
            late, told = Returning(cluster.url, table.code.lower()), len(table.mover.told)
            staying = asyncio.create_task(late.stay(lambda: asyncio.sleep(0)))
            while not (late.told and len(table.mover.told) > told):
                await asyncio.sleep(0.05)
            staying.cancel()
        moves, writes, _ = trial.check()
        assert writes > moves > 4
        logs = "".join(line for server in cluster.servers for line in server.output)
        logged = "".join(re.findall(r"^\d{4}-.*", logs, re.M))
        assert f'table_opened table="{table.code[:3]}"' in logged and "server_stopped" in logged
        assert table.code not in logs and table.mover.token not in logs and "Traceback" not in logs


@pytest.mark.long
@pytest.mark.usefixtures("postgres")
def test_the_benchmark_of_promotions_notices_what_an_asynchronous_standby_loses():
    command = [sys.executable, "-m", "benchmarks.promotions", "--promotions", "2", "--asynchronous"]
    done = subprocess.run(command, cwd=DEPLOY.parent, capture_output=True, text=True)
    assert "was lost or doubled" in done.stderr, done.stderr


@pytest.mark.anyio
async def test_a_server_that_has_come_back_is_sent_every_socket_for_its_tables(postgres, tmp_path):
    with Cluster(tmp_path, postgres.new_database(), 2) as cluster:
        code = cluster.table(physics=False)

        async def sockets_at(server):
            text = (await asyncio.to_thread(httpx.get, server.metrics, trust_env=False)).text
            return float(re.search(r"^stacko_sockets (\S+)", text, re.M)[1])

        guests = [await Guest(cluster.url, code).join()]
        [home] = [server for server in cluster.servers if await sockets_at(server)]
        home.kill()
        guests.append(await Guest(cluster.url, code).join())
        await asyncio.to_thread(home.start)
        guests += [await Guest(cluster.url, code).join() for _ in range(4)]
        assert await sockets_at(home) == 4
        for guest in guests:
            await guest.leave()


@pytest.mark.anyio
async def test_a_quiet_socket_stays_open_and_the_metrics_count_it(postgres, tmp_path):
    with Cluster(tmp_path, postgres.new_database(), 1) as cluster:
        code = cluster.table(position="R1,R1,R1/R1,R1,R1 2 0 cw * - -", physics=False)
        host = await Guest(cluster.url, code).join()
        await host.do("start")
        await host.move("1a")
        # Longer than nginx bears silence.
        await asyncio.sleep(4)
        assert not host.closed
        assert cluster.get("/metrics").status_code == 404
        text = httpx.get(cluster.servers[0].metrics, trust_env=False).text
        await host.leave()
    found = {name: float(value) for name, value in re.findall(r"^stacko_(\S+) (\S+)", text, re.M)}
    assert (found["tables"], found["sockets"], found["save_seconds_count"]) == (1, 1, 2)
    assert found["tick_delay_seconds_count"] > 5
    assert [
        found[f'refusals_total{{cause="{each}"}}'] for each in ("wrong_stage", "not_found")
    ] == [1, 1]


def test_the_page_lives_under_a_path_and_only_sees_a_reconnect(postgres, tmp_path):
    with (
        Cluster(tmp_path, postgres.new_database(), 2, LAN_NAME) as cluster,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        page, strays = browser.new_page(locale="en-GB"), []
        expect.set_options(timeout=60_000)
        page.on(
            "response",
            lambda got: (got.status < 400 and "/stacko" in got.url) or strays.append(got.url),
        )
        page.add_init_script(NO_WEBGL)
        page.goto(cluster.link)
        choice(page, "Play with friends").click()
        expect(page.locator(".address")).to_have_text(re.compile(f"^{cluster.link}/t/"))
        assert page.locator(".address").inner_text() == page.url
        expect(page.locator(".invite .qr")).to_be_visible()
        page.get_by_text("More settings").click()
        page.get_by_label("Steady hands").click()
        button(page, "Build the tower").click()
        button(page, "Take the tray away").press("Enter")
        take_flat(page, 0)
        page.wait_for_selector("button.slot")
        page.reload()
        page.wait_for_selector("button.slot")
        with page.expect_websocket(timeout=60_000):
            next(each for each in cluster.servers if "table_opened" in "".join(each.output)).kill()
        expect(page.get_by_role("alert")).to_be_empty()
        stack_first(page)
        expect(page.locator(".tally")).to_contain_text("1 stacked")
        button(page, "Menu").click()
        link(page, "Start page").click()
        expect(page).to_have_url(f"{cluster.link}/")
        assert strays == []
