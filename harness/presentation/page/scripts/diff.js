// The highlighted difference between a case's variants.

import { distinct } from "#data";
import { h } from "#dom";
import { t } from "#words";

const CONTEXT_LINES = 3;
const KEYWORDS =
  "and|as|assert|class|def|elif|else|except|finally|for|from|if|import|in|is|lambda|not|or|" +
  "pass|raise|return|try|while|with|yield|None|True|False";
const TOKEN = new RegExp(
  `(?<comment>#.*)|(?<string>"[^"]*"|'[^']*')|(?<keyword>^\\$|\\b(?:${KEYWORDS})\\b)`,
  "g",
);

function highlighted(/** @type {string} */ code, from = 0, to = 0) {
  const spans = [...code.matchAll(TOKEN)].map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
    kind: Object.entries(match.groups ?? {}).find(([, text]) => text)?.[0],
  }));
  const cuts = distinct([0, from, to, code.length, ...spans.flatMap((s) => [s.start, s.end])]);
  cuts.sort((a, b) => a - b);
  return cuts.slice(1).map((end, n) => {
    const start = cuts[n];
    const kind = spans.find((span) => span.start <= start && end <= span.end)?.kind;
    const text = kind ? h(`span.${kind}`, code.slice(start, end)) : code.slice(start, end);
    return from <= start && end <= to ? h("mark", text) : text;
  });
}

/** Return where `line` differs from `other`, or an empty span if they have too little in common.
 * @param {string} line @param {string} other */
function changedSpan(line, other) {
  const [mine, theirs] = [line, other].map((text) => text.match(/\w+|./gsu) ?? []);
  const most = Math.min(mine.length, theirs.length);
  let head = 0;
  let tail = 0;
  while (head < most && mine[head] === theirs[head]) head++;
  while (tail < most - head && mine.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  const kept = [mine.slice(0, head).join(""), mine.slice(mine.length - tail).join("")];
  return kept.join("").trim().length > 3 ? [kept[0].length, line.length - kept[1].length] : [0, 0];
}

function diffRow(/** @type {string} */ line, other = "") {
  const tag = { "-": "del", "+": "ins" }[line[0]] ?? "span";
  const span = other ? changedSpan(line.slice(1), other.slice(1)) : [];
  return h(`${tag}.line`, h("i", line[0]), h("span", highlighted(line.slice(1), ...span)));
}

function changedRows(/** @type {string[]} */ lines) {
  const [removed, added] = ["-", "+"].map((sign) => lines.filter((line) => line[0] === sign));
  const paired = removed.length === added.length;
  return [
    removed.map((line, n) => diffRow(line, paired ? added[n] : undefined)),
    added.map((line, n) => diffRow(line, paired ? removed[n] : undefined)),
  ];
}

/** @param {string[]} lines @param {number} head @param {number} tail */
function unchangedRows(lines, head, tail) {
  const rows = lines.map((line) => diffRow(line));
  const hidden = rows.slice(head, Math.max(rows.length - tail, 0));
  if (hidden.length < 3) return rows;
  const label = t("case.unchangedLines", { count: hidden.length });
  const unfold = h("button.fold", { onclick: () => unfold.replaceWith(...hidden) }, label);
  return [rows.slice(0, head), unfold, rows.slice(rows.length - tail)];
}

export function diffView(/** @type {string[]} */ lines, context = CONTEXT_LINES) {
  const runs = /** @type {{ same: boolean, lines: string[] }[]} */ ([]);
  for (const line of lines) {
    const same = line[0] === " ";
    if (runs.at(-1)?.same !== same) runs.push({ same, lines: [] });
    runs.at(-1)?.lines.push(line);
  }
  const rows = runs.map(({ same, lines }, n) =>
    same
      ? unchangedRows(lines, n ? context : 0, n < runs.length - 1 ? context : 0)
      : changedRows(lines),
  );
  return lines.length > 0 && h("div.diff", rows);
}
