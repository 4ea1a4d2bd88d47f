// The home view: the release picker, the run's summary, and the matrix as the filters narrow it.

import { elsewhere, here } from "#address";
import { byChange } from "#bars";
import { countsView } from "#counts";
import { CELLS, DATA, distinct, hasRun } from "#data";
import { fill, h, joined, notice, present } from "#dom";
import {
  absentFilters,
  cellTest,
  chosenCases,
  FILTERS,
  filterBar,
  filters,
  isPicky,
} from "#filters";
import { legend } from "#legend";
import { matrixTable } from "#matrix";
import { releasePicker } from "#picker";
import { summaryView } from "#summary";
import { toolkitLink } from "#toolkits";
import { readings, readRelease } from "#typed";
import { blockName, frameworkName, reasonText, t } from "#words";

const BUILDS_SHOWN = 2;
/** In the tables after the first, which start below the screen. */
const LATER_ROWS = 10;
const FRAMEWORKS = distinct(DATA.columns.map((column) => column.framework));

export function homeView() {
  const [summary, tabs, counts, tables] = ["", ".tabs", "", ".tables"].map((it) => h(`div${it}`));
  const [offer, count] = [h("p.offer"), h("span.count", { role: "status" })];
  function refresh() {
    const state = filters();
    const everywhere = groupsFor({ ...state, framework: "" });
    const groups = everywhere.filter(
      ({ block }) => block.framework === (state.framework || block.framework),
    );
    const views = tablesOf(groups, state);
    const absent = absentFilters(state).map(notice);
    // The summary's links to cells hold the filters too.
    fill(summary, summaryView());
    fill(tabs, frameworkTabs(everywhere, state));
    fill(offer, releaseOffers(state));
    fill(
      counts,
      countsView(
        groups.filter(({ isIdle }) => !isIdle),
        state,
      ),
    );
    fill(tables, absent, views, !views.length && !absent.length && h("p.quiet", t("filter.none")));
    fill(count, countText(groups, state));
  }
  refresh();
  const aids = h("div.aids", legend(), counts);
  return [
    releasePicker(),
    summary,
    CELLS.length > 0 && [filterBar(refresh, tabs, count), offer, aids, tables],
  ];
}

/** @param {Address} state @returns {Group[]} */
function groupsFor(state) {
  const passes = cellTest(state);
  return chosenCases(state).map(({ block, cases }) => {
    const rows = cases.filter((entry) => block.columns.some((at) => passes(entry, at)));
    const cells = cases.flatMap((entry) => entry.cells.filter((c) => c.device === block.device));
    const isIdle = !cells.some((c) => hasRun(c) || c.status === "blocked" || c.status === "stale");
    return { block, cases, rows, cells, isIdle, columns: shownColumns(block, rows, state) };
  });
}

const casesIn = (/** @type {Group[]} */ groups) =>
  distinct(groups.flatMap(({ rows }) => rows)).length;

/** @param {Group[]} groups @param {Address} state */
function countText(groups, state) {
  const passes = cellTest(state);
  const cells = () =>
    groups.flatMap(({ block, rows }) =>
      rows.flatMap((entry) => block.columns.filter((at) => passes(entry, at))),
    );
  return [
    t("filter.count", { count: casesIn(groups), total: DATA.cases.length }),
    isPicky(state) && ` · ${t("filter.cells", { count: cells().length })}`,
    FILTERS.some((name) => state[name]) && [
      " ",
      h("a", { href: elsewhere({}) }, t("filter.clear")),
    ],
  ];
}

/** @param {Group[]} groups @param {Address} state */
function frameworkTabs(groups, state) {
  const tab = (/** @type {string} */ framework) => {
    const own = groups.filter(({ block }) => !framework || block.framework === framework);
    const isChosen = framework === (state.framework ?? "");
    const to = {
      id: `framework-${framework}`,
      href: here({ framework }),
      "aria-current": isChosen && "true",
    };
    const name = framework ? frameworkName(framework) : t("filter.all");
    return h("a", to, name, " ", h("small", `${casesIn(own)}`));
  };
  return FRAMEWORKS.length > 1 && ["", ...FRAMEWORKS].map(tab);
}

/** Offer the view of each release that the search names, as in "2.6.2" or "飞桨 2.6".
 * A toolkit without a release gets its grid. */
function releaseOffers(/** @type {Address} */ { q = "", framework }) {
  const typed = readRelease(q);
  if (!typed.version.includes("."))
    return typed.toolkits.map(({ toolkit }) =>
      h("a", { href: toolkitLink(toolkit) }, t("release.toToolkit", { toolkit })),
    );
  typed.framework ||= FRAMEWORKS.find((name) => name === framework) ?? "";
  // The view answers for a toolkit that the search names too.
  return readings(typed).map(({ env }) => {
    const href = elsewhere({
      view: "release",
      release: env,
      device: typed.device,
      asked: typed.toolkits.length ? q : "",
    });
    return h("a", { href }, t("filter.offer", { env }));
  });
}

/** Draw every block's cases that differ between releases, and then the others.
 * A search keeps its own order, with the best match first.
 * @param {Group[]} groups @param {Address} state */
function tablesOf(groups, state) {
  const filled = groups.filter(({ rows }) => rows.length);
  const mayFold = !state.device && !isPicky(state);
  const idle = filled.filter(({ isIdle, block }) => mayFold && isIdle && block.device !== "cpu");
  const shown = filled.filter((group) => !idle.includes(group));
  const sorted = shown.map((group) => ({ group, ...byChange(group.rows, group.columns) }));
  const parts = state.q?.trim()
    ? shown.map((group) => ({ group, name: "found", rows: group.rows }))
    : [
        ...sorted.map(({ group, differing }) => ({ group, name: "differing", rows: differing })),
        ...sorted.map(({ group, steady }) => ({ group, name: "steady", rows: steady })),
      ];
  const stresses = isPicky(state) ? cellTest(state) : undefined;
  const tables = parts
    .filter(({ rows }) => rows.length)
    .map(({ group, name, rows }, n) => {
      const title = tableTitle(group, t(`matrix.${name}`, { count: rows.length }));
      const first = n && name !== "found" ? LATER_ROWS : undefined;
      return matrixTable(title, group.columns, rows, { stresses, first, asBars: true });
    });
  return [...tables, ...idle.map(idleLine)];
}

/** Choose the columns to show. Of the nightly builds, only the newest and those a filter finds.
 * @param {Block} block @param {PageCase[]} rows @param {Address} state */
function shownColumns({ columns }, rows, state) {
  if (state.builds) return columns;
  const old = columns.filter((column) => column.isDated).slice(0, -BUILDS_SHOWN);
  const passes = cellTest(state);
  return columns.filter(
    (at) => !old.includes(at) || (isPicky(state) && rows.some((r) => passes(r, at))),
  );
}

/** @param {Group} group @param {string} about */
function tableTitle({ block, columns }, about) {
  const hidden = block.columns.length - columns.length;
  const more = h("a", { href: here({ builds: "all" }) }, t("matrix.builds", { count: hidden }));
  return [blockName(block), " ", h("small.about", about, hidden > 0 && [" · ", more])];
}

function idleLine(/** @type {Group} */ { block, cells }) {
  const reason = reasonText(cells.find((cell) => cell.status === "skipped")?.reason);
  const show = h("a", { href: here({ device: block.device }) }, t("matrix.show"));
  const parts = [h("b", blockName(block)), t("summary.nothing"), reason, show];
  return h("p.idle", joined(present(parts), " · "));
}
