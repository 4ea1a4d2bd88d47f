// Which versions of each toolkit work on which releases: the grid, and one release's part of it.

import { caseLink, changeInPlace, elsewhere } from "#address";
import { copyable } from "#cell";
import { isUsable, pairsOf, Rows } from "#compat-rows";
import { caseNamed, DATA, distinct, grouped } from "#data";
import { facts, h, joined, notice, output } from "#dom";
import { linkedFold } from "#lists";
import { findMatches } from "#matcher";
import { fullName, releaseLink } from "#picker";
import { byVersion, RELEASES } from "#typed";
import { isWithin, seriesOf } from "#versions";
import { caseProse, frameworkName, gap, inLanguage, listed, paragraph, t } from "#words";

const TOOLKITS = grouped(DATA.toolkits, (row) => row.toolkit);
const pairKey = (/** @type {PagePairing} */ { toolkit, version, env }) =>
  `${toolkit}/${version}/${env}`;
const statusName = (/** @type {PagePairing} */ { status }) => t(`compat.status.${status}`);
const statusBadge = (/** @type {PagePairing} */ row) =>
  h("span.badge", { "data-status": row.status }, statusName(row));
const versionsOf = (/** @type {PagePairing[]} */ rows) =>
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

const names = (/** @type {PagePairing} */ { toolkit, version, env, python }) => ({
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
const pairLink = (/** @type {PagePairing} */ row) =>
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

const lineOf = (/** @type {PagePairing} */ row) => [copyable(row.line ?? ""), standInNote([row])];

/** Return the newest working pairs: one that keeps a row's toolkit, and one its release. */
const pairsInstead = (/** @type {PagePairing} */ row) => new Rows({}).instead(row.toolkit, [row]);

/** @param {PagePairing[]} pairs */
const insteadLine = (pairs) =>
  h(
    "p.instead",
    pairs.length
      ? [t("toolkits.instead"), gap(), joined(pairs.map(pairLink), " · ")]
      : t("toolkits.noPair"),
  );

/** Link the case that has the error of a failed pair, if the matcher is sure of one. */
function sameError(/** @type {PagePairing} */ { status, reason, framework }) {
  const entry = (status === "fails" && reason ? findMatches(reason) : [])
    .filter(({ certainty }) => certainty === "cause")
    .map((match) => caseNamed(match.case))
    .find((found) => found?.framework === framework);
  const link = entry && h("a", { href: caseLink(entry.id) }, caseProse(entry, "title"));
  return link && h("p.same-error", t("toolkits.sameError"), gap(), link);
}

/** Answer for a toolkit that the reader typed with a release. A series gets each of its versions.
 * @param {TypedToolkit} typed @param {KnownRelease} release @param {Content} deviceNote */
export function pairAnswers({ toolkit, version }, release, deviceNote) {
  const all = pairsOf(toolkit);
  const same = all.filter((row) => !version || !byVersion(row.version, version));
  const fitting = same.length ? same : all.filter((row) => isWithin(row.version, version));
  const rows = fitting.filter(({ env }) => env === release.env);
  const name = `${`${toolkit} ${version}`.trim()} + ${fullName(release)}`;
  if (!rows.length) {
    const versions = { [toolkit]: version, [release.framework]: release.version };
    const newest = new Rows(versions).instead(toolkit, [], fitting);
    // Another release of the reader's series is the smallest move.
    const near = fitting.findLast(
      (row) => isUsable(row) && seriesOf(row.release) === seriesOf(release.version),
    );
    return pairAnswer(name, undefined, distinct([near ?? [], newest].flat()), deviceNote);
  }
  const usable = rows.filter(isUsable).reverse();
  const ranked = [...usable, ...rows.filter((row) => !isUsable(row)).reverse()];
  return (version ? ranked : ranked.slice(0, 1)).map((row) =>
    pairAnswer(name, row, usable.length ? null : pairsInstead(row), deviceNote),
  );
}

/** @param {string} name @param {PagePairing | undefined} row
 * @param {PagePairing[] | null} instead Null if another answer has a line that works.
 * @param {Content} deviceNote */
function pairAnswer(name, row, instead, deviceNote) {
  const title = row
    ? t("compat.pair", { ...names(row), status: statusName(row) })
    : t("toolkits.absent", { name });
  const offer = (/** @type {PagePairing} */ pair, /** @type {number} */ n) => [
    h("p", t("toolkits.instead"), gap(), pairLink(pair), " ", h("small", `Python ${pair.python}`)),
    n === 0 && deviceNote,
    lineOf(pair),
  ];
  return h(
    "div.answer.pair",
    h("p", h("b", { "data-status": row?.status }, title)),
    row && isUsable(row)
      ? [deviceNote, pairDetails(row)]
      : [
          row && pairDetails(row, { offers: false }),
          instead && (instead.length ? instead.map(offer) : insteadLine([])),
        ],
  );
}

/** Tell all that `repro compat` tells of one pair, and where to go from one that fails. */
function pairDetails(/** @type {PagePairing} */ row, { withLine = true, offers = true } = {}) {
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

/** Return each toolkit of a release's framework, with its rows on that release, newest first. */
export function toolkitsOn(/** @type {KnownRelease} */ { framework, env }) {
  return TOOLKITS.filter(([row]) => row.framework === framework).map((all) => {
    const rows = all.filter((row) => row.env === env).reverse();
    const unmeasured = versionsOf(all).filter((one) => !rows.some((row) => row.version === one));
    return { toolkit: all[0].toolkit, rows, best: rows.find(isUsable), unmeasured };
  });
}

/** Show the newest version of a toolkit that works on a release, and then the other versions. */
export function toolkitAdvice(/** @type {ReturnType<typeof toolkitsOn>[number]} */ found) {
  const { toolkit, rows, best, unmeasured } = found;
  const verdicts = grouped(
    rows.filter((row) => row !== best),
    (row) => row.status,
  ).map((group) => {
    const versions = listed(group.map((row) => row.version));
    const text = t("toolkits.versions", { status: statusName(group[0]), versions });
    return h("span", { "data-status": group[0].status }, text);
  });
  const one = (/** @type {PagePairing} */ row) =>
    h(
      "li",
      h("b", t("compat.pair", { ...names(row), status: statusName(row) })),
      pairDetails(row, { withLine: row !== best }),
    );
  const rest = t("toolkits.versions", {
    status: t("toolkits.unmeasured"),
    versions: listed(unmeasured),
  });
  const details = () => [h("ul", rows.map(one)), unmeasured.length > 0 && h("p.quiet", rest)];
  const verdict = best
    ? [h("b", best.version), " ", statusBadge(best), " ", h("small", `Python ${best.python}`)]
    : h("span.quiet", t("toolkits.noneWorks"));
  const others = verdicts.length
    ? [best && [t("toolkits.others"), " "], joined(verdicts, " · ")]
    : t("toolkits.details");
  const [newest] = rows;
  const elsewhereWorking = pairsInstead(newest).filter((pair) => pair !== best);
  const newestFacts = { version: newest.version, status: statusName(newest) };
  const wayOut = newest !== best && [
    h("p", t(best ? "toolkits.newer" : "toolkits.newest", newestFacts)),
    sameError(newest),
    (!best || elsewhereWorking.length > 0) && insteadLine(elsewhereWorking),
  ];
  return h(
    "li",
    { "data-toolkit": toolkit },
    h("h3", h("a", { href: toolkitLink(toolkit) }, toolkit), " ", verdict),
    best?.line && copyable(best.line),
    wayOut,
    linkedFold(toolkit, others, details),
  );
}

/** Show the newest version of each toolkit that works on either of two releases. */
export function toolkitsCompared(/** @type {KnownRelease[]} */ ...sides) {
  const [before, after] = sides.map(toolkitsOn);
  const cell = (/** @type {(typeof before)[number]} */ { best, rows }) =>
    best
      ? h("td", h("a", { href: pairAddress(best) }, best.version), " ", statusBadge(best))
      : h("td.quiet", t(rows.length ? "toolkits.noneWorks" : "toolkits.unmeasured"));
  const lines = before.flatMap((old, n) => {
    const name = h("th", { scope: "row" }, h("a", { href: toolkitLink(old.toolkit) }, old.toolkit));
    return old.rows.length || after[n].rows.length ? h("tr", name, cell(old), cell(after[n])) : [];
  });
  const head = sides.map(({ release }) => h("th", { scope: "col" }, release));
  const table = h("table", h("thead", h("tr", h("td"), head)), h("tbody", lines));
  return lines.length > 0 && [h("p.quiet", t("toolkits.compared")), table];
}
