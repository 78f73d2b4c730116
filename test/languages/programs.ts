import fc from 'fast-check';

/** One of the templates, with a value of each part in place of `$0`, `$1` and so on. */
export const filled = (parts, ...templates) =>
  fc
    .tuple(fc.constantFrom(...templates), ...parts)
    .map(([template, ...values]) => template.replace(/\$(\d)/g, (_, at) => values[at]));

/** Gives each `mark()` a number of its own, so that a run shows which of them were reached. */
export function numbered(text) {
  let count = 0;
  return text.replaceAll('mark()', () => `mark(${++count})`);
}

export const marksWithLines = (text) =>
  text.split('\n').flatMap((line, index) => line.match(/mark\(\d+\)/g)?.map((mark) => `${index}: ${mark}`) ?? []);

/** Some projects test like this, so Onus's own Python must raise no warning. */
export const STRICT_PYTHON = { PYTHONWARNINGS: 'error', PYTHONWARNDEFAULTENCODING: '1', PYTHONDEVMODE: '1' };
