- id: lsbedit-check
  name: check lsb.resources
  description: Checks each lsb.resources that a commit changes. Needs lsbedit-cli on the PATH.
  entry: lsbedit-cli check
  language: system
  files: (^|/)lsb\.resources$

- id: lsbedit-check-all
  name: check every lsb.resources
  description: Checks them at every commit, since a change to an include or to lsb.queues can break one too.
  entry: sh -c 'git ls-files -z ":(glob)**/lsb.resources" | xargs -0 -r lsbedit-cli check "$@" --' sh
  language: system
  always_run: true
  pass_filenames: false
