export const manifest = (name, rest = '') =>
  `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n${rest}`;

export const unitTests = (body) => `\n#[cfg(test)]\nmod tests {\n    use super::*;\n${body}\n}\n`;

export const workflow = (...steps) => ({
  '.github/workflows/ci.yml': `on: pull_request\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n${steps
    .map((step) => `      - ${JSON.stringify(typeof step === 'string' ? { run: step } : step)}\n`)
    .join('')}`,
});
