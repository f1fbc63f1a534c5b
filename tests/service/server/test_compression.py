from tests.support.api import PASSWORD


def test_a_list_of_games_shrinks_for_a_client_that_asks(live):
    person = live.guest()
    for _ in range(10):
        person.create("open")
    packed, plain = (
        person.send("GET", "/games", headers={"Accept-Encoding": way}) for way in ("gzip", "")
    )
    assert (packed.json(), "content-encoding" in plain.headers) == (plain.json(), False)
    assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 5
    assert "Accept-Encoding" in plain.headers["vary"]
    assert person.send("GET", "/me/export").headers["content-encoding"] == "gzip"


def test_no_answer_with_a_token_or_a_secret_is_compressed_or_stored(api):
    person, login = api.person("someone"), {"login": "someone", "password": PASSWORD}
    hook = {"kind": "webhook", "url": "https://bot.invalid/"}
    for path, body in [
        ("/accounts", {"username": "another", "password": PASSWORD}),
        ("/guests", {}),
        ("/tokens", login),
        ("/me/tokens", {}),
        ("/bots", {"username": "robot"}),
        ("/bots/robot/token", {}),
        ("/me/channels", hook),
    ]:
        answer = person.send("POST", path, body)
        assert (answer.status_code, answer.headers.get("content-encoding")) == (201, None), path
        assert answer.headers["cache-control"] == "no-store, no-transform"
    assert "content-encoding" not in api.http.get("/admin/login/").headers
