// Runs in the page. Text from the bundle enters the DOM only as text nodes.
const PAGE_ROWS = 50;
const STATUSES = {
  p: ['pass', '✓ passed'],
  f: ['fail', '✗ failed'],
  s: ['review', '– skipped'],
  n: ['inconclusive', '? no result'],
};

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function addThemeSwitch() {
  let dark = matchMedia('(prefers-color-scheme: dark)').matches;
  const button = element('button', {}, dark ? 'Light' : 'Dark');
  button.onclick = () => {
    dark = !dark;
    document.documentElement.style.colorScheme = dark ? 'dark' : 'light';
    button.textContent = dark ? 'Light' : 'Dark';
  };
  document.querySelector('nav > div').append(button);
}

function addCopyButtons() {
  for (const figure of document.querySelectorAll('figure.command')) {
    const button = element('button', {}, 'Copy');
    button.onclick = async () => {
      await navigator.clipboard.writeText(figure.querySelector('pre').textContent);
      button.textContent = 'Copied';
    };
    figure.querySelector('figcaption').append(button);
  }
}

/** A link to a run opens it, so that its log is there on arrival. */
function openLinkedRuns() {
  const open = (hash) => {
    const target = document.getElementById(hash.slice(1));
    if (target instanceof HTMLDetailsElement) target.open = true;
  };
  document.addEventListener('click', ({ target }) => target.closest('a') && open(target.closest('a').hash));
  if (location.hash) open(location.hash);
}

/** A side's results are letters, one for each time the case ran there. A narrow screen shows the side's name in the cell. */
function resultsCell(letters, sideName, index) {
  const statuses = [...new Set(letters)].map((letter) => {
    const [tone, label] = STATUSES[letter];
    const times = letters.split(letter).length - 1;
    return element('span', { className: `status ${tone}` }, times > 1 ? `${label} ×${times}` : label);
  });
  const isBaseOrHead = index < 2;
  if (!letters && isBaseOrHead) statuses.push(element('span', { className: 'status plain' }, '– not run'));
  const side = element('small', { className: 'side' }, sideName);
  return element('td', { className: 'results' }, ...(statuses.length > 0 ? [side, ...statuses] : []));
}

function caseRow({ name, file, group, sides, messages, namesake }, sideNames) {
  const place = [file, group, namesake && `number ${namesake} with this name`].filter(Boolean).join(' · ');
  const about = element('td', { className: 'case' }, name, element('small', {}, place));
  for (const [side, message] of messages) {
    about.append(
      element('details', {}, element('summary', {}, `Message: ${sideNames[side]}`), element('pre', {}, message)),
    );
  }
  return element('tr', {}, about, ...sides.map((letters, index) => resultsCell(letters, sideNames[index], index)));
}

const normalized = (text) =>
  text
    .toLowerCase()
    .replace(/[\s`]+/g, ' ')
    .trim();

/** The cases that have every word. A pasted finding has more than those, so it finds the case, or the file, that it names. */
function casesMatching(cases, typed) {
  const query = normalized(typed);
  const words = query
    .split(' ')
    .filter((word) => word !== '›')
    .map((word) => word.replace(/(\.\w+):\d+$/, '$1'));
  for (const entry of cases) entry.text ??= normalized(`${entry.file} ${entry.group} ${entry.name}`);
  const inQuery = (text) => query.includes(normalized(text));
  const rules = [
    ({ text }) => words.every((word) => text.includes(word)),
    ({ file, name }) => inQuery(file) && inQuery(name),
    ({ file }) => file !== '' && query.includes('›') && inQuery(file),
  ];
  for (const rule of rules) {
    const matches = cases.filter(rule);
    if (matches.length > 0) return matches;
  }
  return [];
}

function showCases({ sideNames, places, rows }) {
  const cases = rows.map(([place, name, sides, differs, messages, namesake]) => {
    const [file, group] = places[place];
    return { file, group, name, sides, differs, messages, namesake };
  });
  const has = (letter) => cases.filter(({ sides }) => sides.some((letters) => letters.includes(letter)));
  const groups = { All: cases, Differ: cases.filter(({ differs }) => differs), Failed: has('f'), Skipped: has('s') };
  if (has('n').length > 0) groups['No result'] = has('n');
  const [search, body, more, status] = ['search', 'rows', 'more', 'status'].map((id) =>
    document.getElementById(`case-${id}`),
  );
  let group = 'All';
  let matches = [];

  const showMore = () => {
    body.append(
      ...matches.slice(body.rows.length, body.rows.length + PAGE_ROWS).map((entry) => caseRow(entry, sideNames)),
    );
    more.hidden = body.rows.length === matches.length;
    status.textContent = `${body.rows.length.toLocaleString('en-US')} of ${matches.length.toLocaleString('en-US')} shown`;
  };
  const filter = () => {
    matches = casesMatching(groups[group], search.value);
    for (const button of buttons) button.setAttribute('aria-pressed', button.value === group);
    body.replaceChildren();
    showMore();
  };
  const buttons = Object.entries(groups).map(([name, members]) => {
    const onclick = () => {
      group = name;
      filter();
    };
    return element('button', { value: name, onclick }, `${name} ${members.length.toLocaleString('en-US')}`);
  });
  search.after(...buttons);
  search.oninput = filter;
  more.onclick = showMore;
  filter();
}

addThemeSwitch();
addCopyButtons();
openLinkedRuns();
const caseData = document.getElementById('case-data');
if (caseData) showCases(JSON.parse(caseData.textContent));
