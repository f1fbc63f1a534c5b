// Where the player is told of turns, and when they would rather not be.

import { all, get, patch, post, remove, rest } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { form } from "../core/forms.js";
import { inSafari } from "../core/guests.js";
import { whenChanged } from "../core/latest.js";
import {
  addPushChannel,
  canPush,
  forgetPush,
  notePushChannel,
  pushChannelId,
  subscribe,
} from "../core/push.js";
import { reference } from "../core/reference.js";
import { isGuest, reloadMe, session } from "../core/session.js";
import {
  button,
  card,
  field,
  fold,
  hint,
  input,
  saving,
  select,
  showSwitches,
  toast,
  toggle,
} from "../core/widgets.js";

const KINDS = { email: "E-mail", web_push: "Push", fcm: "App", webhook: "Webhook" };

const TEST_SECONDS = 3;

const deliveries = async () => (await get("/me/deliveries")).results;
const hasFailed = ({ status, attempts }) => attempts > 0 && ["failed", "pending"].includes(status);

async function turnOnPush() {
  if ((await Notification.requestPermission()) !== "granted") {
    return toast("Notifications are blocked. Allow them for this site in your browser’s settings.");
  }
  const subscription = await subscribe().catch((error) => {
    toast(`This browser could not subscribe: ${error.message}`);
  });
  if (subscription) await addPushChannel(subscription);
}

/** By a switch's label, the types of notice that it stands for. */
function switchTypes() {
  const types = {};
  for (const { name, label } of reference.config.notice_types) (types[label] ??= []).push(name);
  return types;
}

/** One channel. `show` is given it as it is now, and keeps the fold open or shut. */
function channelFold(id, reload) {
  const path = `/me/channels/${id}`;
  const typesOf = (first) => Object.values(switchTypes()).find(([type]) => type === first);
  let here;

  // The list is read afresh, so that one switch never undoes another that was flipped elsewhere.
  async function save(name, on) {
    const now = (await all("/me/channels")).find((each) => each.id === id);
    const others = now?.enabled ? now.types.filter((type) => !typesOf(name).includes(type)) : [];
    const saved = await patch(path, {
      types: [...others, ...(on ? typesOf(name) : [])],
      enabled: true,
    });
    if (here) await notePushChannel(saved);
    toast("Saved.");
  }
  async function test() {
    const ping = await post(`${path}/ping`);
    toast("A test is on its way.");
    await rest(TEST_SECONDS);
    const sent = (await deliveries()).find((each) => each.id === ping.id);
    if (sent?.status === "failed") toast(`The test could not be sent. ${sent.detail}`);
    return reload;
  }
  async function drop() {
    await remove(path);
    if (here) await forgetPush();
    return reload;
  }
  const switches = Object.entries(switchTypes()).map(([label, [type]]) => toggle(type, label));
  const group = h("div.stack", { onchange: saving(save, reload) }, switches);
  const [title, why] = [h("span"), h("div")];
  const buttons = h("div.row", button("Send a test", test), button("Remove", drop, ".grave"));
  const node = fold(title, why, group, buttons);

  function show(channel) {
    here = channel.here;
    const parts = [
      KINDS[channel.kind] ?? channel.kind,
      here ? "this device" : channel.name || channel.url,
      channel.enabled ? channel.failing && "failing" : "off",
    ];
    fill(title, parts.filter(Boolean).join(" · "));
    fill(
      why,
      channel.disabled_reason
        ? hint(`Turned off. ${channel.disabled_reason}`)
        : channel.failing &&
            h("p.refusal", "The latest notice could not be sent. ", channel.failure),
    );
    why.hidden = !why.firstChild;
    showSwitches(group, (type) => channel.enabled && channel.types.includes(type));
  }
  return { node, show };
}

function quietHours(signal) {
  const zones = [session.me.time_zone, "UTC", ...Intl.supportedValuesOf("timeZone")];
  const zone = select(
    "time_zone",
    [...new Set(zones)].sort().map((name) => [name, name.replaceAll("_", " ")]),
  );
  const time = (name) => input(name, { type: "time", required: true });
  const about = "Your clocks keep running. An urgent reminder comes before they begin.";
  // Whoever sets a time wants quiet hours.
  const oninput = () => (node.elements.quiet.checked = true);
  const fields = [
    toggle("quiet", "Hold notices back at night", false, about),
    h("div.row", { oninput }, field("From", time("start")), field("Until", time("end"))),
    field("Time zone", zone),
  ];
  const node = form(fields, "Save quiet hours", async ({ quiet, start, end }, changed) => {
    const { time_zone, ...hours } = changed;
    const touched = Object.keys(hours).length > 0;
    await patch("/me", { time_zone, quiet_hours: touched && quiet ? { start, end } : null });
    if (touched && !quiet) await remove("/me/quiet-hours");
    toast(quiet ? "Saved." : "Saved. Quiet hours are off.");
    return reloadMe;
  });
  function draw() {
    const { quiet_hours: hours, time_zone } = session.me;
    if (![...zone.options].some(({ value }) => value === time_zone))
      zone.add(new Option(time_zone));
    node.show({ quiet: Boolean(hours), start: "22:00", end: "07:30", ...hours, time_zone });
  }
  session.addEventListener("change", draw, { signal });
  draw();
  return node;
}

/** The channels, each with whether it is `here`, and its latest `failure`. */
export async function readChannels(signal) {
  const channels = await all("/me/channels", {}, signal);
  const failing = channels.some((each) => each.failing);
  const failures = failing ? (await deliveries()).filter(hasFailed) : [];
  const here = await pushChannelId();
  return channels.map((each) => ({
    ...each,
    here: each.id === here,
    failure: failures.find(({ channel_id }) => channel_id === each.id)?.detail,
  }));
}

function offers(none, pushed, mailable, reload) {
  const push = canPush
    ? button("Notify me on this device", () => turnOnPush().then(() => reload), ".primary")
    : hint(
        "This browser offers no notifications here. They need HTTPS and, on an iPhone, this page added to the Home Screen.",
        inSafari &&
          isGuest() &&
          " Create an account first, and sign in there: guest games do not follow.",
      );
  const mail = () => post("/me/channels", { kind: "email" }, { safe: true }).then(() => reload);
  return [
    none && hint("Nothing tells you yet when it is your turn."),
    !pushed && push,
    reference.config.mail && mailable && button("Notify me by e-mail", mail),
  ];
}

export function noticesCard(reload, signal) {
  const folds = new Map();
  const more = whenChanged(h("div.stack"), (...facts) => offers(...facts, reload));
  const list = whenChanged(h("div.stack"), (ids) => ids.map((id) => folds.get(id).node));
  function show(channels) {
    for (const channel of channels) {
      if (!folds.has(channel.id)) folds.set(channel.id, channelFold(channel.id, reload));
      folds.get(channel.id).show(channel);
    }
    const mailable = session.me.email_verified && !channels.some(({ kind }) => kind === "email");
    more.show(
      !channels.length,
      channels.some((each) => each.here),
      mailable,
    );
    list.show(channels.map(({ id }) => id));
    for (const part of [more, list]) part.hidden = !part.firstChild;
  }
  return { node: card("Notices", more, list, fold("Quiet hours", quietHours(signal))), show };
}
