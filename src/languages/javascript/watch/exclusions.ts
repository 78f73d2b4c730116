import type { Comment, Node } from '@babel/types';
import type { TextSpan } from '../../../model/strength.ts';
import { spanOf } from '../nodes.ts';

const HINT =
  /^[\s*]*(?:(istanbul|[cv]8|node:coverage) ignore (next|if|else|file|start|stop)|node:coverage (disable|enable))\b *(\d+)?/;

/** Whether a coverage tool's comment leaves a node out. */
export function exclusionsOf(comments: readonly Comment[], text: string): (node: Node, parent?: Node) => boolean {
  const ranges: TextSpan[] = [];
  const hintsByTarget = new Map<number, string>();
  const gap = /(?:\s|\/\/.*|\/\*[\s\S]*?\*\/|\(|else\b)*/y;
  let open: TextSpan | undefined;
  for (const comment of comments) {
    const [, tool, word, toggle, count] = HINT.exec(comment.value) ?? [];
    const hint = word ?? toggle;
    const { start, end } = spanOf(comment);
    if (hint === 'file') return () => true;
    if (hint === 'start' || hint === 'disable') {
      if (open) continue;
      open = { start, end: text.length };
      ranges.push(open);
    } else if (hint === 'stop' || hint === 'enable') {
      if (open) open.end = end;
      open = undefined;
    } else if (hint) {
      gap.lastIndex = end;
      gap.test(text);
      hintsByTarget.set(gap.lastIndex, hint);
      if (hint === 'next' && tool !== 'istanbul')
        ranges.push({ start, end: endOfLines(text, end, Number(count ?? 1)) });
    }
  }
  return (node, parent) => {
    const { start } = spanOf(node);
    if (node.type === 'Program') return false;
    if (hintsByTarget.get(start) === 'next' || ranges.some((range) => range.start <= start && start < range.end))
      return true;
    if (parent?.type !== 'IfStatement') return false;
    const hint = hintsByTarget.get(spanOf(parent).start);
    if (node === parent.alternate) return hint === 'else';
    return node === parent.consequent && hint === 'if';
  };
}

/** The end of the line that is `count` lines below `offset`. */
function endOfLines(text: string, offset: number, count: number): number {
  let end = text.indexOf('\n', offset);
  for (let line = 0; line < count && end >= 0; line++) end = text.indexOf('\n', end + 1);
  return end < 0 ? text.length : end;
}
