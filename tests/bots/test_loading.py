import sys

import pytest

from ludo.bots.loading import BotNotLoaded, load


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "loaded_bot.py").write_text("name = 'x'\ndef choose(position): return 'yard:6'")
    (tmp_path / "garbled_bot.py").write_text("def choose(:")
    (tmp_path / "needy_bot.py").write_text("import no_such_library")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield
    sys.modules.pop("loaded_bot", None)


@pytest.mark.parametrize("spec", ["loaded_bot:choose", "./loaded_bot.py:choose"])
def test_a_function_in_the_current_folder_is_found(spec):
    assert load(spec)(None) == "yard:6"


@pytest.mark.parametrize(
    ("spec", "why"),
    [
        ("loaded_bot", "as module:function"),
        (":choose", "as module:function"),
        ("../loaded_bot:choose", "as module:function"),
        ("absent.bot:choose", "no module absent.bot"),
        ("loaded_bot:pick", "has no function pick"),
        ("loaded_bot:name", "is not a function"),
        ("garbled_bot:choose", "SyntaxError.*line 1"),
        ("needy_bot:choose", "Importing needy_bot failed.*no_such_library"),
    ],
)
def test_a_bot_that_cannot_be_loaded_says_why(spec, why):
    with pytest.raises(BotNotLoaded, match=why):
        load(spec)
