from harness.execution.executor.affinity import AffinityQueue


def test_workers_keep_to_an_environment_and_share_the_last():
    sizes = {"a": 8, "b": 2, "c": 2}
    queue = AffinityQueue((name, name) for name, count in sizes.items() for _ in range(count))
    taken = {1: "", 2: ""}
    for worker in (1, 2) * 6:
        taken[worker] += queue.take(worker)
    assert taken == {1: "aaaaaa", 2: "bbccaa"}
    assert queue.take(1) is None
