help-backup = backup
example-backup = zozketa backup
help-restore = restore
example-restore = zozketa restore
help-check = check
example-check = zozketa check
