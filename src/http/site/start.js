// Starts Swagger UI on /docs.

// The bundle's plain layout has no bar for loading other documents, and no badge that calls an online validator.
Reflect.get(
  window,
  'SwaggerUIBundle',
)({
  url: 'openapi.yaml',
  dom_id: '#swagger-ui',
  validatorUrl: null,
  deepLinking: true,
});
