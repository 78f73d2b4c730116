import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv';

const description = JSON.parse(
  readFileSync(createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json'), 'utf8'),
);
const options = { strict: false, validateFormats: false, allErrors: true };
const forBodies = new Ajv(options);
const forParameters = new Ajv({ ...options, coerceTypes: true });

/** Inlines references. Closes objects too, so that a misspelt field, which GitHub would ignore, is caught. */
function expand(node) {
  if (Array.isArray(node)) return node.map(expand);
  if (node === null || typeof node !== 'object') return node;
  if (node.$ref)
    return expand(
      node.$ref
        .split('/')
        .slice(1)
        .reduce((parent, key) => parent[key], description),
    );
  const copy = Object.fromEntries(Object.entries(node).map(([key, value]) => [key, expand(value)]));
  delete copy.discriminator;
  return node.type === 'object' && node.properties ? { ...copy, additionalProperties: false } : copy;
}

/** GitHub's own description of one operation, as a matcher and a validator of requests. */
export function operation(id) {
  const [template, method, spec] = Object.entries(description.paths)
    .flatMap(([path, methods]) => Object.entries(methods).map((entry) => [path, ...entry]))
    .find(([, , { operationId }]) => operationId === id);
  const pattern = new RegExp(`^${template.replaceAll('.', '\\.').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`);
  const parameters = expand(spec.parameters ?? []);
  // Coercion makes an id both a number and a string, which `oneOf` would refuse.
  const checkParameters = forParameters.compile({
    properties: Object.fromEntries(
      parameters.map(({ name, schema }) => [name, schema.oneOf ? { anyOf: schema.oneOf } : schema]),
    ),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
  });
  const checkBody = forBodies.compile(expand(spec.requestBody?.content['application/json'].schema ?? {}));
  return {
    match(requestMethod, url) {
      const found = requestMethod === method.toUpperCase() && pattern.exec(url.pathname);
      if (!found) return undefined;
      const inPath = Object.entries(found.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]);
      return Object.fromEntries([...inPath, ...url.searchParams]);
    },
    /** Also turns the parameters into the types that the description gives them. */
    problem(params, body) {
      if (!checkParameters(params)) return forParameters.errorsText(checkParameters.errors);
      if (body === undefined && spec.requestBody?.required === false) return undefined;
      return checkBody(body) ? undefined : forBodies.errorsText(checkBody.errors);
    },
  };
}
