- id: skillyard-audit
  name: Audit agent skills
  description: Audits each skill that has a staged file. pre-commit builds Skillyard once.
  entry: skillyard audit --files
  language: node
  args: ["--"]
  types: []
  require_serial: true

- id: skillyard-audit-system
  name: Audit agent skills
  description: The same, with the skillyard that is on PATH.
  entry: skillyard audit --files
  language: system
  args: ["--"]
  types: []
  require_serial: true
