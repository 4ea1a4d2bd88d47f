// The paste box. Its text stays out of the URL, since logs hold private paths.

import { caseLink } from "#address";
import { caseNamed, DATA } from "#data";
import { diffView } from "#diff";
import { facts, fill, h, output } from "#dom";
import { findMatches } from "#matcher";
import { caveatFacts, fixText, prose, releasesLine, sourceLink } from "#prose";
import { caseBadges, kindBadge } from "#verdict";
import { t, told } from "#words";

const TYPING_PAUSE = 150;
const LONGEST_QUOTE = 600;
let pastedText = "";

/** @type {((text: string) => HTMLElement[])[]} Each gives its cards for a text, best first. */
const ANSWERERS = [(text) => findMatches(text).flatMap(matchCard)];

function matchCard(/** @type {{ case: string, lines: string }} */ match) {
  const entry = caseNamed(match.case);
  if (!entry?.spec) return [];
  const link = h("a", { href: caseLink(entry.id) }, told(entry, "title"));
  return h(
    "article.match",
    { "data-case": entry.id },
    h("h2", link, caseBadges(entry), kindBadge(entry)),
    facts([
      ["paste.yours", output(match.lines.slice(0, LONGEST_QUOTE), "lines")],
      ...caveatFacts(entry),
      ["case.cause", prose(told(entry, "cause"))],
      ["case.fix", fixText(entry)],
      ["case.releases", releasesLine(entry)],
      ["case.change", diffView(entry.diff)],
      ["case.source", sourceLink(entry.spec.source)],
    ]),
  );
}

export function pasteView() {
  const status = h("p.lead", { role: "status" });
  const cards = h("div");
  function refresh() {
    const found = ANSWERERS.flatMap((answerer) => answerer(pastedText));
    const answer = found.length ? t("paste.count", found.length) : t("paste.none");
    status.textContent = pastedText.trim() ? answer : t("paste.hint", DATA.profiles.length);
    fill(cards, found);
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
