import { nameOf } from '../../../core/paths.ts';

const READS_NOTHING = /^(?:uname|getconf|ldd|ldconfig|true|false|sleep|echo|printenv|pwd|whoami|id|nproc)$/;
/** How packages count the machine's cores, such as the worker pool of older Vitests. */
const ASKS_THE_KERNEL = /^sh -c cat \/proc\/\w+(?: *\| *(?:grep "[\w ]+"|sort|uniq|wc -l))*$/;
/** These ask git about the commit or the checkout, as builds and benchmarks do to label their output. */
const ABOUT_THE_COMMIT = [
  /^(?:--version|rev-parse|describe|branch|symbolic-ref|remote)(?: (?:-\S+|[\w.]+))*$/,
  /^config(?: --(?:local|get))* [\w.]+$/,
  /^(?:log|show -s)(?: (?:-1|-n ?1|HEAD|--(?:format|pretty|date)=\S+))*$/,
];

/** Why a test that starts this program, which no recorder can follow, has no footprint. Undefined if it reads no file of the tree. */
export function blindnessFrom([program = '', ...args]: readonly string[]): string | undefined {
  const name = nameOf(program);
  const isHarmless =
    READS_NOTHING.test(name) ||
    ASKS_THE_KERNEL.test([name, ...args].join(' ')) ||
    (name === 'git' && ABOUT_THE_COMMIT.some((form) => form.test(args.join(' '))));
  return isHarmless ? undefined : `it started ${name}, which cannot be watched`;
}
