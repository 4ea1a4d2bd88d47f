// The paste box. Its text stays out of the URL, since logs hold private paths.

import { caseLink } from "#address";
import { prose, releasesLine } from "#case";
import { caseNamed, DATA } from "#data";
import { diffView } from "#diff";
import { facts, fill, h, output } from "#dom";
import { findMatches } from "#matcher";
import { caseBadges } from "#verdict";
import { t } from "#words";

const TYPING_PAUSE = 150;
const LONGEST_QUOTE = 600;
let pastedText = "";

function matchCard(/** @type {{ case: string, lines: string }} */ match) {
  const entry = caseNamed(match.case);
  if (!entry?.spec) return null;
  return h(
    "article.match",
    { "data-case": entry.id },
    h("h2", h("a", { href: caseLink(entry.id) }, entry.title), caseBadges(entry)),
    facts([
      ["paste.yours", output(match.lines.slice(0, LONGEST_QUOTE), "lines")],
      ["case.cause", prose(entry.spec.cause)],
      ["case.fix", [prose(entry.spec.fix), diffView(entry.diff)]],
      ["case.releases", releasesLine(entry)],
    ]),
  );
}

export function pasteView() {
  const status = h("p.lead", { role: "status" });
  const cards = h("div");
  function refresh() {
    const matches = findMatches(pastedText);
    const answer = matches.length ? t("paste.count", matches.length) : t("paste.none");
    status.textContent = pastedText.trim() ? answer : t("paste.hint", DATA.profiles.length);
    fill(cards, matches.map(matchCard));
  }
  let timer = 0;
  const oninput = (/** @type {FieldEvent} */ event) => {
    pastedText = event.target.value;
    clearTimeout(timer);
    timer = setTimeout(refresh, TYPING_PAUSE);
  };
  const box = h("textarea", { id: "paste", rows: 8, spellcheck: "false", oninput }, pastedText);
  refresh();
  const title = h("h1", h("label", { for: "paste" }, t("paste.label")));
  return h("div.paste", title, box, status, cards);
}
