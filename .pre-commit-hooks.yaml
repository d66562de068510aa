- id: lsbedit-check
  name: check lsb.resources
  description: Checks each lsb.resources that reads a file of the commit. Needs lsbedit-cli on the PATH.
  entry: lsbedit-cli check --changed
  language: system
  types: []
  require_serial: true

- id: lsbedit-check-all
  name: check every lsb.resources
  description: Checks them at every commit, since a file that is deleted, or a date that has passed, can break one too.
  entry: sh -c 'git ls-files -z ":(glob)**/lsb.resources" | xargs -0 -r lsbedit-cli check "$@" --' sh
  language: system
  always_run: true
  pass_filenames: false
