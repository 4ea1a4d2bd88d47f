// How a verdict is worded and drawn. Words and shapes carry it; colour only repeats them.

import { cellLink } from "#address";
import { h } from "#dom";
import { placeName, shortPlaceName, t } from "#words";

const ERROR_SIGNS = { reproduced: "●", absent: "○", different: "◆" };
const FIX_SIGNS = { verified: "✓", fails: "✕", unneeded: "–", unneededFails: "–", holds: "·" };
const MARK_SIGNS = { changed: "Δ", drift: "!", conflict: "≠", related: "≈" };
export const MARKS = /** @type {(keyof typeof MARK_SIGNS)[]} */ (Object.keys(MARK_SIGNS));

function fixVerdict(/** @type {Verdict} */ { error, fix }) {
  if (error === "absent") return fix === "fails" ? "unneededFails" : "unneeded";
  if (fix !== "holds") return "fails";
  return error === "reproduced" ? "verified" : "holds";
}

/** The verdict on the error, if the cell has a whole verdict. @param {Drawn} cell */
export const errorOf = (cell) => (cell?.status === "ran" && cell.fix ? cell.error : null);
const statusOf = (/** @type {Drawn} */ cell) =>
  !cell || cell.status === "ran" ? "none" : cell.status;
export const marksOf = (/** @type {Drawn} */ cell) =>
  MARKS.filter((name) => (name === "changed" ? cell?.changes?.length : cell?.[name]));
export const markSign = (/** @type {typeof MARKS[number]} */ name) =>
  h(`b.mark.${name}`, { title: t(`mark.${name}`) }, MARK_SIGNS[name]);

/** The string keys of all that can be said of a cell. The verdict filter takes these. */
export function verdictKeys(/** @type {Drawn} */ cell) {
  const verdict = cell && errorOf(cell) && [`error.${cell.error}`, `fix.${fixVerdict(cell)}`];
  const own = verdict || [`status.${statusOf(cell)}`];
  return [...own, ...marksOf(cell).map((name) => `mark.${name}`)];
}

const listed = (/** @type {string[]} */ keys) => keys.map((key) => t(key)).join(", ");
export const changeNames = (/** @type {Cell} */ cell) =>
  listed(cell.changes.map((change) => `change.${change}`));
export const verdictText = (/** @type {Drawn} */ cell) => listed(verdictKeys(cell));

export function verdictBox(/** @type {Drawn} */ cell, tag = "span", attributes = {}) {
  const marks = marksOf(cell);
  const corner = marks.length > 0 && h("span.marks", marks.map(markSign));
  const error = errorOf(cell);
  if (!cell || !error) {
    const status = statusOf(cell);
    return h(`${tag}.verdict.${status}`, attributes, h("span", t(`status.${status}`)), corner);
  }
  const fix = fixVerdict(cell);
  const onError = h("span.error", h("i", ERROR_SIGNS[error]), t(`error.${error}`));
  const onFix = h(`span.fix.${fix}`, h("i", FIX_SIGNS[fix]), t(`fix.${fix}`));
  return h(`${tag}.verdict.${error}`, attributes, onError, onFix, corner);
}

export function verdictLink(/** @type {Cell | undefined} */ cell) {
  if (!cell) return verdictBox(cell);
  const label = `${placeName(cell)}: ${verdictText(cell)}`;
  return verdictBox(cell, "a", { href: cellLink(cell), "aria-label": label, tabindex: -1 });
}

export function caseBadges(/** @type {Case} */ { spec }) {
  const cautions = Object.entries({ simulated: spec?.simulated, unconfirmed: spec?.unconfirmed });
  return cautions.map(
    ([name, title]) => title && h("span.badge.caution", { title }, t(`badge.${name}`)),
  );
}

export const formBadge = (related = false) =>
  h("span.badge", t(related ? "badge.related" : "badge.asReported"));

export const placeLink = (/** @type {Cell} */ cell) =>
  h("a", { href: cellLink(cell) }, shortPlaceName(cell));
