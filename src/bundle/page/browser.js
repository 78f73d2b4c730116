// Runs in the page. Text from the bundle enters the DOM only as text nodes.
const PAGE_ROWS = 50;
const STATUSES = { p: ['pass', '✓ passed'], f: ['fail', '✗ failed'], s: ['review', '– skipped'] };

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

/** A side's results are letters, one for each time the case ran there. */
function resultsCell(letters) {
  const statuses = [...new Set(letters)].map((letter) => {
    const [tone, label] = STATUSES[letter];
    const times = letters.split(letter).length - 1;
    return element('span', { className: `status ${tone}` }, times > 1 ? `${label} ×${times}` : label);
  });
  return element('td', { className: 'results' }, ...statuses);
}

function caseRow({ name, place, sides, message }) {
  const about = element('td', { className: 'case' }, name, element('small', {}, place));
  if (message) about.append(element('details', {}, element('summary', {}, 'Message'), element('pre', {}, message)));
  return element('tr', {}, about, ...sides.map(resultsCell));
}

function showCases({ places, rows }) {
  const cases = rows.map(([place, name, sides, differs, message]) => ({
    place: places[place],
    name,
    sides,
    differs,
    message,
  }));
  const has = (letter) => cases.filter(({ sides }) => sides.some((letters) => letters.includes(letter)));
  const groups = { All: cases, Differ: cases.filter(({ differs }) => differs), Failed: has('f'), Skipped: has('s') };
  const [search, body, more, status] = ['search', 'rows', 'more', 'status'].map((id) =>
    document.getElementById(`case-${id}`),
  );
  let group = 'All';
  let matches = [];

  const showMore = () => {
    body.append(...matches.slice(body.rows.length, body.rows.length + PAGE_ROWS).map(caseRow));
    more.hidden = body.rows.length === matches.length;
    status.textContent = `${body.rows.length.toLocaleString('en-US')} of ${matches.length.toLocaleString('en-US')} shown`;
  };
  const filter = () => {
    const words = search.value.toLowerCase().split(' ').filter(Boolean);
    matches = groups[group].filter((entry) => {
      entry.text ??= `${entry.place} ${entry.name}`.toLowerCase();
      return words.every((word) => entry.text.includes(word));
    });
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
const caseData = document.getElementById('case-data');
if (caseData) showCases(JSON.parse(caseData.textContent));
