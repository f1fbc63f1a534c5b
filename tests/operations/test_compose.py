"""No Docker engine is needed: the commands that the file names run here as plain processes."""

import json
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from ludo.records import verify
from tests.support.api import Api, on_the_clock, play_out, seat, started
from tests.support.processes import ROOT, Postgres, Process, Redis, environment, free_port
from tests.support.receivers import SmtpServer

pytestmark = pytest.mark.slow

OURS = ("web", "worker", "beat")


def configuration(folder, dot_env):
    """What Compose makes of the file, with this beside it as .env."""
    shutil.copy(ROOT / "docker-compose.yml", folder)
    (folder / ".env").write_text(dot_env)
    for program, *rest in (["docker", "compose"], ["docker-compose"]):
        found = shutil.which(program)
        if found and not subprocess.run([found, *rest, "version"], capture_output=True).returncode:
            command = [found, *rest, "config", "--format", "json"]
            return json.loads(subprocess.check_output(command, cwd=folder, env=environment()))
    return pytest.skip("docker compose is not installed")


def test_every_service_has_a_health_check_and_ours_share_their_keys_and_settings(tmp_path):
    services = configuration(tmp_path, "LUDO_METRICS_TOKEN=x\nPOSTGRES_PASSWORD=y\n")["services"]
    assert set(services) == {*OURS, "postgres", "redis"}
    assert all(service["healthcheck"]["test"] for service in services.values())
    assert all(service["logging"]["options"]["max-size"] for service in services.values())
    assert [name for name, service in services.items() if "ports" in service] == ["web"]
    assert services["postgres"]["volumes"][0]["type"] == "volume"
    assert services["postgres"]["environment"]["POSTGRES_PASSWORD"] == "y"
    for name in OURS:
        variables, [volume] = services[name]["environment"], services[name]["volumes"]
        assert (volume["source"], volume["target"]) == ("keys", variables["LUDO_DATA_DIR"])
        assert variables["LUDO_METRICS_TOKEN"] == "x"
        assert "//ludo:y@postgres" in variables["DATABASE_URL"]


class Container(Process):
    """A service's own command and health check, with only addresses and folders replaced."""

    def __init__(self, service, places, more=(), **options):
        def here(text):
            return re.sub("|".join(map(re.escape, places)), lambda m: str(places[m[0]]), text)

        variables = {name: here(value) for name, value in service.get("environment", {}).items()}
        variables = environment(**variables)
        variables["PATH"] += f":{Postgres.programs}"
        kind, *check = (here(part).replace("$$", "$") for part in service["healthcheck"]["test"])
        self.check = check if kind == "CMD" else ["sh", "-c", *check]
        super().__init__([*map(here, service["command"]), *more], env=variables, **options)

    def ready(self):
        return not subprocess.run(self.check, capture_output=True, **self.options).returncode


@pytest.mark.skipif(not (Postgres.programs and Redis.program), reason="needs PostgreSQL and Redis")
def test_the_files_commands_play_a_game_send_turn_mail_and_time_a_player_out(tmp_path):
    with ExitStack() as running, ThreadPoolExecutor() as threads:
        mail = running.enter_context(SmtpServer())
        services = configuration(tmp_path, f"EMAIL_URL={mail.url}\n")["services"]
        blank = Postgres()  # The image would run initdb too.
        running.callback(shutil.rmtree, blank.folder)
        running.callback(Path(blank.log).unlink)
        port, redis_port = free_port(), free_port()
        places = {
            "postgres:5432/ludo": f"127.0.0.1:{blank.port}/postgres",
            "redis:6379": f"127.0.0.1:{redis_port}",
            "5432": blank.port,
            "6379": redis_port,
            "8000": port,
            "0.0.0.0": "127.0.0.1",
            "/data": tmp_path / "keys",
        }
        where = ["-D", "data", "-h", "127.0.0.1", "-p", blank.port, "-k", "", "-F"]
        parts = {name: Container(services[name], places, cwd=tmp_path) for name in OURS}
        parts["postgres"] = Container(services["postgres"], places, where, **blank.options)
        parts["redis"] = Container(services["redis"], places, ["--bind", "127.0.0.1"])
        for stage in (["postgres", "redis"], ["web"], ["worker", "beat"]):
            assert not any(threads.map(lambda name: parts[name].ready(), stage))
            list(threads.map(lambda name: running.enter_context(parts[name]), stage))

        api = Api(f"http://127.0.0.1:{port}")
        host, other = api.person(email="host@example.org"), api.guest()
        clock = {"turn_seconds": 5, "bank_seconds": 0, "on_timeout": "forfeit"}
        # With two tokens out, any dice bring a choice at once, and so start the clock.
        neglected = on_the_clock(api, other, clock=clock, rules={"preset": "quick"})
        assert neglected["waiting_for"]["color"] == neglected["you"]
        # The worker signs the link and the web process checks it, so they share a key.
        letter = mail.wait(1, 60)[0].get_body("plain").get_content()
        api.post("/email-verifications", {"token": re.search(r"token=(\S+)", letter)[1]})
        # Whoever starts a game is not mailed at once, so the other starts it.
        host.patch("/me", {"autoplay": "off"})
        waiting = other.create("open", auto_start=False, first="yellow")
        host.do(waiting, "join", invite_code=waiting["invite_code"])
        other.do(waiting, "start")
        turn = mail.wait(2, 60)[1]
        assert turn["Subject"].startswith("Your turn")
        assert f"http://localhost:{port}/g/{waiting['id']}" in turn.get_body("plain").get_content()

        game = play_out(started(host, other), [host, other])
        assert game["status"] == "finished"
        verify(host.get(f"/games/{game['id']}/record"))
        other.events(neglected, after=neglected["version"], wait=50)
        assert seat(other.game(neglected), other)["state"] == "forfeited"
        assert list(threads.map(lambda name: parts[name].stop(), OURS)) == [0, 0, 0]
