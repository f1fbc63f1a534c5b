import { cornerOf, presetOf, reference } from "./reference.js";

const LISTS = new Intl.ListFormat("en-GB");
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const plural = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;
export const numeral = (number, decimals = 0) =>
  number.toLocaleString("en-GB", { maximumFractionDigits: decimals });
export const listed = (items) => LISTS.format(items.map(String));
export const ordinal = (rank) =>
  rank + ({ one: "st", two: "nd", few: "rd" }[ORDINALS.select(rank)] ?? "th");

const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{White_Space}\u2800]/gu;
// What the page itself calls the viewer, and those who have no name.
const OUR_NAMES = /^(you|openseat|deletedplayer|(red|green|yellow|blue)(bot|guest))$/;

const lettersOf = (name) =>
  name
    .replace(UNSEEN, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{P}\p{M}]/gu, "");

/** A display name that can be seen, and cannot be taken for the page's own words. */
function chosenName({ display_name: name }) {
  return name.replace(UNSEEN, "") && !OUR_NAMES.test(lettersOf(name)) ? name : "";
}

export function playerName(player) {
  const { kind, username } = player;
  if (kind === "deleted") return "Deleted player";
  if (kind === "local") return chosenName(player);
  if (kind === "guest") return chosenName(player) || `Guest ${username.slice(-4)}`;
  return chosenName(player) || (OUR_NAMES.test(lettersOf(username)) ? `@${username}` : username);
}

/** Isolated, so that a name in a right-to-left script cannot turn the sentence round it. */
export const isolated = (text) => (/^[ -~]*$/.test(text) ? text : `\u2068${text}\u2069`);

export function seatName({ seats }, { color, player }) {
  if (!player) return "Open seat";
  if (player.kind === "built_in") return `${capital(color)} bot`;
  if (player.kind === "guest" && !chosenName(player)) return `${capital(color)} guest`;
  if (player.kind === "local" && !chosenName(player)) return capital(color);
  const name = playerName(player);
  const alike = seats.filter(
    (s) => s.player && lettersOf(playerName(s.player)) === lettersOf(name),
  );
  return isolated(name) + (alike.length > 1 ? ` (${color})` : "");
}

export const isGone = (seat) => ["resigned", "forfeited"].includes(seat.state);
/** Someone who left has not won, whatever their team did afterwards. */
export const hasWon = (seat) => seat.rank === 1 && !isGone(seat);
export const seatOf = (game, color) => game.seats.find((seat) => seat.color === color);
export const hasAccount = (seat) => ["person", "guest", "bot"].includes(seat.player?.kind);
export const isSeated = (game) => Boolean(game.you) && seatOf(game, game.you).state !== "invited";
/** Unlike `you`, this stays the same while a phone is passed round. */
export const ownColor = (game) => game.yours?.[0] ?? game.you;
export const ownSeat = (game) => seatOf(game, ownColor(game));
export const isYours = (game, color) => color === game.you || Boolean(game.yours?.includes(color));
export const yourSeats = (game) => game.seats.filter(({ color }) => game.yours?.includes(color));
/** Whether several play on this device, or one under another name. Then nobody is called "you". */
export const isShared = (game) => yourSeats(game).some(({ player }) => player.kind === "local");
export const isMe = (game, color) => color === game.you && !isShared(game);
/** Whether the viewer has a seat in a game that is not over, and has not given it up. */
export const isPlaying = (game) => !game.ended_at && isSeated(game) && !hasGone(game);
export const hasGone = (game) => isSeated(game) && yourSeats(game).every(isGone);
const isRemote = (game, { color, player }) =>
  !isYours(game, color) && !["built_in", "deleted"].includes(player?.kind);
/** Whether anyone sits at another device, or may yet. */
export const hasCompany = (game) => game.seats.some((seat) => isRemote(game, seat));
/** Whether nobody at another device is left to play with. */
export const isSolo = (game) =>
  !game.seats.some((seat) => isRemote(game, seat) && seat.state === "playing");
export const byKeyMoments = (terms) => terms.ask === "key_moments";
export const isInvitation = (game) =>
  game.status === "waiting" && Boolean(game.you) && !isSeated(game);
export const isYourTurn = (game) => Boolean(game.you) && game.waiting_for?.color === game.you;
/** Whether the assistant will soon make the viewer's small choice, unless they do. */
export const isOnOffer = (game) => isYourTurn(game) && Boolean(game.waiting_for.assistant_at);
/** A turn that somebody is waiting for. */
export const isOwed = (game) => isYourTurn(game) && game.timed;

export const nameAt = (game, color) =>
  isMe(game, color) ? "You" : seatName(game, seatOf(game, color));

export function gameTitle(game) {
  const name =
    game.name ??
    (game.tournament && `${game.tournament.name}, round\u00a0${game.tournament.round}`);
  return name ? `\u2068${name}\u2069` : playersTitle(game);
}

export const partnerOf = (game, color) => game.rules.teams && seatOf(game, cornerOf(color).partner);

/** Whose partner this colour is, to follow "partners". */
export function partnerName(game, color) {
  const partner = partnerOf(game, color);
  if (isMe(game, partner.color)) return "you";
  return partner.player ? seatName(game, partner) : capital(partner.color);
}

/** Someone who plays two colours on one phone is named once. */
function together(game, seats) {
  const [first, second] = seats.map(({ player }) => player.kind === "local" && chosenName(player));
  const names = seats.map(({ color }) => nameAt(game, color));
  return first && first === second ? `\u2068${first}\u2069` : listed(names);
}

export function playersTitle(game) {
  if (game.rules.teams && (!game.you || isShared(game)) && game.started_at) {
    const team = (seat) => together(game, [seat, partnerOf(game, seat.color)]);
    return game.seats.slice(0, 2).map(team).join(" against ");
  }
  const others = game.seats.filter((seat) => seat.player && !isMe(game, seat.color));
  const people = others
    .filter((seat) => seat.player.kind !== "built_in")
    .map((seat) => seatName(game, seat));
  const bots = others.length - people.length;
  const names = listed([...people, ...(bots ? [plural(bots, "bot")] : [])]);
  if (!game.you || isShared(game)) return names;
  return names ? `With ${names}` : "Your new game";
}

export const houseRules = (rules) =>
  reference.rules.options.filter(({ name }) => rules[name] !== presetOf(rules.preset).rules[name]);

export const rulesTitle = (rules) =>
  presetOf(rules.preset).title + (houseRules(rules).length ? " with house rules" : "");

export function outcome(game) {
  if (game.status !== "finished") return game.status === "expired" ? "Expired" : "Cancelled";
  const winners = game.seats.filter(hasWon);
  return `${together(game, winners)} won`;
}
