// Starts Swagger UI on /docs.

/** @typedef {{components: {schemas: Record<string, {description: string}>}}} OpenApi */

/**
 * Swagger UI takes seconds to open a route if it must follow every kind of cause, once for each error. So a route shows
 * only what all kinds share. Each kind still has its entry under "Schemas".
 * @param {OpenApi} spec
 * @returns {OpenApi}
 */
function withBriefCauses(spec) {
  const { schemas } = spec.components;
  schemas.ErrorCause = { ...schemas.CauseOther, description: schemas.ErrorCause.description };
  schemas.WarningCause = { ...schemas.WarningOther, description: schemas.WarningCause.description };
  return spec;
}

/** @type {(update: (spec: OpenApi) => void) => (spec: OpenApi) => void} */
const updateJsonSpec = (update) => (spec) => update(withBriefCauses(spec));

// The bundle's plain layout has no bar for loading other documents, and no badge that calls an online validator.
Reflect.get(
  window,
  'SwaggerUIBundle',
)({
  url: 'openapi.yaml',
  dom_id: '#swagger-ui',
  validatorUrl: null,
  deepLinking: true,
  plugins: [{ statePlugins: { spec: { wrapActions: { updateJsonSpec } } } }],
});
