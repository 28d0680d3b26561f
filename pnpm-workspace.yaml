packages:
  - shell
  - mfe-*
  - shared-*
  - infra/*
  - e2e

engineStrict: true

# Nothing needs an install script, and Cypress's would download from outside the registry.
ignoredBuiltDependencies:
  - cypress
  - esbuild

# The newest releases of these indirect dependencies that run on Node 20.
overrides:
  'date-chinese': 2.2.0
