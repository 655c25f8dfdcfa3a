import os
import signal
from contextlib import contextmanager

from distributed import Client, LocalCluster, SchedulerPlugin

from bossforge import simulate, sweep


@contextmanager
def two_workers():
    settings = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=2, **settings) as cluster, Client(cluster) as client:
        yield client


class Killer(SchedulerPlugin):
    """Kills a worker once some tasks are done. It runs in the test's own process."""

    def __init__(self, pid, after):
        self.pid, self.after, self.done, self.deaths = pid, after, 0, 0

    def transition(self, key, start, finish, *args, **kwargs):
        if (start, finish) == ("processing", "memory") and key.startswith("play"):
            self.done += 1
            if self.done == self.after:
                os.kill(self.pid, signal.SIGKILL)

    def remove_worker(self, *args, **kwargs):
        self.deaths += 1


def test_a_cluster_that_loses_a_worker_half_way_gives_the_same_result(match, souls):
    vary, tasks = {"enemy.orc.hp": [120, 180]}, 2 * 15
    with two_workers() as client:
        killer = Killer(min(client.run(os.getpid).values()), after=tasks // 2)
        client.cluster.scheduler.add_plugin(killer)
        shared = sweep(match, "journey", vary, runs=500, client=client, runs_per_task=34)
        assert killer.deaths == 1
        assert killer.done > tasks, "what the dead worker had done was played again"
        assert shared == sweep(match, "journey", vary, runs=500)

        shared = simulate(souls, "soldier", runs=10, client=client, runs_per_task=3)
        assert shared == simulate(souls, "soldier", runs=10)
