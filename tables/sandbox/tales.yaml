tales:
  - "{?never}a"
