// Which versions of each toolkit work on which releases: the grid, and each pair's details.

import { caseLink, changeInPlace, elsewhere } from "#address";
import { copyable } from "#cell";
import { isUsable, Rows } from "#compat-rows";
import { caseNamed, DATA, distinct, grouped } from "#data";
import { facts, h, joined, notice, output } from "#dom";
import { findMatches } from "#matcher";
import { fullName, releaseLink } from "#picker";
import { RELEASES } from "#typed";
import { caseProse, frameworkName, gap, inLanguage, paragraph, t } from "#words";

export const TOOLKITS = grouped(DATA.toolkits, (row) => row.toolkit);
const pairKey = (/** @type {PagePairing} */ { toolkit, version, env }) =>
  `${toolkit}/${version}/${env}`;
export const statusName = (/** @type {PagePairing} */ { status }) => t(`compat.status.${status}`);
export const statusBadge = (/** @type {PagePairing} */ row) =>
  h("span.badge", { "data-status": row.status }, statusName(row));
export const versionsOf = (/** @type {PagePairing[]} */ rows) =>
  distinct(rows.map((row) => row.version)).reverse();
export const toolkitLink = (toolkit = "") => elsewhere({ view: "toolkits", toolkit });

export function toolkitsView(/** @type {Address} */ state) {
  const chosen = state.toolkit || state.pair?.split("/")[0];
  const shown = TOOLKITS.filter(([{ toolkit }]) => !chosen || toolkit === chosen);
  const link = (name = "") =>
    h(
      "a",
      { href: toolkitLink(name), "aria-current": name === (chosen ?? "") && "true" },
      name || t("toolkits.all"),
    );
  const lacksPair = state.pair && !DATA.toolkits.some((row) => pairKey(row) === state.pair);
  return h(
    "article.toolkits",
    h("h1", t("toolkits.title")),
    h("p.quiet", paragraph([t("toolkits.intro"), t("toolkits.legend"), t("compat.limits")])),
    h("div.choices", ["", ...TOOLKITS.map(([{ toolkit }]) => toolkit)].map(link)),
    (lacksPair || !shown.length) &&
      notice(t("toolkits.absent", { name: state.pair || chosen || "" })),
    h(
      "div.grids",
      shown.map((rows) => grid(rows, state.pair)),
    ),
  );
}

/** @param {PagePairing[]} rows One toolkit's. @param {string} [opened] */
function grid(rows, opened) {
  const { toolkit, framework } = rows[0];
  const releases = RELEASES.filter(({ env }) => rows.some((row) => row.env === env));
  const cell = (/** @type {PagePairing | undefined} */ row) => {
    if (!row) return h("td.quiet", { title: t("toolkits.unmeasured") }, "–");
    const label = t("compat.pair", { ...names(row), status: statusName(row) });
    const settings = { "data-status": row.status, "aria-expanded": "false", "aria-label": label };
    const onclick = (/** @type {{ currentTarget: HTMLElement }} */ event) =>
      toggle(event.currentTarget, row);
    return h("td", h("button", { id: pairKey(row), ...settings, onclick }, statusName(row)));
  };
  const line = (/** @type {string} */ version) => {
    const own = rows.filter((row) => row.version === version);
    const cells = releases.map(({ env }) => cell(own.find((row) => row.env === env)));
    return h("tr", h("th", { scope: "row" }, version), cells);
  };
  const head = releases.map(({ env, release }) =>
    h("th", { scope: "col" }, h("a", { href: releaseLink(env) }, release)),
  );
  const table = h(
    "table",
    h("thead", h("tr", h("td"), head)),
    h("tbody", versionsOf(rows).map(line)),
  );
  const open = rows.find((row) => pairKey(row) === opened);
  const button = [...table.querySelectorAll("button")].find(({ id }) => id === opened);
  if (open && button) expand(button, open);
  const on = h("small", t("toolkits.on", { framework: frameworkName(framework) }));
  return h("section", { "data-toolkit": toolkit }, h("h2", toolkit, " ", on), table);
}

