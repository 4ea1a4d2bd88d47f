// One cell's evidence, in a dialog over whatever view is open.

import { caseLink } from "#address";
import { DATA, hasRun, unpacked } from "#data";
import { facts, h, output, present, section } from "#dom";
import { caveatFacts } from "#prose";
import { caseBadges, changeNames, formBadge, verdictBox, verdictText } from "#verdict";
import { caseProse, hostName, placeName, reasonText, t, timeName } from "#words";

const lines = (/** @type {string[]} */ texts) => texts.map((text) => h("div", text));

/** @param {PageCase} entry @param {PageCell} cell @param {() => void} close */
export async function cellView(entry, cell, close) {
  const all = /** @type {PageEvidence[][]} */ (await unpacked(entry.evidence));
  const witnesses = all[entry.cells.indexOf(cell)];
  const name = h("h1", caseProse(entry, "title"), caseBadges(entry));
  const title = h("div", name, h("small", h("code", entry.id), " · ", placeName(cell)));
  const sayings = (cell.sides ?? []).map((it) => `${hostName(it)}: ${verdictText(it)}`).sort();
  const alone = witnesses.length === 1 && cell.status !== "stale";
  const sides = witnesses
    .sort((a, b) => Number(a.recorded) - Number(b.recorded) || a.host.localeCompare(b.host))
    .map((witness) => {
      const evidence = witnessView(entry, cell, witness);
      const who = h("div.standing", verdictBox(witness), h("b", hostName(witness)));
      return alone ? evidence : h("div.witness", who, evidence);
    });
  return h(
    "article",
    h("header", title, h("button", { onclick: close, autofocus: true }, t("cell.close"))),
    h("div.standing", verdictBox(cell), h("a", { href: caseLink(cell.case) }, t("cell.open"))),
    ["conflict", "stale"].includes(cell.status) && h("p.notice", t(`cell.${cell.status}`)),
    facts([
      ["summary.conflict", cell.status === "conflict" && lines(sayings)],
      ...caveatFacts(entry),
      ...newsFacts(cell),
      ["cell.laterSkip", reasonText(cell.laterSkip, entry)],
    ]),
    sides,
    cell.past && section(t("case.history"), historyList(entry, cell)),
  );
}

/** @returns {[string, Content][]} */
function newsFacts(/** @type {PageCell} */ { news }) {
  if (!news) return [];
  const names = changeNames(news.changes);
  return [
    ["summary.changed", news.otherHost ? t("summary.otherHost", { changes: names }) : names],
    ["cell.before", news.before && verdictText(news.before)],
    ["cell.differences", lines(news.differences.map((text) => reasonText(text)))],
  ];
}

/** @param {PageCase} entry @param {PageCell} cell @param {PageEvidence} seen */
function witnessView(entry, cell, seen) {
  const detail = seen.expectedDetail && ` (${seen.expectedDetail})`;
  const basis = seen.expectedFrom && h("small", reasonText(seen.expectedFrom));
  const expected = [seen.expected && h("div", verdictText(seen.expected), detail), basis];
  const isOtherDevice = cell.marks?.includes("device");
  return [
    seen.reason && output(reasonText(seen.reason, entry), "lines"),
    seen.scripts.map(({ name, lines }) => lines && [h("h2", name), output(lines, "lines")]),
    facts([
      ["cell.symptom", seen.symptom && [formBadge(seen.related), " ", seen.symptom]],
      ["cell.failure", seen.failure],
      ["cell.fixFailure", seen.fixFailure],
      [isOtherDevice ? "cell.otherDevice" : "cell.expected", basis && expected],
      ["cell.attempts", lines(seen.attempts.map(verdictText))],
      ["cell.note", reasonText(seen.note)],
    ]),
    seen.scripts.map(outputView),
    seen.recorded && hasRun(seen) && h("p.quiet", t("cell.noOutput")),
    section(t("cell.rerun"), copyable(seen.rerun)),
    facts([
      ["cell.version", seen.version],
      ["cell.host", seen.host],
      ["cell.when", timeName(seen.when)],
      ["cell.duration", seen.seconds && t("cell.seconds", { seconds: seen.seconds })],
    ]),
    packagesView(DATA.packages[seen.packages]),
  ];
}

function outputView(/** @type {PageScript} */ script) {
  const { name, ending, start, packages } = script;
  const how = present([ending, start && t(`start.${start}`), packages]).join(" · ");
  const streams = Object.entries(script.output).map(([stream, text]) =>
    text ? h("details", { open: true }, h("summary", stream), output(text)) : [],
  );
  return (how || streams.length > 0) && section([`${name} `, h("small", how)], streams);
}

function copyable(/** @type {string} */ command) {
  const code = h("code", command);
  const button = h("button", { onclick: copy }, t("cell.copy"));
  async function copy() {
    getSelection()?.selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(command);
      button.textContent = t("cell.copied");
    } catch {
      button.textContent = t("cell.selected"); // the clipboard is closed to http
    }
  }
  return h("div.command", code, button);
}

function packagesView(/** @type {PageData["packages"][string]} */ packages = {}) {
  const lines = Object.entries(packages).map((entry) => entry.join(" "));
  const title = h("summary", t("cell.packages", { count: lines.length }));
  return lines.length > 0 && h("details", title, output(lines.join("\n")));
}

/** @param {PageCase} entry @param {PageCell} cell */
export function historyList(entry, { past = [] }) {
  const rows = past.map((each) => {
    const stale = each.stale && [" ", h("span.badge", t("status.stale"))];
    const origin = h("small", timeName(each.when), " ", each.host, stale);
    const says = each.says && h("code", reasonText(each.says, entry));
    return h("li", verdictBox(each), h("div", origin, says));
  });
  return h("ul.history", rows);
}
