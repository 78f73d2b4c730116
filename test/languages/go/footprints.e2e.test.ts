import { expect, test } from 'vitest';
import { go } from '../../../src/languages/go/index.ts';
import { invocationOf } from '../../runners/sandbox.ts';
import { hasEngine } from '../../support/engine.ts';
import { recordAll } from '../recording.ts';

const FILES = {
  'go.mod': 'module zones.example/ride\n\ngo 1.21\n',
  'ride.go': `package ride
import (_ "embed"; "os"; "sync")
//go:embed pages/home.txt
var home string
var early, _ = os.ReadFile("data/early.txt")
var Fare = sync.OnceValue(memoised)
func memoised() int { return 1 }
func shared() {}
func unused() {}
`,
  'pages/home.txt': '',
  'data/early.txt': '',
  'data/fares.txt': '',
  'zones/a.txt': '',
  'ride_test.go': `package ride
import ("os"; "testing")
func TestMain(m *testing.M) { shared(); m.Run() }
func TestRide(t *testing.T) { Fare(); os.ReadFile("data/fares.txt"); os.Stat("data/missing.txt"); os.ReadDir("zones") }
`,
  'shell_test.go': `package ride
import ("os/exec"; "testing")
func TestShell(t *testing.T) { Fare(); exec.Command("cat", "data/fares.txt").Run() }
`,
};

test.skipIf(!hasEngine)('a footprint has what was run, read and embedded, and is blind after a child', async () => {
  const [ride, shell] = await recordAll(go, invocationOf('go'), FILES, 'ride.go', ['ride_test.go', 'shell_test.go']);
  const run = { statuses: ['passed'], functions: ['memoised', 'shared'] };
  expect(ride).toMatchObject(run);
  expect(ride.read).toEqual(expect.arrayContaining(['data/early.txt', 'data/fares.txt', 'pages/home.txt']));
  expect(ride.sought).toContain('data/missing.txt');
  expect(ride.listed).toEqual(expect.arrayContaining(['zones', 'pages']));
  expect(ride.loaded).toEqual(expect.arrayContaining(['ride.go', 'ride_test.go', 'shell_test.go']));
  expect(shell).toEqual({ ...run, blind: 'it started cat, which cannot be watched' });
});
