/** Reads lcov or a Go profile. Answers whether the first statement of a line ran, or undefined if the tool does not count it. */
export function readCoverage(text) {
  const ranges = [];
  let file;
  for (const line of text.split('\n')) {
    file = /^SF:(.*)/.exec(line)?.[1] ?? file;
    const [, at, hits] = /^DA:(\d+),(\d+)/.exec(line) ?? [];
    if (at) ranges.push({ file, from: +at, to: +at, ran: hits !== '0' });
    const [, source, from, to, count] = /^(.+\.go):(\d+)\.\d+,(\d+)\.\d+ \d+ (\d+)$/.exec(line) ?? [];
    if (source) ranges.push({ file: source, from: +from, to: +to, ran: count !== '0' });
  }
  ranges.sort((a, b) => a.from - b.from);
  return (path, line) =>
    ranges.find(({ file, from, to }) => `/${file}`.endsWith(`/${path}`) && from <= line && line <= to)?.ran;
}
