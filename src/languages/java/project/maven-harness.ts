import { isDeepStrictEqual } from 'node:util';
import { nameOf } from '../../../core/paths.ts';
import type { XmlElement } from '../../../formats/xml.ts';
import type { Tree } from '../../../git/tree.ts';
import { childOf, readPom } from './poms.ts';

const TEST_PROPERTY =
  /^(skip(Tests|ITs|Exec)|maven\.test\..*|(surefire|failsafe)\.(?!.*version$).*|(it\.)?test|groups|excludedGroups)$/i;
const TEST_PLUGIN = /^maven-(surefire|failsafe)-plugin$/;
const ON_THE_WAY = /^(properties|build|pluginManagement|plugins|profiles|profile)$/;
/** What a profile or plugin needs besides its settings, when only the harness side has it. */
const IDENTITY = /^(id|activation|groupId|artifactId|version)$/;

/** The code side's POM with the harness side's settings for Surefire and Failsafe. */
export async function mergeTestSettings(code: Tree, harness: Tree, path: string): Promise<string | undefined> {
  if (nameOf(path) !== 'pom.xml') return undefined;
  const [own, other] = await Promise.all([readPom(code, path), readPom(harness, path)]);
  if (!own || !other) return undefined;
  const { escapeXml } = await import('../../../formats/xml.ts');
  const written = ({ name, attributes, children, text }: XmlElement): string => {
    const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeXml(value)}"`);
    return `<${name}${pairs.join('')}>${escapeXml(text.trim())}${children.map(written).join('\n')}</${name}>`;
  };
  return isDeepStrictEqual(settingsIn(own).map(written), settingsIn(other).map(written))
    ? undefined
    : written(mixed(own, other));
}

function keyOf(element: XmlElement): string {
  return (childOf(element, 'artifactId') ?? childOf(element, 'id'))?.text.trim() ?? '';
}

function isSetting({ name }: XmlElement, parent: XmlElement): boolean {
  return parent.name === 'properties'
    ? TEST_PROPERTY.test(name)
    : parent.name === 'plugin' && /^(configuration|executions)$/.test(name);
}

function leadsToSettings(element: XmlElement): boolean {
  return ON_THE_WAY.test(element.name) || (element.name === 'plugin' && TEST_PLUGIN.test(keyOf(element)));
}

function settingsIn(parent: XmlElement): XmlElement[] {
  return parent.children.flatMap((child) =>
    isSetting(child, parent) ? child : leadsToSettings(child) ? settingsIn(child) : [],
  );
}

function mixed(own: XmlElement, other: XmlElement | undefined): XmlElement {
  const twinIn = (parent: XmlElement | undefined, child: XmlElement): XmlElement | undefined =>
    parent?.children.find((one) => one.name === child.name && keyOf(one) === keyOf(child));
  const kept = own.children
    .filter((child) => !isSetting(child, own))
    .map((child) => (leadsToSettings(child) ? mixed(child, twinIn(other, child)) : child));
  const taken = (other?.children ?? []).flatMap((child) => {
    if (isSetting(child, own)) return child;
    if (!leadsToSettings(child) || twinIn(own, child) || settingsIn(child).length === 0) return [];
    return mixed({ ...child, children: child.children.filter(({ name }) => IDENTITY.test(name)) }, child);
  });
  return { ...own, children: [...kept, ...taken] };
}
