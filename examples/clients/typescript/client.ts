import createClient, { type Client } from 'openapi-fetch';
import type { components, paths } from './schema.js';

export type Schemas = components['schemas'];

export function connect(baseUrl: string | undefined): Client<paths> {
  if (!baseUrl) throw new Error("Give the server's URL.");
  return createClient<paths>({ baseUrl });
}

/** Turns a refusal into an exception. */
export async function expect<Answer>(call: Promise<{ data?: Answer; error?: { detail: string } }>): Promise<Answer> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(error?.detail);
  return data;
}
