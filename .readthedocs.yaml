version: 2

build:
  os: ubuntu-24.04
  tools:
    python: "3.11"

sphinx:
  configuration: docs/conf.py
  fail_on_warning: true

python:
  install:
    # The reference imports every public module, so it needs their extras too.
    - method: pip
      path: .
      extra_requirements: [docs, hypothesis, pettingzoo]
