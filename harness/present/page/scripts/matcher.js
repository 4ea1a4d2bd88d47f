// Applies the rules and clues of harness/matching, step for step as paste.py and matcher.py do.
// tests/matching/vectors.json holds both to the same answers.

import { DATA } from "#data";

const RULES = DATA.rules;
/** @type {(words: string[], word: string) => number} */
const count = (words, word) => words.filter((each) => each === word).length;
const size = (/** @type {string[]} */ pieces) => pieces.join("").length;

class Paste {
  constructor(/** @type {string} */ text) {
    text = text.normalize("NFKC");
    for (const [pattern, replacement] of RULES.cleaning) {
      text = text.replace(new RegExp(pattern, "gm"), replacement);
    }
    const word = new RegExp(RULES.word, "gm");
    this.hasTraceback = new RegExp(RULES.frame, "m").test(text);
    const lower = text.toLowerCase();
    const shown = RULES.frameworks.filter(([, sign]) => new RegExp(sign, "m").test(lower));
    this.frameworks = shown.map(([name]) => name);
    this.lines = text.split("\n");
    const wordsByLine = this.lines.map((line) => line.toLowerCase().match(word) ?? []);
    this.words = wordsByLine.flat().map((each) => each.replaceAll("_", ""));
    this.letters = this.words.join("");
    const edges = [0];
    for (const each of this.words) edges.push(edges[edges.length - 1] + each.length);
    let passed = 0;
    this.lineEnds = wordsByLine.map((words) => edges[(passed += words.length)]);
    this.isEdge = new Uint8Array(this.letters.length + 1);
    for (const edge of edges) this.isEdge[edge] = 1;
  }

  find(/** @type {string[]} */ pieces) {
    if (!pieces.every((piece) => this.letters.includes(piece))) return null;
    let start = -1;
    while ((start = this.next(pieces[0], start + 1, this.letters.length)) >= 0) {
      let end = start + pieces[0].length;
      const follows = (/** @type {string} */ piece) => {
        const at = this.next(piece, end, end + RULES.gap + piece.length);
        end = at + piece.length;
        return at >= 0;
      };
      if (pieces.slice(1).every(follows)) return [start, end];
    }
    return null;
  }

  linesAt(/** @type {number[]} */ [start, end]) {
    const first = this.lineEnds.findIndex((each) => each > start);
    const last = this.lineEnds.findIndex((each) => each >= end);
    const lines = this.lines.slice(first, last + 1);
    return lines.join("\n").trim();
  }

  /** @param {string} piece @param {number} start @param {number} stop */
  next(piece, start, stop) {
    const letters = this.letters.slice(0, stop);
    while ((start = letters.indexOf(piece, start)) >= 0) {
      if (this.isEdge[start] && this.isEdge[start + piece.length]) break;
      start++;
    }
    return start;
  }
}

export function findMatches(/** @type {string} */ text) {
  const paste = new Paste(text);
  const isPossible = (/** @type {Profile} */ profile) =>
    !paste.frameworks.length ||
    paste.frameworks.includes(profile.framework) ||
    paste.find([profile.framework]) ||
    namesCompanion(paste, profile);
  return DATA.profiles
    .filter(isPossible)
    .flatMap((profile) => byClues(paste, profile) ?? byDescription(paste, profile) ?? [])
    .sort((a, b) => b.score - a.score || (a.case < b.case ? -1 : 1));
}

/** @param {Paste} paste @param {Profile} profile */
function byClues(paste, profile) {
  let hits = profile.clues.flatMap((clue) => {
    const span = paste.find(clue.pieces);
    return span ? { ...clue, span } : [];
  });
  if (hits.length && profile.companions.length && !namesCompanion(paste, profile)) {
    hits = hits.filter((hit) => !(hit.generic && (paste.hasTraceback || hit.related)));
  }
  hits.sort((a, b) => size(b.pieces) - size(a.pieces));
  const apart = /** @type {typeof hits} */ ([]);
  for (const hit of hits) {
    const [start, end] = hit.span;
    if (apart.every(({ span }) => end <= span[0] || span[1] <= start)) apart.push(hit);
  }
  const best = hits.find((hit) => isEnough(hit, paste, apart.length > 1));
  if (!best) return null;
  const score = size(apart.flatMap((hit) => hit.pieces));
  return { case: profile.case, score, lines: paste.linesAt(best.span) };
}

/** @param {Paste} paste @param {Profile} profile */
function byDescription(paste, profile) {
  if (paste.words.length > RULES.longest_search) return null;
  const telling = (/** @type {string[]} */ words) =>
    words.filter((word) => !RULES.filler.includes(word));
  const asked = telling(paste.words);
  const fits = (/** @type {string[]} */ description) =>
    asked.length > 1 &&
    size(asked) >= size(description) * RULES.search_share &&
    asked.every((word) => count(asked, word) <= count(description, word));
  if (!profile.descriptions.map(telling).some(fits)) return null;
  const lines = paste.linesAt([0, paste.letters.length]);
  return { case: profile.case, score: size(asked), lines };
}

/** @param {Clue} clue @param {Paste} paste @param {boolean} seconded */
function isEnough({ strength, pieces }, paste, seconded) {
  if (strength === "decisive" || (strength === "keyword" && seconded)) return true;
  return strength !== "common" && size(pieces) >= paste.letters.length * RULES.search_share;
}

/** @param {Paste} paste @param {Profile} profile */
const namesCompanion = (paste, profile) => profile.companions.some((name) => paste.find([name]));
