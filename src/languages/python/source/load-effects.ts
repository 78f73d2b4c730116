import { descendants, fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { dottedName } from './scan.ts';

const lastName = (names: string): RegExp => new RegExp(`(^|\\.)(${names.split(' ').join('|')})$`);

/** These decorators neither call what they wrap nor register it anywhere. */
const PLAIN_DECORATORS = lastName(
  'property staticmethod classmethod abstractmethod overload override final setter getter deleter cached_property cache lru_cache contextmanager asynccontextmanager',
);
/** Any other base may run code for each subclass, or find it later through `__subclasses__`. */
const PLAIN_BASES =
  /^(object|dict|list|str|int|tuple|Exception|(Value|Type|Key|Runtime|Lookup|OS)Error|(abc\.)?ABC|((t|typing)\.)?(Generic|Protocol)(\[[\w, ]+\])?)$/;
/** These calls only make a value from their arguments. */
const PLAIN_CALLS = /^(re\.compile|frozenset|object|((t|typing)\.)?TypeVar)$/;
const BUILTINS = /^(int|str|float|bool|bytes|list|dict|set|tuple|frozenset|type|object|__name__|__file__)$/;
const LITERALS = new Set([
  'integer',
  'float',
  'true',
  'false',
  'none',
  'ellipsis',
  'comment',
  'pass_statement',
  'string_content',
]);
const CONTAINERS = new Set([
  ...'list tuple dictionary pair string concatenated_string parenthesized_expression unary_operator'.split(' '),
  ...'expression_statement expression_list block decorated_definition parameters'.split(' '),
]);

/** Whether running this top-level code only defines a value. `defined` holds the names bound so far. */
export function isHarmless(
  node: Syntax | undefined,
  source: string,
  defined: ReadonlySet<string>,
  lazyAnnotations: boolean,
): boolean {
  const harmless = (inner: Syntax | undefined): boolean => isHarmless(inner, source, defined, lazyAnnotations);
  const annotation = (inner: Syntax | undefined): boolean => lazyAnnotations || (inner?.children ?? []).every(harmless);
  if (!node || LITERALS.has(node.type)) return true;
  if (CONTAINERS.has(node.type)) {
    return node.children.every(
      (child) => (node.type === 'parameters' && child.type === 'identifier') || harmless(child),
    );
  }
  switch (node.type) {
    case 'identifier':
      return defined.has(textOf(node, source)) || BUILTINS.test(textOf(node, source));
    case 'lambda':
    case 'function_definition':
      return harmless(fieldOf(node, 'parameters')) && annotation(fieldOf(node, 'return_type'));
    case 'typed_parameter':
    case 'default_parameter':
    case 'typed_default_parameter':
      return harmless(fieldOf(node, 'value')) && annotation(fieldOf(node, 'type'));
    case 'list_splat_pattern':
    case 'dictionary_splat_pattern':
    case 'keyword_separator':
    case 'positional_separator':
      return true;
    case 'assignment':
      return (
        fieldOf(node, 'left')?.type === 'identifier' &&
        harmless(fieldOf(node, 'right')) &&
        annotation(fieldOf(node, 'type'))
      );
    case 'call':
      return (
        PLAIN_CALLS.test(dottedName(fieldOf(node, 'function'), source) ?? '') &&
        descendants(fieldOf(node, 'arguments') ?? node, 'identifier').length === 0
      );
    case 'decorator': {
      const used = node.children[1];
      return PLAIN_DECORATORS.test(dottedName(used?.type === 'call' ? fieldOf(used, 'function') : used, source) ?? '');
    }
    case 'class_definition': {
      const bases = fieldOf(node, 'superclasses')?.children.filter(({ type }) => !'(,)'.includes(type)) ?? [];
      return bases.every((base) => PLAIN_BASES.test(textOf(base, source))) && harmless(fieldOf(node, 'body'));
    }
    default:
      // Punctuation, and the quotes of a string.
      return node.children.length === 0;
  }
}
