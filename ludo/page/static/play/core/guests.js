// A guest's games are held by a token in this one browser. These parts keep them from being lost.

import { h } from "./dom.js";
import { withReturn } from "./navigation.js";
import { isGuest, isMember, session } from "./session.js";
import { field, input } from "./widgets.js";

// Only Safari has this property. It is true on the Home Screen, which has storage of its own.
export const inSafari = navigator.standalone === false;
export const onHomeScreen = navigator.standalone === true;

/** For a newcomer, and for a guest who began without a name. */
export const nameField = (attributes) =>
  (!session.me || (isGuest() && !session.me.display_name)) &&
  field(
    "Your name",
    input("display_name", { maxlength: 60, autocomplete: "nickname", ...attributes }),
  );

export const waysIn = () => [
  h("a", { href: withReturn("/signin") }, "Sign in"),
  " or ",
  h("a", { href: withReturn("/signup") }, "create an account"),
  ".",
];

/** In place of the way to join something rated, for someone who would be refused. */
export const accountNeeded = ({ rated }, what) =>
  rated && !isMember() && h("p", `A rated ${what} needs an account. `, waysIn());

export const guestNotice = () =>
  isGuest() &&
  h(
    "p.notice",
    "As a guest, your games are kept only in this browser. ",
    inSafari &&
      "Safari forgets them after seven days without a visit, and they do not follow this page to the Home Screen. ",
    h("a", { href: withReturn("/signup") }, "Create an account"),
    " or ",
    h("a", { href: withReturn("/signin") }, "sign in"),
    " to keep them.",
  );
