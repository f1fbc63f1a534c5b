"""Reading LUDO_ALLOW_PRIVATE_WEBHOOKS."""

import pytest

from ludo.operations import checks
from ludo.service.config.private_hosts import allowed


def test_on_and_off_are_no_hosts():
    assert [allowed(word) for word in ("on", "TRUE", "yes", "1")] == [True] * 4
    assert [allowed(word) for word in ("Off", "false", "no", "0")] == [False] * 4


@pytest.mark.parametrize(
    "value",
    [
        *("on,ntfy", "ntfy off", "off,", "*", "*.lan", "2", "127.1", "10.0.5.7/24", "10.0.0.0/33"),
        *("ntfy:", "ntfy:0", "ntfy:65536", "ntfy:http", ":80", "ntfy/topic", "a..b", "."),
    ],
)
def test_what_is_neither_a_switch_nor_a_list_is_refused(value):
    with pytest.raises(ValueError, match="be on, off or a list of hosts"):
        allowed(value)


def test_a_url_is_refused_and_not_repeated():
    with pytest.raises(ValueError, match=r"not a URL$"):
        allowed("http://ntfy.lan/topic")


def test_the_deployment_check_does_not_warn_of_a_list(settings):
    settings.ALLOW_PRIVATE_WEBHOOKS = allowed("ntfy:80")
    assert "LUDO_ALLOW_PRIVATE_WEBHOOKS" not in [warning.obj for warning in checks.advice()]
