import { nameOf } from '../../core/paths.ts';
import { diffText, diffTrees } from '../../git/diff.ts';
import type { Tree } from '../../git/tree.ts';
import type { ChecksEditedEvent, EditedCheck } from '../../model/strength-events.ts';
import { loosenedOwners } from './code-owners.ts';
import { loosenedDeclaration } from './declaration.ts';
import { holdsThresholds, loweredThresholds } from './thresholds.ts';
import { isWorkflow, loosenedWorkflows } from './workflows.ts';

/** The edits after which the project's own checks ask for less. `declarations` are the paths that hold `onus.yaml`. */
export async function checksEdited(
  base: Tree,
  head: Tree,
  declarations: readonly string[],
): Promise<ChecksEditedEvent> {
  const changed = diffTrees(base, head).map(({ path }) => path);
  const isDeclaration = (path: string): boolean => declarations.includes(path) && /\.ya?ml$/.test(path);
  const isCheck = (path: string): boolean =>
    isWorkflow(path) || isDeclaration(path) || holdsThresholds(path) || nameOf(path) === 'CODEOWNERS';
  const found = await Promise.all([
    loosenedWorkflows(base, head, changed.filter(isWorkflow)),
    ...changed.filter(isDeclaration).map((path) => loosenedDeclaration(base, head, path)),
    loweredThresholds(base, head, changed.filter(holdsThresholds)),
    loosenedOwners(base, head, isCheck),
  ]);
  return { type: 'checks-edited', edits: await Promise.all(found.flat().map((edit) => withLine(edit, base, head))) };
}

async function withLine(edit: EditedCheck, base: Tree, head: Tree): Promise<EditedCheck> {
  const [before = '', after] = await Promise.all([base.readText(edit.file), head.readText(edit.file)]);
  return after === undefined ? edit : { ...edit, line: diffText(before, after)[0]?.newStart };
}
