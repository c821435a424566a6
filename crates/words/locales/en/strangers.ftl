help-health = Ask a running server whether it is well
example-health = zozketa health --listen 127.0.0.1:8327
arg-health-listen = Where the server listens (127.0.0.1:8327 unless given, or ZOZKETA_LISTEN)
arg-trusted-proxy = Addresses or ranges of your proxies, which may say who each visitor is (or ZOZKETA_TRUSTED_PROXY)
arg-pools-an-hour = Pools that one visitor may start in an hour (60 unless given, 0 for no limit; or ZOZKETA_POOLS_AN_HOUR)
arg-max-pool-mb = The largest pool, in MB (4 with --open, 0 for no limit; or ZOZKETA_MAX_POOL_MB)
arg-max-disk-mb = The largest database, in MB (1000 with --open, 0 for no limit; or ZOZKETA_MAX_DISK_MB)
arg-max-upload-mb = The largest file that can be sent, in MB (2 with --open, and else 8, the most; or ZOZKETA_MAX_UPLOAD_MB)
arg-expire-days = Delete a pool after so many days with no change, as its pages will say (or ZOZKETA_EXPIRE_DAYS)
arg-log = What to write to standard error: off, error, warn or info (warn unless given, or ZOZKETA_LOG)
problem-too-often = there have been too many tries from your connection; try again in { $minutes } min
problem-server-busy = the server has too much in hand just now; go back, wait a moment and try again
problem-upload-too-large = that is too large to send: this server takes files of up to { $megabytes } MB. Go back, and paste only the table that you need
key-work-kept = What you have filled in is kept, and goes on with the key.
expiry-notice = This server deletes a pool after { $days } { $days ->
        [one] day
       *[other] days
    } with no change. This one will be deleted on { $date }, unless it changes or is kept.
expiry-who-keeps = The organiser can keep it, and so can any player from their own page.
expiry-keep = Keep this pool
form-advice-damaged-pool = That is for whoever runs the server, so tell them. No other pool is affected.
problem-pool-has-too-many-events = this server allows a pool at most { $most } stages and other events, so nothing was recorded; use fewer, or run the pool elsewhere
serve-unattended = The server is at { $url }
usage-from-variables = Set in the environment: { $variables }.
