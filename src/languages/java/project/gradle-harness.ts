import { nameOf } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';
import { MANIFESTS } from './modules.ts';

const TEST_BLOCK =
  /^(?:(?:tasks\.)?test|(?:tasks\.)?(?:(?:named|getByName)(?:<Test>)?\(["']test["'].*\)|withType[(<]Test\b.*))$/;
/** Comments and strings are matched too, so that braces inside them are passed over. */
const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|("""|''')[\s\S]*?\1|(["'])(?:\\.|(?!\2).)*\2|[{}]/g;

interface TestBlock {
  /** What stands before its brace, and before each brace around it, outermost first. */
  headers: string[];
  start: number;
  end: number;
}

/** The code side's build script with the harness side's blocks that configure test tasks. */
export async function mergeTestBlocks(code: Tree, harness: Tree, path: string): Promise<string | undefined> {
  if (!MANIFESTS.gradle.includes(nameOf(path))) return undefined;
  const [own, other] = await Promise.all([code.readText(path), harness.readText(path)]);
  if (own === undefined || other === undefined) return undefined;
  const unplaced = testBlocksIn(other);
  const textOf = ({ start, end }: TestBlock): string => other.slice(start, end);
  let [mixed, copied] = ['', 0];
  for (const { headers, start, end } of testBlocksIn(own)) {
    const index = unplaced.findIndex((block) => block.headers.join('\n') === headers.join('\n'));
    mixed += own.slice(copied, start) + (index < 0 ? '' : unplaced.splice(index, 1).map(textOf).join(''));
    copied = end;
  }
  mixed += own.slice(copied);
  for (const block of unplaced)
    mixed += `\n${block.headers.slice(0, -1).reduceRight((inner, header) => `${header} {\n${inner}\n}`, textOf(block))}\n`;
  return mixed.replace(/\s+/g, ' ') === own.replace(/\s+/g, ' ') ? undefined : mixed;
}

function testBlocksIn(script: string): TestBlock[] {
  const blocks: TestBlock[] = [];
  const open: { header: string; start: number }[] = [];
  let lastEnd = 0;
  for (const { 0: token, index } of script.matchAll(TOKEN)) {
    if (token === '{') {
      const line = script.slice(Math.max(lastEnd, script.lastIndexOf('\n', index) + 1), index).trimStart();
      open.push({ header: line.trimEnd(), start: index - line.length });
    } else if (token === '}') {
      const headers = open.map(({ header }) => header);
      const start = open.pop()?.start;
      const isOutermost = headers.findIndex((header) => TEST_BLOCK.test(header)) === headers.length - 1;
      if (start !== undefined && isOutermost) blocks.push({ headers, start, end: index + 1 });
    } else continue;
    lastEnd = index + 1;
  }
  return blocks;
}
