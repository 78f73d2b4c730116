import { UserError } from '../../core/errors.ts';
import { readXml, rootNameOf, type XmlElement } from '../xml.ts';
import { CoverageReport, type MeasuredFile } from './model.ts';

export function coverageOfXml(text: string, name: string): CoverageReport {
  return rootNameOf(text) === 'report' ? jacocoOf(text, name) : coberturaOf(text, name);
}

function childrenOf(element: XmlElement, name: string): XmlElement[] {
  return element.children.filter((child) => child.name === name);
}

function coberturaOf(text: string, name: string): CoverageReport {
  const report = new CoverageReport('cobertura');
  const root = readXml(text, name, (element, [outermost, section]) => {
    if (outermost?.name !== 'coverage' || isOfAnotherFormat(section)) return true;
    if (element.name === 'source' && element.text.trim()) report.roots.push(element.text.trim());
    if (element.name !== 'class') return false;
    const { filename } = element.attributes;
    if (filename === undefined) throw new UserError(`${name} has a <class> without a filename.`);
    const lines = childrenOf(element, 'lines').flatMap((list) => childrenOf(list, 'line'));
    recordLines(report.file(filename), lines, ['number', 'hits'], name);
    return true;
  });
  if (root.name !== 'coverage') {
    throw new UserError(
      `${name} is not coverage: its root element is <${root.name}>, not Cobertura's <coverage> or JaCoCo's <report>.`,
    );
  }
  const other = root.children.find(isOfAnotherFormat);
  if (!other) return report;
  throw new UserError(
    `${name} is ${other.name === 'file' ? 'Sonar' : 'Clover'} XML, which Onus does not read. Have the tool write lcov or Cobertura.`,
  );
}

function isOfAnotherFormat(section: XmlElement | undefined): boolean {
  return section?.name === 'project' || section?.name === 'file';
}

function jacocoOf(text: string, name: string): CoverageReport {
  const report = new CoverageReport('jacoco');
  const root = readXml(text, name, (element, outer) => {
    const folder = outer.at(-1);
    if (folder?.name !== 'package') return false;
    if (element.name === 'sourcefile') {
      const path = [folder.attributes.name, element.attributes.name].filter(Boolean).join('/');
      recordLines(report.file(path), childrenOf(element, 'line'), ['nr', 'ci'], name);
    }
    return true;
  });
  if (root.children.every((child) => ['sessioninfo', 'group', 'package', 'counter'].includes(child.name)))
    return report;
  throw new UserError(`${name} is a <report> of another kind than JaCoCo's. Have the tool write lcov or Cobertura.`);
}

function recordLines(
  file: MeasuredFile,
  lines: XmlElement[],
  [lineKey, hitsKey]: [string, string],
  name: string,
): void {
  for (const { attributes } of lines) {
    const [line, hits] = [Number(attributes[lineKey] || Number.NaN), Number(attributes[hitsKey] ?? 0)];
    if (!Number.isInteger(line) || Number.isNaN(hits)) {
      throw new UserError(`${name} has a <line> whose ${lineKey} or ${hitsKey} is not a number.`);
    }
    file.record(line, hits > 0);
  }
}
