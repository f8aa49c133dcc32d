// Makes the package's types. openapi.yaml has no unions, for the sake of client generators. TypeScript handles them
// well, so here they are put back: every spelling of an input, and a type for each kind of cause.

import { readFileSync } from 'node:fs';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { parse } from 'yaml';

/** @typedef {Record<string, any>} Schemas By name. */

const STRING = { type: 'string' };

/** @param {string} path */
const read = (path) => parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
/** @param {string} name */
const named = (name) => ({ $ref: `#/components/schemas/${name}` });

/** @returns {Promise<string>} The text of a declaration file. */
export async function declarations() {
  const document = read('../openapi.yaml');
  const { schemas } = document.components;
  const exact = {
    ...read('schemas/spellings.yaml'),
    ...causes(read('schemas/kinds.yaml'), schemas.ErrorCause.properties.places),
    ...openChoice('BoardName', 'KnownBoard', schemas),
    ...openChoice('FigureName', 'KnownFigure', schemas),
    TowerDifficulty: schemas.TowerDealAnswer.properties.difficulty,
  };
  for (const [name, schema] of Object.entries(exact)) {
    schemas[name] = { description: schemas[name]?.description, ...schema };
  }
  const options = { rootTypes: true, rootTypesNoSchemaPrefix: true, defaultNonNullable: false, silent: true };
  // As text, since YAML's aliases are shared objects. And OpenAPI gives a query no name.
  return `${astToString(await openapiTypescript(JSON.stringify(document), options))}
export type TowerDealRequest = NonNullable<operations["tower_deal"]["parameters"]["query"]>;
export type PegDealRequest = NonNullable<operations["peg_deal"]["parameters"]["query"]>;
`;
}

/**
 * A string whose values of today are offered by an editor.
 * @param {string} name
 * @param {string} known The name for those values.
 * @param {Schemas} schemas
 * @returns {Schemas}
 */
function openChoice(name, known, schemas) {
  return { [known]: { ...STRING, enum: schemas[name].examples }, [name]: { anyOf: [named(known), STRING] } };
}

/**
 * Any kind may have `places`, and later releases may add kinds and values of `Expected`.
 * @param {Schemas} kinds
 * @param {object} places
 * @returns {Schemas}
 */
function causes(kinds, places) {
  const description = 'A kind that a later release has added. Show the sentence that comes with it.';
  const other = { description, type: 'object', properties: { kind: STRING }, required: ['kind'] };
  /** @type {Schemas} */
  const all = { ...kinds, CauseOther: other, WarningOther: other };
  for (const { properties } of Object.values(all)) if (properties) properties.places ??= places;
  all.CauseWrongType.properties.expected = { anyOf: [named('Expected'), STRING] };

  /** @param {string} prefix */
  const union = (prefix) => ({
    description: `A stable \`kind\` and its values. Each kind has a type whose name starts with \`${prefix}\`.`,
    anyOf: Object.keys(all).flatMap((name) => (name.startsWith(prefix) ? named(name) : [])),
  });
  return { ...all, ErrorCause: union('Cause'), WarningCause: union('Warning') };
}
