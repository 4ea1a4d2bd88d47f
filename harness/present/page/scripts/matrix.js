// Cases by release, one table per framework and device.

import { caseLink } from "#address";
import { cellAt } from "#data";
import { h } from "#dom";
import { caseBadges, verdictLink } from "#verdict";
import { t } from "#words";

const ROWS_AT_ONCE = 100;
/** @type {Record<string, number[] | undefined>} */
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** A sticky header works only against the nearest scroller, so a table gets one only if it must. */
export const overflowWatcher = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const [frame, table] = /** @type {HTMLElement[]} */ ([target, target.firstChild]);
    const isWide = table.offsetWidth > frame.offsetWidth + 1;
    requestAnimationFrame(() => target.classList.toggle("scrolls", isWide));
  }
});

function caseHeading(/** @type {Case} */ entry) {
  const link = h("a", { href: caseLink(entry.id), title: entry.id, tabindex: -1 }, entry.title);
  return h("th", { scope: "row" }, link, caseBadges(entry));
}

/** @param {string} title @param {Column[]} columns @param {Case[]} cases */
export function matrixTable(title, columns, cases, heading = caseHeading) {
  const releases = columns.map((each) => h("th", { scope: "col" }, each.release));
  const head = h("tr", h("th", title), releases);
  const row = (/** @type {Case} */ entry) => {
    const cells = columns.map((column) => h("td", verdictLink(cellAt(entry, column))));
    return h("tr", heading(entry), cells);
  };
  const body = h("tbody", cases.slice(0, ROWS_AT_ONCE).map(row));
  const table = h("table.matrix", { onkeydown: moveFocus }, h("thead", head), body);
  body.querySelector("a")?.setAttribute("tabindex", "0");
  const frame = h("div.frame", table, cases.length > ROWS_AT_ONCE && moreRows(body, cases, row));
  overflowWatcher.observe(frame);
  return frame;
}

// Rows arrive as the reader nears them, so that a thousand cases open at once.
/** @param {HTMLElement} body @param {Case[]} cases @param {(entry: Case) => Node} row */
function moreRows(body, cases, row) {
  const rows = body.children;
  const label = () => t("more", cases.length - rows.length);
  const button = h("button.more", { onclick: add }, label());
  function add() {
    body.append(...cases.slice(rows.length, rows.length + ROWS_AT_ONCE).map(row));
    button.textContent = label();
    if (rows.length === cases.length) button.remove();
  }
  const nearby = { rootMargin: "600px" };
  new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && add(), nearby).observe(button);
  return button;
}

/** A table is one tab stop; the arrow keys move within it. */
function moveFocus(/** @type {KeyboardEvent & { target: Element }} */ event) {
  const step = STEPS[event.key];
  const from = event.target.closest("td") ?? event.target.closest("th");
  const [row, table] = [from?.closest("tr"), from?.closest("table")];
  if (!step || !from || !row || !table || event.altKey || event.metaKey) return;
  let [y, x] = [row.rowIndex, from.cellIndex];
  while (table.rows[(y += step[0])]?.cells[(x += step[1])]) {
    const link = table.rows[y].cells[x].querySelector("a");
    if (!link) continue;
    event.preventDefault();
    table.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    link.tabIndex = 0;
    return link.focus();
  }
}
