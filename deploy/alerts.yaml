# Prometheus rules, for servers with GOFISH_METRICS=on that are scraped as the job "gofish".
groups:
  - name: gofish
    rules:
      - alert: GoFishDown
        expr: up{job="gofish"} == 0
        for: 2m
      - alert: GoFishTablesStalled
        expr: gofish_stalled_tables > 0
        for: 1m
      - alert: GoFishReplicaMissing
        expr: gofish_missing_replicas > 0
        for: 1m
      - alert: GoFishRefusingPlay
        expr: rate(gofish_refusals_total{code=~"unavailable|server_full"}[5m]) > 0
        for: 10m
      - alert: GoFishOverloaded
        expr: histogram_quantile(0.99, rate(gofish_event_loop_lag_seconds_bucket[5m])) > 0.25
        for: 10m
      - alert: GoFishBackupFailed
        expr: increase(gofish_backup_failures_total[1h]) > 0
