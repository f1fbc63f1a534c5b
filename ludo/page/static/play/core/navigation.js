let arrive;

export function onArrival(listener) {
  arrive = listener;
  addEventListener("popstate", listener);
}

export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  return arrive();
}

export const refresh = () => arrive();

/** Where to go once signed in: here, or wherever an entry screen was asked to return to. */
export function returnPath() {
  const entry = /^\/(signin|signup|reset|verify)\b/.test(location.pathname);
  const path = entry ? new URLSearchParams(location.search).get("next") : location.pathname;
  return /^\/([gipt]\/[\w-]+|new|match|watch|leaders|settings|bots|players|tournaments|organise)$/.test(
    path,
  )
    ? path
    : "/";
}

export const withReturn = (path) => (returnPath() === "/" ? path : `${path}?next=${returnPath()}`);

export function setTitle(text) {
  document.title = text.includes("Ludo") ? text : `${text} · Ludo`;
}
