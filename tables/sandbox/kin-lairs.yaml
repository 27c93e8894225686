kin lairs:
  - "{?never}a"
