// The first screen: what changed, what could not run, and how much really ran.

import { cellLink, elsewhere } from "#address";
import { CELLS, casesOf, cellsOf, columnsOf, DATA, distinct, grouped, hasRun } from "#data";
import { h, joined, someOf } from "#dom";
import { changeNames, errorOf, markSign, placeLink } from "#verdict";
import { deviceName, firstLine, placeName, t, timeName } from "#words";

const SUMMARY_ROWS = 4;
/** @type {(key: string, ...content: Content[]) => HTMLElement} */
const panel = (key, ...content) => h("section.panel", h("h2", t(key)), content);

export function summaryView() {
  const newest = DATA.newest && h("span", t("lead.newest", timeName(DATA.newest)));
  const runs = [t(CELLS.length ? "lead.runs" : "lead.empty"), " ", newest];
  const lead = DATA.isRecords ? t("lead.records") : runs;
  const panels = DATA.isRecords
    ? [recordsPanel(), coveragePanel("summary.recorded")]
    : [changesPanel(), notRunPanel(), coveragePanel("summary.coverage")];
  return [h("p.lead", lead), alerts(), CELLS.length > 0 && h("div.panels", panels)];
}

function alerts() {
  const notes = DATA.doubtfulRuns.flatMap((run) => [
    ...(run.partial ? [t("alert.partial", run.id, run.cells)] : []),
    ...run.problems,
  ]);
  const all = distinct([...DATA.problems, ...notes]);
  const list = someOf(all, 3, (text) => h("li", text));
  return all.length > 0 && h("section.alert", h("h2", t("alert.title")), list);
}

function changesPanel() {
  const urgency = (/** @type {Cell} */ cell) => DATA.changes.indexOf(cell.changes[0]);
  const changed = CELLS.filter((cell) => cell.changes.length);
  changed.sort((a, b) => urgency(a) - urgency(b));
  const quiet = CELLS.some((cell) => cell.past.length) ? "summary.unchanged" : "summary.firstRun";
  // A broken install is one piece of news, however many cases it stops.
  const subject = (/** @type {Cell} */ c) => (c.status === "blocked" ? placeName(c) : c.case);
  const groups = grouped(changed, (cell) => `${cell.changes} ${subject(cell)}`);
  const row = (/** @type {Cell[]} */ cells) => {
    const [first] = cells;
    const where =
      first.status === "blocked"
        ? [h("a", { href: cellLink(first) }, placeName(first)), h("small", `× ${cells.length}`)]
        : [h("span", first.case), h("span", joined(cells.map(placeLink), ", "))];
    return h("li", h("b", changeNames(first)), where);
  };
  const news = groups.length ? someOf(groups, SUMMARY_ROWS, row) : h("p.quiet", t(quiet));
  const drift = markedCount("drift", "summary.drift");
  return panel("summary.changed", news, drift, markedCount("conflict", "summary.conflicts"));
}

/** @param {"drift" | "conflict"} mark @param {string} key */
function markedCount(mark, key) {
  const count = CELLS.filter((cell) => cell[mark]).length;
  const href = elsewhere({ verdict: `mark.${mark}` });
  return count > 0 && h("p", markSign(mark), " ", h("a", { href }, t(key, count)));
}

function notRunPanel() {
  const stopped = ["blocked", "flaky", "skipped"]
    .flatMap((status) => CELLS.filter((cell) => cell.status === status))
    .map((cell) => ({ cell, what: t(`status.${cell.status}`), why: cell.reason }));
  for (const cell of CELLS) {
    if (cell.laterSkip) stopped.push({ cell, what: t("summary.laterSkip"), why: cell.laterSkip });
  }
  const groups = grouped(stopped, ({ what, why }) => what + firstLine(why));
  const row = (/** @type {typeof stopped} */ group) => {
    const { cell, what, why } = group[0];
    const places = distinct(group.map((each) => placeName(each.cell)));
    const devices = distinct(group.map((each) => deviceName(each.cell.device)));
    const link = h("a", { href: cellLink(cell) }, h("b", `${what} × ${group.length}`));
    const where = h("small", (places.length > 2 ? devices : places).join(", "));
    return h("li", link, where, h("span.why", { title: why }, firstLine(why)));
  };
  const nothing = h("p.quiet", t("summary.allRan"));
  return panel("summary.notRun", groups.length ? someOf(groups, 3, row) : nothing);
}

function coveragePanel(/** @type {string} */ title) {
  const devices = distinct(["cpu", "gpu", "ascend", ...DATA.columns.map((each) => each.device)]);
  const frameworks = distinct(DATA.columns.map((each) => each.framework));
  const releases = (name = "") => distinct(columnsOf(name).map((each) => each.env)).length;
  const whole = frameworks.reduce((sum, each) => sum + casesOf(each).length * releases(each), 0);
  const rows = devices.map((device) => {
    const cells = CELLS.filter((cell) => cell.device === device);
    const ran = cells.filter(hasRun).length;
    const possible = whole - cells.filter((cell) => cell.status === "inapplicable").length;
    const bar = h("span.bar", h("span", { style: `width: ${ran && (100 * ran) / possible}%` }));
    const none = DATA.isRecords ? "summary.noRecord" : "summary.nothing";
    const count = ran ? t("summary.ran", ran, possible) : t(none);
    return [h("b", deviceName(device)), bar, h("span", count)];
  });
  return panel(title, h("div.coverage", rows), h("small", t("summary.basis")));
}

function recordsPanel() {
  const all = DATA.cases;
  const reproduced = all.filter(({ cells }) => cells.some((c) => errorOf(c) === "reproduced"));
  const isGone = (/** @type {Case} */ entry) =>
    grouped(cellsOf(entry).filter(errorOf), (cell) => cell.device)
      .filter((cells) => cells.some((cell) => cell.error === "reproduced"))
      .every((cells) => cells.at(-1)?.error === "absent");
  const figures = {
    reproduced: reproduced.length,
    verified: all.filter((each) => each.releases.some((on) => on.verified.length)).length,
    gone: reproduced.filter(isGone).length,
    unconfirmed: all.length - reproduced.length,
  };
  const boxes = Object.entries(figures).map(([name, count]) =>
    h("div", h("b", String(count)), t(`summary.${name}`)),
  );
  return panel("summary.found", h("div.figures", boxes));
}
