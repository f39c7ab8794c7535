extends:
  - recommended-strict
rules:
  no-invalid-media-type-examples: error
