// One cell's evidence, in a dialog over whatever view is open.

import { caseLink } from "#address";
import { DATA, hasRun, placeKey, unpacked } from "#data";
import { facts, h, output, present, section } from "#dom";
import { caseBadges, changeNames, formBadge, markSign, verdictBox, verdictText } from "#verdict";
import { firstLine, placeName, t, timeName } from "#words";

/** @param {Case} entry @param {Cell} cell @param {() => void} close */
export async function cellView(entry, cell, close) {
  const all = /** @type {Script[]} */ (await unpacked(entry.scripts));
  const scripts = all.filter((script) => placeKey(script) === placeKey(cell));
  const title = h("div", h("h1", entry.title, caseBadges(entry)), h("small", placeName(cell)));
  return h(
    "article",
    h("header", title, h("button", { onclick: close, autofocus: true }, t("cell.close"))),
    h("div.standing", verdictBox(cell), h("a", { href: caseLink(cell.case) }, t("cell.open"))),
    cell.reason && output(cell.reason, "lines"),
    scripts.map(({ name, lines }) => lines && [h("h2", name), output(lines, "lines")]),
    verdictFacts(cell),
    scripts.map(outputView),
    DATA.isRecords && hasRun(cell) && h("p.quiet", t("cell.noOutput")),
    section(t("cell.rerun"), copyable(cell.rerun)),
    facts([
      ["cell.version", cell.version],
      ["cell.host", cell.host],
      ["cell.when", timeName(cell.when)],
      ["cell.duration", cell.seconds && t("cell.seconds", cell.seconds)],
    ]),
    packagesView(DATA.packages[cell.packages]),
    cell.past.length > 0 && section(t("case.history"), historyList(cell)),
  );
}

function verdictFacts(/** @type {Cell} */ cell) {
  const lines = (/** @type {string[]} */ texts) => texts.map((text) => h("div", text));
  const rivals = cell.past.filter((past) => past.conflicts);
  const expected = [cell.expected, cell.expectedFrom && h("small", " ", cell.expectedFrom)];
  return facts([
    ["cell.symptom", cell.symptom && [formBadge(cell.related), " ", cell.symptom]],
    ["cell.failure", cell.failure],
    ["cell.fixFailure", cell.fixFailure],
    ["summary.changed", changeNames(cell)],
    ["cell.before", cell.before && verdictText(cell.before)],
    ["cell.differences", lines(cell.differences)],
    ["cell.expected", cell.drift && expected],
    ["cell.attempts", lines(cell.attempts)],
    ["mark.conflict", lines(rivals.map((past) => `${past.host}: ${verdictText(past)}`))],
    ["cell.laterSkip", cell.laterSkip],
    ["cell.note", cell.note],
  ]);
}

function outputView(/** @type {Script} */ script) {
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
  const title = h("summary", t("cell.packages", lines.length));
  return lines.length > 0 && h("details", title, output(lines.join("\n")));
}

export function historyList(/** @type {Cell} */ cell) {
  const { when, status, error, fix, host } = cell;
  const says = firstLine(cell.reason || cell.wording);
  const latest = { when, status, error, fix, host, says, conflicts: false };
  const rows = [latest, ...cell.past].map((past) => {
    const mark = past.conflicts && [markSign("conflict"), " "];
    const origin = h("small", mark, timeName(past.when), " ", past.host);
    return h("li", verdictBox(past), h("div", origin, past.says && h("code", past.says)));
  });
  return h("ul.history", rows);
}
