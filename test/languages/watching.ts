/** The files to write for a probe on every site of `text`. A probe's id is its site's index. */
export async function watchAll(watcher, path, text) {
  const sites = await watcher.sitesOf(path, text);
  const probes = new Map(sites.map((_, index) => [index, index]));
  return { sites, files: Object.fromEntries(await watcher.watch([{ path, text, sites, probes }])) };
}

export const edited = (source, { start, end, text }) => source.slice(0, start) + text + source.slice(end);

/** The sites inside the module, each with its `code`. */
export async function sitesWithCode(watcher, path, text) {
  const sites = await watcher.sitesOf(path, text);
  return sites.slice(1).map((site) => ({ ...site, code: text.slice(site.start, site.end) }));
}

/** For the code of a site, who fired its probe in `run`, as `file: case`. */
export function callersIn(run, sites, text) {
  const lines = [...run.files].flatMap(
    ([name, content]) => (name.startsWith('hits-') && String(content).match(/.+/g)) || [],
  );
  const hits = lines.map((line) => JSON.parse(line));
  return (code) => [
    ...new Set(
      hits
        .filter(([id]) => text.slice(sites[id].start, sites[id].end) === code)
        .map(([, file, name]) => `${file?.replace(`${run.repoPath}/`, '') ?? 'any file'}: ${name ?? 'any case'}`),
    ),
  ];
}
