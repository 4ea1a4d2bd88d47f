// The home view: the summary, then the matrix as the URL's filters narrow it.

import { address, changeInPlace, elsewhere, here } from "#address";
import { BLOCKS, CELLS, casesOf, cellAt, DATA, distinct, hasRun } from "#data";
import { fill, h, joined, present } from "#dom";
import { matrixTable } from "#matrix";
import { summaryView } from "#summary";
import { MARKS, markSign, marksOf, verdictKeys } from "#verdict";
import { deviceName, frameworkName, t } from "#words";

const FILTERS = ["q", "framework", "device", "verdict", "tag", "changed"];
const VERDICT_FILTERS = [
  ...["error.reproduced", "error.absent", "error.different"],
  ...["fix.verified", "fix.fails", "fix.unneeded", "fix.unneededFails"],
  ...["status.flaky", "status.blocked", "status.skipped", "status.inapplicable", "status.none"],
  ...["mark.drift", "mark.conflict", "mark.related"],
];
const folded = (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase();
const searchTexts = /** @type {Map<string, string>} */ (new Map());

function searchText(/** @type {Case} */ { id, title, spec, symptoms, cells }) {
  if (!searchTexts.has(id)) {
    const told = spec && [spec.cause, spec.fix, spec.source, spec.tags, spec.seen_as];
    const labels = symptoms.map((each) => each.label);
    const wordings = distinct(cells.map((cell) => cell.wording));
    searchTexts.set(id, folded(present([id, title, told, labels, wordings]).join("\n")));
  }
  return searchTexts.get(id);
}

/** @param {Block} block @param {Address} state */
function filteredCases(block, { q = "", tag, verdict, changed }) {
  const terms = folded(q).split(/\s+/).filter(Boolean);
  const fits = (/** @type {Drawn} */ cell) =>
    (!verdict || verdictKeys(cell).includes(verdict)) && (!changed || cell?.changes?.length);
  const isFirstBlock = block === BLOCKS.find((each) => each.framework === block.framework);
  return casesOf(block.framework).filter((entry) => {
    const cells = block.columns.map((column) => cellAt(entry, column));
    return (
      (cells.some(Boolean) || (isFirstBlock && !entry.cells.length)) &&
      cells.some(fits) &&
      (!tag || entry.spec?.tags.includes(tag)) &&
      terms.every((term) => searchText(entry)?.includes(term))
    );
  });
}

/** @param {Block} block @param {Case[]} cases @param {Address} state */
function blockView(block, cases, state) {
  const cells = cases.flatMap((entry) => block.columns.map((column) => cellAt(entry, column)));
  const isIdle = !cells.some((cell) => hasRun(cell) || cell?.status === "blocked");
  const name = t("matrix.on", frameworkName(block.framework), deviceName(block.device));
  if (!isIdle || block.device === "cpu" || state.device || state.verdict) {
    return matrixTable(name, block.columns, cases);
  }
  const reason = cells.find((cell) => cell?.status === "skipped")?.reason;
  const show = h("a", { href: here({ device: block.device }) }, t("matrix.show"));
  const parts = [h("b", name), t("matrix.nothingRan"), reason, show];
  return h("p.idle", joined(present(parts), " · "));
}

export function homeView() {
  const tables = h("div.tables");
  const count = h("span.count", { role: "status" });
  function refresh() {
    const state = address();
    const isChosen = (/** @type {Block} */ { framework, device }) =>
      (state.framework || framework) === framework && (state.device || device) === device;
    const shown = BLOCKS.filter(isChosen)
      .map((block) => ({ block, cases: filteredCases(block, state) }))
      .filter(({ cases }) => cases.length);
    const views = shown.map(({ block, cases }) => blockView(block, cases, state));
    fill(tables, views.length ? views : h("p.quiet", t("filter.none")));
    const total = distinct(shown.flatMap(({ cases }) => cases)).length;
    const clear = [" ", h("a", { href: elsewhere({}) }, t("filter.clear"))];
    const isFiltered = FILTERS.some((name) => state[name]);
    fill(count, t("filter.count", total, DATA.cases.length), isFiltered && clear);
  }
  refresh();
  return [summaryView(), CELLS.length > 0 && [filterBar(refresh, count), legend(), tables]];
}

function legend() {
  const used = new Set(CELLS.flatMap(marksOf));
  const marks = MARKS.filter((name) => used.has(name));
  const explained = marks.map((name) => h("span", markSign(name), " ", t(`mark.${name}`)));
  return h("p.legend", h("span", t("legend")), explained);
}

/** @param {() => void} refresh @param {Node} count */
function filterBar(refresh, count) {
  const state = address();
  const oninput = (/** @type {FieldEvent} */ { target }) => {
    const isOff = target.type === "checkbox" && !target.checked;
    changeInPlace({ [target.name]: isOff ? "" : target.value });
    refresh();
  };
  /** @type {(name: string, values: string[], label?: (value: string) => string) => Node} */
  const choice = (name, values, label = (value) => value) =>
    h(
      "select",
      { name, "aria-label": t(`filter.${name}`) },
      h("option", { value: true }, t("filter.all", t(`filter.${name}`))),
      values.map((value) => h("option", { value, selected: value === state[name] }, label(value))),
    );
  const tags = distinct(DATA.cases.flatMap((entry) => entry.spec?.tags ?? [])).sort();
  const hint = t("filter.search");
  const search = { type: "search", name: "q", placeholder: hint, "aria-label": hint };
  const changed = { type: "checkbox", name: "changed", value: "1", checked: !!state.changed };
  return h(
    "div.filters",
    { role: "search", oninput },
    h("input", { ...search, value: state.q }),
    choice("framework", distinct(BLOCKS.map((block) => block.framework)), frameworkName),
    choice("device", distinct(BLOCKS.map((block) => block.device)), deviceName),
    choice("verdict", VERDICT_FILTERS, (key) => t(key)),
    tags.length > 0 && choice("tag", tags),
    !DATA.isRecords && h("label", h("input", changed), t("filter.changed")),
    count,
  );
}
