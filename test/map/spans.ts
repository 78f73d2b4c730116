const attributes = (values) =>
  Object.entries(values).map(([key, value]) => ({
    key,
    value: typeof value === 'number' ? { intValue: String(value) } : { stringValue: value },
  }));

/** One OTLP document a line: a chain of spans, each the parent of the next, children first as exporters write them. */
export function chainOf(...spans) {
  const documents = spans.map(({ service = 'shop', ...code }, index) => ({
    resourceSpans: [
      {
        resource: { attributes: attributes({ 'service.name': service }) },
        scopeSpans: [
          {
            spans: [
              {
                traceId: 'ab',
                spanId: `a${index}`,
                parentSpanId: index ? `A${index - 1}` : '',
                attributes: attributes(code),
              },
            ],
          },
        ],
      },
    ],
  }));
  return `${documents
    .reverse()
    .map((document) => JSON.stringify(document))
    .join('\n')}\n`;
}

export const at = (file, name) => ({ 'code.filepath': file, 'code.function': name });
