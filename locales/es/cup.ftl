help-match = match
example-match = zozketa match
help-means = means
example-means = zozketa means
