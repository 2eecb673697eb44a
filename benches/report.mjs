// Prints results as Markdown tables.

/** The f32 peers name a neighbouring cell now and then. More than this means that a runner is set up wrongly. */
const MOST_DISAGREEMENT = 0.01;
/** At an exact corner the peers stop for a solid that the path only touches, and parry's ball passes some voxels. */
const MOST_KNOWN_DISAGREEMENT = 0.1;

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
export const figure = (x) => Number(x.toPrecision(x < 1 ? 2 : 3)).toLocaleString("en");

export function printTable(title, headings, rows) {
  const lines = [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}

/** Each entry is `{ work, name, times, differ, count }`, and each work has an entry named gridsweep. */
export function printRaces(title, entries) {
  const rows = entries
    .filter(({ name }) => name !== "gridsweep")
    .map(({ work, name, times, differ, count }) => {
      const ours = entries.find((entry) => entry.work === work && entry.name === "gridsweep").times;
      if (differ > count * (/ties$|a ball/.test(work) ? MOST_KNOWN_DISAGREEMENT : MOST_DISAGREEMENT)) {
        console.error(`${name} disagrees with gridsweep on ${differ} of ${count} queries of ${work}.`);
        process.exitCode = 1;
      }
      const ratio = median(times.map((time, round) => time / ours[round]));
      const agreement = `${differ.toLocaleString("en")} of ${count.toLocaleString("en")}`;
      return [work, name, figure(median(times)), figure(median(ours)), `**${figure(ratio)}×**`, agreement];
    });
  printTable(title, ["Work", "Peer", "Peer, ns", "gridsweep, ns", "Speed", "Answers that differ"], rows);
}
