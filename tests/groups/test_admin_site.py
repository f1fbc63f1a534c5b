def test_an_operator_finds_a_group_and_sees_neither_its_link_nor_its_talk(family, operator):
    family.say(family.admin, "Between us")
    for words in "", "sunday", "gran", family.id:
        assert "Sunday table" in operator.get("/admin/groups/group/", {"q": words}).text
    url = f"/admin/groups/group/{family.id}"
    page = operator.get(f"{url}/change/").text
    assert [each in page for each in ("gran", family.code, "Between us")] == [True, False, False]
    assert operator.get("/admin/groups/group/?invite_code__startswith=a").status_code == 400
    assert operator.post(f"{url}/change/", {"name": "Mine"}).status_code == 403
    assert operator.post(f"{url}/delete/", {"post": "yes"}).status_code == 403


def test_an_operator_replaces_a_link_that_has_got_out(api, family, operator):
    wish = {"action": "replace_link", "_selected_action": family.id}
    assert "Link replaced: 1." in operator.post("/admin/groups/group/", wish, follow=True).text
    family.join(api.guest(), "not_found")
