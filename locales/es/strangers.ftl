help-health = health
example-health = zozketa health
