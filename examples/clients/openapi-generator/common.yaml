# Settings of OpenAPI Generator for every language.
inputSpec: ../../../openapi.yaml
# Otherwise Go and Java refuse an answer with a field that a later release has added.
disallowAdditionalPropertiesIfNotPresent: false
globalProperties: { apiTests: false, modelTests: false }
