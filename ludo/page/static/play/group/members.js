// Who is in a group, and what an admin may do about that.

import { get, patch, post, put, remove } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { confirm, form } from "../core/forms.js";
import { handle, isOwn, playerLink } from "../core/players.js";
import { isMember, session } from "../core/session.js";
import { button, dialog, field, hint, labelled, select, toast, toggle } from "../core/widgets.js";
import { playerName } from "../core/words.js";
import { isAdmin, named } from "./words.js";

const AT_FIRST = 50;

function manage(member, { path, reload }) {
  const { player } = member;
  const [own, who] = [`${path}/members/${player.username}`, named(player)];
  async function setRole() {
    await patch(own, { role: isAdmin(member) ? "member" : "admin" });
    node.close();
    return reload;
  }
  async function takeOut({ replace }) {
    await remove(own);
    if (replace) await post(`${path}/invite-code`);
    return reload;
  }
  function askToRemove() {
    const warning = "Their points stay, and their games under way go on.";
    const about = "The present link no longer lets them in, but they could use it as a new guest.";
    node.close();
    confirm(`Remove ${who}?`, warning, "Remove", takeOut, [
      toggle("replace", "Replace the link too", false, about),
    ]);
  }
  const node = dialog(who, [
    player.kind !== "bot" && [
      hint(
        "An admin can change the usual table, end a season, run tournaments, remove members and delete the group.",
      ),
      button(isAdmin(member) ? "No longer an admin" : "Make an admin", setRole),
    ],
    !isOwn(member) && button("Remove from the group", askToRemove, ".grave"),
  ]);
}

async function chooseBots(members, { path, reload }) {
  const { results: bots } = await get("/bots");
  if (!bots.length) return toast("You have no bots. Make one first.", "/bots");
  const isIn = (name) => members.some(({ player }) => player.username === name);
  const options = bots.map(({ username }) => [
    username,
    `${isIn(username) ? "Take out" : "Add"} @${username}`,
  ]);
  async function save({ bot }) {
    await (isIn(bot) ? remove : put)(`${path}/members/${bot}`);
    node.close();
    return reload;
  }
  const about = "A bot is a member like any other: it plays, scores, and can read the talk.";
  const node = dialog("Your bots", form(field("Bot", select("bot", options), about), "Save", save));
  return null;
}

function row(member, mayManage, link) {
  const { player } = member;
  const facts = [player.id === session.me.id && "you", handle(player), isAdmin(member) && "admin"];
  return h(
    "li",
    h("span", playerLink(player), h("small", facts.filter(Boolean).join(" · "))),
    mayManage &&
      labelled(`Manage ${playerName(player)}`, "Manage", () => manage(member, link), ".small"),
  );
}

/** `inviting` is the node with the group's link. */
export function membersSheet(link, inviting) {
  const list = h("div.stack");
  let length = AT_FIRST;
  function draw(group, members) {
    const more = () => {
      length *= 4;
      draw(group, members);
    };
    const hasOtherAdmins = members.some((each) => isAdmin(each) && !isOwn(each));
    const rows = members
      .slice(0, length)
      .map((each) => row(each, isAdmin(group) && (hasOtherAdmins || !isOwn(each)), link));
    fill(
      list,
      h("ul.list", rows),
      members.length > length && button("Show more", more, ".quiet"),
      isMember() &&
        h(
          "div.row",
          button("Your bots", () => chooseBots(members, link), ".quiet.small"),
        ),
    );
  }
  return { label: "Members", node: h("div.stack", inviting, list), draw };
}
