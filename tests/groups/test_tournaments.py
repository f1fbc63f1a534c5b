"""A tournament that belongs to a group."""

from tests.support.groups import finish
from tests.support.service import work


def path_of(cup):
    return f"/tournaments/{cup['id']}"


def entered(family, *players, **terms):
    path = path_of(family.tournament(**terms))
    for each in players:
        each.post(f"{path}/join")
    return path


def states(viewer, path):
    return {each["player"]["id"]: each["state"] for each in viewer.all(f"{path}/players")}


def test_only_an_admin_makes_one_and_it_is_private(api, family):
    body = {"name": "Cup", "group_id": family.id}
    family.members[1].post("/tournaments", body, "not_admin")
    api.person().post("/tournaments", body, "not_found")
    family.tournament("invalid_request", visibility="public")
    cup = family.tournament()
    family.admin.patch(path_of(cup), {"visibility": "public"}, "invalid_request")
    assert family.admin.all(f"{family.path}/tournaments") == [cup]
    assert (cup["group"]["id"], cup["invite_code"]) == (family.id, None)


def test_the_members_who_could_enter_are_invited(api, family):
    mum, dad, gran, kid = family.members
    bot = family.join(api.bot())
    gran.put("/me/blocks/mum")
    invited = dict.fromkeys([mum.id, dad.id], "invited")
    assert states(mum, path_of(family.tournament(rated=True))) == invited
    with_bots = family.tournament(accept_bots=True)
    assert states(mum, path_of(with_bots)) == invited | {kid.id: "invited", bot.id: "entered"}


def test_a_later_member_may_enter_and_a_stranger_may_not(api, family):
    path, stranger = entered(family), api.person()
    stranger.get(path, "not_found")
    stranger.post(f"{path}/join", refused="not_found")
    family.admin.put(f"{path}/players/{stranger.username}", refused="not_a_member")
    assert family.join(stranger).post(f"{path}/join")["you"] == "entered"


def test_any_admin_runs_it(family):
    mum, dad, gran, kid = family.members
    path = entered(family, mum, gran, kid)
    assert dad.get(path)["may_run"] is False
    dad.post(f"{path}/start", refused="not_organiser")
    family.promote(dad)
    assert dad.patch(path, {"rounds": 1})["may_run"] is True
    dad.delete(f"{path}/players/{kid.username}")
    assert dad.post(f"{path}/start")["players"] == 2
    assert dad.post(f"{path}/cancel")["status"] == "cancelled"
    again = dad.post(f"{path}/again")
    assert (again["organiser"]["id"], again["group"]["id"]) == (dad.id, family.id)
    assert set(states(dad, path_of(again))) == {each.id for each in family.members if each != kid}


def test_its_games_count_towards_the_season_and_any_member_watches(family):
    mum, dad, gran, kid = family.members
    path = entered(family, dad, gran, rounds=1, rules={"preset": "standard"})
    mum.post(f"{path}/start")
    [game] = kid.all(f"{path}/games")
    assert [each["id"] for each in kid.all(f"{family.path}/games")] == [game["id"]]
    finish(game, gran, dad)
    work()
    assert kid.get(path)["winner"]["id"] == gran.id
    assert family.points() == {gran.id: 12, dad.id: 0}


def test_whoever_goes_is_seated_no_more_and_an_admin_takes_over_from_them(family):
    mum, dad, gran, kid = family.members
    running, unstarted = entered(family, *family.members), entered(family, mum, gran)
    mum.post(f"{running}/start")
    family.remove(kid)
    family.leave(mum)
    for path in running, unstarted:
        assert dad.get(path)["organiser"]["id"] == dad.id
        assert [states(dad, path)[each.id] for each in (mum, kid)] == ["left", "removed"]
        kid.get(path, "not_found")
    mum.get(unstarted, "not_found")
    mum.post(f"{running}/join", refused="not_a_member")
    mum.post(f"{running}/cancel", refused="not_organiser")
    assert [game["status"] for game in dad.all(f"{running}/games")] == ["active"]


def test_whoever_has_gone_watches_no_table_and_reads_only_what_they_played_in(family):
    mum, dad, gran, kid = family.members
    cancelled = entered(family, dad)
    mum.post(f"{cancelled}/cancel")
    running = entered(family, *family.members, table_size=2)
    mum.post(f"{running}/start")
    [other] = [game for game in mum.all(f"{running}/games") if not game["you"]]
    family.leave(mum)
    mum.get(f"/games/{other['id']}", "not_found")
    mum.get(cancelled, "not_found")
    mum.post(f"{cancelled}/again", refused="not_found")
    assert (len(mum.all(f"{running}/standings")), mum.get(running)["may_run"]) == (4, False)
    assert list(map(path_of, mum.all("/tournaments"))) == [running]
    assert list(map(path_of, mum.get("/me/export")["tournaments"])) == [running]
    assert {kid.get(cancelled)["status"], gran.get(cancelled)["status"]} == {"cancelled"}


def test_it_outlives_its_organisers_account(family):
    mum, dad, *_ = family.members
    path = entered(family, dad, description="Bring cake")
    mum.delete("/me")
    cup = dad.get(path)
    assert (cup["status"], cup["may_run"], cup["description"]) == ("open", True, "Bring cake")


def test_in_a_pasted_list_a_members_name_comes_before_a_strangers(api, family):
    mum, dad, gran, kid = family.members
    path = entered(family)
    api.person("kid")
    api.person("stranger")
    gran.patch("/me", {"display_name": "Dad"})
    dad.patch("/me", {"display_name": "@mum"})
    names = ["Kid", "@kid", "stranger", "Dad", "@mum"]
    lines = mum.post(f"{path}/players", {"names": names})["results"]
    assert [line["code"] for line in lines] == [
        *(None, "not_a_member", "not_a_member", "several_players", None)
    ]
    assert [lines[0]["player"]["id"], lines[-1]["player"]["id"]] == [kid.id, mum.id]
