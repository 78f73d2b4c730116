import { groupBy } from '../../../core/lists.ts';
import type { XmlElement } from '../../../formats/xml.ts';
import { inlineEntry, type TreeEntry } from '../../../git/tree.ts';
import { childOf } from '../project/poms.ts';

const DESCRIBES =
  /^(name|description|url|scm|developers|contributors|licenses|organization|inceptionYear|(issue|ci)Management|mailingLists)$/;
const OWN_VERSION = /\$\{((project|pom)\.)?(parent\.)?version\}/;
const OWN_GROUP = /^\$\{project\.(parent\.)?groupId\}$/;
const RELEASE_TIME = 'project.build.outputTimestamp';

/** The POMs without the versions of the build's own modules or what describes them, so that a release keeps its warm state. */
export function withoutOwnVersions(poms: ReadonlyMap<string, XmlElement>): Map<string, TreeEntry> {
  const modules = groupBy(poms.values(), (pom) => textOf(pom, 'artifactId'));
  let versionsOthers = false;
  const keyOf = (element: XmlElement, isProject = false): unknown => {
    const version = textOf(element, 'version');
    const group = inherited(element, 'groupId');
    const isOwn = modules
      .get(textOf(element, 'artifactId'))
      ?.some(
        (pom) =>
          (group === inherited(pom, 'groupId') || OWN_GROUP.test(group)) &&
          (version === inherited(pom, 'version') || OWN_VERSION.test(version)),
      );
    const children = element.children.filter(
      (child) =>
        !(isOwn && child.name === 'version') &&
        !(isProject && DESCRIBES.test(child.name)) &&
        child.name !== RELEASE_TIME,
    );
    const mayVersion = (child: XmlElement): boolean => child.name === 'version' || element.name === 'properties';
    versionsOthers ||= children.some((child) => mayVersion(child) && OWN_VERSION.test(child.text));
    return [element.name, element.attributes, element.text.trim(), children.map((child) => keyOf(child))];
  };
  const entries = new Map([...poms].map(([path, pom]) => [path, inlineEntry(JSON.stringify(keyOf(pom, true)))]));
  // A library that is released in step with the build has to be fetched anew.
  return versionsOthers ? new Map() : entries;
}

function textOf(element: XmlElement | undefined, name: string): string {
  return childOf(element, name)?.text.trim() ?? '';
}

function inherited(element: XmlElement, name: string): string {
  return textOf(element, name) || textOf(childOf(element, 'parent'), name);
}
