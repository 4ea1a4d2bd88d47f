// One case: cause, fix, releases, wording and history.

import { elsewhere } from "#address";
import { historyList } from "#cell";
import { BLOCKS, caseNamed, cellAt, grouped } from "#data";
import { diffView } from "#diff";
import { facts, h, notice, output, present, section } from "#dom";
import { matrixTable } from "#matrix";
import { caveatFacts, fixText, prose, releasesLine, sourceLink, symptomText } from "#prose";
import { caseBadges, errorOf, formBadge, markKeys, markSign, placeLinks } from "#verdict";
import { caseProse, deviceName, listed, placeName, reasonText, t, term } from "#words";

export function caseView(/** @type {string} */ id) {
  const entry = caseNamed(id);
  if (!entry) return notice(t("case.unknown", { id }));
  const { kind, tags = [] } = entry.spec ?? {};
  const badges = [
    kind && h("a.badge", { href: elsewhere({ kind }) }, term("kind", kind)),
    tags
      .filter((tag) => tag !== kind)
      .map((tag) => h("a.badge", { href: elsewhere({ tag }) }, term("tag", tag))),
  ];
  const isImitation = entry.spec?.simulated && !entry.spec.real_fix;
  const title = t(isImitation ? "case.diff-simulated" : "case.diff");
  const diff = entry.diff.length && section(title, diffView(entry.diff, 8));
  return h(
    "article.case",
    h("h1", caseProse(entry, "title"), caseBadges(entry)),
    h("p.lead", h("code", entry.id), badges),
    releasesLine(entry),
    h("div.by-device", releaseTables(entry)),
    h("div.halves", caseFacts(entry), diff),
    wordingView(entry.cells),
    caseHistory(entry),
  );
}

function caseFacts(/** @type {PageCase} */ entry) {
  if (!entry.spec) return null;
  const { source, reported, only, needs } = entry.spec;
  const symptoms = entry.spec.symptoms.map((symptom) =>
    h("div", formBadge(symptom.related), " ", symptomText(symptom)),
  );
  const accompanied = entry.cells.filter((cell) => cell.companions);
  const companions = grouped(accompanied, (cell) => `${cell.companions}`).map((cells) => {
    const where = h("small", t("case.with"), " ", placeLinks(cells));
    return h("div", cells[0].companions, " ", where);
  });
  const where = present([reported.version, reported.device.map(deviceName)]).join(", ");
  return facts([
    ...caveatFacts(entry),
    ["case.cause", prose(caseProse(entry, "cause"))],
    ["case.fix", fixText(entry)],
    ["case.symptoms", symptoms],
    ["case.needs", companions.length ? companions : listed(needs)],
    ["case.only", only && prose(reasonText(only.reason, entry))],
    ["case.source", sourceLink(source)],
    ["case.reported", where],
  ]);
}

function releaseTables(/** @type {PageCase} */ entry) {
  const blocks = BLOCKS.filter((block) => block.framework === entry.framework);
  return blocks.map((block) => {
    const heading = () => h("th", { scope: "row" }, deviceName(block.device));
    const columns = block.columns.filter((at) => !at.isDated || cellAt(entry, at));
    return (
      columns.some((at) => cellAt(entry, at)) && matrixTable("", columns, [entry], { heading })
    );
  });
}

function wordingView(/** @type {PageCell[]} */ cells) {
  const worded = cells.filter((cell) => cell.wording && errorOf(cell));
  const rows = grouped(worded, (cell) => `${cell.error} ${cell.wording}`).map((group) => {
    const { error, marks, wording } = group[0];
    const form = formBadge(marks?.includes("related"));
    const kind = error === "reproduced" ? form : h("span.badge", t(`error.${error}`));
    return h("li", h("div", kind, " ", placeLinks(group)), output(wording, "lines"));
  });
  return rows.length > 0 && section(t("case.wording"), h("ul.wordings", rows));
}

function caseHistory(/** @type {PageCase} */ entry) {
  const repeated = entry.cells.filter((cell) => cell.past);
  const lists = repeated.map((cell) => {
    const title = h("summary", placeName(cell), " ", markKeys(cell).map(markSign));
    const open = Boolean(cell.news) || cell.status === "conflict";
    return h("details", { open }, title, historyList(entry, cell));
  });
  return lists.length > 0 && section(t("case.history"), lists);
}
