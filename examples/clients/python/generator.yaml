# Settings for openapi-python-client.

# Choices are plain strings that mypy checks, as in difficulty="hard".
literal_enums: true
# The generator skips an answer whose media type it does not know. These two are text.
content_type_overrides:
  image/svg+xml: text/plain
  application/openmetrics-text: text/plain
