// The chart of the volleys: a panel for each, with a bar for each contender's throughput.

const MARGIN = 20;
const LABELS = 92;
const PANEL = 190;
const LONGEST_BAR = 135;
const ROW = 24;
const OURS = "#0b6fb8";
const THEIRS = "#a3adb8";

const text = (x, y, words, style = "") => `<text x="${x}" y="${y}" ${style}>${words}</text>`;

/** `groups` maps a heading to its contenders, Truearc first. */
export function drawChart(times, volleys, groups) {
  const left = (panel) => MARGIN + LABELS + panel * PANEL;
  const parts = [
    text(
      MARGIN,
      30,
      "Millions of shot-ticks a second on one core",
      'font-size="16" font-weight="bold"',
    ),
    text(MARGIN, 49, "Longer is faster. Each panel has its own scale.", 'fill="#56616d"'),
    ...volleys.map((name, panel) => text(left(panel), 80, name, 'font-weight="bold"')),
  ];
  let y = 80;
  for (const [heading, contenders] of Object.entries(groups)) {
    parts.push(text(MARGIN, y, heading, 'font-weight="bold"'));
    for (const contender of contenders) {
      y += ROW;
      parts.push(text(MARGIN, y, contender));
      volleys.forEach((name, panel) => {
        const fastest = Math.min(...Object.values(times[name]));
        const length = Math.max(1, Math.round((LONGEST_BAR * fastest) / times[name][contender]));
        const rate = 1000 / times[name][contender];
        const fill = contender === contenders[0] ? OURS : THEIRS;
        parts.push(
          `<rect x="${left(panel)}" y="${y - 13}" width="${length}" height="17" fill="${fill}"/>`,
          text(left(panel) + length + 5, y, rate.toFixed(rate < 10 ? 1 : 0)),
        );
      });
    }
    y += 1.5 * ROW;
  }
  const size = `width="${left(volleys.length)}" height="${y - ROW / 2}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="13" fill="#1c2530">
<rect ${size} rx="8" fill="#fff"/>
${parts.join("\n")}
</svg>
`;
}
