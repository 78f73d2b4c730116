import { isTable, list, strings, type Table, table, text } from '../../formats/loose.ts';
import { parseSteps, type Step } from '../../formats/shell-steps.ts';
import { isKnownAs, VOCABULARIES } from './vocabulary.ts';

const TEST_TASK = /^(--test|(.*[:_-])?(tests?|coverage)([:_-].*)?)$/;
const INSTALLS = /^(install|add|i|get|sync|echo|printf|which)$/;

/** A command of a workflow that runs tests, or a use of Onus. */
export interface CheckStep {
  file: string;
  job: string;
  /** As written. */
  text: string;
  words: string[];
  /** For Onus's action, its inputs. */
  inputs?: Table;
  /** How its failure is kept from failing the job, if it is. */
  ignoredBy?: string;
  /** The `if` of its job and its own. */
  conditions: string[];
  /** The events that start its workflow, with their filters. */
  triggers: Map<string, Table>;
}

export function checkStepsOf(file: string, workflow: Table): CheckStep[] {
  const { on } = workflow;
  const events = isTable(on) ? Object.keys(on) : strings([on].flat());
  const triggers = new Map(events.map((event) => [event, table(on, event)]));
  // A composite action has its steps under `runs`.
  const jobs = isTable(workflow.runs) ? { runs: workflow.runs } : table(workflow, 'jobs');
  return Object.entries(jobs).flatMap(([job, value]) => {
    const settings = table(value);
    // A job that calls another workflow is its own only step.
    return (settings.uses ? [settings] : list(settings.steps)).flatMap((each): CheckStep[] => {
      const step = table(each);
      const shared = {
        file,
        job,
        triggers,
        conditions: [...new Set([settings.if, step.if])].filter((test) => test !== undefined).map(String),
        ignoredBy: [settings, step].some(continuesOnError) ? 'continue-on-error' : undefined,
      };
      const uses = text(step.uses)?.replace(/@.*/, '') ?? '';
      if (/(^|\/)onus(-action)?$/i.test(uses))
        return [{ ...shared, text: 'Onus', words: [], inputs: table(step, 'with') }];
      if (settings.uses && /test|\bci\b/.test(`${job} ${uses}`)) return [{ ...shared, text: uses, words: [] }];
      const script = (text(step.run) ?? '').replace(/\$\{\{.*?\}\}/gs, (expression) =>
        expression.replace(/[\s|&()']/g, ''),
      );
      const commands = parseSteps(script);
      return commands.flatMap((command, index) => {
        if (!runsTests(command.words)) return [];
        const ignoredBy = shared.ignoredBy ?? ignoredInScript(commands, index);
        return [{ ...shared, text: command.text, words: command.words, ignoredBy }];
      });
    });
  });
}

/** An expression, such as `matrix.experimental`, spares only some of the job's runs. */
function continuesOnError(settings: Table): boolean {
  return /^(\$\{\{\s*)?true(\s*\}\})?$/.test(String(settings['continue-on-error']));
}

function runsTests(words: string[]): boolean {
  const names = words.map((word) => word.replace(/^.*\/|@[^/]*$/g, ''));
  const at = names.findIndex(
    (name, index) =>
      isKnownAs('runner', name) ||
      (TEST_TASK.test(name) && names.slice(0, index).some((earlier) => isKnownAs('taskRunner', earlier))) ||
      VOCABULARIES.some(
        ({ taskRunner, testingTask }) =>
          testingTask?.test(name) && names.slice(0, index).some((earlier) => taskRunner.test(earlier)),
      ) ||
      /^(run[-_]?)?tests?\.(sh|py)$/.test(name),
  );
  return at >= 0 && !names.slice(0, at).some((name) => INSTALLS.test(name));
}

function ignoredInScript(commands: Step[], index: number): string | undefined {
  const later = commands.slice(index + 1);
  const passesFailureOn = later.some(({ words: [program, code], env }) =>
    program === 'exit' ? code !== '0' : program === 'false' || Object.values(env).includes('$?'),
  );
  if (passesFailureOn) return undefined;
  const [next] = later;
  // A second try of the same tests still fails when they do.
  if (next?.onFailure && !runsTests(next.words)) return `|| ${next.text}`;
  const mode = commands
    .slice(0, index)
    .findLast(({ words: [program, flags] }) => program === 'set' && /^[+-]\w*e/.test(flags ?? ''));
  return next && mode?.words[1]?.startsWith('+') ? mode.text : undefined;
}
