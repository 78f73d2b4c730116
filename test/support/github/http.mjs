import { buffer } from 'node:stream/consumers';

/** An answer other than success. */
export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export async function readJson(request) {
  const body = await buffer(request);
  return body.length > 0 ? JSON.parse(body.toString()) : undefined;
}

export function send(response, { status = 200, headers = {}, json = undefined, bytes = undefined }) {
  response.writeHead(status, { ...(json && { 'content-type': 'application/json' }), ...headers });
  response.end(json ? JSON.stringify(json) : bytes);
}
