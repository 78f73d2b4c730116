import { UserError } from '../core/errors.ts';
import { CoverageReport, type MeasuredFile } from './coverage-model.ts';
import type { XmlElement } from './xml.ts';

export function coverageOfXml(root: XmlElement, name: string): CoverageReport {
  if (root.name === 'report') return jacocoOf(root, name);
  if (root.name !== 'coverage') {
    throw new UserError(
      `${name} is not coverage: its root element is <${root.name}>, not Cobertura's <coverage> or JaCoCo's <report>.`,
    );
  }
  const other = root.children.find((child) => child.name === 'project' || child.name === 'file');
  if (other) {
    throw new UserError(
      `${name} is ${other.name === 'file' ? 'Sonar' : 'Clover'} XML, which Onus does not read. Have the tool write lcov or Cobertura.`,
    );
  }
  return coberturaOf(root, name);
}

/** The elements of this name at any depth, without looking inside them. */
function find(element: XmlElement, name: string): XmlElement[] {
  return element.children.flatMap((child) => (child.name === name ? child : find(child, name)));
}

function childrenOf(element: XmlElement, name: string): XmlElement[] {
  return element.children.filter((child) => child.name === name);
}

function coberturaOf(root: XmlElement, name: string): CoverageReport {
  const report = new CoverageReport('cobertura');
  report.roots = find(root, 'source')
    .map(({ text }) => text.trim())
    .filter(Boolean);
  for (const measured of find(root, 'class')) {
    const { filename } = measured.attributes;
    if (filename === undefined) throw new UserError(`${name} has a <class> without a filename.`);
    const lines = childrenOf(measured, 'lines').flatMap((list) => childrenOf(list, 'line'));
    recordLines(report.file(filename), lines, ['number', 'hits'], name);
  }
  return report;
}

function jacocoOf(root: XmlElement, name: string): CoverageReport {
  const report = new CoverageReport('jacoco');
  const known = root.children.every((child) => ['sessioninfo', 'group', 'package', 'counter'].includes(child.name));
  if (!known)
    throw new UserError(`${name} is a <report> of another kind than JaCoCo's. Have the tool write lcov or Cobertura.`);
  for (const folder of find(root, 'package')) {
    for (const source of childrenOf(folder, 'sourcefile')) {
      const path = [folder.attributes.name, source.attributes.name].filter(Boolean).join('/');
      recordLines(report.file(path), childrenOf(source, 'line'), ['nr', 'ci'], name);
    }
  }
  return report;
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
