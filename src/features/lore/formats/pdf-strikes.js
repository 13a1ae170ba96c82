// A PDF does not say that text is struck out. It draws a line, which this finds.

/** @typedef {{ left: number, right: number, y: number }} Rule */
/** @typedef {Awaited<ReturnType<Awaited<ReturnType<typeof import('unpdf').getDocumentProxy>>['getPage']>>} Page */

const THICKEST = 2.5;
/** A map or a chart has lines beyond counting, and no struck text. */
const MOST_RULES = 2000;

/**
 * @param {number[]} m
 * @param {number} x
 * @param {number} y
 * @returns {[number, number]}
 */
const place = ([a = 1, b = 0, c = 0, d = 1, e = 0, f = 0], x, y) => [a * x + c * y + e, b * x + d * y + f];

/**
 * The page's thin, level lines, and those that a reviewer has drawn through text.
 * @param {Page} page
 * @param {Record<string, number>} operators
 * @returns {Promise<Rule[]>}
 */
export async function rulesOn(page, operators) {
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: 0 });
  /** @type {Rule[]} */
  const rules = [];
  /** @type {number[][]} */
  const saved = [];
  let matrix = [1, 0, 0, 1, 0, 0];
  fnArray.forEach((operator, at) => {
    const given = argsArray[at];
    if (operator === operators.save || operator === operators.paintFormXObjectBegin) saved.push(matrix);
    if (operator === operators.restore || operator === operators.paintFormXObjectEnd) matrix = saved.pop() ?? matrix;
    const moved = operator === operators.transform ? given : operator === operators.paintFormXObjectBegin && given[0];
    if (moved) {
      const turn = matrix.slice(0, 4);
      matrix = [
        ...place(turn, moved[0], moved[1]),
        ...place(turn, moved[2], moved[3]),
        ...place(matrix, moved[4], moved[5]),
      ];
    }
    const box = operator === operators.constructPath && given[0] !== operators.endPath && given[2];
    if (!box) return;
    const [[left, low], [right, high]] = [place(matrix, box[0], box[1]), place(matrix, box[2], box[3])];
    if (Math.abs(high - low) <= THICKEST) rules.push({ left, right, y: (low + high) / 2 });
  });
  for (const { subtype, quadPoints = [] } of await page.getAnnotations()) {
    for (let at = 0; subtype === 'StrikeOut' && at < quadPoints.length; at += 8)
      rules.push({ left: quadPoints[at], right: quadPoints[at + 2], y: (quadPoints[at + 1] + quadPoints[at + 5]) / 2 });
  }
  return rules.length > MOST_RULES ? [] : rules;
}

/**
 * Roughly how wide a text is set, since the library gives only the width of a whole run.
 * @param {string} text
 */
const widthOf = (text) =>
  text.length - 0.5 * (text.match(/[ijlft.,;:!' r]/g)?.length ?? 0) + 0.35 * (text.match(/[mw\p{Lu}]/gu)?.length ?? 0);

/**
 * A run of text, with `~~` around the words whose middle a line crosses. An underline passes below them.
 * @param {{ str: string, width: number, height: number, transform: number[] }} run
 * @param {Rule[]} rules
 */
export function withStrikes({ str, width, height, transform: [, , , , x = 0, baseline = 0] }, rules) {
  const crossing = rules.filter(({ y }) => y > baseline + height * 0.15 && y < baseline + height * 0.55);
  if (crossing.length === 0) return str;
  const scale = width / widthOf(str);
  let passed = 0;
  const marked = str.replace(/\S+|\s+/g, (word) => {
    const middle = x + (passed + widthOf(word) / 2) * scale;
    passed += widthOf(word);
    return word.trim() && crossing.some(({ left, right }) => left < middle && middle < right) ? `~~${word}~~` : word;
  });
  return marked.replaceAll('~~ ~~', ' ');
}
