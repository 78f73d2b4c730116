import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { probeTree } from '../../../src/footprints/probed-tree.ts';
import { javaRecorder } from '../../../src/languages/java/record/index.ts';
import { javaWatcher } from '../../../src/languages/java/watch/index.ts';
import { Hits, probedFiles } from '../../../src/strength/probes.ts';
import { Source } from '../../../src/strength/source.ts';
import { JAVAC } from '../../support/engine.ts';
import { tempDir, treeOf, writeFiles } from '../../support/repo.ts';
import { callersIn } from '../watching.ts';

const JAVAC_LINE = 'javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC';
/** Stands in for Surefire's class of this name: it calls the methods of a class by reflection. */
const BOOTER = `public class ForkedBooter { public static void main(String[] names) throws Exception {
  for (String name : names) for (var method : Class.forName(name).getMethods())
    if (method.getName().startsWith("test")) method.invoke(Class.forName(name).getConstructor().newInstance());
} }`;

function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return new Map(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

function folderWith(files) {
  const folder = tempDir();
  writeFiles(folder, files);
  return folder;
}

function run(repoPath, command, variables = {}) {
  const env = { ...process.env, ONUS_OUT: tempDir(), ONUS_REPO: repoPath, ONUS_SCRATCH: tempDir(), ...variables };
  const printed = execFileSync('sh', ['-ec', command], { cwd: repoPath, env, encoding: 'utf8', stdio: 'pipe' });
  return { printed, repoPath, files: filesIn(env.ONUS_OUT) };
}

const everySite = (source) => [source, new Map(source.sites.map((_, index) => [index, index]))];

describe.skipIf(!JAVAC)('in a JVM', () => {
  const awkward = [...filesIn(join(import.meta.dirname, 'awkward'))].map(([path, text]) => [path, String(text)]);
  const sources = () => Promise.all(awkward.map(([path, text]) => Source.parse(javaWatcher, path, text)));
  const compiles = `${JAVAC_LINE} -Xlint:all -Werror -d out module-info.java cab/*.java`;
  const prints = 'java -p out -m cab/cab.Classic; java -p out -m cab/cab.Modern';

  test('code with every probe, or with every break behind a switch, compiles and does as before', async () => {
    const plain = run(folderWith(Object.fromEntries(awkward)), `${compiles}; ${prints}`).printed;
    const all = await sources();
    const probed = await probedFiles(new Map(all.map(everySite)), treeOf({}));
    const modern = all.find(({ path }) => path === 'cab/Modern.java');
    const repo = folderWith(Object.fromEntries(probed));
    expect(run(repo, `${compiles}; ${prints}`).printed).toBe(plain);
    expect(probed.get(modern.path).split('\n').indexOf('}')).toBe(modern.text.split('\n').indexOf('}'));
    const fired = new Hits(run(repo, 'java -p out -m cab/cab.Modern'), { cases: [] }).fired();
    const missed = modern.sites
      .filter(({ constant }, index) => !constant && !fired.includes(index))
      .map((site) => modern.textOf(site));
    expect(missed).toEqual(['throw new IllegalStateException();']);

    const switched = {};
    const ids = new Map();
    for (const source of all) {
      const edits = source.sites.flatMap(({ body, breaks = [] }) => (body ? { ...body, text: body.emptied } : breaks));
      const bodies = edits.flatMap((edit) => {
        const site = source.functionAround(edit);
        const id = -1 - ids.size;
        ids.set(id, edit.text);
        return site === 0 ? [] : { id, site, text: source.edited(edit, source.site(site).body) };
      });
      switched[source.path] = bodies.length > 0 ? await javaWatcher.withSwitches(source, bodies) : source.text;
    }
    const built = folderWith(switched);
    expect(run(built, `${compiles}; ${prints}`).printed).toBe(plain);
    const [id] = [...ids].find(([, text]) => text === '"wrong" + (" even")');
    const broken = run(built, 'java -p out -m cab/cab.Modern', { ONUS_BREAK: String(id) });
    expect(broken.printed).toContain('somewrong even');
    expect(new Hits(broken, { cases: [] }).fired()).toEqual([id]);
  });

  const till = `package cab; public class Till {
    static final int TAX = Rules.tax();
    static class Rules { static int tax() { return 20; } }
    public static int rate() { return 2; }
    public static int hot() { return 3; }
    public static int shared() { return 4; }
    public static void main(String[] arguments) { name(); }
    public static String name() { return "till"; }
  }`;
  const project = (tests) => ({
    'ForkedBooter.java': BOOTER,
    'src/main/java/cab/Till.java': till,
    ...Object.fromEntries(
      Object.entries(tests).map(([heading, body]) => [
        `src/test/java/cab/${heading.split(' ')[0]}.java`,
        `package cab; import java.nio.file.*; public class ${heading} { ${body} }`,
      ]),
    ),
  });
  const builds = `${JAVAC_LINE} -d target/classes $(find . -name '*.java')`;
  const forks = 'java -cp target/classes ForkedBooter';
  const child = 'new ProcessBuilder("java", "-cp", "target/classes", "cab.Till").start().waitFor();';
  const method = (body) => `public void testIt() throws Exception { ${body} }`;

  test('a hit names its case only where that is sure', async () => {
    const files = project({
      RateTest: method(`Till.rate(); for (int n = 0; n < 1000000; n++) Till.hot(); ${child}`),
      BaseTest: method('Till.shared();'),
      'SubTest extends BaseTest': '',
    });
    const source = await Source.parse(javaWatcher, 'src/main/java/cab/Till.java', till);
    const probed = await probedFiles(new Map([everySite(source)]), treeOf(files));
    const repo = folderWith({ ...files, ...Object.fromEntries(probed) });
    const callers = callersIn(run(repo, `${builds}; ${forks} cab.RateTest cab.SubTest`), source.sites, till);
    const [own, unknown] = ['src/test/java/cab/RateTest.java: testIt', 'any file: any case'];
    expect(callers('return 2;')).toEqual([own]);
    expect(callers('return 3;')).toEqual([own, unknown]);
    for (const code of ['return 4;', 'return 20;', 'return "till";']) expect(callers(code)).toEqual([unknown]);
  });

  test('a footprint has what its class ran and read, or says why it cannot', async () => {
    const tests = {
      RateTest: method(
        'Till.class.getMethod("rate").invoke(null); Till.class.getResourceAsStream("rates.txt").read();',
      ),
      FilesTest: method(`Files.readString(Path.of("data/zones.csv")); new java.io.File("data/none").exists();
        Files.list(Path.of("data")).close(); Till.class.getResourceAsStream("Till.class").read();
        Files.readString(Files.writeString(Path.of("target/made"), "x"));`),
      ChildTest: method(child),
      ShellTest: method('new ProcessBuilder("true").start().waitFor();'),
    };
    const files = { ...project(tests), 'src/main/resources/cab/rates.txt': '2', 'data/zones.csv': 'city' };
    const tree = treeOf(files);
    const probed = await probeTree(tree, ['src/main/java/cab/Till.java'], [javaRecorder]);
    const written = await probed.tree.readText('src/main/java/cab/Till.java');
    const request = { tree, files: Object.keys(tests).map((name) => `src/test/java/cab/${name}.java`) };
    const steps = [builds, 'cp -R src/main/resources/cab target/classes'];
    const plain = [...steps, ...Object.keys(tests).map((name) => `${forks} cab.${name}`)].join('\n');
    const { command, tools } = await javaRecorder.command(request, { command: plain, tools: {} });
    const repo = folderWith({ ...files, 'src/main/java/cab/Till.java': written });
    const output = run(repo, command, { ONUS_TOOLS: folderWith(tools) });
    const [rate, reads, starts, shell] = await Promise.all(
      javaRecorder.partsOf(request, output).map(async (part) => {
        const marks = new Hits(part, { cases: [] }).fired().map((id) => probed.marks[id].split('\0'));
        return { ran: marks.flatMap(([, , name]) => name ?? []), ...(await javaRecorder.read(request, part)) };
      }),
    );
    expect(rate).toMatchObject({ ran: ['Rules.tax', 'Till.rate'], read: ['src/main/resources/cab/rates.txt'] });
    expect(reads).toMatchObject({ ran: [], read: ['data/zones.csv', 'src/main/java/cab/Till.java'], listed: ['data'] });
    expect(reads.sought).toContain('data/none');
    expect(starts).toMatchObject({ ran: ['Rules.tax', 'Till.main', 'Till.name'], read: [] });
    expect(shell.blind).toBe('it starts true');
  });
});
