# The recommended rules, with warnings made errors.
extends: [recommended-strict]
telemetry: 'off'
rules:
  # The project has no licence.
  info-license: 'off'
