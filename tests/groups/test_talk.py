from games.models import Report


def unread(family):
    return [family.get(each)["unread"] for each in family.members]


def test_messages_are_unread_until_they_are_read_or_answered(family):
    mum, dad, gran, kid = family.members
    first, second = family.say(mum, "Who is in?"), family.say(mum, "Anyone?")
    assert unread(family) == [0, 2, 2, 2]
    path = f"{family.path}/messages/read"
    assert gran.post(path, {"through": first["seq"]})["unread"] == 1
    assert kid.post(path, {"through": 99})["last_message_seq"] == second["seq"]
    family.say(dad, "Me")
    assert kid.post(path, {"through": 0})["unread"] == 1
    assert unread(family) == [1, 0, 2, 1]
    assert family.talk(kid) == ["Who is in?", "Anyone?", "Me"]


def test_a_reaction_is_nobodys_unread_and_reads_nothing(family):
    mum, dad, *_ = family.members
    family.say(mum, "I won")
    assert family.say(dad, reaction="👍")["reaction"] == "👍"
    assert unread(family) == [0, 1, 1, 1]


def test_a_newcomer_may_read_the_past_but_has_nothing_unread(api, family):
    family.say(family.admin, "Long ago")
    newcomer = family.join(api.guest())
    assert (family.get(newcomer)["unread"], family.talk(newcomer)) == (0, ["Long ago"])


def test_a_long_talk_is_read_from_its_end(family):
    for text in "abcde":
        family.say(family.admin, text)
    pages = family.admin.all(f"{family.path}/messages", latest=True, limit=2)
    assert "".join(each["text"] for each in pages) == "debca"


def test_a_mute_hides_one_way_and_a_block_both_ways_with_the_bots(api, family):
    mum, dad, gran, kid = family.members
    bot = family.join(api.bot(dad))
    mum.put("/me/mutes/dad")
    gran.put("/me/blocks/dad")
    for sender, text in (gran, "gran"), (mum, "mum"), (bot, "bot"), (dad, "dad"):
        family.say(sender, text)
    assert family.talk(kid) == ["gran", "mum", "bot", "dad"]
    assert family.talk(mum) == ["gran", "mum", "bot"]
    assert family.talk(gran) == ["gran", "mum"]
    assert family.talk(dad) == family.talk(bot) == ["mum", "bot", "dad"]
    assert (unread(family), family.get(gran)["last_message_seq"]) == ([1, 0, 1, 4, 1], 2)
    mum.delete("/me/mutes/dad")
    assert family.get(mum)["unread"] == 2


def test_bad_messages_are_refused_and_a_repeat_is_said_once(family):
    mum, path = family.admin, f"{family.path}/messages"
    for body in {}, {"text": " "}, {"text": "x" * 5000}, {"text": "Psst", "to": "partner"}:
        mum.post(path, body, "invalid_request")
    sent = [mum.post(path, {"text": "Hi"}, headers={"Idempotency-Key": "1"}) for _ in range(2)]
    assert mum.all(path) * 2 == sent


def test_a_member_reports_a_message_and_the_operator_has_its_words(api, family, operator):
    mum, dad, *_ = family.members
    body = {"username": "dad", "reason": "Rude", "message_id": family.say(dad, "Cheat!")["id"]}
    api.person().post("/reports", body, "invalid_request")
    mum.post("/reports", body | {"username": "gran"}, "invalid_request")
    report = mum.post("/reports", body)
    mum.delete(family.path)
    page = operator.get(f"/admin/games/report/{Report.objects.get(pk=report['id']).id}/change/")
    assert ("Cheat!" in page.text, family.id in page.text) == (True, True)
