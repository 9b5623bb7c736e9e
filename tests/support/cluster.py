"""A real Redis Cluster of three primaries, each with a replica."""

from itertools import combinations

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from tests.support.redis import Redis, wait_until
from tests.support.server import free_port

SHARDS = 3
# So patient that no replica is promoted until a test wants it.
FLAGS = """
--cluster-enabled yes --cluster-node-timeout 60000 --cluster-require-full-coverage no
--cluster-replica-validity-factor 0 --cluster-allow-replica-migration no
"""


class Node(Redis):
    def __init__(self, folder, fsync):
        self.bus_port = free_port()
        super().__init__(folder, fsync, [*FLAGS.split(), "--cluster-port", str(self.bus_port)])

    def cluster(self, *words):
        """The answer as it came: in lower case, redis-py does not know to parse it."""
        return self.client.execute_command("cluster", *words)

    @property
    def id(self):
        return self.cluster("myid")


class Cluster:
    def __init__(self, folder, fsync="no", has_replicas=True):
        count = SHARDS * (1 + has_replicas)
        # Each takes its ports before the next looks for free ones.
        self.nodes = [Node(folder / str(number), fsync).start() for number in range(count)]
        self.primaries = self.nodes[:SHARDS]
        self.replica_of = dict(zip(self.primaries, self.nodes[SHARDS:], strict=False))
        self.url = f"redis://127.0.0.1:{self.nodes[0].port}"

    def __enter__(self):
        try:
            self._form()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for node in self.nodes:
            node.kill()

    def _form(self):
        for number, node in enumerate(self.primaries):
            first, end = (REDIS_CLUSTER_HASH_SLOTS * n // SHARDS for n in (number, number + 1))
            node.cluster("addslotsrange", first, end - 1)
        for number, node in enumerate(self.nodes):
            node.cluster("set-config-epoch", number + 1)
        for one, other in combinations(self.nodes, 2):
            one.cluster("meet", "127.0.0.1", other.port, other.bus_port)
        wait_until(lambda: all(len(node.cluster("slots")) == SHARDS for node in self.nodes))
        for primary, replica in self.replica_of.items():
            replica.cluster("replicate", primary.id)
        wait_until(lambda: all(b"cluster_state:ok" in node.cluster("info") for node in self.nodes))
        for primary in self.replica_of:
            self.let_replica_catch_up(primary)

    def let_replica_catch_up(self, primary):
        replica, written = self.replica_of[primary], primary.replication["master_repl_offset"]
        wait_until(lambda: replica.replication["master_link_status"] == "up")
        wait_until(lambda: replica.replication["slave_repl_offset"] >= written)

    def primary_of(self, code):
        slot = key_slot(code.encode())
        for node in self.primaries:
            for first, last, (_, port, *_), *_ in node.cluster("slots"):
                if first <= slot <= last and port == node.port:
                    return node
        raise AssertionError(f"nobody has slot {slot}")

    def move(self, code):
        """Move a table's slot to another shard, as redis-cli does. Pauses between the steps."""
        slot, source = key_slot(code.encode()), self.primary_of(code)
        target = next(node for node in self.primaries if node is not source)
        target.cluster("setslot", slot, "importing", source.id)
        source.cluster("setslot", slot, "migrating", target.id)
        yield
        while keys := source.cluster("getkeysinslot", slot, 100):
            source.client.migrate("127.0.0.1", target.port, keys, 0, 20_000)
        yield
        for node in dict.fromkeys([target, source, *self.primaries]):
            node.cluster("setslot", slot, "node", target.id)

    def replace(self, lost, *, by_election):
        """An election is the cluster's own work: it finds the primary gone, and picks the heir."""
        heir = self.primaries[self.primaries.index(lost)] = self.replica_of.pop(lost)
        if by_election:
            self._set_patience(2000)
        else:
            heir.cluster("failover", "takeover")
        wait_until(lambda: heir.replication["role"] == "master")
        self._set_patience(60_000)

    def _set_patience(self, milliseconds):
        for node in self.primaries:
            node.client.config_set("cluster-node-timeout", milliseconds)
