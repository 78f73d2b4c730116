import { posix } from 'node:path';
import picomatch from 'picomatch';
import { openCommit } from './commits.mjs';
import { drawDamage, KINDS, seeded } from './damages.mjs';
import { openYardstick, tailOf } from './yardstick.mjs';

const IS_CODE = /\.([cm]?[jt]sx?|py|go|rs|java|kt)$/;
const IS_TEST = /(^|[/._-])(tests?|testing|testdata|specs?|fixtures?)([/._-]|$)/;
const DRAWS_PER_DAMAGE = 20;

/** The sort of a file only spreads the draws. It has no part in judging them. */
export function sortOf(path) {
  if (/(^|\/)\.|^docs?\/|\.(md|markdown|rst)$/.test(path)) return 'documents and settings';
  if (IS_CODE.test(path)) return IS_TEST.test(path) ? 'tests' : 'sources';
  return path.includes('/') ? 'data' : 'root files';
}

const folderOf = (path) => `${sortOf(path)} ${posix.dirname(path).split('/', 3).join('/')}`;
const unique = (items) => [...new Set(items)];

/**
 * Draws a sort of file, a folder, a file and a kind of damage, in turn. Each choice favours what has been kept least.
 * Files are also weighed by their chance of an outcome that is still wanted; kinds are not, or syntax errors would
 * crowd out the rest.
 */
function drawNext({ paths, read }, tried, wanted, random) {
  const useful = (draws) => draws.filter(({ outcome }) => wanted[outcome] > 0);
  const rarity = (draws) => (1 + useful(draws).filter(({ kept }) => kept).length) ** -2;
  const chance = (draws) => (useful(draws).length + 0.3) / (draws.length + 0.6);
  let candidates = paths;
  for (const keyOf of [sortOf, folderOf, (path) => path]) {
    const key = random.pick(unique(candidates.map(keyOf)), (each) => {
      const alike = tried.filter(({ path }) => keyOf(path) === each);
      return rarity(alike) * chance(alike) ** 2;
    });
    candidates = candidates.filter((path) => keyOf(path) === key);
  }
  const [path] = candidates;
  const kind = random.pick(KINDS, (each) => rarity(tried.filter((draw) => draw.kind === each)));
  return drawDamage({ kind, path, text: read(path), paths }, random);
}

/** Yields damages with the answer of the project's own command, until `failing` and `passing` are met or draws run out. */
export async function* sampleDamages({ ref, seed, failing, passing, installReads = [], reinstalls = 0, ...project }) {
  const tree = openCommit(project.clone, ref);
  const yardstick = openYardstick({ ...project, base: tree.base });
  const isReadByInstall = picomatch(installReads, { dot: true });
  const random = seeded(seed);
  const wanted = { fails: failing, passes: passing };
  const tried = [];
  try {
    await yardstick.start();
    for (let draws = (failing + passing) * DRAWS_PER_DAMAGE; draws > 0 && wanted.fails + wanted.passes > 0; draws--) {
      const damage = drawNext(tree, tried, wanted, random);
      if (!damage) continue;
      const reinstall = [damage.path, damage.to].some((path) => path && isReadByInstall(path));
      if (reinstall && tried.filter((each) => each.reinstall).length >= reinstalls) continue;
      const head = tree.commit(damage);
      if (tried.some((each) => each.head === head)) continue;
      const { passed, ...evidence } = await yardstick.run(head, { reinstall });
      const outcome = passed ? 'passes' : 'fails';
      // A failure counts only if it happens twice, which leaves out flaky tests and installs.
      const kept = wanted[outcome] > 0 && (passed || !(await yardstick.run(head, { reinstall })).passed);
      tried.push({ ...damage, head, reinstall, outcome, kept });
      if (!kept) continue;
      wanted[outcome]--;
      const { clone, image } = project;
      yield {
        clone,
        image,
        base: tree.base,
        head,
        sort: sortOf(damage.path),
        damage,
        outcome,
        ...(!passed && { ...evidence, output: tailOf(evidence) }),
      };
    }
    if (!(await yardstick.run(tree.base, { reinstall: false })).passed)
      throw new Error('The suite no longer passes with no damage, so the failures above cannot be trusted.');
  } finally {
    await yardstick.close();
  }
}
