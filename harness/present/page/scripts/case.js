// One case: cause, fix, releases, wording and history.

import { elsewhere } from "#address";
import { historyList } from "#cell";
import { BLOCKS, caseNamed, cellAt, cellsOf, grouped } from "#data";
import { diffView } from "#diff";
import { facts, h, joined, output, present, section } from "#dom";
import { matrixTable } from "#matrix";
import { caseBadges, errorOf, formBadge, markSign, marksOf, placeLink } from "#verdict";
import { deviceName, placeName, t } from "#words";

export function caseView(/** @type {string} */ id) {
  const entry = caseNamed(id);
  if (!entry) return h("p.quiet", t("case.unknown", id));
  const cells = cellsOf(entry);
  const tags = entry.spec?.tags.map((tag) => h("a.badge", { href: elsewhere({ tag }) }, tag));
  const diff = entry.diff.length && section(t("case.diff"), diffView(entry.diff, 8));
  return h(
    "article.case",
    h("h1", entry.title, caseBadges(entry)),
    h("p.lead", h("code", entry.id), tags),
    releasesLine(entry),
    h("div.halves", caseFacts(entry), diff),
    cells.length > 0 && section(t("case.releases"), releaseTables(entry)),
    wordingView(cells),
    caseHistory(cells),
  );
}

/** Text in which `this` is code. */
export const prose = (/** @type {string} */ text) =>
  text.split(/`([^`\n]+)`/).map((part, n) => (n % 2 ? h("code", part) : part));

/** Tested releases are listed one by one: a range would vouch for those between them. */
export function releasesLine(/** @type {Case} */ { releases }) {
  const kinds = /** @type {const} */ (["verified", "fix_fails", "not_needed", "different"]);
  const sentences = releases.map((on) => {
    const clauses = kinds
      .filter((kind) => on[kind].length)
      .map((kind) => h(`span.${kind}`, t(`releases.${kind}`, on[kind].join(", "))));
    return h("span.on", h("b", deviceName(on.device)), " ", joined(clauses, " · "), " ");
  });
  const rest = t(releases.length ? "releases.rest" : "releases.none");
  return h("p.releases", sentences, h("small", rest));
}

function caseFacts(/** @type {Case} */ { spec, symptoms }) {
  if (!spec) return null;
  const { source, reported } = spec;
  const symptom = (/** @type {SymptomLabel} */ { label, related }) =>
    h("div", formBadge(related), " ", h("code", label));
  const isWeb = /^https?:\/\/\S+$/i.test(source);
  return facts([
    ["badge.simulated", spec.simulated],
    ["badge.unconfirmed", spec.unconfirmed],
    ["case.cause", prose(spec.cause)],
    ["case.fix", prose(spec.fix)],
    ["case.symptoms", symptoms.map(symptom)],
    ["case.source", isWeb ? h("a", { href: source, rel: "noreferrer noopener" }, source) : source],
    ["case.reported", present([reported.version, reported.device.map(deviceName)]).join(", ")],
  ]);
}

function releaseTables(/** @type {Case} */ entry) {
  const blocks = BLOCKS.filter((block) => block.framework === entry.framework);
  return blocks.map(({ device, columns }) => {
    const heading = () => h("th", { scope: "row" }, deviceName(device));
    return columns.some((at) => cellAt(entry, at)) && matrixTable("", columns, [entry], heading);
  });
}

function wordingView(/** @type {Cell[]} */ cells) {
  const worded = cells.filter((cell) => cell.wording && errorOf(cell));
  const rows = grouped(worded, (cell) => cell.error + cell.wording).map((group) => {
    const { error, related, wording } = group[0];
    const kind = error === "reproduced" ? formBadge(related) : h("span.badge", t(`error.${error}`));
    const where = joined(group.map(placeLink), ", ");
    return h("li", h("div", kind, " ", where), output(wording, "lines"));
  });
  return rows.length > 0 && section(t("case.wording"), h("ul.wordings", rows));
}

function caseHistory(/** @type {Cell[]} */ cells) {
  const repeated = cells.filter((cell) => cell.past.length);
  const lists = repeated.map((cell) => {
    const title = h("summary", placeName(cell), " ", marksOf(cell).map(markSign));
    const open = cell.changes.length > 0 || cell.conflict;
    return h("details", { open }, title, historyList(cell));
  });
  return lists.length > 0 && section(t("case.history"), lists);
}
