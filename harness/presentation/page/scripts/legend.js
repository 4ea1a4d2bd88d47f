// What the matrix's words and signs mean, as far as this page uses them.

import { address, here } from "#address";
import { CELLS, DATA, IS_MIXED } from "#data";
import { h } from "#dom";
import { CAVEATS, markKeys, markSign, SIGNS, signed, wordKeys } from "#verdict";
import { t } from "#words";

const EXPLAINED = ["status.conflict", "status.stale"];

export function legend() {
  const used = new Set(CELLS.flatMap((cell) => [...wordKeys(cell), ...markKeys(cell)]));
  const keys = Object.keys(SIGNS).filter((key) => used.has(key));
  const isMark = (key = "") => key.startsWith("mark.");
  const caveats = CAVEATS.filter((name) => DATA.cases.some(({ spec }) => spec?.[name]));
  const { dense } = address();
  const toggle = { id: "dense", href: here({ dense: dense ? "" : "1" }) };
  return h(
    "p.legend",
    h("span", t("legend")),
    h("span.signs", keys.filter((key) => !isMark(key)).map(signed)),
    originLegend(),
    keys.filter(isMark).map((key) => h("span", markSign(key), " ", t(key))),
    EXPLAINED.filter((key) => used.has(key)).map((key) => meaning(h("b", t(key)), key)),
    caveats.map((name) => meaning(h("span.badge.caution", t(`badge.${name}`)), `badge.${name}`)),
    h("a", toggle, t(dense ? "matrix.words" : "matrix.dense")),
  );
}

export function originLegend() {
  const sample = (kind = "", key = "") => h("span", h(`span.sample.${kind}`), " ", t(key));
  return IS_MIXED && [sample("ran", "origin.run"), sample("recorded", "origin.record")];
}

/** @param {Node} sample @param {string} key */
const meaning = (sample, key) => h("span", sample, " ", t(`meaning.${key}`));
