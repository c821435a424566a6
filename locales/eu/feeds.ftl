help-feed = feed
example-feed = zozketa feed
help-sync = sync
example-sync = zozketa sync
help-post-to = post-to
example-post-to = zozketa post-to
