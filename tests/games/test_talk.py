import pytest

from tests.support.api import started


def heard(person, game, **params):
    return [message["text"] for message in person.all(f"/games/{game['id']}/messages", **params)]


def test_text_is_kept_as_typed_and_changes_no_version(pair):
    game = started(*pair)
    texts = [" <b>&amp;</b> ", "नमस्ते\n🎲", "'; DROP TABLE games; --"]
    said = [pair[0].do(game, "messages", text=text) for text in texts]

    assert heard(pair[1], game, limit=2) == texts
    assert heard(pair[1], game, after=said[0]["seq"]) == texts[1:]
    assert pair[0].game(game) == game


@pytest.mark.parametrize(
    "body", [{"text": " "}, {"text": "x" * 1001}, {"text": "x", "to": "partner"}]
)
def test_a_bad_message_is_refused(pair, body):
    pair[0].do(started(*pair), "messages", "invalid_request", **body)


def test_only_the_partner_reads_a_whisper_even_after_the_end(api):
    four = api.people(4)
    game = started(*four, rules={"preset": "partners"}, visibility="public")
    cursor = four[1].get("/me/changes")["cursor"]
    four[0].do(game, "messages", text="psst", to="partner")
    assert four[1].all("/me/changes", after=cursor) == []
    for person in four[1::2]:
        person.do(game, "resign")

    assert [heard(person, game) for person in four] == [["psst"], [], ["psst"], []]
    api.person().get(f"/games/{game['id']}/messages", "not_seated")


def test_whoever_takes_the_partners_seat_later_does_not_read_earlier_whispers(api):
    host, first, second = api.people(3)
    game = host.create("open", first, "open", rules={"preset": "partners"}, visibility="public")
    host.do(game, "messages", "invalid_request", text="too early", to="partner")
    first.do(game, "join")
    host.do(game, "messages", text="psst", to="partner")
    first.do(game, "leave")

    second.do(game, "join", color="yellow")
    assert heard(second, game) == []


def test_one_who_has_resigned_is_silent_until_the_end(pair):
    game = started(*pair, "easy")
    pair[0].do(game, "resign")
    pair[0].do(game, "messages", "seat_finished", text="hint")
    pair[1].do(game, "resign")
    assert pair[0].do(game, "messages", text="Good game")


def test_a_message_is_safe_to_retry(pair):
    game = started(*pair)
    for _ in range(2):
        pair[0].post(
            f"/games/{game['id']}/messages", {"text": "Hi"}, headers={"Idempotency-Key": "1"}
        )
    assert heard(pair[1], game) == ["Hi"]


def test_the_message_limit_never_blocks_a_move(pair, settings):
    game = started(*pair, first="red")
    settings.RATE_LIMITS = True
    for _ in range(30):
        pair[0].do(game, "messages", text="Hi")

    assert pair[0].do(game, "messages", "rate_limited", text="Hi")["limit"] == "message"
    assert pair[0].act(game)["events"]


@pytest.mark.parametrize(
    ("kind", "still_heard"), [("mutes", ["red", "yellow"]), ("blocks", ["yellow"])]
)
def test_a_mute_works_one_way_and_a_block_both(pair, kind, still_heard):
    red, yellow = pair
    game = started(*pair)
    red.put(f"/me/{kind}/{yellow.username.upper()}")
    red.do(game, "messages", text="red")
    yellow.do(game, "messages", text="yellow")

    assert (heard(red, game), heard(yellow, game)) == (["red"], still_heard)
    assert [player["id"] for player in red.all(f"/me/{kind}")] == [yellow.id]
    red.delete(f"/me/{kind}/{yellow.username}")
    assert heard(red, game) == ["red", "yellow"]


def test_a_block_keeps_two_players_from_any_new_table(api, pair):
    red, yellow = pair
    host, old = api.person(), started(*pair)
    red.do(old, "resign")
    red.put(f"/me/blocks/{yellow.username}")

    red.create(yellow, refused="blocked")
    yellow.create(red, refused="blocked")
    api.bot(yellow).create(red, refused="blocked")
    host.create(red, yellow, refused="blocked")
    public = host.create("open", "open", visibility="public")
    red.do(public, "join")
    yellow.do(public, "join", "blocked")
    assert yellow.all("/games", scope="open") == api.bot(yellow).all("/games", scope="open") == []
    assert len(api.person().all("/games", scope="open")) == 1
    assert [seat["state"] for seat in yellow.do(old, "rematch")["seats"]] == ["open", "joined"]
    red.put(f"/me/blocks/{red.username}", refused="invalid_request")


def test_a_block_declines_the_invitations_between_the_two(api, pair):
    red, yellow = pair
    for host, invited in (yellow, red), (api.bot(yellow), red), (red, yellow):
        host.create(invited)
    others = api.person().create(red)

    red.put(f"/me/blocks/{yellow.username}")
    assert [game["id"] for game in red.all("/games", scope="invited")] == [others["id"]]
    assert yellow.all("/games", scope="invited") == []


def test_the_feed_tells_of_the_latest_message_that_the_caller_can_read(api):
    four = api.people(4)
    game = started(*four, rules={"preset": "partners"})

    def latest():
        return [each.all("/me/changes")[0]["last_message_seq"] for each in four]

    assert latest() == [0, 0, 0, 0]
    four[3].put(f"/me/mutes/{four[0].username}")
    four[0].do(game, "messages", text="Hello")
    four[0].do(game, "messages", text="psst", to="partner")
    assert latest() == [2, 1, 2, 0]


def test_only_a_message_that_one_has_had_can_be_reported(api):
    four = api.people(4)
    game = started(*four, rules={"preset": "partners"})
    whisper = four[0].do(game, "messages", text="psst", to="partner")
    body = {"username": four[0].username, "reason": "Rude", "message_id": whisper["id"]}

    four[1].post("/reports", body, "invalid_request")
    assert four[2].post("/reports", body)["id"]


def test_talk_can_be_read_from_its_end_backwards(api):
    one, other = api.people(2)
    game = started(one, other)
    for number in range(1, 6):
        one.do(game, "messages", text=str(number))
    page = other.get(f"/games/{game['id']}/messages", latest="true", limit=2)
    pages = [page, page := other.get(page["next"]), page := other.get(page["next"])]
    assert ["".join(m["text"] for m in each["results"]) for each in pages] == ["45", "23", "1"]
    assert page["next"] is None
    assert len(other.all(f"/games/{game['id']}/messages", latest="true", after=3, limit=1)) == 2
