import { DATA } from "#data";

export const findCases = (q = "") =>
  DATA.cases
    .filter(({ id, spec }) => JSON.stringify([id, spec]).toLowerCase().includes(q.toLowerCase()))
    .map((entry) => entry.id);
