// The player's name and e-mail address.

import { keepLooking, patch, post, remove } from "../core/api.js";
import { h } from "../core/dom.js";
import { form } from "../core/forms.js";
import { guestNotice } from "../core/guests.js";
import { whenChanged } from "../core/latest.js";
import { reference } from "../core/reference.js";
import { isGuest, reloadMe, session } from "../core/session.js";
import { button, card, EMAIL, field, hint, input, toast } from "../core/widgets.js";

// A mail fails, or its link is opened, a moment after it was asked for.
const LOOK_SECONDS = 3;

const unverified = (me) => (me.email_verified ? me.pending_email : me.email);

async function save({ email, ...changed }) {
  const address = email?.trim();
  await patch("/me", { ...changed, email: address || null });
  if (address === "") await remove("/me/email");
  toast("Saved.");
  return reloadMe;
}

function addressState(address, waiting, failure) {
  const pending = waiting && waiting !== address;
  const resend = () => post("/me/email-verification").then(() => toast("On its way."));
  return [
    failure && h("p.refusal", `Our e-mail to ${waiting ?? address} could not be sent. ${failure}`),
    waiting && !failure && hint(`Not verified yet: open the link that we sent to ${waiting}.`),
    pending && hint(`Until it is verified, your mail still goes to ${address}.`),
    address && !waiting && hint("Verified."),
    h(
      "div.row",
      waiting && button("Send the link again", resend),
      pending && button("Keep my old address", () => save({ email: address })),
    ),
  ];
}

export function profileCard(signal) {
  const { me } = session;
  const email = input("email", EMAIL);
  const state = whenChanged(h("div.stack", { role: "status" }), addressState);
  const fields = [
    field("Name shown to others", input("display_name", { maxlength: 60 })),
    !isGuest() && reference.config.mail && [field("E-mail", email), state],
    // An address that is left from when the service sent mail can still be removed.
    !reference.config.mail && me.email && field("E-mail", email, "This service sends no e-mail."),
  ];
  const node = form(fields, "Save profile", (_, changed) => save(changed));

  function draw() {
    const { display_name, email: address, pending_email, email_failure } = session.me;
    node.show({ display_name, email: pending_email ?? address ?? "" });
    state.show(address, unverified(session.me), email_failure);
  }
  session.addEventListener("change", draw, { signal });
  keepLooking(LOOK_SECONDS, () => unverified(session.me) && reloadMe(), signal);
  draw();
  return card(
    "Profile",
    guestNotice() ||
      hint("Signed in as ", h("a", { href: `/p/${me.username}` }, `@${me.username}`)),
    node,
    h("a.button", { href: `/p/${me.username}` }, "My record and dice"),
  );
}