export const names = (/** @type {PagePairing} */ { toolkit, version, env, python }) => ({
  toolkit,
  version,
  env,
  python,
});

/** Show a cell's details below its row, where a phone still has them in sight.
 * @param {HTMLElement} button @param {PagePairing} row */
function expand(button, row) {
  const line = button.closest("tr");
  const title = h("b", button.getAttribute("aria-label"));
  line?.after(h("tr.pair", h("td", { colspan: line.cells.length }, title, pairDetails(row))));
  button.setAttribute("aria-expanded", "true");
}

/** @param {HTMLElement} button @param {PagePairing} row */
function toggle(button, row) {
  const wasOpen = button.getAttribute("aria-expanded") === "true";
  const top = button.getBoundingClientRect().top;
  document.querySelector(".grids tr.pair")?.remove();
  document.querySelector(".grids [aria-expanded=true]")?.setAttribute("aria-expanded", "false");
  if (!wasOpen) expand(button, row);
  scrollBy(0, button.getBoundingClientRect().top - top); // details above it may have closed
  changeInPlace({ pair: wasOpen ? "" : pairKey(row) });
}

export const pairAddress = (/** @type {PagePairing} */ row) =>
  elsewhere({ view: "toolkits", pair: pairKey(row) });
export const pairLink = (/** @type {PagePairing} */ row) =>
  h("a", { href: pairAddress(row) }, `${row.toolkit} ${row.version} + ${fullName(row)}`);

/** Name a version of a toolkit that passes, and say so if it does only with pins. */
export function pairLabel(/** @type {PagePairing} */ { toolkit, version, pins }) {
  const name = `${toolkit} ${version}`;
  return pins.length ? t("toolkits.withPins", { name }) : name;
}

/** Say so if any of some rows was checked with a build for another device. */
export function standInNote(/** @type {PagePairing[]} */ rows) {
  const build = DATA.installs.find(({ standIn }) =>
    rows.some(({ requirements }) => standIn && requirements.includes(standIn)),
  )?.standIn;
  return build && h("p.caveat", t("toolkits.standIn", { build }));
}

export const lineOf = (/** @type {PagePairing} */ row) => [
  copyable(row.line ?? ""),
  standInNote([row]),
];

/** Return the newest working pairs: one that keeps a row's toolkit, and one its release. */
export const pairsInstead = (/** @type {PagePairing} */ row) =>
  new Rows({}).instead(row.toolkit, [row]);

/** @param {PagePairing[]} pairs */
export const insteadLine = (pairs) =>
  h(
    "p.instead",
    pairs.length
      ? [t("toolkits.instead"), gap(), joined(pairs.map(pairLink), " · ")]
      : t("toolkits.noPair"),
  );

/** Link the case that has the error of a failed pair, if the matcher is sure of one. */
export function sameError(/** @type {PagePairing} */ { status, reason, framework }) {
  const entry = (status === "fails" && reason ? findMatches(reason) : [])
    .filter(({ certainty }) => certainty === "cause")
    .map((match) => caseNamed(match.case))
    .find((found) => found?.framework === framework);
  const link = entry && h("a", { href: caseLink(entry.id) }, caseProse(entry, "title"));
  return link && h("p.same-error", t("toolkits.sameError"), gap(), link);
}

/** Tell all that `repro compat` tells of one pair, and where to go from one that fails. */
export function pairDetails(
  /** @type {PagePairing} */ row,
  { withLine = true, offers = true } = {},
) {
  const mended = row.errors.flatMap(({ mended_by: pin, text: error }) =>
    pin ? h("p.quiet", t("compat.without", { pin, error })) : [],
  );
  const pins = row.pins.map((pin) => h("code", pin));
  return [
    withLine && isUsable(row) && lineOf(row),
    row.reason && output(row.reason, "lines"),
    sameError(row),
    offers && !isUsable(row) && insteadLine(pairsInstead(row)),
    pins.length > 0 && facts([["toolkits.pins", joined(pins, ", ")]]),
    mended,
    h("p.quiet", t("compat.measured", { date: row.date, checked: inLanguage(row.checked) })),
  ];
}
