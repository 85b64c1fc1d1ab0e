// Size and speed side by side, as two bar charts in one SVG.

const [WIDTH, ROW, TOP, LONGEST_BAR] = [760, 21, 34, 200];
const PANELS = /** @type {const} */ ([
  { field: 'kilobytes', left: 215, title: 'Size in KB (less is better)' },
  { field: 'millionsPerSecond', left: 490, title: 'Million queries a second (more is better)' },
]);

/**
 * @typedef {{ label: string, isOurs: boolean, kilobytes: number, millionsPerSecond: number }} Row
 * @param {Record<string, Row[]>} groups by their headings
 */
export function plotPeers(groups) {
  const all = Object.values(groups).flat();
  const parts = PANELS.map(({ left, title }) => `<text x="${left}" y="22">${title}</text>`);
  let top = TOP;
  for (const [name, rows] of Object.entries(groups)) {
    parts.push(`<text x="10" y="${top + 12}" font-weight="bold">${name}</text>`);
    for (const row of rows) {
      top += ROW;
      parts.push(`<text x="10" y="${top + 12}">${row.label}</text>`);
      for (const { field, left } of PANELS) {
        const most = Math.max(...all.map((each) => each[field]));
        const length = Math.round((LONGEST_BAR * row[field]) / most);
        const colour = row.isOurs ? '#2f855a' : '#8a8f98';
        parts.push(
          `<rect x="${left}" y="${top}" width="${length}" height="15" fill="${colour}"/>`,
          `<text x="${left + length + 6}" y="${top + 12}">${Math.round(row[field]).toLocaleString('en-US')}</text>`,
        );
      }
    }
    top += ROW + 10;
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${top}" font-family="sans-serif" font-size="13">
<title>Size and speed for a million URLs at 1%. maybeset is green.</title>
<rect width="100%" height="100%" fill="white"/>
${parts.join('\n')}
</svg>
`;
}
