import pytest

from tests.operations.commands import ludo
from tests.operations.test_backups import BACKUPS, sign_in
from tests.support.processes import ON_POSTGRES, Server, eventually
from tests.support.stats import recount


@pytest.mark.slow
@pytest.mark.database
@pytest.mark.parametrize("old", BACKUPS, ids=lambda path: path.name)
def test_the_games_of_a_released_backup_are_counted(old, request, tmp_path):
    url = request.getfixturevalue("postgres").new_database() if ON_POSTGRES else ""
    ludo("restore", old, data=tmp_path, DATABASE_URL=url)
    with Server(tmp_path, DATABASE_URL=url) as server:
        host, second, *_ = sign_in(server)
        eventually(lambda: host.get("/me/stats") == recount(host))
        assert host.get("/me/stats")["captures"] > 0
        assert second.get("/me/stats", opponent=host.username) == recount(second, host)
