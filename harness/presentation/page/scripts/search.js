// Applies the index of harness/knowledge/matching/index.py, as search.py does.
// tests/knowledge/matching/searches.json holds both to the same answers.

/** Return case ids, best first. A query with no words gives every case.
 * @param {SearchIndex} index @param {string} query */
export function search({ rules, entries }, query) {
  const frameworks = new Map(rules.frameworks);
  const lower = query.normalize("NFKC").toLowerCase();
  const typed = lower.match(new RegExp(rules.token, "g")) ?? [];
  const meaningful = typed.filter((token) => !rules.filler.includes(token));
  const tokens = [...new Set(meaningful.length ? meaningful : typed)];
  const named = tokens.flatMap((token) => frameworks.get(token) ?? []);
  const candidates = entries
    .filter((entry) => !named.length || named.includes(entry.framework))
    .map((entry) => ({ ...entry, covered: new Set(), score: 0 }));
  const words = tokens.filter((token) => !frameworks.has(token));
  const { terms, size } = termsOf(words, rules);
  if (!size) return candidates.map((entry) => entry.case);
  for (const { spellings, places } of terms) {
    const holds = (/** @type {string} */ field) => spellings.some((word) => field.includes(word));
    const hits = candidates.filter((entry) => entry.fields.some(holds));
    const rarity = Math.floor(candidates.length / hits.length).toString(2).length;
    for (const entry of hits) {
      for (const place of places) entry.covered.add(place);
      entry.score += rules.weights[entry.fields.findIndex(holds)] * rarity;
    }
  }
  const best = Math.max(0, ...candidates.map((entry) => entry.covered.size));
  const least = Math.max(size * rules.least_share, best * rules.share_of_best);
  const end = `.${lower.split("(")[0].trim()}`;
  const exact = (/** @type {SearchEntry} */ { names }) =>
    Number(names.some((name) => `.${name}`.endsWith(end)));
  return candidates
    .filter((entry) => entry.covered.size > least)
    .sort((a, b) => exact(b) - exact(a) || b.covered.size - a.covered.size || b.score - a.score)
    .map((entry) => entry.case);
}

/** @param {string[]} tokens @param {SearchRules} rules */
function termsOf(tokens, rules) {
  const spelled = (/** @type {string} */ word) =>
    rules.spelling.reduce((text, [old, next]) => text.replace(new RegExp(old, "g"), next), word);
  const terms = [];
  let size = 0;
  for (const token of tokens) {
    const alike = rules.synonyms.filter((group) => group.includes(token)).flat();
    if (alike.length || !new RegExp(rules.chinese).test(token)) {
      const spellings = (alike.length ? alike : [token]).map(spelled);
      terms.push({ spellings, places: [size, size + 1] });
      size += 2;
      continue;
    }
    for (let at = 0; at < Math.max(token.length - 1, 1); at++) {
      const pair = token.slice(at, at + 2);
      terms.push({ spellings: [pair], places: [...pair].map((_, n) => size + at + n) });
    }
    size += token.length;
  }
  return { terms, size };
}
