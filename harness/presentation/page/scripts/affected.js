// The cases of one release, sorted by what they mean to someone who uses it.

import { caseLink, cellLink } from "#address";
import { casesOf, cellAt, columnsOf, DATA } from "#data";
import { h, output, present } from "#dom";
import { counted, linkedFold } from "#lists";
import { fixText, prose } from "#prose";
import { bestKnown, caseBadges, errorOf, kindBadge, verdictText } from "#verdict";
import { caseProse, reasonText, t } from "#words";

/** The groups of errors that reproduce, the most urgent first. */
export const GROUPS = /** @type {const} */ ([
  "wrong",
  "bug",
  "unsorted",
  "limitation",
  "api-change",
  "setup",
  "imitated",
  "misuse",
]);

export const cellOf = (/** @type {PageCase} */ entry, /** @type {Place} */ at) =>
  bestKnown(cellAt(entry, at));

/** @param {PageCase} entry @param {Place} at */
function isForDevice(entry, at) {
  const devices = entry.spec?.only?.devices ?? [];
  return !devices.length || devices.some((device) => device === at.device);
}

/** Tell whether a case is meant for a column's device, and has a cell there. */
export const concerns = (/** @type {PageCase} */ entry, /** @type {Place} */ at) =>
  cellAt(entry, at) && isForDevice(entry, at);

/** Return what becomes of a case between two places, as results/compare.py does. Of the cases that
 * it calls unknown, those that reproduce on the second place have "appeared".
 * @param {PageCase} entry @param {Place} from @param {Place} to @returns {string} */
export function standingOf(entry, from, to) {
  const errors = [from, to].map((at) => errorOf(cellOf(entry, at)));
  return DATA.standings[errors.join(" ")] ?? (errors[1] === "reproduced" ? "appeared" : "unknown");
}

/** Return the group of one case on a release: one of GROUPS, or why it is in none of them.
 * @param {PageCase} entry @param {Place} at */
export function groupOn(entry, at) {
  const cell = cellOf(entry, at);
  if (errorOf(cell) === "absent") return "absent";
  if (errorOf(cell) !== "reproduced")
    return cell?.status === "inapplicable" || !isForDevice(entry, at) ? "inapplicable" : "unjudged";
  const { kind, simulated } = entry.spec ?? {};
  if (kind === "misuse") return "misuse";
  // An imitated setting shows nothing about the release in the reader's own setting.
  if (simulated) return "imitated";
  if (cell?.silent) return "wrong";
  return kind === "dependency" || kind === "install" ? "setup" : (kind ?? "unsorted");
}

/** Return a function that gives the cases of a group, with the silent ones and the bugs first. */
export function casesOn(/** @type {Column} */ at) {
  const rank = (/** @type {PageCase} */ entry) =>
    (cellOf(entry, at)?.silent ? 0 : 2) + (entry.spec?.kind === "bug" ? 0 : 1);
  const cases = casesOf(at.framework).sort((a, b) => rank(a) - rank(b));
  const groups = cases.map((entry) => groupOn(entry, at));
  return (/** @type {ReturnType<typeof groupOn>} */ group) =>
    cases.filter((_, n) => groups[n] === group);
}

/** Return the first later release without the error, and the first after it that has it again.
 * @param {PageCase} entry @param {Column} affected */
export function laterReleases(entry, affected) {
  const own = columnsOf(entry.framework).filter((at) => at.device === affected.device);
  const later = own
    .slice(own.findLastIndex((at) => at.version === affected.version) + 1)
    .filter((at) => at.version !== "current");
  const errors = later.map((at) => errorOf(cellOf(entry, at)));
  const gone = errors.indexOf("absent");
  const back = gone < 0 ? -1 : errors.indexOf("reproduced", gone);
  const [absentFrom, backIn] = [gone, back].map((n) => (n < 0 ? "" : later[n].version));
  return { absentFrom, backIn };
}

/** Show an error that a release has: in a line, which opens to its fix.
 * @param {PageCase} entry @param {Column} at @param {string} list */
export function errorRow(entry, at, list) {
  const cell = /** @type {PageCell} */ (cellOf(entry, at));
  const { absentFrom, backIn } = laterReleases(entry, at);
  const { release } = at;
  const later = backIn
    ? t("release.back", { absentFrom, backIn })
    : absentFrom && t("release.gone", { absentFrom });
  const isMixed = list !== entry.spec?.kind;
  const silent = cell.silent && list !== "wrong" && h("span.badge.caution", t("badge.silent"));
  const badges = [isMixed && kindBadge(entry), silent, caseBadges(entry)];
  const title = [
    h("span.title", caseProse(entry, "title"), badges),
    h(
      "small.fate",
      h("span", { "data-fix": cell.fix }, t(`release.fix.${cell.fix}`, { release })),
      later && h("span.later", later),
    ),
  ];
  const isRelated = cell.marks?.includes("related");
  const body = () => [
    entry.spec && h("p.advice", h("b", t("case.fix")), " ", fixText(entry, [absentFrom])),
    entry.hasFix && !absentFrom && h("p.quiet", t("case.notAbsentYet")),
    entry.spec?.simulated && h("p.quiet", prose(caseProse(entry, "simulated"))),
    cell.wording && [
      h("p.quiet", t(isRelated ? "release.showsOtherwise" : "release.shows", { release })),
      output(cell.wording, "lines"),
    ],
    h(
      "p.links",
      h("a", { href: caseLink(entry.id) }, t("release.toCase")),
      h("a", { href: cellLink(cell) }, t("release.toCell", { release })),
    ),
  ];
  return h("li", { "data-case": entry.id }, linkedFold(`${list}:${entry.id}`, title, body));
}

/** Show a case that is not an error of the release, with what its cell says instead.
 * @param {PageCase} entry @param {Column} at */
export function plainRow(entry, at) {
  const cell = cellOf(entry, at);
  const reason = reasonText(cell?.reason ?? (cell ? "" : entry.spec?.only?.reason), entry);
  const state = errorOf(cell) !== "absent" && [
    cell ? h("a", { href: cellLink(cell) }, verdictText(cell)) : verdictText(cell),
    present([reason && h("span", prose(reason))]),
  ];
  const title = h("a", { href: caseLink(entry.id) }, caseProse(entry, "title"));
  return h("li.plain", { "data-case": entry.id }, title, state && h("small.fate", state));
}

export const hasVerdicts = (/** @type {Column} */ at) =>
  casesOf(at.framework).some((entry) => errorOf(cellOf(entry, at)));

/** @param {string} name @param {string} title @param {PageCase[]} cases
 * @param {(entry: PageCase) => Node} row */
export function caseList(name, title, cases, row) {
  const label = counted(title, cases.length);
  return cases.length
    ? linkedFold(name, label, () => h("ul.cases", cases.map(row)))
    : h("p.empty", label);
}
