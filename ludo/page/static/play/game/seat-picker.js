// Who is to have a seat: in a new game, or in one that has not started.

import { h } from "../core/dom.js";
import { mark } from "../core/icons.js";
import { suggestions } from "../core/players.js";
import { cornerOf, reference } from "../core/reference.js";
import { field, input, LITERAL, select } from "../core/widgets.js";
import { capital } from "../core/words.js";

/** `without` are the kinds not to offer. `wish()` gives the seat as the API takes it. */
export function seatPicker(color, chosen, username, without = []) {
  const levels = reference.config.levels.map((level) => [level, `${capital(level)} bot`]);
  const kinds = [
    ["me", "Me"],
    ["open", "A friend, by link"],
    ["invite", "A player, by name"],
    ["local", "Someone on this phone"],
    ...levels,
    ["", "Nobody"],
  ];
  const kind = select(
    color,
    kinds.filter(([value]) => !without.includes(value)),
    chosen,
  );
  const name = input(`${color}_username`, {
    ...LITERAL,
    value: username && `@${username}`,
    autocomplete: "off",
  });
  const suggested = suggestions(name);
  const named = field(`Name of the ${color} player`, name);
  named.append(suggested.node);
  const localName = input(`${color}_name`, { required: true, maxlength: 60, autocomplete: "off" });
  const local = field(`Who plays ${color} on this phone`, localName);
  function sync() {
    local.hidden = localName.disabled = kind.value !== "local";
    const appears = named.hidden && kind.value === "invite";
    named.hidden = name.disabled = kind.value !== "invite";
    if (appears && !name.value) suggested.refresh();
  }
  const wish = async () => {
    if (kind.value === "invite")
      return { kind: "invite", color, username: await suggested.username() };
    if (kind.value === "local") return { kind: "local", color, name: localName.value };
    if (["me", "open"].includes(kind.value)) return { kind: kind.value, color };
    return kind.value && { kind: "built_in", color, level: kind.value };
  };
  kind.addEventListener("change", sync);
  sync();
  const team = h("small.team", { hidden: true }, `with ${capital(cornerOf(color).partner)}`);
  const node = h("div.seat", field([mark(color), capital(color), team], kind), named, local);
  return { kind, name, localName, team, sync, wish, node };
}

/** Has a form show a refusal at this seat. */
export function refuseAt({ kind, name, localName }, error) {
  const atName = error.errors?.[0].code !== "rated_local";
  const control = [name, localName].find((each) => atName && !each.disabled) ?? kind;
  throw Object.assign(error, { control });
}
