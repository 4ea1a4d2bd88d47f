// Where the reader was in each view, so that Back returns to the same spot and the same link.

/** @type {Map<string, Position>} */
const positions = new Map();
const links = (href = "") =>
  [...document.querySelectorAll("a")].filter((link) => link.getAttribute("href") === href);
const tables = () => [...document.querySelectorAll("main tbody")];

/** @returns {Position} */
export function position() {
  const active = document.activeElement;
  const href = active?.getAttribute("href") ?? "";
  const nth = href ? links(href).indexOf(/** @type {HTMLAnchorElement} */ (active)) : -1;
  const rows = tables().map((body) => body.children.length);
  return { scroll: scrollY, id: active?.id ?? "", href, nth, rows };
}

export const leave = (/** @type {string} */ key, at = position()) => positions.set(key, at);

/** @param {string} key @param {HTMLElement | null} otherwise What gets the focus in a new view. */
export function arrive(key, otherwise) {
  const at = positions.get(key);
  tables().forEach((body, n) => {
    const more = body.closest(".frame")?.querySelector("button");
    while (more?.isConnected && body.children.length < (at?.rows[n] ?? 0)) more.click();
  });
  const before = at && (links(at.href)[at.nth] ?? document.getElementById(at.id));
  const target = before && !before.closest("#top") ? before : otherwise;
  if (target?.closest("table")) takeTabStop(target);
  target?.focus({ preventScroll: true });
  scrollTo(0, at?.scroll ?? 0);
}

/** Make this link the only one in its table that Tab reaches. */
export function takeTabStop(/** @type {HTMLElement} */ link) {
  link.closest("table")?.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
  link.tabIndex = 0;
}
