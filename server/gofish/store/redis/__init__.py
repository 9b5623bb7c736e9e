"""The store that several processes share: Redis or Valkey, alone or as a cluster."""
