// Why the results may be incomplete. Every view starts with this.

import { DATA, distinct } from "#data";
import { h, someOf } from "#dom";
import { reasonText, t } from "#words";

export function alertsView() {
  const notes = DATA.doubtfulRuns.flatMap((run) => [
    ...(run.partial ? [t("alert.partial", { run: run.id, count: run.cells })] : []),
    ...run.problems.map((problem) => reasonText(problem)),
  ]);
  const all = distinct([...DATA.problems, ...notes]);
  const list = someOf(all, 3, (text) => h("li", text));
  return all.length > 0 && h("section.alert", h("h2", t("alert.title")), list);
}
